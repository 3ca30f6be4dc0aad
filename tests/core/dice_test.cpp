#include <doctest/doctest.h>

#include <vector>

#include "core/dice_source.hpp"

using namespace mettle;

namespace {

int scripted(Die die, bool explodes, std::vector<int> faces) {
  std::size_t next = 0;
  const int result = rollOne(die, explodes, [&](int) { return faces.at(next++); });
  CHECK(next == faces.size());
  return result;
}

}  // namespace

TEST_CASE("B1 steps move a die along the chain, whose ends hold") {
  CHECK(stepped(Die::d8, 1) == Die::d10);
  CHECK(stepped(Die::d6, -2) == Die::d4);
  CHECK(stepped(Die::d1, -3) == Die::d0);
  CHECK(stepped(Die::d24, 5) == Die::d30);
  for (const Die die : valuesOf<Die>) CHECK(concat('d', sides(die)) == std::string(nameOf(die)));
}

TEST_CASE("B1 d0 and d1 are constants, and throw nothing") {
  CHECK(scripted(Die::d0, true, {}) == 0);
  CHECK(scripted(Die::d1, true, {}) == 1);
}

TEST_CASE("B2 each further top face adds one, and any other face adds nothing") {
  CHECK(scripted(Die::d6, true, {5}) == 5);
  CHECK(scripted(Die::d6, true, {6, 5}) == 6);
  CHECK(scripted(Die::d6, true, {6, 6, 6, 1}) == 8);
  CHECK(scripted(Die::d6, false, {6}) == 6);
  CHECK(rollOne(Die::d4, true, [](int top) { return top; }) == 99);
}

TEST_CASE("B2 a d6 reaches 6 one time in 6, 7 in 36 and 8 in 216") {
  CHECK(chanceAtLeast(Die::d6, 1) == 1);
  CHECK(chanceAtLeast(Die::d6, 6) == doctest::Approx(1.0 / 6));
  CHECK(chanceAtLeast(Die::d6, 7) == doctest::Approx(1.0 / 36));
  CHECK(chanceAtLeast(Die::d6, 8) == doctest::Approx(1.0 / 216));
  CHECK(chanceOnTwoD6(7) == doctest::Approx(21.0 / 36));
}

TEST_CASE("every die passes a chi-square test") {
  for (const Die die : valuesOf<Die>) {
    const int top = sides(die);
    if (top < 2) continue;
    constexpr int each = 400;
    std::vector<int> counts(static_cast<std::size_t>(top));
    std::uint32_t thrown = 0;
    for (int i = 0; i < each * top; ++i) ++counts.at(throwDice({die, 1, false}, 7, thrown)[0] - 1U);
    double chiSquare = 0;
    for (const int count : counts) chiSquare += (count - each) * (count - each) / double{each};
    // Above the 99.9th percentile for every number of faces here.
    CHECK(chiSquare < 12 + (1.8 * top));
  }
}

TEST_CASE("die n depends only on the seed and n") {
  std::uint32_t together = 0;
  std::uint32_t third = 2;
  const Faces three = throwDice({Die::d30, 3, true}, 11, together);
  CHECK(throwDice({Die::d30, 1, true}, 11, third)[0] == three[2]);
  CHECK(together == 3);
}
