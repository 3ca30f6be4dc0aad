// The company against any scenario of soldiers, or against monsters picked on the spot.
#include "campaign/aftermath.hpp"
#include "core/overloaded.hpp"
#include "ui/company/desk.hpp"
#include "ui/forces/horde.hpp"
#include "ui/forces/rosters.hpp"
#include "ui/forces/table_options.hpp"
#include "ui/kit/containers.hpp"
#include "ui/odds/forecast_panel.hpp"
#include "ui/setup/scenario_picker.hpp"

namespace mettle::ui {
namespace {

bool suitsSortie(const Scenario& scenario) {
  if (scenario.draft || scenario.kind == ScenarioKind::tutorial) return false;
  return scenario.setup.facts().force == ForceKind::squad;
}

/// The player's own, and then the shipped ones.
std::vector<Scenario> scenariosOfSoldiers(App& app) {
  std::vector<Scenario> all;
  for (auto& [key, scenario] : app.all<Scenario>(store::Shelf::scenarios)) all.push_back(std::move(scenario));
  all.insert(all.end(), content::shippedScenarios().begin(), content::shippedScenarios().end());

  std::erase_if(all, [](const Scenario& scenario) { return !suitsSortie(scenario); });
  return all;
}

/// Puts the party in the place of a scenario's own forces.
void replaceForces(AnyForces& forces, brigandine::Forces party) {
  const auto inBrigandine = [&](brigandine::Forces& written) {
    party.options.surprised = written.options.surprised;
    written = std::move(party);
  };
  const auto inWarband = [&](warband::Forces& written) {
    for (brigandine::Roster& roster : party.rosters) roster = warband::withCaptains(roster, party.classes);
    written.rosters = party.rosters;
    written.classes = party.classes;
  };
  // No scenario of armies is offered.
  const auto inBravado = [](bravado::Forces&) {};

  std::visit(Overloaded{inBrigandine, inWarband, inBravado}, forces);
}

class SortieScreen final : public Screen {
 public:
  SortieScreen(App& app, CompanyDesk desk)
      : desk_(std::move(desk)), scenarios_(scenariosOfSoldiers(app), desk_.company.board) {
    takeScenario();
  }

  void draw(Ui& ui, App& app) override {
    Rect screen = ui.screen();
    const float titleWidth = screen.width() - 80;
    if (header(ui, screen, "Back", Sign::back, "A battle of your choosing", desk_.company.name, titleWidth).pressed)
      app.back();

    const float margin = marginOf(screen, 1100);
    const Setup chosen = setup();
    Rect bar = footer(screen, margin);
    const float startWidth = ui.narrow() ? screen.width() - 24 : 300;
    if (button(ui, bar.cutRight(startWidth), "Start the battle", {.look = Look::primary, .icon = Icon::swords}))
      start(ui, app, chosen);

    scrollArea(ui, screen.inset(margin, 0), "sortie", [&](Rect& column) { drawSettings(ui, app, column, chosen); });
    if (picker_.draw(ui, app, horde_)) hordeIsPicked_ = true;
  }

 private:
  void drawSettings(Ui& ui, App& app, Rect& column, const Setup& chosen) {
    column.top += 12;
    if (drawHordeCard(ui, column.cutTop(seatCardHeight, 8), horde_.roster, horde_.kinds, referee_, false))
      picker_.open();
    if (hordeIsPicked_ && button(ui, column.cutTop(touchSize, 8), "Use the scenario's own monsters")) {
      hordeIsPicked_ = false;
      takeScenario();
    }

    forecast_.about(chosen);
    forecast_.draw(ui, app, column, "The company");
    drawPlayMode(ui, column, playMode_);

    caption(ui, column, "Battlefield");
    const bool changed = scenarios_.draw(ui, app, column);
    if (changed && !hordeIsPicked_) takeScenario();
  }

  void start(Ui& ui, App& app, const Setup& chosen) {
    const auto failure = failureOf([&] {
      if (desk_.order(ui, app, {.verb = campaign::CompanyVerb::sortie, .battle = namedApart(chosen)}))
        joinBattle(app, desk_);
    });
    if (failure) ui.alert(formatted("This battle cannot be fought: {}.", *failure));
  }

  /// All of the scenario's second side becomes one horde, under the banner of its first seat.
  void takeScenario() {
    Setup written = scenarios_.setup();
    const Soldiery soldiery = soldieryOf(written.forces);

    horde_ = {{}, *soldiery.classes};
    for (std::size_t seat = written.players.size(); seat-- > 0;) {
      if (written.players[seat].side == 0) continue;

      const brigandine::Roster& roster = (*soldiery.rosters)[seat];
      horde_.roster.banner = roster.banner;
      horde_.roster.soldiers.insert(horde_.roster.soldiers.begin(), roster.soldiers.begin(), roster.soldiers.end());
    }

    if (scenarios_.chosen().kind == ScenarioKind::coOperative) {
      const std::size_t squads = partyOf(desk_.company).rosters.size();
      const std::size_t writtenFor = written.players.size() - 1;
      horde_ = scaled(horde_, squads, writtenFor, written.battlefield.goals.quarry);
    }
  }

  Setup setup() const {
    Setup setup = onItsOwn(scenarios_.setup());
    brigandine::Forces party = partyOf(desk_.company);

    setup.players.assign(party.rosters.size(), {0});
    setup.players.push_back({1, referee_});
    setup.playMode = playMode_;
    dropAbsentQuarry(setup.battlefield, horde_);

    party.rosters.push_back(horde_.roster);
    party.classes = horde_.kinds;
    store::completeForces(party.rosters, party.classes);
    replaceForces(setup.forces, std::move(party));
    store::completeCast(setup);
    return setup;
  }

  CompanyDesk desk_;
  ScenarioPicker scenarios_;
  Horde horde_;
  bool hordeIsPicked_ = false;
  Controller referee_ = desk_.company.monsters;
  PlayMode playMode_ = desk_.company.playMode;
  HordePicker picker_;
  ForecastPanel forecast_;
};

}  // namespace

std::unique_ptr<Screen> sortieScreen(App& app, const CompanyDesk& desk) {
  return std::make_unique<SortieScreen>(app, desk);
}

}  // namespace mettle::ui
