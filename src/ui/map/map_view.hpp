#pragma once

#include "render/region.hpp"
#include "render/terrain_view.hpp"
#include "ui/map/story_marks.hpp"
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
  /// The side that is playing on it, if any.
  Side viewer = nobody;
  /// Where the keyboard's cursor starts.
  PieceId selected = nobody;
};

/// The battlefield on the screen: its camera, terrain and gestures.
class MapView {
 public:
  /// Where the tools go if they are to lie in the corner of this room.
  static Rect toolsIn(Rect room, bool withRuler);

  const Camera& camera() const { return camera_; }
  /// Call first in each frame.
  void setStage(MapStage stage, const Map& map) { camera_.setStage(std::move(stage), map); }
  /// Moves the camera, and reports the rest. A drag that `grabs` the piece it began on does not pan.
  Pointing takeInput(Ui& ui, const MapSubject& subject, const std::function<bool(PieceId)>& grabs);
  /// Terrain, place names, objectives and the marks of a story.
  void drawGround(Ui& ui, App& app, const MapSubject& subject);
  /// The switch of the ruler if there is one, then as many of the camera's buttons as fit: in a column on parchment,
  /// or in a row on a bar.
  void drawTools(Ui& ui, Rect tools, bool* ruler);
  void drawCursor() const;
  StoryMarks& marks() { return marks_; }

  /// Glides until both points are in view, unless they are already.
  void show(Sight sight);
  /// Goes to this view, and comes back as close after it has had to draw away.
  void frame(Camera::Framing framing, bool atOnce);
  /// Whether the player has taken the camera into his own hands.
  bool steered() const { return steered_; }

 private:
  PieceId pieceAt(const MapSubject& subject, Vec screen) const;

  void moveCamera(Ui& ui, bool hovering);
  void panAndPinch(const Input& input);
  void glide(Ui& ui);
  void steer();

  /// What the keyboard's cursor means, while there is one.
  std::optional<Pointing> takeKeys(Ui& ui, const MapSubject& subject);
  void stepCursor(const MapSubject& subject, Vec onScreen);
  /// What the mouse or finger means.
  Pointing takePointer(const MapSubject& subject, bool hovering);

  Camera camera_;
  TerrainView terrain_;
  ZoneRegion goal_;
  StoryMarks marks_;
  std::optional<Camera::Framing> wanted_;
  bool steered_ = false;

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
/// How far from its place a piece is drawn: a commander stands beside a piece that he shares it with.
Vec offsetOf(const Camera& camera, const Table& table, PieceId id);

}  // namespace mettle::ui
