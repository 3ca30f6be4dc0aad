#pragma once

// The company's own account of itself.

#include "campaign/aftermath.hpp"

namespace mettle::campaign {

/// "Victory at Crow Wood"
std::string headlineOf(Fortune fortune, std::string_view place);

/// What became of the soldiers in a battle, by their numbers.
struct Draft {
  std::vector<std::uint16_t> fallen;
  /// Those who were defeated, and lived.
  std::vector<std::uint16_t> spared;
  std::vector<Promotion> promotions;
};
/// Call while the company is still at the stop that it fought for.
void writePage(Company& company, const Result& result, const Draft& draft, const Lore& lore);

/// The ending, once the dragon is beaten: a paragraph on the company, one for each veteran, and one for the dead.
std::vector<std::string> epilogueOf(const Company& company, const Lore& lore);

}  // namespace mettle::campaign
