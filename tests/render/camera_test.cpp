#include "render/camera.hpp"

#include <doctest/doctest.h>

using namespace mettle;

TEST_CASE("the camera draws away to show a long shot, and comes back as close as it was") {
  Camera camera;
  camera.setView({0, 0, 390, 420}, openMap(30, 20));
  camera.lookAt({2, 8}, 34);
  const Point piece = Cell::at(2, 9).centre();
  camera.approach(piece, Cell::at(20, 9).centre(), 1);
  CHECK(camera.scale() < 20);
  camera.approach(piece, piece, 1);
  CHECK(camera.scale() == doctest::Approx(34));
  CHECK(camera.view().contains(camera.toScreen(piece)));
}
