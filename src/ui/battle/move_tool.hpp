#pragma once

#include "render/region.hpp"
#include "ui/battle/game_view.hpp"

namespace mettle::ui {

/// Choosing one piece's path: its shaded reach, the path to the pointer and, on tape, waypoints and snapping.
class MoveTool {
 public:
  /// The scene must outlive the tool.
  MoveTool(const Scene& scene, PieceId piece, Courses courses);

  /// The path to the pointer, legal or not. It is empty when there is none.
  const Path& path() const { return path_; }

  Length cost() const { return travel_.cost; }
  bool legal() const { return !path_.empty() && !travel_.refusal; }
  /// Follows the pointer. Returns true when the player has chosen a legal path; if it is not legal, says why.
  bool point(Ui& ui, const Pointing& pointing);
  void reset();
  const Reaches& reach() const { return reach_; }
  /// Whether a legal move ends in contact with this enemy.
  bool touches(PieceId enemy) const { return pathIntoContact(enemy, scene_->piece(enemy).body.at).has_value(); }
  /// Whether the path was tapped out, and waits to be confirmed.
  bool proposed() const { return proposed_; }
  Decision confirmation(std::function<void(Ui&)> commit);
  /// How to choose a path with the pointer in use.
  std::string hint() const;

  void drawReach(Ui& ui, const Camera& camera) const;
  void drawPath(const Ui& ui, const Camera& camera, Icon icon) const;
  /// The cost, and why the path is refused if it is. A `note` that `bars` the move is shown as a refusal.
  void drawLabel(Ui& ui, const Camera& camera, std::string_view note = {}, bool bars = false) const;

 private:
  const Course& course() const { return reach_.courses().front(); }
  Point start() const { return course().mover().body.at; }
  bool overEnemy(const Pointing& pointing) const;
  void aim(const Pointing& pointing);
  /// On tape, fixes the path so far, so that the next leg is laid by hand from its end.
  void pin();

  /// The legal path that the pointer most likely means, with snapping.
  std::optional<Path> legalPathFor(const Pointing& pointing) const;
  /// A path to show with its refusal, when no legal one is meant.
  Path directPathTo(Point at) const;
  std::optional<Path> legalPathTo(Point at) const;
  std::optional<Path> pathBetween(Point good, Point bad) const;
  std::optional<Path> pathTowards(Point at) const;
  std::optional<Path> pathIntoContact(PieceId enemy, Point pointer) const;
  std::optional<Path> pathNear(Point at) const;
  PieceId enemyNear(Point at) const;
  Point lastFixed() const { return waypoints_.empty() ? start() : waypoints_.back(); }
  /// "2″ + 3″", for a path of several legs on tape.
  std::string legsInWords() const;

  const Scene* scene_;
  PieceId piece_;
  Reaches reach_;
  Gradual<Region> region_;
  double shownAt_ = Ui::now();
  Path waypoints_;
  Path path_;
  Travel travel_;
  bool proposed_ = false;
};

}  // namespace mettle::ui
