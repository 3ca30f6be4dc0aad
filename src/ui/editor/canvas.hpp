#pragma once

#include "ui/map/map_view.hpp"

namespace mettle::ui {

/// The editor's map, and what pressing or dragging on it does.
class Canvas {
 public:
  /// The tools, cut from the top of the column.
  void drawTools(Ui& ui, Rect& column);
  /// `pieces` are shown where they would start. The battlefield changes only when a stroke is finished.
  void draw(Ui& ui, App& app, Rect rect, Battlefield& battlefield, const Table& pieces);

 private:
  enum class Tool : std::uint8_t { look, paint, road, river, blueZone, redZone, goalZone, flag, name };

  bool toolMarksZone() const;
  /// Whether a drag is the tool's, and not the camera's.
  bool toolTakesDrags() const;

  void drawBrushes(Ui& ui, Rect& column);

  void point(Ui& ui, const Pointing& pointing, Battlefield& battlefield);
  void extendStroke(const Pointing& pointing, Point at, const Battlefield& battlefield);
  void apply(Battlefield& battlefield, Cell from, Cell to) const;

  void drawField(Ui& ui, App& app, const Battlefield& battlefield, const Table& pieces);
  void drawStroke(const Battlefield& battlefield) const;
  void drawBrushTip(const Map& map, Point at) const;

  MapView map_;
  std::array<ZoneRegion, 2> zones_;

  Tool tool_ = Tool::paint;
  Terrain terrain_ = Terrain::woods;
  std::uint8_t radius_ = 0;

  /// The battlefield with the stroke so far, and where that began and has got to.
  std::optional<Battlefield> stroke_;
  Cell first_;
  Cell last_;
};

}  // namespace mettle::ui
