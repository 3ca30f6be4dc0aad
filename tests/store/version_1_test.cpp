// What version 1 stored must open in every later one. The files in tests/fixtures/ are never edited or remade.
#include <doctest/doctest.h>

#include "campaign/expedition.hpp"
#include "campaign/steward.hpp"
#include "core/files.hpp"
#include "exchange/link_moves.hpp"
#include "remote/link.hpp"
#include "store/backup.hpp"
#include "support/by_link.hpp"
#include "support/matches.hpp"
#include "support/memory_storage.hpp"
#include "support/released.hpp"

namespace mettle::test {
namespace {

constexpr Release one{"v1"};

TEST_CASE("version 1: each link holds what its file holds") { CHECK(one.linksLikeTheirFiles() == 14); }

TEST_CASE("version 1: battles stand where they stood, and play on to their ends") {
  for (const auto& [name, asking] : {std::pair{"brigandine-attack", Asking::defence},
                                     {"bravado-attack", Asking::dice},
                                     {"warband-attack", Asking::dice},
                                     {"bravado-bid", Asking::bid},
                                     {"warband-bid", Asking::bid}}) {
    CAPTURE(name);
    const Match match(one.open<Record>(concat(name, ".json")));
    CHECK(match.prompt().asking == asking);
    CHECK(match.hasBid(0) == (asking == Asking::bid));
    CHECK(finished(match.record()).events.size() > match.record().events.size());
  }
}

TEST_CASE("version 1: a roster and an army take the field in a scenario") {
  Setup setup = one.open<Scenario>("scenario.json").setup;
  std::get<brigandine::Forces>(setup.forces).rosters[0] = one.open<brigandine::Roster>("roster.json");
  finished(Match(setup, 1).record());
  setup = one.open<Record>("bravado-bid.json").setup;
  std::get<bravado::Forces>(setup.forces).rosters[0] = one.open<bravado::Army>("army.json");
  finished(Match(setup, 1).record());
}

TEST_CASE("version 1: a campaign finishes its battle and takes in the result") {
  auto company = one.open<campaign::Company>("campaign.json");
  const int battles = company.battles;
  CHECK(company.knowsLair);
  CHECK_FALSE(company.mercy);
  company.battle = finished(*company.battle);
  settle(company, content::shippedLore());
  CHECK(company.battles == battles + 1);
  CHECK_NOTHROW(checkCompany(company, content::shippedLore().classes));

  while (company.expeditions < 2) REQUIRE(stewardsStep(company, content::shippedLore()));
  CHECK(company.battles > battles + 1);
}

TEST_CASE("version 1: a battle by link takes the friend's next move, and an invitation can be joined") {
  const exchange::Received received =
      exchange::receive(one.open<Record>("by-link.json"), one.open<store::LinkMove>("move.link"));
  REQUIRE(received.match);
  CHECK(received.match->holdsMove());
  const auto invitation = one.open<store::LinkMove>("invitation.link");
  CHECK(exchange::joined(invitation, invitation.position.setup.forces, digestOf("guest")).holdsMove());
}

TEST_CASE("version 1: a battle by link with a move on its way is finished, checked throughout and on its old seed") {
  for (const char* game : {"brigandine", "bravado", "warband"}) {
    CAPTURE(game);
    const auto sender = one.open<Record>(concat("in-progress/", game, "-sender.link"));
    const auto receiver = one.open<Record>(concat("in-progress/", game, "-receiver.link"));
    exchange::Received received =
        exchange::receive(receiver, one.open<store::LinkMove>(concat("in-progress/", game, "-move.link")));
    REQUIRE(received.receipt == exchange::Receipt::continued);

    Correspondents friends("alder-ford", Board::hex, 1);
    friends.ends = {std::move(received.match), remote::matchOf(sender)};
    friends.playUntil();

    for (const std::optional<Match>& end : friends.ends) {
      CHECK(end->table().over());
      CHECK(end->record().seed == sender.seed);
      CHECK(end->record().link->hashedAs == 1);
    }
    CHECK(store::toCompact(exchange::moveOf(friends.host().record())).front() == formatVersion);
  }
}

TEST_CASE("version 1: an item in storage is known again when its link or its file is opened") {
  MemoryStorage storage;
  const std::string link = contentsOf(one.folder() / "bravado-bid.link");
  storage.items["battle-1"] = concat("1 ", trimmed(link.substr(link.find('#') + 1)));

  CHECK(store::Library(storage).find(one.open<Record>("bravado-bid.json")) == "battle-1");
}

TEST_CASE("version 1: a library's file is restored whole") {
  MemoryStorage storage;
  store::Library library(storage);
  const store::Restored restored = store::restore(library, contentsOf(one.folder() / "library.json"));
  CHECK(restored.problems.empty());
  CHECK(library.items().size() == 13);
  for (const char* name : {"campaign.json", "bravado-bid.json", "by-link.json", "era.json", "monster.json"})
    CHECK_FALSE(library.find(store::openLinkOrFile((one.folder() / name).string())).empty());
}

}  // namespace
}  // namespace mettle::test
