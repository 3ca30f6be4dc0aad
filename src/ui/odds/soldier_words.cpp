#include "ui/odds/soldier_words.hpp"

#include <utility>

#include "core/overloaded.hpp"
#include "games/brigandine/blow_tables.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {

using namespace brigandine;

namespace {

/// A stored amount may be anything, so it is checked before it names something.
template <class E>
std::string named(int amount) {
  if (amount < 0 || std::cmp_greater_equal(amount, countOf<E>)) return "?";
  return wordsFor(static_cast<E>(amount));
}

/// Where the number came from in its table, and then each modifier.
std::string reasonsFor(const Check& check) {
  std::string cell;
  std::vector<std::string> modifiers;

  for (const auto [cause, amount] : check.factors) {
    switch (cause) {
      case Cause::weapon: cell += concat(named<Item>(amount), ", "); break;
      case Cause::archers: cell += concat(amount, " together, "); break;
      case Cause::weaponRow: cell += named<Item>(amount); break;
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

      case Cause::asFoot: modifiers.emplace_back("rider as foot"); break;
      case Cause::verySmall: modifiers.emplace_back("AIM against the very small"); break;
      case Cause::disorder: modifiers.push_back(concat("disorder ", withSign(amount))); break;
      default: modifiers.push_back(concat(wordsFor(cause), ' ', withSign(amount), " step")); break;
    }
  }

  return joined({cell, joined(modifiers, ", ")}, ", ");
}

/// "2d6", "d6 + d8"
std::string thrownInWords(Throw dice) {
  if (dice.luck != Die::d0) {
    const Die luck = std::exchange(dice.luck, Die::d0);
    return formatted("{} (a {} for any 1)", thrownInWords(dice), nameOf(luck));
  }
  if (dice.withD6) return concat("d6 + ", nameOf(dice.die));
  if (dice.count > 1) return concat(dice.count, nameOf(dice.die));
  return std::string(nameOf(dice.die));
}

/// "2d6, each on 4+"
std::string scoreNeeded(Throw dice, int need) {
  std::string thrown = thrownInWords(dice);
  if (need <= 0) return thrown;
  if (need == beyondAnyBlow) return formatted("{}, which cannot hit", thrown);

  const bool scoredSingly = dice.explodes && !dice.withD6;
  std::string score = formatted("{} on {}+", thrown, need);
  if (scoredSingly && dice.count > 1) score = formatted("{}, each on {}+", thrown, need);

  if (scoredSingly && need > sides(dice.die)) return formatted("{}, by exploding", score);
  return score;
}

std::string rollTitle(Test test, std::string_view roller, std::string_view other) {
  switch (test) {
    case Test::morale:
    case Test::nerve: return formatted("{}: morale", roller);
    case Test::waver: return formatted("{}: nerve", roller);
    case Test::stand: return formatted("{} faces the charge of {}", roller, other);
    case Test::taunt: return formatted("{} is taunted by {}", roller, other);
    case Test::misfire: return formatted("{}: misfire check", roller);
    case Test::shot:
    case Test::artillery: return formatted("{} shoots at {}", roller, other);
    case Test::defence: return formatted("{} defends", roller);
    case Test::blow: return formatted("{} swings at {}", roller, other);
    case Test::parry: return formatted("{} parries", roller);
    case Test::crush: return formatted("{} crashes through the guard of {}", roller, other);
    case Test::fantasy: return formatted("{} against {}", roller, other);
    default: return formatted("{} strikes at {}", roller, other);
  }
}

/// Why a roll is made, its rule, and what is said if it succeeds or fails.
struct Telling {
  std::string_view why;
  std::string_view rule;
  std::string success;
  std::string failure;
};

/// The rule by which peasants waver.
std::string_view waverRuleOf(GameId game) {
  switch (game) {
    case GameId::warband: return "W3";
    case GameId::brigandine:
    case GameId::bravado: break;
  }
  return "B10";
}

Telling tellingOf(const Rolled& rolled, GameId game) {
  const int successes = rolled.successes;
  const std::string hits = counted(successes, "hit");

  switch (rolled.check.test) {
    case Test::morale: return {"the side has lost half its hits", "B18", "Holds", "Fails"};
    case Test::waver: return {"peasants' morale", waverRuleOf(game), "Steady", "Wavering"};
    case Test::nerve: return {"for a wound, a rider's charge, or a friend's fall within 6″", "W5", "Holds", "Fails"};
    case Test::stand: return {"morale, to stand against a rider", "B15", "Stands", "Gives way"};
    case Test::taunt: return {"a pass forces a charge", "B10", "Rises to it", "Ignores it"};
    case Test::misfire: return {"the shot showed a 1", "B21", "Safe", "It bursts"};
    case Test::shot: return {"", "B20", hits, "Miss"};
    case Test::artillery: return {"", "B21", hits, "Miss"};
    case Test::defence:
      return {"each DEF die cancels a hit that it beats", "B23", formatted("Cancels {}", successes), "Fails"};
    case Test::blow: return {"", "B26", "On target", "Miss"};
    case Test::parry: return {"DEF comes off the blow", "B27", "Parried", "Too weak"};
    case Test::crush: return {"ATK gives the hits", "B27", hits, "No hits"};
    case Test::fantasy: return {"Fantasy Combat", "B29", "A wound", "Miss"};
    default: return {"", "B22", hits, "Miss"};
  }
}

/// The piece that a marker's count stands for. A stored count may name none.
std::string pieceNamedBy(const SoldierScene& scene, const Marked& marked) {
  if (marked.count == 0 || marked.count > scene.table().pieces.size()) return {};
  return scene.soldier(marked.count - 1).name;
}

News markerNews(const SoldierScene& scene, const Marked& marked) {
  const Soldier& soldier = scene.soldier(marked.piece);
  const std::string& name = soldier.name;
  const int count = marked.count;
  const bool on = count > 0;

  switch (marked.marker) {
    case Marker::inHand: return {formatted("{}: {} in hand", name, wordsFor(soldier.kit.slot(count))), "B9"};

    case Marker::aimingAt:
      if (!on) return {formatted("{} holds fire", name), "B21"};
      return {formatted("{} aims at {}", name, pieceNamedBy(scene, marked)), "B21"};

    case Marker::blowsOwed:
      if (!on) return {};
      return {.text = formatted("{} gave up a blow to parry", name), .rule = "B27", .consequence = true};

    case Marker::shattered:
      return {.text = formatted("{}: weapon shattered", name), .rule = "B27", .consequence = true};

    case Marker::weary:
      if (!on) return {formatted("{}: rested", name), "B16"};
      return {formatted("{}: weary", name), "B16"};

    case Marker::surprised:
      if (!on) return {};
      return {formatted("{}: surprised", name), "B17"};

    case Marker::stakes:
      if (count == 1) return {formatted("{} has planted stakes", name), "B10"};
      return {formatted("{} leaves the stakes", name), "B10"};

    case Marker::goadedBy:
      return {.text = formatted("{} must charge {}", name, pieceNamedBy(scene, marked)),
              .rule = "B10",
              .consequence = true};

    case Marker::formed:
      if (!on) return {};
      return {formatted("{} forms", name), "W3"};

    case Marker::inspired:
    case Marker::anointed:
    case Marker::heartened:
    case Marker::hallowed:
      if (!on) return {};
      return {formatted("{} is {}", name, wordsFor(marked.marker)), "B37"};

    case Marker::damage: return {formatted("{} now has {} damage", name, count), "B13"};

    case Marker::atBay:
      if (!on) return {};
      return {.text = formatted("{} turns, and will fight to the death", name), .rule = "B30", .consequence = true};

    case Marker::driven: {
      const int needed = scene.sheet(marked.piece).attk;
      if (count >= needed)
        return {.text = formatted("{} is driven off, and turns to leave", name), .rule = "B30", .consequence = true};
      return {.text = formatted("{} of the {} hits that drive {} off", count, needed, name),
              .rule = "B30",
              .consequence = true};
    }

    default: return {};
  }
}

std::string harmIn(const SoldierScene& scene, const Hit& hit) {
  const std::string& name = scene.soldier(hit.piece).name;
  const int damage = hit.damage;

  if (damage == 0) {
    if (scene.classOf(hit.piece).is(Trait::fantastic)) return {};
    const int simul = scene.sheet(hit.piece).simul;
    return formatted("No damage to {}: under simul. {}", name, simul);
  }

  // Its fall is news enough.
  if (scene.startingHits(hit.piece) == 1) return {};

  if (scene.isUnit(hit.piece)) return formatted("{}: {} lost", name, damage);
  return formatted("{} takes {} damage", name, damage);
}

News hitNews(const SoldierScene& scene, const Hit& hit) {
  return {.text = harmIn(scene, hit), .rule = "B13", .consequence = true};
}

News leavingNews(const SoldierScene& scene, const Left& left) {
  if (left.how == Presence::absent) return {formatted("{} keeps the room", scene.soldier(left.piece).name), "D9"};
  return {.text = formatted("{}: {}", scene.soldier(left.piece).name, nameOf(left.how)),
          .rule = left.how == Presence::fled ? "B30" : "B13",
          .consequence = true};
}

News soldierMoveNews(const SoldierScene& scene, const Moved& moved) {
  if (moved.gait != Gait::charged && moved.gait != Gait::fellBack) return {};

  const std::string& name = scene.soldier(moved.piece).name;
  if (moved.gait == Gait::charged) return {.text = formatted("{}: charging", name), .rule = "B15", .merges = true};
  return {.text = formatted("{}: falling back", name), .rule = "F8", .consequence = true};
}

News delayNews(const Setup& setup, const SeatMarked& marked) {
  if (marked.marker != Marker::delaying || marked.count == 0) return {};
  return {formatted("{} will delay", setup.bannerOf(marked.seat).name), "B12"};
}

}  // namespace

std::string needOf(const Check& check) {
  return joined({scoreNeeded(check.dice, check.need), reasonsFor(check)}, ": ");
}

RollWords soldierWords(const SoldierScene& scene, const Setup& setup, const Rolled& rolled) {
  const Check& check = rolled.check;
  // A roll that is no piece's is its player's.
  const auto name = [&](PieceId id) {
    return id == nobody ? setup.bannerOf(rolled.seat).name : scene.soldier(id).name;
  };

  if (check.test == Test::initiative) {
    return {.title = name(rolled.piece),
            .need = "Initiative",
            .detail = formatted("Initiative, on its best IQ: {}", needOf(check)),
            .result = formatted("Rolled {}", total(rolled.faces)),
            .success = true,
            .rule = "B12"};
  }

  const Telling telling = tellingOf(rolled, setup.game());
  const bool success = rolled.successes > 0;
  // Where there are factors, `needOf` has used the colon.
  const std::string_view separator = check.factors.empty() ? ": " : "; ";

  return {.title = rollTitle(check.test, name(rolled.piece), name(rolled.target)),
          .need = check.need > 0 && check.need != beyondAnyBlow ? formatted("Needs {}+", int{check.need}) : "",
          .detail = joined({needOf(check), std::string(telling.why)}, separator),
          .result = success ? telling.success : telling.failure,
          .success = success,
          .rule = telling.rule};
}

News soldierNews(const SoldierScene& scene, const Setup& setup, const Event& event) {
  return std::visit(Overloaded{
                        [&](const Hit& hit) { return hitNews(scene, hit); },
                        [&](const Left& left) { return leavingNews(scene, left); },
                        [&](const Moved& moved) { return soldierMoveNews(scene, moved); },
                        [&](const Marked& marked) { return markerNews(scene, marked); },
                        [&](const SeatMarked& marked) { return delayNews(setup, marked); },
                        [](const auto&) { return News{}; },
                    },
                    event);
}

}  // namespace mettle::ui
