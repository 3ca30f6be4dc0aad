#include "ui/battle/group_orders.hpp"

#include "ai/bravado_advice.hpp"
#include "ai/errand_moves.hpp"
#include "ai/moves.hpp"
#include "ai/soldier_advice.hpp"
#include "core/overloaded.hpp"
#include "core/sorting.hpp"
#include "ui/battle/hazards.hpp"

namespace mettle::ui {
namespace {

/// The next of the orders that a group is being given, or none when all have been.
using NextOrder = std::optional<Action> (*)(const Match&);

/// Leaders come last.
auto inOrderOfActing(const Match& match) {
  const Seat seat = match.prompt().seat;
  auto ids = match.table().where([seat](const Piece& piece) { return piece.seat == seat && !piece.commander; });

  sortBy(ids, [&](PieceId id) { return std::pair(match.table().pieces[id].leads(), id); });
  return ids;
}

/// A unit charges only when it is told to by name. One that could fire if it unlimbered or dismounted does that.
std::optional<Action> obviousFireOf(const bravado::Game& game, PieceId id) {
  std::optional<Action> best = ai::bestAttack(game, id);
  if (best && best->verb == Verb::shoot) return best;
  if (game.canAct(id) && ai::gainFromSettling(game.unitScene(), id) > 0) return Action{Verb::form, id};
  return std::nullopt;
}

std::optional<Action> obviousAttackOf(const Match& match, PieceId id) {
  return std::visit(
      Overloaded{
          [id](const brigandine::Game& game) { return ai::obviousAttack(game.combat(), game.offers(id)); },
          [id](const bravado::Game& game) { return obviousFireOf(game, id); },
          [id](const warband::Game& game) { return ai::obviousAttack(game.combat(), game.offers(id)); },
      },
      match.game());
}

/// Whether it would give up a good shot by moving.
bool shouldHoldGround(const Match& match, PieceId id) {
  if (match.table().pieces[id].has(Marker::aimingAt)) return true;

  const brigandine::SoldierGame* game = match.soldierGame();
  if (game == nullptr) return obviousAttackOf(match, id).has_value();

  const auto isTarget = [&](PieceId enemy) { return ai::couldShoot(game->combat(), id, enemy); };
  return ai::isShooter(game->combat(), id) && std::ranges::any_of(match.table().enemiesOf(id), isTarget);
}

/// For a soldier who fights hand to hand: the ordinary move to the enemy whom he can harm most, if he can reach any.
std::optional<Action> moveIntoMelee(const brigandine::SoldierScene& scene, PieceId id, const Course& course) {
  if (ai::isShooter(scene, id) || scene.engaged(id)) return std::nullopt;

  const auto isNear = [&](PieceId enemy) { return scene.range(id, enemy) <= course.span() + cellWidth; };
  std::vector<PieceId> enemies = ai::nearestEnemies(scene, id);
  std::erase_if(enemies, std::not_fn(isNear));
  if (enemies.empty()) return std::nullopt;

  const Reaches reach({course}, Reach::Detail::coarse);
  const Body self = scene.piece(id).body;
  return ai::moveToBest(id, reach, ai::destinations(scene, id, reach), 0, [&](Point at) {
    double harm = 0;
    for (const PieceId enemy : enemies) {
      if (scene.field().inContact({at, self.radius}, scene.piece(enemy).body))
        harm = std::max(harm, ai::meleeHarm(scene, id, enemy));
    }
    return harm;
  });
}

std::optional<Action> advanceOf(const Match& match, PieceId id) {
  const Courses courses = std::visit([id](const auto& game) { return game.coursesOf(id); }, match.game());
  if (const std::optional<Action> errand = ai::errandMove(match.scene(), id, courses))
    return errand->verb == Verb::move ? errand : std::nullopt;
  if (courses.empty() || shouldHoldGround(match, id)) return std::nullopt;
  if (const brigandine::SoldierGame* game = match.soldierGame()) {
    if (std::optional<Action> move = moveIntoMelee(game->combat(), id, courses[0])) return move;
  }
  return ai::advance(match.scene(), id, courses);
}

std::optional<Action> nextAdvance(const Match& match) {
  for (const PieceId id : inOrderOfActing(match)) {
    if (std::optional<Action> move = advanceOf(match, id)) return move;
  }
  return std::nullopt;
}

std::optional<Action> nextAttack(const Match& match) {
  for (const PieceId id : inOrderOfActing(match)) {
    if (std::optional<Action> attack = obviousAttackOf(match, id)) return attack;
  }
  return std::nullopt;
}

std::optional<Action> nextOfWholeActivation(const Match& match) {
  if (match.prompt().asking == Asking::commanderMove) return followingMove(match).value_or(Action{Verb::pass});
  if (match.prompt().asking != Asking::orders) return std::nullopt;
  return nextAdvance(match).or_else([&] { return nextAttack(match); }).value_or(Action{Verb::pass});
}

void giveToAll(Battle& battle, NextOrder next) {
  const Asking asking = battle.match().prompt().asking;
  battle.repeat([=](const Match& match) { return match.prompt().asking == asking ? next(match) : std::nullopt; });
}

/// W8: none where there is no limit.
std::optional<std::size_t> ordersLeftIn(const Match& match) {
  const auto* game = std::get_if<warband::Game>(&match.game());
  return game != nullptr ? game->ordersLeft() : std::nullopt;
}

std::string riskOf(const Match& match, std::span<const Action> moves) {
  std::vector<PieceId> exposed;
  Hazard worst = Hazard::none;
  for (const Action& move : moves) {
    const Hazard hazard = hazardsTo(match, move.piece)(move.path.back());
    if (hazard != Hazard::none) exposed.push_back(move.piece);
    worst = std::max(worst, hazard);
  }
  if (exposed.empty()) return {};

  const std::string who = exposed.size() == 1 ? match.nameOf(exposed[0]) : concat(exposed.size(), " pieces");
  if (worst == Hazard::charge) return formatted("Advancing lays {} open to attack.", who);
  return formatted("Advancing puts {} under fire.", who);
}

}  // namespace

Gradual<std::optional<GeneralAdvance>> advanceAll(Battle& battle) {
  // Each piece's move is a search, and more might keep the player waiting.
  constexpr std::size_t mostWeighed = 16;
  const Match& match = battle.match();
  const auto pieces = inOrderOfActing(match);
  const bool weighed = pieces.size() <= mostWeighed;
  const std::size_t mostMoves = ordersLeftIn(match).value_or(mostWeighed);
  const auto moves = std::make_shared<std::vector<Action>>();

  Gradual<std::optional<GeneralAdvance>> advance;
  advance.chores().add(pieces.size(), 1, [=, &match](std::size_t index) {
    if (moves->size() >= (weighed ? mostMoves : 1)) return;
    if (const std::optional<Action> move = advanceOf(match, pieces[index])) moves->push_back(*move);
  });

  advance.chores().add([=, &battle, &found = advance.soFar()] {
    if (moves->empty()) return;

    const auto take = [&battle](Ui&) { giveToAll(battle, nextAdvance); };
    found = GeneralAdvance{{.label = "Advance all", .take = take, .icon = Icon::advance, .key = ImGuiKey_A},
                           weighed ? riskOf(battle.match(), *moves) : "Advance all does not stop short of danger."};
  });
  return advance;
}

std::optional<Action> followingMove(const Match& match) {
  const Action advised = match.advice().first;
  if (advised.verb != Verb::move) return std::nullopt;
  return advised;
}

std::optional<Choice> advanceAndFire(Battle& battle, PieceId commander) {
  const Match& match = battle.match();
  if (!std::holds_alternative<bravado::Game>(match.game()) || battle.setup().playMode.coached) return std::nullopt;

  const Action activation{Verb::pick, commander};
  const bool picking = match.prompt().asking == Asking::commander;
  if (picking) {
    const bool mayYield = !match.judge({Verb::pass});
    if (mayYield || match.judge(activation) || match.table().pieces[commander].has(Marker::exhausted))
      return std::nullopt;
  }

  const auto take = [&battle, picking, activation](Ui& ui) {
    if (picking) battle.submit(ui, std::array{activation});
    battle.repeat(nextOfWholeActivation);
  };
  return Choice{.label = "Advance and fire", .take = take, .icon = Icon::boots, .brief = "Go and fire"};
}

std::optional<Choice> standingBid(Battle& battle, const Action& bid) {
  if (battle.shared() || battle.record().link || battle.table() != nullptr || battle.setup().playMode.coached)
    return std::nullopt;

  const auto answer = [bid](const Match& match) -> std::optional<Action> {
    if (match.prompt().asking == Asking::bid) return bid;
    if (match.prompt().asking == Asking::commander && !match.judge({Verb::pass})) return Action{Verb::pass};
    return std::nullopt;
  };
  return Choice{"Bid until I act", [&battle, answer](Ui&) { battle.repeat(answer, Battle::Spell::ownRound); }};
}

bool nothingIsLeft(const Match& match) {
  const auto isBusy = [&](PieceId id) {
    return std::visit([id](const auto& game) { return game.canAct(id) || !game.offers(id).empty(); }, match.game());
  };
  return std::ranges::none_of(inOrderOfActing(match), isBusy);
}

Choice attackAll(Battle& battle) {
  const auto take = [&battle](Ui&) { giveToAll(battle, nextAttack); };
  return {.label = "All attack", .take = take, .icon = Icon::onslaught, .key = ImGuiKey_A};
}

bool hasSeveralAttacks(const Match& match) {
  // B20: archers who shoot as a unit make one attack.
  std::optional<brigandine::Fellows> withFirst;
  for (const PieceId id : inOrderOfActing(match)) {
    const std::optional<Action> attack = obviousAttackOf(match, id);
    if (!attack || (withFirst && withFirst->contains(id))) continue;
    if (withFirst) return true;

    const brigandine::SoldierGame* game = match.soldierGame();
    const bool shoots = game != nullptr && attack->verb == Verb::shoot;
    withFirst = shoots ? game->volleyOf(game->combat(), *attack).fellows : brigandine::Fellows{};
  }
  return false;
}

}  // namespace mettle::ui
