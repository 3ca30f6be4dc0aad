#include "ai/party_player.hpp"

#include <algorithm>

#include "ai/march.hpp"
#include "ai/moves.hpp"
#include "core/sorting.hpp"
#include "engine/conditions.hpp"
#include "games/brigandine/aid.hpp"
#include "games/brigandine/delve_party.hpp"
#include "games/brigandine/delve_ways.hpp"

namespace mettle::ai {

using namespace brigandine;

namespace {

class Leader {
 public:
  Leader(const SoldierScene& troops, Temper temper) : troops_(troops), chart_(troops.chart()), temper_(temper) {}

  Action choice() const {
    const bool turnsBack = hasWhatItCameFor(troops_) || isSpent();
    if (const std::optional<Action> home = turnsBack ? wayHome(troops_) : std::nullopt) return *home;

    const std::vector<DoorId> ahead = doorsAhead(troops_);
    return healing()
        .or_else([&] { return searching(ahead.empty()); })
        .or_else([&] { return taking(); })
        .or_else([&] { return ahead.empty() ? lastResort() : approach(ahead[0]); })
        .value_or(actionOf(Venture::rest));
  }

 private:
  std::optional<Action> ifAllowed(Venture venture, std::size_t subject = 0) const {
    const Action action = actionOf(venture, subject);
    return judgeVenture(troops_, action) ? std::nullopt : std::optional(action);
  }

  RoomId here() const { return chart_[Gauge::room]; }
  int roundsLeft() const { return std::min(troops_.deadline() - chart_[Gauge::time], lightLeft(chart_)); }

  /// Whether it has no light, or has lost too much to face another fight.
  bool isSpent() const {
    int brought = 0;
    int left = 0;
    for (const PieceId id : piecesMeant(troops_, {})) {
      if (!troops_.piece(id).known()) continue;
      brought += troops_.startingHits(id);
      left += troops_.onField(id) ? troops_.hitsLeft(id) : 0;
    }
    return !chart_.has(Gauge::flame) || 4 * left < brought;
  }

  std::optional<Action> healing() const {
    for (const PieceId id : piecesMeant(troops_, {})) {
      if (const std::optional<Action> raising = ifAllowed(Venture::raise, id)) return raising;
      for (const Action& aid : troops_.onField(id) ? aidsOf(troops_, id) : std::vector<Action>{}) {
        if (aid.value == indexOf(Aid::unction)) return aid;
      }
    }

    const bool isWorthARation = chart_.has(Gauge::rations) && !woundedOf(troops_).empty();
    return temper_ != Temper::hasty && isWorthARation ? ifAllowed(Venture::rest) : std::nullopt;
  }

  std::optional<Action> searching(bool atDeadEnd) const {
    const bool hasCause = temper_ == Temper::thorough || !troops_.partysRoom().clue.empty() || atDeadEnd;
    return temper_ != Temper::hasty && hasCause ? ifAllowed(Venture::search) : std::nullopt;
  }

  /// A trap that it has done its best with is trusted.
  std::optional<Action> makingSafe() const {
    if (chart_.trapIn(here()) != TrapState::found) return std::nullopt;
    return ifAllowed(Venture::disarm).or_else([&] { return ifAllowed(Venture::spring); });
  }

  bool isGoal(FindId id) const {
    for (std::size_t index = 0; index < troops_.story().tasks.size(); ++index) {
      const Task& task = troops_.story().tasks[index];
      const bool isOpen = troops_.table().progress.tasks[index] == TaskState::open && !task.optional;
      if (isOpen && task.condition.isAboutPrizes() && means(task.condition, troops_.plan().finds[id])) return true;
    }
    return false;
  }

  std::optional<Action> makingRoom() const {
    for (FindId id = 0; id < troops_.plan().finds.size(); ++id) {
      if (chart_.stateOf(id) == FindState::carried && !isGoal(id)) return ifAllowed(Venture::drop, id);
    }
    return ifAllowed(Venture::spill).or_else([&] { return ifAllowed(Venture::rest); });
  }

  std::optional<Action> taking() const {
    for (FindId id = 0; id < troops_.plan().finds.size(); ++id) {
      if (roomShowing(troops_, id) != here() || (chart_.has(Gauge::dropped, id) && !isGoal(id))) continue;

      if (const std::optional<Action> take = ifAllowed(Venture::take, id)) return makingSafe().value_or(*take);
      if (isGoal(id)) return makingRoom();
    }
    return std::nullopt;
  }

  std::optional<Action> approach(DoorId door) const {
    const RoomId near = nearSideOf(troops_, routesOf(troops_), door);
    if (near != here()) return ifAllowed(Venture::go, near);
    if (temper_ == Temper::hasty) return wayThrough(troops_, door);

    constexpr int timeToSpare = 12;
    const bool isExpected = chart_.has(Gauge::warned, troops_.plan().beyond(door, near));
    const bool looksFirst = roundsLeft() > timeToSpare && !isExpected;
    if (chart_[Gauge::strain] >= mostStrain && roundsLeft() > 1) return ifAllowed(Venture::rest);

    return makingSafe()
        .or_else([&] {
          return looksFirst && !chart_.has(Gauge::listened, door) ? ifAllowed(Venture::scout, door) : std::nullopt;
        })
        .or_else([&] { return looksFirst ? ifAllowed(Venture::listen, door) : std::nullopt; })
        .or_else([&] { return wayThrough(troops_, door); });
  }

  /// With no door left to try, it goes back for anything that it came for, and otherwise home.
  std::optional<Action> lastResort() const {
    for (FindId id = 0; id < troops_.plan().finds.size(); ++id) {
      const RoomId room = roomShowing(troops_, id);
      if (room != nobody && room != here() && isGoal(id) && ifAllowed(Venture::go, room))
        return actionOf(Venture::go, room);
    }
    return wayHome(troops_);
  }

  const SoldierScene& troops_;
  const Chart& chart_;
  Temper temper_;
};

/// In paces, how much the party would rather not go this way.
int reluctanceAt(const SoldierScene& troops, DoorId door, RoomId near) {
  const RoomId far = troops.plan().beyond(door, near);
  int danger = 0;
  if (troops.chart().has(Gauge::spied, far)) {
    for (const PieceId id : monstersIn(troops, far))
      danger += troops.sheet(id).attk * troops.sheet(id).def / troops.men(id);
  }
  // A fight that can be begun by surprise is as good as any other door, unless the odds are long.
  constexpr int fairFight = 20;
  if (danger < fairFight) danger = troops.chart().has(Gauge::entered, far) ? 60 : 0;

  const Venture way = ventureOf(*wayThrough(troops, door));
  const bool isBlind = troops.chart().has(Gauge::warned, far) && !troops.chart().has(Gauge::spied, far);
  const int effort = way == Venture::enter ? (isBlind ? 25 : 0) : 10;
  return (10 * danger) + (way == Venture::smash || way == Venture::blast ? 150 : effort);
}

}  // namespace

bool hasWhatItCameFor(const Scene& scene) {
  bool any = false;
  for (std::size_t index = 0; index < scene.story().tasks.size(); ++index) {
    const Task& task = scene.story().tasks[index];
    if (task.optional || task.side != 0 || scene.table().progress.tasks[index] != TaskState::open) continue;

    Condition inHand = task.condition;
    inHand.when = When::picksUp;
    const auto isWithParty = [&](PieceId id) { return scene.onField(id); };
    const bool isCarried = task.condition.when == When::carriesOff && isMet(scene, inHand, {}, {});
    const bool isEscorted = task.condition.when == When::getsOut &&
                            std::ranges::count_if(piecesMeant(scene, inHand), isWithParty) >= inHand.needed();
    if (!isCarried && !isEscorted) return false;
    any = true;
  }
  return any;
}

std::optional<Action> wayHome(const SoldierScene& troops) {
  if (troops.partysRoom().wayOut) return actionOf(Venture::leave);

  const auto routes = routesOf(troops);
  std::optional<RoomId> nearest;
  for (RoomId room = 0; room < routes.size(); ++room) {
    if (!routes[room] || !troops.plan().rooms[room].wayOut) continue;
    if (!nearest || routes[room]->paces < routes[*nearest]->paces) nearest = room;
  }
  return nearest.transform([](RoomId room) { return actionOf(Venture::go, room); });
}

std::optional<Action> wayThrough(const SoldierScene& troops, DoorId door) {
  using enum Venture;
  for (const Venture venture : {enter, force, pick, unlock, smash, blast}) {
    if (!judgeVenture(troops, actionOf(venture, door))) return actionOf(venture, door);
  }
  return std::nullopt;
}

std::vector<DoorId> doorsAhead(const SoldierScene& troops) {
  const auto routes = routesOf(troops);
  std::vector<std::pair<int, std::pair<std::size_t, DoorId>>> ranked;
  for (DoorId door = 0; door < troops.plan().doors.size(); ++door) {
    const RoomId near = nearSideOf(troops, routes, door);
    if (near == nobody || isQuiet(troops, troops.plan().beyond(door, near)) || !wayThrough(troops, door)) continue;

    // A tie goes by place on the map, since the order of the plan's list is none of the party's business.
    const std::size_t place = troops.field().map.indexOf(troops.plan().doors[door].cell);
    ranked.push_back({routes[near]->paces + reluctanceAt(troops, door, near), {place, door}});
  }
  sortBy(ranked);

  std::vector<DoorId> doors;
  doors.reserve(ranked.size());
  for (const auto& each : ranked) doors.push_back(each.second.second);
  return doors;
}

Action partyChoice(const SoldierScene& troops, Temper temper) { return Leader(troops, temper).choice(); }

Action randomVenture(const SoldierScene& troops, Random& random) {
  for (int tries = 0; tries < 200; ++tries) {
    const Venture venture = random.pick(valuesOf<Venture>);
    const Action action = actionOf(venture, static_cast<std::size_t>(random.below(20)));
    const bool isRare = venture == Venture::leave || (venture >= Venture::search && venture != Venture::take);
    if ((!isRare || random.oneIn(venture == Venture::leave ? 300 : 15)) && !judgeVenture(troops, action)) return action;
  }
  return partyChoice(troops, Temper::hasty);
}

std::optional<Action> moveToDoorway(const Game& game, Seat seat) {
  const SoldierScene& troops = game.combat();
  const RoomId behind = refugeOf(troops);
  if (game.prompt().asking != Asking::moves || behind == nobody) return std::nullopt;

  DoorId door = 0;
  while (troops.plan().beyond(door, troops.chart()[Gauge::room]) != behind) ++door;

  // The first man stands just inside, and the rest behind him.
  const Party party = partyOf(troops);
  for (const PieceId id : party) {
    const Courses courses = game.coursesOf(id);
    if (troops.piece(id).seat != seat || courses.empty() || troops.engaged(id)) continue;

    const Cell post = thresholdOf(troops, door, id == party[0] ? troops.chart()[Gauge::room] : behind);
    const March march(troops.field(), {post.centre()});
    const Reaches reach(courses, Reach::Detail::coarse);
    const auto nearness = [&](Point at) { return -march.from(at); };
    if (const std::optional<Action> move = moveToBest(id, reach, reach.places(), 0.1, nearness)) return move;
  }
  return std::nullopt;
}

}  // namespace mettle::ai
