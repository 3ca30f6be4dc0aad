#pragma once

#include <span>
#include <vector>

#include "field/terrain.hpp"
#include "render/rect.hpp"

namespace mettle {

/// How far the field is turned on the screen, in quarters clockwise.
enum class Rotation : std::uint8_t { none, quarter, half, threeQuarters };

Vec rotated(Vec way, Rotation rotation);
Vec unrotated(Vec way, Rotation rotation);
/// The one that brings this direction of the field nearest to straight up.
Rotation rotationToRaise(Point way);

/// Where on the screen a board is shown, and what lies over it.
struct MapStage {
  Rect view;
  /// The part of the view that no sheet lies across.
  Rect room = view;
  /// Cards and buttons that lie on it now.
  std::vector<Rect> covers;
  /// The room that they may come to need, which framing keeps clear.
  std::vector<Rect> reserved;
  Rotation rotation = Rotation::none;
  /// Whether the country goes on beyond the board, to fill the view.
  bool edgeToEdge = false;
};

/// Which part of a board is seen on a stage.
class Camera {
 public:
  /// What is in the middle of the view, in cells as they lie on the screen, and the pixels across a cell.
  struct Framing {
    Vec centre;
    float scale = 1;
  };

  /// Keeps what is in the middle there, and goes on fitting a framed board if it was.
  void setStage(MapStage stage, const Map& map);
  const MapStage& stage() const { return stage_; }

  Rect view() const { return stage_.view; }
  /// Pixels across a cell.
  float scale() const { return scale_; }
  float pixels(Length length) const { return real(length) / cellWidth * scale_; }
  Vec toScreen(Spot spot) const { return origin_ + (laid(spot) * scale_); }
  Vec toScreen(Point point) const { return toScreen(spotOf(point)); }
  /// A direction of the field, as a unit vector of the screen.
  Vec directionOf(Point way) const { return unit(laid(spotOf(way))); }
  Point toPoint(Vec screen) const;
  /// The whole board, on the screen.
  Rect board() const;
  /// The part of the view that has ground in it.
  Rect visible() const { return stage_.edgeToEdge ? view() : board().clippedTo(view()); }
  /// Where labels go.
  Rect room() const { return stage_.room.clippedTo(visible()); }
  /// Whether anything lies over part of this.
  bool covers(Rect rect) const;

  /// Whether pieces at all of these places would be seen whole.
  bool shows(std::span<const Point> places) const;
  /// The closest view that shows them all, as near to the middle of the room as it can.
  Framing framingOf(std::span<const Point> places) const;
  /// The view that shows them with the least change from the present one, and is as close as the player last chose.
  Framing framingToInclude(std::span<const Point> places) const;
  Framing framingOfBoard() const;

  /// Goes this share of the way. Returns whether it is there.
  bool approach(Framing goal, float share);
  /// Makes this the scale that `framingToInclude` comes back to.
  void prefer(float scale) { chosen_ = scale; }
  void lookAt(Spot spot, float scale);
  void pan(Vec by);
  /// Keeps the ground under `about` where it is.
  void zoom(float factor, Vec about);
  /// The scale at which the board just fills the view.
  float coveringScale() const { return std::max(view().width() / bounds_.width(), view().height() / bounds_.height()); }

 private:
  Vec laid(Spot spot) const { return rotated({real(spot.x), real(spot.y)}, stage_.rotation); }
  std::vector<Vec> laid(std::span<const Point> places) const;

  float fittingScale() const;
  float leastScale() const;
  bool isClear(Vec at, float radius) const;
  std::optional<Framing> framingAt(std::span<const Vec> spots, Rect extent, float radius, float scale,
                                   Vec wantedCentre) const;
  Framing closestFraming(std::span<const Vec> spots, float radius, float scale, std::optional<Vec> wantedCentre) const;
  /// Call after any change.
  void settle();

  MapStage stage_;
  /// The board, in cells as they lie on the screen.
  Rect bounds_;
  Vec centre_;
  /// The board's first cell, on the screen. It is on a whole pixel, so that the cached terrain stays sharp.
  Vec origin_;
  float scale_ = 1;
  float chosen_ = 0;
  bool fitted_ = true;
};

}  // namespace mettle
