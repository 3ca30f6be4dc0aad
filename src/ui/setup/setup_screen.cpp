#include "ui/setup/setup_screen.hpp"

#include "ui/shell/screens.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {

RosterRequest SetupScreen::requestFor(std::size_t seat) {
  RosterRequest request = rosterRequestIn(setup(), static_cast<Seat>(seat));
  request.take = [this, seat](Ui&, const ListedRoster& listed) { bring(seat, listed); };
  return request;
}

Setup SetupScreen::seatedScenario() const {
  Setup seated = scenarios_.setup();
  seated.playMode = playMode_;
  seated.players = seating_.players();
  return seated;
}

Remark SetupScreen::remarkOn(const Banner& banner, const Refusal& refusal) {
  return {formatted("{}: {}", banner.name, refusal.reason), refusal.rule};
}

void SetupScreen::drawPage(Ui& ui, App& app, const std::function<void(Rect bar)>& footerContents,
                           const Contents& choices) {
  constexpr float widestPage = 1100;
  Rect screen = ui.screen();

  const std::string subtitle = forecast_.after(factsOf(game_).title);
  const float titleWidth = screen.width() - 80;
  if (header(ui, screen, "Home", Sign::back, concat("New ", nounFor(scenarios_.chosen().setup)), subtitle, titleWidth)
          .pressed)
    app.go(homeScreen());

  const float margin = marginOf(screen, widestPage);
  footerContents(footer(screen, margin));
  scrollArea(ui, screen.inset(margin, 0), "setup", [&](Rect& column) {
    column.top += 12;
    choices(column);
  });

  picker_.draw(ui, app);
}

void SetupScreen::drawSeat(Ui& ui, App& app, Rect rect, std::size_t seat, std::string_view name,
                           const AnyRoster& roster, bool legal) {
  const Side side = seating_.sideOf(seat);
  const SeatWish wish = drawSeatCard(ui, rect, name, roster, side, legal, seating_.controllerOf(seat));
  if (wish == SeatWish::none) return;

  picker_.grant(app, wish, rosterToEdit(seat), requestFor(seat));
}

void SetupScreen::drawStart(Ui& ui, App& app, Rect bar, float width, const Remark& problem,
                            std::string_view summary) const {
  if (startButton(ui, bar.cutRight(width, 12), problem, nounFor(scenarios_.chosen().setup)))
    startBattle(ui, app, setup());
  if (ui.narrow()) return;

  if (problem.empty()) {
    ui.label(bar, summary, sans(16, palette::muted));
  } else {
    ui.label(bar, problem.cited(), sans(16, onPanel.harm));
  }
}

bool startButton(Ui& ui, Rect rect, const Remark& refusal, std::string_view noun) {
  return button(ui, rect, concat("Start the ", noun),
                {.look = Look::primary, .icon = Icon::swords, .refusal = refusal});
}

}  // namespace mettle::ui
