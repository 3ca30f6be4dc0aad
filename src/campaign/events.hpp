#pragma once

// B42: what happens on the road, in camp and in villages.

#include "campaign/company.hpp"

namespace mettle::campaign {

/// On arriving: a sequel that is due, or else one of the events that have gone longest untold.
void drawEvent(Company& company, Whereabouts where, const Lore& lore);

/// The event that waits for a choice. Null if there is none, or its soldier is gone.
const RoadEvent* eventHere(const Company& company, const Lore& lore);
/// These three are about that event.
const Member& subjectOfEvent(const Company& company);
const Member& rollerOf(const Company& company, const EventChoice& choice);
/// Exact, and 1 with no check.
double chanceOf(const Company& company, const EventChoice& choice, const Lore& lore);

/// "+5 rations, Hugh is hurt", or "Nothing comes of it".
std::string stakesOf(const Upshot& upshot, const EventChoice& choice, const Member& roller, const Lore& lore);

Objection judgeChoice(const Company& company, std::size_t choice, const Lore& lore);
/// Makes the check, and tells what came of it in the news.
Objection choose(Company& company, std::size_t choice, const Lore& lore);

}  // namespace mettle::campaign
