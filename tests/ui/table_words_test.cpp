#include "ui/words/table_words.hpp"

#include <doctest/doctest.h>

#include "support/club.hpp"
#include "support/companies.hpp"
#include "support/duel.hpp"

namespace mettle::test {
namespace {

TEST_CASE("F14 a take-back says how much would go") {
  Duel duel("alder-ford");
  duel.play(0, {Verb::pass});
  CHECK(ui::extentOfTakeBack(duel.table(), duel[0].self()) == "1 choice and 0 rolls go, back to Deployment.");

  duel.play(1, {Verb::pass});
  const auto isRoll = [](const Event& event) { return std::holds_alternative<Rolled>(event); };
  const auto rolls = std::ranges::count_if(duel.match().record().events, isRoll);
  REQUIRE(rolls > 1);
  CHECK(ui::extentOfTakeBack(duel.table(), duel[0].self()) ==
        concat("2 choices and ", rolls, " rolls go, back to Deployment."));
}

TEST_CASE("two who have bid are each told to wait for the absent player who must write their bids down") {
  Club club(withFriends("four-banners"));
  for (const auto& [name, place] : {std::pair{"Ann", 1}, {"Bob", 2}, {"Col", 3}})
    club.seat(name, static_cast<std::uint8_t>(place));
  for (club.run(); club.match().prompt().asking == Asking::deployment; club.run()) {
    const Seat seat = club.match().prompt().seat;
    REQUIRE_FALSE(club[seat].answer(seat, {Verb::pass}));
  }

  const Action bid{.verb = Verb::bid, .value = 2};
  REQUIRE_FALSE(club[0].answer(0, bid));
  club.run();
  club.switchOff(0);
  for (const Seat seat : {Seat{1}, Seat{2}}) REQUIRE_FALSE(club[seat].answer(seat, bid));
  club.run();

  CHECK(ui::awaitedAt(club[1]) == "Hostess");
  CHECK(ui::awaitedAt(club[2]) == "Hostess");
}

TEST_CASE("a friend is told when his orders to a company wait for its absent leader") {
  Club club(twoSquads());
  club.seat("Ann", 1);
  club.switchOff(0);
  club.run();
  CHECK(ui::troubleOf(club[1]).empty());

  REQUIRE_FALSE(
      club[1].submit(campaign::CompanyOrder{.verb = campaign::CompanyVerb::rename, .soldier = 4, .banner = {"Wat"}}));
  club.run();
  CHECK(ui::troubleOf(club[1]) == "Your orders wait for Hostess, who is away.");
}

}  // namespace
}  // namespace mettle::test
