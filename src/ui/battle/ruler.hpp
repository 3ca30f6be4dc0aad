#pragma once

#include "ui/battle/battle.hpp"
#include "ui/map/map_view.hpp"

namespace mettle::ui {

/// The free ruler: the distance between any two points or pieces, and whether sight is clear (F7).
class Ruler {
 public:
  Ruler() = default;
  /// A friend's. It is not laid unless both ends are on the field.
  Ruler(const Bounded<Body, 2>& ends, const Field& field);
  /// None until it is laid.
  Bounded<Body, 2> ends() const;

  /// A drag lays it, and so do two clicks.
  void takeInput(const Pointing& pointing, const Battle& battle);
  /// `owner` is the name of the friend whose it is.
  void draw(Ui& ui, const Camera& camera, const Scene& scene, const std::string& owner = {}) const;

 private:
  std::optional<Body> from_;
  std::optional<Body> to_;
  /// Whether the far end is still following the pointer.
  bool open_ = false;
};

}  // namespace mettle::ui
