#pragma once

// Files in and out: through the browser on the web, and through a dialog of our own on the desktop.

#include "ui/app.hpp"

namespace mettle::ui {

/// Offers the text as a file named after the title.
void exportFile(Ui& ui, App& app, std::string_view title, std::string text);
void exportDocument(Ui& ui, App& app, store::Document document);
/// A button that asks for a file, and opens it.
void importButton(Ui& ui, App& app, Rect rect, std::string_view name);

// What each platform supplies.
void saveFileAs(Ui& ui, App& app, const std::string& name, std::string text);
void askForFile(App& app);

}  // namespace mettle::ui
