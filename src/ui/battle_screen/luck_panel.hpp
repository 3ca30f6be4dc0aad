#pragma once

#include "analysis/luck.hpp"
#include "ui/kit/ui.hpp"

namespace mettle::ui {

/// One side's dice against expectation, cut from the top of the column.
void drawLuck(Ui& ui, Rect& column, const std::array<Fortune, countOf<Luck>>& fortunes);

}  // namespace mettle::ui
