#include "ui/editor/forces_editor.hpp"

#include "content/shipped.hpp"
#include "ui/kit/containers.hpp"

namespace mettle::ui {
namespace {

/// Keeps just the kinds that are used, and the terms that the squads were built on.
void tidyForces(AnyForces& forces) {
  std::visit(
      [](auto& all) {
        if constexpr (requires { all.classes; }) {
          store::completeForces(all.rosters, all.classes);
          std::erase_if(all.classes, [&](const brigandine::Class& kind) { return !isUsed(kind, all.rosters); });
          for (const brigandine::Roster& roster : all.rosters)
            all.options.terms = widest(all.options.terms, roster.terms);
        }
      },
      forces);
}

/// Another player for a side, with the same force as its first; or one fewer.
void changePlayers(Setup& setup, Side side, int change) {
  std::vector<Player>& players = setup.players;
  const auto count = std::ranges::count(players, side, &Player::side);
  if (change == 0 || count == 0 || count + change < 1 || count + change > maxSeatsASide) return;
  const auto last = players.rend() - std::ranges::find(players.rbegin(), players.rend(), side, &Player::side) - 1;
  const auto alter = [&](auto& list) {
    change > 0 ? void(list.insert(list.begin() + last + 1, std::decay_t<decltype(list[0])>(*(list.begin() + last))))
               : void(list.erase(list.begin() + last));
  };
  alter(players);
  std::visit(
      [&](auto& forces) {
        alter(forces.rosters);
        if (change < 0) return;
        Banner& banner = forces.rosters[static_cast<std::size_t>(last) + 1].banner;
        banner = {content::suggestedNames().squads[players.size()], following(banner.arms)};
      },
      setup.forces);
}

}  // namespace

void ForcesEditor::draw(Ui& ui, App& app, Rect& column, Scenario& scenario) {
  Setup& setup = scenario.setup;
  constexpr std::array models{"alder-ford", "goblin-wood", "turnpike-heath", "reeves-mill"};
  const bool together = scenario.kind == ScenarioKind::coOperative && setup.game() == GameId::brigandine;
  const std::size_t kind =
      setup.game() == GameId::brigandine ? static_cast<std::size_t>(together) : indexOf(setup.game()) + 1;
  if (const auto pressed =
          segmented(ui, column.cutTop(touchSize, 8),
                    std::array<std::string_view, 4>{"Brigandine", "Monsters", "Bravado!", "Warband"}, kind, "Game");
      pressed && *pressed != kind) {
    const Scenario& model = content::scenarioNamed(models[*pressed]);
    std::tie(scenario.kind, setup.players, setup.forces) =
        std::tie(model.kind, model.setup.players, model.setup.forces);
    for (Player& player : setup.players) player.controller = player.side == 0 ? Controller::human : Controller::veteran;
    setup.battlefield.goals.quarry.clear();
    return;
  }
  for (const Side side : {Side{0}, Side{1}}) {
    Rect row = column.cutTop(touchSize, 6);
    const std::string_view name = side == 0 ? "Blue" : "Red";
    if (!together || side == 0)
      changePlayers(setup, side,
                    stepper(ui, row.cutRight(130), concat(name, " players"),
                            concat(std::ranges::count(setup.players, side, &Player::side))));
    ui.text(row, concat(name, together && side == 1 ? "" : " players"), serif(21, onPanel.ofSide(side)));
    for (Seat seat = 0; seat < setup.players.size(); ++seat) {
      if (setup.players[seat].side != side) continue;
      const Rect card = column.cutTop(seatCardHeight, 8);
      Controller& controller = setup.players[seat].controller;
      const Soldiery soldiery = soldieryOf(setup.forces);
      if ((together && side == 1) ||
          (soldiery.rosters != nullptr && isHorde((*soldiery.rosters)[seat], *soldiery.classes))) {
        if (!drawHordeCard(ui, card, (*soldiery.rosters)[seat], *soldiery.classes, controller)) continue;
        monsters_.open();
        picking_ = seat;
        continue;
      }

      const AnyRoster roster =
          std::visit([&](const auto& forces) { return AnyRoster(forces.rosters[seat]); }, setup.forces);
      const SeatWish wish =
          drawSeatCard(ui, card, concat("Player ", seat + 1), roster, side, true, controller, soldiery.classes);
      if (wish == SeatWish::none) continue;

      RosterRequest request = rosterRequestIn(setup, seat);
      request.take = [&setup, seat](Ui&, const ListedRoster& listed) {
        seatRoster(setup, seat, listed.roster);
        tidyForces(setup.forces);
      };
      rosters_.grant(app, wish, {"", roster}, std::move(request));
    }
  }
}

void ForcesEditor::drawDialogs(Ui& ui, App& app, Scenario& scenario) {
  AnyForces& forces = scenario.setup.forces;
  const Soldiery soldiery = soldieryOf(forces);
  rosters_.draw(ui, app);
  if (!monsters_.isOpen()) return;
  Horde horde{(*soldiery.rosters)[picking_], *soldiery.classes};
  if (!monsters_.draw(ui, app, horde)) return;
  (*soldiery.rosters)[picking_] = std::move(horde.roster);
  *soldiery.classes = std::move(horde.kinds);
  tidyForces(forces);
}

}  // namespace mettle::ui
