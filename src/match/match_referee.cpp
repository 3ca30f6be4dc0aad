// The referee's word. He changes the table by ordinary events, and the game must then accept the position as it would
// a saved one, so that play goes on legally.
#include "core/overloaded.hpp"
#include "engine/deployment.hpp"
#include "match/arrivals.hpp"
#include "match/match.hpp"

namespace mettle {
namespace {

constexpr Refusal unplayable{"F12", "Play could not go on from there. Finish this part of the phase first."};

/// Brings a piece onto the field: at its own place if that is free, and otherwise at the nearest that is.
void addEntrance(Events& events, const Scene& scene, PieceId id) {
  if (!scene.offMap()) {
    const Piece& piece = scene.piece(id);
    const bool hasPlace = piece.body.at != Point{} || piece.known();
    const bool isDelve = scene.story().isDelve();
    const Zone& zone = isDelve ? scene.partysRoom().zone : scene.battlefield().zones[piece.side];
    const Point own = hasPlace && !isDelve ? piece.body.at : scene.field().snapped(zone.middle());
    events.emplace_back(Moved{id, Gait::placed, {freePlaceNear(scene.field(), scene.table(), id, own).value_or(own)}});
  }
  events.emplace_back(Left{id, Presence::onField});
}

/// V17: a piece that is put at C or worse has been there, and one that is put at A has not.
void addMarking(Events& events, const Ruled& ruled) {
  events.emplace_back(Marked{ruled.piece, ruled.marker, ruled.count});

  const auto grade = static_cast<Grade>(ruled.count);
  if (ruled.marker == Marker::grade && grade != Grade::B)
    events.emplace_back(Marked{ruled.piece, Marker::scarred, static_cast<std::uint8_t>(grade != Grade::A)});
}

/// The game as it would stand after these events. Throws BadInput if it cannot.
AnyGame after(AnyGame game, const Events& events) {
  Table table = sceneOf(game).table();
  for (const Event& event : events) {
    checkEvent(sceneOf(game).battlefield(), table, event);
    applyEvent(table, event);
  }
  std::visit([&](auto& each) { each.restore(table, each.step()); }, game);
  return game;
}

}  // namespace

Objection Match::judgeReferee() const {
  if (!setup().playMode.refereed && !setup().playMode.offMap)
    return Refusal{"F12", "The players have not agreed to a referee."};
  if (table().over()) return Refusal{"F12", "The battle is over. Take the last action back to change it."};
  const Prompt asked = prompt();
  const bool quiet = asked.isChoice() && asked.asking != Asking::defence && asked.asking != Asking::pluck;
  return quiet ? Objection{} : Refusal{"F12", "The referee waits until this attack or test is over."};
}

void Match::setPlayMode(PlayMode playMode) {
  if (record_.link || record_.atTable) return;
  if (playMode.refereed && !setup().playMode.refereed) record_.events.emplace_back(Ruled{Ruling::agreed});
  playMode.offMap = setup().playMode.offMap;
  record_.setup.playMode = playMode;
}

Objection Match::amend(const Amendment& amendment) {
  return std::visit(Overloaded{
                        [&](const Decree& word) { return decree(word.ruled, word.at); },
                        [&](const Reinforcement& larger) { return reinforce(larger.forces); },
                        [&](const TakingBack& back) { return takeBack(back.seed); },
                        [&](const Gauged& gauged) { return regauge(gauged); },
                    },
                    amendment);
}

Objection Match::amendBy(const Events& events) {
  std::optional<AnyGame> amended;
  if (failureOf([&] { amended = after(game_, events); })) return unplayable;

  mark();
  game_ = std::move(*amended);
  record_.secrets.bids = {};
  record_.events.insert(record_.events.end(), events.begin(), events.end());
  takeNews();
  return {};
}

/// Everyone passes, and any dice that this leads to are still thrown.
void Match::skipPhase() {
  const std::pair from(table().round, table().phase);
  while (!judgeReferee() && std::pair(table().round, table().phase) == from) apply({Verb::pass});
}

Objection Match::decree(const Ruled& ruled, Point at) {
  if (const Objection objection = judgeReferee()) return objection;
  const PieceId id = ruled.piece;
  const bool skips = ruled.ruling == Ruling::skipped;
  if (skips && (prompt().asking == Asking::bid || prompt().asking == Asking::commander))
    return Refusal{"F12", "A Bravado phase can be skipped once a commander is acting."};
  if (skips && scene().isExploring()) return Refusal{"D11", "Exploring has no phases."};
  if (!skips && (id >= table().pieces.size() || scene().onField(id) == (ruled.ruling == Ruling::returned)))
    return Refusal{"F12", "That cannot be done to that piece."};
  using enum Ruling;
  if (!std::ranges::contains(std::array{moved, removed, returned, marked, skipped}, ruled.ruling))
    return Refusal{"F12", "A referee has no such power."};

  Events events{ruled};
  if (ruled.ruling == Ruling::moved) {
    if (scene().offMap()) return Refusal{"F13", "There is no map to move on."};
    at = scene().field().snapped(at);
    if (const Objection objection = judgeStanding(scene().field(), table(), id, at)) return objection;
    events.emplace_back(Moved{id, Gait::placed, {at}});
  } else if (ruled.ruling == Ruling::removed) {
    events.emplace_back(Left{id, Presence::defeated});
  } else if (ruled.ruling == Ruling::marked) {
    addMarking(events, ruled);
  } else if (ruled.ruling == Ruling::returned) {
    for (const Marker marker : {Marker::driven, Marker::atBay, Marker::past}) {
      if (scene().piece(id).has(marker)) events.emplace_back(Marked{id, marker, 0});
    }
    if (soldierGame() != nullptr && soldierGame()->combat().hitsLeft(id) == 0)
      events.emplace_back(
          Marked{id, Marker::damage, static_cast<std::uint8_t>(scene().piece(id).markers[Marker::damage] - 1)});
    addEntrance(events, scene(), id);
  }
  if (const Objection objection = amendBy(events)) return objection;
  if (skips) {
    skipPhase();
  } else {
    carryOut({StepKind::resumption});
  }
  return {};
}

Objection Match::reinforce(AnyForces forces) {
  if (const Objection objection = judgeReferee()) return objection;
  Record larger = record_;
  larger.setup.forces = std::move(forces);
  std::optional<Match> reinforced;
  const auto failure = failureOf([&] {
    Piece piece = sceneOf(newGame(larger.setup)).table().pieces.back();
    piece.presence = Presence::absent;
    require(!larger.base.pieces.full(), "there is no room");
    larger.base.pieces.push_back(piece);
    reinforced.emplace(std::move(larger), *protocol_);
  });
  if (failure) return Refusal{"F12", "There is no room for another piece."};

  const auto id = static_cast<PieceId>(reinforced->table().pieces.size() - 1);
  Events events{Ruled{Ruling::added, id}};
  addEntrance(events, reinforced->scene(), id);
  if (const Objection objection = reinforced->amendBy(events)) return objection;
  *this = std::move(*reinforced);

  // A monster that comes upon the party begins a fight.
  if (scene().isExploring()) carryOut({StepKind::resumption});
  return {};
}

Objection Match::regauge(const Gauged& gauged) {
  if (const Objection objection = judgeReferee()) return objection;

  using enum Gauge;
  constexpr std::array open{time, alarm, flame, flasks, rations, mapped, trap, found, unfastened, find};
  if (!setup().isDelve() || !std::ranges::contains(open, gauged.gauge))
    return Refusal{"F12", "A referee has no such power."};
  if (const Objection objection = amendBy({Ruled{Ruling::charted}, gauged})) return objection;

  carryOut({StepKind::resumption});
  return {};
}

/// A piece whose adding has been taken back leaves its roster too. The game must be restored afterwards.
void Match::dropAbsentPieces() {
  auto& pieces = record_.base.pieces;
  const auto neverCame = [&] {
    // A shortened history may have a delve's monster come out, and not the referee's adding it.
    const auto id = static_cast<PieceId>(pieces.size() - 1);
    const auto bringsIt = [&](const Event& event) {
      return event == Event(Ruled{Ruling::added, id}) || event == Event(Left{id, Presence::onField});
    };
    return pieces.back().presence == Presence::absent && std::ranges::none_of(record_.events, bringsIt);
  };

  while (neverCame() && latestArrival(setup().forces) > 0) {
    pieces.pop_back();
    dropLatestArrival(record_.setup.forces);
    game_ = newGame(setup());
  }
}

Objection Match::takeBack(std::uint32_t seed) {
  if (record_.recall.empty()) return Refusal{"F12", "There is nothing to take back."};
  const Bookmark bookmark = record_.recall.back();
  record_.recall.pop_back();
  record_.undo.clear();
  record_.secrets.bids = {};
  record_.seed = seed;
  goBackTo(bookmark);
  record_.events.emplace_back(Ruled{Ruling::tookBack});
  return {};
}

}  // namespace mettle
