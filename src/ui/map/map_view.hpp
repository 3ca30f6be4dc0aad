#pragma once

#include "render/region.hpp"
#include "render/terrain_view.hpp"
#include "ui/shell/app.hpp"

namespace mettle::ui {

/// What the pointer means on the map in this frame.
struct Pointing {
  /// Where a mouse is hovering, a finger has tapped, or either is dragging.
  std::optional<Point> at;
  /// The piece there.
  PieceId over = nobody;
  /// A press and release in one place.
  bool clicked = false;
  /// The piece being dragged.
  PieceId dragged = nobody;
  /// Where a drag began, if it is one that does not move the camera.
  std::optional<Point> dragStart;
  bool dropped = false;
  /// Asks for a waypoint here.
  bool pinned = false;
  /// Whether a click should only propose, to be confirmed by another: a finger cannot hover.
  bool proposes = false;
  /// With Shift held.
  bool adds = false;
};

/// Two places that matter, which may be one.
using Sight = std::pair<Point, Point>;

/// What a map shows.
struct MapSubject {
  const Battlefield& battlefield;
  const Field& field;
  const Table& table;
  /// The side whose zone a large map opens on, if any.
  Side viewer = nobody;
  /// Where the keyboard's cursor starts.
  PieceId selected = nobody;
};

/// The battlefield on the screen: its camera, terrain and gestures.
class MapView {
 public:
  /// A board whose cells would be narrower than this starts closer, on the player's own side.
  static constexpr float leastScale = 26;

  const Camera& camera() const { return camera_; }

  /// Moves the camera, and reports the rest. A drag that `grabs` the piece it began on does not pan.
  Pointing takeInput(Ui& ui, Rect view, const MapSubject& subject, const std::function<bool(PieceId)>& grabs);
  /// Terrain, place names and objectives.
  void drawGround(Ui& ui, App& app, const MapSubject& subject);
  /// The zoom buttons, and the switch of the ruler if there is one.
  void drawTools(Ui& ui, bool* ruler);
  void drawCursor() const;
  /// Glides until both points are in view.
  void show(Sight sight) { wanted_ = sight; }
  /// Keeps the pointer off a part of the map that has buttons over it.
  /// Returns whether they reach higher than before.
  bool cover(Rect rect);
  Rect covered() const { return covered_; }
  /// Puts the tools at the top of this column beside the map, unless it is empty.
  void setRail(Rect rail) { rail_ = rail; }

 private:
  Rect toolsRect() const;
  PieceId pieceAt(const MapSubject& subject, Vec screen) const;

  void placeCamera(Rect view, const MapSubject& subject);
  void moveCamera(Ui& ui, bool hovering);
  void panAndPinch(const Input& input);
  void glide(Ui& ui);

  /// What the keyboard's cursor means, while there is one.
  std::optional<Pointing> takeKeys(Ui& ui, const MapSubject& subject);
  void stepCursor(const MapSubject& subject, int east, int south);
  /// What the mouse or finger means.
  Pointing takePointer(const MapSubject& subject, bool hovering);

  Camera camera_;
  TerrainView terrain_;
  ZoneRegion goal_;
  std::optional<Sight> wanted_;
  Rect covered_;
  Rect rail_;
  bool placed_ = false;
  /// The keyboard's pointer, and the piece that it started from.
  std::optional<Point> cursor_;
  PieceId cursorFrom_ = nobody;

  /// The press that is going on.
  bool pressed_ = false;
  bool grabbing_ = false;
  PieceId pressedOn_ = nobody;
  Point pressedAt_;
};

/// How large a piece is drawn: on hexes it fills its cell, and on tape it is its base.
float radiusOf(const Camera& camera, const Field& field, const Piece& piece);
/// How far from its place a piece is drawn: a commander stands aside from a piece that he shares it with.
Vec offsetOf(const Camera& camera, const Table& table, PieceId id);

}  // namespace mettle::ui
