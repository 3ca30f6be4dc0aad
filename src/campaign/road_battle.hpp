#pragma once

#include "campaign/company.hpp"

namespace mettle::campaign {

/// The prize that lies out on a flank of every field, for the greedy.
inline constexpr std::string_view strongbox = "The strongbox";
int worthOfStrongbox(const Company& company);

/// B39: the battle or the delve that bars the way. The company must field someone.
Setup battleHere(const Company& company, const Lore& lore);
/// Has this level of the computer lead the company, against the monsters as a forecast has them.
inline void leaveToComputer(Setup& setup, Controller level) {
  setup.leaveTo({level, setup.isDelve() ? Controller::recruit : Controller::veteran});
}

}  // namespace mettle::campaign
