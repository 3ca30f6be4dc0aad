// The screen on which a battle of Bravado! is set up, in the order of V1.
#include "ui/forces/era_picker.hpp"
#include "ui/forces/muster.hpp"
#include "ui/forces/rosters.hpp"
#include "ui/forces/table_options.hpp"
#include "ui/kit/containers.hpp"
#include "ui/odds/forecast_panel.hpp"
#include "ui/setup/scenario_picker.hpp"
#include "ui/shell/screens.hpp"

namespace mettle::ui {

using namespace bravado;

namespace {

constexpr std::size_t mostPlayers = 4;

Side sideOf(std::size_t seat) { return static_cast<Side>(seat % 2); }

/// An army that a player has brought: in its own era, and in the one that he has chosen for it since.
struct Brought {
  ListedRoster listed;
  Army fielded;
};

class BravadoSetup final : public Screen {
 public:
  explicit BravadoSetup(const std::optional<ListedRoster>& army) {
    if (army) bring(0, *army);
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
      const Options before = options_;
      drawSpecialRules(ui, column, options_);
      if (options_ != before) rulesAreChosen_ = true;
      caption(ui, column, "4 · Deployment    5 · Pluck");
      ui.paragraph(
          column,
          "You deploy on the field itself. Each player's pluck is then rolled in secret, a die for each commander.",
          sans(16, palette::muted), 16);
      drawPlayMode(ui, column, playMode_);
    });
    picker_.draw(ui, app);
    if (const std::optional<EraEdit> edit = eras_.drawEditor(ui, app)) follow(*edit);
  }

 private:
  const Forces& usual() const { return std::get<Forces>(scenarios_.chosen().setup.forces); }
  /// The era of the first army that has been brought, or else the scenario's.
  const Era& naturalEra() const {
    for (const std::optional<Brought>& brought : brought_) {
      if (brought) return std::get<Army>(brought->listed.roster).era;
    }
    return usual().rosters[0].era;
  }
  const Era& era() const { return era_ ? *era_ : naturalEra(); }
  std::size_t players() const { return players_.value_or(usual().rosters.size()); }

  static bool fits(const Army& army, const Era& era) {
    return std::ranges::all_of(army.units, [&](const Unit& unit) { return era.find(unit.type) != nullptr; });
  }

  void bring(std::size_t seat, const ListedRoster& listed) { brought_[seat] = {listed, std::get<Army>(listed.roster)}; }

  /// An army that has been brought takes on the era only if it has all of the army's unit types.
  void chooseEra(const Era& era) {
    era_ = era;
    for (std::optional<Brought>& brought : brought_) {
      if (!brought) continue;

      const auto& own = std::get<Army>(brought->listed.roster);
      brought->fielded = fits(own, era) ? inEra(own, era) : own;
    }
  }

  void follow(const EraEdit& edit) {
    era_ = edit.era;
    for (std::optional<Brought>& brought : brought_) {
      if (!brought) continue;

      for (Army* army : {&brought->fielded, &std::get<Army>(brought->listed.roster)}) {
        if (sameEra(army->era, edit.source)) *army = edit.appliedTo(*army);
      }
    }
  }

  /// A little of each type of the era: a whole army, or half of one for a player with an ally.
  Army standardArmy(std::size_t seat) const {
    const bool allied = seat >= 2 || seat + 2 < players();
    Army army{{content::suggestedNames().armies[seat], valuesOf<Arms>[(seat * 5) % countOf<Arms>]}, era()};
    const std::vector<std::string>& names = content::suggestedNames().commanders;
    for (std::size_t i = 0; i < (allied ? 2U : 3U); ++i) army.commanders.push_back(names[(seat * 3) + i]);
    for (std::size_t i = 0; i < (allied ? 6U : 12U); ++i)
      addUnit(army, era().types[(i + (seat / 2 * 6)) % era().types.size()]);
    return army;
  }

  /// The army that he brought; or else the scenario's, if it suits the era; or else a standard one.
  Army armyOf(std::size_t seat) const {
    if (brought_[seat]) return brought_[seat]->fielded;
    const bool asWritten = players() == usual().rosters.size() &&
                           std::ranges::all_of(usual().rosters, [&](const Army& army) { return fits(army, era()); });
    return asWritten ? inEra(usual().rosters[seat], era()) : standardArmy(seat);
  }

  Setup setup() const {
    Setup setup = scenarios_.setup();
    Forces forces{options_};
    setup.playMode = playMode_;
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
    if (const std::optional<Era> pressed = eras_.draw(ui, app, left, era(), naturalEra())) chooseEra(*pressed);

    for (std::size_t seat = 0; seat < players(); ++seat) {
      if (!brought_[seat] || sameEra(brought_[seat]->fielded.era, era())) continue;

      const Army& army = brought_[seat]->fielded;
      ui.paragraph(left, concat(army.banner.name, " fights with the figures of its own era, ", army.era.name, '.'),
                   sans(15, palette::gold), 4);
    }
    column.top = std::max(left.top, scale.bottom) + 8;
  }

  void drawForces(Ui& ui, App& app, Rect& column) {
    caption(ui, column, "2 · Forces and scenario");
    if (scenarios_.draw(ui, app, column) && !rulesAreChosen_) {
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
        const SeatWish wish = drawSeatCard(ui, rect, concat("Player ", seat + 1), army, sideOf(seat),
                                           !judgeArmy(army, army.terms), controllers_[seat]);
        if (wish == SeatWish::none) return;

        RosterRequest request = rosterRequestIn(setup(), static_cast<Seat>(seat));
        request.era = era();
        request.take = [this, seat](Ui&, const ListedRoster& listed) { bring(seat, listed); };
        picker_.grant(app, wish, brought_[seat] ? brought_[seat]->listed : ListedRoster{"", army}, std::move(request));
      });
    }
  }

  void drawFooter(Ui& ui, App& app, Rect bar, const Setup& chosen) const {
    const Forces& forces = std::get<Forces>(chosen.forces);
    constexpr std::array<Side, mostPlayers> sides{0, 1, 0, 1};
    std::string problem = refusalText(judgeSides(forces, std::span(sides).first(players())));
    for (const Army& army : forces.rosters) {
      if (const Objection objection = judgeArmy(army, army.terms))
        problem = concat(army.banner.name, ": ", refusalText(objection));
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

  /// Until these are chosen, they are the scenario's.
  std::optional<Era> era_;
  std::optional<std::size_t> players_;
  bool rulesAreChosen_ = false;
  std::array<std::optional<Brought>, mostPlayers> brought_;
  std::array<Controller, mostPlayers> controllers_{Controller::human, Controller::recruit, Controller::recruit,
                                                   Controller::recruit};
  Options options_ = usual().options;
  PlayMode playMode_;
};

}  // namespace

std::unique_ptr<Screen> bravadoSetup(const std::optional<ListedRoster>& army) {
  return std::make_unique<BravadoSetup>(army);
}

}  // namespace mettle::ui
