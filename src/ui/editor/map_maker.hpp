#pragma once

#include "field/map_editing.hpp"
#include "ui/shell/app.hpp"

namespace mettle::ui {

/// What changes a map as a whole: its size, its board, and the generator.
class MapMaker {
 public:
  /// Cut from the top of the column.
  void draw(Ui& ui, App& app, Rect& column, Battlefield& battlefield);

 private:
  /// Each returns whether a new map is wanted.
  bool drawSeed(Ui& ui, App& app, Rect row);
  bool drawThemes(Ui& ui, Rect& column);

  void generate(Battlefield& battlefield) const;

  std::string seed_ = "1";
  /// None until one has been pressed.
  std::optional<Theme> theme_;
};

}  // namespace mettle::ui
