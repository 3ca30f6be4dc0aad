#pragma once

#include "ui/shell/app.hpp"

namespace mettle::ui {

/// Where a battle is kept: in the library, or in whatever it is a part of.
struct Keeper {
  /// Empty for a battle that is not kept at all.
  std::function<void(Ui&, App&, const Record&)> save;
  /// Goes to the screen that it is a part of, if there is one, and says so on a button.
  std::function<void(App&)> leave;
  std::string_view wayBack;
  /// Whether what comes of it goes into a company's books.
  bool isCompanys = false;
  /// Whether it has yet to be saved for the first time.
  bool fresh = false;
  /// The live table that it is played at, which saves it.
  std::shared_ptr<OpenTable> table;
};

}  // namespace mettle::ui
