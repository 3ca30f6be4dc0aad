#pragma once

// B34, B35: what a battle leaves behind, wherever it was fought.

#include "campaign/company.hpp"

namespace mettle::campaign {

enum class Fate : std::uint8_t { stood, fled, fell };

/// How one soldier came out of it.
struct Return {
  std::uint16_t number = 0;
  Fate fate = Fate::stood;
  std::uint8_t felled = 0;
  /// With what he came in with. A unit's damage is the men that it lost.
  brigandine::Wear wear;
  /// The name of a chief whom he felled.
  std::string slew;
};

struct Result {
  std::string place;
  Fortune fortune = Fortune::won;
  std::vector<Return> returns;
  /// Whether it was played here. One that the players report has had its own mercies, and leaves nothing to roll.
  bool played = false;
  /// Not known for a delve, or for one that is reported.
  std::optional<int> rounds;
  /// B35: whether it was over before anyone could have learnt from it.
  bool brief = false;
  /// The coin that was carried away.
  int loot = 0;
};

/// B41: what a d12 must show for a defeated soldier to live, and to be none the worse.
struct Survival {
  int lives = 0;
  int unmarked = 0;
};
Survival survivalAfter(Fortune fortune, const Member& member);

/// Whether the company has anyone to fight a battle, and no other on its hands.
Objection judgeFighting(const Company& company);
/// Starts a battle. The soldiers of its first side that have numbers are the company's.
Objection beginBattle(Company& company, Setup setup);
/// Takes in the result of the company's battle if it is over, and forgets the battle. Returns whether it did.
bool settle(Company& company, const Lore& lore);
/// Takes in the result of a battle, such as one fought on a real table, and tells it in the news and the chronicle.
void enter(Company& company, const Result& result, const Lore& lore);

}  // namespace mettle::campaign
