#include "render/camera.hpp"

#include <doctest/doctest.h>

#include "core/random.hpp"

using namespace mettle;

namespace {

Camera cameraOn(MapStage stage) {
  stage.edgeToEdge = true;
  Camera camera;
  camera.setStage(std::move(stage), openMap(30, 20));
  return camera;
}

}  // namespace

TEST_CASE("the camera draws away to show a long shot, and comes back as close as it was") {
  Camera camera = cameraOn({{0, 0, 390, 420}});
  camera.lookAt({2, 8}, 34);
  const Point piece = Cell::at(2, 9).centre();

  camera.approach(camera.framingToInclude(std::array{piece, Cell::at(20, 9).centre()}), 1);
  CHECK(camera.scale() < 20);
  camera.approach(camera.framingToInclude(std::array{piece}), 1);
  CHECK(camera.scale() == doctest::Approx(34));
  CHECK(camera.view().contains(camera.toScreen(piece)));
}

TEST_CASE(
    "a framing leaves no piece under a card or a sheet, wherever the pieces are and however the field is turned") {
  const std::vector<Rect> cards{{12, 60, 420, 148}, {888, 400, 1268, 708}, {12, 610, 392, 708}};
  Random random(1);

  for (int trial = 0; trial < 200; ++trial) {
    const auto rotation = static_cast<Rotation>(trial % 4);
    MapStage stage{.view = {0, 48, 1280, 720}, .reserved = cards, .rotation = rotation};
    if (random.oneIn(2)) stage = {.view = {0, 48, 390, 844}, .room = {0, 48, 390, 640}, .rotation = rotation};
    Camera camera = cameraOn(stage);

    std::vector<Point> places(static_cast<std::size_t>(random.between(1, 24)));
    for (Point& place : places) place = Cell::at(random.between(0, 29), random.between(0, 19)).centre();
    camera.approach(camera.framingOf(places), 1);

    for (const Point place : places) {
      const Rect piece = Rect::around(camera.toScreen(place), camera.scale(), camera.scale());
      CHECK(piece.keptIn(stage.room) == piece);
      CHECK(std::ranges::none_of(stage.reserved, [&](Rect card) { return card.overlaps(piece); }));
      CHECK(cellAt(camera.toPoint(piece.middle())) == cellAt(place));
    }
  }
}

TEST_CASE("the field can be turned so that any of the four ways is up") {
  for (const Point way : {Point{600, 0}, Point{-600, 0}, Point{-300, 600}, Point{300, -600}}) {
    const Camera camera = cameraOn({.view = {0, 0, 390, 844}, .rotation = rotationToRaise(way)});
    CHECK(camera.directionOf(way).y == doctest::Approx(-1));
  }
}
