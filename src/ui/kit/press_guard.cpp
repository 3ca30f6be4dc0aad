#include "ui/kit/press_guard.hpp"

#include <cmath>

namespace mettle::ui {

bool PressGuard::isSecond(const Press& press) const {
  constexpr double longestGap = 0.4;
  constexpr float farthestSlip = 24;

  return press.by == last_.by && press.time - last_.time < longestGap &&
         std::hypot(press.x - last_.x, press.y - last_.y) < farthestSlip;
}

void PressGuard::note(const Press& press, std::uint32_t widget, bool repeats) {
  last_ = press;
  widget_ = widget;
  repeats_ = repeats;
}

}  // namespace mettle::ui
