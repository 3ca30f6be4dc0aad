#pragma once

// B39: who waits at a stop. They follow the contract and the number of players, and never the company's strength.

#include "campaign/company.hpp"

namespace mettle::campaign {

std::string nameOfStop(const Stop& stop);

struct Band {
  std::string chief;
  /// One for each monster, the chief's first.
  std::vector<std::string> kinds;
  /// How many of the last come late.
  std::size_t late = 0;
};
/// `isLast` is for the battle that the contract is paid for.
Band bandAt(const Stop& stop, bool isLast, int danger, const Company& company, const Lore& lore);
/// The same on the company's own road.
Band bandAt(const Stop& stop, const Company& company, const Lore& lore);

/// The percentage of the usual monsters that the company's setting and its number of players call for.
int shareOfFoes(const Company& company);

/// "3 × Kobold, Orc"
std::string lineUpOf(const Band& band, const Lore& lore);
/// With a Scout or a watchtower, the company knows exactly who waits.
bool hasEyes(const Company& company, const Lore& lore);
/// What the company knows of a battle before it marches there.
std::string rumourOf(const Stop& stop, const Company& company, const Lore& lore);

/// Whether a piece of this name leads a band or a lair.
bool isChief(std::string_view name, const Lore& lore);

}  // namespace mettle::campaign
