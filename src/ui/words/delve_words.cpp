#include "ui/words/delve_words.hpp"

#include "games/brigandine/delve_party.hpp"
#include "games/brigandine/delve_ways.hpp"
#include "ui/words/plot_words.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {

using namespace brigandine;

namespace {

Edge wallOf(const Zone& room, Cell door) {
  if (door.r < room.row) return Edge::north;
  if (door.r >= room.row + room.rows) return Edge::south;
  return door.column() < room.column ? Edge::west : Edge::east;
}

std::string_view nounOfDoor(Terrain terrain) {
  if (!isDoorway(terrain)) return "opening";
  return isGate(terrain) ? "gate" : "door";
}

/// "the north door"
std::string theDoor(const SoldierScene& troops, DoorId door) {
  const RoomId near = nearSideOf(troops, routesOf(troops), door);
  std::string name = nameOfDoor(troops, door, near);
  if (near != troops.chart()[Gauge::room]) name = formatted("{} of {}", name, troops.plan().rooms[near].name);
  name[0] = static_cast<char>(name[0] - 'A' + 'a');
  return concat("the ", name);
}

/// A find loses its capital after a verb, unless it begins with its owner's name.
std::string objectOf(const Find& find) {
  std::string name = find.name;
  const std::string_view first = std::string_view(name).substr(0, name.find(' '));
  const bool isOwned = first.ends_with("’s") || first.ends_with("'s");
  if (!isOwned && !name.empty() && name[0] >= 'A' && name[0] <= 'Z') name[0] = static_cast<char>(name[0] - 'A' + 'a');
  return name;
}

std::string labelAtDoor(const SoldierScene& troops, Venture venture, DoorId door) {
  constexpr std::array deeds{"Listen at", "Scout beyond", "Pray for sight past", "Go through", "Force",
                             "Pick",      "Unlock",       "Break down",          "Blow in"};
  return concat(deeds[indexOf(venture)], ' ', theDoor(troops, door));
}

std::string diceOf(const SoldierScene& troops, const Undertaking& job) {
  if (!job.check) return {};

  const std::string& who = troops.soldier(job.who).name;
  if (job.against != Die::d0)
    return formatted("{}: {} against {}", who, nameOf(job.check->dice.die), nameOf(job.against));
  return formatted("{}: {} {}", who, counted(job.hits, "hit"), job.check->test == Test::smash ? "in all" : "at once");
}

std::string noiseOf(const Undertaking& job) {
  if (job.noise > 0) return formatted("noise +{}", job.noise);
  if (job.noiseOfFailure > 0) return formatted("noise +{} if it fails", job.noiseOfFailure);
  return job.rounds > 0 ? "quiet" : "";
}

std::string gainOf(const SoldierScene& troops, const Action& action) {
  switch (ventureOf(action)) {
    case Venture::rest:
      return woundedOf(troops).empty() || !troops.chart().has(Gauge::rations) ? "Ends tiredness"
                                                                              : "A ration heals 1 hit each";
    case Venture::spring: return "Safe";
    case Venture::scry: return "One blessing";
    case Venture::raise: return "Three blessings";
    case Venture::unlock: return "Uses the key";
    case Venture::blast: return "Uses a grenade";
    case Venture::take:
    case Venture::drop: {
      const Find& find = troops.plan().finds[action.target];
      return joined({find.worth > 0 ? counted(find.worth, "coin") : "", counted(find.bulk, "slot")}, " · ");
    }
    default: return {};
  }
}

News newsOfTrap(const Match& match, const Gauged& gauged) {
  const bool isBell = match.scene().plan().rooms[gauged.index].trap == Trap::bell;
  switch (static_cast<TrapState>(gauged.value)) {
    case TrapState::unseen: return {};
    case TrapState::found:
      return {isBell ? "There is a trip cord, tied to a bell" : "There is a hidden blade", "D7", true};
    case TrapState::spent: return {"The trap can do no more", "D7"};
    default: return {"The trap has been worked on, but nobody can be sure of it", "D7"};
  }
}

News newsOfFind(const Match& match, const Gauged& gauged) {
  const Find& find = match.scene().plan().finds[gauged.index];
  const auto state = static_cast<FindState>(gauged.value);
  if (state == FindState::uncovered) return {formatted("Here: {}", objectOf(find)), "D10", true};
  if (state == FindState::used && find.stuff == Stuff::key) return {"The key turns, and stays in the lock", "D6"};
  return {formatted("The party takes {}", objectOf(find)), "D10"};
}

/// D6, D8: who was in the room then, wherever they have gone since. It is told once, and not of a room that the party
/// has been driven from.
News newsOfSpying(const Match& match, const Event& event, RoomId room) {
  const std::span<const Event> earlier = eventsBefore(match.record(), event);
  const auto spiesOnIt = [&](const Event& other) {
    const auto* gauged = std::get_if<Gauged>(&other);
    return gauged != nullptr && gauged->gauge == Gauge::spied && gauged->index == room && gauged->value != 0;
  };
  if (std::any_of(earlier.rbegin(), earlier.rend(), spiesOnIt)) return {};

  SoldierScene then = match.soldierGame()->combat();
  then.show(match.record().tableAfter(earlier.size()));
  if (then.chart().has(Gauge::entered, room)) return {};

  const std::string names = namesOfMonstersIn(then, room);
  return {names.empty() ? "Nobody is beyond the door" : formatted("Beyond the door: {}", names), "D6"};
}

}  // namespace

std::string timeOfRounds(int rounds) {
  const int minutes = rounds % 3 * 20;
  if (rounds < 3) return formatted("{} min", minutes);
  return minutes == 0 ? formatted("{} h", rounds / 3) : formatted("{} h {}", rounds / 3, minutes);
}

std::string nameOfDoor(const Scene& scene, DoorId door, RoomId from) {
  const Plan& plan = scene.plan();
  const Cell cell = plan.doors[door].cell;
  const Zone& room = plan.rooms[from].zone;

  // Those in one wall are numbered along it.
  int before = 0;
  for (DoorId other = 0; other < plan.doors.size(); ++other) {
    const Cell there = plan.doors[other].cell;
    const bool isEarlier = std::pair(there.r, there.q) < std::pair(cell.r, cell.q);
    before += static_cast<int>(isEarlier && plan.beyond(other, from) != nobody && isKnownDoor(scene, other) &&
                               wallOf(room, there) == wallOf(room, cell));
  }

  const std::string name = capitalised(concat(nameOf(wallOf(room, cell)), ' ', nounOfDoor(scene.field().map.at(cell))));
  return before == 0 ? name : concat(name, ' ', before + 1);
}

std::string namesOfMonstersIn(const SoldierScene& troops, RoomId room) {
  std::vector<std::string> names;
  for (const PieceId id : monstersIn(troops, room)) {
    const std::string& kind = troops.classOf(id).name;
    names.push_back(troops.men(id) > 1 ? formatted("{} ×{}", kind, troops.men(id)) : kind);
  }
  return joined(names, ", ");
}

std::string describeDoor(const SoldierScene& troops, DoorId door, RoomId from) {
  const Chart& chart = troops.chart();
  const RoomId far = troops.plan().beyond(door, from);
  std::vector<std::string> sentences{
      entryFor(fasteningFrom(troops, door, from),
               std::array{"", "It is stuck.", "It is locked.", "It is barred on the other side."})};

  if (chart.has(Gauge::spied, far) && !isQuiet(troops, far)) {
    const std::string names = namesOfMonstersIn(troops, far);
    sentences.push_back(names.empty() ? "Nobody is beyond it." : formatted("Beyond it: {}.", names));
    if (!names.empty())
      sentences.emplace_back(chart.has(Gauge::warned, far) ? "They are ready."
                                                           : "Go in quietly, and they are surprised.");
    if (fearsTrap(chart, far)) sentences.emplace_back("There is a trap.");
  } else if (isQuiet(troops, far)) {
    sentences.push_back(formatted("It leads to {}.", troops.plan().rooms[far].name));
  } else {
    sentences.emplace_back(chart.has(Gauge::warned, far) ? "Anything beyond it has heard you."
                                                         : "You do not know what is beyond it.");
  }
  return joined(sentences, " ");
}

std::string labelOfVenture(const SoldierScene& troops, const Action& action) {
  const Venture venture = ventureOf(action);
  const std::uint8_t subject = action.target;
  if (isAtDoor(venture)) return labelAtDoor(troops, venture, subject);

  switch (venture) {
    case Venture::go: return formatted("Go to {}", troops.plan().rooms[subject].name);
    case Venture::search: return "Search the room";
    case Venture::rest: return "Rest";
    case Venture::disarm: return "Disarm the trap";
    case Venture::spring: return "Spring the trap";
    case Venture::leave: return "Leave the delve";
    case Venture::spill: return "Pour away a flask of oil";
    case Venture::take: return formatted("Take {}", objectOf(troops.plan().finds[subject]));
    case Venture::drop: return formatted("Leave {}", objectOf(troops.plan().finds[subject]));
    case Venture::bear: return formatted("Give the light to {}", troops.soldier(subject).name);
    case Venture::lead: return formatted("Put {} first", troops.soldier(subject).name);
    case Venture::raise: return formatted("Raise {}", troops.soldier(subject).name);
    case Venture::setDown: return "Set the light down";
    default: return "Hand over the lead";
  }
}

std::string termsOfVenture(const SoldierScene& troops, const Action& action) {
  const Undertaking job = undertakingOf(troops, action);
  const std::string time = job.rounds > 0 ? timeOfRounds(job.rounds) : "takes no time";
  return capitalised(joined({diceOf(troops, job), gainOf(troops, action), time, noiseOf(job)}, " · "));
}

RollWords delveRollWords(const Match& match, const Rolled& rolled) {
  const std::string who = rolled.piece == nobody ? "The party" : match.nameOf(rolled.piece);
  const bool passed = rolled.successes > 0;
  const std::string need = formatted("Needs {}+", int{rolled.check.need});
  const auto words = [&](std::string title, const char* success, const char* failure, std::string_view rule) {
    return RollWords{std::move(title), need, need, passed ? success : failure, passed, rule};
  };

  switch (rolled.check.test) {
    case Test::listen: return words(formatted("{} listens", who), "Makes it out", "Cannot tell", "D6");
    case Test::scout: return words(formatted("{} creeps ahead", who), "Back unseen", "A stone rolls", "D8");
    case Test::search: return words(formatted("{} searches", who), "Finds all there is", "Cannot be sure", "D7");
    case Test::force: return words(formatted("{} puts a shoulder to it", who), "It gives", "It holds", "D6");
    case Test::pick: return words(formatted("{} tries the lock", who), "It clicks", "It holds", "D6");
    case Test::smash: return words(formatted("{} hacks at it", who), "It breaks", "It holds, for now", "D6");
    case Test::wander: return words("Does anything come?", "All quiet", "Footsteps", "D8");
    case Test::trap: {
      if (rolled.faces.empty())
        return {.title = formatted("{} trips a cord", who), .result = "A bell rings", .rule = "D7"};
      RollWords blow = words(formatted("Something strikes at {}", who), "A wound", "It misses", "D7");
      blow.success = !passed;
      return blow;
    }
    default: return {.title = "The number to beat", .result = concat(total(rolled.faces)), .rule = "D4"};
  }
}

News delveNews(const Match& match, const Event& event, const Gauged& gauged) {
  if (gauged.gauge == Gauge::room)
    return {formatted("The party is in {}", match.scene().plan().rooms[gauged.value].name), "D2"};
  if (gauged.gauge == Gauge::strain && gauged.value == 0) return {"The party rests", "D1"};
  if (gauged.value == 0 && gauged.gauge != Gauge::bearer) return {};

  switch (gauged.gauge) {
    case Gauge::found: return {"There is a secret door", "D7", true};
    case Gauge::spied: return newsOfSpying(match, event, gauged.index);
    case Gauge::trap: return newsOfTrap(match, gauged);
    case Gauge::find: return newsOfFind(match, gauged);
    case Gauge::bearer: return {formatted("{} has the light", match.nameOf(gauged.value)), "D3"};
    case Gauge::lightColumn: return {"The light is set down", "D3"};
    case Gauge::torchlight: return {"The oil is gone, and a torch is lit", "D3"};
    default: return {};
  }
}

std::string goalsOfDelve(const Setup& setup, const Progress& progress) {
  std::vector<std::string> sentences;
  for (std::size_t index = 0; index < progress.tasks.size(); ++index) {
    const Task& task = setup.battlefield.story.tasks[index];
    const TaskState state = progress.tasks[index];
    if (task.side != 0 || state == TaskState::hidden || state == TaskState::dropped) continue;
    sentences.push_back(
        formatted("{}{}{}.", task.name, task.optional ? ", if you can" : "", state == TaskState::met ? " (done)" : ""));
  }
  return joined(sentences, " ");
}

std::string verdictOfDelve(const Match& match) {
  const auto [ending, winner] = match.table().outcome;
  if (winner == 0) return "The delve is won";
  return ending == Ending::lastStanding ? "Nobody comes back" : "The party has fled";
}

std::string reasonOfDelve(const Match& match) {
  const Scene& scene = match.scene();
  const Ending ending = match.table().outcome.ending;
  std::string why =
      match.table().outcome.winner == 0 ? "The party did what it came for." : "The party gave up its goal.";
  if (ending == Ending::survived) why = "Time ran out.";
  if (ending == Ending::quarry) why = formatted("{} was lost.", match.setup().battlefield.goals.quarry);
  if (ending == Ending::lastStanding) why = formatted("The last of the party fell in {}.", scene.partysRoom().name);

  const int worth = ending == Ending::lastStanding || ending == Ending::conceded ? 0 : worthCarried(scene);
  return formatted("{} {} underground, {}, and {} in treasure.", why, timeOfRounds(scene.chart()[Gauge::time]),
                   counted(scene.chart()[Gauge::fights], "fight"), counted(worth, "coin"));
}

}  // namespace mettle::ui
