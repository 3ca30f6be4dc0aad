#include "support/engagement.hpp"

using namespace mettle;
using namespace mettle::bravado;
using namespace mettle::test;

namespace {

/// Blue's commanders are 0 and 1, and red's are 3 and 4.
Engagement farApart(Options options = {}, int seats = 2) {
  return {{{"Spearmen", 5, 4}}, {{"Spearmen", 25, 4}}, options, openField(Board::hex), seats};
}

}  // namespace

TEST_CASE("V1 an army has at most 12 units unless more are agreed, and a side at least two commanders") {
  Army army = content::readyMadeArmies().back();
  CHECK(army.units.size() == 12);
  CHECK(army.commanders.size() == 3);
  army.units.push_back(army.units[0]);
  CHECK(ruleOf(judgeArmy(army, {})) == "V1");
  CHECK(ruleOf(judgeArmy(army, {.units = 13})) == "allowed");
  army.commanders.resize(1);
  CHECK(ruleOf(judgeSides({{}, {army, army}}, std::array<Side, 2>{0, 1})) == "V1");
  CHECK(ruleOf(judgeSides({{}, {army, army, army, army}}, std::array<Side, 4>{0, 1, 0, 1})) == "allowed");
}

TEST_CASE("V1 scale changes only how distances are shown") {
  for (const auto& [scale, shown] :
       {std::pair{Scale::inches, "6″"}, {Scale::centimetres, "15.2 cm"}, {Scale::yards, "300 yd"}}) {
    const Engagement fight = farApart({.scale = scale});
    CHECK(fight.game.unitScene().allowance(2) == 2 * cellWidth);
    CHECK(fight.game.scene().field().label(2 * cellWidth) == shown);
    CHECK(fight.game.scene().field().label((2 * cellWidth) + 1, 2 * cellWidth) != shown);
  }
}

TEST_CASE("V2 a d6 gives one, two or three markers, and the second result stands") {
  CHECK(std::array{pluckFor(1), pluckFor(3), pluckFor(4), pluckFor(5), pluckFor(6)} == std::array{1, 1, 2, 2, 3});
  Engagement fight = farApart();
  fight.activate(4);
  fight.test(3);
  fight.act({Verb::pluck});
  SUBCASE("a pass") {
    fight.roll({4});
    CHECK_FALSE(fight.piece(0).has(Marker::exhausted));
  }
  SUBCASE("a failure") {
    fight.roll({3});
    CHECK(fight.piece(0).has(Marker::exhausted));
  }
  CHECK(fight.game.prompt().asking == Asking::bid);
  CHECK(fight.game.table().seats[0][Marker::pluckSpent] == 1);
}

TEST_CASE("V3 the highest bid has the initiative, and ties are rolled off until they are broken") {
  Engagement fight = farApart();
  CHECK(fight.judge({.verb = Verb::bid, .value = 7}) == "V3");
  SUBCASE("no tie") { fight.game.reveal({{2, 5}}); }
  SUBCASE("a tie, twice") {
    fight.game.reveal({{3, 3}});
    for (const Faces& face : {Faces{4}, Faces{4}, Faces{1}, Faces{2}}) fight.roll(face);
  }
  CHECK(fight.game.prompt() == Prompt{Asking::commander, 1});
}

TEST_CASE(
    "V4 only a player whose commanders have all acted may yield, lower ties are then rolled, and the last may not") {
  Engagement fight = farApart({}, 4);
  fight.game.reveal({{5, 2, 2, 1}});
  CHECK(fight.judge({Verb::pass}) == "V4");
  CHECK(fight.judge({Verb::pick, 3}) == "V4");
  for (const PieceId id : fight.game.table().where([](const Piece& piece) { return piece.commander; }))
    fight.set(id, Marker::activations);
  fight.act({Verb::pass});
  fight.roll({1});
  fight.roll({6});
  for (const int seat : {2, 1}) {
    CHECK(fight.game.prompt().seat == seat);
    fight.act({Verb::pass});
  }
  CHECK(fight.game.prompt().seat == 3);
  CHECK(fight.judge({Verb::pass}) == "V4");
}

TEST_CASE("V5 he orders units within 12″, once each, and they may be activated again in a later phase") {
  Engagement fight({{"Spearmen", 5, 4}, {"Spearmen", 7, 4}, {"Spearmen", 8, 4}}, {{"Spearmen", 25, 4}});
  for (int phase = 0; phase < 2; ++phase) {
    fight.activate();
    CHECK(fight.judge({Verb::form, 4}) == "V5");
    fight.act({Verb::form, 3});
    CHECK(fight.judge({Verb::form, 3}) == "V5");
    fight.test(6);
  }
}

TEST_CASE("V6 after the orders the commander moves up to 18″") {
  Engagement fight = farApart();
  fight.activate();
  CHECK(fight.judge(fight.moveTo(0, 4, 4)) == "V5");
  fight.act({Verb::pass});
  CHECK(fight.judge(fight.moveTo(0, 10, 4)) == "F5");
  fight.act(fight.moveTo(0, 9, 4));
  CHECK(fight.game.phase() == Phase::test);
}

TEST_CASE("V7 V8 a d6 less his markers must reach the bid, and he gains a marker either way") {
  Engagement fight = farApart();
  fight.activate(4);
  fight.test(4);
  fight.activate(4);
  fight.test(4);
  CHECK(fight.game.prompt() == Prompt{Asking::pluck, 0, 0});
  fight.act({Verb::pass});
  CHECK(fight.piece(0).has(Marker::exhausted));
  CHECK(fight.piece(0).markers[Marker::activations] == 2);
  CHECK(riskOfExhaustion(4, 1, false) == doctest::Approx(4.0 / 6));
  CHECK(riskOfExhaustion(4, 1, true) == doctest::Approx(16.0 / 36));
  CHECK(riskOfExhaustion(1, 0, false) == 0);
  CHECK(riskOfExhaustion(6, 3, true) == 1);
}

TEST_CASE("V7 a player known to have spent all the pluck that he could have had is not asked") {
  Engagement fight = farApart();
  Table table = fight.game.table();
  table.seats[0].set(Marker::pluckSpent, 6);
  fight.game.restore(table, {{Part::bids}});
  fight.activate(4);
  fight.test(1);
  CHECK(fight.piece(0).has(Marker::exhausted));
}

TEST_CASE("V9 picking an exhausted commander restores him, and failing then removes him") {
  Engagement fight = farApart();
  fight.set(0, Marker::exhausted);
  fight.activate();
  CHECK(fight.piece(0).has(Marker::restored));
  CHECK_FALSE(fight.piece(0).has(Marker::exhausted));
  fight.roll({1});
  fight.act({Verb::pass});
  CHECK_FALSE(fight.piece(0).present());
}

TEST_CASE("V10 the turn ends when every commander has a marker, or under the short turns when one side's have") {
  const auto after = [](TurnEnd how, std::initializer_list<int> picks) {
    Engagement fight = farApart({.command = {.turnEnd = how}});
    for (const int pick : picks) fight.idle(static_cast<PieceId>(pick));
    return concat(fight.game.table().round, ' ', fight.piece(0).markers[Marker::activations],
                  fight.piece(3).markers[Marker::activations]);
  };
  CHECK(after(TurnEnd::whole, {3, 0, 1}) == "1 11");
  CHECK(after(TurnEnd::whole, {3, 0, 1, 4}) == "2 00");
  CHECK(after(TurnEnd::shortTurn, {3, 0, 1}) == "2 00");
  CHECK(after(TurnEnd::shortAggressive, {3, 0, 1}) == "2 01");
  CHECK(after(TurnEnd::shortAggressive, {3, 0, 1, 4}) == "2 00");
}

TEST_CASE("V10 Simple Bravado lets each commander act once, and a player with none left does not bid") {
  Engagement fight = farApart({.command = {.simple = true}});
  fight.idle(0);
  CHECK(ruleOf(judgePick(fight.game.table(), {.simple = true}, 0, 0)) == "V10");
  fight.idle(1);
  CHECK_FALSE(fight.game.bids(0));
  CHECK(fight.game.bids(1));
}

TEST_CASE("V6 V10 under Command Efficiency up to half of his move comes first") {
  Engagement fight({{"Spearmen", 5, 4}, {"Spearmen", 9, 4}}, {{"Spearmen", 25, 4}}, {.efficiency = true});
  fight.activate();
  CHECK(fight.judge(fight.moveTo(0, 7, 4)) == "F5");
  fight.act(fight.moveTo(0, 5, 4));
  CHECK(fight.game.canAct(3));
  fight.act({Verb::pass});
  CHECK(fight.judge(fight.moveTo(0, 10, 4)) == "F5");
  CHECK(fight.judge(fight.moveTo(0, 9, 4)) == "allowed");
}

TEST_CASE("V10 under One order a turn a unit that has moved cannot be activated again, but one that formed can") {
  Engagement fight({{"Spearmen", 5, 4}, {"Spearmen", 5, 5}}, {{"Spearmen", 25, 4}}, {.oneOrder = true});
  fight.activate();
  fight.act(fight.moveTo(2, 6, 4));
  fight.act({Verb::form, 3});
  fight.test(6);
  fight.activate();
  CHECK(fight.judge({Verb::form, 2}) == "V10");
  CHECK(fight.judge(fight.moveTo(3, 6, 5)) == "allowed");
}

TEST_CASE("V19 a side loses by conceding, with no commander standing, with a quarter broken, or at the limit") {
  const std::vector<Troop> five{
      {"Spearmen", 25, 2}, {"Spearmen", 25, 4}, {"Spearmen", 25, 6}, {"Spearmen", 25, 8}, {"Spearmen", 25, 10}};
  Engagement fight({{"Spearmen", 5, 4}}, five);
  fight.set(5, Marker::grade, 3);
  fight.idle(0);
  REQUIRE_FALSE(fight.game.table().over());
  Outcome expected;
  SUBCASE("conceding") {
    fight.act({.verb = Verb::concede, .value = 0});
    expected = {Ending::conceded, 1};
  }
  SUBCASE("a quarter, rounded up") {
    fight.set(6, Marker::grade, 3);
    fight.idle(1);
    expected = {Ending::broken, 0};
  }
  SUBCASE("a quarter, though another unit has withdrawn") {
    fight.withdraw(7);
    fight.set(6, Marker::grade, 3);
    fight.idle(1);
    expected = {Ending::broken, 0};
  }
  SUBCASE("commanders") {
    fight.set(0, Marker::exhausted);
    fight.set(1, Marker::exhausted);
    fight.idle(3);
    expected = {Ending::leaderless, 1};
  }
  SUBCASE("both at once") {
    for (const PieceId id : {PieceId{0}, PieceId{1}}) fight.set(id, Marker::exhausted);
    fight.set(6, Marker::grade, 3);
    fight.idle(3);
    expected = {Ending::broken, nobody};
  }
  SUBCASE("the limit") {
    for (const int pick : {1, 3, 4, 0, 1, 3, 4, 0, 1, 3, 4}) fight.idle(static_cast<PieceId>(pick));
    expected = {Ending::losses, 0};
  }
  CHECK(fight.game.table().outcome == expected);
}
