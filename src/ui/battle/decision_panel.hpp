#pragma once

#include "ui/battle/game_view.hpp"

namespace mettle::ui {

/// A decision's lesser choices in rows, and under them Undo, the gold button and the second choice. They are cut from
/// the top of the column.
void drawChoices(Ui& ui, Rect& column, const Decision& asked, Battle& battle);

}  // namespace mettle::ui
