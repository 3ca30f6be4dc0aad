// The screen on which a battle between soldiers is set up: Brigandine, opposed or co-operative, or Warband.
#include "content/delve_maker.hpp"
#include "content/shipped.hpp"
#include "core/overloaded.hpp"
#include "ui/builders/soldier_editor.hpp"
#include "ui/forces/horde.hpp"
#include "ui/forces/table_options.hpp"
#include "ui/setup/setup_screen.hpp"
#include "ui/shell/screens.hpp"

namespace mettle::ui {
namespace {

using brigandine::Roster;
using brigandine::Terms;

/// A scenario's own squads and monsters, with the options that its set-up starts on.
brigandine::Forces writtenSoldiers(const Setup& written) {
  return std::visit(Overloaded{
                        [](const brigandine::Forces& forces) { return forces; },
                        [](const bravado::Forces&) { return brigandine::Forces{}; },
                        [](const warband::Forces& bands) {
                          const brigandine::Options usual{.terms = warband::Options{}.terms};
                          return brigandine::Forces{usual, bands.rosters, bands.classes};
                        },
                    },
                    written.forces);
}

bool armsAreTaken(Arms arms, std::span<const Roster> squads) {
  return std::ranges::any_of(squads, [&](const Roster& squad) { return squad.banner.arms == arms; });
}

bool nameIsTaken(std::string_view name, std::span<const Roster> squads) {
  return std::ranges::any_of(squads, [&](const Roster& squad) { return squad.banner.name == name; });
}

class SquadSetup final : public SetupScreen {
 public:
  SquadSetup(GameId game, std::optional<ListedRoster> squad) : SetupScreen(game) {
    brought_[0] = std::move(squad);
    takeScenario();
  }

  /// It turns to them when it is first drawn.
  void wantDelves() { wantsDelves_ = true; }

  void draw(Ui& ui, App& app) override {
    if (std::exchange(wantsDelves_, false)) showDelves(app);

    const auto footerContents = [&](Rect bar) { drawFooter(ui, app, bar); };
    const auto choices = [&](Rect& column) { drawChoices(ui, app, column); };
    drawPage(ui, app, footerContents, choices);

    if (hordePicker_.draw(ui, app, horde_)) hordeIsPicked_ = true;
    if (showOptions_) showOptions_ = !dialog(ui, "Table options", 520, [&](Rect& column) { drawOptions(ui, column); });
  }

 private:
  Setup setup() const override {
    Setup chosen = seatedScenario();
    std::vector<Roster> rosters = squads_;
    brigandine::Classes classes;

    if (isDelve()) {
      rosters.push_back(writtenSoldiers(chosen).rosters.back());
    } else if (together()) {
      rosters.push_back(horde_.roster);
      for (const brigandine::Class& kind : horde_.kinds) {
        if (isUsed(kind, rosters)) classes.push_back(kind);
      }
      dropAbsentQuarry(chosen.battlefield, horde_);
      for (Setup& sequel : chosen.later) scaleHorde(sequel);
    }
    store::completeForces(rosters, classes);

    switch (game_) {
      case GameId::brigandine: chosen.forces = brigandine::Forces{options_, rosters, classes}; break;
      case GameId::warband: chosen.forces = warband::Forces{bandOptions(), rosters, classes}; break;
      case GameId::bravado: break;  // Its armies have a screen of their own.
    }
    store::completeCast(chosen);
    if (isDelve()) sizeToParty(chosen);
    return chosen;
  }

  bool isDelve() const { return scenarios_.chosen().setup.isDelve(); }

  void sizeToParty(Setup& delve) const {
    int points = 0;
    for (const Roster& squad : squads_) points += pointsOf(squad, store::shippedClasses());
    content::sizeDelve(delve, brigandine::usualBudget, points);
  }

  void showDelves(App& app) {
    scenarios_.showDelves(app.newSeed());
    scenarios_.choose(lastDelve_);
    takeScenario();
  }

  /// A later battle of a series is made to suit the party too.
  void scaleHorde(Setup& sequel) const {
    const Soldiery soldiery = soldieryOf(sequel.forces);
    const Horde written{soldiery.rosters->back(), *soldiery.classes};
    soldiery.rosters->back() =
        scaled(written, squads_.size(), seating_.usualCount(), sequel.battlefield.goals.quarry).roster;
  }

  void bring(std::size_t seat, const ListedRoster& listed) override {
    brought_[seat] = listed;
    budgetBrought_[seat] = std::get<Roster>(listed.roster).terms.budget;
    takeScenario();
  }

  ListedRoster rosterToEdit(std::size_t seat) const override {
    ListedRoster listed = brought_[seat].value_or(ListedRoster{"", squads_[seat]});
    std::get<Roster>(listed.roster).terms.budget = options_.terms.budget;
    return listed;
  }

  bool together() const { return seating_.together(); }
  bool hasCaptains() const { return factsOf(game_).hasCaptains; }
  warband::Options bandOptions() const { return {options_.terms, fewestPieces_, command_, options_.melee, longGame_}; }

  /// The scenario supplies whatever the player has not chosen.
  void takeScenario() {
    const Scenario& scenario = scenarios_.chosen();
    std::string& lastOfItsKind = together() ? lastCoOperative_ : lastOpposed_;
    (isDelve() ? lastDelve_ : lastOfItsKind) = scenario.id;

    const brigandine::Forces written = writtenSoldiers(scenario.setup);
    if (!surpriseIsChosen_) options_.surprised = written.options.surprised;
    options_.terms = widest(written.options.terms, liberties_);

    squads_.resize(seating_.count());
    seatPlayers();

    if (together() && !isDelve() && !hordeIsPicked_) {
      const Horde usual{written.rosters.back(), written.classes};
      horde_ = scaled(usual, squads_.size(), seating_.usualCount(), scenario.setup.battlefield.goals.quarry);
    }
  }

  /// For players who bring no squad: the scenario's, and then the other ready-made ones of this game's size.
  std::vector<Roster> spareSquads() const {
    const std::vector<Roster> written = writtenSoldiers(scenarios_.chosen().setup).rosters;
    const auto ofPlayers = std::span(written).first(seating_.usualCount());
    std::vector<Roster> spare(ofPlayers.begin(), ofPlayers.end());

    for (const Roster& squad : content::readyMadeSquads()) {
      const bool isWarband = squad.terms.budget == warband::usualBudget;
      if (isWarband == hasCaptains() && !nameIsTaken(squad.banner.name, written)) spare.push_back(squad);
    }
    return spare;
  }

  /// Gives each player his squad. The table takes on whatever a squad was built with, and the options say so.
  void seatPlayers() {
    const std::vector<Roster> spare = spareSquads();

    for (std::size_t seat = 0; seat < squads_.size(); ++seat) {
      Roster& squad = squads_[seat];
      squad = brought_[seat] ? std::get<Roster>(brought_[seat]->roster) : spare[seat % spare.size()];
      if (hasCaptains()) squad = warband::withCaptains(squad, store::shippedClasses());

      // Allies need marks of their own, and there are not enough for everyone.
      const auto earlier = std::span(squads_).first(seat).last(std::min(seat, countOf<Arms> - 1));
      while (armsAreTaken(squad.banner.arms, earlier)) squad.banner.arms = following(squad.banner.arms);

      options_.terms = widest(options_.terms, squad.terms);
      fewestPieces_ = static_cast<std::uint8_t>(std::clamp<std::size_t>(squad.soldiers.size(), 2, fewestPieces_));
    }

    if (budget_) {
      const std::uint8_t mostBrought = std::ranges::max(std::span(budgetBrought_).first(squads_.size()));
      options_.terms.budget = std::max(*budget_, mostBrought);
    }
  }

  Objection judgeSquad(const Roster& squad) const {
    const brigandine::Classes& classes = store::shippedClasses();
    if (hasCaptains()) return warband::judgeWarband(squad, classes, bandOptions());
    return judgeRoster(squad, classes, options_.terms);
  }

  Remark firstProblem() const {
    if (together() && !isDelve() && horde_.roster.soldiers.empty()) return "Choose at least one monster.";

    for (const Roster& squad : squads_) {
      if (const Objection objection = judgeSquad(squad)) return remarkOn(squad.banner, *objection);
    }
    return {};
  }

  std::string optionsInWords() const {
    const Terms& terms = options_.terms;
    std::vector<std::string> words{counted(terms.budget, "point")};
    words.emplace_back(options_.melee.manToMan ? "man-to-man" : "skirmish");

    if (terms.ranks) words.emplace_back("ranks");
    if (terms.openArmoury) words.emplace_back("open armoury");
    if (terms.setDice) words.emplace_back("set dice");
    if (terms.optionalClasses) words.emplace_back("optional classes");
    if (options_.keepInitiative) words.emplace_back("kept initiative");
    if (options_.surprised) words.emplace_back("surprise");
    if (!longGame_) words.emplace_back("quick game");
    if (command_ != bravado::CommandRules{}) words.emplace_back("special rules");
    return joined(words, " · ");
  }

  void drawFooter(Ui& ui, App& app, Rect bar) {
    const Rect options = bar.cutLeft(ui.narrow() ? 96 : 140, 12).inset(0, 4);
    const std::string_view text = ui.narrow() ? "Options" : "Table options";
    if (button(ui, options, "Table options", {.text = text})) showOptions_ = true;

    drawStart(ui, app, bar, std::min(bar.width(), startWidth), firstProblem(), optionsInWords());
  }

  void drawChoices(Ui& ui, App& app, Rect& column) {
    if (factsOf(game_).hasCoOperation) {
      drawKinds(ui, app, column);
    } else {
      caption(ui, column, "Battlefield");
    }
    if (scenarios_.draw(ui, app, column)) takeScenario();
    drawSeats(ui, app, column);

    const Setup chosen = setup();
    forecast_.about(chosen);
    forecast_.draw(ui, app, column, together() ? "The players" : chosen.nameOfSide(0));

    // A delve needs its map.
    if (isDelve()) playMode_.offMap = false;
    drawPlayMode(ui, column, playMode_, isDelve());
  }

  /// The switch between opposed battles, co-operative ones and delves. Each comes back to the scenario that it was left
  /// on.
  void drawKinds(Ui& ui, App& app, Rect& column) {
    constexpr std::string_view firstCoOperative = "goblin-wood";
    constexpr std::array<std::string_view, 3> kinds{"Opposed", "Co-operative", "Delve"};

    const std::size_t shown = static_cast<std::size_t>(together()) + static_cast<std::size_t>(isDelve());

    const Rect row = column.cutTop(touchSize, 12).cutLeft(switchWidthIn(column));
    const std::optional<std::size_t> pressed = segmented(ui, row, kinds, shown);
    if (!pressed || *pressed == shown) return;

    if (*pressed == 2) {
      showDelves(app);
    } else if (*pressed == 0) {
      scenarios_.showKindOf(factsOf(game_).firstScenario);
      scenarios_.choose(lastOpposed_);
    } else {
      scenarios_.showKindOf(firstCoOperative);
      scenarios_.choose(lastCoOperative_);
    }
    takeScenario();
  }

  std::string nameOfSeat(std::size_t seat) const {
    const bool oneAgainstOne = squads_.size() == 2 && !together();
    if (oneAgainstOne) return std::string(colourOfSide(seating_.sideOf(seat)));
    return numberedPlayer(seat);
  }

  void drawSeats(Ui& ui, App& app, Rect& column) {
    const std::optional<std::size_t> pressed = seating_.drawCounts(ui, column);
    if (pressed && *pressed != seating_.count()) {
      seating_.chooseCount(*pressed);
      takeScenario();
    }

    const std::size_t cards = squads_.size() + (together() ? 1 : 0);
    grid(column, cards, leastCardWidth, seatCardHeight, [&](std::size_t seat, Rect rect) {
      if (seat < squads_.size()) {
        const bool legal = !judgeSquad(squads_[seat]);
        drawSeat(ui, app, rect, seat, nameOfSeat(seat), squads_[seat], legal);
      } else if (isDelve()) {
        drawRefereeCard(ui, rect, seating_.referee());
      } else if (drawHordeCard(ui, rect, horde_.roster, horde_.kinds, seating_.referee())) {
        hordePicker_.open();
      }
    });

    if (together() && !isDelve() && hordeIsPicked_) offerWrittenHorde(ui, column);
  }

  void offerWrittenHorde(Ui& ui, Rect& column) {
    const Rect rect = column.cutTop(touchSize, 8).cutRight(switchWidthIn(column));
    if (!button(ui, rect, "Use the scenario's own monsters")) return;

    hordeIsPicked_ = false;
    takeScenario();
  }

  void drawOptions(Ui& ui, Rect& column) {
    const brigandine::Options before = options_;

    if (factsOf(game_).hasBids) {
      drawMeleeRules(ui, column, options_.melee);
      drawLongGame(ui, column, longGame_);
      drawCommandRules(ui, column, command_);
      numberRow(ui, column, "fewest pieces", fewestPieces_, 2, 12, concat(fewestPieces_));
    } else {
      drawRoundOptions(ui, column, options_, together());
    }
    drawTerms(ui, column, options_.terms);

    keepChangesSince(before);
  }

  void keepChangesSince(const brigandine::Options& before) {
    const Terms& terms = options_.terms;
    if (options_.surprised != before.surprised) surpriseIsChosen_ = true;
    if (terms.budget != before.terms.budget) {
      budget_ = terms.budget;
      budgetBrought_.fill(0);
    }

    for (const auto liberty : {&Terms::ranks, &Terms::openArmoury, &Terms::setDice, &Terms::optionalClasses}) {
      if (terms.*liberty != before.terms.*liberty) liberties_.*liberty = terms.*liberty;
    }
  }

  std::array<std::optional<ListedRoster>, Seating::mostPlayers> brought_;
  /// What each player will field.
  std::vector<Roster> squads_;
  Horde horde_;

  brigandine::Options options_;
  bravado::CommandRules command_;
  bool longGame_ = true;
  std::uint8_t fewestPieces_ = warband::usualPieces;

  // What the player has chosen, which no change of scenario or of players takes back.
  std::optional<std::uint8_t> budget_;
  /// The budget of each squad brought since then. It raises the table's for as long as that squad stays.
  std::array<std::uint8_t, Seating::mostPlayers> budgetBrought_{};
  Terms liberties_;
  bool surpriseIsChosen_ = false;
  bool hordeIsPicked_ = false;

  // The id of the scenario that was last chosen of each kind.
  std::string lastOpposed_;
  std::string lastCoOperative_;
  std::string lastDelve_;
  bool wantsDelves_ = false;

  HordePicker hordePicker_;
  bool showOptions_ = false;
};

}  // namespace

std::unique_ptr<Screen> delveSetup() {
  auto screen = std::make_unique<SquadSetup>(GameId::brigandine, std::nullopt);
  screen->wantDelves();
  return screen;
}

std::unique_ptr<Screen> squadSetup(GameId game, std::optional<ListedRoster> squad) {
  return std::make_unique<SquadSetup>(game, std::move(squad));
}

}  // namespace mettle::ui
