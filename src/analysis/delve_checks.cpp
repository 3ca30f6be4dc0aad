#include "analysis/delve_checks.hpp"

#include <algorithm>

#include "engine/conditions.hpp"
#include "games/brigandine/delve_ways.hpp"

namespace mettle {

namespace {

/// Whether a goal can be met in the rooms that every party can get into.
class GoalChecker {
 public:
  explicit GoalChecker(const Battlefield& battlefield)
      : story_(battlefield.story), reached_(roomsWithinReach(battlefield, true)) {}

  bool canLeave() const {
    return std::ranges::any_of(story_.plan.rooms, [&](const Room& room) { return room.wayOut && reaches(room.zone); });
  }

  bool canMeet(const Condition& wanted, std::size_t depth = 0) const {
    const auto isAtHand = [&](const Find& find) { return means(wanted, find) && !find.hidden && reaches(find.cell); };
    const auto isMet = [&](const Actor& actor) {
      const bool isMeant = wanted.name.empty() ? actor.side == wanted.side : sameName(actor.name, wanted.name);
      return isMeant && (story_.holdsBack(actor) || (actor.at && reaches(*actor.at)));
    };
    const auto inCast = std::ranges::count_if(story_.cast, isMet);
    const std::size_t earlier = placeNamed(story_.triggers, wanted.name);

    switch (wanted.when) {
      case When::round: return true;
      case When::enters: return reaches(wanted.place);
      case When::opens: return reaches(wanted.place.grown());
      case When::takesFlag: return false;
      case When::picksUp:
      case When::carriesOff: return std::ranges::count_if(story_.plan.finds, isAtHand) >= wanted.needed();
      case When::getsOut: return inCast > 0 || placeNamed(story_.cast, wanted.name) == story_.cast.size();
      case When::falls:
      case When::freed: return inCast >= wanted.needed();
      case When::after:
        return depth < maxTriggers && earlier < story_.triggers.size() &&
               canMeet(story_.triggers[earlier].condition, depth + 1);
    }
    std::unreachable();
  }

 private:
  bool reaches(Cell cell) const {
    const RoomId room = story_.plan.roomAt(cell);
    return room != nobody && reached_[room];
  }
  bool reaches(const Zone& zone) const {
    return std::ranges::any_of(zone.cells(), [&](Cell cell) { return reaches(cell); });
  }

  const Story& story_;
  std::vector<bool> reached_;
};

void addProblemsOfRooms(std::vector<std::string>& problems, const Battlefield& battlefield) {
  const std::vector<Room>& rooms = battlefield.story.plan.rooms;
  for (std::size_t index = 0; index < rooms.size(); ++index) {
    const Room& room = rooms[index];
    if (room.zone.groundOn(battlefield.field.map).empty())
      problems.push_back(formatted("{} has no floor to stand on.", room.name));

    for (const Room& earlier : std::span(rooms).first(index)) {
      if (room.zone.grown().overlaps(earlier.zone))
        problems.push_back(formatted("{} and {} need a wall's width between them.", earlier.name, room.name));
    }
  }
}

}  // namespace

std::vector<bool> roomsWithinReach(const Battlefield& battlefield, bool plainly) {
  const Plan& plan = battlefield.story.plan;
  const Map map = mapAtItsMostOpen(battlefield);
  const auto gives = [&](DoorId id, RoomId from) {
    const Door& door = plan.doors[id];
    const bool isFree = !isShutDoor(map.at(door.cell)) || door.fastening <= Fastening::stuck;
    const bool isUnbarred = door.fastening == Fastening::barred && brigandine::barredFrom(battlefield, id) == from;
    return !plainly || (!door.secret && (isFree || isUnbarred));
  };

  std::vector<bool> reached(plan.rooms.size());
  std::vector<RoomId> waiting{firstRoomOf(battlefield)};
  while (!waiting.empty()) {
    const RoomId room = waiting.back();
    waiting.pop_back();
    if (room == nobody || reached[room]) continue;

    reached[room] = true;
    for (DoorId door = 0; door < plan.doors.size(); ++door) {
      if (plan.beyond(door, room) != nobody && gives(door, room)) waiting.push_back(plan.beyond(door, room));
    }
  }
  return reached;
}

std::vector<std::string> problemsOfDelve(const Setup& setup) {
  const Battlefield& battlefield = setup.battlefield;
  const Story& story = battlefield.story;
  std::vector<std::string> problems;
  addProblemsOfRooms(problems, battlefield);

  const RoomId first = firstRoomOf(battlefield);
  if (first == nobody) return problems;

  const GoalChecker checker(battlefield);
  if (!checker.canLeave()) problems.emplace_back("The party can reach no way out.");
  if (!story.prizes.empty() || !battlefield.goals.objectives.empty() || !story.exits.empty())
    problems.emplace_back("A delve has finds and ways out of its own, and no prizes, flags or zones to withdraw by.");

  const auto isThere = [&](const Actor& actor) {
    return actor.side == 1 && actor.at && story.plan.roomAt(*actor.at) == first && !story.holdsBack(actor);
  };
  if (std::ranges::any_of(story.cast, isThere)) problems.emplace_back("No monster can wait in the party's first room.");

  const auto isNeeded = [](const Task& task) { return task.side == 0 && !task.optional; };
  const auto ends = [](const Trigger& trigger) { return trigger.does(Then::end); };
  if (std::ranges::none_of(story.tasks, isNeeded) && std::ranges::none_of(story.triggers, ends))
    problems.emplace_back("The party has no goal.");

  for (const Task& task : story.tasks) {
    if (isNeeded(task) && !checker.canMeet(task.condition))
      problems.push_back(formatted("The goal “{}” cannot be reached without a tool, a skill or a secret.", task.name));
  }
  return problems;
}

std::vector<std::string> deadEndsOfDelve(const Battlefield& battlefield) {
  const Plan& plan = battlefield.story.plan;
  const std::vector<bool> reached = roomsWithinReach(battlefield, false);

  std::vector<std::string> found;
  for (std::size_t room = 0; room < plan.rooms.size(); ++room) {
    if (!reached[room]) found.push_back(formatted("No door leads to “{}”.", plan.rooms[room].name));
  }
  for (const Find& find : plan.finds) {
    if (plan.roomAt(find.cell) == nobody) found.push_back(formatted("“{}” lies in no room.", find.name));
  }
  for (const Actor& actor : battlefield.story.cast) {
    const bool comes = actor.band > 0 || battlefield.story.holdsBack(actor) || (actor.side == 0 && !actor.prisoner);
    if (!comes && (!actor.at || plan.roomAt(*actor.at) == nobody))
      found.push_back(formatted("“{}” is in no room, and does not wander.", actor.name));
  }
  return found;
}

}  // namespace mettle
