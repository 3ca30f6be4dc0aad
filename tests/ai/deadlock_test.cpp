#include "support/matches.hpp"

using namespace mettle;
using namespace mettle::test;

namespace {

/// A shipped scenario's forces between veterans, on open ground with a zone at each end and no way to win by waiting.
Setup onOpenGround(std::string_view scenario, Board board) {
  Setup setup = setupOf(scenario, board, Controller::veteran, Controller::veteran);
  setup.battlefield = {openField(board), {}, {Zone{0, 0, 3, 20}, Zone{27, 0, 3, 20}}, {.limit = maxLimit}};
  return setup;
}

void checkIsFoughtOut(const Setup& setup) {
  for (std::uint32_t seed = 0; seed < 3; ++seed) {
    Match match(setup, seed);
    playOn(match);
    CHECK(match.table().round < 70);
    CHECK(std::ranges::any_of(match.table().pieces, [](const Piece& piece) {
      return !piece.commander && (!piece.present() || piece.has(Marker::grade));
    }));
  }
}

}  // namespace

TEST_CASE("F3 the computer crosses a bridge that is one cell wide, on either board") {
  for (const Board board : bothBoards) {
    Setup setup = onOpenGround("alder-ford", board);
    auto& forces = std::get<brigandine::Forces>(setup.forces);
    forces.rosters[0].soldiers = {newSoldier(store::shippedNamed("knight"), "Blue")};
    forces.rosters[1].soldiers = {newSoldier(store::shippedNamed("infantryman"), "Red")};
    store::completeForces(forces.rosters, forces.classes);

    for (int row = 0; row < 20; ++row) {
      for (const int column : {14, 15})
        paint(setup.battlefield.field, at(column, row), row == 2 ? Terrain::road : Terrain::water);
    }
    checkIsFoughtOut(setup);
  }
}

TEST_CASE("F11 veterans who meet in a winding lane fight, long before the limit") {
  for (const Board board : bothBoards) {
    Setup setup = onOpenGround("toll-gate", board);
    for (int wall = 0; wall < 5; ++wall) {
      const int gap = wall % 2 == 0 ? 19 : 0;
      for (int row = 0; row < 20; ++row) {
        for (const int column : {8 + (3 * wall), 9 + (3 * wall)})
          paint(setup.battlefield.field, at(column, row), row == gap ? Terrain::open : Terrain::building);
      }
    }
    checkIsFoughtOut(setup);
  }
}
