#pragma once

#include "campaign/aftermath.hpp"

namespace mettle::campaign {

/// B39: how the company came out of a battle that is over. It is lost only if nobody left the field in good order.
Result resultOf(const Match& match, const Company& company, const Lore& lore);

}  // namespace mettle::campaign
