#include "ui/battle/move_tool.hpp"

#include "core/sorting.hpp"
#include "field/straight.hpp"
#include "render/labels.hpp"
#include "render/overlays.hpp"
#include "render/tokens.hpp"
#include "ui/kit/widgets.hpp"

namespace mettle::ui {
namespace {

/// On tape, how far a base jumps to touch an enemy or to stay within its reach.
constexpr Length snapRange = cellWidth * 6 / 10;
constexpr std::size_t snapDirections = 12;

/// They are evenly spread.
Point snapDirection(std::size_t index) {
  if (index % 2 == 0) return hexSteps[index / 2].centre();
  return hexCorners[index / 2];
}

bool endAlike(const Path& a, const Path& b) {
  return !a.empty() && !b.empty() && length(a.back() - b.back()) < cellWidth * 2 / 3;
}

}  // namespace

MoveTool::MoveTool(const Scene& scene, PieceId piece, Courses courses)
    : scene_(&scene), piece_(piece), reach_(std::move(courses)), region_(regionOf(reach_)) {}

std::optional<Path> MoveTool::legalPathTo(Point at) const {
  if (waypoints_.empty()) return reach_.pathTo(at);

  Path path = waypoints_;
  if (at != path.back()) path.push_back(at);

  if (judge(reach_.courses(), path).refusal) return std::nullopt;
  return path;
}

PieceId MoveTool::enemyNear(Point at) const {
  const Body moved{at, scene_->piece(piece_).body.radius};

  for (const PieceId enemy : scene_->table().enemiesOf(piece_)) {
    if (scene_->field().within(moved, scene_->piece(enemy).body, snapRange / 2)) return enemy;
  }
  return nobody;
}

std::optional<Path> MoveTool::pathIntoContact(PieceId enemy, Point pointer) const {
  const Body other = scene_->piece(enemy).body;
  const Length radius = scene_->piece(piece_).body.radius;

  // From the middle of the enemy's base, the nearest side is the one that faces the mover.
  const bool onMiddle = length(pointer - other.at) < other.radius * 2 / 3;
  const Point towards = onMiddle ? lastFixed() : pointer;

  std::vector<Point> places{towards};
  for (std::size_t i = 0; i < snapDirections; ++i) places.push_back(other.at + snapDirection(i));
  for (Point& place : places) place = scene_->field().touching(radius, other, place);
  sortBy(places, [&](Point place) { return std::tuple(norm(place - towards), place.q, place.r); });

  for (const Point place : places) {
    if (auto path = legalPathTo(place)) return path;
  }
  return std::nullopt;
}

/// The path to the last legal place on the way from one point that has a path to another that has none.
std::optional<Path> MoveTool::pathBetween(Point good, Point bad) const {
  while (length(good - bad) > 4) {
    const Point middle{(good.q + bad.q) / 2, (good.r + bad.r) / 2};
    if (legalPathTo(middle)) {
      good = middle;
    } else {
      bad = middle;
    }
  }

  return legalPathTo(good);
}

/// The path to the nearest legal place within snapping range.
std::optional<Path> MoveTool::pathNear(Point at) const {
  // Back towards the mover is tried first.
  std::vector<Point> ways{lastFixed() - at};
  for (std::size_t i = 0; i < snapDirections; ++i) ways.push_back(snapDirection(i));

  constexpr Length stride = snapRange / 4;
  for (Length away = stride; away <= snapRange; away += stride) {
    for (const Point way : ways) {
      const Point near = at + withLength(way, away);
      if (legalPathTo(near)) return pathBetween(near, at);
    }
  }
  return std::nullopt;
}

/// The path to the farthest legal place in the direction of a point that is out of reach.
std::optional<Path> MoveTool::pathTowards(Point at) const {
  const Point way = at - lastFixed();
  const Length farthest = std::min(length(way), reach_.widest().course().span());

  constexpr Length stride = snapRange / 2;
  for (Length distance = farthest; distance > 0; distance -= stride) {
    const Point near = lastFixed() + withLength(way, distance);
    if (legalPathTo(near)) return pathBetween(near, near + withLength(way, stride));
  }
  return std::nullopt;
}

bool MoveTool::overEnemy(const Pointing& pointing) const {
  return pointing.over != nobody && scene_->piece(pointing.over).side != scene_->piece(piece_).side;
}

std::optional<Path> MoveTool::legalPathFor(const Pointing& pointing) const {
  const Field& field = scene_->field();
  const Point at = *pointing.at;
  const bool onEnemy = overEnemy(pointing);

  PieceId enemy = nobody;
  if (onEnemy) {
    enemy = pointing.over;
  } else if (!field.onHexes()) {
    enemy = enemyNear(at);
  }
  if (enemy != nobody && course().mover().contact == Contact::stops) {
    if (auto path = pathIntoContact(enemy, at)) return path;
  }

  if (auto path = legalPathTo(field.snapped(at))) return path;
  if (field.onHexes()) return std::nullopt;

  if (!onEnemy) {
    if (auto path = pathNear(at)) return path;
  }

  // A dragged base stops at its limit.
  if (pointing.dragged != nobody) return pathTowards(at);
  return std::nullopt;
}

Path MoveTool::directPathTo(Point at) const {
  if (waypoints_.empty()) return straightPath(course(), scene_->field().snapped(at));

  Path path = waypoints_;
  path.push_back(at);
  return path;
}

void MoveTool::aim(const Pointing& pointing) {
  if (const std::optional<Path> path = legalPathFor(pointing)) {
    path_ = *path;
  } else {
    path_ = directPathTo(*pointing.at);
  }

  travel_ = judge(reach_.courses(), path_);
  if (!travel_.refusal || path_.empty()) return;

  // For a place that is simply far off, distance is the reason that helps.
  const bool withinSpan = scene_->field().within({start(), 0}, {path_.back(), 0}, course().span());
  if (!withinSpan) travel_.refusal = tooFarForOneMove();
}

bool MoveTool::point(Ui& ui, const Pointing& pointing) {
  const bool dragging = pointing.dragged != nobody;
  const bool onEnemy = overEnemy(pointing);
  const bool onFriend = pointing.over != nobody && !onEnemy;

  // A friend under the pointer is about to be picked, unless a commander is joining it.
  const bool joining = scene_->piece(piece_).commander && pointing.over != piece_;
  const bool picking = onFriend && !dragging && !joining;
  if (!pointing.at || picking) {
    if (!proposed_) path_.clear();
    return false;
  }

  const Path proposal = proposed_ ? path_ : Path{};
  proposed_ = false;
  aim(pointing);
  const bool confirms = endAlike(path_, proposal);

  if (onEnemy && !dragging && !legal()) {
    path_.clear();  // An enemy who is out of reach is being looked at, not walked to.
  } else if (pointing.pinned) {
    pin();
  } else if (pointing.clicked && pointing.proposes && !confirms) {
    proposed_ = !path_.empty();
  } else if (pointing.clicked || pointing.dropped) {
    if (legal()) return true;
    if (!path_.empty()) ui.alert(travel_.refusal);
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
  Decision asked{.heading = "Your move", .hint = legal() ? "Tap there again to go." : "Tap somewhere else."};
  asked.primary = {"Move here", std::move(commit), Icon::boots, travel_.refusal};
  asked.secondary = Choice{"Cancel", [this](Ui&) { reset(); }};

  if (!scene_->field().onHexes() && legal())
    asked.extras.push_back(
        {.label = "Pin a waypoint", .take = [this](Ui&) { pin(); }, .icon = Icon::pin, .brief = "Waypoint"});
  return asked;
}

std::string MoveTool::hint() const {
  if (Ui::byTouch()) return "Tap in the shaded area.";
  if (scene_->field().onHexes()) return "Click a shaded hex, or stay put.";
  return "Drag the base. Space pins a waypoint.";
}

void MoveTool::drawReach(Ui& ui, const Camera& camera) const {
  drawRegion(camera, ui.soFar(region_), Shade::reach, ui.eased(shownAt_, 0.16F));
}

void MoveTool::drawPath(const Ui& ui, const Camera& camera, Icon icon) const {
  const Path& path = path_.empty() ? waypoints_ : path_;
  if (path.empty()) return;

  const Field& field = scene_->field();
  const bool allowed = path_.empty() || legal();
  const Colour colour = allowed ? palette::blue : palette::red;

  if (!field.onHexes()) {
    std::vector<Point> points{start()};
    points.insert(points.end(), path.begin(), path.end());
    drawTape(ui, camera, points, field.inch, allowed);
  } else if (allowed) {
    drawBeads(ui, camera, course(), path, colour);
  }

  const float radius = radiusOf(camera, field, scene_->piece(piece_));
  drawGhost(ui, camera.toScreen(path.back()), radius, icon, colour);
}

std::string MoveTool::legsInWords() const {
  const Field& field = scene_->field();
  if (field.onHexes() || path_.size() < 2) return {};

  std::vector<std::string> legs;
  Point from = start();
  for (const Point to : path_) {
    legs.push_back(field.label(course().cost(from, to)));
    from = to;
  }
  return joined(legs, " + ");
}

void MoveTool::drawLabel(Ui& ui, const Camera& camera, std::string_view note, bool bars) const {
  if (path_.empty()) return;

  const Field& field = scene_->field();
  const Length allowance = travel_.allowance;
  const std::string total = formatted("{} of {}", field.label(travel_.cost, allowance), field.label(allowance));
  std::string detail = joined({legsInWords(), std::string(note)}, ". ");
  if (travel_.refusal) detail = travel_.refusal->reason;

  float offset = radiusOf(camera, field, scene_->piece(piece_)) + 8;
  // A finger would hide a label below it.
  if (Ui::byTouch()) offset *= -1.8F;

  const Vec end = camera.toScreen(path_.back());
  const bool refused = travel_.refusal || bars;
  drawTag(ui, camera, end, offset, total, detail, refused ? palette::red : palette::ink, &scene_->table());
  ui.expose(Rect::around(end, 1, 1), joined({formatted("Path: {}", total), detail}, ". "), {Role::paragraph});
}

}  // namespace mettle::ui
