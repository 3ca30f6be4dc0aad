#include "analysis/scenario_checks.hpp"

#include "ai/march.hpp"
#include "analysis/delve_checks.hpp"
#include "engine/conditions.hpp"

namespace mettle {
namespace {

void addUnreachable(std::vector<std::string>& problems, const Battlefield& ground) {
  const Field field{mapAtItsMostOpen(ground)};
  for (const Side side : {Side{0}, Side{1}}) {
    const ai::March march(field, ground.zones[side].groundOn(field.map));
    const auto reaches = [&](const std::vector<Point>& places) {
      return std::ranges::any_of(places, [&](Point at) { return march.from(at) < ai::March::unreached; });
    };
    const std::string_view name = colourOfSide(side);
    if (side == 0 && !reaches(ground.zones[1].groundOn(field.map)))
      problems.emplace_back("The two sides cannot reach each other.");
    for (const Cell flag : ground.goals.objectives) {
      std::vector<Point> near;
      field.map.forCellsNear(flag, 2, [&](Cell cell) { near.push_back(cell.centre()); });
      if (!reaches(near))
        problems.push_back(
            concat(name, " cannot reach the flag in column ", flag.column() + 1, ", row ", flag.r + 1, '.'));
    }
    const std::optional<Breakthrough>& goal = ground.goals.breakthrough;
    if (goal && goal->side == side && !reaches(goal->zone.groundOn(field.map)))
      problems.push_back(concat(name, " cannot reach its goal zone."));
  }
}

void addHopeless(std::vector<std::string>& problems, const Goals& goals, const Scene& scene) {
  if (!goals.quarry.empty() && scene.pieceNamed(goals.quarry) == nobody)
    problems.push_back(concat("No piece is called ", goals.quarry, '.'));
  if (!goals.breakthrough) return;
  const auto room = std::min(piecesMeant(scene, {.side = goals.breakthrough->side}).size(),
                             goals.breakthrough->zone.groundOn(scene.field().map).size());
  if (std::cmp_less(room, goals.breakthrough->pieces))
    problems.emplace_back("The goal zone asks for more pieces than the side has, or than it can hold.");
}

std::vector<std::string> problemsOfBattle(std::span<const Board> boards, const Setup& setup) {
  std::vector<std::string> problems;
  const Battlefield& ground = setup.battlefield;
  if (ground.zones[0].overlaps(ground.zones[1]) && !setup.isDelve())
    problems.emplace_back("The two deployment zones overlap.");
  if (const auto& goal = ground.goals.breakthrough; goal && goal->zone.overlaps(ground.zones[goal->side]))
    problems.emplace_back("The goal zone overlaps the zone that its side starts in.");
  for (const Board board : boards) {
    Setup trial = onItsOwn(setup);
    trial.battlefield.field.board = board;
    const auto failure = failureOf([&] {
      const AnyGame game = newGame(trial);
      if (board == boards.back()) addHopeless(problems, ground.goals, sceneOf(game));
    });
    if (!failure) continue;
    problems.push_back(asSentence(board == Board::tape ? concat("On tape, ", *failure) : *failure));
    break;
  }
  if (setup.isDelve()) {
    problems.append_range(problemsOfDelve(setup));
  } else {
    addUnreachable(problems, ground);
  }

  if (const auto failure = setup.has(Controller::guest) && !setup.has(Controller::remote)
                               ? failureOf([&] { checkSeatsByLink(setup); })
                               : std::nullopt)
    problems.push_back(asSentence(*failure));
  return problems;
}

std::vector<std::string> problemsOn(std::span<const Board> boards, const Setup& first) {
  std::vector<std::string> problems;
  for (std::size_t number = 1; number <= first.later.size() + 1; ++number) {
    const Setup& setup = battleOf(first, number);
    std::vector<std::string> own = problemsOfBattle(boards, setup);
    if (setup.game() != first.game()) own.push_back(formatted("It must be a battle of {} too.", first.facts().title));

    for (const std::string& problem : own)
      problems.push_back(first.later.empty() ? problem : formatted("Battle {}: {}", number, problem));
  }
  return problems;
}

}  // namespace

std::vector<std::string> problemsOf(const Setup& setup) { return problemsOn(valuesOf<Board>, setup); }

std::vector<std::string> problemsOnItsBoard(const Setup& setup) {
  return problemsOn(std::array{setup.battlefield.field.board}, setup);
}

void replaceMap(Battlefield& battlefield, Map map) {
  const Map& old = battlefield.field.map;
  const auto bringOn = [&](Zone& zone) {
    // One in the far half keeps its distance from the far edge.
    if (2 * zone.column > old.columns) zone.column += map.columns - old.columns;
    if (2 * zone.row > old.rows) zone.row += map.rows - old.rows;
    zone.columns = std::min(zone.columns, map.columns);
    zone.rows = std::min(zone.rows, map.rows);
    zone.column = std::clamp(zone.column, 0, map.columns - zone.columns);
    zone.row = std::clamp(zone.row, 0, map.rows - zone.rows);
  };
  std::ranges::for_each(battlefield.zones, bringOn);
  if (battlefield.goals.breakthrough) bringOn(battlefield.goals.breakthrough->zone);
  forEachZone(battlefield.story, bringOn);
  for (Prize& prize : battlefield.story.prizes) prize.cell = map.clamped(prize.cell);
  for (Find& find : battlefield.story.plan.finds) find.cell = map.clamped(find.cell);
  std::erase_if(battlefield.story.plan.doors, [&](const Door& door) { return !map.contains(door.cell); });
  for (Actor& actor : battlefield.story.cast) {
    if (actor.at) actor.at = map.clamped(*actor.at);
  }

  std::erase_if(battlefield.goals.objectives, [&](Cell cell) { return !map.contains(cell); });
  std::erase_if(battlefield.landmarks, [&](const Landmark& landmark) { return !map.contains(landmark.cell); });
  battlefield.field.map = std::move(map);
}

}  // namespace mettle
