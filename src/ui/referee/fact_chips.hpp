#pragma once

#include "ui/kit/widgets.hpp"
#include "ui/referee/fact_words.hpp"

namespace mettle::ui {

/// Chips for these questions, showing their answers, cut from the top of the column. An answer that is pressed goes in
/// the `draft`. Those that need no heading come first, and join the `plain` row.
void drawFactChips(Ui& ui, Rect& column, Chips& plain, const Facts& questions,
                   const std::function<FactWords(const Fact&)>& wordsOf, Facts& draft);

}  // namespace mettle::ui
