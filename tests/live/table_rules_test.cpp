#include "store/link.hpp"
#include "support/duel.hpp"

using namespace mettle;
using namespace mettle::test;
using namespace mettle::remote;

namespace {

std::string_view ruleAgainst(live::SharedTable table, MemberId author, const Deed& deed) {
  const Objection objection = table.take(author, deed);
  return objection ? objection->rule : "";
}

/// The guest has finished deploying, so the dice for initiative wait for the host, who is cut off.
void rollWithWitnessAway(Duel& duel) {
  duel.play(0, {Verb::pass});
  duel.unplug(0);
  duel.play(1, {Verb::pass});
}

Setup forFour() {
  Setup setup = withFriends("alder-ford");
  auto& rosters = std::get<brigandine::Forces>(setup.forces).rosters;

  for (const Side side : {Side{0}, Side{1}}) {
    setup.players.push_back({side, Controller::remote});
    rosters.push_back(rosters[side]);
  }
  return namedApart(std::move(setup));
}

}  // namespace

TEST_CASE("F14 a roll waits for its witness; without him it is marked, and his link is never used") {
  Duel duel("alder-ford");
  rollWithWitnessAway(duel);
  CHECK(duel.match(1).prompt().asking == Asking::dice);
  CHECK(duel[1].isHeldUpByWitness());

  SUBCASE("he comes back") {
    duel.plugIn(0);
    duel.run();
    CHECK(duel.count(Ruling::unwitnessed) == 0);
    CHECK(duel.table().state().members[0].chain->shown == 1);
  }
  SUBCASE("play goes on without him") {
    duel[1].rollAlone();
    duel.run();
    duel.plugIn(0);
    duel.run();
    CHECK(duel.count(Ruling::unwitnessed) > 0);
    CHECK(duel.table().state().members[0].chain->shown == 0);
    CHECK(duel.table().state().members[0].chain->due == 2);
  }
  CHECK(duel.match().prompt().isChoice());
}

TEST_CASE("F14 neither device can choose its share in a roll, and the witness cannot start a new chain for it") {
  Duel duel("alder-ford");
  rollWithWitnessAway(duel);
  const live::SharedTable& table = duel.table(1);
  const std::uint32_t draw = table.state().draws;

  CHECK(ruleAgainst(table, 0, Share{draw, digestOf("a lucky one")}) == "F14");
  CHECK(ruleAgainst(table, 0, Share{draw, table.state().members[0].chain->last}) == "F14");
  CHECK(ruleAgainst(table, 0, NewChain{2, digestOf("a lucky one")}) == "F14");
  CHECK(ruleAgainst(table, 0, RollAlone{}) == "F14");
  CHECK(ruleAgainst(table, 1, RollAlone{}).empty());
}

TEST_CASE("F14 the dice depend on the witness: one roller has other dice with other friends") {
  std::set<std::string> throws;
  for (const char* name : {"Ann", "Wat", "Tom", "Kay", "Hob"}) {
    Club club(withFriends("alder-ford"));
    club.seat(name, 1);
    for (const Seat seat : {0, 1}) {
      club.run();
      REQUIRE_FALSE(club[seat].answer(seat, {Verb::pass}));
    }
    club.run();
    throws.insert(concat(store::signatureOf(club.match().record().events, 0)));
  }
  CHECK(throws.size() >= 4);
}

TEST_CASE("a chain's links are taken once each, in order, and one that is passed over is never taken") {
  const Digest root = digestOf("root");
  Chain chain{linkOf(root, 0)};
  CHECK_FALSE(chain.take(linkOf(root, 2)));
  CHECK(chain.take(linkOf(root, 1)));
  CHECK_FALSE(chain.take(linkOf(root, 1)));

  chain.passOver();
  CHECK_FALSE(chain.take(linkOf(root, 2)));
  CHECK(chain.take(linkOf(root, 3)));

  while (chain.due < chainLength) chain.passOver();
  CHECK(chain.take(root));
  CHECK(chain.isSpent());
}

TEST_CASE("F14 a spent chain is replaced, and play goes on witnessed") {
  Duel duel("alder-ford");
  for (const Seat device : {0, 1}) {
    duel.switchOff(device);
    for (TableMember& member : duel.saved(device).state->members) member.chain->due = chainLength + 1;
  }
  for (const Seat device : {0, 1}) duel.switchOn(device);
  duel.run();
  duel.deploy();

  CHECK(duel.match().prompt().isChoice());
  CHECK(duel.count(Ruling::unwitnessed) == 0);
  CHECK(duel.table().state().members[1].chains == 2);
}

TEST_CASE("V3 at a table both may bid at once, a bid's length says nothing, and another cannot be revealed") {
  std::set<std::size_t> lengths;
  for (int number = 1; number <= 6; ++number) {
    Duel duel("toll-gate");
    duel.deploy();
    CHECK((duel[0].awaitsPerson() && duel[1].awaitsPerson()));

    const std::size_t before = duel.bytesOf(1);
    duel.play(1, bidOf(number));
    lengths.insert(duel.bytesOf(1) - before);
    CHECK(duel.table().state().pledges[1].bid == 0);

    live::SharedTable table = duel.table();
    const std::uint32_t bidding = table.state().biddings;
    const Digest salt = bidSaltOf(table.bidSlotOf(1), duel.saved(1).secret);
    CHECK(ruleAgainst(table, 1, OpenBid{1, bidding, static_cast<std::uint8_t>(number), salt}) == "F14");

    REQUIRE_FALSE(table.take(0, OpenBid{0, bidding, 3}));
    CHECK(ruleAgainst(table, 1, OpenBid{1, bidding, static_cast<std::uint8_t>(1 + (number % 6)), salt}) == "V3");
    CHECK(ruleAgainst(table, 1, OpenBid{1, bidding, static_cast<std::uint8_t>(number), salt}).empty());
  }
  CHECK(lengths.size() == 1);
}

TEST_CASE("V2 at a table each sees only his own pluck, and spending more than he had fails the audit") {
  Duel duel("toll-gate");
  duel.deploy();
  Match seen = duel.match();
  duel[1].standpoint().show(seen, false);
  CHECK(seen.pluckLeft(0) == 0);
  REQUIRE(seen.pluckLeft(1) > 0);

  for (const int excess : {0, 1}) {
    TableState state = duel.table().stored();
    state.battle->events.emplace_back(
        SeatMarked{1, Marker::pluckSpent, static_cast<std::uint8_t>(seen.pluckLeft(1) + excess)});
    live::SharedTable table(state);
    REQUIRE_FALSE(table.take(0, Played{{.verb = Verb::concede}}));

    const Deed audit = live::Standpoint(table, 1, duel.saved(1).secret, {}).duties(false).at(0);
    CHECK(ruleAgainst(table, 1, audit) == (excess == 0 ? "" : "V2"));
  }
}

TEST_CASE("F14 undo is free until the question passes on, and then needs an opponent's consent") {
  Duel duel("alder-ford");
  const Table before = duel.match().table();
  duel.play(0, duel.sidestep());
  CHECK(ruleAgainst(duel.table(), 1, Undone{}) == "F14");
  REQUIRE_FALSE(duel[0].submit(Undone{}));
  duel.run();
  CHECK(duel.match(1).table() == before);

  duel.play(0, {Verb::pass});
  CHECK(duel[0].submit(Undone{})->rule == "F14");
  const auto step = [&](Seat device, TakeBackStep which) {
    const Objection objection = duel[device].submit(TakeBack{which, duel.match().record().decisions});
    duel.run();
    return objection;
  };

  REQUIRE_FALSE(step(0, TakeBackStep::ask));
  CHECK(step(0, TakeBackStep::allow));
  REQUIRE_FALSE(step(1, TakeBackStep::refuse));
  CHECK(duel[0].replica().takeTidings().at(0).kind == live::TidingKind::takeBackRefused);
  CHECK(duel[1].awaitsPerson());

  REQUIRE_FALSE(step(0, TakeBackStep::ask));
  REQUIRE_FALSE(step(1, TakeBackStep::allow));
  CHECK(duel[0].awaitsPerson());
  CHECK(duel.count(Ruling::consented) == 1);
}

TEST_CASE(
    "F12 at a table only the referee has his powers, each use is logged, and with a side he must ask to take back") {
  Setup setup = withFriends("alder-ford");
  setup.playMode.refereed = true;
  Duel duel(setup);
  duel.play(0, {Verb::pass});

  const Refereeing removal{Decree{{Ruling::removed, 0}}};
  CHECK(duel[1].submit(removal)->rule == "F12");
  CHECK(duel[0].submit(Refereeing{TakingBack{}})->rule == "F14");

  const std::size_t umpire = duel.join("Tom");
  duel.run();
  REQUIRE_FALSE(duel[0].decide(duel[0].grantFor(refereesPlace, duel[umpire].replica().notary().key(), "Tom")));
  duel.run();

  REQUIRE_FALSE(duel[umpire].submit(removal));
  duel.run();
  CHECK_FALSE(duel.match(1).table().pieces[0].present());
  CHECK(duel.count(Ruling::removed, 1) == 1);

  REQUIRE_FALSE(duel[umpire].submit(Refereeing{TakingBack{}}));
  duel.run();
  CHECK(duel.match(1).table().pieces[0].present());
  CHECK(duel.count(Ruling::tookBack, 1) == 1);
}

TEST_CASE("F14 each friend gets one seat, the first to claim it has it, and he may bring a roster within the terms") {
  Club club(forFour());
  REQUIRE(club.table().state().places.size() > 2);
  club.join("Ann");
  club.join("Ann");
  club.run();

  auto forces = std::get<brigandine::Forces>(club.table().state().waiting->forces);
  forces.rosters[1] = content::readyMadeSquads()[3];
  club[1].replica().claim({.place = 1, .forces = forces});
  club.run(0.001);
  club[2].replica().claim({1});
  club.run();
  CHECK(club[2].replica().takeTidings().at(0).kind == live::TidingKind::placeTaken);
  CHECK(club.table(2).setup().bannerOf(1).name.starts_with(forces.rosters[1].banner.name));

  forces.rosters[2] = forces.rosters[1];
  forces.rosters[2].soldiers.push_back(forces.rosters[1].soldiers[0]);
  Grant greedy = club[0].grantFor(2, club[2].replica().notary().key(), "Ann");
  CHECK(ruleAgainst(club.table(), 1, greedy) == "F14");
  greedy.forces = forces;
  CHECK(ruleAgainst(club.table(), 0, greedy) == "F14");

  club[2].replica().claim({2});
  club.run();
  CHECK(club.table().state().members[2].name == "Ann 2");
}

TEST_CASE("F14 the host gives an absent writer's seat to the computer, and what that writer did is kept as a branch") {
  Duel duel("toll-gate");
  duel.play(0, {Verb::pass});
  duel.unplug(1);
  duel.play(1, {Verb::pass});

  REQUIRE_FALSE(duel[0].decide(Grant{1, Controller::recruit, duel[0].replica().notary().key()}));
  duel.run();
  CHECK(duel.table().state().head.epoch == 1);
  CHECK(duel[0].awaitsPerson());
  CHECK(duel.count(Ruling::reseated) == 1);
  CHECK(duel.table().state().pledges[1].sealed);

  duel.plugIn(1);
  duel.run(5);
  CHECK(duel.agrees());
  CHECK(duel[1].replica().takeBranches().size() == 1);
  CHECK_FALSE(duel.table().isSeated(1));
}

TEST_CASE("F14 a freed seat does not go back to its old claim, and a successor grants it with the host gone") {
  Club club(forFour());
  club.seat("Ann", 1);
  club.seat("Wat", 2);
  const std::vector<relay::Message> withClaims = club.capture;

  REQUIRE_FALSE(club[0].decide(Grant{2}));
  club.run();
  for (const relay::Message& message : withClaims) club.inject(message);
  club.run();
  CHECK(club.table().state().places[2].holder == nobody);

  REQUIRE_FALSE(club[0].decide(Succession{1}));
  club.run();
  club.switchOff(0);
  const std::size_t newcomer = club.seat("Tom", 2);
  CHECK(club.table(1).state().places[2].holder == club[newcomer].self());
}

TEST_CASE("a table goes on at one screen, where every seat has pluck") {
  Duel duel("toll-gate");
  duel.deploy();
  duel.play(1, bidOf(4));

  const Match match(std::get<Record>(store::fromCompact(store::toCompact(live::atOneScreen(duel.table(), 7)))));
  CHECK(match.table() == duel.match().table());
  CHECK(match.awaitsPerson());
  CHECK((match.pluckLeft(0) > 0 && match.pluckLeft(1) > 0 && match.isLocal(1)));
}

TEST_CASE("a saved table reads back from JSON, and its link holds no key of the device's") {
  Duel duel("toll-gate");
  duel.deploy();
  const std::string json = store::toJson(duel.saved(1));
  CHECK(store::toJson(store::fromJson(json)) == json);

  const std::string shared = store::toJson(store::fromLink(store::linkTo(duel.saved(1), "").address));
  CHECK(mentions(json, duel.saved(1).secret.hex()));
  CHECK_FALSE(mentions(shared, duel.saved(1).secret.hex()));
}
