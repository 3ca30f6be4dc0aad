// The screen on which a battle of Bravado! is set up, in the order of V1.
#include "ui/bravado/era_picker.hpp"
#include "ui/bravado/muster.hpp"
#include "ui/containers.hpp"
#include "ui/forecast_panel.hpp"
#include "ui/rosters.hpp"
#include "ui/scenario_picker.hpp"
#include "ui/screens.hpp"
#include "ui/table_options.hpp"

namespace mettle::ui {

using namespace bravado;

namespace {

constexpr std::size_t mostPlayers = 4;

Side sideOf(std::size_t seat) { return static_cast<Side>(seat % 2); }

class BravadoSetup final : public Screen {
 public:
  explicit BravadoSetup(std::optional<Army> army) {
    if (army) era_ = army->era;
    brought_[0] = std::move(army);
  }

  void draw(Ui& ui, App& app) override {
    Rect screen = ui.screen();
    const Setup chosen = setup();
    forecast_.about(chosen);
    if (header(ui, screen, "Home", Sign::back, "New battle", forecast_.after("Bravado!"), screen.width() - 80).pressed)
      app.go(homeScreen());
    const float margin = marginOf(screen, 1100);
    drawFooter(ui, app, footer(screen, margin), chosen);
    scrollArea(ui, screen.inset(margin, 0), "setup", [&](Rect& column) {
      column.top += 12;
      drawEraAndScale(ui, app, column);
      drawForces(ui, app, column);
      forecast_.draw(ui, app, column, chosen.nameOfSide(0));
      caption(ui, column, "3 · Special rules");
      drawSpecialRules(ui, column, options_);
      caption(ui, column, "4 · Deployment    5 · Pluck");
      ui.paragraph(
          column,
          "You deploy on the field itself. Each player's pluck is then rolled in secret, a die for each commander.",
          sans(16, palette::muted), 16);
      drawManner(ui, column, manner_);
    });
    if (const auto picked = picker_.draw(ui, [&] { app.go(newArmyBuilder(app, era())); }))
      bring(std::get<Army>(*picked));
    if (const std::optional<Era> edited = eras_.drawEditor(ui, app)) era_ = edited;
  }

 private:
  const Forces& usual() const { return std::get<Forces>(scenarios_.chosen().setup.forces); }
  const Era& era() const { return era_ ? *era_ : usual().rosters[0].era; }
  std::size_t players() const { return players_.value_or(usual().rosters.size()); }

  static bool fits(const Army& army, const Era& era) {
    return std::ranges::all_of(army.units, [&](const Unit& unit) { return era.find(unit.type) != nullptr; });
  }

  /// An army of another era brings its era with it.
  void bring(const Army& army) {
    if (!fits(army, era())) era_ = army.era;
    brought_[picking_] = army;
  }

  /// A little of each type of the era: a whole army, or half of one for a player with an ally.
  Army standardArmy(std::size_t seat) const {
    const bool allied = seat >= 2 || seat + 2 < players();
    Army army{{store::suggestedNames().armies[seat], valuesOf<Arms>[(seat * 5) % countOf<Arms>]}, era()};
    const std::vector<std::string>& names = store::suggestedNames().commanders;
    for (std::size_t i = 0; i < (allied ? 2U : 3U); ++i) army.commanders.push_back(names[(seat * 3) + i]);
    for (std::size_t i = 0; i < (allied ? 6U : 12U); ++i)
      addUnit(army, era().types[(i + (seat / 2 * 6)) % era().types.size()]);
    return army;
  }

  /// The army that he brought, or else the scenario's, or else a standard one: the first that suits the era.
  Army armyOf(std::size_t seat) const {
    const bool asWritten = players() == usual().rosters.size() &&
                           std::ranges::all_of(usual().rosters, [&](const Army& army) { return fits(army, era()); });
    const bool brought = brought_[seat] && fits(*brought_[seat], era());
    Army army = brought ? *brought_[seat] : (asWritten ? usual().rosters[seat] : standardArmy(seat));
    army.era = era();
    return army;
  }

  Setup setup() const {
    Setup setup = scenarios_.setup();
    Forces forces{options_};
    setup.manner = manner_;
    setup.players.clear();
    for (std::size_t seat = 0; seat < players(); ++seat) {
      forces.rosters.push_back(armyOf(seat));
      setup.players.push_back({sideOf(seat), controllers_[seat]});
    }
    setup.forces = std::move(forces);
    return setup;
  }

  void drawEraAndScale(Ui& ui, App& app, Rect& column) {
    caption(ui, column, "1 · Era and scale");
    Rect left = column;
    const Rect scale = ui.narrow() ? left.cutTop(touchSize, 8) : left.cutRight(320, 16).cutTop(touchSize);
    pick(ui, scale, std::array<std::string_view, 3>{"Inches", "Centimetres", "Yards"}, options_.scale);
    if (const std::optional<Era> pressed = eras_.draw(ui, app, left, era())) era_ = pressed;
    column.top = std::max(left.top, scale.bottom) + 8;
  }

  void drawForces(Ui& ui, App& app, Rect& column) {
    caption(ui, column, "2 · Forces and scenario");
    if (scenarios_.draw(ui, app, column)) {
      players_.reset();
      const Scale scale = std::exchange(options_, usual().options).scale;
      options_.scale = scale;
    }
    constexpr std::array<std::string_view, 3> counts{"2 players", "3 players", "4 players"};
    if (const auto pressed =
            segmented(ui, column.cutTop(touchSize, 8).cutLeft(std::min(column.width(), 366.0F)), counts, players() - 2))
      players_ = *pressed + 2;
    for (std::size_t first = 0; first < players(); first += 2) {
      grid(column, std::min<std::size_t>(2, players() - first), 340, seatCardHeight, [&](std::size_t i, Rect rect) {
        const std::size_t seat = first + i;
        const Army army = armyOf(seat);
        if (!drawSeatCard(ui, rect, concat("Player ", seat + 1), army, sideOf(seat), !judgeArmy(army, army.terms),
                          controllers_[seat]))
          return;
        picking_ = seat;
        picker_.open(listRosters(app, GameId::bravado).rosters, GameId::bravado, sideOf(seat));
      });
    }
  }

  void drawFooter(Ui& ui, App& app, Rect bar, const Setup& chosen) const {
    const Forces& forces = std::get<Forces>(chosen.forces);
    constexpr std::array<Side, mostPlayers> sides{0, 1, 0, 1};
    std::string problem = refusalText(judgeSides(forces, std::span(sides).first(players())));
    for (const Army& army : forces.rosters) {
      if (const Verdict verdict = judgeArmy(army, army.terms))
        problem = concat(army.banner.name, ": ", refusalText(verdict));
    }
    const Button style{.look = Look::primary, .icon = Icon::swords, .refusal = problem};
    if (button(ui, bar.cutRight(ui.narrow() ? bar.width() : 300, 12), "Start the battle", style))
      startBattle(ui, app, chosen);
    if (ui.narrow()) return;
    ui.label(bar, problem.empty() ? concat(chosen.title, " · ", era().name, " · ", players(), " players") : problem,
             sans(16, problem.empty() ? palette::muted : onPanel.harm));
  }

  ScenarioPicker scenarios_{GameId::bravado, "turnpike-heath"};
  EraPicker eras_;
  ForecastPanel forecast_;
  RosterPicker picker_;
  std::size_t picking_ = 0;
  /// Until these are chosen, they are the scenario's.
  std::optional<Era> era_;
  std::optional<std::size_t> players_;
  std::array<std::optional<Army>, mostPlayers> brought_;
  std::array<Controller, mostPlayers> controllers_{Controller::human, Controller::recruit, Controller::recruit,
                                                   Controller::recruit};
  Options options_ = usual().options;
  Manner manner_;
};

}  // namespace

std::unique_ptr<Screen> bravadoSetup(std::optional<Army> army) {
  return std::make_unique<BravadoSetup>(std::move(army));
}

}  // namespace mettle::ui
