#pragma once

// B39: the work that is on offer at the base, and the road that each contract takes.

#include "campaign/company.hpp"

namespace mettle::campaign {

enum class Risk : std::uint8_t { slight, even, deadly };
constexpr std::string_view namesOf(Risk) { return "slight even deadly"; }

struct Contract {
  Notice notice;
  int danger = 1;
  /// Whether it ends in the lair of the province's master.
  bool isQuest = false;
  /// A letter for each day: F has only battles, R has none, M has both kinds of stop, and L is the lair.
  std::string_view shape;
  /// Of its last battle. An easy contract has only easy ones.
  Difficulty difficulty = Difficulty::even;
  int reward = 0;

  int days() const { return static_cast<int>(shape.size()); }
};

/// The easiest first. They change with each expedition, and with nothing that can be undone.
std::vector<Contract> contractsOnOffer(const Company& company, const Lore& lore);

/// The points that a player fields on average, each counting half as much again for every rank above the first.
int prowessOf(const Company& company, const Lore& lore);
Risk riskOf(const Contract& contract, const Company& company, const Lore& lore);

/// No two of its stops share a name, or a line-up of foes.
std::vector<Stop> drawRoad(const Contract& contract, const Company& company, Random& random, const Lore& lore);

/// What the patron will pay, after a quarter is taken off for each setback.
int rewardDue(const Expedition& road);

}  // namespace mettle::campaign
