#pragma once

// How the field and the engine's types are stored. The compact format goes by order, so a new member says `since`
// which format version it is there.

#include "core/descent.hpp"
#include "engine/banner.hpp"
#include "engine/battlefield.hpp"
#include "engine/event.hpp"
#include "engine/prompt.hpp"
#include "store/archive.hpp"
#include "store/schema_story.hpp"

namespace mettle::store {

/// A run's first revision and its hand, which keeps a file's descent to one line.
template <>
struct StoredAs<Descent::Run> {
  static std::array<std::uint32_t, 2> simplified(Descent::Run run) { return {run.from, run.hand}; }
  static void restore(Descent::Run& run, std::array<std::uint32_t, 2> pair) {
    run = {pair[0], static_cast<std::uint16_t>(pair[1])};
  }
};

/// Version 1 counted the revisions of a company, and of nothing else.
template <class Archive>
void transferDescent(Archive& archive, Descent& descent, std::uint16_t revisionSince = 2) {
  archive(optionally("revision", descent.revision).since(revisionSince), optionally("descent", descent.runs).since(2));
}

template <class Archive>
void serialize(Archive& archive, Landmark& landmark) {
  archive(member("name", landmark.name), member("cell", landmark.cell));
}

template <class Archive>
void serialize(Archive& archive, Breakthrough& goal) {
  archive(member("side", goal.side), member("zone", goal.zone), member("pieces", goal.pieces));
}

template <class Archive>
void serialize(Archive& archive, Goals& goals) {
  archive(member("limit", goals.limit), optionally("objectives", goals.objectives),
          optionally("breakthrough", goals.breakthrough), optionally("quarry", goals.quarry),
          optionally("survivor", goals.survivor));
}

template <class Archive>
void serialize(Archive& archive, Battlefield& battlefield) {
  archive(optionally("board", battlefield.field.board).alwaysWritten());
  transferMap(archive, battlefield.field.map);
  archive(optionally("places", battlefield.landmarks), member("zones", battlefield.zones),
          member("goals", battlefield.goals), optionally("story", battlefield.story).since(2));
  if (archive.loading) completeDoors(battlefield);
}

template <class Archive>
void serialize(Archive& archive, Banner& banner) {
  archive(member("name", banner.name).upTo(maxNameLength), optionally("arms", banner.arms).alwaysWritten());
}

/// Only the markers that are there are stored, so adding a kind changes no stored data.
template <class Archive>
void serialize(Archive& archive, Markers& markers) {
  Bounded<Marker, countOf<Marker>> present;
  for (const Marker marker : valuesOf<Marker>) {
    if (markers[marker] != 0 || archive.format.isText()) present.push_back(marker);
  }
  if (!archive.format.isText()) transfer(archive, present);
  for (const Marker marker : present) archive(optionally(nameOf(marker), markers.counts[indexOf(marker)]));
}

template <class Archive>
void serialize(Archive& archive, Piece& piece) {
  archive(member("at", piece.body.at), member("radius", piece.body.radius), member("seat", piece.seat),
          member("side", piece.side), optionally("presence", piece.presence), optionally("markers", piece.markers),
          optionally("facing", piece.facing), optionally("commander", piece.commander));
}

template <class Archive>
void serialize(Archive& archive, Outcome& outcome) {
  archive(member("ending", outcome.ending), optionally("winner", outcome.winner, nobody));
}

template <class Archive>
void serialize(Archive& archive, Table& table) {
  archive(member("round", table.round), member("phase", table.phase), member("pieces", table.pieces).oneToALine(),
          member("seats", table.seats), optionally("outcome", table.outcome),
          optionally("story", table.progress).since(2));
}

template <class Archive>
void serialize(Archive& archive, Began& began) {
  archive(member("round", began.round), member("phase", began.phase));
}

/// Each point after the first is stored as a step from the one before, which compresses far better.
template <class Archive>
void transferPath(Archive& archive, Path& path) {
  Path steps = path;
  for (std::size_t i = 1; i < steps.size(); ++i) steps[i] = path[i] - path[i - 1];
  archive(optionally("path", steps));
  if (archive.loading) {
    for (std::size_t i = 1; i < steps.size(); ++i) {
      steps[i] = steps[i - 1] + steps[i];
      require(std::abs(steps[i].q) <= 100'000 && std::abs(steps[i].r) <= 100'000, "a path leaves the board");
    }
    path = steps;
  }
}

/// All of an action but its `value`.
template <class Archive>
void transferAction(Archive& archive, Action& action) {
  archive(member("verb", action.verb), optionally("piece", action.piece, nobody),
          optionally("target", action.target, nobody), optionally("fantasy", action.fantasy));
  transferPath(archive, action.path);
}

template <class Archive>
void serialize(Archive& archive, Moved& moved) {
  archive(member("piece", moved.piece), optionally("gait", moved.gait, Gait::moved));

  Path path;
  for (const Point point : moved.path) path.push_back(point);
  transferPath(archive, path);
  if (archive.loading) moved.path.assign(path.begin(), path.end());
}

template <class Archive>
void serialize(Archive& archive, Factor& factor) {
  archive(member("cause", factor.cause), optionally("amount", factor.amount));
}

template <class Archive>
void serialize(Archive& archive, Rolled& rolled) {
  Check& check = rolled.check;
  archive(member("test", check.test), member("seat", rolled.seat), optionally("piece", rolled.piece, nobody),
          optionally("target", rolled.target, nobody), member("die", check.dice.die),
          optionally("explodes", check.dice.explodes), optionally("with-d6", check.dice.withD6),
          optionally("need", check.need), optionally("factors", check.factors), member("faces", rolled.faces),
          optionally("successes", rolled.successes), optionally("luck", check.dice.luck).since(2));
  if (archive.loading) check.dice.count = static_cast<std::uint8_t>(rolled.faces.size());
}

template <class Archive>
void serialize(Archive& archive, Hit& hit) {
  archive(member("piece", hit.piece), optionally("by", hit.by, nobody), member("hits", hit.hits),
          member("damage", hit.damage));
}

template <class Archive>
void serialize(Archive& archive, Left& left) {
  archive(member("piece", left.piece), member("how", left.how));
}

template <class Archive>
void serialize(Archive& archive, Marked& marked) {
  archive(member("piece", marked.piece), member("marker", marked.marker), optionally("count", marked.count, 1));
}

template <class Archive>
void serialize(Archive& archive, SeatMarked& marked) {
  archive(member("seat", marked.seat), member("marker", marked.marker), optionally("count", marked.count, 1));
}

template <class Archive>
void serialize(Archive& archive, Cleared& cleared) {
  archive(member("markers", cleared.markers));
}

template <class Archive>
void serialize(Archive& archive, Ended& ended) {
  archive(ended.outcome);
}

template <class Archive>
void serialize(Archive& archive, Turned& turned) {
  archive(member("piece", turned.piece), member("facing", turned.facing));
}

template <class Archive>
void serialize(Archive& archive, Revealed& revealed) {
  archive(member("bids", revealed.bids));
}

template <class Archive>
void serialize(Archive& archive, Ruled& ruled) {
  archive(member("ruling", ruled.ruling), optionally("piece", ruled.piece, nobody), optionally("marker", ruled.marker),
          optionally("count", ruled.count));
}

enum class EventTag : std::uint8_t {
  began,
  moved,
  rolled,
  hit,
  left,
  marked,
  seatMarked,
  cleared,
  ended,
  turned,
  revealed,
  ruled,
  reshaped,
  triggered,
  tasked,
  carried,
  limited,
  battering,
  gauged,
};
constexpr std::string_view namesOf(EventTag) {
  return "began moved rolled hit left marked seat-marked cleared ended turned revealed ruled reshaped triggered tasked "
         "carried limited battering gauged";
}

template <class Archive>
void serialize(Archive& archive, Event& event) {
  tagged<EventTag>(archive, "event", event);
}

}  // namespace mettle::store
