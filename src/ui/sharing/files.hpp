#pragma once

// Files in and out: through the browser on the web, and through the system's dialog on the desktop.

#include "ui/shell/app.hpp"

namespace mettle::ui {

/// Offers the text as a file named after the title.
void exportFile(Ui& ui, std::string_view title, std::string_view text);
void exportDocument(Ui& ui, store::Document document);
/// A button that asks for a file, and opens it.
void importButton(Ui& ui, Rect rect, std::string_view name);

}  // namespace mettle::ui
