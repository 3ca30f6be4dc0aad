#pragma once

// V20: each trait is a modifier to one test, or one plain permission.

#include <array>
#include <cstdint>
#include <string>

#include "core/bounded.hpp"
#include "core/names.hpp"

namespace mettle::bravado {

enum class UnitTrait : std::uint8_t {
  light,
  armoured,
  spears,
  drilled,
  unwieldy,
  shieldwall,
  impetuous,
  fearsome,
  evades,
  dismounts,
  digsIn,
  limbers,
  indirectFire,
  antiArmour,
  transport,
};
constexpr std::string_view namesOf(UnitTrait) {
  return "light armoured spears drilled unwieldy shieldwall impetuous fearsome evades dismounts digs-in limbers "
         "indirect-fire anti-armour transport";
}

/// In the order of the enumeration, with none twice.
using UnitTraits = Bounded<UnitTrait, countOf<UnitTrait>>;

/// "digs in", "anti-armour"
inline std::string wordFor(UnitTrait trait) {
  return trait == UnitTrait::antiArmour ? std::string(nameOf(trait)) : wordsFor(trait);
}

/// The whole of its rule, in a line.
constexpr std::string_view ruleOf(UnitTrait trait) {
  constexpr auto lines = std::to_array<std::string_view>({
      "+1 against fire, but not artillery's. Light foot crosses broken ground at no extra cost.",
      "+1 against fire, but not artillery's. It does not add to being light.",
      "Horse that charges its front has a melee value of 0.",
      "+1 in melee once the first pair of tests is over, or from the start if it is at grade B or worse.",
      "A melee value of 0 in broken ground, when it charges into it, and when it is charged in the flank.",
      "Shieldwall is its Form order. Until it moves, it then has +1 against fire and charges from its front.",
      "A further +1 on the first test of its own charge.",
      "Its enemy in melee tests at −1, unless he is fearsome too.",
      "Charged by a higher melee value, it tests to fall back 6″ unharmed, at +1 if it is the faster.",
      "Dismount is its Form order. Only then, and until it moves, can it fire beyond short range.",
      "Dig in is its Form order. Until it moves, it is then in cover.",
      "Unlimber is its Form order. After a move it cannot fire until it has had one.",
      "It may fire at a target that it cannot see.",
      "A vehicle that it fires at has no protection, and tests at −1.",
      "Friendly foot within 2″ of it as orders begin may Move as far as it can.",
  });
  static_assert(lines.size() == countOf<UnitTrait>);
  return entryFor(trait, lines);
}

}  // namespace mettle::bravado
