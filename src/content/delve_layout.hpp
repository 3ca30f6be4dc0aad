#pragma once

#include "core/random.hpp"
#include "engine/battlefield.hpp"

namespace mettle::content {

/// The rooms and doors of a made-up delve, with no names and nothing in them. The party starts in the first room,
/// and the last is the farthest from it by the plain way.
Battlefield madeUpLayout(Random& random);

}  // namespace mettle::content
