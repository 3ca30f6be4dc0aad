#pragma once

#include "ui/app.hpp"

namespace mettle::ui {

/// Where a battle is kept: in the library, or in whatever it is a part of.
struct Keeper {
  /// Returns whether it was saved.
  std::function<bool(Ui&, App&, const Record&)> save;
  /// The screen that it is a part of, if any.
  std::function<std::unique_ptr<Screen>()> leave;
  bool unsaved = false;
  std::string_view wayBack = "Back to the company";
};

}  // namespace mettle::ui
