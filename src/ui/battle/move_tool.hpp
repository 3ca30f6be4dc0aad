#pragma once

#include "render/region.hpp"
#include "ui/battle/map_view.hpp"

namespace mettle::ui {

/// Choosing one piece's path: its shaded reach, the path to the pointer and, on tape, waypoints and snapping.
class MoveTool {
 public:
  /// The scene must outlive the tool.
  MoveTool(const Scene& scene, PieceId piece, Course course);

  /// The path to the pointer, legal or not. It is empty when there is none.
  const Path& path() const { return path_; }
  const Travel& travel() const { return travel_; }
  bool legal() const { return !path_.empty() && !travel_.refusal; }
  bool hasWaypoints() const { return !waypoints_.empty(); }
  const Reach& reach() const { return reach_; }

  /// Points the path at a place, or into contact with the enemy that is there. Returns whether its end is
  /// where it already was, near enough for a second tap.
  bool aim(Point at, PieceId over);
  /// On tape, fixes the path so far, so that the next leg is laid by hand from its end.
  void pin();
  /// Forgets the path, but not the waypoints.
  void relax() { path_.clear(); }

  void drawReach(Ui& ui, const Camera& camera) const;
  void drawPath(const Ui& ui, const Camera& camera, Icon icon) const;
  /// The cost, and why the path is refused if it is.
  void drawLabel(Ui& ui, const Camera& camera) const;

 private:
  std::optional<Path> legalPathTo(Point at) const;
  std::optional<Path> pathIntoContact(PieceId enemy, Point pointer) const;
  std::optional<Path> pathNear(Point at) const;
  PieceId enemyNear(Point at) const;
  Point lastFixed() const { return waypoints_.empty() ? reach_.course().mover().body.at : waypoints_.back(); }

  const Scene* scene_;
  PieceId piece_;
  Reach reach_;
  Region region_;
  double shownAt_ = Ui::now();
  Path waypoints_;
  Path path_;
  Travel travel_;
};

}  // namespace mettle::ui
