// What players of other games have met.
#include <ranges>

#include "live/snapshots.hpp"
#include "relay/address.hpp"
#include "support/duel.hpp"

using namespace mettle;
using namespace mettle::test;
using namespace mettle::remote;

TEST_CASE("both waiting: a move waits at the relay for an absent friend, or at its device for a relay that forgot it") {
  Duel duel("alder-ford");
  duel.switchOff(1);
  duel.play(0, {Verb::pass});
  duel.switchOff(0);

  SUBCASE("the relay keeps it") {}
  SUBCASE("the relay forgets") {
    duel.restartRelay(0);
    duel.switchOn(0);
    duel.run();
    duel.switchOff(0);
  }
  duel.switchOn(1);
  duel.run();
  CHECK(duel[1].awaitsPerson());
}

TEST_CASE("both waiting: a move whose every message was lost arrives by itself") {
  Duel duel("alder-ford");
  duel.weather.dropped = 100;
  duel.play(0, {Verb::pass});
  duel.run(100);
  CHECK(duel[0].courier().hasUnsent());

  duel.weather.dropped = 0;
  CHECK(duel.runUntil([&] { return duel[1].awaitsPerson(); }, 61));
  duel.run();
  CHECK_FALSE(duel[0].courier().hasUnsent());
}

TEST_CASE("phone asleep: a device that was cut off while the table began catches up") {
  Club club(withFriends("alder-ford"));
  club.run();
  club.switchOff(0);
  club.join("Marguerite");
  club.run();
  club[1].replica().claim({1});
  club.run();

  club.unplug(1);
  club.switchOn(0);
  club.run();
  REQUIRE_FALSE(club[0].answer(0, {Verb::pass}));
  club.run(600);

  club.plugIn(1);
  club.run();
  CHECK(club[1].awaitsPerson());
}

TEST_CASE("optimistic move: one that is made with no connection is shown as unsent, and is played once") {
  Duel duel("alder-ford");
  duel.unplug(0);
  duel.play(0, duel.sidestep());
  CHECK(duel[0].courier().hasUnsent());
  CHECK(duel[0].courier().connection() == live::Connection::unreachable);

  duel.plugIn(0);
  duel.run();
  CHECK_FALSE(duel[0].courier().hasUnsent());
  CHECK(duel.match(1).record().decisions == 1);
}

TEST_CASE("repeats: every message of a game, sent again and backwards, changes nothing") {
  Duel duel("toll-gate");
  duel.deploy();
  duel[1].courier().say({.kind = TalkKind::chat, .text = "Good luck"});
  duel.play(1, bidOf(3));
  duel.play(0, bidOf(1));
  CHECK(duel[0].gathering().takeSaid().size() == 1);

  const Mark head = duel.table().state().head;
  const std::vector<relay::Message> sent = duel.capture;
  for (const relay::Message& message : sent | std::views::reverse) duel.inject(message);
  duel.run(10);

  CHECK(duel.agrees());
  CHECK(duel.table().state().head == head);
  CHECK(duel[0].gathering().takeSaid().empty());
  CHECK(duel[0].replica().takeTidings().empty());
  CHECK(duel[0].isThere(1));
}

TEST_CASE("two tabs: the later window takes the seat, and the earlier can do nothing more") {
  Duel duel("alder-ford");
  const std::size_t later = duel.copy(0);
  duel.run();

  CHECK(duel[0].answer(0, {Verb::pass}));
  CHECK_FALSE(duel[later].answer(0, {Verb::pass}));
  duel.run();
  CHECK(duel[1].awaitsPerson());
}

TEST_CASE("refresh: a restart keeps the seat, the pluck and a sealed bid") {
  Duel duel("toll-gate");
  duel.deploy();
  const auto pluck = [&] { return duel[1].standpoint().forComputer(1, Controller::recruit).pluckLeft(1); };
  const int before = pluck();
  REQUIRE(before > 0);

  duel.play(1, bidOf(5));
  duel.switchOff(1);
  duel.play(0, bidOf(2));
  duel.switchOn(1);
  duel.run();

  CHECK(pluck() == before);
  CHECK(std::ranges::contains(duel.match().record().events, Event(Revealed{{2, 5}})));
}

TEST_CASE("divergence: positions that differ stop play at both devices, and each keeps both records") {
  Duel duel("alder-ford");
  duel.switchOff(1);
  duel.saved(1).state->battle->base.pieces[0].body.at.q -= cellWidth;
  duel.switchOn(1);
  duel.run();
  duel.play(0, {Verb::pass});

  for (const Seat device : {0, 1}) {
    CHECK(duel[device].replica().diverged());
    CHECK_FALSE(duel[device].awaitsPerson());
    CHECK(duel[device].replica().takeBranches().size() == 1);
  }

  REQUIRE_FALSE(duel[0].insist());
  duel.run(5);
  CHECK(duel.agrees());
  CHECK(duel[1].awaitsPerson());
}

TEST_CASE("versions: a friend with another version is told who must update, before he sits down") {
  Invitation invitation = Club(withFriends("alder-ford")).saved(0).invitation;
  invitation.rules = rulesVersion + 1;
  CHECK(mentions(errorOf([&] { live::joinedTable(invitation, {}); }), "update Mettle to sit down"));
  invitation.rules = rulesVersion - 1;
  CHECK(mentions(errorOf([&] { live::joinedTable(invitation, {}); }), "ask its host to update"));
}

TEST_CASE("strangers: junk, huge and forged messages are dropped, and play goes on") {
  Duel duel("alder-ford");
  const Mark head = duel.table().state().head;
  const relay::Message real = duel.capture.back();

  relay::Message altered = real;
  altered.payload.back() ^= 1;
  for (const std::string& junk : {std::string("hello"), std::string(relay::largestPayload + 1, 'x'), altered.payload})
    duel.inject({real.topic, junk});

  // An onlooker has the table's key, but cannot sign as the host.
  const std::size_t onlooker = duel.join("Tom");
  duel.run();
  Signed forgery = duel[onlooker].replica().notary().sign(duel.entryOf({Played{{Verb::pass}}}));
  forgery.author = duel[0].replica().notary().key();
  duel.inject(live::Post(duel.saved(0).invitation, forgery.author).messageOf(forgery));
  duel.forge(onlooker, duel.entryOf({Played{{Verb::pass}}}));
  duel.forge(onlooker, Request{0, 1, head.entries, Played{{.verb = Verb::concede}}});
  duel.forge(onlooker, Status{.sitting = UINT32_MAX, .head = Mark{0, head.entries}, .diverged = true});

  CHECK(duel.table(1).state().head == head);
  duel.play(0, {Verb::pass});
  CHECK(duel[1].awaitsPerson());
}

TEST_CASE("F14 an illegal move is refused with its rule and its sender, and a legal one can follow") {
  Duel duel("alder-ford");
  const PieceId enemy = duel.match().table().ofSide(1)[0];
  duel.forge(0, duel.entryOf({Played{duel.sidestep(enemy)}}));
  duel.forge(1, duel.entryOf({Played{{Verb::pass}}}));

  const std::vector<live::Tiding> told = duel[1].replica().takeTidings();
  REQUIRE(told.size() == 2);
  CHECK(told[0].who == "Hostess");
  CHECK(told[0].objection->rule == "B11");
  CHECK(told[1].who == "Marguerite");
  CHECK(told[1].objection->rule == "F14");

  duel.play(0, {Verb::pass});
  CHECK(duel[1].awaitsPerson());
}

TEST_CASE("a player takes another's position unchecked only when he chooses to, and nobody takes a stranger's") {
  Duel duel("alder-ford");
  TableState doctored = duel.table().stored();
  doctored.head.entries += 500;

  const std::size_t onlooker = duel.join("Tom");
  duel.run();
  const auto offer = [&](std::size_t from) {
    duel.forge(from, store::noteFrom(live::snapshotOf(doctored, duel[from].replica().notary())[0].note.data));
    duel.run(5);
  };

  offer(onlooker);
  CHECK_FALSE(duel[0].courier().needsTrust());
  duel.switchOff(onlooker);

  offer(1);
  CHECK(duel[0].courier().needsTrust());
  CHECK(duel.table(0).state().head.entries < 500);
}

TEST_CASE("a relay's address is read as people type it, and a page from HTTPS refuses a plain one off loopback") {
  CHECK(relay::addressesIn(" Wss://a.example/mqtt,\r\nws://b:80 ws://b:80") ==
        std::vector<std::string>{"wss://a.example/mqtt", "ws://b:80"});
  CHECK(mentions(errorOf([] { relay::addressesIn("mqtt://a.example"); }), "not a relay's address"));

  const auto refusal = [](const char* address, const char* site) {
    return failureOf([&] { relay::checkReachable(address, site); });
  };
  CHECK(mentions(*refusal("ws://192.168.1.5:8642/mqtt", "https://a.example/"), "HTTPS"));
  CHECK(refusal("ws://localhost.a.example/", "https://a.example/"));
  CHECK_FALSE(refusal("ws://localhost:8642/mqtt", "https://a.example/"));
  CHECK_FALSE(refusal("ws://192.168.1.5:8642/mqtt", "http://192.168.1.5:8642/"));
}
