#pragma once

#include "ui/battle/ruler.hpp"
#include "ui/shell/open_table.hpp"

namespace mettle::ui {

/// What friends at a live table show one another on the map: pings, and rulers.
class TableMarks {
 public:
  static void ping(OpenTable& table, Point at);
  /// Call in each frame with this player's own ruler, laid or not.
  void share(Ui& ui, OpenTable& table, const Ruler& ruler);
  static void draw(Ui& ui, MapView& map, OpenTable& table, const Scene& scene);

 private:
  Bounded<Body, 2> sent_;
  double sentAt_ = 0;
};

}  // namespace mettle::ui
