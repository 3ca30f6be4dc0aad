#include "render/camera.hpp"

namespace mettle {
namespace {

constexpr float closest = 120;

}  // namespace

void Camera::setView(Rect view, const Map& map) {
  if (std::exchange(view_, view) != view) obscured_ = 0;
  bounds_ = {-0.55F, -0.62F, real(map.columns) + 0.05F, real(((map.rows - 1) * rowHeight) + 0.62)};
  if (fitted_) scale_ = 0;
  clamp();
}

Vec Camera::origin() const {
  const Vec exact = view_.middle() - (centre_ * scale_);
  return {std::round(exact.x), std::round(exact.y)};
}

Point Camera::toPoint(Vec screen) const {
  const Vec spot = (screen - origin()) / scale_;
  return pointAt({std::clamp(spot.x, bounds_.left - 2, bounds_.right + 2),
                  std::clamp(spot.y, bounds_.top - 2, bounds_.bottom + 2)});
}

Rect Camera::board() const {
  const Vec min = origin() + (bounds_.min() * scale_);
  const Vec max = origin() + (bounds_.max() * scale_);
  return {std::round(min.x), std::round(min.y), std::round(max.x), std::round(max.y)};
}

float Camera::fittingScale() const {
  return std::clamp(std::min(view_.width() / bounds_.width(), view_.height() / bounds_.height()), 1.0F, closest);
}

void Camera::fit() {
  scale_ = chosen_ = 0;
  centre_ = bounds_.middle();
  clamp();
}

void Camera::lookAt(Spot spot, float scale) {
  centre_ = {real(spot.x), real(spot.y)};
  scale_ = chosen_ = scale;
  clamp();
}

void Camera::pan(Vec by) {
  centre_ -= by / scale_;
  clamp();
}

void Camera::zoom(float factor, Vec about) {
  const Vec offset = about - view_.middle();
  const Vec held = centre_ + (offset / scale_);
  scale_ = chosen_ = std::clamp(scale_ * factor, fittingScale(), closest);
  centre_ = held - (offset / scale_);
  clamp();
}

bool Camera::approach(Point a, Point b, float share) {
  Rect clear = view_;
  clear.bottom -= std::min(obscured_, view_.height() / 4);
  const auto spanOn = [&](const Camera& camera) {
    const Vec first = camera.toScreen(a);
    const Vec second = camera.toScreen(b);
    const Rect span{std::min(first.x, second.x), std::min(first.y, second.y), std::max(first.x, second.x),
                    std::max(first.y, second.y)};
    return a == b ? span.inset(-clear.width() * 0.22F, -clear.height() * 0.22F) : span.inset(-margin.x, -margin.y);
  };
  Camera goal = *this;
  if (chosen_ > scale_) goal.zoom(chosen_ / scale_, mix(toScreen(a), toScreen(b), 0.5F));
  if (const Rect span = spanOn(goal); span.width() > clear.width() || span.height() > clear.height()) {
    const Rect within = clear.inset(margin.x, margin.y);
    const Rect apart = span.inset(margin.x, margin.y);
    goal.zoom(0.97F * std::min(within.width() / std::max(1.0F, apart.width()),
                               within.height() / std::max(1.0F, apart.height())),
              span.middle());
  }
  goal.pan(spanOn(goal).keptIn(clear).min() - spanOn(goal).min());
  // The board leaves the bottom of the view only as far as it must to uncover the two points and their neighbours.
  const float gap = view_.bottom - goal.board().bottom - std::max(0.0F, (view_.height() - goal.board().height()) / 2);
  const float spare = view_.bottom - obscured_ - std::max(goal.toScreen(a).y, goal.toScreen(b).y) - (3 * goal.scale_);
  goal.pan({0, std::clamp(spare, 0.0F, std::max(gap, 0.0F))});
  if (lengthOf(goal.centre_ - centre_) * scale_ < 2 && std::abs(scale_ - goal.scale_) < 0.2F) share = 1;
  centre_ = mix(centre_, goal.centre_, share);
  scale_ = share >= 1 ? goal.scale_ : scale_ + ((goal.scale_ - scale_) * share);
  clamp();
  return share >= 1;
}

void Camera::clamp() {
  scale_ = std::clamp(scale_, fittingScale(), closest);
  fitted_ = scale_ == fittingScale();
  const Vec half = Vec{view_.width(), view_.height()} / (2 * scale_);
  const auto held = [](float at, float low, float high, float beyond) {
    const float middle = (low + high) / 2;
    return std::clamp(at, std::min(low, middle), std::max(high + beyond, middle));
  };
  centre_ = {held(centre_.x, bounds_.left + half.x, bounds_.right - half.x, 0),
             held(centre_.y, bounds_.top + half.y, bounds_.bottom - half.y, obscured_ / scale_)};
}

}  // namespace mettle
