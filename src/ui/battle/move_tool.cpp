#include "ui/battle/move_tool.hpp"

#include "field/straight.hpp"
#include "render/overlays.hpp"
#include "render/tokens.hpp"
#include "ui/kit/widgets.hpp"

namespace mettle::ui {
namespace {

/// On tape, how far a base jumps to touch an enemy or to stay within its reach.
constexpr Length snapRange = cellWidth * 6 / 10;

/// Twelve directions, evenly spread.
Point direction(std::size_t index) { return index % 2 == 0 ? hexSteps[index / 2].centre() : hexCorners[index / 2]; }

}  // namespace

MoveTool::MoveTool(const Scene& scene, PieceId piece, Courses courses)
    : scene_(&scene), piece_(piece), reach_(std::move(courses)), region_(regionOf(reach_)) {}

std::optional<Path> MoveTool::legalPathTo(Point at) const {
  if (waypoints_.empty()) return reach_.pathTo(at);
  Path path = waypoints_;
  if (at != path.back()) path.push_back(at);
  return judge(reach_.courses(), path).refusal ? std::nullopt : std::optional(path);
}

PieceId MoveTool::enemyNear(Point at) const {
  for (const PieceId enemy : scene_->table().enemiesOf(piece_)) {
    if (scene_->field().within({at, scene_->piece(piece_).body.radius}, scene_->piece(enemy).body, snapRange / 2))
      return enemy;
  }
  return nobody;
}

std::optional<Path> MoveTool::pathIntoContact(PieceId enemy, Point pointer) const {
  const Body other = scene_->piece(enemy).body;
  // From the middle of the enemy's base, the nearest side is the one that faces the mover.
  const Point towards = length(pointer - other.at) < other.radius * 2 / 3 ? lastFixed() : pointer;
  std::vector<Point> places{towards};
  for (std::size_t i = 0; i < 12; ++i) places.push_back(other.at + direction(i));
  for (Point& place : places) place = scene_->field().touching(scene_->piece(piece_).body.radius, other, place);
  std::ranges::sort(places, {}, [&](Point place) { return std::tuple(norm(place - towards), place.q, place.r); });
  for (const Point place : places) {
    if (auto path = legalPathTo(place)) return path;
  }
  return std::nullopt;
}

/// The path to the last legal place on the way from one point that has a path to another that has none.
std::optional<Path> MoveTool::pathBetween(Point good, Point bad) const {
  while (length(good - bad) > 4) {
    const Point middle{(good.q + bad.q) / 2, (good.r + bad.r) / 2};
    (legalPathTo(middle) ? good : bad) = middle;
  }
  return legalPathTo(good);
}

/// The path to the nearest legal place within snapping range.
std::optional<Path> MoveTool::pathNear(Point at) const {
  for (Length away = snapRange / 4; away <= snapRange; away += snapRange / 4) {
    for (std::size_t i = 0; i <= 12; ++i) {
      const Point near = at + withLength(i == 0 ? lastFixed() - at : direction(i - 1), away);
      if (legalPathTo(near)) return pathBetween(near, at);
    }
  }
  return std::nullopt;
}

/// The path to the farthest legal place in the direction of a point that is out of reach.
std::optional<Path> MoveTool::pathTowards(Point at) const {
  const Point way = at - lastFixed();
  for (Length distance = std::min(length(way), reach_.widest().course().span()); distance > 0;
       distance -= snapRange / 2) {
    const Point near = lastFixed() + withLength(way, distance);
    if (legalPathTo(near)) return pathBetween(near, near + withLength(way, snapRange / 2));
  }
  return std::nullopt;
}

void MoveTool::aim(const Pointing& pointing) {
  const Field& field = scene_->field();
  const Point at = *pointing.at;
  const bool onEnemy = pointing.over != nobody && scene_->piece(pointing.over).side != scene_->piece(piece_).side;
  PieceId enemy = onEnemy ? pointing.over : nobody;
  if (enemy == nobody && !field.onHexes()) enemy = enemyNear(at);

  std::optional<Path> path;
  if (enemy != nobody && course().mover().contact == Contact::stops) path = pathIntoContact(enemy, at);
  if (!path) path = legalPathTo(field.snapped(at));
  if (!path && !field.onHexes() && !onEnemy) path = pathNear(at);
  // A dragged base stops at its limit.
  if (!path && !field.onHexes() && pointing.dragged != nobody) path = pathTowards(at);
  if (!path && waypoints_.empty()) path = straightPath(course(), field.snapped(at));
  if (!path) (path = waypoints_)->push_back(at);
  path_ = *path;
  travel_ = judge(reach_.courses(), path_);
  // For a place that is simply far off, distance is the reason that helps.
  if (travel_.refusal && !path_.empty() &&
      !field.within({course().mover().body.at, 0}, {path_.back(), 0}, course().span()))
    travel_.refusal = tooFar;
}

bool MoveTool::point(Ui& ui, const Pointing& pointing) {
  const Piece& self = scene_->piece(piece_);
  const bool dragging = pointing.dragged != nobody;
  const bool onEnemy = pointing.over != nobody && scene_->piece(pointing.over).side != self.side;
  // A friend under the pointer is about to be picked, unless a commander is joining it.
  const bool onFriend =
      pointing.over != nobody && !onEnemy && !dragging && (!self.commander || pointing.over == piece_);
  if (!pointing.at || onFriend) {
    if (!proposed_) path_.clear();
    return false;
  }
  const Path before = std::exchange(proposed_, false) ? path_ : Path{};
  aim(pointing);
  const bool again = !before.empty() && !path_.empty() && length(path_.back() - before.back()) < cellWidth * 2 / 3;
  if (onEnemy && !dragging && !legal()) {
    path_.clear();  // An enemy who is out of reach is being looked at, not walked to.
  } else if (pointing.pinned) {
    pin();
  } else if (pointing.clicked && pointing.proposes && !again) {
    proposed_ = !path_.empty();
  } else if (pointing.clicked || pointing.dropped) {
    if (legal()) return true;
    if (!path_.empty()) ui.alert(*travel_.refusal);
    reset();
  }
  return false;
}

void MoveTool::reset() {
  path_.clear();
  waypoints_.clear();
  proposed_ = false;
}

void MoveTool::pin() {
  if (!scene_->field().onHexes() && legal() && path_.size() < maxLegs) waypoints_ = path_;
  proposed_ = false;
}

Decision MoveTool::confirmation(std::function<void(Ui&)> commit) {
  Decision asked{"Your move",
                 legal() ? "Tap there again to go." : "Tap somewhere else.",
                 {"Move here", std::move(commit), Icon::boots, refusalText(travel_.refusal)},
                 Choice{"Cancel", [this](Ui&) { reset(); }}};
  if (!scene_->field().onHexes() && legal()) asked.extras.push_back({"Pin a waypoint", [this](Ui&) { pin(); }});
  return asked;
}

std::string MoveTool::hint() const {
  if (Ui::byTouch()) return "Tap in the shaded area.";
  return scene_->field().onHexes() ? "Click a shaded hex, or stay put." : "Drag the base. Space pins a waypoint.";
}

void MoveTool::drawReach(Ui& ui, const Camera& camera) const {
  drawRegion(camera, region_, Shade::reach, ui.eased(shownAt_, 0.16F));
}

void MoveTool::drawPath(const Ui& ui, const Camera& camera, Icon icon) const {
  const Path& path = path_.empty() ? waypoints_ : path_;
  const Field& field = scene_->field();
  if (path.empty()) return;
  const bool fine = path_.empty() || legal();
  const Colour colour = fine ? palette::blue : palette::red;
  std::vector<Point> points{course().mover().body.at};
  points.insert(points.end(), path.begin(), path.end());
  if (!field.onHexes()) {
    drawTape(ui, camera, points, field.inch, fine);
  } else if (fine) {
    drawBeads(ui, camera, course(), path, colour);
  }
  drawGhost(ui, camera.toScreen(path.back()), radiusOf(camera, field, scene_->piece(piece_)), icon, colour);
}

void MoveTool::drawLabel(Ui& ui, const Camera& camera, std::string_view note, bool bars) const {
  if (path_.empty()) return;
  const Field& field = scene_->field();
  const Length allowance = travel_.allowance;
  std::vector<std::string> legs;
  Point from = course().mover().body.at;
  for (const Point to : path_) legs.push_back(field.label(course().cost(std::exchange(from, to), to)));
  const std::string total = concat(field.label(travel_.cost, allowance), " of ", field.label(allowance));
  std::string detail = joined({field.onHexes() || legs.size() < 2 ? "" : joined(legs, " + "), std::string(note)}, ". ");
  if (travel_.refusal) detail = travel_.refusal->reason;
  const Vec end = camera.toScreen(path_.back());
  // A finger would hide a label below it.
  const float offset = (radiusOf(camera, field, scene_->piece(piece_)) + 8) * (Ui::byTouch() ? -1.8F : 1);
  drawTag(ui, camera, end, offset, total, detail, travel_.refusal || bars ? palette::red : palette::ink);
  ui.expose(Rect::around(end, 1, 1), joined({concat("Path: ", total), detail}, ". "), {Role::paragraph});
}

}  // namespace mettle::ui
