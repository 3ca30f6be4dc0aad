#include "render/baked_ground.hpp"

#include "support/boards.hpp"

using namespace mettle;
using namespace mettle::test;

TEST_CASE("F4 the outline drawn for an area stays within a fifth of a cell of the one that counts") {
  Random random(14);
  const Field field = randomField(Board::tape, random, 2);
  Chores chores;
  const std::shared_ptr<const BakedGround> ground = planBaking(field.map, chores);
  while (!chores.done()) chores.step();
  const BakedGround& baked = *ground;
  // The shader's wobble adds up to a twentieth.
  constexpr Length allowed = (cellWidth / 5) - (cellWidth / 20);
  int moved = 0;
  for (std::size_t texel = 0; texel < baked.areas.size(); ++texel) {
    const Point point = pointAt(baked.spotOf(texel));
    if (!field.holds({point})) continue;
    for (const auto& [channel, terrain] : {std::pair{0U, Terrain::woods}, {1U, Terrain::rough}, {2U, Terrain::hill}}) {
      const bool drawnInside = baked.areas[texel][channel] > 0;
      if (drawnInside == (field.terrainAt(point) == terrain)) continue;
      ++moved;
      bool nearEdge = false;
      for (std::size_t i = 0; i < 6; ++i) {
        for (const Point way : {hexSteps[i].centre(), hexCorners[i]}) {
          nearEdge = nearEdge || drawnInside == (field.terrainAt(point + withLength(way, allowed)) == terrain);
        }
      }
      REQUIRE(nearEdge);
    }
  }
  CHECK(moved > 100);
}
