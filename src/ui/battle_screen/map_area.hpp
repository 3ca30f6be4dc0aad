#pragma once

#include "ui/battle/hint.hpp"
#include "ui/battle/ruler.hpp"
#include "ui/referee/referee_desk.hpp"

namespace mettle::ui {

/// The map on the battle screen, with all that is drawn on it. The pointer goes to the ruler, the referee or the game.
class MapArea {
 public:
  void draw(Ui& ui, App& app, Rect rect, bool framed, Battle& battle, GameView& view, RefereeDesk& referee,
            const Hint& hint);

  /// Where buttons and dice go. Its bottom stays put when the board is lifted.
  Rect room() const;
  /// The room for buttons beside the map, if there is any.
  Rect rail() const { return rail_; }
  /// Whether what is being acted out lies near the top.
  bool actionIsHigh(const Battle& battle) const;
  /// Keeps the pointer off a part that has buttons over it.
  void cover(Ui& ui, Rect rect);

 private:
  void cutRail(Rect& rect, bool framed, const Map& map);
  void followAction(const Battle& battle, const GameView& view, const Hint& hint);
  PieceId companionOf(const Battle& battle, PieceId piece) const;
  void drawTerrainNote(const Ui& ui, const Map& map, const Pointing& pointing) const;
  void drawOverlay(Ui& ui, Battle& battle, GameView& view, RefereeDesk& referee);

  MapView map_;
  Rect rail_;
  Ruler ruler_;
  /// The selected piece and its target, when the camera last went to them.
  std::pair<PieceId, PieceId> followed_{nobody, nobody};
  std::optional<Sight> hinted_;
  bool measuring_ = false;
};

}  // namespace mettle::ui
