#pragma once

#include "ui/shell/app.hpp"

namespace mettle::ui {

Preferences storedPreferences(const App& app);
/// Each returns whether the dialog was closed.
bool settingsDialog(Ui& ui, App& app);
bool shortcutsDialog(Ui& ui);

}  // namespace mettle::ui
