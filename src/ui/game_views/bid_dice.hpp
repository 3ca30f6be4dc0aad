#pragma once

#include "ui/battle/battle.hpp"

namespace mettle::ui {

/// V3: six dice, with each commander's risk under each. Returns the one that was pressed.
std::optional<int> drawBidDice(Ui& ui, Rect& column, const Battle& battle, int chosen);
/// V3: everyone's die turning over at once.
void drawRevealedBids(Ui& ui, Rect map, const Battle& battle, const Revealed& revealed, float progress);

}  // namespace mettle::ui
