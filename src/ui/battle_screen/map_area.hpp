#pragma once

#include "ui/battle/hint.hpp"
#include "ui/battle/ruler.hpp"
#include "ui/battle_screen/director.hpp"
#include "ui/battle_screen/table_marks.hpp"
#include "ui/delve/delve_desk.hpp"
#include "ui/referee/referee_desk.hpp"

namespace mettle::ui {

/// What may take the pointer from the game's own view.
struct Desks {
  RefereeDesk& referee;
  DelveDesk& delve;
};

/// The map on the battle screen, with all that is drawn on it. The pointer goes to the ruler, the referee or the game.
class MapArea {
 public:
  /// The stage's rotation is chosen here.
  void draw(Ui& ui, App& app, MapStage stage, Battle& battle, GameView& view, Desks desks, const Hint& hint);
  void drawTools(Ui& ui, Rect tools) { map_.drawTools(ui, tools, &measuring_); }
  /// Whether what is being acted out lies near the top.
  bool actionIsHigh(const Battle& battle) const;

  /// At a live table: whether the next press on the map is a ping.
  bool pinging = false;

 private:
  void drawTerrainNote(const Ui& ui, const Battle& battle, const Pointing& pointing) const;
  void drawOverlay(Ui& ui, Battle& battle, GameView& view, RefereeDesk& referee);

  MapView map_;
  Director director_;
  Ruler ruler_;
  bool measuring_ = false;
  TableMarks marks_;
};

}  // namespace mettle::ui
