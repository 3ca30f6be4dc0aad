#pragma once

#include "content/rulebook.hpp"
#include "ui/kit/ui.hpp"

namespace mettle::ui {

/// A rule's paragraphs and tables, on parchment, cut from the top of the column. Published rules stand against a solid
/// bar, and rulings against a dashed one.
void drawPassages(Ui& ui, Rect& column, const content::Rule& rule);

}  // namespace mettle::ui
