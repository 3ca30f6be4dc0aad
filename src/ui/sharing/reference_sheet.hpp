#pragma once

// A game's rules on one page, from its file in assets/paper.

#include "match/setup.hpp"
#include "ui/kit/ui.hpp"

namespace mettle::ui {

/// With the options left for the table to tick.
void printReference(Ui& ui, GameId game);
/// With this battle's options ticked.
void printReference(Ui& ui, const Setup& setup);

/// The rule of each trait that the era uses.
std::string htmlOfTraits(const bravado::Era& era);

}  // namespace mettle::ui
