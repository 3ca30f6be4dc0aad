#include "render/camera.hpp"

namespace mettle {
namespace {

constexpr float closest = 120;
/// The room that a piece needs round its place, with its flag and markers, in cells. A framing leaves a little more, so
/// that a step does not undo it.
constexpr float pieceRadius = 0.6F;
constexpr float framedRadius = 0.8F;

Rect boundsOf(std::span<const Vec> points) {
  Rect bounds = Rect::at(points[0], 0, 0);
  for (const Vec point : points) {
    bounds = {std::min(bounds.left, point.x), std::min(bounds.top, point.y), std::max(bounds.right, point.x),
              std::max(bounds.bottom, point.y)};
  }
  return bounds;
}

}  // namespace

Vec rotated(Vec way, Rotation rotation) {
  for (int quarter = 0; quarter < static_cast<int>(rotation); ++quarter) way = across(way);
  return way;
}

Vec unrotated(Vec way, Rotation rotation) {
  for (int quarter = 0; quarter < static_cast<int>(rotation); ++quarter) way = across(way) * -1;
  return way;
}

Rotation rotationToRaise(Point way) {
  using enum Rotation;
  const Spot spot = spotOf(way);
  const auto depth = [&](Rotation rotation) { return rotated({real(spot.x), real(spot.y)}, rotation).y; };
  return std::ranges::min({none, quarter, half, threeQuarters}, {}, depth);
}

void Camera::setStage(MapStage stage, const Map& map) {
  centre_ = rotated(unrotated(centre_, stage_.rotation), stage.rotation);
  stage_ = std::move(stage);
  bounds_ = boundsOf(std::array{laid({-0.55, -0.62}), laid({map.columns + 0.05, ((map.rows - 1) * rowHeight) + 0.62})});

  if (fitted_ && !stage_.edgeToEdge) scale_ = 0;
  settle();
}

std::vector<Vec> Camera::laid(std::span<const Point> places) const {
  std::vector<Vec> spots;
  spots.reserve(places.size());
  for (const Point place : places) spots.push_back(laid(spotOf(place)));
  return spots;
}

Point Camera::toPoint(Vec screen) const {
  const Vec spot = unrotated(nearestIn(bounds_.inset(-2), (screen - origin_) / scale_), stage_.rotation);
  return pointAt({spot.x, spot.y});
}

Rect Camera::board() const {
  const Vec min = origin_ + (bounds_.min() * scale_);
  const Vec max = origin_ + (bounds_.max() * scale_);
  return {std::round(min.x), std::round(min.y), std::round(max.x), std::round(max.y)};
}

bool Camera::covers(Rect rect) const {
  return std::ranges::any_of(stage_.covers, [&](Rect cover) { return cover.overlaps(rect); });
}

bool Camera::isClear(Vec at, float radius) const {
  if (!stage_.room.inset(radius - 1).contains(at)) return false;
  return std::ranges::none_of(stage_.reserved, [&](Rect card) { return card.inset(-radius).contains(at); });
}

bool Camera::shows(std::span<const Point> places) const {
  return std::ranges::all_of(places, [&](Point place) { return isClear(toScreen(place), pieceRadius * scale_); });
}

/// Of the views at this scale in which every spot is clear, the one nearest to the wanted one. `extent` holds the spots
/// with their radius.
std::optional<Camera::Framing> Camera::framingAt(std::span<const Vec> spots, Rect extent, float radius, float scale,
                                                 Vec wantedCentre) const {
  // 1. The origins that keep the spots inside the room.
  const Rect room = stage_.room;
  const Rect origins{room.left - (extent.left * scale), room.top - (extent.top * scale),
                     room.right - (extent.right * scale), room.bottom - (extent.bottom * scale)};
  if (origins.empty()) return std::nullopt;

  // 2. Those to try: the wanted one, and a grid of the rest.
  constexpr int steps = 12;
  const Vec wanted = nearestIn(origins, view().middle() - (wantedCentre * scale));
  std::vector<Vec> candidates{wanted};
  for (int row = 0; row <= steps; ++row) {
    for (int column = 0; column <= steps; ++column)
      candidates.push_back(origins.min() + (Vec{origins.width() * real(column), origins.height() * real(row)} / steps));
  }

  // 3. The nearest that leaves no spot under a card. The spot that spoilt one usually spoils the next, so it goes
  // first.
  std::optional<Vec> best;
  auto spoiler = spots.begin();
  for (const Vec candidate : candidates) {
    if (best && lengthOf(candidate - wanted) >= lengthOf(*best - wanted)) continue;
    const auto clear = [&](Vec spot) { return isClear(candidate + (spot * scale), radius * scale); };
    if (spoiler != spots.end() && !clear(*spoiler)) continue;

    spoiler = std::ranges::find_if_not(spots, clear);
    if (spoiler == spots.end()) best = candidate;
  }
  return best.transform([&](Vec origin) { return Framing{(view().middle() - origin) / scale, scale}; });
}

/// Draws away from this scale until the spots fit. With no wanted centre, they go in the middle of the room.
Camera::Framing Camera::closestFraming(std::span<const Vec> spots, float radius, float scale,
                                       std::optional<Vec> wantedCentre) const {
  constexpr float drawingAway = 0.96F;
  const Rect extent = boundsOf(spots).inset(-radius);
  const Vec middle = extent.middle();
  const Vec offCentre = view().middle() - stage_.room.middle();

  while (scale > leastScale()) {
    const Vec wanted = wantedCentre.value_or(middle + (offCentre / scale));
    if (const std::optional<Framing> framing = framingAt(spots, extent, radius, scale, wanted)) return *framing;
    scale *= drawingAway;
  }
  return {middle + (offCentre / leastScale()), leastScale()};
}

Camera::Framing Camera::framingOf(std::span<const Point> places) const {
  // However near together they are, there is ground to move on around them.
  constexpr float closestFramed = 76;
  constexpr float fewestCellsAcross = 10;
  const float roomy = std::min(stage_.room.width(), stage_.room.height()) / fewestCellsAcross;
  const float scale = std::min(closestFramed, roomy);

  // With room to spare, no piece stands at the very edge of the window.
  constexpr float generousRadius = 2;
  constexpr float ampleScale = 40;
  const Framing generous = closestFraming(laid(places), generousRadius, scale, std::nullopt);
  if (generous.scale >= ampleScale) return generous;
  return closestFraming(laid(places), framedRadius, std::min(scale, ampleScale * 1.2F), std::nullopt);
}

Camera::Framing Camera::framingToInclude(std::span<const Point> places) const {
  constexpr float withNeighbours = 1.6F;
  return closestFraming(laid(places), withNeighbours, std::max(scale_, chosen_), centre_);
}

Camera::Framing Camera::framingOfBoard() const {
  if (!stage_.edgeToEdge) return {bounds_.middle(), fittingScale()};

  const std::array corners{bounds_.min(), bounds_.max(), Vec{bounds_.left, bounds_.bottom},
                           Vec{bounds_.right, bounds_.top}};
  return closestFraming(corners, 0.1F, fittingScale(), std::nullopt);
}

float Camera::fittingScale() const {
  const Rect room = stage_.room;
  return std::clamp(std::min(room.width() / bounds_.width(), room.height() / bounds_.height()), 1.0F, closest);
}

/// A board with cards on it may have to shrink to come out from under them.
float Camera::leastScale() const { return fittingScale() * (stage_.edgeToEdge ? 0.45F : 1); }

void Camera::lookAt(Spot spot, float scale) {
  centre_ = laid(spot);
  scale_ = chosen_ = scale;
  settle();
}

void Camera::pan(Vec by) {
  centre_ -= by / scale_;
  settle();
}

void Camera::zoom(float factor, Vec about) {
  const Vec offset = about - view().middle();
  const Vec held = centre_ + (offset / scale_);
  scale_ = chosen_ = std::clamp(scale_ * factor, leastScale(), closest);
  centre_ = held - (offset / scale_);
  settle();
}

bool Camera::approach(Framing goal, float share) {
  Camera there = *this;
  there.centre_ = goal.centre;
  there.scale_ = goal.scale;
  there.settle();

  const bool nearlyThere = lengthOf(there.centre_ - centre_) * scale_ < 2 && std::abs(scale_ - there.scale_) < 0.2F;
  if (nearlyThere || share >= 1) {
    *this = there;
    return true;
  }

  centre_ = mix(centre_, there.centre_, share);
  scale_ += (there.scale_ - scale_) * share;
  settle();
  return false;
}

void Camera::settle() {
  scale_ = std::clamp(scale_, leastScale(), closest);
  fitted_ = scale_ == leastScale();
  const Vec half = Vec{view().width(), view().height()} / (2 * scale_);

  // Country that goes on can be moved until little of the board is left in view. A framed board stays in its frame.
  const Rect framed = bounds_.inset(std::min(half.x, bounds_.width() / 2), std::min(half.y, bounds_.height() / 2));
  centre_ = nearestIn(stage_.edgeToEdge ? bounds_.inset(-half.x * 0.8F, -half.y * 0.8F) : framed, centre_);

  const Vec exact = view().middle() - (centre_ * scale_);
  origin_ = {std::round(exact.x), std::round(exact.y)};
}

}  // namespace mettle
