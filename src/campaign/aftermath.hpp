#pragma once

// B34, B35: what a battle leaves behind, wherever it was fought.

#include "campaign/company.hpp"

namespace mettle::campaign {

enum class Fate : std::uint8_t { stood, fled, fell };
enum class Fortune : std::uint8_t { won, drawn, lost };

/// How one soldier came out of it.
struct Return {
  std::uint16_t number = 0;
  Fate fate = Fate::stood;
  std::uint8_t felled = 0;
  /// With what he came in with. A unit's damage is the men that it lost.
  brigandine::Wear wear;
};

struct Result {
  std::string place;
  Fortune fortune = Fortune::won;
  std::vector<Return> returns;
};

/// Whether the company has anyone to fight a battle, and no other on its hands.
Objection judgeFighting(const Company& company);
/// Starts a battle. The soldiers of its first side that have numbers are the company's.
Objection beginBattle(Company& company, Setup setup);
/// Takes in the result of the company's battle if it is over, and forgets the battle. Returns whether it did.
bool settle(Company& company, const Lore& lore);
/// Takes in the result of a battle, such as one fought on a real table, and tells it in the news.
void enter(Company& company, const Result& result, const Lore& lore);

}  // namespace mettle::campaign
