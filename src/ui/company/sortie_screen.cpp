// The company against any scenario of soldiers, or against monsters picked on the spot.
#include "campaign/aftermath.hpp"
#include "ui/company/desk.hpp"
#include "ui/forces/horde.hpp"
#include "ui/forces/rosters.hpp"
#include "ui/forces/table_options.hpp"
#include "ui/kit/containers.hpp"
#include "ui/odds/forecast_panel.hpp"
#include "ui/setup/scenario_picker.hpp"

namespace mettle::ui {
namespace {

std::vector<Scenario> scenariosOfSoldiers(App& app) {
  std::vector<Scenario> all;
  for (auto& [key, scenario] : app.all<Scenario>(store::Shelf::scenarios)) all.push_back(std::move(scenario));
  all.insert(all.end(), content::shippedScenarios().begin(), content::shippedScenarios().end());
  std::erase_if(all, [](const Scenario& scenario) {
    return scenario.draft || scenario.kind == ScenarioKind::tutorial || scenario.setup.game() == GameId::bravado;
  });
  return all;
}

class SortieScreen final : public Screen {
 public:
  SortieScreen(App& app, CompanyDesk desk)
      : desk_(std::move(desk)), scenarios_(scenariosOfSoldiers(app), desk_.company.board) {
    takeScenario();
  }

  void draw(Ui& ui, App& app) override {
    Rect screen = ui.screen();
    if (header(ui, screen, "Back", Sign::back, "A battle of your choosing", desk_.company.name, screen.width() - 80)
            .pressed)
      app.back();
    const float margin = marginOf(screen, 1100);
    const Setup chosen = setup();
    if (button(ui, footer(screen, margin).cutRight(ui.narrow() ? screen.width() - 24 : 300), "Start the battle",
               {.look = Look::primary, .icon = Icon::swords})) {
      const auto failure = failureOf([&] {
        if (desk_.did(ui, app, campaign::beginBattle(desk_.company, namedApart(chosen)))) joinBattle(app, desk_);
      });
      if (failure) ui.alert(concat("This battle cannot be fought: ", *failure, '.'));
    }
    scrollArea(ui, screen.inset(margin, 0), "sortie", [&](Rect& column) {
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
      if (scenarios_.draw(ui, app, column) && !hordeIsPicked_) takeScenario();
    });
    if (picker_.draw(ui, app, horde_)) hordeIsPicked_ = true;
  }

 private:
  /// All of the scenario's second side becomes one host.
  void takeScenario() {
    Setup written = scenarios_.setup();
    const Soldiery soldiery = soldieryOf(written.forces);
    horde_ = {{}, *soldiery.classes};
    for (std::size_t seat = written.players.size(); seat-- > 0;) {
      const brigandine::Roster& roster = (*soldiery.rosters)[seat];
      if (written.players[seat].side == 0) continue;
      horde_.roster.banner = roster.banner;
      horde_.roster.soldiers.insert(horde_.roster.soldiers.begin(), roster.soldiers.begin(), roster.soldiers.end());
    }
    if (scenarios_.chosen().kind == ScenarioKind::coOperative)
      horde_ = scaled(horde_, partyOf(desk_.company).rosters.size(), written.players.size() - 1,
                      written.battlefield.goals.quarry);
  }

  Setup setup() const {
    Setup setup = scenarios_.setup();
    brigandine::Forces party = partyOf(desk_.company);
    setup.players.assign(party.rosters.size(), {0});
    setup.players.push_back({1, referee_});
    setup.playMode = playMode_;
    party.rosters.push_back(horde_.roster);
    party.classes = horde_.kinds;
    store::completeForces(party.rosters, party.classes);
    dropAbsentQuarry(setup.battlefield.goals, horde_);
    if (auto* bands = std::get_if<warband::Forces>(&setup.forces)) {
      for (brigandine::Roster& roster : party.rosters) roster = warband::withCaptains(roster, party.classes);
      *bands = {bands->options, party.rosters, party.classes};
    } else {
      party.options.surprised = std::get<brigandine::Forces>(setup.forces).options.surprised;
      setup.forces = std::move(party);
    }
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
