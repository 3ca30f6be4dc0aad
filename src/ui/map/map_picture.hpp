#pragma once

#include "render/terrain_view.hpp"
#include "ui/shell/app.hpp"

namespace mettle::ui {

/// A map as an illustration: it fills its rectangle, and takes no input.
class MapPicture {
 public:
  /// Shows the ground around `focus`, `cells` wide or as near to that as fills the rectangle.
  /// Returns the camera, for drawing on top.
  const Camera& draw(Ui& ui, App& app, Rect rect, const Field& field, Spot focus, float cells) {
    camera_.setStage({rect}, field.map);
    camera_.lookAt(focus, std::max(camera_.coveringScale(), rect.width() / cells));

    if (terrain_.draw(app.terrain, field, camera_)) ui.animate();
    return camera_;
  }

  /// As much of the map as fills the rectangle.
  const Camera& drawWhole(Ui& ui, App& app, Rect rect, const Field& field) {
    const Spot middle{field.map.columns / 2.0, field.map.rows * rowHeight / 2};
    return draw(ui, app, rect, field, middle, real(field.map.columns));
  }

 private:
  Camera camera_;
  TerrainView terrain_;
};

}  // namespace mettle::ui
