#include "ui/referee/attack_dialog.hpp"

#include "ai/soldier_advice.hpp"
#include "ui/forces/soldier_card.hpp"
#include "ui/kit/containers.hpp"
#include "ui/odds/bravado_words.hpp"
#include "ui/odds/odds_tables.hpp"

namespace mettle::ui {
namespace {

std::vector<Verb> attacksInRound(const Match& match, PieceId id) {
  const auto& game = std::get<brigandine::Game>(match.game());
  const brigandine::Order order = brigandine::initiativeOrder(match.table());
  if (std::ranges::find(order, game.combat().piece(id).seat) < order.begin() + game.step().turn) return {};
  switch (game.phase()) {
    case brigandine::Phase::declare:
      return game.combat().sheet(id).attk >= 2 ? std::vector{Verb::taunt} : std::vector<Verb>{};
    case brigandine::Phase::firstMove: return {Verb::charge};
    case brigandine::Phase::melee: return {Verb::strike};
    case brigandine::Phase::secondMove: return {};
    default: return game.mightActOffMap(id) ? std::vector{Verb::shoot} : std::vector<Verb>{};
  }
}

std::string_view nameOfAttack(Verb verb, bool units) {
  if (verb == Verb::shoot) return units ? "Fire" : "Shoot";
  return verb == Verb::strike ? "Melee" : (verb == Verb::charge ? "Charge" : "Taunt");
}

/// The one who is acting, or else the first who is on his feet.
PieceId obviousLeader(const Match& match, PieceId id) {
  if (const PieceId with = leaderWith(match.scene(), id); with != nobody) return with;
  const auto leaders = bravado::commandersOf(match.table(), match.table().pieces[id].seat);
  if (leaders.empty()) return nobody;
  return std::ranges::min(leaders, {}, [&](PieceId leader) {
    return std::pair(leader != match.commandGame()->commandStep().commander,
                     match.table().pieces[leader].has(Marker::exhausted));
  });
}

}  // namespace

std::vector<Verb> attacksOffMap(const Match& match, PieceId id) {
  const Piece& piece = match.table().pieces[id];
  if (match.judgeReferee() || !piece.fighting() || (piece.has(Marker::done) && !piece.has(Marker::nocked))) return {};
  if (match.commandGame() == nullptr) return attacksInRound(match, id);
  if (match.prompt().asking != Asking::orders || !piece.has(Marker::commanded)) return {};
  const auto* units = std::get_if<bravado::Game>(&match.game());
  const bool shoots = units != nullptr ? units->unitScene().typeOf(id).longRange > 0
                                       : carriesMissiles(match.soldierGame()->combat().soldier(id).kit);
  std::vector<Verb> verbs{Verb::charge};
  if (units == nullptr) verbs.insert(verbs.begin(), Verb::strike);
  if (shoots) verbs.insert(verbs.begin(), Verb::shoot);
  return verbs;
}

AttackDialog::AttackDialog(const Match& match, PieceId attacker)
    : plan_{{attacksOffMap(match, attacker)[0], attacker}} {
  plan_.led[0] = leaderWith(match.scene(), attacker) != nobody;
  if (const auto enemies = match.table().enemiesOf(attacker); !enemies.empty()) aimAt(match, enemies[0]);
}

void AttackDialog::aimAt(const Match& match, PieceId target) {
  plan_.attack.target = target;
  plan_.led[1] = leaderWith(match.scene(), target) != nobody;
}

int AttackDialog::weaponOf(const Match& match) const {
  const brigandine::SoldierScene& troops = match.soldierGame()->combat();
  const Action& attack = plan_.attack;
  if (plan_.weapon) return *plan_.weapon;
  return attack.verb == Verb::shoot ? ai::farthestWeapon(troops, attack.piece)
                                    : ai::steelFor(troops, attack.piece, attack.target);
}

Objection AttackDialog::prepare(Match& match, Action& attack) const {
  attack = plan_.attack;
  const std::array both{attack.piece, attack.target};
  for (const int phase = match.table().phase; match.prompt().seat != match.table().pieces[attack.piece].seat;) {
    if (match.act({Verb::pass}, true) || match.table().phase != phase || match.judgeReferee())
      return Refusal{"B11", "It is not that player's turn."};
  }
  for (std::size_t i = 0; i < 2 && match.commandGame() != nullptr; ++i) {
    if (!match.table().pieces[both[i]].leads())
      match.arrange(attached(match.scene(), both[i], plan_.led[i] ? obviousLeader(match, both[i]) : nobody));
  }
  Facts facts = plan_.facts;
  Events events;
  if (const auto* units = std::get_if<bravado::Game>(&match.game())) {
    const bravado::UnitType& type = units->unitScene().typeOf(attack.piece);
    facts.range = plan_.far ? type.longRange : type.shortRange;
    if (plan_.movedFirst && attack.verb == Verb::shoot)
      events = {Marked{attack.piece, Marker::halfMoved}, Marked{attack.piece, Marker::moved}};
  } else {
    const brigandine::SoldierScene& troops = match.soldierGame()->combat();
    attack.value = static_cast<std::uint8_t>(weaponOf(match));
    const brigandine::Item item = troops.soldier(attack.piece).kit.slot(attack.value);
    facts.range = static_cast<std::uint8_t>(plan_.far ? armOf(item).range : std::min(6, armOf(item).range / 2));
    if (goesInHand(item)) events.emplace_back(Marked{attack.piece, Marker::inHand, attack.value});
    attack.fantasy = attack.fantasy || (attack.verb != Verb::shoot && attack.verb != Verb::taunt &&
                                        troops.classOf(attack.target).is(brigandine::Trait::fantastic) &&
                                        brigandine::fantasyInMelee(troops, attack.piece, attack.target));
  }
  std::ranges::copy(staged(match.scene(), attack, facts), std::back_inserter(events));
  const Objection objection = match.arrange(events);
  return objection ? objection : match.judge(attack);
}

void AttackDialog::drawFacts(Ui& ui, Rect& column, const Match& match) {
  const Action& attack = plan_.attack;
  const bool units = match.soldierGame() == nullptr;
  const bool shot = attack.verb == Verb::shoot;
  Chips chips(ui, column, 40);
  const auto fact = [&](std::string_view name, bool& value, bool applies) {
    if (applies && chips.add(name, {}, name, value)) value = !value;
  };
  const auto footing = [&](std::string_view name, std::size_t whose, Footing kind, bool applies) {
    Footing& own = plan_.facts.footing[whose];
    if (applies && chips.add(name, {}, name, own == kind)) own = own == kind ? Footing::open : kind;
  };
  fact("Long range", plan_.far, shot);
  fact("Moved first", plan_.movedFirst, shot && units);
  footing("Target in cover", 1, Footing::cover, true);
  footing("Target on broken ground", 1, Footing::broken, !shot);
  footing("Target uphill", 1, Footing::hill, !shot && units);
  footing("Attacker on broken ground", 0, Footing::broken, !shot);
  fact("Flank", plan_.facts.flank, units);
  fact("Commander with the attacker", plan_.led[0], units && !shot);
  fact("Commander with the target", plan_.led[1], units);
  if (units) return;
  const brigandine::SoldierScene& troops = match.soldierGame()->combat();
  const brigandine::Kit& kit = troops.soldier(attack.piece).kit;
  fact("Fantasy Combat", plan_.attack.fantasy, troops.sheet(attack.target).fc.has_value() || plan_.attack.fantasy);
  for (std::uint8_t slot = 0; slot < kit.slots() && !kit.carried.empty(); ++slot) {
    const brigandine::Item item = kit.slot(slot);
    if ((shot ? armOf(item).isMissile() : armOf(item).isMelee()) &&
        chips.add(nameOfItem(item), iconOf(item), concat("With the ", wordsFor(item)), slot == weaponOf(match)))
      plan_.weapon = slot;
  }
}

bool AttackDialog::draw(Ui& ui, Battle& battle, const GameView& view) {
  const Match& match = battle.match();
  const PieceId attacker = plan_.attack.piece;
  const std::vector<Verb> verbs = attacksOffMap(match, attacker);
  if (verbs.empty() || !match.scene().onField(plan_.attack.target)) return false;
  if (std::exchange(tried_, plan_) != plan_) {
    Match trial = match;
    Action attack;
    refusal_ = prepare(trial, attack);
    if (!refusal_)
      odds_ = trial.soldierGame() != nullptr ? attackTable(*trial.soldierGame(), trial.soldierGame()->combat(), attack)
                                             : oddsTableOf(std::get<bravado::Game>(trial.game()), attack);
  }
  bool resolves = false;
  const bool closed = dialog(ui, concat(match.nameOf(attacker), " attacks"), 620, [&](Rect& column) {
    std::vector<std::string_view> names(verbs.size());
    std::ranges::transform(verbs, names.begin(),
                           [&](Verb verb) { return nameOfAttack(verb, match.soldierGame() == nullptr); });
    const auto chosen = static_cast<std::size_t>(std::ranges::find(verbs, plan_.attack.verb) - verbs.begin());
    if (const auto pressed =
            verbs.size() > 1 ? segmented(ui, column.cutTop(touchSize, 8), names, chosen) : std::nullopt)
      std::tie(plan_.attack.verb, plan_.weapon) = std::pair(verbs[*pressed], std::nullopt);
    caption(ui, column, "Target");
    Chips targets(ui, column, 40);
    for (const PieceId enemy : match.table().enemiesOf(attacker)) {
      if (targets.add(match.nameOf(enemy), {}, concat("At ", match.nameOf(enemy)), enemy == plan_.attack.target))
        aimAt(match, enemy);
    }
    ui.paragraph(column, view.describe(plan_.attack.target), sans(14, palette::fadedInk), 4);
    caption(ui, column, "On the table");
    drawFacts(ui, column, match);
    Rect odds = column.cutTop(150, 8);
    refusal_ ? ui.paragraph(odds, refusalText(refusal_), sans(16, palette::red)) : drawOdds(ui, odds, odds_);
    resolves = button(ui, column.cutTop(54), "Resolve it",
                      {.look = Look::primary, .icon = Icon::dice, .refusal = refusalText(refusal_)});
  });
  if (tried_ != plan_) ui.animate();
  Action attack;
  if (resolves && battle.amend(ui, [&](Match& changed) { return prepare(changed, attack); }))
    battle.submit(ui, std::array{attack});
  return !closed && !resolves;
}

}  // namespace mettle::ui
