#pragma once

#include "ui/kit/widgets.hpp"

namespace mettle::ui {

/// Something that can be done for a soldier, and what it would change.
struct OfferRow {
  std::string heading;
  std::string change;
  /// Whether the change is plainly for the better.
  bool isGain = true;
  /// The button's name, and what is written on it.
  std::string name;
  std::string text;
  Remark refusal;
};

/// Cut from the top of the column. Returns whether its button was pressed.
bool drawOfferRow(Ui& ui, Rect& column, const OfferRow& offer);

}  // namespace mettle::ui
