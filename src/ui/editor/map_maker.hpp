#pragma once

#include "analysis/composition.hpp"
#include "ui/shell/app.hpp"

namespace mettle::ui {

/// What changes a map as a whole: its size, its board, its theme, and the generator.
class MapMaker {
 public:
  /// Cut from the top of the column.
  void draw(Ui& ui, App& app, Rect& column, Battlefield& battlefield);

 private:
  /// Returns whether a new map is wanted.
  bool drawSeed(Ui& ui, App& app, Rect row);
  void generate(Battlefield& battlefield) const;
  void drawSize(Ui& ui, Rect& column, Battlefield& battlefield);

  /// The battlefield before a run of changes to its size, and after the latest. Growing it again then loses nothing.
  Battlefield beforeResizing_;
  Battlefield afterResizing_;

  std::string seed_ = "1";
  /// None until one has been pressed.
  std::optional<Situation> situation_;
  Start start_ = Start::line;
};

}  // namespace mettle::ui
