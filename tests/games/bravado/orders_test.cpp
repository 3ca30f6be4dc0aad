#include "core/dice_source.hpp"
#include "support/engagement.hpp"

using namespace mettle;
using namespace mettle::bravado;
using namespace mettle::test;

namespace {

constexpr PieceId blue = 2;
constexpr PieceId red = 5;
constexpr Action fire{Verb::shoot, blue, red};
constexpr Action charge{Verb::charge, blue, red};
const Faces passes{6, 6};

/// One blue unit at column 5, waiting for its order, and one red unit in the same row.
Engagement facing(const std::string& own, const std::string& enemy, int column, Field field = openField(Board::hex),
                  Options options = {}) {
  Engagement fight({{own, 5, 4}}, {{enemy, column, 4}}, options, std::move(field));
  fight.activate(options.dash ? 4 : 2);
  return fight;
}

Field with(Terrain terrain, std::initializer_list<int> columns, Board board = Board::hex) {
  Field field = openField(board);
  for (const int column : columns) paint(field, at(column, 4), terrain);
  return field;
}

int fireNeed(const Engagement& fight) { return fireCheck(fight.game.unitScene(), fight.game.attackOf(fire)).need; }

std::array<int, 2> meleeNeeds(const Engagement& fight) {
  const ChargeOdds odds = oddsOfCharge(fight.game.unitScene(), fight.game.attackOf(charge));
  return {odds.charger.need, odds.target.need};
}

}  // namespace

TEST_CASE("F9 the front arc is the 120° ahead, edges included") {
  const Point facing = hexCorners[0];
  for (std::size_t i = 0; i < 6; ++i) CHECK(inFrontArc(facing, hexSteps[i].centre()) == (i < 2));
  CHECK(inFrontArc(facing, hexCorners[1]));
  CHECK_FALSE(inFrontArc(facing, hexCorners[1] + Point{-1, 0}));
}

TEST_CASE("V11 a move ends out of contact, doubles far from the enemy, and gains half on a road") {
  for (const Board board : bothBoards) {
    const Engagement near = facing("Spearmen", "Spearmen", 8, openField(board));
    CHECK(near.judge(near.moveTo(blue, 7, 4)) == "F5");
    CHECK(near.judge(near.moveTo(blue, 3, 4)) == "allowed");
    CHECK(near.judge(near.moveTo(blue, 2, 4)) == "F5");
    const Engagement far = facing("Spearmen", "Spearmen", board == Board::hex ? 13 : 14, openField(board));
    CHECK(far.judge(far.moveTo(blue, 1, 4)) == "allowed");
    CHECK(far.judge(far.moveTo(blue, 8, 4)) == "allowed");
    CHECK(far.judge(far.moveTo(blue, 9, 4)) == "F5");
    const Engagement road = facing("Spearmen", "Spearmen", 8, with(Terrain::road, {2, 3, 4, 5}, board));
    CHECK(road.judge(road.moveTo(blue, 2, 4)) == "allowed");
  }
}

TEST_CASE("V11 a unit with a range, artillery aside, may fire after half a move, and may then turn") {
  const auto mayFireAfter = [](const std::string& type, int column) {
    Engagement fight = facing(type, "Spearmen", 9);
    fight.act(fight.moveTo(blue, column, 4));
    CHECK(fight.judge({.verb = Verb::face, .piece = blue, .path = {hexCorners[3]}}) == "allowed");
    return fight.judge(fire) == "allowed" ? fireNeed(fight) : 0;
  };
  CHECK(mayFireAfter("Archers", 6) == 6);
  CHECK(mayFireAfter("Archers", 7) == 0);
  CHECK(mayFireAfter("Bombard", 6) == 0);
}

TEST_CASE("V11 the shot after half a move may wait while other units move, but is taken once") {
  Engagement fight({{"Archers", 5, 4}, {"Spearmen", 5, 5}}, {{"Spearmen", 9, 4}});
  fight.activate();
  fight.act(fight.moveTo(2, 6, 4));
  fight.act(fight.moveTo(3, 6, 5));
  fight.act({Verb::shoot, 2, 6});
  fight.roll(passes);
  CHECK(fight.judge({Verb::shoot, 2, 6}) == "V5");
}

TEST_CASE("V11 a charge goes straight, within the allowance, to a unit in sight, touching no other enemy") {
  for (const Board board : bothBoards) {
    CHECK(facing("Spearmen", "Spearmen", 8, openField(board)).judge(charge) == "allowed");
    CHECK(facing("Spearmen", "Spearmen", 9, openField(board)).judge(charge) == "V11");
    CHECK(facing("Bombard", "Spearmen", 6, openField(board)).judge(charge) == "V11");
    CHECK(facing("Knights", "Spearmen", 8, with(Terrain::woods, {6}, board)).judge(charge) == "V14");
    Engagement past({{"Knights", 5, 4}}, {{"Spearmen", 10, 4}, {"Spearmen", 6, 5}}, {}, openField(board));
    past.put(6, 7, 5);
    past.activate();
    CHECK(past.judge(charge) == "V11");
  }
}

TEST_CASE("V12 the eras have their unit types, quality changes the price, and light foot ignores broken ground") {
  std::string table;
  for (const char* name : {"Horse and musket", "Medieval"}) {
    for (const UnitType& type : store::eraNamed(name, 1).types)
      table += concat(type.move, ',', type.shortRange, ',', type.longRange, ',', type.melee, ',', type.points, ' ');
  }
  CHECK(table ==
        "6,3,6,0,4 6,3,6,1,5 9,3,12,-1,5 12,0,0,1,5 3,6,24,-2,6 6,0,0,0,3 6,0,0,1,5 6,6,15,-1,5 9,3,9,-2,3 12,0,0,1,6 "
        "15,0,0,0,4 3,6,24,-3,5 ");
  Army army{.era = store::eraNamed("medieval", 1),
            .commanders = {{"A"}},
            .units = {{"", "Knights", Quality::elite}, {"", "Spearmen", Quality::raw}}};
  CHECK(pointsOf(army) == 4 + 8 + 2);

  const UnitType fine{.points = 50};
  CHECK(pointsOf(fine, Quality::raw, Tariff::fine) == 35);
  CHECK(pointsOf(fine, Quality::elite, Tariff::fine) == 70);
  CHECK(pointsOf(Rating::able, Tariff::fine) == 40);

  army.era.types[0].melee = 3;
  CHECK(ruleOf(judgeEra(army.era)) == "V12");
  const Engagement light = facing("Skirmishers", "Spearmen", 8, with(Terrain::rough, {2, 3, 4}));
  CHECK(light.judge(light.moveTo(blue, 2, 4)) == "allowed");
}

TEST_CASE("V13 quality, disorder, a commander, forming and a flank count in every test") {
  Engagement fight({{"Archers", 5, 4}}, {{"Spearmen", 7, 4, Quality::elite}});
  fight.activate();
  CHECK(fireNeed(fight) == 6);
  fight.set(red, Marker::grade, 2);
  CHECK(fireNeed(fight) == 7);
  fight.put(3, 7, 4);
  CHECK(fireNeed(fight) == 6);
  fight.set(3, Marker::exhausted);
  CHECK(fireNeed(fight) == 7);
  fight.set(red, Marker::formed);
  CHECK(fireNeed(fight) == 6);
  fight.face(red, {cellWidth, 0});
  CHECK(fireNeed(fight) == 7);
}

TEST_CASE("V14 a failed test under fire drops one grade, and range, cover, armour, guns and Dash bear on it") {
  Engagement fight = facing("Archers", "Spearmen", 8);
  fight.act(fire);
  fight.roll({3, 3});
  CHECK(fight.grade(red) == 1);
  CHECK(fireNeed(facing("Archers", "Spearmen", 9)) == 5);
  CHECK(facing("Archers", "Spearmen", 11).judge(fire) == "allowed");
  CHECK(facing("Archers", "Spearmen", 12).judge(fire) == "V14");
  CHECK(fireNeed(facing("Archers", "Knights", 8, with(Terrain::hedge, {8}))) == 5);
  CHECK(fireNeed(facing("Bombard", "Knights", 8)) == 8);
  CHECK(fireNeed(facing("Archers", "Spearmen", 8, openField(Board::hex), {.dash = true})) == 8);
}

TEST_CASE("V14 other units block sight unless either end is on a hill, and commanders never do") {
  for (const Board board : bothBoards) {
    for (const Terrain ground : {Terrain::open, Terrain::hill}) {
      Engagement fight({{"Archers", 5, 4}}, {{"Spearmen", 9, 4}, {"Spearmen", 7, 4}}, {}, with(ground, {5}, board));
      fight.put(3, 6, 4);
      fight.activate();
      CHECK(fight.judge(fire) == (ground == Terrain::hill ? "allowed" : "V14"));
      CHECK(fight.judge({Verb::shoot, blue, 6}) == "allowed");
      CHECK(fight.judge({Verb::shoot, blue, 3}) == "V18");
    }
  }
}

TEST_CASE("V15 both test until one fails, which drops a grade, or two on 3 or less, and falls back 6″") {
  Engagement fight = facing("Spearmen", "Spearmen", 8);
  fight.act(charge);
  fight.roll({3, 3});  // The charger has +1 in the first pair only.
  fight.roll({3, 4});
  fight.roll({3, 3});
  fight.roll({1, 2});
  CHECK(std::array{fight.grade(blue), fight.grade(red)} == std::array{1, 2});
  CHECK(fight.piece(red).body.at == at(10, 4));
  CHECK(fight.piece(blue).body.at == at(5, 4));
}

TEST_CASE("V15 melee values, ground and grade B count, and spears and broken ground blunt horse") {
  CHECK(meleeNeeds(facing("Knights", "Archers", 8)) == std::array{5, 8});
  CHECK(meleeNeeds(facing("Knights", "Archers", 8, with(Terrain::hedge, {8}))) == std::array{6, 7});
  CHECK(meleeNeeds(facing("Spearmen", "Spearmen", 8, with(Terrain::hill, {8}))) == std::array{6, 6});
  Engagement fight = facing("Knights", "Spearmen", 8);
  CHECK(meleeNeeds(fight) == std::array{6, 7});
  fight.face(red, {cellWidth, 0});
  fight.set(blue, Marker::grade, 1);
  CHECK(meleeNeeds(fight) == std::array{6, 8});
}

TEST_CASE("V15 a charger that fails under the target's fire stops 3″ short and does not fight") {
  for (const Board board : bothBoards) {
    Engagement fight = facing("Light horse", "Archers", 9, openField(board));
    fight.act(charge);
    fight.roll({1, 2});
    CHECK(fight.grade(blue) == 1);
    CHECK(length(fight.piece(blue).body.at - at(7, 4)) < 25);
    CHECK(fight.game.prompt().asking == Asking::orders);
    CHECK_FALSE(firesBack(fight.game.unitScene(), {blue, red}));
  }
}

TEST_CASE("V15 the odds of a charge match the frequencies of play") {
  const Engagement start = facing("Knights", "Archers", 8);
  const ChargeOdds odds = oddsOfCharge(start.game.unitScene(), start.game.attackOf(charge));
  CHECK(odds.stopped + odds.targetLoses + odds.bothLose + odds.chargerLoses == doctest::Approx(1));
  constexpr int plays = 3000;
  std::array<double, 4> seen{};
  std::uint32_t thrown = 0;
  for (int i = 0; i < plays; ++i) {
    Engagement fight = start;
    fight.game.apply(charge);
    while (!fight.game.prompt().isChoice()) fight.game.applyDice(throwDice(twoD6, 3, thrown));
    seen[fight.piece(blue).has(Marker::fought) ? (fight.grade(red) > 0 ? 1U : 0U) + (fight.grade(blue) > 0 ? 2U : 0U)
                                               : 0U] += 1.0 / plays;
  }
  const std::array expected{odds.stopped, odds.targetLoses, odds.chargerLoses, odds.bothLose};
  for (std::size_t i = 0; i < 4; ++i) CHECK(std::abs(seen[i] - expected[i]) < 0.03);
}

TEST_CASE("V16 at D a unit takes no order but Form, and at E it is removed") {
  Engagement fight = facing("Archers", "Spearmen", 8);
  fight.set(red, Marker::grade, 3);
  SUBCASE("D") {
    fight.set(blue, Marker::grade, 3);
    CHECK(fight.judge(fire) == "V16");
    CHECK(fight.judge({Verb::form, blue}) == "allowed");
  }
  SUBCASE("E") {
    fight.act(fire);
    fight.roll({1, 1});
    CHECK_FALSE(fight.piece(red).present());
  }
}

TEST_CASE("V17 B recovers if still and quiet, a commander lifts C or D to B, and neither is ever A again") {
  const auto after = [](int grade, int enemyColumn, auto prepare) {
    Engagement fight = facing("Spearmen", "Spearmen", enemyColumn);
    prepare(fight);
    UnitScene troops = fight.game.unitScene();
    troops.shake(blue, grade);
    std::string grades;
    for (int turn = 0; turn < 2; ++turn) {
      troops.endTurnOf(0);
      grades += nameOf(troops.gradeOf(blue));
    }
    return grades;
  };
  const auto alone = [](Engagement&) {};
  const auto led = [](Engagement& fight) { fight.put(0, 5, 4); };
  CHECK(after(1, 8, alone) == "AA");
  CHECK(after(1, 7, alone) == "BB");
  CHECK(after(1, 9, [](Engagement& fight) { fight.act(fight.moveTo(blue, 4, 4)); }) == "BA");
  CHECK(after(2, 8, alone) == "CC");
  CHECK(after(2, 8, led) == "BB");
  CHECK(after(3, 8, led) == "BB");
}

TEST_CASE("V18 a commander falls back with his unit, is exhausted if it is removed, and is driven off when alone") {
  Engagement fight = facing("Spearmen", "Spearmen", 8);
  fight.put(3, 8, 4);
  SUBCASE("falling back") {
    fight.act(charge);
    fight.roll(passes);
    fight.roll({2, 2});
    CHECK(fight.piece(3).body.at == at(10, 4));
  }
  SUBCASE("removed") {
    fight.set(red, Marker::grade, 3);
    fight.act(charge);
    fight.roll(passes);
    fight.roll({2, 2});
    CHECK(fight.piece(3).has(Marker::exhausted));
    CHECK(fight.piece(3).present());
  }
  SUBCASE("alone") {
    fight.put(4, 6, 4);
    fight.act(fight.moveTo(blue, 6, 4));
    CHECK(fight.piece(4).body.at == at(8, 4));
  }
  SUBCASE("he ends his own move in contact only if attached") {
    fight.put(blue, 7, 4);
    fight.act({Verb::pass});
    CHECK(fight.judge(fight.moveTo(0, 7, 5)) == "F5");
    CHECK(fight.judge(fight.moveTo(0, 7, 4)) == "allowed");
  }
}
