#pragma once

// The battles of the road.

#include "campaign/company.hpp"

namespace mettle::campaign {

/// One step of danger.
struct Peril {
  /// "goblins"
  std::string_view foes;
  std::string_view country;
  HordeRecipe horde;
  /// The kind and the name of the master of its lair.
  std::string_view master;
  std::string_view mastersName;
  /// How many of the horde a fresh squad can usually face.
  double perSquad = 1;
};
const Peril& perilOf(int danger);

std::string nameOfStop(const Stop& stop);

/// The battle that bars the way, with so many monsters. The company must field someone.
Setup battleHere(const Company& company, int foes, const Lore& lore);
/// Finds that number for the party as it would be unhurt, so that wounds and hunger tell in the forecast.
Sizing sizingHere(const Company& company, const Lore& lore);

}  // namespace mettle::campaign
