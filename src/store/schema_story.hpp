#pragma once

// How a scenario's story is stored, and how far it has got.

#include "engine/event.hpp"
#include "store/schema_delve.hpp"
#include "store/schema_field.hpp"

namespace mettle::store {

template <class Archive>
void serialize(Archive& archive, Actor& actor) {
  archive(member("name", actor.name), member("side", actor.side), optionally("kind", actor.kind),
          optionally("men", actor.men, 1), optionally("rank", actor.rank, 1), optionally("leads", actor.leads),
          optionally("at", actor.at), optionally("facing", actor.facing), optionally("hurt", actor.hurt),
          optionally("weary", actor.weary), optionally("prisoner", actor.prisoner), optionally("ward", actor.ward),
          optionally("wanders", actor.band));
}

template <class Archive>
void serialize(Archive& archive, Prize& prize) {
  archive(member("name", prize.name), member("cell", prize.cell), optionally("side", prize.side));
}

template <class Archive>
void serialize(Archive& archive, Condition& condition) {
  archive(member("is", condition.when), optionally("side", condition.side), optionally("name", condition.name),
          optionally("number", condition.number, 1));
  if (condition.hasPlace()) archive(member("place", condition.place));
}

/// Each kind has only the members that it uses.
template <class Archive>
void serialize(Archive& archive, Effect& effect) {
  archive(member("do", effect.then));

  Paragraphs text{effect.text};
  switch (effect.then) {
    case Then::tell: archive(member("text", text).upTo(maxTaleLength)); break;
    case Then::bring: archive(member("pieces", effect.pieces).upTo(maxActors)); break;
    case Then::ground: archive(member("terrain", effect.terrain)); break;
    case Then::setGoal:
    case Then::dropGoal: archive(member("goal", text.text)); break;
    case Then::limit: archive(member("rounds", effect.number)); break;
    case Then::end: archive(optionally("winner", effect.winner)); break;
  }
  if (effect.hasPlace()) archive(member("place", effect.place));
  if (archive.loading) effect.text = std::move(text.text);
}

template <class Archive>
void serialize(Archive& archive, Trigger& trigger) {
  archive(member("name", trigger.name), member("when", trigger.condition), optionally("die", trigger.need),
          optionally("announced", trigger.announced), member("then", trigger.effects).upTo(maxEffects).oneToALine());
}

template <class Archive>
void serialize(Archive& archive, Task& task) {
  archive(member("name", task.name), member("side", task.side), member("when", task.condition),
          optionally("optional", task.optional));
}

template <class Archive>
void serialize(Archive& archive, SideZone& block) {
  archive(member("side", block.side), block.zone);
}

template <class Archive>
void serialize(Archive& archive, Story& story) {
  archive(optionally("pieces", story.cast).upTo(maxActors).oneToALine(),
          optionally("prizes", story.prizes).upTo(maxPrizes).oneToALine(),
          optionally("triggers", story.triggers).upTo(maxTriggers),
          optionally("goals", story.tasks).upTo(maxTasks).oneToALine(),
          optionally("ways-out", story.exits).upTo(maxSideZones).oneToALine(),
          optionally("more-zones", story.starts).upTo(maxSideZones).oneToALine(),
          optionally("gatekeeper", story.keeper), story.plan);
}

template <class Archive>
void serialize(Archive& archive, Patch& patch) {
  archive(member("column", patch.column), member("row", patch.row), optionally("columns", patch.columns, 1),
          optionally("rows", patch.rows, 1), member("terrain", patch.terrain));
}

template <class Archive>
void serialize(Archive& archive, PrizeState& state) {
  archive(optionally("at", state.at), optionally("bearer", state.bearer, nobody));
}

template <class Archive>
void serialize(Archive& archive, Battering& blow) {
  archive(member("piece", blow.piece), member("cell", blow.cell));
}

template <class Archive>
void serialize(Archive& archive, Progress& progress) {
  archive(optionally("ground", progress.ground).oneToALine(), optionally("triggers", progress.triggers),
          optionally("goals", progress.tasks), optionally("prizes", progress.prizes).oneToALine(),
          optionally("limit", progress.limit), optionally("battering", progress.battering));
  transferChart(archive, progress.chart);
}

template <class Archive>
void serialize(Archive& archive, Reshaped& reshaped) {
  archive(reshaped.patch, optionally("by", reshaped.by, nobody));
}

template <class Archive>
void serialize(Archive& archive, Triggered& triggered) {
  archive(member("trigger", triggered.trigger), member("state", triggered.state));
}

template <class Archive>
void serialize(Archive& archive, Tasked& tasked) {
  archive(member("goal", tasked.task), member("state", tasked.state));
}

template <class Archive>
void serialize(Archive& archive, Carried& carried) {
  archive(member("prize", carried.prize), carried.state);
}

template <class Archive>
void serialize(Archive& archive, Limited& limited) {
  archive(member("limit", limited.limit));
}

}  // namespace mettle::store
