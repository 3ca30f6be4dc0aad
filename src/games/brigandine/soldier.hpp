#pragma once

#include <string>
#include <vector>

#include "core/descent.hpp"
#include "engine/banner.hpp"
#include "games/brigandine/arms.hpp"
#include "games/brigandine/stats.hpp"

namespace mettle::brigandine {

/// B6
enum class Weight : std::uint8_t { light, medium, heavy };
constexpr std::string_view namesOf(Weight) { return "L M H"; }

/// B6: a weight, on foot or on horseback.
enum class Type : std::uint8_t { LF, MF, HF, LC, MC, HC };
constexpr std::string_view namesOf(Type) { return "LF MF HF LC MC HC"; }

constexpr Type typeOf(Weight weight, bool mounted) { return static_cast<Type>(indexOf(weight) + (mounted ? 3 : 0)); }
constexpr Weight weightOf(Type type) { return static_cast<Weight>(indexOf(type) % 3); }
constexpr bool isRider(Type type) { return type >= Type::LC; }

/// B6: the weight that a weapon gives to one who is trained in heavy arms.
constexpr Weight weightOfWeapon(Item item) {
  const int rank = armOf(item).rank;
  if (rank <= 4) return Weight::light;
  return rank <= 7 ? Weight::medium : Weight::heavy;
}

/// B16: L stays L.
constexpr Type lighter(Type type) {
  return weightOf(type) == Weight::light ? type : static_cast<Type>(indexOf(type) - 1);
}

/// B29. The first twelve have a column as well as a row, and a troll borrows the ogre's.
enum class Fantasy : std::uint8_t {
  hero,
  wizard,
  elemental,
  beast,
  giant,
  ogre,
  demon,
  dragon,
  ent,
  roc,
  wight,
  wraith,
  magicSword,
  enchantedArrow,
  troll,
};
constexpr std::string_view namesOf(Fantasy) {
  return "hero wizard elemental beast giant ogre demon dragon ent roc wight wraith magic-sword enchanted-arrow troll";
}

/// B6 to B10, B31: what sets a class apart.
enum class Trait : std::uint8_t {
  heavyArms,    ///< Uses any melee weapon, and attacks with its weight.
  fearless,     ///< Never checks morale in combat.
  archer,       ///< Uses bows, slings and plumbatae.
  longbow,      ///< Uses the English longbow, with the better of ATK and AIM.
  lightArmour,  ///< Wears only gambeson, leather or brigandine.
  gunpowder,
  sneaks,
  levy,       ///< Acts in units of men with d6 in every stat, which may waver.
  impetuous,  ///< Can be taunted into a charge.
  natural,    ///< Fights with teeth or claws, which cannot parry.
  verySmall,  ///< Is attacked with AIM.
  large,      ///< Stands on a wide base.
  fantastic,  ///< Has FC for its defence type.
  // B36
  optional,    ///< Is allowed only if the table agrees.
  homemade,    ///< The same, for a class that a referee has made.
  solitary,    ///< Is the only one of its class in a squad, and joins no unit.
  peaceful,    ///< Carries no weapon.
  picksLocks,  ///< Has picks, and can disarm traps.
  blesses,
  sings,
  small,  ///< Carries little, fights as no more than M, and throws stones well.
  lucky,
  hound,
};
constexpr std::string_view namesOf(Trait) {
  return "heavy-arms fearless archer longbow light-armour gunpowder sneaks levy impetuous natural very-small large "
         "fantastic optional homemade solitary peaceful picks-locks blesses sings small lucky hound";
}

/// B5: one line of a class's table.
struct Rank {
  std::uint8_t attk = 1;
  std::uint8_t def = 1;
  std::uint8_t simul = 1;
  std::uint8_t firing = 1;
  std::uint8_t morale = 7;
  std::optional<Fantasy> fc;

  bool operator==(const Rank&) const = default;
};

/// B31: what is fixed for a monster, where a soldier has rolls and kit.
struct Nature {
  Type attackType{};
  Type defenceType{};
  std::array<Die, countOf<Stat>> dice{Die::d6, Die::d6, Die::d6, Die::d6};
  bool operator==(const Nature&) const = default;
};

/// B5, B6, B9; or B31, for a kind of monster, which costs nothing and has one rank.
struct Class {
  std::string id;
  std::string name;
  Emblem emblem{};
  std::uint8_t points = 0;
  /// ½mv in inches.
  std::uint8_t onFoot = 1;
  std::uint8_t onHorse = 1;
  std::vector<Rank> ranks;
  /// Defence weights in leather, mail and plate.
  std::array<Weight, 3> defenceOnFoot{};
  std::array<Weight, 3> defenceMounted{};
  Bounded<Trait, countOf<Trait>> traits;
  Kit kit;

  std::optional<Nature> monster;
  /// For a player's own monster.
  Descent descent;

  bool operator==(const Class&) const = default;
  /// B10, B31: the most that can form one piece.
  int mostMen() const;
  bool is(Trait trait) const { return traits.contains(trait); }
  bool isOptional() const { return is(Trait::optional) || is(Trait::homemade); }
};

using Classes = std::vector<Class>;

/// Throws BadInput, listing the classes, if there is none of this id.
const Class& classNamed(const Classes& classes, std::string_view id);
/// Throws BadInput if a loaded class has figures that the rules cannot play.
void checkClass(const Class& soldierClass);

/// B10
inline constexpr int maxMen = 12;

/// B34: what a soldier brings from one battle to the next.
struct Wear {
  struct Spent {
    Item item{};
    std::uint8_t shots = 0;
    bool operator==(const Spent&) const = default;
  };

  std::uint8_t damage = 0;
  Bounded<Spent, 6> spent;
  bool weary = false;

  bool operator==(const Wear&) const = default;
  int spentOf(Item item) const;
};

/// One piece of a roster: a soldier, or a unit of peasants.
struct Soldier {
  std::string name;
  std::string classId;
  std::uint8_t rank = 1;
  std::uint8_t men = 1;
  Stats stats;
  Kit kit;

  /// W1
  bool captain = false;
  /// B35: an Infantryman who was a peasant, and costs what he did then.
  bool risen = false;
  Wear wear;
  /// His number in a company, or 0.
  std::uint16_t number = 0;
  /// For one whom the referee has added to a battle, his place among those added, from 1.
  std::uint8_t arrival = 0;
  /// For one enlisted in a squad that was taken home, a random number by which the company knows him again.
  std::uint32_t token = 0;
  /// B36: it is used only if his class is lucky.
  StatDie luck;
  /// His class as it was when he enlisted, if it is one that a referee has made.
  std::optional<Class> ownClass;

  bool operator==(const Soldier&) const = default;
  Die die(Stat stat) const { return stats[indexOf(stat)].die; }
};

/// His own, or else the one of these that he names. Throws BadInput if there is none.
inline const Class& classOf(const Soldier& soldier, const Classes& classes) {
  return soldier.ownClass ? *soldier.ownClass : classNamed(classes, soldier.classId);
}

/// B36: the die that he throws in place of a 1; a d0 if he has none.
inline Die luckOf(const Soldier& soldier, const Class& kind) {
  return kind.is(Trait::lucky) ? soldier.luck.die : Die::d0;
}

/// B38: what he throws for a check of this stat.
inline Throw checkDiceOf(const Soldier& soldier, const Class& kind, Stat stat) {
  return {.die = soldier.die(stat), .explodes = true, .luck = luckOf(soldier, kind)};
}

/// A soldier of the first rank with his starting kit, who has taken d6 in every stat; or a monster as it is.
Soldier newSoldier(const Class& soldierClass, std::string name);
/// Throws BadInput if a loaded soldier cannot be of this class. Breaking a table's rules is not an error.
void checkSoldier(const Soldier& soldier, const Class& soldierClass);

/// B5, B6: a piece's class stats, for all its men together.
struct Sheet {
  int points = 0;
  int attk = 0;
  Type attackType{};
  int def = 0;
  Type defenceType{};
  int simul = 1;
  /// For each man.
  int firing = 0;
  int morale = 0;
  int halfMove = 0;
  std::optional<Fantasy> fc;
  /// B30: its defence type is FC, and `defenceType` is what ordinary attacks treat it as.
  bool fantastic = false;

  /// "2HF"
  std::string attkNotation() const { return concat(attk, nameOf(attackType)); }
  /// "4MF/2", with no "/1".
  std::string defNotation() const {
    return concat(def, fantastic ? "FC" : nameOf(defenceType), simul > 1 ? concat('/', simul) : "");
  }
};

Sheet sheetOf(const Soldier& soldier, const Class& soldierClass, Item inHand, int men);
inline Sheet sheetOf(const Soldier& soldier, const Class& soldierClass) {
  return sheetOf(soldier, soldierClass, soldier.kit.inHand, soldier.men);
}

}  // namespace mettle::brigandine
