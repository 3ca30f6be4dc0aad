#include "field/straight.hpp"
#include "games/brigandine/exchange_odds.hpp"
#include "games/warband/game.hpp"
#include "support/skirmish.hpp"

using namespace mettle;
using namespace mettle::test;

namespace {

/// A game of Warband with scripted dice, waiting for the first bids. Each side has these men and, far off in a corner,
/// two more captains; so blue's first piece is 0, and red's comes two after blue's last.
class Band {
 public:
  Band(std::vector<Man> blue, std::vector<Man> red, warband::Options options = {.longGame = false})
      : game(gameOf(blue, red, options)) {
    act({Verb::pass});
    act({Verb::pass});
  }

  void act(const Action& action) {
    REQUIRE(judge(action) == "allowed");
    game.apply(action);
  }
  std::string judge(const Action& action) const { return ruleOf(game.judge(action)); }
  void roll(const Faces& faces) {
    REQUIRE(game.prompt().asking == Asking::dice);
    REQUIRE(faces.size() == game.prompt().dice.count);
    game.applyDice(faces);
  }
  /// His player outbids the other with a 2, and picks him.
  void activate(PieceId captain) {
    game.reveal({piece(captain).seat == 0 ? decltype(Revealed::bids){2, 1} : decltype(Revealed::bids){1, 2}});
    act({Verb::pick, captain});
  }
  void endOrders(std::uint8_t test = 6) {
    act({Verb::pass});
    roll({test});
    if (game.prompt().asking == Asking::pluck) act({Verb::pass});
  }
  /// Every captain who has not acted does nothing.
  void endTurn() {
    for (const int turn = game.table().round; game.table().round == turn;) {
      activate(game.table().where([](const Piece& each) { return each.leads() && !each.has(Marker::activations); })[0]);
      endOrders();
    }
  }
  void set(PieceId id, Marker marker, int count = 1) {
    Table table = game.table();
    table.pieces[id].markers.set(marker, count);
    game.restore(table, game.step());
  }
  Action moveTo(PieceId id, int column, int row) const {
    return {.verb = Verb::move, .piece = id, .path = straightPath(game.combat().moveCourse(id), at(column, row))};
  }
  const Piece& piece(PieceId id) const { return game.table().pieces[id]; }

  warband::Game game;

 private:
  static warband::Game gameOf(std::vector<Man>& blue, std::vector<Man>& red, const warband::Options& options) {
    for (const int row : {28, 29}) {
      blue.push_back(Man("infantryman", 0, row).captain());
      red.push_back(Man("infantryman", 39, row).captain());
    }
    warband::Forces forces{options, rostersOf(blue, red)};
    store::completeForces(forces.rosters, forces.classes);
    const Zone everywhere{0, 0, 40, 30};
    warband::Game game({openField(Board::hex, 40, 30), {}, {everywhere, everywhere}, {.limit = 10}}, forces,
                       std::array<Side, 2>{0, 1});
    game.restore(placed(game.table(), blue, red), {});
    return game;
  }
};

Man captainAt(int column, int row) { return Man("infantryman", column, row).captain(); }

}  // namespace

TEST_CASE("W8 a soldier has twice his hits, and a unit one for each man") {
  const std::vector men{captainAt(2, 8), Man("scout", 3, 8), Man("peasant", 4, 8)};
  const Band quick(men, {Man("scout", 30, 5)});
  const Band usual(men, {Man("scout", 30, 5)}, {});

  CHECK(usual.game.combat().startingHits(0) == 4);
  CHECK(usual.game.combat().startingHits(1) == 2);
  CHECK(usual.game.combat().startingHits(2) == quick.game.combat().startingHits(2));
}

TEST_CASE("W8 a captain gives as many orders as the bid, and a piece takes one a turn") {
  Band band({captainAt(2, 8), Man("infantryman", 3, 8), Man("infantryman", 4, 8)}, {Man("scout", 30, 5)}, {});
  band.activate(0);
  band.act(band.moveTo(1, 3, 6));
  CHECK(band.game.ordersLeft() == 1);
  band.act({Verb::form, 0});
  CHECK(band.judge({Verb::form, 2}) == "W8");
  band.endOrders();

  band.activate(0);
  CHECK(band.judge({Verb::form, 1}) == "W8");
  CHECK(band.judge({Verb::form, 0}) == "W8");
  band.act({Verb::form, 2});
  band.endOrders();

  band.endTurn();
  band.activate(0);
  CHECK(band.judge({Verb::form, 1}) == "allowed");
}

TEST_CASE("W8 an archer who joins in another's shot costs no order") {
  Band band({captainAt(2, 8), Man("scout", 5, 6), Man("scout", 5, 7), Man("scout", 5, 8)}, {Man("knight", 12, 7)}, {});
  band.activate(0);
  band.act({Verb::shoot, 1, 6});

  CHECK(band.piece(3).has(Marker::ordered));
  CHECK(band.game.ordersLeft() == 1);
}

TEST_CASE("W8 a lone captain gets a second as the turn ends, and the position can be restored") {
  for (const bool longGame : {true, false}) {
    Band band({Man("peasant", 3, 8), Man("scout", 4, 8)}, {Man("scout", 30, 5)}, {.longGame = longGame});
    band.set(2, Marker::captain, 2);
    band.endTurn();

    CHECK_FALSE(band.piece(0).leads());
    CHECK(band.piece(1).leads() == longGame);
    CHECK_FALSE(band.piece(4).leads());
    CHECK_NOTHROW(band.set(1, Marker::grade));
  }
}

TEST_CASE(
    "W3 B20 archers under orders shoot as a unit, twice if they stand, and none may advance to shoot afterwards") {
  Band band({Man("infantryman", 2, 8).captain(), Man("scout", 5, 4), Man("scout", 5, 5), Man("scout", 5, 6),
             Man("scout", 1, 7)},
            {Man("knight", 18, 5)});
  band.activate(0);
  band.act(band.moveTo(3, 6, 6));

  band.act({Verb::shoot, 1, 7});
  CHECK(band.game.combat().step().fellows == Fellows{2, 3});
  band.roll({1});
  CHECK(band.judge({Verb::shoot, 3, 7}) == "W3");

  band.act(band.moveTo(4, 5, 7));
  CHECK(band.judge({Verb::shoot, 4, 7}) == "W3");
  band.act({Verb::shoot, 2, 7});
  CHECK(band.game.combat().step().fellows == Fellows{1});
}

TEST_CASE("W1 a warband has at least four pieces in 24 points, and two or three captains who are not peasants") {
  const auto judged = [](const std::vector<Man>& men) {
    return ruleOf(warband::judgeWarband(rostersOf(men, {})[0], store::shippedClasses(), {}));
  };
  const Man scout("scout", 0, 0);
  const Man captain = captainAt(0, 0);
  CHECK(judged({captain, captain, scout, scout}) == "allowed");
  CHECK(judged({captain, captain, scout}) == "W1");
  CHECK(judged({captain, scout, scout, scout}) == "W1");
  CHECK(judged({captain, captain, captain, captain}) == "W1");
  CHECK(judged({captain, Man("peasant", 0, 0).captain(), scout, scout}) == "W1");
  CHECK(judged({captain, captain, Man("knight", 0, 0), Man("knight", 0, 0)}) == "B3");

  const Roster named = warband::withCaptains(
      rostersOf({Man("peasant", 0, 0), scout, Man("scout", 0, 0).die(Stat::iq, Die::d4), scout}, {})[0],
      store::shippedClasses());
  CHECK((named.soldiers[1].captain && named.soldiers[3].captain));
}

TEST_CASE("W1 a captain's range is twice the size of his IQ die") {
  Band band({captainAt(2, 4).die(Stat::iq, Die::d4), Man("scout", 10, 4), Man("scout", 11, 4)}, {});
  band.activate(0);
  CHECK(band.judge({Verb::form, 1}) == "allowed");
  CHECK(band.judge({Verb::form, 2}) == "V5");
}

TEST_CASE("W2 a piece's rounds are the phases in which it is activated or attacked, and being shot at is no rest") {
  Band band({captainAt(2, 4), Man("infantryman", 4, 4)}, {captainAt(20, 4), Man("scout", 15, 4)});
  band.set(1, Marker::weary);
  band.activate(0);
  band.endOrders();
  band.activate(4);
  band.act({Verb::shoot, 5, 1});
  band.roll({1});
  band.endOrders();
  CHECK(band.piece(1).has(Marker::weary));
  band.activate(0);
  band.act({Verb::form, 1});
  band.endOrders();
  CHECK_FALSE(band.piece(1).has(Marker::weary));
  // The Scout has given himself away until the turn ends.
  CHECK(band.piece(5).has(Marker::shot));
  band.endTurn();
  CHECK_FALSE(band.piece(5).has(Marker::shot));
}

TEST_CASE("W2 Simple Bravado is an option") {
  Band band({captainAt(2, 4)}, {}, {.command = {.simple = true}});
  band.activate(0);
  band.endOrders();
  band.game.reveal({{2, 1}});
  CHECK(band.judge({Verb::pick, 0}) == "V10");
}

TEST_CASE("W3 Advance is ½mv and then an attack; Run is twice that, out of contact, with none") {
  Band band({captainAt(2, 4), Man("scout", 3, 4), Man("scout", 3, 8)}, {Man("orc", 14, 4)});
  band.activate(0);
  CHECK(band.judge(band.moveTo(1, 13, 4)) == "F5");
  band.act(band.moveTo(1, 8, 4));
  band.act(band.moveTo(2, 13, 8));
  CHECK(band.judge({Verb::shoot, 2, 5}) == "W3");
  band.act({Verb::shoot, 1, 5});
  band.roll({1});
  CHECK(band.judge({Verb::shoot, 1, 5}) == "W3");
}

TEST_CASE("W3 Stand shoots a bow twice or gunpowder at once, and Form reloads") {
  Band band({captainAt(2, 4), Man("scout", 3, 4), Man("artillerist", 3, 8), Man("artillerist", 3, 10)},
            {Man("orc", 12, 4)});
  band.activate(0);
  for (int arrow = 0; arrow < 2; ++arrow) {
    band.act({Verb::shoot, 1, 6});
    band.roll({1});
  }
  CHECK(band.judge({Verb::shoot, 1, 6}) == "W3");
  band.act(band.moveTo(3, 4, 10));
  CHECK(band.judge({Verb::shoot, 3, 6}) == "W3");
  band.act({Verb::shoot, 2, 6});
  band.roll({1});
  band.roll({6});
  band.endOrders();
  band.activate(0);
  CHECK(band.judge({Verb::shoot, 2, 6}) == "B21");
  band.act({Verb::form, 2});
  CHECK_FALSE(band.piece(2).has(Marker::gunEmpty));
}

TEST_CASE("W3 the captain may go at any time and obeys only himself, and a piece follows one captain a turn") {
  Band band({captainAt(2, 27), Man("scout", 3, 27), Man("scout", 4, 27)}, {});
  band.activate(0);
  CHECK(band.judge({Verb::form, 3}) == "W3");
  band.act({Verb::form, 1});
  band.act({Verb::form, 0});
  CHECK(band.judge({Verb::form, 2}) == "allowed");
  band.endOrders();
  band.activate(3);
  CHECK(band.judge({Verb::form, 1}) == "W3");
  CHECK(band.judge({Verb::form, 2}) == "allowed");
  band.endOrders();
  band.activate(0);
  CHECK(band.judge({Verb::form, 1}) == "allowed");
}

TEST_CASE("W3 peasants check morale when activated, and on a failure take no order") {
  Band band({captainAt(2, 4), Man("peasant", 3, 4), Man("peasant", 4, 4)}, {});
  band.activate(0);
  band.roll({4, 3});
  band.roll({4, 4});
  CHECK(band.judge({Verb::form, 1}) == "W3");
  CHECK(band.judge({Verb::form, 2}) == "allowed");
  CHECK(band.piece(1).grade() == Grade::A);
}

TEST_CASE("W4 once a phase an attacked piece defends or, if it survives, strikes back") {
  Band band({captainAt(2, 4), Man("infantryman", 8, 4), Man("infantryman", 10, 4)}, {Man("orc", 9, 4)});
  band.activate(0);
  band.act({Verb::strike, 1, 5});
  SUBCASE("striking back") {
    band.roll({1, 1});
    CHECK(band.game.prompt().piece == 5);
    band.roll({1});
  }
  SUBCASE("defending") {
    band.roll({5, 5});
    CHECK(band.game.combat().awaitedCheck().test == Test::defence);
    band.roll({6, 6});
  }
  band.act({Verb::strike, 2, 5});
  band.roll({1, 1});
  CHECK(band.game.prompt().asking == Asking::orders);
}

TEST_CASE("W5 damage, and a friend's defeat within 6″, each call for a check, once a phase; Knights make none") {
  Band band({captainAt(2, 4), Man("longbowman", 4, 4)},
            {Man("troll", 9, 4), Man("kobold", 9, 6), Man("orc", 15, 6), Man("orc", 16, 6), Man("knight", 10, 6)});
  band.activate(0);
  band.act({Verb::shoot, 1, 4});
  band.roll({6});
  REQUIRE(band.game.prompt().piece == 4);
  band.roll({3, 3});
  CHECK(band.piece(4).grade() == Grade::B);
  band.act({Verb::shoot, 1, 5});
  band.roll({6});
  REQUIRE(band.game.prompt().piece == 6);
  band.roll({3, 4});
  CHECK(band.piece(6).grade() == Grade::A);
  CHECK(band.game.prompt().asking == Asking::orders);
}

TEST_CASE("W5 foot charged by a rider drops a grade instead of falling back; D does not strike back, and E flees") {
  for (const Grade grade : {Grade::C, Grade::D}) {
    Band band({Man("knight", 2, 4).captain()}, {Man("orc", 9, 4)});
    band.set(3, Marker::grade, static_cast<int>(grade));
    band.activate(0);
    band.act({Verb::charge, 0, 3});
    band.roll({3, 4});
    if (grade == Grade::D) {
      CHECK(band.piece(3).presence == Presence::fled);
      continue;
    }
    CHECK(band.piece(3).body.at == at(9, 4));
    band.roll({1, 1, 1, 1, 1, 1});
    CHECK(band.game.prompt().asking == Asking::orders);
  }
}

TEST_CASE("W5 at C stat dice drop a step, at D he only forms, and a captain in contact rallies him") {
  Band band({captainAt(2, 4), Man("scout", 3, 4), Man("scout", 6, 4), Man("scout", 6, 8)}, {Man("orc", 13, 4)});
  band.set(1, Marker::grade, static_cast<int>(Grade::D));
  band.set(2, Marker::grade, static_cast<int>(Grade::C));
  band.set(3, Marker::grade, static_cast<int>(Grade::B));
  band.activate(0);
  CHECK(band.judge(band.moveTo(1, 4, 4)) == "W5");
  CHECK(band.judge({Verb::form, 1}) == "allowed");
  CHECK(volleysOf(band.game.combat(), {2, 6})[0].dice.die == Die::d5);
  band.endOrders();
  band.endTurn();
  CHECK(band.piece(1).grade() == Grade::B);
  CHECK(band.piece(2).grade() == Grade::C);
  CHECK(band.piece(3).grade() == Grade::A);
}

TEST_CASE("W6 an exhausted captain takes another's orders, and one removed by his test is an ordinary soldier") {
  Band band({captainAt(2, 27)}, {});
  band.activate(0);
  band.endOrders(1);
  band.activate(1);
  CHECK(band.judge({Verb::form, 0}) == "allowed");
  band.endOrders();
  band.activate(0);
  band.roll({1});
  band.act({Verb::pass});
  CHECK(band.piece(0).present());
  CHECK(bravado::commandersOf(band.game.table(), 0).size() == 2);
}

TEST_CASE("W6 a captain who is defeated in his own order takes no test") {
  Band band({Man("scout", 8, 4).captain()}, {Man("orc", 9, 4)});
  band.activate(0);
  band.act({Verb::strike, 0, 3});
  band.roll({1});
  band.roll({8});
  CHECK(band.game.prompt().asking == Asking::bid);
}

TEST_CASE("W7 a side breaks with three quarters of its pieces at D or gone, or with no captain standing") {
  Band band({captainAt(2, 4)}, {Man("orc", 20, 4), Man("orc", 20, 6)});
  for (const PieceId id : std::array<PieceId, 2>{3, 4}) band.set(id, Marker::grade, static_cast<int>(Grade::D));
  band.activate(0);
  band.endOrders();
  REQUIRE_FALSE(band.game.table().over());
  SUBCASE("broken") { band.set(5, Marker::grade, static_cast<int>(Grade::D)); }
  SUBCASE("leaderless") {
    for (const PieceId id : std::array<PieceId, 2>{5, 6}) band.set(id, Marker::exhausted);
  }
  band.activate(0);
  band.endOrders();
  CHECK(band.game.table().outcome.winner == 0);
}

TEST_CASE("W5 the odds of being struck in return count the check that a hurt enemy makes first") {
  Band band({captainAt(2, 4), Man("infantryman", 8, 4)}, {Man("infantryman", 9, 4)});
  band.set(4, Marker::grade, static_cast<int>(Grade::C));
  band.activate(0);
  brigandine::Combat combat = band.game.combat();
  combat.engage(band.game.onsetOf({Verb::strike, 1, 4}));
  const brigandine::ExchangeOdds unchecked = brigandine::oddsOfExchange(combat, false);
  const brigandine::ExchangeOdds odds = brigandine::oddsOfCharge(combat, false, band.game.failToStand()).exchange;
  // Unhurt he always strikes back. With one hit he must pass, or drop to D, where he does not.
  const std::vector<double>& dealt = unchecked.other.damage;
  const double holds = chanceOnTwoD6(combat.moraleCheck(4, Test::nerve).need);
  REQUIRE(dealt[1] > 0.1);
  CHECK(odds.opener.ofAnyDamage() ==
        doctest::Approx(unchecked.opener.ofAnyDamage() * (dealt[0] + (dealt[1] * holds)) / (dealt[0] + dealt[1])));
  CHECK(odds.other.ofDefeat() == doctest::Approx(unchecked.other.ofDefeat()));
}
