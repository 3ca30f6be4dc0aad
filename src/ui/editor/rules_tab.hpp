#pragma once

#include "match/setup.hpp"
#include "ui/kit/ui.hpp"

namespace mettle::ui {

/// How a scenario is won, and its game's table options. Cut from the top of the column.
void drawRulesTab(Ui& ui, Rect& column, Setup& setup);

}  // namespace mettle::ui
