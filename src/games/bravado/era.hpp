#pragma once

// V12: what the published rules leave to each period.

#include <optional>
#include <string>
#include <vector>

#include "core/descent.hpp"
#include "core/refusal.hpp"
#include "engine/banner.hpp"
#include "engine/figures.hpp"
#include "games/bravado/unit_trait.hpp"

namespace mettle::bravado {

enum class Kind : std::uint8_t { foot, horse, artillery, vehicle };
constexpr std::string_view namesOf(Kind) { return "foot horse artillery vehicle"; }

/// Distances are in inches.
struct UnitType {
  std::string name;
  /// Its picture in a list, unless it has `figures`.
  Emblem emblem = Emblem::swords;
  Kind kind = Kind::foot;
  UnitTraits traits;
  std::uint8_t move = 6;
  /// Both 0 for a unit that cannot fire.
  std::uint8_t shortRange = 0;
  std::uint8_t longRange = 0;
  std::int8_t melee = 0;
  std::uint8_t points = 4;
  /// V14: what its target takes off its test.
  std::int8_t fire = 0;
  /// V14: what it adds to its own test under fire.
  std::uint8_t protection = 0;
  /// With none, they follow from its kind.
  std::optional<Figures> figures;

  bool operator==(const UnitType&) const = default;
  bool is(UnitTrait trait) const { return traits.contains(trait); }
  void set(UnitTrait trait, bool on);
  /// V20: whether a Form order does more for it than forming it.
  bool settles() const;
};

/// "foot, light, evades"
std::string kindAndTraitsOf(const UnitType& type);

inline constexpr int maxPoints = 250;
inline constexpr std::size_t maxUnitTypes = 24;

/// The scale of an era's prices: a usual unit costs about 4, or about 40.
enum class Tariff : std::uint8_t { coarse, fine };
constexpr std::string_view namesOf(Tariff) { return "coarse fine"; }
/// How many points stand for one of the coarse tariff.
constexpr int scaleOf(Tariff tariff) { return tariff == Tariff::fine ? 10 : 1; }

/// It settles only which figures are offered for the era's stands.
enum class Period : std::uint8_t { any, ancient, medieval, gunpowder, modern };
constexpr std::string_view namesOf(Period) { return "any ancient medieval gunpowder modern"; }

struct Era {
  std::string name;
  /// V5, V6
  std::uint8_t commandRange = 12;
  std::uint8_t commanderMove = 18;
  std::vector<UnitType> types;
  Tariff tariff = Tariff::coarse;
  Period period = Period::any;
  /// The same in every copy; 0 until it is first changed.
  std::uint32_t id = 0;
  Descent descent;

  bool operator==(const Era&) const = default;
  const UnitType* find(std::string_view type) const;
};

/// Those that any of its types has.
UnitTraits traitsIn(const Era& era);

/// The first figure of an era that the rules cannot play.
Objection judgeEra(const Era& era);
/// Throws BadInput if there is one.
void checkEra(const Era& era);

/// The type of an era that can best stand in for one that it lacks.
const UnitType& nearestType(const Era& era, const UnitType& wanted);

}  // namespace mettle::bravado
