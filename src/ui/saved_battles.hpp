#pragma once

#include "ui/screens.hpp"

namespace mettle::ui {

/// What a list says of a saved battle.
struct SavedBattle {
  std::string key;
  std::string title;
  /// Where it stands, or why it cannot be read.
  std::string standing;
  Arms arms = Arms::lily;
  bool readable = false;
  bool over = false;
};

SavedBattle summarise(App& app, const std::string& key);
void resume(Ui& ui, App& app, const std::string& key);

}  // namespace mettle::ui
