#include "remote/link.hpp"
#include "store/copies.hpp"
#include "support/by_link.hpp"

using namespace mettle;
using namespace mettle::test;
using exchange::Receipt;

namespace {

Action bidOf(int number) { return {.verb = Verb::bid, .value = static_cast<std::uint8_t>(number)}; }

/// The host has sealed this bid, and has yet to send it.
Correspondents sealed(int number) {
  Correspondents game("turnpike-heath", Board::hex, 1);
  game.playUntil(Asking::bid);
  REQUIRE_FALSE(game.mover().act(bidOf(number)));
  playOn(game.mover());
  return game;
}

/// The mover has finished a move of Brigandine, in which he moved a piece and threw dice.
Correspondents inMidBattle() {
  Correspondents game("alder-ford", Board::hex, 2);
  const auto telling = [&] {
    const std::vector<Answer>& answers = game.mover().record().ownEnd->answers;
    return game.links > 3 && game.mover().record().diceThrown > game.waiter().record().diceThrown &&
           std::ranges::any_of(answers, [](const Answer& answer) { return answer.action.verb == Verb::move; });
  };
  for (game.play(); !telling(); game.play()) game.deliver();
  return game;
}

std::string faultOf(Correspondents& game, const store::LinkMove& turn) {
  const exchange::Received received = exchange::receive(game.waiter().record(), turn);
  CHECK(received.receipt == Receipt::doctored);
  CHECK_FALSE(received.match);
  return received.fault;
}

}  // namespace

TEST_CASE("a copy of a player's end is known to be older, newer or apart, and the other end's to be no copy") {
  Correspondents game("turnpike-heath", Board::hex, 1);
  game.playUntil(Asking::bid);
  const Record before = game.mover().record();
  Match otherwise = game.mover();
  REQUIRE_FALSE(game.mover().act(bidOf(2)));
  REQUIRE_FALSE(otherwise.act(bidOf(5)));
  playOn(game.mover());
  playOn(otherwise);
  const Record after = game.mover().record();

  CHECK(store::kinshipBetween(before, after) == Kinship::older);
  CHECK(store::kinshipBetween(after, before) == Kinship::newer);
  CHECK(store::kinshipBetween(abridged(after, 0), after) == Kinship::same);
  CHECK(store::kinshipBetween(otherwise.record(), after) == Kinship::diverged);
  CHECK(store::kinshipBetween(game.waiter().record(), after) == Kinship::unrelated);
}

TEST_CASE("every scenario can be played to its end by links alone, each under 1,900 characters" *
          doctest::test_suite("long")) {
  for (const Scenario& scenario : content::shippedScenarios()) {
    if (scenario.kind == ScenarioKind::tutorial) continue;
    for (const Board board : bothBoards) {
      for (const bool wild : {false, true}) {
        Correspondents game(scenario.id, board, 5, wild);
        game.wild = wild;
        game.playUntil();
        CAPTURE(scenario.id);
        CHECK(game.host().table().over());
        CHECK(game.host().table() == game.guest().table());
        // The first link of a series holds all its battles.
        CHECK(game.longest < store::longestLink * (1 + scenario.setup.later.size()));
        const LinkState& link = *game.mover().record().link;
        CHECK((game.host().commandGame() == nullptr || (link.parties[0].audited && link.parties[1].audited)));
      }
    }
  }
}

TEST_CASE("the guest brings a roster of his own, within the terms, and the host's deployment stands") {
  Correspondents game("alder-ford", Board::hex, 1);
  const Point place = game.host().table().pieces[0].body.at - Point{cellWidth, 0};
  REQUIRE_FALSE(game.host().act({.verb = Verb::place, .piece = 0, .path = {place}}));
  game.play();
  const store::LinkMove invitation = game.turn();
  auto forces = std::get<brigandine::Forces>(invitation.position.setup.forces);
  forces.rosters[1] = content::readyMadeSquads()[3];
  game.ends[1] = exchange::joined(invitation, forces, game.key("guest"));
  game.links = 1;
  game.play();
  game.deliver();
  CHECK(game.host().nameOf(4) == "Sir Miles");
  CHECK(game.host().table().pieces[0].body.at == place);

  forces.rosters[1].soldiers.push_back(forces.rosters[1].soldiers[0]);
  CHECK(mentions(errorOf([&] { exchange::joined(invitation, forces, game.key("guest")); }), "breaks rule B3"));
}

TEST_CASE("V3 a link holds only a commitment to a bid: its length and all that the other end sees are the same") {
  Correspondents low = sealed(1);
  for (int number = 2; number <= 6; ++number) {
    Correspondents high = sealed(number);
    CHECK(high.link().size() == low.link().size());
    store::LinkMove turn = high.turn();
    CHECK(turn.position.secrets == Secrets{});
    CHECK_FALSE(turn.position.ownEnd);
    turn.answers.back().digest = low.turn().answers.back().digest;
    turn.position.link->pledges = low.turn().position.link->pledges;
    CHECK(store::toJson(turn) == store::toJson(low.turn()));
    CHECK_FALSE(mentions(store::toJson(high.turn()), high.key("host").hex()));
  }
  low.deliver();
  CHECK(low.guest().pluckLeft(0) == 0);
  CHECK(low.guest().pluckLeft(1) >= 3);
}

TEST_CASE("F14 by link each move has dice of its own, which its player cannot choose, and the log marks them") {
  Correspondents game = inMidBattle();
  const std::uint32_t seed = game.mover().record().seed;
  CHECK(seed != game.waiter().record().seed);
  CHECK(std::ranges::contains(game.mover().record().events, Event(Ruled{Ruling::unwitnessed})));

  store::LinkMove turn = game.turn();
  REQUIRE(turn.answers[0].kind == AnswerKind::share);
  turn.answers[0].digest = digestOf("a lucky one");
  CHECK(mentions(faultOf(game, turn), "share in the dice"));

  game.deliver();
  game.play();
  CHECK(game.mover().record().seed != seed);
}

TEST_CASE("V3 revealing another bid than the one that was sealed is detected") {
  Correspondents game = sealed(1);
  game.deliver();
  REQUIRE_FALSE(game.mover().act(bidOf(4)));
  playOn(game.mover());
  game.deliver();
  game.play();
  store::LinkMove turn = game.turn();
  const auto reveal = std::ranges::find(turn.answers, AnswerKind::reveal, &Answer::kind);
  REQUIRE(reveal != turn.answers.end());
  reveal->action.value = 5;
  CHECK(mentions(faultOf(game, turn), "not the one that was sealed"));
}

TEST_CASE("V2 spending more pluck than the salt gives is detected at the end") {
  Correspondents game = sealed(1);
  game.deliver();
  // The host has seen it spent, and could not object while the stock was secret.
  Record record = game.host().record();
  record.events.emplace_back(
      SeatMarked{1, Marker::pluckSpent, static_cast<std::uint8_t>(game.guest().pluckLeft(1) + 1)});
  game.host() = remote::matchOf(record);
  Match honest = game.guest();
  REQUIRE_FALSE(honest.act({.verb = Verb::concede, .value = 1}));
  playOn(honest);
  const auto replayedByHost = [&](const std::vector<Answer>& answers) {
    Match copy = game.host();
    return errorOf([&] { remote::replay(copy, answers); });
  };
  CHECK(mentions(replayedByHost(honest.record().ownEnd->answers), "spent more pluck than it had"));

  store::LinkMove turn = exchange::moveOf(honest.record());
  turn.answers.back().digest = digestOf("a luckier salt");
  CHECK(mentions(replayedByHost(turn.answers), "not the one that was promised"));
}

TEST_CASE("a doctored link is recognised: by its position, its dice, an illegal move or a move for the other side") {
  Correspondents game = inMidBattle();
  store::LinkMove turn = game.turn();
  std::string expected = "do not lead to the position";
  SUBCASE("a piece healed or hurt") { turn.position.base.pieces[0].markers.set(Marker::weary, 1); }
  SUBCASE("other dice") { ++turn.position.seed; }
  SUBCASE("dice skipped") { ++turn.position.diceThrown; }
  SUBCASE("a better soldier") {
    std::get<brigandine::Forces>(turn.position.setup.forces).rosters[0].soldiers[0].rank = 2;
  }
  SUBCASE("a move too long") {
    std::ranges::find(turn.answers, Verb::move, [](const Answer& answer) {
      return answer.action.verb;
    })->action.path = {at(29, 0)};
    expected = "breaks rule F";
  }
  SUBCASE("one answer more") {
    turn.answers.push_back({});
    expected = "wrong side";
  }
  SUBCASE("conceding for the other side") {
    turn.answers = {
        turn.answers[0],
        {AnswerKind::act,
         {.verb = Verb::concede, .value = static_cast<std::uint8_t>(indexOf(game.waiter().record().ownEnd->end))}}};
    expected = "concedes for the wrong side";
  }
  CHECK(mentions(faultOf(game, turn), expected));
}

TEST_CASE("the host cannot choose the dice once he knows the guest's share") {
  Correspondents game("alder-ford", Board::hex, 1);
  for (int link = 0; link < 2; ++link) {
    game.play();
    game.deliver();
  }
  game.play();
  store::LinkMove turn = game.turn();
  turn.answers[0].digest = digestOf("better dice");
  CHECK(mentions(faultOf(game, turn), "share in the dice"));
}

TEST_CASE("old, repeated, forked and later links are told apart, and none is taken") {
  Correspondents game = inMidBattle();
  const Record behind = game.waiter().record();
  const store::LinkMove first = game.turn();
  const auto receipt = [](const Record& local, const store::LinkMove& turn) {
    const exchange::Received received = exchange::receive(local, turn);
    CHECK_FALSE(received.match);
    return received.receipt;
  };
  CHECK(receipt(game.mover().record(), first) == Receipt::known);
  game.deliver();
  CHECK(receipt(game.mover().record(), first) == Receipt::known);

  Correspondents fork = game;
  fork.wild = true;
  fork.play();
  game.play();
  const store::LinkMove second = game.turn();
  game.deliver();
  CHECK(receipt(game.mover().record(), first) == Receipt::old);
  CHECK(receipt(game.mover().record(), fork.turn()) == Receipt::forked);
  CHECK(receipt(behind, second) == Receipt::ahead);
  fork.deliver();
  fork.play();
  CHECK(receipt(game.waiter().record(), fork.turn()) == Receipt::forked);
}

TEST_CASE("a link made under other rules opens unchecked if it cannot be replayed") {
  Correspondents game = inMidBattle();
  store::LinkMove turn = game.turn();
  ++turn.rules;
  CHECK(exchange::receive(game.waiter().record(), turn).receipt == Receipt::continued);
  ++turn.position.diceThrown;
  const exchange::Received received = exchange::receive(game.waiter().record(), turn);
  REQUIRE(received.receipt == Receipt::unchecked);
  CHECK(received.match->record().ownEnd->unchecked);
  Match taken = *received.match;
  beginMove(taken);
  CHECK(taken.awaitsPerson());
}

TEST_CASE("what is undone is not sent, and nothing can be done or undone once the move has passed") {
  Correspondents game = inMidBattle();
  game.deliver();
  game.playUntil(Asking::moves);
  REQUIRE_FALSE(game.mover().act({.verb = Verb::delay, .value = 1}));
  game.mover().undo();
  game.play();
  CHECK_FALSE(game.mover().canUndo());
  CHECK(ruleOf(game.mover().act({Verb::pass})) == "F10");
  game.deliver();
  CHECK(game.host().table() == game.guest().table());
}

TEST_CASE("a private link moves a seat, with its sealed bid and its pluck") {
  Correspondents game = sealed(5);
  const int pluck = game.host().pluckLeft(0);
  const std::string link = store::linkTo(game.host().record(), longSite).address;
  CHECK(link.size() < store::longestLink);
  game.host() = remote::matchOf(std::get<Record>(store::fromLink(link)));
  CHECK(game.host().pluckLeft(0) == pluck);
  game.deliver();
  REQUIRE_FALSE(game.mover().act(bidOf(2)));
  game.playUntil(Asking::commander);
  CHECK(game.host().table().seats[0][Marker::bid] == 5);
}

TEST_CASE(
    "one who has lost his key recovers his seat in the open: both bid afresh, and the battle goes on to its audit") {
  Correspondents game = sealed(5);
  game.deliver();
  REQUIRE_FALSE(game.mover().act(bidOf(2)));
  playOn(game.mover());
  game.host() = exchange::recovered(game.turn(), game.key("new"));
  ++game.links;
  game.playUntil(Asking::bid);
  CHECK(game.guest().record().link->of(End::host).recoveries == 1);
  CHECK_FALSE(game.guest().hasBid(0));
  CHECK_FALSE(game.guest().hasBid(1));
  game.playUntil();
  CHECK(game.mover().record().link->of(End::host).audited);
}

TEST_CASE("links per game: standing orders for shots and melee save some" * doctest::test_suite("long")) {
  const auto linksIn = [](std::string_view scenario, bool delegates) {
    constexpr std::uint32_t games = 20;
    std::size_t links = 0;
    for (std::uint32_t seed = 0; seed < games; ++seed) {
      Correspondents game(scenario, Board::hex, seed, delegates);
      game.playUntil();
      links += game.links;
    }
    INFO(concat(scenario, delegates ? ", delegating: " : ": ", links, " links in ", games, " games"));
    CHECK(links > 0);
    return links;
  };
  CHECK(linksIn("alder-ford", true) < linksIn("alder-ford", false));
  for (const char* scenario : {"turnpike-heath", "reeves-mill"}) linksIn(scenario, false);
  CHECK(linksIn("toll-gate", false) < 25 * 20);
}

TEST_CASE("a link for onlookers has the history and no secrets") {
  const Record own = sealed(4).mover().record();
  const auto shown = std::get<Record>(store::fromLink(store::linkTo(exchange::forOnlookers(own), longSite).address));
  CHECK(own.secrets != Secrets{});
  CHECK(shown.secrets == Secrets{});
  CHECK_FALSE(shown.ownEnd);
  CHECK_FALSE(remote::matchOf(shown).awaitsPerson());
}

TEST_CASE("a move opens whatever its line of text holds") {
  Correspondents game = sealed(2);
  CHECK(std::holds_alternative<store::LinkMove>(store::fromText("Mettle: {\"Oak\"} #1, move 3.\n" + game.link())));
}

TEST_CASE("the same answers give the same battles as they did at this version of the rules" *
          doctest::test_suite("long")) {
  std::uint32_t signature = 0;
  for (const char* scenario : {"alder-ford", "goblin-wood", "turnpike-heath", "reeves-mill"}) {
    for (const Board board : bothBoards) {
      Match match(board == Board::hex ? setupOf(scenario, board, Controller::recruit, Controller::random)
                                      : setupOf(scenario, board, Controller::marshal, Controller::veteran),
                  1);
      playOn(match, board == Board::hex ? 100'000 : 20);
      signature = store::signatureOf(match.record().events, signature);
    }
  }
  // If the rules or the computer have changed on purpose, raise `rulesVersion` and pin both again.
  CHECK(rulesVersion == 9);
  CHECK(signature == 277949480U);
}

TEST_CASE("by link the computer cannot hold a seat that bids") {
  Setup setup = setupOf("four-banners", Board::hex, Controller::human, Controller::guest);
  setup.players.back().controller = Controller::recruit;
  CHECK(mentions(errorOf([&] { remote::hosted(setup, {}); }), "every seat needs a person"));
}
