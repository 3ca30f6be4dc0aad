#pragma once

// B26: the two tables of what d6 + ATK needs for a blow to hit.

#include "games/brigandine/arms.hpp"

namespace mettle::brigandine {

/// The columns of both.
enum class Harness : std::uint8_t { unarmoured, leather, mail, plate, suitOfPlate, rider };
constexpr std::string_view namesOf(Harness) { return "unarmoured leather mail plate suit-of-plate rider"; }

/// B8
constexpr Harness harnessOf(Armour armour) {
  using enum Harness;
  return entryFor(armour, std::array{unarmoured, leather, leather, mail, mail, plate, suitOfPlate, mail});
}

struct BlowCell {
  int plain = 0;
  /// The number in brackets, if the cell has one.
  int bracket = 0;

  constexpr int need(bool inBrackets) const { return inBrackets && bracket != 0 ? bracket : plain; }
};
using BlowRow = std::array<BlowCell, countOf<Harness>>;

/// What a cell with a dash needs.
inline constexpr int beyondAnyBlow = INT8_MAX;

/// The table by class, for a melee weapon's.
constexpr BlowRow blowRowOf(Family family) {
  constexpr auto table = std::to_array<BlowRow>({
      {{{5, 9}, {8, 10}, {11, 11}, {13, 13}, {15}, {12, 14}}},
      {{{8, 8}, {8, 8}, {9, 10}, {11, 12}, {13}, {11, 12}}},
      {{{5, 9}, {6, 9}, {8, 9}, {13, 13}, {16}, {15, 17}}},
      {{{8, 10}, {8, 10}, {8, 10}, {9, 11}, {10}, {10, 12}}},
      {{{6, 8}, {8, 9}, {7, 8}, {7, 8}, {10}, {6, 7}}},
      {{{5, 5}, {5, 5}, {6, 7}, {8, 9}, {10}, {10, 12}}},
  });
  static_assert(table.size() == indexOf(Family::bow), "each melee weapon's class has a row");
  return table[indexOf(family)];
}

struct WeaponRow {
  Item weapon{};
  BlowRow cells;
};

/// The table by weapon, in the author's order.
inline constexpr auto blowsByWeapon = [] {
  constexpr BlowRow oneHanded{{{8, 10}, {8, 10}, {8, 10}, {9, 11}, {12}, {18, 20}}};
  constexpr BlowRow twoHanded{{{8}, {8}, {8}, {9}, {10}, {18, 20}}};
  constexpr BlowRow hafted{{{8}, {9}, {9}, {10}, {11}, {18, 20}}};

  return std::to_array<WeaponRow>({
      {Item::dagger, {{{7, 7}, {8, 8}, {9, 9}, {12, 13}, {17}, {18, 20}}}},
      {Item::hatchet, {{{6, 8}, {7, 8}, {9, 10}, {11, 12}, {16}, {18, 20}}}},
      {Item::club, {{{5, 9}, {6, 9}, {8, 9}, {9, 11}, {beyondAnyBlow}, {18, 20}}}},
      {Item::shortSword, {{{5, 9}, {6, 9}, {8, 9}, {13, 13}, {14}, {beyondAnyBlow}}}},
      {Item::archersAxe, oneHanded},
      {Item::armingSword, oneHanded},
      {Item::mace, oneHanded},
      {Item::frankAxe, oneHanded},
      {Item::bastardSword, {{{5, 9}, {8, 10}, {11, 11}, {13, 13}, {14}, {18, 20}}}},
      {Item::beardedAxe, {{{7}, {8}, {9}, {10}, {11}, {18, 20}}}},
      {Item::ballAndChain, twoHanded},
      {Item::longsword, twoHanded},
      {Item::staff, twoHanded},
      {Item::daneAxe, twoHanded},
      {Item::greatSword, twoHanded},
      {Item::pollAxe, twoHanded},
      {Item::maul, twoHanded},
      {Item::spear, hafted},
      {Item::flail, hafted},
      {Item::polearm, {{{5, 8}, {6, 9}, {8, 8}, {9, 9}, {10}, {18, 20}}}},
      {Item::lance, {{{5, 5}, {5, 5}, {6, 7}, {8, 9}, {10}, {10, 12}}}},
      {Item::pike, {{{8, 8}, {8, 8}, {8, 8}, {12, 12}, {12}, {4, 5}}}},
  });
}();

/// None for a weapon that has no row of its own, and so goes by its class.
constexpr std::optional<BlowRow> blowRowOf(Item weapon) {
  for (const WeaponRow& row : blowsByWeapon) {
    if (row.weapon == weapon) return row.cells;
  }
  return std::nullopt;
}

}  // namespace mettle::brigandine
