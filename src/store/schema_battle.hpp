#pragma once

// How a battle and its set-up are stored.

#include "match/record.hpp"
#include "store/schema_campaign.hpp"
#include "store/schema_link.hpp"
#include "store/schema_warband.hpp"

namespace mettle::store {

template <class Archive>
void serialize(Archive& archive, Player& player) {
  archive(member("side", player.side), optionally("controller", player.controller));
}

template <class Archive>
void serialize(Archive& archive, Sequels& sequels) {
  archive(optionally("number", sequels.number, 1), optionally("won", sequels.won), optionally("lost", sequels.lost),
          optionally("both-go-on", sequels.bothGoOn));
}

/// All but its briefing and the rest of its series.
template <class Archive>
void transferBattle(Archive& archive, Setup& setup) {
  archive(member("title", setup.title).upTo(maxNameLength), setup.battlefield,
          member("players", setup.players).upTo(maxSeats));
  tagged<GameId>(archive, "game", setup.forces);
  archive(optionally("manner", setup.playMode), optionally("sequels", setup.sequels).since(2));

  if (archive.loading) completeCast(setup);
}

template <class Archive>
void transferBriefing(Archive& archive, Setup& setup, std::uint16_t since) {
  Paragraphs briefing{setup.briefing};
  archive(optionally("briefing", briefing).upTo(maxBriefing).since(since));
  if (archive.loading) setup.briefing = std::move(briefing.text);
}

/// One of a series after the first, which cannot hold a series in its turn.
struct LaterBattle {
  Setup setup;
};

template <class Archive>
void serialize(Archive& archive, LaterBattle& battle) {
  transferBriefing(archive, battle.setup, 2);
  transferBattle(archive, battle.setup);
}

template <class Archive>
void serialize(Archive& archive, Setup& setup) {
  transferBattle(archive, setup);

  std::vector<LaterBattle> later;
  later.reserve(setup.later.size());
  for (const Setup& battle : setup.later) later.push_back({battle});
  archive(optionally("series", later).upTo(maxSeriesBattles - 1).since(2));

  if (archive.loading) {
    for (LaterBattle& battle : later) {
      battle.setup.sequels.number = static_cast<std::uint8_t>(setup.later.size() + 2);
      setup.later.push_back(std::move(battle.setup));
    }
  }
}

template <class Archive>
void serialize(Archive& archive, AnyStep& step) {
  tagged<GameId>(archive, "game", step);
}

template <class Archive>
void serialize(Archive& archive, Fact& fact) {
  archive(member("fact", fact.kind), optionally("piece", fact.piece, nobody), optionally("other", fact.other, nobody),
          member("answer", fact.answer), optionally("moment", fact.moment));
}

template <class Archive>
void serialize(Archive& archive, Testimony& testimony) {
  archive(optionally("facts", testimony.facts).upTo(maxFacts).oneToALine(), optionally("moves", testimony.moves));
}

template <class Archive>
void serialize(Archive& archive, GameStep& step) {
  archive(member("kind", step.kind), optionally("faces", step.faces), optionally("value", step.action.value));
  transferAction(archive, step.action);
}

template <class Archive>
void serialize(Archive& archive, Bookmark& bookmark) {
  archive(member("events", bookmark.events), bookmark.step, optionally("decisions", bookmark.decisions),
          optionally("answers", bookmark.answers), optionally("testimony", bookmark.testimony).since(2));
}

template <class Archive>
void serialize(Archive& archive, Record& record) {
  archive(member("setup", record.setup), member("seed", record.seed), member("dice-thrown", record.diceThrown),
          member("decisions", record.decisions), member("base", record.base), optionally("abridged", record.abridged),
          member("events", record.events).upTo(maxEvents).oneToALine(), member("step", record.step),
          optionally("undo", record.undo).upTo(maxUndoSteps).oneToALine(),
          optionally("rounds", record.rounds).upTo(maxLimit + 1).oneToALine(),
          optionally("recall", record.recall).upTo(maxRecallSteps).oneToALine(),
          optionally("sealed-bids", record.secrets.bids), optionally("pluck", record.secrets.pluck),
          optionally("by-link", record.link), optionally("private", record.ownEnd));
  transferBriefing(archive, record.setup, 2);
  archive(optionally("testimony", record.testimony).since(2), optionally("held", record.held).since(2),
          optionally("remembered", record.remembered).upTo(maxFacts).oneToALine().since(2));
}

}  // namespace mettle::store
