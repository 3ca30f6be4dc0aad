#pragma once

#include "ui/shell/app.hpp"

namespace mettle::ui {

/// Looks after whatever storage has refused: tries it again, and keeps a sign on the screen until it is saved.
class UnsavedSign {
 public:
  /// Call before the screen is drawn, since the sign takes some of its room.
  void draw(Ui& ui, App& app);

 private:
  void retry(const Ui& ui, App& app);

  double triedAt_ = 0;
};

}  // namespace mettle::ui
