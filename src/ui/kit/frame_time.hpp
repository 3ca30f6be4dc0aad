#pragma once

#include <chrono>
#include <optional>

#include "core/chores.hpp"

namespace mettle::ui {

/// Keeps a frame short, by leaving to later ones whatever can wait.
class FrameTime {
 public:
  using Clock = std::chrono::steady_clock;

  explicit FrameTime(std::function<Clock::time_point()> now = Clock::now) : now_(std::move(now)) {}

  void beginFrame();
  /// Whether this frame has had its share of time already.
  bool isLate() const { return now_() > began_ + share; }
  /// Does chores until they are done or the frame is late. After a frame that left some, they have a whole share to
  /// themselves, so that even a slow machine gets through them.
  void spendOn(Chores& chores);
  bool leftChores() const { return leftChores_; }

 private:
  static constexpr std::chrono::microseconds share{2500};

  std::function<Clock::time_point()> now_;
  Clock::time_point began_;
  std::optional<Clock::time_point> choresEnd_;
  bool leftChores_ = false;
};

}  // namespace mettle::ui
