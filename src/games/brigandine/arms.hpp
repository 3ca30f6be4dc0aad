#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "core/bounded.hpp"
#include "core/names.hpp"

namespace mettle::brigandine {

/// B7, B9: whatever a soldier can carry.
enum class Item : std::uint8_t {
  bareHands,
  dagger,
  shortSword,
  armingSword,
  bastardSword,
  longsword,
  greatSword,
  hatchet,
  archersAxe,
  frankAxe,
  beardedAxe,
  daneAxe,
  pollAxe,
  club,
  staff,
  maul,
  flail,
  mace,
  ballAndChain,
  spear,
  polearm,
  pike,
  lance,
  selfBow,
  longbow,
  compositeBow,
  crossbow,
  sling,
  plumbatae,
  arquebus,
  grenade,
  shield,
  stakes,
  magicSword,
};
constexpr std::string_view namesOf(Item) {
  return "bare-hands dagger short-sword arming-sword bastard-sword longsword great-sword hatchet archer's-axe "
         "Frank-axe bearded-axe Dane-axe poll-axe club staff maul flail mace ball-and-chain spear polearm pike lance "
         "self-bow English-longbow composite-bow crossbow sling plumbatae arquebus grenade shield stakes magic-sword";
}

enum class Family : std::uint8_t { sword, axe, club, mace, poleArm, lance, bow, crossbow, thrown, gunpowder, gear };
constexpr std::string_view namesOf(Family) {
  return "sword axe club mace pole-arm lance bow crossbow thrown gunpowder gear";
}

struct Arm {
  Family family{};
  /// A melee weapon's rank.
  int rank = 0;
  /// A missile weapon's range in inches.
  int range = 0;
  /// 0 for no limit.
  int shots = 0;

  constexpr bool isMelee() const { return family <= Family::lance; }
  constexpr bool isMissile() const { return range > 0; }
};

/// B7
inline constexpr auto armoury = [] {
  using enum Family;
  return std::to_array<Arm>({
      {club, 0},  // bare hands
      {sword, 1},
      {sword, 3},
      {sword, 5},
      {sword, 6},
      {sword, 8},
      {sword, 10},  //
      {axe, 2},
      {axe, 4},
      {axe, 6},
      {axe, 6},
      {axe, 9},
      {axe, 10},  //
      {club, 3},
      {club, 8},
      {club, 10},
      {club, 12},  //
      {mace, 6},
      {mace, 7},  //
      {poleArm, 11},
      {poleArm, 13},
      {poleArm, 15},
      {lance, 13},  //
      {bow, 0, 15, 15},
      {bow, 0, 21, 15},
      {bow, 0, 18, 15},
      {crossbow, 0, 18, 15},  //
      {thrown, 0, 12},
      {thrown, 0, 6, 3},
      {gunpowder, 0, 18, 10},
      {gunpowder, 0, 6, 1},  //
      {gear},
      {gear},
      {sword, 6},
  });
}();
constexpr Arm armOf(Item item) { return entryFor(item, armoury); }

/// B9, B21: a grenade needs no hand, and gear is no weapon.
constexpr bool goesInHand(Item item) { return item != Item::grenade && armOf(item).family != Family::gear; }

/// B7
constexpr bool leavesHandForShield(Item item) {
  return (armOf(item).isMelee() && armOf(item).rank <= 7) || item == Item::spear || item == Item::lance;
}

/// D3: whether it can be used by one who holds a light.
constexpr bool needsOneHand(Item item) {
  return leavesHandForShield(item) || armOf(item).family == Family::thrown || item == Item::grenade;
}

/// B8. Scale and splint count as mail.
enum class Armour : std::uint8_t { none, gambeson, leather, brigandine, mail, plate, suitOfPlate, unfittedSuit };
constexpr std::string_view namesOf(Armour) {
  return "none gambeson leather brigandine mail plate suit-of-plate unfitted-suit-of-plate";
}

/// B8: what it is as good as. Only these are in order of weight.
constexpr Armour countsAs(Armour armour) { return armour == Armour::unfittedSuit ? Armour::mail : armour; }

/// The kinds that can be chosen, or kept in an armoury.
inline constexpr std::span<const Armour> armours{valuesOf<Armour>.data(), indexOf(Armour::unfittedSuit)};

/// B20: whether men with these two can shoot as a unit.
constexpr bool shootTogether(Item a, Item b) {
  const Family family = armOf(a).family;
  if (!armOf(a).isMissile() || family == Family::gunpowder) return false;
  return family == Family::bow ? armOf(b).family == Family::bow : a == b;
}

/// B9
struct Kit {
  Item inHand = Item::bareHands;
  /// In the order of `Item`, so that kit chosen in any order is the same kit.
  Bounded<Item, 5> carried;
  Armour armour = Armour::none;
  bool mounted = false;

  bool operator==(const Kit&) const = default;

  /// Slot 0 is what he starts with in hand, and the rest are what he carries.
  int slots() const { return 1 + static_cast<int>(carried.size()); }
  Item slot(int index) const {
    if (index == 0) return inHand;
    return index < slots() ? carried[static_cast<std::size_t>(index) - 1] : Item::bareHands;
  }
  int count(Item item) const {
    return static_cast<int>(inHand == item) + static_cast<int>(std::ranges::count(carried, item));
  }

  /// Takes it in hand if that is empty. There must be room otherwise.
  void add(Item item);
  void remove(Item item);
  /// Swaps an item that he carries with the one in hand.
  void wield(Item item);
};

}  // namespace mettle::brigandine
