#pragma once

#include <algorithm>
#include <deque>
#include <functional>

namespace mettle {

/// A long job, laid out beforehand as a queue of short steps, so that it can be done a little at a time.
class Chores {
 public:
  void add(std::function<void()> step) {
    add(1, 1, [step = std::move(step)](std::size_t) { step(); });
  }

  /// Calls `each` with every index below `count`, so many in a step.
  template <class Each>
  void add(std::size_t count, std::size_t inAStep, const Each& each) {
    const auto run = [each](std::size_t from, std::size_t to) {
      for (std::size_t index = from; index < to; ++index) each(index);
    };
    if (count > 0) loops_.push_back({run, count, std::max<std::size_t>(inAStep, 1)});
  }

  bool done() const { return loops_.empty(); }

  /// Returns whether there was one to take.
  bool step() {
    if (done()) return false;

    Loop& loop = loops_.front();
    const std::size_t end = std::min(loop.next + loop.inAStep, loop.count);
    loop.run(loop.next, end);

    loop.next = end;
    if (end == loop.count) loops_.pop_front();
    return true;
  }

 private:
  struct Loop {
    std::function<void(std::size_t, std::size_t)> run;
    std::size_t count = 0;
    std::size_t inAStep = 1;
    std::size_t next = 0;
  };

  std::deque<Loop> loops_;
};

}  // namespace mettle
