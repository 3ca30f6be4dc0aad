// What version 2 stored must open in every later one. The files in tests/fixtures/ are never edited or remade.
#include <doctest/doctest.h>

#include "campaign/steward.hpp"
#include "core/files.hpp"
#include "match/series.hpp"
#include "store/backup.hpp"
#include "support/by_link.hpp"
#include "support/club.hpp"
#include "support/memory_storage.hpp"
#include "support/released.hpp"

namespace mettle::test {
namespace {

constexpr Release two{"v2"};

TEST_CASE("version 2: each link holds what its file holds") { CHECK(two.linksLikeTheirFiles() == 21); }

TEST_CASE("version 2: battles stand where they stood, and play on to their ends") {
  for (const auto& [name, asking] :
       {std::pair{"story-attack", Asking::dice}, {"bravado-bid", Asking::bid}, {"warband-bid", Asking::bid}}) {
    CAPTURE(name);
    const Match match(two.open<Record>(concat(name, ".link")));
    CHECK(match.prompt().asking == asking);
    CHECK(match.hasBid(0) == (asking == Asking::bid));
    CHECK(finished(match.record()).events.size() > match.record().events.size());
  }
}

TEST_CASE("version 2: the tracker asks its question again, and takes the answer") {
  Match match(two.open<Record>("tracker.link"));
  REQUIRE(match.awaitsFacts());
  CHECK_FALSE(match.tell(match.trial().questions));
}

TEST_CASE("version 2: a roster and an army take the field") {
  Setup setup = two.open<Scenario>("scenario.link").setup;
  std::get<brigandine::Forces>(setup.forces).rosters[0] = two.open<brigandine::Roster>("roster.link");
  finished(Match(setup, 1).record());

  setup = two.open<Record>("bravado-bid.link").setup;
  std::get<bravado::Forces>(setup.forces).rosters[0] = two.open<bravado::Army>("army.link");
  finished(Match(setup, 1).record());
}

TEST_CASE("version 2: a delve is played from its start, and from the middle of a fight") {
  finished(Match(two.open<Scenario>("delve.link").setup, 1).record());

  const Match fight(two.open<Record>("delve-fight.link"));
  CHECK(fight.table().round == 2);
  finished(fight.record());
}

TEST_CASE("version 2: a series is begun, and one that is between battles goes on to its next") {
  const Setup first = two.open<Scenario>("series.link").setup;
  CHECK(first.later.size() == 2);
  finished(Match(first, 1).record());

  const std::optional<Setup> next = nextBattle(Match(two.open<Record>("series-between.link")));
  REQUIRE(next);
  finished(Match(*next, 1).record());
}

TEST_CASE("version 2: a campaign finishes its battle, and goes on to another expedition") {
  auto company = two.open<campaign::Company>("campaign.link");
  const int battles = company.battles;
  const int expeditions = company.expeditions;

  company.battle = finished(*company.battle);
  settle(company, content::shippedLore());
  CHECK(company.battles == battles + 1);

  while (company.expeditions == expeditions) REQUIRE(stewardsStep(company, content::shippedLore()));
  CHECK_NOTHROW(checkCompany(company, content::shippedLore().classes));
}

TEST_CASE("version 2: an invitation by link is joined, and a battle with a move on its way is finished") {
  const auto invitation = two.open<store::LinkMove>("invitation.link");
  CHECK(exchange::joined(invitation, invitation.position.setup.forces, digestOf("guest")).holdsMove());

  for (const char* game : {"brigandine", "bravado", "warband"}) {
    CAPTURE(game);
    const auto part = [&](const char* name) { return concat("in-progress/", game, '-', name, ".link"); };
    exchange::Received received =
        exchange::receive(two.open<Record>(part("receiver")), two.open<store::LinkMove>(part("move")));
    REQUIRE(received.receipt == exchange::Receipt::continued);

    Correspondents friends("alder-ford", Board::hex, 1);
    friends.ends = {std::move(received.match), remote::matchOf(two.open<Record>(part("sender")))};
    beginMove(friends.mover());
    friends.playUntil();
    for (const std::optional<Match>& end : friends.ends) CHECK(end->table().over());
  }
}

TEST_CASE("version 2: both seats of a live table meet again at an empty relay, and finish their battle") {
  constexpr live::Autopilot recruit{Controller::recruit};
  Club club(withFriends("toll-gate"), 1, 1, recruit);
  club.join("Ann", recruit);
  club.run();

  for (const std::size_t device : {0U, 1U}) club.switchOff(device);
  club.run();
  club.restartRelay(0);
  club.saved(0) = two.open<remote::SavedTable>("table-host.link");
  club.saved(1) = two.open<remote::SavedTable>("table-guest.link");
  for (const std::size_t device : {0U, 1U}) club.switchOn(device);

  CHECK(club.match().record().decisions > 14);
  CHECK_FALSE(club.match().table().over());

  // The guest lacks one entry, which was made under earlier rules and so cannot be checked.
  REQUIRE(club.runUntil([&] { return club[1].courier().needsTrust(); }));
  club[1].replica().adoptOffer(true);
  CHECK(club.runUntil([&] { return club.match().table().over() && club.agrees(); }));
}

TEST_CASE("version 2: a company at a live table comes home whole") {
  const live::Device device(two.open<remote::SavedTable>("table-company.link"), 0, 0);
  const auto company = std::get<campaign::Company>(live::atOneScreen(*device.table(), 1));
  CHECK(company.squads.size() == 2);
  CHECK(company.members.size() == 5);
}

TEST_CASE("version 2: a library's file is restored whole, with its bin and its settings") {
  MemoryStorage storage;
  store::Library library(storage);

  CHECK(store::restore(library, contentsOf(two.folder() / "library.json")).problems.empty());
  CHECK(library.items().size() == 18);
  CHECK(library.binned().size() == 1);
  CHECK(library.setting("pace") == "fast");
}

}  // namespace
}  // namespace mettle::test
