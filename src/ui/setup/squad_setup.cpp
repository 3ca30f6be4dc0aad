// The screen on which a battle between soldiers is set up: Brigandine, opposed or co-operative, or Warband.
#include "content/shipped.hpp"
#include "ui/builders/soldier_editor.hpp"
#include "ui/forces/horde.hpp"
#include "ui/forces/rosters.hpp"
#include "ui/forces/table_options.hpp"
#include "ui/kit/containers.hpp"
#include "ui/odds/forecast_panel.hpp"
#include "ui/setup/scenario_picker.hpp"
#include "ui/shell/screens.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {

using namespace brigandine;

namespace {

constexpr std::size_t mostPlayers = 4;

const std::vector<Roster>& rostersIn(const Setup& setup) {
  const auto* bands = std::get_if<warband::Forces>(&setup.forces);
  return bands != nullptr ? bands->rosters : std::get<Forces>(setup.forces).rosters;
}

/// What is chosen apart for an opposed battle and for a co-operative one.
struct Mode {
  std::array<Controller, mostPlayers> controllers{};
  /// Until it is chosen, the number of players is the scenario's.
  std::optional<std::size_t> players;
  std::string scenario;
};

class SetupScreen final : public Screen {
 public:
  SetupScreen(GameId game, std::optional<ListedRoster> squad)
      : game_(game), scenarios_(game, game == GameId::warband ? "reeves-mill" : "alder-ford") {
    brought_[0] = std::move(squad);
    takeScenario();
  }

  void draw(Ui& ui, App& app) override {
    Rect screen = ui.screen();
    if (header(ui, screen, "Home", Sign::back, "New battle", forecast_.after(titleOf(game_)), screen.width() - 80)
            .pressed)
      app.go(homeScreen());
    const float margin = marginOf(screen, 1100);
    drawFooter(ui, app, footer(screen, margin));
    scrollArea(ui, screen.inset(margin, 0), "setup", [&](Rect& column) {
      column.top += 12;
      drawMode(ui, column);
      if (scenarios_.draw(ui, app, column)) takeScenario();
      drawSeats(ui, app, column);
      const Setup chosen = setup();
      forecast_.about(chosen);
      forecast_.draw(ui, app, column, together() ? "The players" : chosen.nameOfSide(0));
      drawPlayMode(ui, column, playMode_);
    });
    picker_.draw(ui, app);
    if (hordePicker_.draw(ui, app, horde_)) hordeIsPicked_ = true;
    if (showOptions_) showOptions_ = !dialog(ui, "Table options", 520, [&](Rect& column) { drawOptions(ui, column); });
  }

 private:
  bool together() const { return scenarios_.chosen().kind == ScenarioKind::coOperative; }
  bool banded() const { return game_ == GameId::warband; }
  Side sideOf(std::size_t seat) const { return together() ? 0 : static_cast<Side>(seat % 2); }
  std::size_t usualPlayers() const { return scenarios_.chosen().setup.players.size() - (together() ? 1 : 0); }
  warband::Options bandOptions() const { return {options_.terms, fewestPieces_, command_, options_.manToMan}; }

  Mode& mode() { return modes_[together() ? 1 : 0]; }
  const Mode& mode() const { return modes_[together() ? 1 : 0]; }

  /// The scenario supplies whatever the player has not chosen.
  void takeScenario() {
    const Setup& written = scenarios_.chosen().setup;
    const auto* forces = std::get_if<Forces>(&written.forces);
    mode().scenario = scenarios_.chosen().id;

    if (!surpriseIsChosen_) options_.surprised = forces != nullptr ? forces->options.surprised : std::nullopt;
    options_.terms = widest(forces != nullptr ? forces->options.terms : warband::Options{}.terms, liberties_);
    squads_.resize(std::max<std::size_t>(mode().players.value_or(usualPlayers()), together() ? 1 : 2));
    seatPlayers();

    if (together() && !hordeIsPicked_)
      horde_ = scaled({forces->rosters.back(), forces->classes}, squads_.size(), usualPlayers(),
                      written.battlefield.goals.quarry);
  }

  void bring(std::size_t seat, const ListedRoster& listed) {
    brought_[seat] = listed;
    if (budget_) budget_ = std::max(*budget_, std::get<Roster>(listed.roster).terms.budget);
    seatPlayers();
  }

  /// A player who brings no squad has the scenario's, or a ready-made one. The table takes on whatever a squad was
  /// built with, and the options say so.
  void seatPlayers() {
    const std::vector<Roster>& written = rostersIn(scenarios_.chosen().setup);
    std::vector<Roster> spare(written.begin(), written.begin() + static_cast<std::ptrdiff_t>(usualPlayers()));
    std::ranges::copy_if(content::readyMadeSquads(), std::back_inserter(spare), [&](const Roster& squad) {
      return (squad.terms.budget == warband::usualBudget) == banded() &&
             std::ranges::none_of(written, [&](const Roster& other) { return other.banner.name == squad.banner.name; });
    });
    for (std::size_t seat = 0; seat < squads_.size(); ++seat) {
      Roster& squad = squads_[seat] =
          brought_[seat] ? std::get<Roster>(brought_[seat]->roster) : spare[seat % spare.size()];
      if (banded()) squad = warband::withCaptains(squad, store::shippedClasses());
      // Allies need marks of their own.
      const auto earlier = std::span(squads_).first(seat);
      while (std::ranges::any_of(earlier, [&](const Roster& other) { return other.banner.arms == squad.banner.arms; }))
        squad.banner.arms = following(squad.banner.arms);
      options_.terms = widest(options_.terms, squad.terms);
      fewestPieces_ = static_cast<std::uint8_t>(std::clamp<std::size_t>(squad.soldiers.size(), 2, fewestPieces_));
    }
    options_.terms.budget = budget_.value_or(options_.terms.budget);
  }

  Objection judgeSquad(const Roster& squad) const {
    return banded() ? warband::judgeWarband(squad, store::shippedClasses(), bandOptions())
                    : judgeRoster(squad, store::shippedClasses(), options_.terms);
  }

  void drawMode(Ui& ui, Rect& column) {
    if (banded()) {
      caption(ui, column, "Battlefield");
      return;
    }
    const Rect row = column.cutTop(touchSize, 12).cutLeft(std::min(column.width(), 366.0F));
    const auto pressed =
        segmented(ui, row, std::array<std::string_view, 2>{"Opposed", "Co-operative"}, together() ? 1 : 0);
    if (!pressed || (*pressed == 1) == together()) return;
    scenarios_.showKindOf(*pressed == 1 ? "goblin-wood" : "alder-ford");
    scenarios_.choose(modes_[*pressed].scenario);
    takeScenario();
  }

  void drawSeats(Ui& ui, App& app, Rect& column) {
    constexpr std::array<std::string_view, mostPlayers> counts{"1 player", "2 players", "3 players", "4 players"};
    const std::size_t fewest = together() ? 1 : 2;
    const Rect row = column.cutTop(touchSize, 8).cutLeft(std::min(column.width(), 366.0F));
    if (const auto pressed = segmented(ui, row, std::span(counts).subspan(fewest - 1), squads_.size() - fewest);
        pressed && *pressed + fewest != squads_.size()) {
      mode().players = *pressed + fewest;
      takeScenario();
    }
    grid(column, squads_.size() + (together() ? 1 : 0), 340, seatCardHeight, [&](std::size_t seat, Rect rect) {
      if (seat == squads_.size()) {
        if (drawHordeCard(ui, rect, horde_.roster, horde_.kinds, referee_)) hordePicker_.open();
        return;
      }
      const std::string name =
          squads_.size() == 2 && !together() ? std::array{"Blue", "Red"}[seat] : concat("Player ", seat + 1);
      const SeatWish wish = drawSeatCard(ui, rect, name, squads_[seat], sideOf(seat), !judgeSquad(squads_[seat]),
                                         mode().controllers[seat]);
      if (wish == SeatWish::none) return;

      RosterRequest request = rosterRequestIn(setup(), static_cast<Seat>(seat));
      request.take = [this, seat](Ui&, const ListedRoster& listed) { bring(seat, listed); };
      picker_.grant(app, wish, brought_[seat].value_or(ListedRoster{"", squads_[seat]}), std::move(request));
    });

    if (together() && hordeIsPicked_ &&
        button(ui, column.cutTop(touchSize, 8).cutRight(std::min(column.width(), 366.0F)),
               "Use the scenario's own monsters")) {
      hordeIsPicked_ = false;
      takeScenario();
    }
  }

  void drawOptions(Ui& ui, Rect& column) {
    const Options before = options_;
    if (banded()) {
      drawManToMan(ui, column, options_.manToMan);
      drawCommandRules(ui, column, command_);
      numberRow(ui, column, "fewest pieces", fewestPieces_, 2, 12, concat(fewestPieces_));
    } else {
      drawRoundOptions(ui, column, options_, together());
    }
    drawTerms(ui, column, options_.terms);

    if (options_.surprised != before.surprised) surpriseIsChosen_ = true;
    if (options_.terms.budget != before.terms.budget) budget_ = options_.terms.budget;
    for (const auto liberty : {&Terms::ranks, &Terms::openArmoury, &Terms::setDice}) {
      if (options_.terms.*liberty != before.terms.*liberty) liberties_.*liberty = options_.terms.*liberty;
    }
  }

  std::string optionsInWords() const {
    const Terms& terms = options_.terms;
    return joined({counted(terms.budget, "point"), options_.manToMan ? "man-to-man" : "skirmish",
                   terms.ranks ? "ranks" : "", terms.openArmoury ? "open armoury" : "", terms.setDice ? "set dice" : "",
                   options_.keepInitiative ? "kept initiative" : "", options_.surprised ? "surprise" : "",
                   command_ != bravado::CommandRules{} ? "special rules" : ""},
                  " · ");
  }

  void drawFooter(Ui& ui, App& app, Rect bar) {
    std::string problem = together() && horde_.roster.soldiers.empty() ? "Choose at least one monster." : "";
    for (const Roster& squad : squads_) {
      if (const Objection objection = judgeSquad(squad); objection && problem.empty())
        problem = concat(squad.banner.name, ": ", refusalText(objection));
    }
    if (button(ui, bar.cutLeft(ui.narrow() ? 96 : 140, 12).inset(0, 4), "Table options",
               {.text = ui.narrow() ? "Options" : "Table options"}))
      showOptions_ = true;
    if (button(ui, bar.cutRight(std::min(bar.width(), 300.0F), 12), "Start the battle",
               {.look = Look::primary, .icon = Icon::swords, .refusal = problem}))
      startBattle(ui, app, setup());
    if (!ui.narrow())
      ui.label(bar, problem.empty() ? optionsInWords() : problem,
               sans(16, problem.empty() ? palette::muted : onPanel.harm));
  }

  Setup setup() const {
    Setup setup = scenarios_.setup();
    std::vector<Roster> rosters = squads_;
    Classes classes;
    setup.playMode = playMode_;
    setup.players.clear();
    for (std::size_t seat = 0; seat < squads_.size(); ++seat)
      setup.players.push_back({sideOf(seat), mode().controllers[seat]});
    if (together()) {
      setup.players.push_back({1, referee_});
      rosters.push_back(horde_.roster);
      std::ranges::copy_if(horde_.kinds, std::back_inserter(classes),
                           [&](const Class& kind) { return isUsed(kind, rosters); });
      dropAbsentQuarry(setup.battlefield.goals, horde_);
    }
    store::completeForces(rosters, classes);
    setup.forces =
        banded() ? AnyForces(warband::Forces{bandOptions(), rosters, classes}) : Forces{options_, rosters, classes};
    return setup;
  }

  GameId game_;
  ScenarioPicker scenarios_;
  /// Opposed, and then co-operative.
  std::array<Mode, 2> modes_{Mode{{Controller::human, Controller::recruit, Controller::recruit, Controller::recruit}},
                             Mode{}};
  std::array<std::optional<ListedRoster>, mostPlayers> brought_;
  /// What each player will field.
  std::vector<Roster> squads_;

  // What the player has chosen, which no change of scenario or of players takes back.
  std::optional<std::uint8_t> budget_;
  Terms liberties_;
  bool surpriseIsChosen_ = false;
  bool hordeIsPicked_ = false;

  Horde horde_;
  Controller referee_ = Controller::recruit;
  Options options_;
  PlayMode playMode_;
  bravado::CommandRules command_;
  std::uint8_t fewestPieces_ = warband::usualPieces;
  ForecastPanel forecast_;
  RosterPicker picker_;
  HordePicker hordePicker_;

  bool showOptions_ = false;
};

}  // namespace

std::unique_ptr<Screen> squadSetup(GameId game, std::optional<ListedRoster> squad) {
  return std::make_unique<SetupScreen>(game, std::move(squad));
}

}  // namespace mettle::ui
