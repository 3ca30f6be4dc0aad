#pragma once

#include "ui/ui.hpp"

namespace mettle::ui {

/// The chances of an action's outcomes, to be shown before it is committed to.
struct OddsTable {
  struct Row {
    std::string label;
    double chance = 0;
    /// Whether this is the outcome in which nothing comes of it.
    bool blank = false;
  };

  std::string title;
  /// What the dice need, and why.
  std::string detail;
  std::vector<Row> rows;
  /// The one figure that matters most.
  double headline = 0;
  std::string headlineLabel;
  /// Whether the headline is a harm to the player's own piece.
  bool risk = false;
};

void drawOdds(Ui& ui, Rect rect, const OddsTable& odds);

}  // namespace mettle::ui
