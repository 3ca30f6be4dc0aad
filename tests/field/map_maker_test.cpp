#include "field/map_maker.hpp"

#include "analysis/composition.hpp"
#include "field/reach.hpp"
#include "support/matches.hpp"

using namespace mettle;
using namespace mettle::test;

namespace {

/// Calls `visit(seed, landscape)` for every theme and situation, each with a seed of its own.
template <class Visit>
void forEachLandscape(Visit visit) {
  std::uint32_t seed = 0;
  for (const Theme theme : valuesOf<Theme>) {
    for (const Situation situation : valuesOf<Situation>) {
      CAPTURE(std::string(nameOf(theme)));
      CAPTURE(std::string(nameOf(situation)));
      visit(++seed, Landscape{theme, situation});
    }
  }
}

/// Three cells of road that all touch one another are drawn as a loop.
bool hasKnot(const Map& map) {
  for (std::size_t index = 0; index < map.cells.size(); ++index) {
    const Cell cell = map.cellOf(index);
    for (std::size_t way = 0; way < hexSteps.size(); ++way) {
      const std::array corners{cell, cell + hexSteps[way], cell + hexSteps[(way + 1) % hexSteps.size()]};
      if (std::ranges::all_of(corners, [&](Cell corner) { return isRoad(map.at(corner)); })) return true;
    }
  }
  return false;
}

}  // namespace

TEST_CASE("a generated map depends on its seed, and once its gates are open a rider can cross it on either board") {
  forEachLandscape([](std::uint32_t seed, Landscape landscape) {
    Field field{generatedMap(seed, landscape, 30, 20, 3), bothBoards[seed % 2]};
    CHECK(field.map == generatedMap(seed, landscape, 30, 20, 3));
    CHECK(field.map != generatedMap(seed + 1, landscape, 30, 20, 3));

    std::ranges::replace(field.map.cells, Terrain::gate, Terrain::openGate);
    const Reach reach(Course(field, {{at(1, 10), cellWidth * 3 / 4}, 70 * cellWidth}), Reach::Detail::coarse);
    CHECK(reach.contains(at(28, 10)));
  });
}

TEST_CASE("generated roads have no knots") {
  CHECK(hasKnot(parseMap({"= =", " = ."})));

  forEachLandscape([](std::uint32_t seed, Landscape landscape) {
    for (int more = 0; more < 10; ++more)
      CHECK_FALSE(hasKnot(
          generatedMap((100 * seed) + static_cast<std::uint32_t>(more), landscape, 20 + (3 * more), 14 + more, 3)));
  });
}

TEST_CASE("each situation has its own feature") {
  using enum Situation;
  for (const auto& [situation, feature] : {std::pair{ford, Terrain::water},
                                           {hilltop, Terrain::hill},
                                           {street, Terrain::house},
                                           {camp, Terrain::earthwork},
                                           {pass, Terrain::cliff},
                                           {gatehouse, Terrain::gate}}) {
    for (std::uint32_t seed = 0; seed < 10; ++seed)
      CHECK(std::ranges::contains(generatedMap(seed, {Theme::farmland, situation}, 30, 20, 3).cells, feature));
  }
}

TEST_CASE("a battle that is composed round any situation, with any start, is fought to its end") {
  forEachLandscape([](std::uint32_t seed, Landscape landscape) {
    const std::array scenarios{"alder-ford", "turnpike-heath", "reeves-mill"};
    Setup setup = setupOf(scenarios[seed % 3], bothBoards[seed % 2], Controller::recruit, Controller::recruit);
    setup.battlefield.story = {};
    compose(setup.battlefield, seed, landscape, valuesOf<Start>[seed % countOf<Start>]);

    Match match(setup, seed);
    playOn(match);
    CHECK(match.table().over());
  });
}
