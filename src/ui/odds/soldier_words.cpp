#include "ui/odds/soldier_words.hpp"

#include <utility>

#include "core/overloaded.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {

using namespace brigandine;

namespace {

/// A stored amount may be anything, so it is checked before it names something.
template <class E>
std::string named(int amount) {
  return amount >= 0 && std::cmp_less(amount, countOf<E>) ? wordsFor(static_cast<E>(amount)) : "?";
}

/// Where the number came from in its table, and then each modifier.
std::string reasonsFor(const Check& check) {
  std::string cell;
  std::vector<std::string> rest;
  for (const auto [cause, amount] : check.factors) {
    switch (cause) {
      case Cause::weapon: cell += concat(named<Item>(amount), ", "); break;
      case Cause::firing: cell += concat("#firing ", amount); break;
      case Cause::column: cell += concat(" against ", named<Column>(amount)); break;
      case Cause::attk: cell += concat("attk ", amount); break;
      case Cause::attackType: cell += named<Type>(amount); break;
      case Cause::defenceType: cell += concat(" against ", named<Type>(amount)); break;
      case Cause::weaponClass: cell += named<Family>(amount); break;
      case Cause::harness: cell += concat(" against ", named<Harness>(amount)); break;
      case Cause::bracket: cell += amount > 0 ? " and shield" : " in plate"; break;
      case Cause::fantasyRow: cell += named<Fantasy>(amount); break;
      case Cause::fantasyColumn: cell += concat(" against ", named<Fantasy>(amount)); break;
      case Cause::asFoot: rest.emplace_back("rider as foot"); break;
      case Cause::verySmall: rest.emplace_back("AIM against the very small"); break;
      case Cause::disorder: rest.push_back(concat("disorder ", withSign(amount))); break;
      default: rest.push_back(concat(wordsFor(cause), ' ', withSign(amount), " step")); break;
    }
  }
  return joined({cell, joined(rest, ", ")}, ", ");
}

/// What a roll is called and why it is made, its rule, and how it can come out.
struct Telling {
  std::string_view deed;
  std::string_view why;
  std::string_view rule;
  std::string_view success;
  std::string_view failure;
};

/// A deed that ends in a space is followed by the other piece's name. No word for success means a count of hits.
Telling tellingOf(Test test) {
  switch (test) {
    case Test::morale: return {": morale", "the side has lost half its hits", "B18", "Holds", "Fails"};
    case Test::waver: return {": nerve", "peasants' morale", "B10", "Steady", "Wavering"};
    case Test::nerve:
      return {": morale", "for a wound, a rider's charge, or a friend's fall within 6″", "W5", "Holds", "Fails"};
    case Test::stand:
      return {" faces the charge of ", "morale, to stand against a rider", "B15", "Stands", "Gives way"};
    case Test::taunt: return {" is taunted by ", "a pass forces a charge", "B10", "Rises to it", "Ignores it"};
    case Test::misfire: return {": misfire check", "the shot showed a 1", "B21", "Safe", "It bursts"};
    case Test::shot: return {" shoots at ", "", "B20", "", "Miss"};
    case Test::artillery: return {" shoots at ", "", "B21", "", "Miss"};
    case Test::defence: return {" defends", "each DEF die cancels a hit that it beats", "B23", "Cancels ", "Fails"};
    case Test::blow: return {" swings at ", "", "B26", "On target", "Miss"};
    case Test::parry: return {" parries", "DEF comes off the blow", "B27", "Parried", "Too weak"};
    case Test::crush: return {" crashes through the guard of ", "ATK gives the hits", "B27", "", "No hits"};
    case Test::fantasy: return {" against ", "Fantasy Combat", "B29", "A wound", "Miss"};
    default: return {" strikes at ", "", "B22", "", "Miss"};
  }
}

News markerNews(const SoldierScene& troops, const Marked& marked) {
  const std::string& name = troops.soldier(marked.piece).name;
  const bool on = marked.count > 0;
  const std::string other =
      on && marked.count <= troops.table().pieces.size() ? troops.soldier(marked.count - 1).name : "";
  switch (marked.marker) {
    case Marker::inHand:
      return {concat(name, ": ", wordsFor(troops.soldier(marked.piece).kit.slot(marked.count)), " in hand"), "B9"};
    case Marker::aimingAt: return {concat(name, on ? " aims at " : " holds fire", other), "B21"};
    case Marker::blowsOwed: return {on ? concat(name, " gave up a blow to parry") : "", "B27", true};
    case Marker::shattered: return {concat(name, ": weapon shattered"), "B27", true};
    case Marker::weary: return {concat(name, on ? ": weary" : ": rested"), "B16"};
    case Marker::surprised: return {on ? concat(name, ": surprised") : "", "B17"};
    case Marker::stakes: return {concat(name, marked.count == 1 ? " has planted stakes" : " leaves the stakes"), "B10"};
    case Marker::goadedBy: return {concat(name, " must charge ", other), "B10", true};
    case Marker::formed: return {on ? concat(name, " forms") : "", "W3"};
    case Marker::driven:
      return {concat(marked.count, " of the ", troops.sheet(marked.piece).attk, " hits that drive ", name, " off"),
              "B30", true};
    default: return {};
  }
}

std::string harmIn(const SoldierScene& troops, const Hit& hit) {
  const std::string& name = troops.soldier(hit.piece).name;
  if (hit.damage == 0)
    return troops.classOf(hit.piece).is(Trait::fantastic)
               ? ""
               : concat("No damage to ", name, ": under simul. ", troops.sheet(hit.piece).simul);
  if (troops.startingHits(hit.piece) == 1) return {};
  return troops.isUnit(hit.piece) ? concat(name, ": ", hit.damage, " lost")
                                  : concat(name, " takes ", hit.damage, " damage");
}

}  // namespace

std::string needOf(const Check& check) {
  const Throw dice = check.dice;
  const std::string thrown =
      concat(dice.withD6 ? "d6 + " : (dice.count > 1 ? concat(dice.count) : ""), nameOf(dice.die));
  const bool each = dice.explodes && dice.count > 1 && !dice.withD6;
  const bool beyond = dice.explodes && !dice.withD6 && check.need > sides(dice.die);
  return joined(
      {check.need > 0 ? concat(thrown, each ? ", each on " : " on ", check.need, beyond ? "+, by exploding" : "+")
                      : thrown,
       reasonsFor(check)},
      ": ");
}

RollWords soldierWords(const SoldierScene& troops, const Setup& setup, const Rolled& rolled) {
  const auto name = [&](PieceId id) {
    return id == nobody ? setup.bannerOf(rolled.seat).name : troops.soldier(id).name;
  };
  const Check& check = rolled.check;
  if (check.test == Test::initiative)
    return {name(rolled.piece),
            "Initiative",
            concat("Initiative, on its best IQ: ", needOf(check)),
            concat("Rolled ", total(rolled.faces)),
            true,
            "B12"};
  const Telling telling = tellingOf(check.test);
  const bool success = rolled.successes > 0;
  std::string result(success ? telling.success : telling.failure);
  if (result.empty()) result = counted(rolled.successes, "hit");
  if (result.ends_with(' ')) result += concat(rolled.successes);
  return {concat(name(rolled.piece), telling.deed, telling.deed.ends_with(' ') ? name(rolled.target) : ""),
          check.need > 0 ? concat("Needs ", check.need, '+') : "",
          joined({needOf(check), std::string(telling.why)}, check.factors.empty() ? ": " : "; "),
          result,
          success,
          check.test == Test::waver && setup.game() == GameId::warband ? "W3" : telling.rule};
}

News soldierNews(const SoldierScene& troops, const Setup& setup, const Event& event) {
  const auto name = [&](PieceId id) { return troops.soldier(id).name; };
  return std::visit(Overloaded{
                        [&](const Hit& hit) { return News{harmIn(troops, hit), "B13", true}; },
                        [&](const Left& left) {
                          return News{concat(name(left.piece), ": ", nameOf(left.how)),
                                      left.how == Presence::fled ? "B30" : "B13", true};
                        },
                        [&](const Moved& moved) {
                          if (moved.gait == Gait::charged)
                            return News{concat(name(moved.piece), ": charging"), "B15", false, true};
                          return moved.gait == Gait::fellBack
                                     ? News{concat(name(moved.piece), ": falling back"), "F8", true}
                                     : News{};
                        },
                        [&](const Marked& marked) { return markerNews(troops, marked); },
                        [&](const SeatMarked& marked) {
                          const bool delays = marked.marker == Marker::delaying && marked.count > 0;
                          return delays ? News{concat(setup.bannerOf(marked.seat).name, " will delay"), "B12"} : News{};
                        },
                        [](const auto&) { return News{}; },
                    },
                    event);
}

}  // namespace mettle::ui
