#pragma once

#include <string>
#include <vector>

#include "core/descent.hpp"
#include "core/refusal.hpp"
#include "engine/banner.hpp"

namespace mettle::bravado {

enum class Kind : std::uint8_t { foot, horse, artillery };
constexpr std::string_view namesOf(Kind) { return "foot horse artillery"; }

/// V12. Distances are in inches.
struct UnitType {
  std::string name;
  Emblem emblem = Emblem::swords;
  Kind kind = Kind::foot;
  bool light = false;
  bool armoured = false;
  bool spears = false;
  std::uint8_t move = 6;
  /// Both 0 for a unit that cannot fire.
  std::uint8_t shortRange = 0;
  std::uint8_t longRange = 0;
  std::int8_t melee = 0;
  std::uint8_t points = 4;

  bool operator==(const UnitType&) const = default;
};

/// What the published rules leave to each period.
struct Era {
  std::string name;
  /// V5, V6
  std::uint8_t commandRange = 12;
  std::uint8_t commanderMove = 18;
  std::vector<UnitType> types;
  /// The same in every copy; 0 until it is first changed.
  std::uint32_t id = 0;
  Descent descent;

  bool operator==(const Era&) const = default;
  const UnitType* find(std::string_view type) const;
};

inline constexpr std::size_t maxUnitTypes = 24;

enum class Quality : std::uint8_t { raw, trained, elite };
constexpr std::string_view namesOf(Quality) { return "raw trained elite"; }

struct Unit {
  std::string name;
  std::string type;
  Quality quality = Quality::trained;
  /// For one that the referee has added to a battle, its place among those added, from 1.
  std::uint8_t arrival = 0;

  bool operator==(const Unit&) const = default;
};

/// F12: a commander whom the referee has added to a battle.
struct Latecomer {
  std::string name;
  /// His place among the pieces added, from 1.
  std::uint8_t arrival = 1;

  bool operator==(const Latecomer&) const = default;
};

inline constexpr int commanderPoints = 4;
inline constexpr int usualUnits = 12;
inline constexpr int maxUnits = 48;
inline constexpr int maxCommanders = 8;

/// What the players have agreed that an army may hold (V1).
struct Terms {
  /// 0 for an army that is not built to points.
  std::uint16_t budget = 0;
  std::uint8_t units = usualUnits;

  bool operator==(const Terms&) const = default;
};

/// One player's army. It carries its era, so that it is whole wherever it is sent.
struct Army {
  Banner banner;
  Era era;
  Terms terms;
  std::vector<std::string> commanders;
  std::vector<Unit> units;
  /// The same in every copy; 0 until it is first changed.
  std::uint32_t id = 0;
  Descent descent;
  std::vector<Latecomer> lateCommanders;

  bool operator==(const Army&) const = default;
};

/// V12
int pointsOf(const UnitType& type, Quality quality);
int pointsOf(const Army& army);

/// V12: the first figure of an era that the rules cannot play.
Objection judgeEra(const Era& era);
/// V1: whether an army is within the terms, finished or not.
Objection judgeNumbers(const Army& army, const Terms& terms);
/// V1: whether it can take the field.
Objection judgeArmy(const Army& army, const Terms& terms);

/// V1: whether so many commanders are enough for one side.
Objection judgeCommanders(std::size_t commanders);

/// The type of an era that can best stand in for one that it lacks.
const UnitType& nearestType(const Era& era, const UnitType& wanted);
/// The army under another era. No unit is lost: one whose type is not there takes the nearest.
Army inEra(Army army, const Era& era);

/// These throw BadInput if what was loaded cannot be read as such. An army may still break its terms, and is flagged.
void checkEra(const Era& era);
void checkArmy(const Army& army);

}  // namespace mettle::bravado
