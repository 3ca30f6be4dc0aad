#pragma once

#include "ui/kit/ui.hpp"

namespace mettle::ui {

/// Something that the player can do, for a screen to lay out as a button.
struct Choice {
  std::string label;
  std::function<void(Ui&)> take;
  std::optional<Icon> icon;
  /// Why it cannot be taken now.
  Remark refusal;
  bool on = false;
  ImGuiKey key = ImGuiKey_None;
  /// Shown after the label, but no part of the button's name.
  std::string price;
  /// What is written on it where there is little room, if not its label.
  std::string brief;
};

}  // namespace mettle::ui
