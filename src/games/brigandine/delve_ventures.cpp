#include "games/brigandine/delve_ventures.hpp"

#include <algorithm>

#include "games/brigandine/aid.hpp"
#include "games/brigandine/checks.hpp"
#include "games/brigandine/delve_party.hpp"
#include "games/brigandine/delve_ways.hpp"
#include "games/brigandine/missiles.hpp"

namespace mettle::brigandine {

namespace {

constexpr Refusal noWayThere{"D2", "The party knows of no open way there."};
constexpr Refusal nothingToDo{"D2", "There is no call for that."};

Objection unless(bool allowed, Refusal refusal) { return allowed ? Objection{} : refusal; }

/// Works out who would do each venture, and how.
class Foreman {
 public:
  explicit Foreman(const SoldierScene& troops) : troops_(troops), party_(partyOf(troops)) {}

  /// If it needs someone whom the party lacks, `who` is `nobody`.
  Undertaking undertakingOf(Venture venture, std::uint8_t subject) const {
    const auto blessed = [&](int blessings) {
      return best([&](PieceId id) { return static_cast<int>(blessingsLeft(troops_, id) >= blessings); });
    };

    switch (venture) {
      case Venture::listen: return listening();
      case Venture::scout: return scouting();
      case Venture::scry: return {.who = blessed(1)};
      case Venture::force: return forcing();
      case Venture::pick: return withPicks(Test::pick);
      case Venture::disarm: return withPicks(Test::trap);
      case Venture::smash: return smashing(subject);
      case Venture::search: return opposed(Test::search, Stat::iq, Die::d4, [](PieceId) { return 0; });
      case Venture::raise: return {.who = blessed(blessingsToRaise), .rounds = 1};
      case Venture::spring: return {.who = party_[0], .rounds = 1, .noise = 2};
      case Venture::enter:
      case Venture::unlock:
      case Venture::rest: return {.who = party_[0], .rounds = 1};
      case Venture::blast:
        return {.who = best([&](PieceId id) { return static_cast<int>(grenadeOf(troops_, id).has_value()); }),
                .rounds = 1,
                .noise = 2 * noiseInLevel};
      default: return {.who = party_[0]};
    }
  }

 private:
  /// Steps that rule a soldier out.
  static constexpr int unfit = -99;

  /// The first in the party of those who score highest, if that is more than 0.
  PieceId best(const std::function<int(PieceId)>& score) const {
    const PieceId id = std::ranges::max(party_, {}, score);
    return score(id) > 0 ? id : nobody;
  }

  bool is(PieceId id, Trait trait) const { return troops_.classOf(id).is(trait); }

  Undertaking opposed(Test test, Stat stat, Die against, const std::function<int(PieceId)>& steps) const {
    const auto dieOf = [&](PieceId id) { return stepped(troops_.soldier(id).die(stat), steps(id)); };
    const PieceId who = best([&](PieceId id) { return sides(dieOf(id)); });
    if (who == nobody) return {};
    return {.who = who, .check = troops_.statCheck(who, test, dieOf(who)), .against = against, .rounds = 1};
  }

  Undertaking listening() const {
    return opposed(Test::listen, Stat::iq, Die::d4, [&](PieceId id) {
      if (is(id, Trait::gunpowder)) return unfit;
      return is(id, Trait::hound) ? 3 : 1;
    });
  }

  Undertaking scouting() const {
    Undertaking job =
        opposed(Test::scout, Stat::iq, Die::d4, [&](PieceId id) { return sneaks(troops_, id) ? 3 : unfit; });
    job.noiseOfFailure = 1;
    return job;
  }

  /// A second shoulder is worth two steps.
  Undertaking forcing() const {
    const int help = party_.size() > 1 || troops_.men(party_[0]) > 1 ? 2 : 0;
    Undertaking job = opposed(Test::force, Stat::atk, Die::d6, [&](PieceId) { return help; });
    job.noiseOfFailure = 1;
    return job;
  }

  static Undertaking skilled(PieceId who, Test test, int figures, int hits) {
    const Check check{test, twoD6, static_cast<std::int8_t>(skillNeed(figures, hits))};
    return {.who = who, .check = check, .figures = figures, .hits = hits, .rounds = 1};
  }

  Undertaking withPicks(Test test) const {
    const auto hasPicks = [&](PieceId id) {
      return static_cast<int>(is(id, Trait::picksLocks) || is(id, Trait::gunpowder));
    };
    return skilled(best(hasPicks), test, 3, 2);
  }

  /// The right tool counts as two figures, and a hammer against wood as one.
  int figuresAgainst(PieceId id, bool metal) const {
    const Kit& kit = troops_.soldier(id).kit;
    int figures = 0;
    for (int slot = 0; slot < kit.slots(); ++slot) {
      const Item item = kit.slot(slot);
      const bool isHammer = armOf(item).family == Family::mace || item == Item::maul || item == Item::pollAxe;
      const bool isRight = metal ? isHammer : armOf(item).family == Family::axe;
      figures = std::max(figures, isRight ? 2 : static_cast<int>(isHammer));
    }
    return figures;
  }

  Undertaking smashing(DoorId door) const {
    const bool metal = isGate(troops_.field().map.at(troops_.plan().doors[door].cell));
    const auto figuresOf = [&](PieceId id) { return figuresAgainst(id, metal); };
    int figures = 0;
    for (const PieceId id : party_) figures += figuresOf(id);

    const int hits = std::max(1, hitsToBreak(troops_, door) - troops_.chart()[Gauge::dents, door]);
    Undertaking job = skilled(best(figuresOf), Test::smash, std::min(figures, mostFigures), hits);
    job.noise = job.noiseOfFailure = noiseInLevel;
    return job;
  }

  const SoldierScene& troops_;
  Party party_;
};

Objection judgeSpying(const SoldierScene& troops, Venture venture, DoorId door, RoomId near) {
  const Chart& chart = troops.chart();
  const RoomId far = troops.plan().beyond(door, near);
  if (chart.has(Gauge::entered, far) || chart.has(Gauge::spied, far))
    return Refusal{"D6", "The party knows what is in there."};

  if (venture == Venture::listen)
    return unless(isShut(troops, door) && !chart.has(Gauge::listened, door),
                  {"D6", "One listens once, at a shut door."});
  if (venture == Venture::scout) {
    return unless(fasteningFrom(troops, door, near) == Fastening::none && !chart.has(Gauge::warned, far),
                  {"D8", "A scout needs a way in, and to be unexpected."});
  }
  return {};
}

Objection judgeAtDoor(const SoldierScene& troops, Venture venture, DoorId door) {
  const RoomId near = door < troops.plan().doors.size() ? nearSideOf(troops, routesOf(troops), door) : nobody;
  if (near == nobody) return noWayThere;
  if (!goesThrough(venture)) return judgeSpying(troops, venture, door, near);

  const Fastening fastening = fasteningFrom(troops, door, near);
  switch (venture) {
    case Venture::enter:
      if (fastening != Fastening::none) return Refusal{"D6", "That door is fastened."};
      return unless(!isQuiet(troops, troops.plan().beyond(door, near)), {"D2", "That is known ground."});
    case Venture::force: return unless(fastening == Fastening::stuck, {"D6", "Only a stuck door can be forced."});
    case Venture::pick: return unless(fastening == Fastening::locked, {"D6", "There is no lock to pick."});
    case Venture::unlock:
      return unless(fastening == Fastening::locked && keyCarried(troops) != nobody,
                    {"D6", "That takes a lock and a key."});
    default: return unless(fastening != Fastening::none, {"D6", "That door is not fastened."});
  }
}

Objection judgeTaking(const SoldierScene& troops, FindId id) {
  if (id >= troops.plan().finds.size() || roomShowing(troops, id) != troops.chart()[Gauge::room])
    return Refusal{"D10", "That is not here to be taken."};

  const Load load = loadOf(troops);
  return unless(load.filled + troops.plan().finds[id].bulk <= std::max(load.of, 1) || load.filled == 0,
                {"D10", "The party has no room for that. It must leave something first."});
}

Objection judgeForPiece(const SoldierScene& troops, Venture venture, PieceId id) {
  if (id >= troops.table().pieces.size() || troops.piece(id).side != 0) return nothingToDo;

  const Piece& piece = troops.piece(id);
  if (venture == Venture::raise)
    return unless(piece.presence == Presence::defeated && !piece.has(Marker::past) && !troops.isUnit(id),
                  {"B37", "Only one who has just fallen can be raised."});

  if (!piece.present()) return nothingToDo;
  if (venture == Venture::lead) return unless(partyOf(troops)[0] != id, nothingToDo);
  if (troops.classOf(id).is(Trait::hound)) return Refusal{"B36", "A dog has no hands."};
  return unless(troops.chart()[Gauge::bearer] != id, nothingToDo);
}

Objection judgeOccasion(const SoldierScene& troops, Venture venture, std::uint8_t subject) {
  if (isAtDoor(venture)) return judgeAtDoor(troops, venture, subject);

  const Chart& chart = troops.chart();
  const RoomId here = chart[Gauge::room];
  switch (venture) {
    case Venture::go:
      return unless(subject != here && subject < troops.plan().rooms.size() && routesOf(troops)[subject], noWayThere);
    case Venture::search: return unless(!chart.has(Gauge::searched, here), {"D7", "A room is searched once."});
    case Venture::rest: return {};
    case Venture::disarm: return unless(chart.trapIn(here) == TrapState::found, nothingToDo);
    case Venture::spring: return unless(fearsTrap(chart, here), nothingToDo);
    case Venture::leave: return unless(troops.partysRoom().wayOut, {"D10", "There is no way out here."});
    case Venture::spill: return unless(chart.has(Gauge::flasks), nothingToDo);
    case Venture::take: return judgeTaking(troops, subject);
    case Venture::drop:
      return unless(subject < troops.plan().finds.size() && chart.stateOf(subject) == FindState::carried, nothingToDo);
    case Venture::appoint: {
      const auto own = troops.table().knownOf(subject);
      return unless(!own.empty() && troops.piece(own[0]).side == 0 && subject != chart[Gauge::leader], nothingToDo);
    }
    case Venture::setDown: return Refusal{"D3", "A light is set down only in a fight."};
    default: return judgeForPiece(troops, venture, subject);
  }
}

Refusal lackFor(Venture venture) {
  switch (venture) {
    case Venture::listen: return {"D6", "An Artillerist hears nothing."};
    case Venture::scout: return {"D8", "Only a Scout, a Thief or a Hobbit goes ahead, and not in mail."};
    case Venture::smash: return {"D6", "That takes an axe or a hammer, and for metal a hammer."};
    case Venture::blast: return {"D6", "That takes a grenade."};
    case Venture::scry:
    case Venture::raise: return {"B37", "That takes a Priest with blessings to give."};
    default: return {"D6", "Only a Thief or an Artillerist has the skill."};
  }
}

}  // namespace

double Undertaking::chance() const {
  if (!check) return 1;
  return against == Die::d0 ? chanceOnTwoD6(check->need) : chanceToBeat(check->dice, against);
}

int hitsToBreak(const Scene& scene, DoorId door) {
  return isGate(scene.field().map.at(scene.plan().doors[door].cell)) ? 8 : 4;
}

std::optional<int> grenadeOf(const SoldierScene& troops, PieceId id) {
  const Kit& kit = troops.soldier(id).kit;
  for (int slot = 0; slot < kit.slots(); ++slot) {
    if (kit.slot(slot) == Item::grenade && troops.shotsLeft(id, slot) != 0) return slot;
  }
  return std::nullopt;
}

bool fearsTrap(const Chart& chart, RoomId room) {
  return chart.trapIn(room) != TrapState::unseen && chart.trapIn(room) != TrapState::spent;
}

Objection judgeVenture(const SoldierScene& troops, const Action& action) {
  if (action.value >= countOf<Venture> || troops.table().ofSide(0).empty()) return nothingToDo;

  const Venture venture = ventureOf(action);
  const bool needsNoLight = venture == Venture::go || venture == Venture::rest || venture == Venture::leave ||
                            venture == Venture::take || venture == Venture::appoint;
  if (!troops.chart().has(Gauge::flame) && !needsNoLight)
    return Refusal{"D3", "With no light, the party can only grope its way back."};

  if (const Objection objection = judgeOccasion(troops, venture, action.target)) return objection;
  return unless(Foreman(troops).undertakingOf(venture, action.target).who != nobody, lackFor(venture));
}

Undertaking undertakingOf(const SoldierScene& troops, const Action& action) {
  const Venture venture = ventureOf(action);
  Undertaking job = Foreman(troops).undertakingOf(venture, action.target);
  if (!isAtDoor(venture) && venture != Venture::go) return job;

  const auto routes = routesOf(troops);
  const RoomId goal = venture == Venture::go ? action.target : nearSideOf(troops, routes, action.target);
  job.rounds += (troops.chart()[Gauge::paces] + pacesOf(troops, *routes[goal])) / pacesInRound;
  return job;
}

std::vector<Action> venturesAbout(const SoldierScene& troops, Venture first, Venture last, std::size_t subject) {
  std::vector<Action> allowed;
  for (std::size_t venture = indexOf(first); venture <= indexOf(last); ++venture) {
    const Action action = actionOf(valuesOf<Venture>[venture], subject);
    if (!judgeVenture(troops, action)) allowed.push_back(action);
  }
  return allowed;
}

}  // namespace mettle::brigandine
