#include "ui/odds/odds_tables.hpp"

#include "games/brigandine/exchange_odds.hpp"
#include "ui/odds/soldier_words.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {

using namespace brigandine;

namespace {

void titleWithEvent(OddsTable& table, std::string event) {
  table.title = formatted("If {}", event);
  table.event = std::move(event);
}

/// What an attack may do to a piece.
struct HarmOdds {
  PieceId target = nobody;
  /// B29: whether it is fought on the Fantasy Combat table.
  bool fantasyCombat = false;
  const Odds& odds;
  /// The odds if the defender resists, where he has that choice.
  const Odds* resisted = nullptr;
};

/// B30: outside Fantasy Combat, hits on a fantastic creature count towards driving it off.
bool drivesOff(const SoldierScene& scene, const HarmOdds& harm) {
  return !harm.fantasyCombat && scene.classOf(harm.target).is(Trait::fantastic);
}

std::string harmLabel(const SoldierScene& scene, const HarmOdds& harm, int amount) {
  if (amount == 0) return "No harm";
  if (drivesOff(scene, harm)) return counted(amount, "hit");
  if (scene.isUnit(harm.target)) return formatted("{} lost", amount);
  return formatted("{} damage", amount);
}

/// A row for each amount that is possible. The last row that there is room for gathers all the rest.
std::vector<OddsTable::Row> harmRows(const SoldierScene& scene, const HarmOdds& harm) {
  constexpr std::size_t mostRows = 4;
  std::vector<OddsTable::Row> rows;
  std::size_t leastInLastRow = 0;

  for (std::size_t amount = 0; amount < harm.odds.damage.size(); ++amount) {
    const double chance = harm.odds.damage[amount];
    const double otherwise = harm.resisted != nullptr ? harm.resisted->damage[amount] : 0;
    if (amount > 0 && chance + otherwise < negligibleChance) continue;

    if (rows.size() < mostRows) {
      leastInLastRow = amount;
      rows.push_back({.label = harmLabel(scene, harm, static_cast<int>(amount)), .blank = amount == 0});
    } else {
      rows.back().label = formatted("{} or more", leastInLastRow);
    }

    rows.back().chance += chance;
    rows.back().otherwise += otherwise;
  }
  return rows;
}

std::string toughnessInWords(const SoldierScene& scene, const HarmOdds& harm) {
  const Toughness toughness = scene.toughness(harm.target);

  if (!harm.fantasyCombat && toughness.simul > 1) {
    if (toughness.tally > 0) return formatted("simul. {} with {} tallied", toughness.simul, toughness.tally);
    return formatted("simul. {}", toughness.simul);
  }

  if (!drivesOff(scene, harm)) return {};
  if (toughness.proof) return "only Fantasy Combat can touch it now";
  return formatted("{} to drive it off", counted(toughness.hitsLeft, "more hit"));
}

/// The defender chooses whether to resist, so a figure is the worse of the two.
OddsTable::Figure leastOf(const HarmOdds& harm, double (Odds::*measure)() const, std::string label) {
  const double plain = (harm.odds.*measure)();
  const double otherwise = harm.resisted != nullptr ? (harm.resisted->*measure)() : plain;
  return {std::min(plain, otherwise), std::move(label), percent(plain) != percent(otherwise)};
}

/// The rows and both figures for harm to a piece.
OddsTable harmTable(const SoldierScene& scene, const HarmOdds& harm) {
  const bool drives = drivesOff(scene, harm);
  return {.detail = toughnessInWords(scene, harm),
          .rows = harmRows(scene, harm),
          .headline = leastOf(harm, &Odds::ofAnyDamage, drives ? "to hit" : "to hurt"),
          .graver = leastOf(harm, &Odds::ofDefeat, drives ? "to drive off" : "to defeat")};
}

std::string shotEvent(const SoldierScene& scene, const Shot& shot) {
  const Soldier& shooter = scene.soldier(shot.shooter);
  const std::string& target = scene.soldier(shot.target).name;

  if (shooter.kit.slot(shot.slot) == Item::grenade) return formatted("{} throws a grenade at {}", shooter.name, target);
  if (shot.fellows.empty()) return formatted("{} shoots at {}", shooter.name, target);
  return formatted("{} and {} more shoot at {}", shooter.name, shot.fellows.size(), target);
}

std::string volleysInWords(const Volleys& volleys) {
  if (volleys.size() > 1) return formatted("{} rolls of {}", volleys.size(), needOf(volleys[0]));
  return needOf(volleys[0]);
}

std::string_view shotRule(Test test) {
  switch (test) {
    case Test::fantasy: return "B29";
    case Test::artillery: return "B21";
    default: return "B20";
  }
}

std::string burstWarning(const SoldierScene& scene, const Shot& shot) {
  std::vector<std::string> others;
  for (const PieceId id : struckBy(scene, shot)) {
    if (id != shot.target) others.push_back(scene.soldier(id).name);
  }

  if (others.empty()) return {};
  return formatted("The burst also hits {}", joined(others, ", "));
}

/// B20: the archers whose shot this is as well.
std::string fellowsInWords(const SoldierScene& scene, const Shot& shot) {
  std::vector<std::string> names;
  for (const PieceId id : shot.fellows) {
    if (id != shot.shooter) names.push_back(scene.soldier(id).name);
  }
  return names.empty() ? "" : formatted("with {}", joined(names, ", "));
}

std::string exchangeEvent(const Combat& combat) {
  const Onset& onset = combat.step().onset;
  const std::string& opener = combat.soldier(onset.opener).name;
  const std::string& other = combat.soldier(onset.other).name;

  if (combat.step().charge) return formatted("{} charges {}", opener, other);
  return formatted("{} strikes at {}", opener, other);
}

std::string_view exchangeRule(const Combat& combat, Melee style) {
  if (combat.step().charge && style != Melee::fantasy) return "B15";
  return entryFor(style, std::array{"B22", "B26", "B29"});
}

/// What the opener throws.
std::string openersDice(const Combat& combat, Melee style) {
  const Onset& onset = combat.step().onset;
  const PieceId opener = onset.opener;
  const PieceId other = onset.other;

  if (style == Melee::skirmish) return needOf(skirmishCheck(combat, opener, other));
  if (style == Melee::fantasy) return needOf(fantasyInMelee(combat, opener, other).value_or(Check{}));

  const int attacks = onset.bout ? combat.attacksLeft(opener) : 1;
  const int owed = combat.piece(opener).markers[Marker::blowsOwed];
  const int blows = std::max((attacks * blowsOf(combat, opener, other)) - owed, 0);
  return formatted("{} of {}", counted(blows, "blow"), needOf(blowCheck(combat, opener, other)));
}

std::string standInWords(const ChargeOdds& odds) {
  if (!odds.stand) return {};

  const auto need = odds.stand->need;
  const std::string chance = percent(chanceOnTwoD6(need));
  if (odds.escapes > 0) return formatted("The target stands on {}+ ({}) or gets away", need, chance);
  return formatted("The target stands on {}+ ({})", need, chance);
}

std::string shatteringInWords(const std::optional<ChargeOdds>& resisted) {
  if (!resisted || resisted->exchange.shattered <= negligibleChance) return {};
  return formatted("{} to shatter a parrying weapon", percent(resisted->exchange.shattered));
}

/// "20% to be hurt, 3% to fall"
std::string hurtAndFall(const Odds& odds) {
  const std::string hurt = percent(odds.ofAnyDamage());
  const bool oneHitLeft = odds.damage.size() == 2;

  if (oneHitLeft) return formatted("{} to fall", hurt);
  if (odds.ofDefeat() <= negligibleChance) return formatted("{} to be hurt", hurt);
  return formatted("{} to be hurt, {} to fall", hurt, percent(odds.ofDefeat()));
}

std::string openersRisk(const Combat& combat, const Odds& odds) {
  if (odds.ofAnyDamage() < negligibleChance) return {};

  if (combat.nextStriker() == combat.step().onset.other) return formatted("Struck first: {}", hurtAndFall(odds));
  return formatted("Struck in return: {}", hurtAndFall(odds));
}

/// A defender's table of harm, whose headline is what he keeps by resisting. `means` is "parry" or "defence".
OddsTable resistanceTable(const Combat& combat, const Odds& taken, const Odds& resisted, std::string_view means) {
  OddsTable table = harmTable(combat, {.target = combat.struck(), .odds = taken, .resisted = &resisted});
  table.headline = {resisted.damage[0], formatted("unhurt by {}", means)};
  table.graver = {1 - resisted.ofDefeat(), "alive"};
  return table;
}

std::string answerInWords(const Combat& combat, const Check& answer) {
  return formatted("{} would throw {}", combat.soldier(combat.struck()).name, needOf(answer));
}

/// B27
OddsTable parryTable(const Combat& combat) {
  const PieceId striker = combat.step().striker;
  const PieceId defender = combat.struck();
  const std::string& name = combat.soldier(defender).name;
  const Check attack = combat.awaitedCheck();

  const Toughness toughness = combat.toughness(defender);
  const Odds taken = oddsOfHits(hitsOfBlow(combat, striker, defender, false), toughness);
  const Odds parried = oddsOfHits(hitsOfBlow(combat, striker, defender, true), toughness);

  OddsTable table = resistanceTable(combat, taken, parried, "parry");
  table.title = formatted("{} swings at {}", combat.soldier(striker).name, name);
  table.choices = {"Taking it", "Parrying"};
  table.rule = "B27";
  table.detail = joined({needOf(attack), answerInWords(combat, parryCheck(combat, defender)), table.detail}, "; ");

  if (guardOf(combat, striker, defender) > Guard::riposte) {
    table.warning = formatted("A parry is {} to shatter {}'s weapon", percent(chanceOfBlow(attack)), name);
  }
  return table;
}

/// B23
OddsTable defenceTable(const Combat& combat) {
  const CombatStep& step = combat.step();
  const PieceId defender = combat.struck();
  const Check attack = combat.awaitedCheck();
  const Check defence = defenceCheck(combat, defender);

  const Toughness toughness = combat.toughness(defender);
  const Odds taken = skirmishOdds(step.faces, attack.need, noDefence, toughness);
  const Odds defended = skirmishOdds(step.faces, attack.need, defence.dice, toughness);

  OddsTable table = resistanceTable(combat, taken, defended, "defence");
  table.title = formatted("{} has hit {}", combat.soldier(step.striker).name, combat.soldier(defender).name);
  table.choices = {"Taking it", "Defending"};
  table.rule = "B23";

  const std::string hits = counted(skirmishHits(step.faces, attack.need), "hit");
  table.detail = joined({hits, answerInWords(combat, defence), table.detail}, "; ");
  return table;
}

}  // namespace

OddsTable shotTable(const SoldierScene& scene, const Shot& shot) {
  const Volleys volleys = volleysOf(scene, shot);
  const Test test = volleys[0].test;
  const Odds odds = oddsOf(scene, shot);

  OddsTable table = harmTable(scene, {.target = shot.target, .fantasyCombat = test == Test::fantasy, .odds = odds});
  titleWithEvent(table, shotEvent(scene, shot));
  table.detail = joined({volleysInWords(volleys), fellowsInWords(scene, shot), table.detail}, "; ");
  table.rule = shotRule(test);
  table.warning = burstWarning(scene, shot);
  return table;
}

OddsTable exchangeTable(const Combat& combat, FailToStand failToStand) {
  const Onset& onset = combat.step().onset;
  const Melee style = meleeOf(combat, onset.opener, onset.other, onset.fantasy);

  const ChargeOdds plain = oddsOfCharge(combat, false, failToStand);
  std::optional<ChargeOdds> resisted = oddsOfCharge(combat, true, failToStand);
  if (!resisted->exchange.resisted) resisted.reset();

  OddsTable table = harmTable(combat, {.target = onset.other,
                                       .fantasyCombat = style == Melee::fantasy,
                                       .odds = plain.exchange.other,
                                       .resisted = resisted ? &resisted->exchange.other : nullptr});
  titleWithEvent(table, exchangeEvent(combat));
  table.rule = exchangeRule(combat, style);
  table.detail =
      joined({standInWords(plain), openersDice(combat, style), table.detail, shatteringInWords(resisted)}, "; ");
  table.warning = openersRisk(combat, plain.exchange.opener);

  if (resisted && style == Melee::blows) {
    table.choices = {"Unparried", "If parried"};
  } else if (resisted) {
    table.choices = {"Undefended", "If defended"};
  }

  // The odds end with this fight, and a charge may not.
  if (plain.meetsInstead != nobody) {
    table.warning = formatted("If the target gives way, {} is met first; what follows is not counted",
                              combat.soldier(plain.meetsInstead).name);
    table.headline.atLeast = true;
    table.graver.atLeast = true;
  }

  // A hit that does no harm by itself still counts towards simul.
  const bool harmless = table.headline.chance < negligibleChance;
  if (style == Melee::blows && harmless && combat.toughness(onset.other).simul > 1) {
    const double tallies = chanceOfBlow(blowCheck(combat, onset.opener, onset.other));
    table.detail = joined({formatted("{} to tally a hit", percent(tallies)), table.detail}, "; ");
  }
  return table;
}

OddsTable resistTable(const Combat& combat) {
  if (combat.step().beat == Beat::parryChoice) return parryTable(combat);
  return defenceTable(combat);
}

OddsTable tauntTable(const SoldierScene& scene, PieceId taunter, PieceId knight) {
  const Check check = scene.moraleCheck(knight, Test::taunt);
  std::string detail = formatted("The Knight checks morale, {}, and on a pass must charge.", needOf(check));

  OddsTable table = oddsOfTest(check, {}, std::move(detail), "B10");
  titleWithEvent(table, formatted("{} taunts {}", scene.soldier(taunter).name, scene.soldier(knight).name));
  table.rows[0].label = "Must charge";
  table.rows[1].label = "Ignores it";
  table.headline.label = "to goad";
  return table;
}

OddsTable moraleTable(const SoldierScene& scene, PieceId id, std::string title) {
  const Check check = scene.moraleCheck(id, Test::morale);

  OddsTable table = oddsOfTest(check, std::move(title), needOf(check), "B18");
  table.rows[0].label = "Holds";
  table.headline.label = "to hold";
  return table;
}

OddsTable attackTable(const SoldierGame& game, Combat combat, const Action& attack) {
  if (attack.verb == Verb::taunt) return tauntTable(combat, attack.piece, attack.target);

  const bool provokes = combat.leaving(attack.target);
  OddsTable table;
  if (attack.verb == Verb::charge) {
    combat.charge(attack.piece, attack.target, attack.fantasy);
    table = exchangeTable(combat, game.failToStand());
  } else if (attack.verb == Verb::strike) {
    combat.engage(game.onsetOf(attack));
    table = exchangeTable(combat, game.failToStand());
  } else {
    table = shotTable(combat, game.volleyOf(combat, attack));
  }

  if (provokes) table.warning = "It is leaving. If attacked, it will turn and fight to the death";
  return table;
}

}  // namespace mettle::ui
