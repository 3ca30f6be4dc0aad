#include "ui/odds/odds_tables.hpp"

#include "games/brigandine/exchange_odds.hpp"
#include "ui/odds/soldier_words.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {

using namespace brigandine;

namespace {

constexpr double impossible = 1e-12;

/// The rows and headline for harm to a piece, under one choice of the defender's or each of two. Past four rows, the
/// last one gathers all the rest.
OddsTable harmTable(const SoldierScene& troops, PieceId target, bool onTable, const Odds& odds,
                    const Odds* otherwise = nullptr) {
  OddsTable table;
  const bool driving = !onTable && troops.classOf(target).is(Trait::fantastic);
  const std::size_t all = odds.damage.size() - 1;
  for (std::size_t amount = 0, first = 0; amount <= all; ++amount) {
    const double other = otherwise != nullptr ? otherwise->damage[amount] : 0;
    if (amount > 0 && odds.damage[amount] + other < impossible) continue;
    const int count = static_cast<int>(amount);
    if (table.rows.size() < 4) {
      first = amount;
      table.rows.push_back(
          {driving ? counted(count, "hit") : concat(count, troops.isUnit(target) ? " lost" : " damage")});
    } else {
      table.rows.back().label = concat(first, " or more");
    }
    table.rows.back().chance += odds.damage[amount];
    table.rows.back().otherwise += other;
  }
  table.rows[0].label = "No harm";
  table.rows[0].blank = true;
  const bool fatal = odds.ofDefeat() >= 0.05 || all == 1;
  const auto chanceIn = [&](const Odds& each) { return fatal ? each.ofDefeat() : each.ofAnyDamage(); };
  // The defender chooses, so the headline is the worse of the two.
  table.headline = std::min(chanceIn(odds), chanceIn(otherwise != nullptr ? *otherwise : odds));
  table.atLeast = otherwise != nullptr && percent(chanceIn(odds)) != percent(chanceIn(*otherwise));
  table.headlineLabel = fatal ? (driving ? "to drive off" : "to defeat") : (driving ? "to hit" : "to hurt");
  const Toughness toughness = troops.toughness(target);
  if (driving)
    table.detail = troops.cornered(target) ? "cornered, it fights on"
                                           : concat(counted(toughness.hitsLeft, "more hit"), " to drive it off");
  if (!onTable && toughness.simul > 1)
    table.detail =
        concat("simul. ", toughness.simul, toughness.tally > 0 ? concat(" with ", toughness.tally, " tallied") : "");
  return table;
}

void suppose(OddsTable& table, std::string event) {
  table.title = formatted("If {}", event);
  table.event = std::move(event);
}

/// What the opener throws.
std::string diceOf(const Combat& combat, Melee style) {
  const auto [opener, other] = std::pair(combat.step().opening.opener, combat.step().opening.other);
  if (style == Melee::skirmish) return needOf(skirmishCheck(combat, opener, other));
  if (style == Melee::fantasy) return needOf(fantasyInMelee(combat, opener, other).value_or(Check{}));
  const int attacks = combat.step().opening.bout ? combat.attacksLeft(opener) : 1;
  const int blows = (attacks * blowsOf(combat, opener, other)) - combat.piece(opener).markers[Marker::blowsOwed];
  return concat(counted(std::max(blows, 0), "blow"), " of ", needOf(blowCheck(combat, opener, other)));
}

std::string riskOf(const Combat& combat, const Odds& odds) {
  const Opening& opening = combat.step().opening;
  if (odds.ofAnyDamage() < impossible) return {};
  const bool first = combat.nextStriker() == opening.other;
  const bool fatal = odds.damage.size() == 2;
  return concat(first ? "Struck first: " : "Struck in return: ", percent(odds.ofAnyDamage()),
                fatal ? " to fall" : " to be hurt",
                !fatal && odds.ofDefeat() > impossible ? concat(", ", percent(odds.ofDefeat()), " to fall") : "");
}

}  // namespace

OddsTable shotTable(const SoldierScene& troops, const Shot& shot) {
  const Volleys volleys = volleysOf(troops, shot);
  const Test test = volleys[0].test;
  OddsTable table = harmTable(troops, shot.target, test == Test::fantasy, oddsOf(troops, shot));
  const bool grenade = troops.soldier(shot.shooter).kit.slot(shot.slot) == Item::grenade;
  suppose(table, concat(troops.soldier(shot.shooter).name, grenade ? " throws a grenade at " : " shoots at ",
                        troops.soldier(shot.target).name));
  table.detail = joined(
      {concat(volleys.size() > 1 ? concat(volleys.size(), " rolls of ") : "", needOf(volleys[0])), table.detail}, "; ");
  table.rule = test == Test::fantasy ? "B29" : (test == Test::artillery ? "B21" : "B20");
  std::vector<std::string> others;
  for (const PieceId id : struckBy(troops, shot)) {
    if (id != shot.target) others.push_back(troops.soldier(id).name);
  }
  if (!others.empty()) table.warning = concat("The burst also hits ", joined(others, ", "));
  return table;
}

OddsTable exchangeTable(const Combat& combat, FailToStand failToStand) {
  const Opening& opening = combat.step().opening;
  const Melee style = meleeOf(combat, opening.opener, opening.other, opening.fantasy);
  const ChargeOdds plain = oddsOfCharge(combat, false, failToStand);
  const std::optional<ChargeOdds> resisted =
      mayResist(combat) ? std::optional(oddsOfCharge(combat, true, failToStand)) : std::nullopt;
  OddsTable table = harmTable(combat, opening.other, style == Melee::fantasy, plain.exchange.other,
                              resisted ? &resisted->exchange.other : nullptr);
  const bool charging = combat.step().charge.has_value();
  suppose(table, concat(combat.soldier(opening.opener).name, charging ? " charges " : " strikes at ",
                        combat.soldier(opening.other).name));
  table.rule = charging && style != Melee::fantasy ? "B15" : entryFor(style, std::array{"B22", "B26", "B29"});
  if (resisted)
    table.choices = {style == Melee::blows ? "Unparried" : "Undefended",
                     style == Melee::blows ? "If parried" : "If defended"};
  const std::string stand =
      !plain.stand ? ""
                   : concat("The target stands on ", plain.stand->need, "+ (",
                            percent(chanceOnTwoD6(plain.stand->need)), ')', plain.escapes > 0 ? " or gets away" : "");
  const double shatters = resisted ? resisted->exchange.shattered : 0;
  table.detail = joined({stand, diceOf(combat, style), table.detail,
                         shatters > impossible ? concat(percent(shatters), " to shatter a parrying weapon") : ""},
                        "; ");
  table.warning = riskOf(combat, plain.exchange.opener);
  // The odds end with this fight, and a charge may not.
  if (plain.meetsInstead != nobody) {
    table.warning = concat("If the target gives way, ", combat.soldier(plain.meetsInstead).name,
                           " is met first; what follows is not counted");
    table.atLeast = true;
  }
  // A hit that does no harm by itself still counts towards simul.
  if (style == Melee::blows && table.headline < impossible && combat.toughness(opening.other).simul > 1) {
    table.headline = chanceOfBlow(blowCheck(combat, opening.opener, opening.other));
    table.headlineLabel = "to tally a hit";
    table.atLeast = false;
  }
  return table;
}

OddsTable resistTable(const Combat& combat) {
  const CombatStep& step = combat.step();
  const PieceId defender = combat.struck();
  const Toughness toughness = combat.toughness(defender);
  const Check attack = combat.awaitedCheck();
  const bool parry = step.beat == Beat::parryChoice;
  const auto oddsIf = [&](bool resists) {
    if (parry) return oddsOfHits(hitsOfBlow(combat, step.striker, defender, resists), toughness);
    return skirmishOdds(step.faces, attack.need, resists ? defenceCheck(combat, defender).dice : noDefence, toughness);
  };
  const Odds resisted = oddsIf(true);
  OddsTable table = harmTable(combat, defender, false, oddsIf(false), &resisted);
  table.title =
      concat(combat.soldier(step.striker).name, parry ? " swings at " : " has hit ", combat.soldier(defender).name);
  table.choices = {"Taking it", parry ? "Parrying" : "Defending"};
  table.rule = parry ? "B27" : "B23";
  const bool mortal = resisted.ofDefeat() > impossible;
  table.atLeast = false;
  table.headline = mortal ? 1 - resisted.ofDefeat() : resisted.damage[0];
  table.headlineLabel = concat(mortal ? "alive" : "unhurt", parry ? " by parry" : " by defence");
  const Check answer = parry ? parryCheck(combat, defender) : defenceCheck(combat, defender);
  table.detail = joined({parry ? needOf(attack) : counted(skirmishHits(step.faces, attack.need), "hit"),
                         concat(combat.soldier(defender).name, " would throw ", needOf(answer)), table.detail},
                        "; ");
  const Guard guard = parry ? guardOf(combat, step.striker, defender) : Guard::none;
  if (guard > Guard::riposte)
    table.warning = concat("A parry is ", percent(chanceOfBlow(attack)), " to shatter ", combat.soldier(defender).name,
                           "'s weapon");
  return table;
}

OddsTable tauntTable(const SoldierScene& troops, PieceId taunter, PieceId knight) {
  const Check check = troops.moraleCheck(knight, Test::taunt);
  OddsTable table =
      oddsOfTest(check, {}, concat("The Knight checks morale, ", needOf(check), ", and on a pass must charge."), "B10");
  suppose(table, concat(troops.soldier(taunter).name, " taunts ", troops.soldier(knight).name));
  table.rows[0].label = "Must charge";
  table.rows[1].label = "Ignores it";
  table.headlineLabel = "to goad";
  return table;
}

OddsTable moraleTable(const SoldierScene& troops, PieceId id, std::string title) {
  const Check check = troops.moraleCheck(id, Test::morale);
  OddsTable table = oddsOfTest(check, std::move(title), needOf(check), "B18");
  table.rows[0].label = "Holds";
  table.headlineLabel = "to hold";
  return table;
}

OddsTable attackTable(const SoldierGame& game, Combat combat, const Action& attack) {
  switch (attack.verb) {
    case Verb::taunt: return tauntTable(combat, attack.piece, attack.target);
    case Verb::charge: combat.charge(attack.piece, attack.target, attack.fantasy); break;
    case Verb::strike: combat.engage(game.openingOf(attack)); break;
    default: return shotTable(combat, shotOf(combat, attack));
  }
  return exchangeTable(combat, game.failToStand());
}

}  // namespace mettle::ui
