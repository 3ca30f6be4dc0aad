#pragma once

#include "campaign/company.hpp"

namespace mettle::campaign {

/// The prize that lies out on a flank of every field, for the greedy.
inline constexpr std::string_view strongbox = "The strongbox";
int worthOfStrongbox(const Company& company);

/// B39: the battle or the delve that bars the way. The company must field someone.
Setup battleHere(const Company& company, const Lore& lore);

}  // namespace mettle::campaign
