#include "ui/kit/frame_time.hpp"

#include "render/region.hpp"
#include "support/boards.hpp"

namespace mettle::test {
namespace {

using namespace std::chrono_literals;

TEST_CASE("chores take what is left of a frame's share, and a whole share after a frame that left some") {
  ui::FrameTime::Clock::time_point now;
  ui::FrameTime time([&] { return now; });
  int done = 0;
  Chores chores;
  chores.add(7, 1, [&](std::size_t) {
    ++done;
    now += 1ms;
  });

  const auto frameThatIsBusyFor = [&](std::chrono::milliseconds busy) {
    time.beginFrame();
    now += busy;
    time.spendOn(chores);
    return done;
  };

  CHECK(frameThatIsBusyFor(2ms) == 1);
  CHECK(time.isLate());
  CHECK(frameThatIsBusyFor(50ms) == 4);
  CHECK(time.leftChores());
  CHECK(frameThatIsBusyFor(50ms) == 7);
  CHECK_FALSE(time.leftChores());

  time.beginFrame();
  CHECK_FALSE(time.isLate());
}

TEST_CASE("a region is empty until it is whole, and no step tests more than a row of it") {
  for (const Board board : bothBoards) {
    const Field field = openField(board);
    const Point centre = at(8, 5);
    int tests = 0;
    const Gradual<Region> region = regionWhere(field, centre, 4 * cellWidth, cellWidth / 2, [&](Point place) {
      ++tests;
      return length(place - centre) <= 3 * cellWidth;
    });

    int most = 0;
    while (!region.chores().done()) {
      CHECK(region.soFar().patches.empty());
      const int before = tests;
      region.chores().step();
      most = std::max(most, tests - before);
    }
    CHECK(region.soFar().outlines.size() == 1);
    CHECK(most * 5 < tests);
  }
}

}  // namespace
}  // namespace mettle::test
