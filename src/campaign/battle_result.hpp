#pragma once

#include "campaign/aftermath.hpp"

namespace mettle::campaign {

/// B39: how the company came out of a battle that is over. It is lost if it was conceded, or nobody kept order.
Result resultOf(const Match& match, const Company& company, const Lore& lore);

}  // namespace mettle::campaign
