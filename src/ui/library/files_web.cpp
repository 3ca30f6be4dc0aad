#include "ui/library/files.hpp"

namespace mettle::ui {

// NOLINTNEXTLINE(performance-unnecessary-value-param): the desktop keeps the text.
void saveFileAs(Ui& ui, App&, const std::string& name, std::string text) { ui.platform().download(name, text); }

/// The page has asked already, inside the click.
void askForFile(App&) {}

}  // namespace mettle::ui
