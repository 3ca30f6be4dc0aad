#pragma once

#include "engine/scene.hpp"
#include "render/region.hpp"
#include "ui/map/map_picture.hpp"
#include "ui/map/story_marks.hpp"

namespace mettle::ui {

/// A scenario's ground, zones and numbered flags, for laying out a real table.
class FieldPlan {
 public:
  /// Cut from the top of the column, and at most so tall.
  void draw(Ui& ui, App& app, Rect& column, const Scene& scene, float tallest, const Zone* asked = nullptr);

 private:
  MapPicture picture_;
  std::array<ZoneRegion, 2> zones_;
  ZoneRegion goal_;
  StoryMarks marks_;
};

}  // namespace mettle::ui
