// The screen on which a battle of Brigandine is set up.
#include "store/content.hpp"
#include "ui/brigandine/soldier_editor.hpp"
#include "ui/containers.hpp"
#include "ui/rosters.hpp"
#include "ui/scenario_picker.hpp"
#include "ui/screens.hpp"

namespace mettle::ui {

using namespace brigandine;

namespace {

constexpr std::array<std::string_view, 2> sideNames{"Blue", "Red"};

class SetupScreen final : public Screen {
 public:
  explicit SetupScreen(const std::optional<Roster>& squad) {
    if (squad) bring(0, *squad);
  }

  void draw(Ui& ui, App& app) override {
    Rect screen = ui.screen();
    if (header(ui, screen, "Home", Sign::back, "New battle", "Brigandine").pressed) app.go(homeScreen());
    const float margin = std::max(12.0F, (screen.width() - 1100) / 2);
    drawFooter(ui, app, footer(screen, margin));
    scrollArea(ui, screen.inset(margin, 0), "setup", [&](Rect& column) {
      column.top += 12;
      caption(ui, column, "Battlefield");
      scenarios_.draw(ui, app, column);
      caption(ui, column, "Sides");
      grid(column, 2, 340, 200, [&](std::size_t side, Rect rect) { drawSide(ui, app, rect, static_cast<Side>(side)); });
    });
    if (const std::optional<AnyRoster> picked = picker_.draw(ui, [&] { app.go(newSquadBuilder(app)); }))
      bring(picking_, std::get<Roster>(*picked));
    if (showOptions_) {
      showOptions_ = !dialog(ui, "Table options", 520, [&](Rect& column) {
        drawTerms(ui, column, options_.terms);
        toggle(ui, column, "Keep the first round's order", "Initiative is rolled once, not every round. (B12)",
               options_.keepInitiative);
      });
    }
  }

 private:
  const Roster& rosterOf(Side side) const {
    return brought_[side] ? *brought_[side] : std::get<Forces>(scenarios_.chosen().setup.forces).rosters[side];
  }
  Verdict judgeSide(Side side) const { return judgeRoster(rosterOf(side), store::shippedClasses(), options_.terms); }

  /// The table takes on whatever a squad was built with, and the options say so.
  void bring(Side side, const Roster& roster) {
    brought_[side] = roster;
    Terms& terms = options_.terms;
    terms = {std::max(terms.budget, roster.terms.budget), terms.ranks || roster.terms.ranks,
             terms.openArmoury || roster.terms.openArmoury, terms.setDice || roster.terms.setDice};
  }

  void drawSide(Ui& ui, App& app, Rect rect, Side side) {
    if (!drawSeatCard(ui, rect, sideNames[side], rosterOf(side), side, !judgeSide(side), controllers_[side])) return;
    picking_ = side;
    picker_.open(listRosters(app, GameId::brigandine).rosters, GameId::brigandine, side);
  }

  std::string optionsInWords() const {
    const Terms& terms = options_.terms;
    return joined({counted(terms.budget, "point"), terms.ranks ? "ranks" : "", terms.openArmoury ? "open armoury" : "",
                   terms.setDice ? "set dice" : "", options_.keepInitiative ? "kept initiative" : ""},
                  " · ");
  }

  void drawFooter(Ui& ui, App& app, Rect bar) {
    std::string problem;
    for (const Side side : {Side{1}, Side{0}}) {
      if (judgeSide(side)) problem = concat(rosterOf(side).banner.name, ": ", refusalText(judgeSide(side)));
    }
    if (button(ui, bar.cutLeft(ui.narrow() ? 96 : 140, 12).inset(0, 4), "Table options",
               {.text = ui.narrow() ? "Options" : "Table options"}))
      showOptions_ = true;
    if (button(ui, bar.cutRight(std::min(bar.width(), 300.0F), 12), "Start the battle",
               {.look = Look::primary, .icon = Icon::swords, .refusal = problem}))
      start(ui, app);
    if (!ui.narrow())
      ui.label(bar, problem.empty() ? optionsInWords() : problem,
               sans(16, problem.empty() ? palette::muted : onPanel.harm));
  }

  void start(Ui& ui, App& app) {
    Setup setup = scenarios_.setup();
    Forces forces{options_, {rosterOf(0), rosterOf(1)}};
    store::addShippedClasses(forces);
    setup.forces = std::move(forces);
    setup.players = {{0, controllers_[0]}, {1, controllers_[1]}};
    startBattle(ui, app, std::move(setup));
  }

  ScenarioPicker scenarios_{GameId::brigandine, "alder-ford"};
  /// A side that brings no squad has the scenario's.
  std::array<std::optional<Roster>, 2> brought_;
  std::array<Controller, 2> controllers_{Controller::human, Controller::recruit};
  Options options_;
  RosterPicker picker_;
  Side picking_ = 0;
  bool showOptions_ = false;
};

}  // namespace

std::unique_ptr<Screen> brigandineSetup(const std::optional<Roster>& squad) {
  return std::make_unique<SetupScreen>(squad);
}

}  // namespace mettle::ui
