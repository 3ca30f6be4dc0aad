#include "ui/builders/builder_frame.hpp"

#include "ui/kit/widgets.hpp"
#include "ui/shell/screens.hpp"

namespace mettle::ui {

bool BuilderFrame::drawHeader(Ui& ui, App& app, Rect& screen, const ListedRoster& built, UndoControls& history) {
  const bool isSquad = std::holds_alternative<brigandine::Roster>(built.roster);
  const bool narrow = ui.narrow();
  const float shareWidth = narrow ? touchSize : 96;
  const float optionsWidth = narrow ? touchSize : 130;
  const float besideTitle = (3 * touchSize) + shareWidth + optionsWidth + 44;

  auto [bar, back] =
      header(ui, screen, request_ ? "Back" : "Rosters", Sign::back, isSquad ? "Muster a squad" : "Muster an army",
             isSquad && !narrow ? "Brigandine and Warband" : (isSquad ? "Brigandine" : "Bravado!"),
             screen.width() - besideTitle);
  if (back) leave(ui, app, built);

  if (button(ui, bar.cutRight(shareWidth, 4), "Share", {.icon = Icon::share, .text = narrow ? "" : "Share"}))
    openShare(ui, app, built.roster);
  const bool options = button(ui, bar.cutRight(optionsWidth, 4), "Table options",
                              narrow ? Button{.icon = Icon::cog, .text = ""} : Button{});
  history.drawButtons(ui, bar);
  return options;
}

/// The screen that asked gets any changes, so that it never fights with figures that have been edited since.
void BuilderFrame::leave(Ui& ui, App& app, const ListedRoster& built) const {
  if (!request_) {
    app.go(rostersScreen(static_cast<GameId>(built.roster.index())));
    return;
  }

  if (changed_) request_->take(ui, built);
  app.back();
}

void BuilderFrame::drawTakeTheField(Ui& ui, App& app, Rect rect, const ListedRoster& built) const {
  const Button style{.look = Look::primary, .icon = Icon::flag, .refusal = complaint(built.roster)};
  if (!button(ui, rect, "Take the field", style)) return;

  if (request_) {
    request_->take(ui, built);
    app.back();
  } else {
    app.go(setupFor(built));
  }
}

void BuilderFrame::openShare(const Ui& ui, const App& app, const AnyRoster& roster) {
  std::visit([&](const auto& either) { share_.open(ui, app, either); }, roster);
}

void BuilderFrame::finish(Ui& ui, App& app, bool changed) {
  share_.draw(ui, app);
  changed_ = changed_ || changed;
}

}  // namespace mettle::ui
