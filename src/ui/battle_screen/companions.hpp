// The others at a live table, as a row of pills.
#pragma once

#include "ui/shell/open_table.hpp"

namespace mettle::ui {

float widthOfCompanions(const live::Device& device);
void drawCompanions(Ui& ui, Rect row, const live::Device& device);

}  // namespace mettle::ui
