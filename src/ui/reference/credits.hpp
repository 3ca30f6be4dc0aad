#pragma once

#include "ui/kit/ui.hpp"

namespace mettle::ui {

/// Returns whether the dialog was closed.
bool creditsDialog(Ui& ui);

}  // namespace mettle::ui
