#include "ui/battle/move_tool.hpp"

#include "field/straight.hpp"
#include "render/overlays.hpp"
#include "render/tokens.hpp"

namespace mettle::ui {
namespace {

/// On tape, how far a base jumps to touch an enemy or to stay within its reach.
constexpr Length snapRange = cellWidth * 6 / 10;

/// Twelve directions, evenly spread.
Point direction(std::size_t index) { return index % 2 == 0 ? hexSteps[index / 2].centre() : hexCorners[index / 2]; }

}  // namespace

MoveTool::MoveTool(const Scene& scene, PieceId piece, Course course)
    : scene_(&scene), piece_(piece), reach_(std::move(course)), region_(regionOf(reach_)) {}

std::optional<Path> MoveTool::legalPathTo(Point at) const {
  if (waypoints_.empty()) return reach_.pathTo(at);
  Path path = waypoints_;
  if (at != path.back()) path.push_back(at);
  return reach_.course().judge(path).refusal ? std::nullopt : std::optional(path);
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
  std::ranges::stable_sort(places, {}, [&](Point place) { return norm(place - towards); });
  for (const Point place : places) {
    if (auto path = legalPathTo(place)) return path;
  }
  return std::nullopt;
}

/// The path to the nearest legal place within snapping range.
std::optional<Path> MoveTool::pathNear(Point at) const {
  for (Length away = snapRange / 4; away <= snapRange; away += snapRange / 4) {
    for (std::size_t i = 0; i <= 12; ++i) {
      Point good = at + withLength(i == 0 ? lastFixed() - at : direction(i - 1), away);
      if (!legalPathTo(good)) continue;
      for (Point bad = at; length(good - bad) > 4;) {
        const Point middle{(good.q + bad.q) / 2, (good.r + bad.r) / 2};
        (legalPathTo(middle) ? good : bad) = middle;
      }
      return legalPathTo(good);
    }
  }
  return std::nullopt;
}

bool MoveTool::aim(Point at, PieceId over) {
  const Field& field = scene_->field();
  const Course& course = reach_.course();
  const std::optional<Point> before = path_.empty() ? std::nullopt : std::optional(path_.back());
  PieceId enemy = over != nobody && scene_->piece(over).side != scene_->piece(piece_).side ? over : nobody;
  if (enemy == nobody && !field.onHexes()) enemy = enemyNear(at);

  std::optional<Path> path;
  if (enemy != nobody && course.mover().contact == Contact::stops) path = pathIntoContact(enemy, at);
  if (!path) path = legalPathTo(field.snapped(at));
  if (!path && !field.onHexes() && over == nobody) path = pathNear(at);
  if (!path && waypoints_.empty()) path = straightPath(course, field.snapped(at));
  if (!path) (path = waypoints_)->push_back(at);
  path_ = *path;
  travel_ = course.judge(path_);
  // For a place that is simply far off, distance is the reason that helps.
  if (travel_.refusal && !path_.empty() &&
      !field.within({course.mover().body.at, 0}, {path_.back(), 0}, course.span())) {
    travel_.refusal = tooFar;
  }
  return before && !path_.empty() && length(path_.back() - *before) < cellWidth * 2 / 3;
}

void MoveTool::pin() {
  if (!scene_->field().onHexes() && legal() && path_.size() < maxLegs) waypoints_ = path_;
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
  std::vector<Point> points{reach_.course().mover().body.at};
  points.insert(points.end(), path.begin(), path.end());
  if (!field.onHexes()) {
    drawTape(ui, camera, points, field.inch, fine);
  } else if (fine) {
    drawBeads(ui, camera, reach_.course(), path, colour);
  }
  drawGhost(ui, camera.toScreen(path.back()), radiusOf(camera, field, scene_->piece(piece_)), icon, colour);
}

void MoveTool::drawLabel(Ui& ui, const Camera& camera) const {
  if (path_.empty()) return;
  const Field& field = scene_->field();
  const Course& course = reach_.course();
  const Length allowance = course.mover().allowance;
  std::vector<std::string> legs;
  Point from = course.mover().body.at;
  for (const Point to : path_) legs.push_back(field.label(course.cost(std::exchange(from, to), to)));
  const std::string total = concat(field.label(travel_.cost, allowance), " of ", field.label(allowance));
  std::string detail = field.onHexes() || legs.size() < 2 ? "" : joined(legs, " + ");
  if (travel_.refusal) detail = travel_.refusal->reason;
  const Vec end = camera.toScreen(path_.back());
  // A finger would hide a label below it.
  const float offset = (radiusOf(camera, field, scene_->piece(piece_)) + 8) * (Ui::byTouch() ? -1.8F : 1);
  drawTag(ui, camera, end, offset, total, detail, travel_.refusal ? palette::red : palette::ink);
  ui.expose(Rect::around(end, 1, 1), joined({concat("Path: ", total), detail}, ". "), {Role::paragraph});
}

}  // namespace mettle::ui
