#include "support/skirmish.hpp"

using namespace mettle;
using namespace mettle::test;

namespace {

/// Blue has the initiative, and play has gone on to this phase.
Skirmish readyFor(Phase phase, const std::vector<Man>& blue, const std::vector<Man>& red,
                  Field field = openField(Board::hex)) {
  Skirmish fight(blue, red, std::move(field));
  fight.initiative(5, 2);
  while (fight.game.step().stage == Stage::waver) fight.roll({6, 6});
  fight.passTo(phase);
  return fight;
}

Action declareAt(PieceId target, int slot = 0) { return {Verb::declare, 0, target, static_cast<std::uint8_t>(slot)}; }

}  // namespace

TEST_CASE("B20 the table gives the score for one hit") {
  std::string table;
  for (int firing = 1; firing <= 10; ++firing) {
    for (const Column column : valuesOf<Column>) table += concat(missileNeed(firing, column));
    table += ' ';
  }
  CHECK(table == "3468 3468 2367 2367 2256 2256 2246 2246 1246 1246 ");
}

TEST_CASE("B20 each point above the number is one more hit") {
  Skirmish fight = readyFor(Phase::firstMissiles, {Man("scout", 2, 4)}, {Man("longbowman", 9, 4)});
  fight.act({Verb::shoot, 0, 1});
  CHECK(fight.asked() == Throw{Die::d6, 1, true});
  fight.roll({3});
  CHECK(fight.lastRoll().check.need == 2);
  CHECK(fight.hitsLeft(1) == 1);
  CHECK(fight.game.combat().shotsLeft(0, 0) == 14);
}

TEST_CASE("B20 the die steps down beyond half range and against cover, and the target must be in range and sight") {
  Field field = openField(Board::hex);
  paint(field, at(10, 4), Terrain::hedge);
  paint(field, at(2, 7), Terrain::building);
  paint(field, at(1, 7), Terrain::building);
  Skirmish fight =
      readyFor(Phase::firstMissiles, {Man("scout", 2, 4)},
               {Man("knight", 10, 4), Man("knight", 17, 4), Man("knight", 18, 4), Man("knight", 2, 10)}, field);
  const auto dieAgainst = [&](PieceId target) { return volleysOf(fight.game.combat(), {0, target})[0].dice.die; };
  CHECK(dieAgainst(1) == Die::d4);
  CHECK(dieAgainst(2) == Die::d5);
  CHECK(fight.judge({Verb::shoot, 0, 2}) == "allowed");
  CHECK(fight.judge({Verb::shoot, 0, 3}) == "B20");
  CHECK(fight.judge({Verb::shoot, 0, 4}) == "F7");
}

TEST_CASE("B20 B11 a bow shoots again in phase 8 only if its archer has not moved") {
  Skirmish fight =
      readyFor(Phase::firstMove, {Man("scout", 2, 4), Man("scout", 2, 6), Man("scout", 2, 8).holding(Item::sling)},
               {Man("knight", 9, 4)});
  fight.act(fight.moveTo(1, 3, 6));
  fight.passTo(Phase::secondMissiles);
  CHECK(fight.judge({Verb::shoot, 0, 3}) == "allowed");
  CHECK(fight.judge({Verb::shoot, 1, 3}) == "B11");
  CHECK(fight.judge({Verb::shoot, 2, 3}) == "B11");
}

TEST_CASE("B20 four archers add their #firing, throw one die, and have all shot") {
  Skirmish fight =
      readyFor(Phase::firstMissiles, {Man("scout", 2, 2), Man("scout", 2, 3), Man("scout", 2, 4), Man("scout", 2, 5)},
               {Man("peasant", 7, 4).men(12), Man("scout", 7, 6)});
  const Action shot{Verb::shoot, 2, 4};
  // A d6 that needs 2 scores 0 to 5, and a fifth of a 6's chance more by exploding.
  CHECK(oddsOf(fight.game.combat(), fight.game.volleyOf(fight.game.combat(), shot)).expected() ==
        doctest::Approx(2.5 + (1.0 / 30)).epsilon(1e-5));

  fight.act(shot);
  CHECK(fight.asked() == Throw{Die::d6, 1, true});
  fight.roll({4});
  CHECK(fight.hitsLeft(4) == 9);
  CHECK(fight.game.prompt().seat == 1);
  for (PieceId id = 0; id < 4; ++id) CHECK(fight.game.combat().shotsLeft(id, 0) == 14);
}

TEST_CASE("B20 a fifth archer, another kind of missile and one with no line of fire each shoot apart") {
  Field field = openField(Board::hex);
  paint(field, at(3, 10), Terrain::building);
  paint(field, at(2, 9), Terrain::building);
  const std::vector blue{Man("scout", 2, 4),      Man("scout", 2, 10), Man("scout", 2, 2).holding(Item::sling),
                         Man("longbowman", 2, 3), Man("scout", 2, 5),  Man("scout", 2, 6),
                         Man("scout", 2, 7)};
  Skirmish fight = readyFor(Phase::firstMissiles, blue, {Man("knight", 6, 4), Man("knight", 2, 16)}, field);

  CHECK(fight.game.volleyOf(fight.game.combat(), {Verb::shoot, 0, 7}).fellows == Fellows{3, 4, 5});
  fight.act({Verb::shoot, 0, 7});
  fight.roll({1});
  CHECK(fight.judge({Verb::shoot, 3, 7}) == "B11");
  CHECK(fight.judge({Verb::shoot, 6, 7}) == "allowed");
  CHECK(fight.judge({Verb::shoot, 2, 7}) == "allowed");
  CHECK(fight.judge({Verb::shoot, 1, 7}) == "F7");
  CHECK(fight.judge({Verb::shoot, 1, 8}) == "allowed");
}

TEST_CASE("B20 a unit throws its best die after each archer's steps, whoever leads, and surplus hits are lost") {
  Skirmish fight = readyFor(Phase::firstMissiles,
                            {Man("scout", 7, 4).die(Stat::aim, Die::d5), Man("scout", 1, 4).die(Stat::aim, Die::d8)},
                            {Man("scout", 10, 4), Man("scout", 11, 4)});
  SUBCASE("led by the worse") { fight.act({Verb::shoot, 0, 2}); }
  SUBCASE("led by the better") { fight.act({Verb::shoot, 1, 2}); }

  CHECK(fight.asked().die == Die::d7);
  fight.roll({6});
  CHECK(fight.hitsLeft(2) == 0);
  CHECK(fight.hitsLeft(3) == 1);
}

TEST_CASE("B20 pieces of several men join only where that saves a throw") {
  const auto throwsOf = [](int first, int second) {
    const Skirmish fight = readyFor(Phase::firstMissiles,
                                    {Man("goblin-shooter", 2, 4).men(first), Man("goblin-shooter", 2, 6).men(second)},
                                    {Man("knight", 6, 4)});
    const Shot shot = fight.game.volleyOf(fight.game.combat(), {Verb::shoot, 0, 2});
    return std::pair(shot.fellows.size(), volleysOf(fight.game.combat(), shot).size());
  };
  CHECK(throwsOf(2, 2) == std::pair<std::size_t, std::size_t>(1, 1));
  CHECK(throwsOf(1, 5) == std::pair<std::size_t, std::size_t>(1, 2));
  CHECK(throwsOf(3, 3) == std::pair<std::size_t, std::size_t>(0, 1));
}

TEST_CASE("B20 a unit rolls once for each four men, and a crossbow reloads in place of a second move") {
  Skirmish fight = readyFor(Phase::firstMissiles, {Man("peasant", 2, 4).men(5).holding(Item::crossbow)},
                            {Man("scout", 9, 4).rank(3)});
  fight.act({Verb::shoot, 0, 1});
  fight.roll({1});
  CHECK(fight.lastRoll().check.need == 3);
  fight.roll({1});
  CHECK(fight.lastRoll().check.need == 4);
  CHECK(ruleOf(judgeMissile(fight.game.combat(), {0, 1})) == "B20");
  fight.passTo(Phase::secondMove);
  fight.act({Verb::reload, 0});
  CHECK(ruleOf(fight.game.judgeMover(0)) == "B11");
  CHECK(ruleOf(judgeMissile(fight.game.combat(), {0, 1})) == "allowed");
}

TEST_CASE("B10 a Longbowman shoots with the better of ATK and AIM, and cannot hit a far Scout who is sneaking") {
  Field field = openField(Board::hex);
  paint(field, at(9, 4), Terrain::woods);
  Skirmish fight({Man("longbowman", 2, 4).die(Stat::atk, Die::d8)}, {Man("scout", 9, 4)}, field);
  fight.initiative(2, 5);
  fight.passTo(Phase::firstMissiles);
  CHECK(ruleOf(judgeLineOfFire(fight.game.combat(), {0, 1})) == "B10");
  fight.act({Verb::shoot, 1, 0});
  fight.roll({1});
  fight.act({Verb::shoot, 0, 1});
  CHECK(fight.asked().die == Die::d7);
}

TEST_CASE("B21 an arquebus fires in phase 6, ignores armour, and reloads in a quiet round") {
  Skirmish fight = readyFor(Phase::declare, {Man("artillerist", 2, 4)}, {Man("infantryman", 8, 4)});
  fight.act(declareAt(1));
  fight.passTo(Phase::artillery);
  fight.roll({2});
  CHECK(fight.hitsLeft(1) == 1);
  fight.nextRound();
  fight.initiative(5, 2);
  CHECK(fight.judge(declareAt(1)) == "B21");
  fight.nextRound();
  fight.initiative(5, 2);
  CHECK(fight.judge(declareAt(1)) == "allowed");
}

TEST_CASE("B21 moving loses the shot, a target out of range holds it, and neither spends anything") {
  Skirmish fight = readyFor(Phase::declare, {Man("artillerist", 2, 4)}, {Man("infantryman", 19, 4)});
  fight.act(declareAt(1));
  SUBCASE("the gunner moves") { fight.act(fight.moveTo(0, 3, 4)); }
  SUBCASE("the target leaves") {
    fight.act({Verb::pass});
    fight.act(fight.moveTo(1, 21, 4));
  }
  fight.passTo(Phase::secondMove);
  CHECK(fight.game.phase() == Phase::secondMove);
  CHECK(fight.game.combat().shotsLeft(0, 0) == 10);
}

TEST_CASE("B21 a grenade hits everyone within an inch, and two 1s hit the gunner") {
  Skirmish fight = readyFor(Phase::declare, {Man("artillerist", 2, 4)},
                            {Man("infantryman", 5, 4), Man("infantryman", 6, 4), Man("infantryman", 7, 4)});
  fight.act(declareAt(1, 1));
  fight.passTo(Phase::artillery);
  SUBCASE("a hit") {
    fight.roll({2});
    CHECK(std::array{fight.hitsLeft(1), fight.hitsLeft(2), fight.hitsLeft(3)} == std::array{1, 1, 2});
  }
  SUBCASE("a misfire") {
    fight.roll({1});
    fight.roll({1});
    CHECK(fight.hitsLeft(0) == 1);
  }
  CHECK(fight.game.combat().shotsLeft(0, 1) == 0);
}
