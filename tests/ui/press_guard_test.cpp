#include "ui/kit/press_guard.hpp"

#include <doctest/doctest.h>

using mettle::ui::PressGuard;

TEST_CASE("a press is a second one if it comes soon after the first, near it and by the same means") {
  constexpr int enter = 1;
  PressGuard guard;
  CHECK_FALSE(guard.isSecond({PressGuard::pointer, 0, 0, 0}));
  guard.note({PressGuard::pointer, 10, 100, 100}, 7, false);

  CHECK(guard.isSecond({PressGuard::pointer, 10.3, 110, 95}));
  CHECK_FALSE(guard.isSecond({PressGuard::pointer, 10.5, 100, 100}));
  CHECK_FALSE(guard.isSecond({PressGuard::pointer, 10.1, 140, 100}));
  CHECK_FALSE(guard.isSecond({enter, 10.1, 100, 100}));
}

TEST_CASE("a second press goes only to the widget that took the first, if that repeats and has stayed") {
  PressGuard guard;
  guard.note({}, 7, true);
  CHECK(guard.maySecond(7));
  CHECK_FALSE(guard.maySecond(8));

  guard.loseWidget();
  CHECK_FALSE(guard.maySecond(7));
  guard.note({}, 7, false);
  CHECK_FALSE(guard.maySecond(7));
}
