#include "campaign/events.hpp"
#include "store/copies.hpp"
#include "store/link.hpp"
#include "support/companies.hpp"
#include "support/duel.hpp"
#include "support/tale.hpp"

using namespace mettle;
using namespace mettle::test;

namespace {

constexpr live::Autopilot recruit{Controller::recruit, 0.2};

bool allSeeItClosed(Club& club) {
  for (std::size_t device = 0; device < club.size(); ++device) {
    if (club[device].table() == nullptr || club.table(device).inBattle() || club[device].table()->match() == nullptr)
      return false;
  }
  return club.table().state().closed;
}

/// Four a side, each with a few pieces, for two rounds.
Setup forEight(std::string_view scenario) {
  Setup setup = withFriends(scenario);
  setup.battlefield.goals.limit = 2;
  setup.players.assign(maxSeats, {0, Controller::remote});
  setup.players[0].controller = Controller::human;
  for (Seat seat = 1; seat < maxSeats; seat += 2) setup.players[seat].side = 1;

  std::visit(
      [](auto& forces) {
        auto small = forces.rosters[0];
        if constexpr (requires { small.units; }) {
          small.units.resize(2);
          small.commanders.resize(1);
        } else {
          small.soldiers.resize(2);
        }
        forces.rosters.assign(maxSeats, small);
      },
      setup.forces);
  return namedApart(std::move(setup));
}

/// Something goes wrong for one device or relay, or is put right.
void mishap(Club& club, Random& random) {
  const auto device = static_cast<std::size_t>(random.below(static_cast<int>(club.size())));
  if (random.oneIn(4)) {
    club.restartRelay(static_cast<std::size_t>(random.below(2)));
  } else if (club.isOn(device)) {
    club.switchOff(device);
  }

  for (std::size_t other = 0; other < club.size(); ++other) {
    if (!club.isOn(other) && random.oneIn(2)) club.switchOn(other);
  }
}

}  // namespace

TEST_CASE("F14 each game is played to its end at a table, on both boards, and the relay is cleared") {
  for (const auto& [scenario, board] : {std::pair{"alder-ford", Board::tape},
                                        {"toll-gate", Board::hex},
                                        {"toll-gate", Board::tape},
                                        {"reeves-mill", Board::hex},
                                        {"broken-priory", Board::hex}}) {
    Club club(withFriends(scenario, board), 1, 3, recruit);
    club.seat("Marguerite", 1, recruit);
    CAPTURE(scenario);

    REQUIRE(club.runUntil([&] { return allSeeItClosed(club); }, 3600));
    club.run();
    CHECK(club.agrees());
    CHECK(club.match(0).record().events == club.match(1).record().events);
    CHECK(std::ranges::all_of(club.table().state().pledges, &remote::SeatPledge::audited));
    CHECK_FALSE(std::ranges::contains(club.match().record().events, Event(Ruled{Ruling::unwitnessed})));
    CHECK(club.retained().empty());
  }
}

TEST_CASE("F14 F18 a story's dice are witnessed at a table, and its triggers fire once on every device") {
  Setup setup = withFriends("broken-priory");
  Story& story = setup.battlefield.story;
  story.keeper = 1;
  story.cast = {{.name = "Verger", .side = 1, .kind = "scout"}};
  story.triggers.push_back({.name = "The verger", .need = 2, .effects = {{.then = Then::bring, .pieces = {"Verger"}}}});

  Club club(setup, 1, 3, recruit);
  club.seat("Marguerite", 1, recruit);
  REQUIRE(club.runUntil(
      [&] { return club[1].table() != nullptr && club.table(1).inBattle() && club.match(1).table().round > 1; }));
  club.switchOff(1);
  club.switchOn(1);
  REQUIRE(club.runUntil([&] { return allSeeItClosed(club); }, 3600));

  club.run();
  CHECK(club.agrees());
  CHECK(firingsOf(club.match(1), 2) == 1);
  CHECK_FALSE(std::ranges::contains(club.match().record().events, Event(Ruled{Ruling::unwitnessed})));
}

TEST_CASE("eight devices converge, though messages are dropped, repeated, reordered and delayed, and all restart" *
          doctest::test_suite("long")) {
  std::uint32_t seed = 0;
  for (const char* scenario : {"turnpike-heath", "alder-ford", "turnpike-heath"}) {
    Club club(forEight(scenario), 2, ++seed, recruit);
    club.weather = {.delay = 0.02, .jitter = 0.5, .dropped = 15, .repeated = 10};
    for (std::uint8_t place = 1; place < maxSeats; ++place) club.seat(concat("Friend ", place), place, recruit);
    CAPTURE(seed);

    Random random(seed);
    int mishaps = 0;
    for (; mishaps < 25 && !(club.isOn(0) && !club.table().inBattle()); ++mishaps) {
      mishap(club, random);
      club.run(2);
    }
    for (std::size_t device = 0; device < club.size(); ++device) {
      if (!club.isOn(device)) club.switchOn(device);
    }

    REQUIRE(club.runUntil([&] { return allSeeItClosed(club); }, 7200));
    CHECK(mishaps > 10);
    for (std::size_t device = 0; device < club.size(); ++device) {
      CHECK(club.match(device).record().events == club.match().record().events);
      CHECK_FALSE(club[device].replica().diverged());
      CHECK(club[device].replica().takeTidings().empty());
    }
  }
}

TEST_CASE(
    "a whole game of Bravado! at a person's pace moves under 300 KB for each player, in messages that say nothing") {
  constexpr live::Autopilot ponderer{Controller::recruit, 5};
  Club club(withFriends("turnpike-heath"), 1, 1, ponderer);
  club.seat("Marguerite", 1, ponderer);
  REQUIRE(club.runUntil([&] { return allSeeItClosed(club); }, 36'000));

  CHECK(club.match().table().round >= 4);
  CHECK(club.bytesOf(0) < 300'000);
  CHECK(club.bytesOf(1) < 300'000);

  const auto givesAway = [](const relay::Message& message) {
    const auto holds = [&](std::string_view word) { return concat(message.topic, message.payload).contains(word); };
    return std::ranges::any_of(std::array{"Marguerite", "Hostess", "Turnpike"}, holds);
  };
  CHECK(std::ranges::none_of(club.capture, givesAway));
}

TEST_CASE("a move takes one trip, and a roll two more at most") {
  Duel duel("alder-ford");
  duel.weather.delay = 0.05;
  const auto tripsUntil = [&](const std::function<bool()>& done) {
    const double start = duel.now();
    REQUIRE(duel.runUntil(done));
    return std::lround((duel.now() - start) / 0.1);
  };

  REQUIRE_FALSE(duel[0].answer(0, {Verb::pass}));
  CHECK(tripsUntil([&] { return duel[1].awaitsPerson(); }) == 1);

  REQUIRE_FALSE(duel[1].answer(1, {Verb::pass}));
  CHECK(tripsUntil([&] { return duel.match(1).prompt().isChoice(); }) == 2);
  CHECK(tripsUntil([&] { return duel.match(0).prompt().isChoice(); }) == 1);
}

TEST_CASE("a table with no relay is played to its end by links, and the log marks its rolls") {
  Club club(withFriends("toll-gate"), 0, 1, {Controller::recruit});
  club.join("Marguerite", {Controller::recruit});

  const auto carry = [&](std::size_t from) {
    club.run();
    remote::Invitation link = club.saved(from).invitation;
    link.notes = club[from].courier().notesToCarry();
    club[1 - from].courier().take(std::get<remote::Invitation>(store::fromLink(store::linkTo(link, "").address)).notes);
    club.run();
  };

  carry(0);
  club[1].replica().claim({1});
  for (std::size_t links = 1; links < 200 && !allSeeItClosed(club); ++links) carry(links % 2);

  REQUIRE(allSeeItClosed(club));
  CHECK(club.match(0).record().events == club.match(1).record().events);
  CHECK(std::ranges::contains(club.match().record().events, Event(Ruled{Ruling::unwitnessed})));
}

TEST_CASE("the relays keep a closed table until the last player who was away has had it") {
  Club club(forEight("alder-ford"));
  club.seat("Marguerite", 1);
  club.seat("Osric", 2);
  club.run();
  for (const std::size_t away : {1UZ, 2UZ}) club.switchOff(away);
  club.run();

  // Osric's seat is freed meanwhile.
  REQUIRE_FALSE(club[0].decide(remote::Grant{2}));
  club.run();
  REQUIRE_FALSE(club[0].decide(remote::Closing{}));
  club.run();
  const std::string hostsCopy = store::toCompact(live::atOneScreen(club.table(), 0));
  club.switchOff(0);

  for (const std::size_t away : {1UZ, 2UZ}) {
    club.run();
    CHECK_FALSE(club.retained().empty());
    club.switchOn(away);
    club.run(5);
    CHECK(club.table(away).state().closed);
    // Whatever is still to be thrown falls alike for everyone.
    CHECK(store::toCompact(live::atOneScreen(club.table(away), static_cast<std::uint32_t>(away))) == hostsCopy);
    club.switchOff(away);
  }
  CHECK(club.retained().empty());
}

TEST_CASE("B34 friends run their own squads on the road and in battle, and the leader decides for the company") {
  using campaign::CompanyOrder;
  using enum campaign::CompanyVerb;
  Club club(twoSquads(), 1, 1, recruit);
  club.seat("Marguerite", 1, recruit);
  const auto order = [&](std::size_t device, const CompanyOrder& given) {
    const Objection objection = club[device].submit(given);
    club.run();
    return objection;
  };
  const auto company = [&](std::size_t device) -> const campaign::Company& {
    return *club.table(device).state().company;
  };

  CHECK_FALSE(order(1, {.verb = rename, .soldier = 4, .banner = {"Wulfric"}}));
  CHECK(company(0).find(4)->soldier.name == "Wulfric");
  CHECK(order(1, {.verb = rename, .soldier = 1, .banner = {"Nobody"}})->rule == "F14");
  CHECK(order(1, {.verb = setOut, .amount = 1})->rule == "F14");
  CHECK(order(1, {.verb = correct, .corrected = company(1)})->rule == "F14");

  // The road is not drawn until the witness has had his share in it.
  CHECK_FALSE(order(0, {.verb = buyRations, .amount = 20}));
  club.unplug(1);
  CHECK_FALSE(order(0, {.verb = setOut, .amount = 1}));
  CHECK(company(0).atBase());
  club.plugIn(1);
  club.run();
  REQUIRE_FALSE(company(1).atBase());

  // The leader takes the first road each day, and the last choice of each event.
  const campaign::Lore lore = content::shippedLore();
  while (!company(0).barred()) {
    CompanyOrder next{travel};
    if (const campaign::RoadEvent* event = eventHere(company(0), lore)) {
      next = {.verb = choose, .amount = static_cast<int>(event->choices.size()) - 1};
    } else {
      while (judgeTravel(company(0), static_cast<std::size_t>(next.amount), lore)) ++next.amount;
    }
    REQUIRE(order(1, next)->rule == "F14");
    REQUIRE_FALSE(order(0, next));
  }
  CHECK_FALSE(order(0, {fight}));
  CHECK(club.table(1).judgeConceding(club[1].self(), 0)->rule == "F14");
  CHECK_FALSE(club.table(1).judgeConceding(club[0].self(), 0));
  CHECK(club.table(1).holderOf(1) == club[1].self());

  // A copy that is played on from the battle's start does not pass for a later state of the table's own battle.
  store::Document playedOn = live::atOneScreen(club.table(1), 1);
  for (int change = 0; change < 5; ++change) std::get<campaign::Company>(playedOn).descent.revise(2);
  const std::size_t events = club.match(1).record().events.size();
  REQUIRE(club.runUntil([&] { return club.match(1).record().events.size() > events; }));
  CHECK(store::kinshipBetween(live::atOneScreen(club.table(1), 1), playedOn) == Kinship::diverged);

  REQUIRE(club.runUntil([&] { return company(1).battles == 1; }, 3600));
  club.run();
  CHECK(store::toCompact(company(0)) == store::toCompact(company(1)));
  CHECK(company(1).find(4)->battles == 1);
  CHECK(std::get<campaign::Company>(live::atOneScreen(club.table(1), 1)).battles == 1);
  // Copies that differ only in the dice to come are one company.
  CHECK(store::kinshipBetween(live::atOneScreen(club.table(1), 1), live::atOneScreen(club.table(1), 2)) ==
        Kinship::same);
}
