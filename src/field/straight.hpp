#pragma once

#include <optional>

#include "field/course.hpp"

namespace mettle {

/// F8: the straight path to a point, legal or not. On hexes a tie goes to a cell that is clear, then to the cheaper.
Path straightPath(const Course& course, Point to);

/// F8: the straight path to the first place that touches the target, legal or not; empty if it already does.
Path chargePath(const Course& course, Body target);

/// V11: the same, but on tape a path that is barred is aimed aside, by as little as will clear it.
Path glancingChargePath(const Course& course, Body target);

/// B15: the path by which a charger goes on along the line that left `origin` in the direction of `heading`, up to new
/// contact or the last free place that it can pay for. It is empty if there is none.
Path runOn(const Course& course, Point origin, Point heading);

/// F8: the path by which a piece falls back from an enemy; empty if it stays put, and none if it is trapped.
/// The course's mover must have `Contact::ignored`.
std::optional<Path> fallBack(const Course& course, Point enemy);

}  // namespace mettle
