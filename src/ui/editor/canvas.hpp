#pragma once

#include "ui/map/map_view.hpp"

namespace mettle::ui {

/// Something that a panel wants marked on the map.
struct PlaceRequest {
  /// What is to be marked, such as "where they come on".
  std::string what;
  bool oneCell = false;
  std::function<void(Battlefield&, Zone)> take;
};

/// The editor's map, and what pressing or dragging on it does.
class Canvas {
 public:
  /// The tools, cut from the top of the column.
  void drawTools(Ui& ui, Rect& column);
  /// `pieces` are shown where they would start. The battlefield changes only when a stroke is finished. Unless it is
  /// `painting`, the map takes only what has been asked for.
  void draw(Ui& ui, App& app, Rect rect, Battlefield& battlefield, const Table& pieces, bool painting);

  /// The next stroke answers it.
  void ask(PlaceRequest request);
  /// Drops any request, and any stroke that is half made.
  void abandon();

  /// Places to pick out when the map is next drawn.
  std::vector<Zone> highlights;

 private:
  enum class Tool : std::uint8_t { look, paint, road, river, wall, room, blueZone, redZone, goalZone, flag, name };

  Tool toolInUse() const { return painting_ && !request_ ? tool_ : Tool::look; }
  /// Whether a stroke goes between two corners or ends, which can be pressed one after the other.
  bool spans() const;
  /// Whether a drag is the tool's, and not the camera's.
  bool takesDrags() const;

  void drawBrushes(Ui& ui, Rect& column);

  void point(Ui& ui, const Pointing& pointing, Battlefield& battlefield);
  void extendStroke(const Pointing& pointing, Point at, const Battlefield& battlefield);
  void apply(Battlefield& battlefield, Cell from, Cell to) const;

  void drawField(Ui& ui, App& app, const Battlefield& battlefield, const Table& pieces);
  void drawPieces(Ui& ui, const Battlefield& battlefield, const Table& pieces) const;
  void drawStroke(const Battlefield& battlefield) const;
  void drawBrushTip(const Map& map, Point at) const;
  void drawRequest(Ui& ui, Rect bar);

  MapView map_;
  std::array<ZoneRegion, 2> zones_;
  Tool tool_ = Tool::paint;
  bool painting_ = true;
  Terrain terrain_ = Terrain::woods;
  std::uint8_t radius_ = 0;
  std::optional<PlaceRequest> request_;

  /// The battlefield with the stroke so far, and where that began and has got to.
  std::optional<Battlefield> stroke_;
  Cell first_;
  Cell last_;
};

}  // namespace mettle::ui
