#include <set>

#include "campaign/home_squad.hpp"
#include "store/link.hpp"
#include "support/by_link.hpp"
#include "support/companies.hpp"
#include "support/duel.hpp"
#include "support/matches.hpp"

using namespace mettle;
using namespace mettle::content;
using namespace mettle::store;
using namespace mettle::test;

namespace {

Record battleAfter(int steps) {
  Match match(setupOf("market-cross", Board::tape, Controller::recruit, Controller::recruit), 2);
  playOn(match, steps);
  return match.record();
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  const std::size_t at = text.find(from);
  REQUIRE(at != std::string::npos);
  return text.replace(at, from.size(), to);
}

std::string errorIn(const std::string& json) {
  return errorOf([&] { fromText(json); });
}

std::string rosterWith(std::string_view soldier) {
  return concat(R"({"version": 1, "mettle": "roster", "name": "Band", "soldiers": [)", soldier, "]}");
}

}  // namespace

TEST_CASE("every kind of document survives both formats unchanged") {
  std::vector<Document> documents{battleAfter(0), battleAfter(9999), readyMadeSquads()[0]};
  documents.insert(documents.end(), shippedScenarios().begin(), shippedScenarios().end());

  Correspondents friends("turnpike-heath", Board::tape, 1);
  friends.play();
  documents.insert(documents.end(), {readyMadeArmies()[0], shippedEras()[0], shippedMonsters()[0], twoSquads(),
                                     campaign::takenHome(twoSquads(), 0), friends.host().record(), friends.turn()});

  Duel duel("toll-gate");
  duel.deploy();
  documents.insert(documents.end(), {duel.saved(1), duel.saved(1).invitation});

  std::set<std::size_t> kinds;
  for (const Document& document : documents) kinds.insert(document.index());
  CHECK(kinds.size() == std::variant_size_v<Document>);
  for (const Document& document : documents) {
    CHECK(toCompact(fromJson(toJson(document))) == toCompact(document));
    CHECK(toJson(fromCompact(toCompact(document))) == toJson(document));
  }
  CHECK(toCompact(battleAfter(50)) == toCompact(Document(battleAfter(50))));
}

TEST_CASE("a file as people save and type it reads the same as a clean one") {
  const std::string clean =
      toJson(fromText(rosterWith(R"({"name": "Ann", "class": "scout", "kit": {"in-hand": "self-bow"}})")));
  const std::string messy =
      rosterWith("\r\n{\"Name\": \" Ann \", \"CLASS\": \"Scout\", \"kit\": {\"in_hand\": \"Self Bow\"},},\r\n");
  CHECK(toJson(fromText("\xEF\xBB\xBF" + messy + "\r\n")) == clean);
}

TEST_CASE("an error in a file names the field or the line") {
  CHECK(errorIn(rosterWith(R"({"name": "Ann", "class": "scout", "rank": 300})")) ==
        "soldiers[0].rank: 300 is not from 0 to 255");
  CHECK(errorIn(rosterWith(R"({"name": "Ann", "class": "scout", "rnak": 2})")) ==
        "soldiers[0]: \"rnak\" does not belong here");
  CHECK(errorIn(rosterWith(R"({"class": "scout"})")) == "soldiers[0]: \"name\" is missing");
  CHECK(mentions(errorIn(rosterWith(R"({"name": "Ann", "class": "wizard"})")), "no class \"wizard\""));
  CHECK(mentions(errorIn(rosterWith(R"({"name": "Ann", "class": "scout", "rank": 4})")), "ranks 1 to 3"));
  CHECK(mentions(errorIn(rosterWith(R"({"name": "A\nB", "class": "scout"})")), "control character"));
  CHECK(mentions(errorIn(rosterWith("{\"name\": \"\xFF\", \"class\": \"scout\"}")), "UTF-8"));
  CHECK(mentions(errorIn(rosterWith("\n\n{oops}")), "line 3"));
  CHECK(mentions(errorIn("{\"a\":" + std::string(200'000, '[')), "line 1"));
}

TEST_CASE("a document from a newer version is refused in plain words") {
  CHECK(mentions(errorIn(replaced(toJson(battleAfter(0)), concat("\"version\": ", formatVersion),
                                  concat("\"version\": ", formatVersion + 1))),
                 "newer version of Mettle"));
  std::string bytes = toCompact(battleAfter(0));
  bytes[0] = formatVersion + 1;
  CHECK(mentions(errorIn("#" + packed(bytes)), "newer version of Mettle"));
}

TEST_CASE("a roster that is over budget opens whole and is flagged") {
  const std::string knight = R"({"name": "Sir", "class": "knight"})";
  const auto roster = std::get<brigandine::Roster>(fromText(rosterWith(knight + "," + knight)));
  CHECK(roster.soldiers.size() == 2);
  CHECK(ruleOf(judgeRoster(roster, shippedClasses(), roster.terms)) == "B3");
}

TEST_CASE("a battle keeps the classes that it was begun with") {
  const std::string json = replaced(toJson(battleAfter(9)), "\"half-move\": 5", "\"half-move\": 7");
  const Match match(std::get<Record>(fromJson(json)));
  CHECK(std::get<brigandine::Game>(match.game()).combat().sheet(0).halfMove == 7);
}

TEST_CASE("a save with any bytes changed is refused or can be played to its end") {
  Random random(21);
  int accepted = 0;
  for (const Scenario& scenario : shippedScenarios()) {
    CAPTURE(scenario.id);
    Match source(setupOf(scenario.id, random.pick(bothBoards), Controller::random, Controller::random), 4);
    for (int trial = 0; trial < 500; ++trial) {
      source.advance();
      std::string bytes = toCompact(abridged(source.record(), 8));
      for (int changes = random.between(1, 2); changes > 0; --changes) {
        bytes[bytes.size() - 1 - static_cast<std::size_t>(random.below(450))] =
            static_cast<char>(random.below(trial % 2 == 0 ? 10 : 256));
      }
      std::optional<Record> record;
      if (errorOf([&] { record = std::get<Record>(fromCompact(bytes)); }) != "accepted") continue;
      // The computer cannot play at a real table.
      if (record->setup.playMode.offMap) continue;

      for (Player& player : record->setup.players) player.controller = Controller::random;
      record->setup.playMode.realDice = false;
      Match match(*record);
      playOn(match);
      REQUIRE(match.table().over());
      ++accepted;
    }
  }
  CHECK(accepted > 50);
}
