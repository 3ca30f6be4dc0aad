#include "ui/kit/frame_time.hpp"

#include <utility>

namespace mettle::ui {

void FrameTime::beginFrame() {
  began_ = now_();
  choresEnd_ = began_ + share;
  if (std::exchange(leftChores_, false)) choresEnd_.reset();
}

void FrameTime::spendOn(Chores& chores) {
  if (chores.done()) return;

  if (!choresEnd_) choresEnd_ = now_() + share;
  while (!chores.done() && now_() < *choresEnd_) chores.step();
  leftChores_ = leftChores_ || !chores.done();
}

}  // namespace mettle::ui
