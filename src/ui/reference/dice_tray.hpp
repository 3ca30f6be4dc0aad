#pragma once

#include "games/brigandine/stats.hpp"
#include "ui/shell/app.hpp"

namespace mettle::ui {

/// A button to roll each of a soldier's stats, and under them what was last `rolled`. Cut from the top of the column.
void drawStatRolls(Ui& ui, App& app, Rect& column, const brigandine::Stats& stats, std::string& rolled);

}  // namespace mettle::ui
