#pragma once

// F18: fires a scenario's triggers and judges its goals. A game calls this whenever no attack or test is under way.

#include "engine/conditions.hpp"
#include "engine/prompt.hpp"

namespace mettle {

/// Goes on until nothing more is due, which it must come to, since each trigger fires once. It may end the battle, or
/// leave the table's progress waiting for dice.
void unfoldStory(Scene& scene, Movers movers = {});

/// These two are for while it waits.
Prompt storyPrompt(const Scene& scene);
void rollForStory(Scene& scene, const Faces& faces);

/// Whether an announced trigger is to bring on pieces of this side, and waits only for its round or its die.
bool expectsArrivals(const Scene& scene, Side side);

}  // namespace mettle
