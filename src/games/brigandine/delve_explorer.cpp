#include "games/brigandine/delve_explorer.hpp"

#include <algorithm>

#include "engine/field_actions.hpp"
#include "games/brigandine/aid.hpp"
#include "games/brigandine/checks.hpp"
#include "games/brigandine/delve_fights.hpp"
#include "games/brigandine/delve_moves.hpp"
#include "games/brigandine/delve_party.hpp"

namespace mettle::brigandine {

namespace {

/// D7: a blade, or a blow in the dark, wounds on this.
constexpr Check woundCheck{Test::trap, oneD6, 3};

Undertaking undertakingAt(const SoldierScene& troops, const DelveStep& step) {
  return undertakingOf(troops, actionOf(step.venture, step.subject));
}

/// A blade strikes the first, and what comes out of the dark takes the last.
PieceId victimOf(const SoldierScene& troops, DelveRoll roll) {
  const Party party = partyOf(troops);
  return roll == DelveRoll::blade ? party[0] : party.back();
}

void openDoor(SoldierScene& troops, DoorId door) {
  const Cell cell = troops.plan().doors[door].cell;
  const Terrain opened = isGate(troops.field().map.at(cell)) ? Terrain::openGate : Terrain::openDoor;
  if (isShut(troops, door)) setDoor(troops, cell, opened, nobody);
  troops.gauge(Gauge::unfastened, door, 1);
}

std::optional<Gauge> storeFor(Stuff stuff) {
  switch (stuff) {
    case Stuff::oil: return Gauge::flasks;
    case Stuff::rations: return Gauge::rations;
    case Stuff::torch: return Gauge::torches;
    default: return std::nullopt;
  }
}

}  // namespace

Prompt delvePrompt(const SoldierScene& troops, const std::optional<DelveStep>& step) {
  const Seat leader = troops.chart()[Gauge::leader];
  if (!step) return {Asking::exploring, leader};

  switch (step->roll) {
    case DelveRoll::resistance: return {Asking::dice, leader, nobody, {undertakingAt(troops, *step).against, 1, true}};
    case DelveRoll::wander: return {Asking::dice, leader, nobody, wanderCheck(troops.chart()).dice};
    case DelveRoll::check: {
      const Undertaking job = undertakingAt(troops, *step);
      return {Asking::dice, troops.piece(job.who).seat, job.who, job.check->dice};
    }
    default: return {Asking::dice, leader, nobody, woundCheck.dice};
  }
}

void checkDelveStep(const SoldierScene& troops, const DelveStep& step) {
  require(troops.isExploring() && !troops.table().ofSide(0).empty(), "a venture is under way with nobody exploring");
  if (step.roll > DelveRoll::check) return;

  require(!judgeVenture(troops, actionOf(step.venture, step.subject)) && undertakingAt(troops, step).check,
          "the venture that is under way needs no such dice");
  // The party has walked to its door before any die is asked for.
  require(!isAtDoor(step.venture) || troops.plan().beyond(step.subject, troops.chart()[Gauge::room]) != nobody,
          "the venture that is under way is at a door of another room");
}

void Explorer::begin(const Action& action) {
  now_ = {.venture = ventureOf(action), .subject = action.target};
  const Venture venture = now_.venture;

  if (venture == Venture::go) walkTo(now_.subject, hearthOf(troops_, now_.subject));
  if (isAtDoor(venture)) {
    const RoomId near = nearSideOf(troops_, routesOf(troops_), now_.subject);
    walkTo(near, thresholdOf(troops_, now_.subject, near));
  }

  // The light may have gone out on the way.
  const bool goesOn = venture != Venture::go && !judgeVenture(troops_, action) && !(disturbs(venture) && setsOffTrap());
  if (goesOn) {
    const Undertaking job = undertakingAt(troops_, now_);
    if (job.check) {
      await(job.against == Die::d0 ? DelveRoll::check : DelveRoll::resistance);
    } else {
      conclude(true, 0);
    }
  }
  finish();
}

void Explorer::applyDice(const Faces& faces) {
  now_ = *step_;
  switch (now_.roll) {
    case DelveRoll::resistance:
      troops_.happen(
          Rolled{chart()[Gauge::leader], nobody, nobody, {Test::resistance, delvePrompt(troops_, step_).dice}, faces});
      now_.toBeat = faces[0];
      await(DelveRoll::check);
      break;
    case DelveRoll::check: rollCheck(faces); break;
    case DelveRoll::wander: rollWander(faces); break;
    default: rollWound(faces);
  }
  finish();
}

void Explorer::await(DelveRoll roll) {
  now_.roll = roll;
  waits_ = true;
}

/// Wanderers are thrown for last, and not at all if there is a fight already.
void Explorer::finish() {
  const Table& table = troops_.table();
  const bool isPeaceful = !table.over() && table.ofSide(1).empty() && !table.ofSide(0).empty();
  if (!waits_ && isPeaceful && now_.owed > 0 && alarmLevel(chart()) > 0) await(DelveRoll::wander);

  step_.reset();
  if (waits_) step_ = now_;
}

void Explorer::settle() {
  const auto isQuarry = [](const Piece& piece) { return piece.has(Marker::quarry) && piece.lost(); };
  const Table& table = troops_.table();

  if (table.ofSide(0).empty()) {
    troops_.happen(Ended{{Ending::lastStanding, 1}});
  } else if (const Piece* quarry = std::ranges::find_if(table.pieces, isQuarry); quarry != table.pieces.end()) {
    troops_.happen(Ended{{Ending::quarry, opposing(quarry->side)}});
  } else if (chart()[Gauge::time] >= troops_.deadline()) {
    troops_.happen(Ended{{Ending::survived, 1}});
  } else {
    recoverLight(troops_);
  }
}

void Explorer::spend(int rounds) {
  for (int round = 0; round < rounds; ++round) passRound(troops_);
  now_.owed = static_cast<std::uint8_t>(std::min(now_.owed + rounds, maxLimit));

  for (PieceId id = 0; id < troops_.table().pieces.size() && rounds > 0; ++id) {
    if (troops_.piece(id).lost()) troops_.mark(id, Marker::past);
  }
}

void Explorer::walkTo(RoomId room, Cell cell) {
  const Route route = *routesOf(troops_)[room];
  Path way;
  for (const DoorId door : route.doors) {
    openDoor(troops_, door);
    setFootIn(troops_, troops_.plan().beyond(door, here()));
    if (way.size() + 1 < Path::capacity) way.push_back(troops_.plan().doors[door].cell.centre());
  }
  gatherParty(troops_, cell, way);

  const int paces = chart()[Gauge::paces] + pacesOf(troops_, route);
  troops_.gauge(Gauge::paces, paces % pacesInRound);
  spend(paces / pacesInRound);
}

/// D7. Returns whether it has stopped the party.
bool Explorer::setsOffTrap() {
  const Trap trap = troops_.partysRoom().trap;
  const TrapState state = chart().trapIn(here());
  if (trap == Trap::none || state == TrapState::spent) return false;

  troops_.gauge(Gauge::trap, here(), static_cast<int>(TrapState::spent));
  if (state == TrapState::jammed) return false;

  if (trap == Trap::blade) {
    await(DelveRoll::blade);
    return true;
  }

  troops_.happen(Rolled{chart()[Gauge::leader], partyOf(troops_)[0], nobody, {Test::trap, {Die::d0, 0}}});
  makeNoise(troops_, noiseInLevel + 1);
  for (const DoorId door : knownDoorsHere(troops_))
    troops_.gauge(Gauge::warned, troops_.plan().beyond(door, here()), 1);
  return true;
}

void Explorer::rollCheck(const Faces& faces) {
  const Undertaking job = undertakingAt(troops_, now_);
  Check check = *job.check;
  if (job.against != Die::d0) check.need = static_cast<std::int8_t>(now_.toBeat + 1);

  // D7: the roll to disarm is the referee's secret, and makes no event.
  const bool succeeded = total(faces) >= check.need;
  if (now_.venture != Venture::disarm)
    troops_.happen(
        Rolled{troops_.piece(job.who).seat, job.who, nobody, check, faces, static_cast<std::uint8_t>(succeeded)});
  conclude(succeeded, total(faces));
}

void Explorer::rollWound(const Faces& faces) {
  const PieceId victim = victimOf(troops_, now_.roll);
  const bool wounds = faces[0] >= woundCheck.need;
  troops_.happen(Rolled{chart()[Gauge::leader], victim, nobody, woundCheck, faces, static_cast<std::uint8_t>(wounds)});
  if (wounds) troops_.wound(victim, nobody, false);
  troops_.clear({Marker::bloodied});
}

void Explorer::rollWander(const Faces& faces) {
  const Check check = wanderCheck(chart());
  const bool isSafe = faces[0] >= check.need;
  troops_.happen(Rolled{chart()[Gauge::leader], nobody, nobody, check, faces, static_cast<std::uint8_t>(isSafe)});
  now_.owed = static_cast<std::uint8_t>(std::max(now_.owed - 1, 0));
  if (isSafe) return;

  if (chart().has(Gauge::flame)) {
    bringWanderers(troops_);
  } else {
    await(DelveRoll::ambush);
  }
}

void Explorer::conclude(bool succeeded, int roll) {
  const Undertaking job = undertakingAt(troops_, now_);
  makeNoise(troops_, succeeded ? job.noise : job.noiseOfFailure);

  switch (now_.venture) {
    case Venture::search:
      troops_.gauge(Gauge::searched, here(), 1);
      if (succeeded) uncover();
      break;
    case Venture::rest: break;
    case Venture::disarm: disarm(succeeded, roll); break;
    case Venture::spring: troops_.gauge(Gauge::trap, here(), static_cast<int>(TrapState::spent)); break;
    case Venture::leave: leaveDelve(troops_); break;
    case Venture::take: take(now_.subject); break;
    default:
      if (isAtDoor(now_.venture)) {
        concludeAtDoor(job, succeeded, roll);
      } else {
        arrange(job);
      }
  }

  spend(job.rounds);
  if (now_.venture == Venture::rest) rest();
}

void Explorer::concludeAtDoor(const Undertaking& job, bool succeeded, int roll) {
  const DoorId door = now_.subject;
  const RoomId far = troops_.plan().beyond(door, here());
  if ((succeeded ? job.noise : job.noiseOfFailure) > 0) troops_.gauge(Gauge::warned, far, 1);

  switch (now_.venture) {
    case Venture::listen: troops_.gauge(Gauge::listened, door, 1); break;
    case Venture::scry: spendBlessings(troops_, job.who, 1); break;
    case Venture::unlock: troops_.gauge(Gauge::find, keyCarried(troops_), static_cast<int>(FindState::used)); break;
    case Venture::blast: troops_.spendShot(job.who, *grenadeOf(troops_, job.who)); break;
    case Venture::smash:
      troops_.gauge(Gauge::dents, door, chart()[Gauge::dents, door] + skillHits(roll, job.figures));
      break;
    default: break;
  }
  if (!succeeded) return;

  if (goesThrough(now_.venture)) {
    const bool isWrecked = now_.venture == Venture::smash || now_.venture == Venture::blast;
    if (isWrecked) setDoor(troops_, troops_.plan().doors[door].cell, Terrain::brokenDoor, nobody);
    goThrough(door);
    return;
  }

  troops_.gauge(Gauge::spied, far, 1);
  const bool seesTrap = now_.venture != Venture::listen && troops_.plan().rooms[far].trap != Trap::none;
  if (seesTrap) troops_.gauge(Gauge::trap, far, static_cast<int>(TrapState::found));
}

/// It stops just inside if there is anyone to fight.
void Explorer::goThrough(DoorId door) {
  const RoomId far = troops_.plan().beyond(door, here());
  openDoor(troops_, door);
  setFootIn(troops_, far);
  meetOccupants(troops_, far);

  const bool isEmpty = troops_.table().ofSide(1).empty();
  gatherParty(troops_, isEmpty ? hearthOf(troops_, far) : thresholdOf(troops_, door, far),
              {troops_.plan().doors[door].cell.centre()});
}

void Explorer::uncover() {
  const Plan& plan = troops_.plan();
  if (troops_.partysRoom().trap != Trap::none && chart().trapIn(here()) == TrapState::unseen)
    troops_.gauge(Gauge::trap, here(), static_cast<int>(TrapState::found));

  for (DoorId door = 0; door < plan.doors.size(); ++door) {
    if (plan.doors[door].secret && plan.beyond(door, here()) != nobody) troops_.gauge(Gauge::found, door, 1);
  }
  for (FindId id = 0; id < plan.finds.size(); ++id) {
    const bool isHere = plan.finds[id].hidden && plan.roomAt(plan.finds[id].cell) == here();
    if (isHere && chart().stateOf(id) == FindState::untouched)
      troops_.gauge(Gauge::find, id, static_cast<int>(FindState::uncovered));
  }
}

/// D1
void Explorer::rest() {
  troops_.gauge(Gauge::strain, 0);
  makeNoise(troops_, -1);

  const Party wounded = woundedOf(troops_);
  if (wounded.empty() || !chart().has(Gauge::rations)) return;

  troops_.gauge(Gauge::rations, chart()[Gauge::rations] - 1);
  for (const PieceId id : wounded) troops_.mark(id, Marker::damage, troops_.piece(id).markers[Marker::damage] - 1);
}

void Explorer::disarm(bool succeeded, int roll) {
  if (roll < leastSafeRoll) {
    setsOffTrap();
  } else {
    troops_.gauge(Gauge::trap, here(), static_cast<int>(succeeded ? TrapState::jammed : TrapState::fiddled));
  }
}

/// Supplies go in with the party's own.
void Explorer::take(FindId id) {
  const Find& find = troops_.plan().finds[id];
  const std::optional<Gauge> store = storeFor(find.stuff);
  troops_.gauge(Gauge::find, id, static_cast<int>(store ? FindState::used : FindState::carried));
  if (!store) return;

  troops_.gauge(*store, std::min(chart()[*store] + find.bulk, mostSupplies));
  relight(troops_);
}

/// The ventures that need neither dice nor a door.
void Explorer::arrange(const Undertaking& job) {
  const std::uint8_t subject = now_.subject;
  switch (now_.venture) {
    case Venture::spill: troops_.gauge(Gauge::flasks, chart()[Gauge::flasks] - 1); break;
    case Venture::bear: handLight(troops_, subject); break;
    case Venture::appoint: troops_.gauge(Gauge::leader, subject); break;

    case Venture::drop:
      troops_.gauge(Gauge::dropped, subject, here() + 1);
      troops_.gauge(Gauge::find, subject, static_cast<int>(FindState::uncovered));
      break;

    case Venture::lead: {
      Party order = partyOf(troops_);
      std::ranges::stable_partition(order, [&](PieceId id) { return id == subject; });
      for (std::size_t place = 0; place < order.size(); ++place)
        troops_.mark(order[place], Marker::van, static_cast<int>(order.size() - place));
      gatherParty(troops_, hearthOf(troops_, here()));
      break;
    }

    default:
      spendBlessings(troops_, job.who, blessingsToRaise);
      troops_.mark(subject, Marker::damage, troops_.startingHits(subject) - 1);
      troops_.happen(Left{subject, Presence::onField});
      gatherParty(troops_, hearthOf(troops_, here()));
  }
}

}  // namespace mettle::brigandine
