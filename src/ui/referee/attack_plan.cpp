#include "ui/referee/attack_plan.hpp"

#include "ai/soldier_advice.hpp"
#include "core/overloaded.hpp"
#include "ui/forces/soldier_card.hpp"
#include "ui/odds/bravado_words.hpp"
#include "ui/odds/odds_tables.hpp"

namespace mettle::ui {
namespace {

bool awaitsItsOrders(const Match& match, PieceId id) {
  return match.prompt().asking == Asking::orders && match.table().pieces[id].has(Marker::commanded);
}

// `attacksIn` has one overload for each game.

std::vector<Verb> attacksIn(const brigandine::Game& game, const Match& match, PieceId id) {
  const brigandine::Order order = brigandine::initiativeOrder(match.table());
  const auto place = std::ranges::find(order, game.combat().piece(id).seat);
  const bool hasHadItsTurn = place < order.begin() + game.step().turn;
  if (hasHadItsTurn) return {};

  switch (game.phase()) {
    case brigandine::Phase::declare:
      if (game.combat().sheet(id).attk < 2) return {};
      return {Verb::taunt};
    case brigandine::Phase::firstMove: return {Verb::charge};
    case brigandine::Phase::melee: return {Verb::strike};
    case brigandine::Phase::secondMove: return {};
    default:
      if (!game.mightActOffMap(id)) return {};
      return {Verb::shoot};
  }
}

std::vector<Verb> attacksIn(const bravado::Game& game, const Match& match, PieceId id) {
  if (!awaitsItsOrders(match, id)) return {};

  if (game.unitScene().typeOf(id).longRange > 0) return {Verb::shoot, Verb::charge};
  return {Verb::charge};
}

std::vector<Verb> attacksIn(const warband::Game& game, const Match& match, PieceId id) {
  if (!awaitsItsOrders(match, id)) return {};

  if (carriesMissiles(game.combat().soldier(id).kit)) return {Verb::shoot, Verb::strike, Verb::charge};
  return {Verb::strike, Verb::charge};
}

/// Passes for the players who come before the piece's own. It objects rather than go beyond this phase.
Objection passUntilTurnOf(Match& match, PieceId id) {
  constexpr Refusal notItsTurn{"B11", "It is not that player's turn."};
  const int phase = match.table().phase;

  while (match.prompt().seat != match.table().pieces[id].seat) {
    if (match.act({Verb::pass}, true)) return notItsTurn;
    if (match.table().phase != phase || match.judgeReferee()) return notItsTurn;
  }
  return std::nullopt;
}

/// The one who is attached already, or else the one who is acting, or else the first who is on his feet.
PieceId obviousLeader(const Match& match, PieceId id) {
  const PieceId with = leaderWith(match.scene(), id);
  if (with != nobody) return with;

  const Table& table = match.table();
  const auto leaders = bravado::commandersOf(table, table.pieces[id].seat);
  if (leaders.empty()) return nobody;

  const PieceId acting = match.commandGame()->commandStep().commander;
  return std::ranges::min(leaders, {}, [&](PieceId leader) {
    return std::pair(leader != acting, table.pieces[leader].has(Marker::exhausted));
  });
}

void arrangeLeader(Match& match, PieceId id, bool led) {
  if (match.table().pieces[id].leads()) return;

  const PieceId leader = led ? obviousLeader(match, id) : nobody;
  match.arrange(attached(match.scene(), id, leader));
}

/// A plan in one game's terms.
struct Staging {
  Action attack;
  Facts facts;
  /// What to mark on the attacker before the two are set out.
  Events events;
};

Staging stagingIn(const bravado::Game& game, const AttackPlan& plan) {
  const PieceId attacker = plan.attack.piece;
  const bravado::UnitType& type = game.unitScene().typeOf(attacker);
  Staging staging{plan.attack, plan.facts};

  staging.facts.range = plan.longRange ? type.longRange : type.shortRange;
  if (plan.movedFirst && plan.attack.verb == Verb::shoot) {
    staging.events = {Marked{attacker, Marker::halfMoved}, Marked{attacker, Marker::moved}};
  }
  return staging;
}

bool needsFantasyCombat(const brigandine::SoldierScene& soldiers, const Action& attack) {
  if (attack.verb == Verb::shoot || attack.verb == Verb::taunt) return false;
  if (!soldiers.classOf(attack.target).is(brigandine::Trait::fantastic)) return false;
  return brigandine::fantasyInMelee(soldiers, attack.piece, attack.target).has_value();
}

Staging stagingIn(const brigandine::SoldierGame& game, const AttackPlan& plan) {
  const brigandine::SoldierScene& soldiers = game.combat();
  const PieceId attacker = plan.attack.piece;
  Staging staging{plan.attack, plan.facts};

  const auto slot = static_cast<std::uint8_t>(weaponOf(plan, soldiers));
  const brigandine::Item weapon = soldiers.soldier(attacker).kit.slot(slot);
  staging.attack.value = slot;
  if (goesInHand(weapon)) staging.events.emplace_back(Marked{attacker, Marker::inHand, slot});

  const int longRange = armOf(weapon).range;
  const int shortRange = std::min(6, longRange / 2);
  staging.facts.range = static_cast<std::uint8_t>(plan.longRange ? longRange : shortRange);

  staging.attack.fantasy = plan.attack.fantasy || needsFantasyCombat(soldiers, plan.attack);
  return staging;
}

}  // namespace

std::vector<Verb> attacksOffMap(const Match& match, PieceId id) {
  const Piece& piece = match.table().pieces[id];
  const bool finished = piece.has(Marker::done) && !piece.has(Marker::nocked);
  if (match.judgeReferee() || !piece.fighting() || finished) return {};

  return std::visit([&](const auto& game) { return attacksIn(game, match, id); }, match.game());
}

int weaponOf(const AttackPlan& plan, const brigandine::SoldierScene& soldiers) {
  if (plan.weapon) return *plan.weapon;

  const Action& attack = plan.attack;
  if (attack.verb == Verb::shoot) return ai::farthestWeapon(soldiers, attack.piece);
  return ai::steelFor(soldiers, attack.piece, attack.target);
}

Objection prepareAttack(const AttackPlan& plan, Match& match, Action& attack) {
  if (const Objection objection = passUntilTurnOf(match, plan.attack.piece)) return objection;

  if (match.commandGame() != nullptr) {
    arrangeLeader(match, plan.attack.piece, plan.attackerLed);
    arrangeLeader(match, plan.attack.target, plan.targetLed);
  }

  Staging staging = std::visit([&](const auto& game) { return stagingIn(game, plan); }, match.game());
  attack = staging.attack;
  std::ranges::copy(staged(match.scene(), attack, staging.facts), std::back_inserter(staging.events));

  if (const Objection objection = match.arrange(staging.events)) return objection;
  return match.judge(attack);
}

OddsTable oddsOfPrepared(const Match& match, const Action& attack) {
  const Overloaded odds{
      [&](const brigandine::SoldierGame& game) { return attackTable(game, game.combat(), attack); },
      [&](const bravado::Game& game) { return oddsTableOf(game, attack); },
  };
  return std::visit(odds, match.game());
}

}  // namespace mettle::ui
