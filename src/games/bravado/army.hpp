#pragma once

#include <string>
#include <vector>

#include "games/bravado/era.hpp"

namespace mettle::bravado {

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

/// V21
enum class Rating : std::uint8_t { poor, able, brilliant };
constexpr std::string_view namesOf(Rating) { return "poor able brilliant"; }

struct Commander {
  std::string name;
  Rating rating = Rating::able;

  bool operator==(const Commander&) const = default;
};

/// F12: a commander whom the referee has added to a battle.
struct Latecomer {
  std::string name;
  /// His place among the pieces added, from 1.
  std::uint8_t arrival = 1;

  bool operator==(const Latecomer&) const = default;
};

inline constexpr int usualCommanders = 3;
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
  std::vector<Commander> commanders;
  std::vector<Unit> units;
  /// The same in every copy; 0 until it is first changed.
  std::uint32_t id = 0;
  Descent descent;
  std::vector<Latecomer> lateCommanders;

  bool operator==(const Army&) const = default;
};

/// V12
int pointsOf(const UnitType& type, Quality quality, Tariff tariff);
int pointsOf(Rating rating, Tariff tariff);
int pointsOf(const Army& army);

/// V1: whether an army is within the terms, finished or not.
Objection judgeNumbers(const Army& army, const Terms& terms);
/// V1: whether it can take the field.
Objection judgeArmy(const Army& army, const Terms& terms);

/// V1: whether so many commanders are enough for one side.
Objection judgeCommanders(std::size_t commanders);

/// The army under another era, with its budget on that era's tariff. No unit is lost: one whose type is not there takes
/// the nearest.
Army inEra(Army army, const Era& era);

/// Throws BadInput if what was loaded cannot be read as an army. It may still break its terms, and is flagged.
void checkArmy(const Army& army);

}  // namespace mettle::bravado
