#pragma once

// What the pages of events and of the chronicle share.

#include "ui/kit/containers.hpp"

namespace mettle::ui {

/// These are cut from the top of the column. A rubric is a small heading in red.
void rubric(Ui& ui, Rect& column, std::string_view text);
/// A paragraph that begins with a great letter.
void illuminatedText(Ui& ui, Rect& column, std::string_view text, Colour field);

/// One of several on parchment, of which one is chosen. Returns whether it was pressed.
bool optionCard(Ui& ui, Rect rect, std::string_view name, std::string_view value, bool chosen);

}  // namespace mettle::ui
