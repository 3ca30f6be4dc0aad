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

TEST_CASE("the camera lifts a piece at the board's edge out from under buttons, and no farther than it must") {
  Camera camera;
  camera.setView({0, 0, 390, 420}, openMap(30, 20));
  camera.lookAt({2, 8}, 34);
  camera.obscure(100);
  const Point edge = Cell::at(2, 19).centre();
  camera.approach(edge, edge, 1);
  CHECK(camera.toScreen(edge).y < 320 - 17);
  const Point near = Cell::at(2, 12).centre();
  camera.approach(near, near, 1);
  CHECK(camera.toScreen(near).y < 320 - 17);
  CHECK(camera.board().bottom == doctest::Approx(420).epsilon(0.005));
}
