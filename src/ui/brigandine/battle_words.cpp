#include "ui/brigandine/battle_words.hpp"

#include "core/overloaded.hpp"
#include "ui/battle/words.hpp"

namespace mettle::ui {

using namespace brigandine;

namespace {

/// A stored amount may be anything, so it is checked before it names something.
template <class E>
std::string named(int amount) {
  return amount >= 0 && std::cmp_less(amount, countOf<E>) ? wordsFor(static_cast<E>(amount)) : "?";
}

std::string reasonsFor(const Check& check) {
  std::string text;
  for (const auto [cause, amount] : check.factors) {
    switch (cause) {
      case Cause::weapon: text += concat(named<Item>(amount), ", "); break;
      case Cause::firing: text += concat("#firing ", amount); break;
      case Cause::column: text += concat(" against ", named<Column>(amount)); break;
      case Cause::attk: text += concat("attk ", amount); break;
      case Cause::attackType: text += named<Type>(amount); break;
      case Cause::defenceType: text += concat(" against ", named<Type>(amount)); break;
      case Cause::asFoot: text += ", rider as foot in broken ground"; break;
      default: text += concat(", ", wordsFor(cause), ' ', withSign(amount), " step"); break;
    }
  }
  return text;
}

/// "2d6, each on 4+: attk 2HF against LF"
std::string needOf(const Check& check) {
  const std::string dice = concat(check.dice.count > 1 ? concat(check.dice.count) : "", nameOf(check.dice.die));
  const bool each = check.dice.explodes && check.dice.count > 1;
  return joined({concat(dice, each ? ", each on " : " on ", check.need, '+'), reasonsFor(check)}, ": ");
}

std::string hitsOrMiss(int hits) { return hits == 0 ? "Miss" : counted(hits, "hit"); }

OddsTable tableOf(const Fray& fray, PieceId target, const Odds& odds, std::string title, std::string detail) {
  OddsTable table{std::move(title), std::move(detail)};
  const bool levy = fray.classOf(target).is(Trait::levy);
  const std::size_t all = odds.damage.size() - 1;
  for (std::size_t amount = 0; amount <= all; ++amount) {
    const int count = static_cast<int>(amount);
    if (amount > 0 && odds.damage[amount] < 1e-12) continue;
    if (table.rows.size() == 4) {
      table.rows.back().chance += odds.damage[amount];
      if (!table.rows.back().label.ends_with('+'))
        table.rows.back().label = concat(table.rows.back().label.substr(0, table.rows.back().label.find(' ')), '+');
      continue;
    }
    table.rows.push_back({amount == 0 ? "No harm" : (levy ? counted(count, "man", "men") : concat(count, " damage")),
                          odds.damage[amount], amount == 0});
  }
  const bool fatal = odds.ofDefeat() >= 0.05 || all == 1;
  table.headline = fatal ? odds.ofDefeat() : odds.ofAnyDamage();
  table.headlineLabel = fatal ? "to defeat" : "to hurt";
  const Toughness toughness = fray.toughness(target);
  if (toughness.simul > 1)
    table.detail +=
        concat("; simul. ", toughness.simul, toughness.tally > 0 ? concat(" with ", toughness.tally, " tallied") : "");
  return table;
}

}  // namespace

RollWords wordsForRoll(const Fray& fray, const Setup& setup, const Rolled& rolled) {
  const auto name = [&](PieceId id) { return id == nobody ? setup.bannerOf(rolled.seat).name : fray.soldier(id).name; };
  const Check& check = rolled.check;
  const bool success = rolled.successes > 0;
  RollWords words{name(rolled.piece), concat("Needs ", check.need, '+'), needOf(check), hitsOrMiss(rolled.successes),
                  success};
  const auto say = [&](std::string_view what, std::string_view why, std::string result) {
    words.title += what;
    words.detail += why;
    words.result = std::move(result);
  };
  switch (check.test) {
    case Test::initiative:
      return {words.title, "Initiative", concat("Initiative, on its best IQ: ", nameOf(check.dice.die)),
              concat("Rolled ", total(rolled.faces)), true};
    case Test::morale: say(": morale", ": the side has lost half its hits", success ? "Holds" : "Fails"); break;
    case Test::waver: say(": nerve", ": peasants' morale", success ? "Steady" : "Wavering"); break;
    case Test::misfire: say(": misfire check", ": the shot showed a 1", success ? "Safe" : "It bursts"); break;
    case Test::shot:
    case Test::artillery: say(concat(" shoots at ", name(rolled.target)), "", words.result); break;
    case Test::skirmish: say(concat(" strikes at ", name(rolled.target)), "", words.result); break;
    case Test::defence:
      say(" defends", ": each DEF die cancels a hit that it beats",
          success ? concat("Cancels ", rolled.successes) : "Fails");
      break;
    default: break;
  }
  return words;
}

std::string wordsForEvent(const Fray& fray, const Setup& setup, const Event& event) {
  const auto name = [&](PieceId id) { return fray.soldier(id).name; };
  return std::visit(
      Overloaded{
          [&](const Hit& hit) {
            if (hit.damage == 0)
              return concat("No damage to ", name(hit.piece), ": under simul. ", fray.sheet(hit.piece).simul);
            if (fray.startingHits(hit.piece) == 1) return std::string();
            return fray.classOf(hit.piece).is(Trait::levy)
                       ? concat(name(hit.piece), ": ", counted(hit.damage, "man", "men"), " lost")
                       : concat(name(hit.piece), " takes ", hit.damage, " damage");
          },
          [&](const Left& left) { return concat(name(left.piece), ": ", nameOf(left.how)); },
          [&](const Moved& moved) {
            return moved.gait == Gait::fellBack ? concat(name(moved.piece), ": falling back") : "";
          },
          [&](const Marked& marked) {
            if (marked.marker == Marker::inHand)
              return concat(name(marked.piece), ": ", wordsFor(fray.soldier(marked.piece).kit.slot(marked.count)),
                            " in hand");
            if (marked.marker != Marker::aimingAt) return std::string();
            const bool aims = marked.count > 0 && marked.count <= fray.table().pieces.size();
            return concat(name(marked.piece),
                          aims ? concat(" aims at ", name(static_cast<PieceId>(marked.count - 1))) : " holds fire");
          },
          [&](const SeatMarked& marked) {
            return marked.marker == Marker::delaying && marked.count > 0
                       ? concat(setup.bannerOf(marked.seat).name, " will delay")
                       : "";
          },
          [](const auto&) { return std::string(); },
      },
      event);
}

OddsTable oddsTableOf(const Fray& fray, const Shot& shot) {
  const Volleys volleys = volleysOf(fray, shot);
  return tableOf(fray, shot.target, oddsOf(fray, shot),
                 concat("If ", fray.soldier(shot.shooter).name, " shoots at ", fray.soldier(shot.target).name),
                 concat(volleys.size() > 1 ? concat(volleys.size(), " rolls of ") : "", needOf(volleys[0])));
}

OddsTable meleeOddsTable(const Fray& fray, PieceId attacker, PieceId target, bool mayDefend) {
  const Check check = skirmishCheck(fray, attacker, target);
  const auto against = [&](Throw defence) {
    return tableOf(fray, target, skirmishOdds(check.dice, check.need, defence, fray.toughness(target)),
                   concat("If ", fray.soldier(attacker).name, " strikes at ", fray.soldier(target).name),
                   needOf(check));
  };
  OddsTable table = against(noDefence);
  if (mayDefend) {
    const OddsTable defended = against(defenceCheck(fray, target).dice);
    table.detail += concat(". If defended, ", percent(defended.headline), ' ', defended.headlineLabel);
  }
  return table;
}

OddsTable defenceOddsTable(const Game& game) {
  const Fray& fray = game.fray();
  const Step& step = game.step();
  const int need = skirmishCheck(fray, step.actor, step.target).need;
  const Toughness toughness = fray.toughness(step.target);
  const int damage = toughness.damageFrom(skirmishHits(step.faces, need));
  const Odds odds = skirmishOdds(step.faces, need, defenceCheck(fray, step.target).dice, toughness);
  OddsTable table =
      tableOf(fray, step.target, odds, concat("If ", fray.soldier(step.target).name, " defends"),
              damage == toughness.hitsLeft ? "Otherwise the blow defeats him."
                                           : concat("Otherwise he takes ", damage, " damage, and keeps his attack."));
  table.headline = std::accumulate(odds.damage.begin(), odds.damage.begin() + damage, 0.0);
  table.headlineLabel = damage == toughness.hitsLeft ? "to survive" : "to do better";
  return table;
}

}  // namespace mettle::ui
