// Copies of one thing, whatever its kind.
#pragma once

#include "store/document.hpp"

namespace mettle::store {

/// What a document that has arrived is to one that is held. Battles and moves have no descent, and are unrelated.
Kinship kinshipBetween(const Document& arrival, const Document& held);

/// What the held copy becomes when the arrival takes its place: the arrival, with any history that its link left out.
Document replacedBy(const Document& held, Document arrival);

/// Makes it a thing of its own, which is no copy of anything. `id` should be random.
void makeSeparate(Document& document, std::uint32_t id);

/// The id that it gets if it is kept beside another copy, by which it is known when it arrives again.
std::uint32_t keptApartId(const Document& document);

/// The id of a player's own monster or scenario.
std::string ownId(std::uint32_t number);

}  // namespace mettle::store
