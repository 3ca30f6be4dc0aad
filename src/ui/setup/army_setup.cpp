// The screen on which a battle of Bravado! is set up, in the order of V1.
#include "content/armies.hpp"
#include "content/shipped.hpp"
#include "ui/forces/era_picker.hpp"
#include "ui/forces/table_options.hpp"
#include "ui/setup/setup_screen.hpp"
#include "ui/shell/screens.hpp"

namespace mettle::ui {
namespace {

using bravado::Army;
using bravado::Era;

/// An army that a player has brought: in its own era, and in the one that he has chosen for it since.
struct BroughtArmy {
  ListedRoster listed;
  Army fielded;
};

bool hasAllTypesOf(const Era& era, const Army& army) {
  return std::ranges::all_of(army.units, [&](const bravado::Unit& unit) { return era.find(unit.type) != nullptr; });
}

class ArmySetup final : public SetupScreen {
 public:
  explicit ArmySetup(const std::optional<ListedRoster>& army) : SetupScreen(GameId::bravado) {
    if (army) bring(0, *army);
  }

  void draw(Ui& ui, App& app) override {
    const Setup chosen = setup();
    forecast_.about(chosen);

    const auto footerContents = [&](Rect bar) { drawFooter(ui, app, bar, chosen); };
    const auto choices = [&](Rect& column) { drawChoices(ui, app, column, chosen); };
    drawPage(ui, app, footerContents, choices);

    if (const std::optional<EraEdit> edit = eras_.drawEditor(ui, app)) follow(*edit);
  }

 private:
  Setup setup() const override {
    bravado::Forces forces{options_};
    for (std::size_t seat = 0; seat < seating_.count(); ++seat) forces.rosters.push_back(armyOf(seat));

    Setup chosen = seatedScenario();
    chosen.forces = std::move(forces);
    return chosen;
  }

  void bring(std::size_t seat, const ListedRoster& listed) override {
    brought_[seat] = {listed, std::get<Army>(listed.roster)};
  }

  ListedRoster rosterToEdit(std::size_t seat) const override {
    if (brought_[seat]) return brought_[seat]->listed;
    return {"", armyOf(seat)};
  }

  RosterRequest requestFor(std::size_t seat) override {
    RosterRequest request = SetupScreen::requestFor(seat);
    request.era = era();
    return request;
  }

  /// The scenario's own armies and options.
  const bravado::Forces& written() const { return std::get<bravado::Forces>(scenarios_.chosen().setup.forces); }

  /// The era of the first army that has been brought, or else the scenario's.
  const Era& naturalEra() const {
    for (const std::optional<BroughtArmy>& brought : brought_) {
      if (brought) return std::get<Army>(brought->listed.roster).era;
    }
    return written().rosters[0].era;
  }

  bool isHistorical() const { return content::isHistorical(scenarios_.chosen()); }

  const Era& era() const {
    if (isHistorical()) return written().rosters[0].era;
    return era_ ? *era_ : naturalEra();
  }

  /// An army that has been brought takes on the era only if it has all of the army's unit types.
  void chooseEra(const Era& chosen) {
    era_ = chosen;

    for (std::optional<BroughtArmy>& brought : brought_) {
      if (!brought) continue;

      const auto& own = std::get<Army>(brought->listed.roster);
      brought->fielded = hasAllTypesOf(chosen, own) ? inEra(own, chosen) : own;
    }
  }

  void follow(const EraEdit& edit) {
    era_ = edit.era;

    for (std::optional<BroughtArmy>& brought : brought_) {
      if (!brought) continue;

      for (Army* army : {&brought->fielded, &std::get<Army>(brought->listed.roster)}) {
        if (sameEra(army->era, edit.source)) *army = edit.appliedTo(*army);
      }
    }
  }

  /// The scale stays as it was chosen.
  void takeScenarioRules() {
    const auto scale = options_.scale;
    options_ = written().options;
    options_.scale = scale;
  }

  /// A mixed army, or a share of one for a player with allies. Each side has the same points.
  Army standardArmy(std::size_t seat) const {
    constexpr std::array<std::size_t, maxSeatsASide> commandersEach{3, 2, 1, 1};
    const std::size_t onSide = (seating_.count() + 1 - (seat % 2)) / 2;

    const auto& names = content::suggestedNames();
    const Arms arms = valuesOf<Arms>[((seat * 5) + (seat / countOf<Arms> * 3)) % countOf<Arms>];
    Army army{{names.armies[seat % names.armies.size()], arms}, era()};

    // Those who face each other have the same units.
    Random random(seat / 2);
    for (std::size_t i = 0; i < bravado::usualUnits / onSide; ++i)
      content::addUnit(army, *content::mostWanted(army, bravado::maxPoints, random));

    for (std::size_t i = 0; i < commandersEach[onSide - 1]; ++i)
      army.commanders.push_back({names.commanders[((seat * commandersEach[0]) + i) % names.commanders.size()]});
    return army;
  }

  /// For two players, the era's own ready-made army, if it has two.
  std::optional<Army> readyMadeArmy(std::size_t seat) const {
    std::vector<const Army*> armies;
    for (const Army& army : content::readyMadeArmies()) {
      if (sameEra(army.era, era())) armies.push_back(&army);
    }

    if (seating_.count() != 2 || armies.size() < 2) return std::nullopt;
    return *armies[seat];
  }

  bool writtenArmiesSuit() const {
    const std::vector<Army>& armies = written().rosters;
    if (armies.size() != seating_.count()) return false;
    return std::ranges::all_of(armies, [&](const Army& army) { return hasAllTypesOf(era(), army); });
  }

  /// The army that he brought; or else the scenario's, if it suits the era; or else one of the era's.
  Army armyOf(std::size_t seat) const {
    if (brought_[seat]) return brought_[seat]->fielded;
    if (writtenArmiesSuit()) return inEra(written().rosters[seat], era());
    if (std::optional<Army> army = readyMadeArmy(seat)) return std::move(*army);
    return standardArmy(seat);
  }

  /// What is wrong with the last army that is at fault, or else with the sides.
  static Remark problemWith(const Setup& chosen) {
    const auto& forces = std::get<bravado::Forces>(chosen.forces);
    std::vector<Side> sides(chosen.players.size());
    std::ranges::transform(chosen.players, sides.begin(), &Player::side);

    Remark problem = judgeSides(forces, sides);
    for (const Army& army : forces.rosters) {
      if (const Objection objection = judgeArmy(army, army.terms)) problem = remarkOn(army.banner, *objection);
    }
    return problem;
  }

  void drawFooter(Ui& ui, App& app, Rect bar, const Setup& chosen) const {
    const float width = ui.narrow() ? bar.width() : startWidth;
    const std::string summary = formatted("{} · {} · {} players", chosen.title, era().name, seating_.count());
    drawStart(ui, app, bar, width, problemWith(chosen), summary);
  }

  void drawChoices(Ui& ui, App& app, Rect& column, const Setup& chosen) {
    caption(ui, column, "1 · Era and scale");
    drawEraAndScale(ui, app, column);

    caption(ui, column, "2 · Forces and scenario");
    const bool shelfChanged = drawShelves(ui, column);
    const bool scenarioChanged = scenarios_.draw(ui, app, column) || shelfChanged;
    if (scenarioChanged && !rulesAreChosen_) takeScenarioRules();
    drawSeats(ui, app, column);
    forecast_.draw(ui, app, column, chosen.nameOfSide(0));

    caption(ui, column, "3 · Special rules");
    const bravado::Options before = options_;
    drawSpecialRules(ui, column, options_);
    if (options_ != before) rulesAreChosen_ = true;

    caption(ui, column, "4 · Deployment    5 · Pluck");
    ui.paragraph(
        column,
        "You deploy on the field itself. Each player's pluck is then rolled in secret, a die for each commander.",
        sans(16, palette::muted), 16);
    drawPlayMode(ui, column, playMode_);
  }

  /// Returns whether the other was chosen.
  bool drawShelves(Ui& ui, Rect& column) {
    constexpr std::array<std::string_view, 2> shelves{"For any armies", "From history"};
    const auto shown = static_cast<std::size_t>(isHistorical());

    const Rect row = column.cutTop(touchSize, 12).cutLeft(switchWidthIn(column));
    const std::optional<std::size_t> pressed = segmented(ui, row, shelves, shown);
    if (!pressed || *pressed == shown) return false;

    lastOnShelf_[shown] = scenarios_.chosen().id;
    scenarios_.showKindOf(*pressed == 0 ? factsOf(game_).firstScenario : "cynoscephalae");
    scenarios_.choose(lastOnShelf_[*pressed]);
    if (isHistorical()) seating_.chooseCount(2);
    return true;
  }

  void drawEraAndScale(Ui& ui, App& app, Rect& column) {
    constexpr float scalesWidth = 320;
    Rect rest = column;
    const Rect scales = ui.narrow() ? rest.cutTop(touchSize, 8) : rest.cutRight(scalesWidth, 16).cutTop(touchSize);
    pick(ui, scales, std::array<std::string_view, 3>{"Inches", "Centimetres", "Yards"}, options_.scale);

    if (isHistorical()) {
      ui.label(rest.cutTop(touchSize), formatted("{}, as this battle was fought.", era().name),
               sans(17, palette::text));
    } else if (const std::optional<Era> pressed = eras_.draw(ui, app, rest, era(), naturalEra())) {
      chooseEra(*pressed);
    }
    noteOtherEras(ui, rest);

    column.top = std::max(rest.top, scales.bottom) + 8;
  }

  void noteOtherEras(Ui& ui, Rect& column) const {
    for (std::size_t seat = 0; seat < seating_.count(); ++seat) {
      if (!brought_[seat]) continue;

      const Army& army = brought_[seat]->fielded;
      if (sameEra(army.era, era())) continue;

      const std::string note =
          formatted("{} fights with the figures of its own era, {}.", army.banner.name, army.era.name);
      ui.paragraph(column, note, sans(15, palette::gold), 4);
    }
  }

  void offerOwnArmies(Ui& ui, Rect& column) {
    if (!brought_[0] && !brought_[1]) {
      ui.paragraph(column, "A battle from history is for two players.", sans(15, palette::muted), 8);
      return;
    }

    const Rect rect = column.cutTop(touchSize, 8).cutLeft(switchWidthIn(column));
    if (button(ui, rect, "Use the battle's own armies", {.look = Look::solid}))
      brought_[0] = brought_[1] = std::nullopt;
  }

  void drawSeats(Ui& ui, App& app, Rect& column) {
    if (isHistorical()) {
      offerOwnArmies(ui, column);
    } else if (const std::optional<std::size_t> pressed = seating_.drawCounts(ui, column)) {
      seating_.chooseCount(*pressed);
    }

    // In pairs, so that each side's cards are one above the other.
    for (std::size_t first = 0; first < seating_.count(); first += 2) {
      const std::size_t cards = std::min<std::size_t>(2, seating_.count() - first);
      grid(column, cards, leastCardWidth, seatCardHeight, [&](std::size_t i, Rect rect) {
        const std::size_t seat = first + i;
        const Army army = armyOf(seat);
        const bool legal = !judgeArmy(army, army.terms);
        drawSeat(ui, app, rect, seat, numberedPlayer(seat), army, legal);
      });
    }
  }

  std::array<std::optional<BroughtArmy>, Seating::mostPlayers> brought_;
  EraPicker eras_;
  /// The id of the scenario that each shelf was left on.
  std::array<std::string, 2> lastOnShelf_;

  // Until these are chosen, they are the scenario's.
  std::optional<Era> era_;
  bravado::Options options_ = written().options;
  bool rulesAreChosen_ = false;
};

}  // namespace

std::unique_ptr<Screen> bravadoSetup(const std::optional<ListedRoster>& army) {
  return std::make_unique<ArmySetup>(army);
}

}  // namespace mettle::ui
