#pragma once

#include "ui/battle/battle.hpp"
#include "ui/map/map_view.hpp"

namespace mettle::ui {

/// What the marshal would do in the player's place, and why.
class Hint {
 public:
  /// Says it in a notice, with a button that does it.
  void give(Ui& ui, const Battle& battle);
  /// Call in each frame. The hint lasts until the battle changes.
  void update(Ui& ui, Battle& battle);
  /// The piece that it is about, and its target or where it should go.
  std::optional<Sight> sight(const Battle& battle) const;
  void draw(const Camera& camera, const Battle& battle) const;

 private:
  std::optional<Action> action_;
  Battle::Seen seen_;
  /// The notice may outlive the screen.
  std::shared_ptr<bool> taken_;
};

}  // namespace mettle::ui
