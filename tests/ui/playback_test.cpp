#include "ui/battle/playback.hpp"

#include "support/matches.hpp"

using namespace mettle;
using namespace mettle::test;
using ui::Playback;

namespace {

/// A battle that the first side concedes once the computer has played a little.
Record concededBattle() {
  Match match(setupOf("alder-ford", Board::hex, Controller::recruit, Controller::recruit), 1);
  playOn(match, 30);
  REQUIRE_FALSE(match.act({.verb = Verb::concede}));
  return match.record();
}

}  // namespace

TEST_CASE("an event is acted out as the seconds pass, with one sound, and only then is on the table") {
  const Record record = concededBattle();
  const std::size_t first = Playback::stopsOf(record).front();
  REQUIRE(first < record.events.size());
  Playback playback(record, first);

  CHECK(playback.advance(record, first + 1, 10, {}).sounds.size() == 1);
  CHECK(playback.acting(record) == &record.events[first]);

  CHECK(playback.advance(record, first + 1, 10.1, {}).sounds.empty());
  CHECK(playback.progress() > 0);
  CHECK(playback.progress() < 1);
  CHECK(playback.shown() == first);

  CHECK(playback.advance(record, first + 1, 12, {}).wantsFrame);
  CHECK(playback.acting(record) == nullptr);
  CHECK(playback.table() == record.tableAfter(first + 1));
  CHECK_FALSE(playback.advance(record, first + 1, 13, {}).wantsFrame);
}

TEST_CASE("at the instant pace everything is shown at once, and only the end of the battle is heard") {
  const Record record = concededBattle();
  Playback playback(record, 0);

  const Playback::Effects effects = playback.advance(record, SIZE_MAX, 0, {.slowness = 0});
  CHECK(playback.caughtUp(record));
  REQUIRE(effects.sounds.size() == 1);
  CHECK(effects.sounds[0] == ui::Cue::horn);
}
