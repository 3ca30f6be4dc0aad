#include "ui/editor/forces_editor.hpp"

#include "content/shipped.hpp"
#include "core/overloaded.hpp"
#include "ui/kit/containers.hpp"

namespace mettle::ui {
namespace {

/// A kind of battle that the editor offers.
struct BattleKind {
  std::string_view name;
  GameId game;
  bool coOperative;
  /// The id of the shipped scenario whose players and forces it starts with.
  std::string_view model;
};

std::vector<BattleKind> battleKindsOf(GameId game) {
  const GameFacts facts = factsOf(game);
  const BattleKind opposed{facts.title, game, false, facts.firstScenario};

  switch (game) {
    case GameId::brigandine: return {opposed, {"Monsters", game, true, "goblin-wood"}};
    case GameId::bravado:
    case GameId::warband: break;
  }
  return {opposed};
}

bool playsTogether(ScenarioKind kind, const Setup& setup) {
  return kind == ScenarioKind::coOperative && setup.facts().hasCoOperation;
}

/// Returns the one that was pressed, unless the scenario is of that kind already.
std::optional<BattleKind> drawBattleKinds(Ui& ui, Rect row, GameId present, bool together) {
  std::vector<BattleKind> kinds;
  for (const GameId game : valuesOf<GameId>) std::ranges::copy(battleKindsOf(game), std::back_inserter(kinds));

  std::vector<std::string_view> names(kinds.size());
  std::size_t chosen = 0;
  for (std::size_t i = 0; i < kinds.size(); ++i) {
    const BattleKind& kind = kinds[i];
    names[i] = kind.name;
    if (kind.game == present && kind.coOperative == together) chosen = i;
  }

  const auto pressed = segmented(ui, row, names, chosen, "Game");
  if (!pressed || *pressed == chosen) return std::nullopt;
  return kinds[*pressed];
}

void takeForcesFrom(const Scenario& model, ScenarioKind& kind, Setup& setup) {
  kind = model.kind;
  setup.players = model.setup.players;
  setup.forces = model.setup.forces;
  store::completeCast(setup);

  // One of the story's own pieces stays the quarry, whatever the forces are.
  Battlefield& battlefield = setup.battlefield;
  if (placeNamed(battlefield.story.cast, battlefield.goals.quarry) == battlefield.story.cast.size())
    battlefield.goals.quarry = model.setup.battlefield.goals.quarry;
}

Scenario modelFor(const BattleKind& kind) {
  Scenario model = content::scenarioNamed(kind.model);
  seatPeopleAsBlue(model.setup);
  model.setup.battlefield.goals.quarry.clear();
  return model;
}

template <class Forces>
void tidySquads(Forces& forces, const Story& story) {
  store::completeForces(forces.rosters, forces.classes);
  std::erase_if(forces.classes, [&](const brigandine::Class& kind) {
    const auto playsIt = [&](const Actor& actor) { return sameName(actor.kind, kind.id); };
    return !isUsed(kind, forces.rosters) && std::ranges::none_of(story.cast, playsIt);
  });

  for (const brigandine::Roster& roster : forces.rosters) {
    forces.options.terms = widest(forces.options.terms, roster.terms);
  }
}

/// Keeps just the kinds that are used, and the terms that the squads were built on. An army carries its own.
void tidyForces(Setup& setup) {
  const Overloaded tidy{
      [&](brigandine::Forces& forces) { tidySquads(forces, setup.battlefield.story); },
      [](bravado::Forces&) {},
      [&](warband::Forces& forces) { tidySquads(forces, setup.battlefield.story); },
  };
  std::visit(tidy, setup.forces);
}

/// The new player sits next, and has the same force under another banner.
void duplicateSeat(Setup& setup, Seat seat) {
  const Player player = setup.players[seat];
  setup.players.insert(setup.players.begin() + seat + 1, player);

  const auto duplicateRoster = [&](auto& forces) {
    auto roster = forces.rosters[seat];
    roster.banner = {content::suggestedNames().squads[setup.players.size()], following(roster.banner.arms)};
    forces.rosters.insert(forces.rosters.begin() + seat + 1, std::move(roster));
  };
  std::visit(duplicateRoster, setup.forces);
}

AnyRoster rosterAt(const Setup& setup, Seat seat) {
  return std::visit([&](const auto& forces) { return AnyRoster(forces.rosters[seat]); }, setup.forces);
}

AbsentPlayer removeSeat(Setup& setup, Seat seat) {
  AbsentPlayer absent{setup.players[seat], rosterAt(setup, seat)};
  if (const brigandine::Classes* kinds = soldieryOf(setup.forces).classes) absent.kinds = *kinds;

  setup.players.erase(setup.players.begin() + seat);
  std::visit([&](auto& forces) { forces.rosters.erase(forces.rosters.begin() + seat); }, setup.forces);
  return absent;
}

void restoreSeat(Setup& setup, Seat seat, const AbsentPlayer& absent) {
  setup.players[seat] = absent.player;

  if (brigandine::Classes* kinds = soldieryOf(setup.forces).classes) {
    for (const brigandine::Class& kind : absent.kinds) {
      const bool known = std::ranges::contains(*kinds, kind.id, &brigandine::Class::id);
      if (!known) kinds->push_back(kind);
    }
  }
  seatRoster(setup, seat, absent.roster);
  tidyForces(setup);
}

Seat lastSeatOf(const Setup& setup, Side side) {
  Seat last = 0;
  for (Seat seat = 0; seat < setup.players.size(); ++seat) {
    if (setup.players[seat].side == side) last = seat;
  }
  return last;
}

bool seatsHorde(AnyForces& forces, Seat seat) {
  const Soldiery soldiery = soldieryOf(forces);
  return soldiery.rosters != nullptr && isHorde((*soldiery.rosters)[seat], *soldiery.classes);
}

}  // namespace

void seatPeopleAsBlue(Setup& setup) {
  for (Player& player : setup.players) {
    player.controller = player.side == 0 ? Controller::human : Controller::veteran;
  }
}

void ForcesEditor::drawPlayerCount(Ui& ui, Rect rect, std::string_view name, Setup& setup, Side side) {
  const auto count = std::ranges::count(setup.players, side, &Player::side);
  const int change = stepper(ui, rect, name, concat(count));
  if (change == 0 || count == 0 || count + change < 1 || count + change > maxSeatsASide) return;

  std::vector<AbsentPlayer>& absent = absent_[{setup.game(), side}];
  if (change < 0) {
    absent.push_back(removeSeat(setup, lastSeatOf(setup, side)));
    return;
  }

  duplicateSeat(setup, lastSeatOf(setup, side));
  if (absent.empty()) return;

  restoreSeat(setup, lastSeatOf(setup, side), absent.back());
  absent.pop_back();
}

/// Players cannot be added to the side of the monsters.
void ForcesEditor::drawSideHeading(Ui& ui, Rect row, Setup& setup, Side side, bool ofMonsters) {
  const Style style = serif(21, onPanel.ofSide(side));
  if (ofMonsters) {
    ui.text(row, colourOfSide(side), style);
    return;
  }

  const std::string name = formatted("{} players", colourOfSide(side));
  drawPlayerCount(ui, row.cutRight(130), name, setup, side);
  ui.text(row, name, style);
}

void ForcesEditor::drawMonsters(Ui& ui, Rect card, Setup& setup, Seat seat) {
  const Soldiery soldiery = soldieryOf(setup.forces);
  const brigandine::Roster& horde = (*soldiery.rosters)[seat];

  if (drawHordeCard(ui, card, horde, *soldiery.classes, setup.players[seat].controller)) {
    monsters_.open();
    picking_ = seat;
  }
}

void ForcesEditor::drawPlayer(Ui& ui, App& app, Rect card, Setup& setup, Seat seat) {
  Player& player = setup.players[seat];
  const std::string name = formatted("Player {}", seat + 1);
  const AnyRoster roster = rosterAt(setup, seat);
  const brigandine::Classes* kinds = soldieryOf(setup.forces).classes;

  const SeatWish wish = drawSeatCard(ui, card, name, roster, player.side, true, player.controller, kinds);
  if (wish == SeatWish::none) return;

  RosterRequest request = rosterRequestIn(setup, seat);
  request.take = [&setup, seat](Ui&, const ListedRoster& listed) {
    seatRoster(setup, seat, listed.roster);
    tidyForces(setup);
  };

  // One that was edited before is edited again, and not saved a second time.
  const std::string key = std::visit([&](const auto& either) { return app.library.find(either); }, roster);
  rosters_.grant(app, wish, {key, roster}, std::move(request));
}

void ForcesEditor::draw(Ui& ui, App& app, Rect& column, ScenarioKind& kind, Setup& setup) {
  const bool together = playsTogether(kind, setup);
  if (const auto wanted =
          setup.isDelve() ? std::nullopt : drawBattleKinds(ui, column.cutTop(touchSize, 8), setup.game(), together)) {
    leftAs_.insert_or_assign({setup.game(), together}, Scenario{.kind = kind, .setup = setup});

    const auto earlier = leftAs_.find({wanted->game, wanted->coOperative});
    const bool wasLeft = earlier != leftAs_.end();
    takeForcesFrom(wasLeft ? earlier->second : modelFor(*wanted), kind, setup);
    return;
  }
  for (const Side side : {Side{0}, Side{1}}) {
    // A delve's monsters are pieces of its story.
    if (setup.isDelve() && side == 1) break;

    const bool ofMonsters = together && side == 1;
    drawSideHeading(ui, column.cutTop(touchSize, 6), setup, side, ofMonsters);

    for (Seat seat = 0; seat < setup.players.size(); ++seat) {
      if (setup.players[seat].side != side) continue;

      const Rect card = column.cutTop(seatCardHeight, 8);
      if (ofMonsters || seatsHorde(setup.forces, seat)) {
        drawMonsters(ui, card, setup, seat);
      } else {
        drawPlayer(ui, app, card, setup, seat);
      }
    }
  }
}

void ForcesEditor::drawDialogs(Ui& ui, App& app, Setup& setup) {
  rosters_.draw(ui, app);
  if (!monsters_.isOpen()) return;

  const Soldiery soldiery = soldieryOf(setup.forces);
  Horde horde{(*soldiery.rosters)[picking_], *soldiery.classes};
  if (!monsters_.draw(ui, app, horde)) return;

  (*soldiery.rosters)[picking_] = std::move(horde.roster);
  *soldiery.classes = std::move(horde.kinds);
  tidyForces(setup);
}

}  // namespace mettle::ui
