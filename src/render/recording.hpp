#pragma once

#include <functional>
#include <vector>

#include "render/painter.hpp"

namespace mettle {

/// The triangles of a drawing that seldom changes, which are then copied into each frame and not worked out again.
class Recording {
 public:
  /// `paint` is called only if the drawing has `changed`, or the clip or ImGui's atlas has. It must not clip, or use
  /// another texture.
  void draw(bool changed, const std::function<void()>& paint);

 private:
  void record(const std::function<void()>& paint);
  void playBack() const;

  std::vector<ImDrawVert> vertices_;
  /// Counted from the first of those.
  std::vector<ImDrawIdx> indices_;
  Rect clip_;
  int atlas_ = -1;
};

}  // namespace mettle
