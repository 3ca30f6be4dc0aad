#include "support/engagement.hpp"

namespace mettle::test {
namespace {

using namespace bravado;

constexpr PieceId own = 2;
constexpr PieceId foe = 5;
constexpr Action fireAtFoe{Verb::shoot, own, foe};
constexpr Action chargeFoe{Verb::charge, own, foe};

/// One blue unit at column 5, waiting for its order, and one red unit in the same row.
Engagement duel(const std::string& blue, const std::string& red, int column, Field field = openField(Board::hex)) {
  Engagement fight({{blue, 5, 4}}, {{red, column, 4}}, {}, std::move(field));
  fight.activate();
  return fight;
}

Field fieldWith(Terrain terrain, int column) {
  Field field = openField(Board::hex);
  paint(field, at(column, 4), terrain);
  return field;
}

int needUnderFire(const Engagement& fight) {
  return fireCheck(fight.game.unitScene(), fight.game.attackOf(fireAtFoe)).need;
}
ChargeOdds chargeOdds(const Engagement& fight) {
  return oddsOfCharge(fight.game.unitScene(), fight.game.attackOf(chargeFoe));
}

int amountOf(const Check& check, Cause cause) {
  const Factor* found = std::ranges::find(check.factors, cause, &Factor::cause);
  return found == check.factors.end() ? 0 : found->amount;
}

/// Ends the phase, and activates blue's first commander again.
void nextOrders(Engagement& fight) {
  fight.test(6);
  fight.activate();
}

TEST_CASE("V14 the target adds its protection, and takes off the fire value") {
  CHECK(needUnderFire(duel("Rifled infantry", "Line infantry", 7)) == 8);
  CHECK(needUnderFire(duel("Bowmen", "Elephants", 7)) == 6);
  CHECK(chargeOdds(duel("Zouaves", "Rifled infantry", 7)).stopped == doctest::Approx(21.0 / 36));
}

TEST_CASE("V20 anti-armour: tanks fear guns, but not rifles") {
  Engagement rifles = duel("Rifle platoon", "Medium tanks", 7);
  rifles.act(fireAtFoe);
  rifles.roll({1, 1});
  CHECK(rifles.grade(foe) == 0);

  Engagement guns = duel("Anti-tank guns", "Medium tanks", 7);
  guns.act(fireAtFoe);
  guns.roll({3, 4});
  CHECK(guns.grade(foe) == 1);
  CHECK(needUnderFire(duel("Anti-tank guns", "Rifle platoon", 7)) == 7);
}

TEST_CASE("V15 a vehicle loses its melee value in broken ground, but not to spears") {
  CHECK(chargeOdds(duel("Medium tanks", "Spearmen", 7)).charger.need == 5);
  CHECK(chargeOdds(duel("Medium tanks", "Spearmen", 7, fieldWith(Terrain::woods, 7))).charger.need == 6);
}

TEST_CASE("V20 drilled: no penalty in melee for disorder") {
  Engagement fight = duel("Legionaries", "Men-at-arms", 7);
  const int fresh = chargeOdds(fight).charger.need;

  for (const int grade : {1, 2}) {
    fight.set(own, Marker::grade, grade);
    CHECK(chargeOdds(fight).charger.need == fresh);
  }
}

TEST_CASE("V20 drilled: the longer a melee lasts, the better for the legion") {
  Engagement fight = duel("Men-at-arms", "Legionaries", 7);
  const auto need = [&](PieceId unit, bool first) {
    return meleeCheck(fight.game.unitScene(), fight.game.attackOf(chargeFoe), unit, first).need;
  };

  CHECK(need(own, true) == 5);
  CHECK(need(foe, true) == 6);
  CHECK(need(own, false) == 6);
  CHECK(need(foe, false) == 5);

  // The first pair is undecided in 30 × 26 of 1,296 throws, and each later one in as many.
  const double first = 10.0 * 30 / 1296;
  const double later = 6.0 * 26 / (1296 - 780);
  CHECK(chargeOdds(fight).targetLoses == doctest::Approx(first + (780.0 / 1296 * later)));
}

TEST_CASE("V15 a test says what has taken away the melee value of horse") {
  const auto says = [](const Engagement& fight, Cause cause) {
    return chargeOdds(fight).charger.factors.contains({cause, -1});
  };
  CHECK(says(duel("Knights", "Spearmen", 7), Cause::spears));
  CHECK(says(duel("Knights", "Men-at-arms", 7, fieldWith(Terrain::rough, 7)), Cause::brokenGround));
  CHECK_FALSE(says(duel("Knights", "Men-at-arms", 7), Cause::brokenGround));
}

TEST_CASE("V12 no charger can be so good that it never fails a later test, so every melee ends") {
  Era era = store::eraNamed("Ancients");
  UnitType& legion = era.types.front();
  REQUIRE(legion.is(UnitTrait::drilled));

  legion.melee = 2;
  CHECK(judgeEra(era));
  legion.set(UnitTrait::drilled, false);
  CHECK_FALSE(judgeEra(era));
}

TEST_CASE("V20 unwieldy: a phalanx is nothing in broken ground or from the flank") {
  CHECK(chargeOdds(duel("Legionaries", "Phalanx", 7)).target.need == 5);
  CHECK(chargeOdds(duel("Legionaries", "Phalanx", 7, fieldWith(Terrain::rough, 7))).target.need == 7);
  CHECK(chargeOdds(duel("Phalanx", "Legionaries", 7, fieldWith(Terrain::rough, 7))).charger.need == 6);

  Engagement flanked = duel("Legionaries", "Phalanx", 7);
  flanked.face(foe, {1, 0});
  CHECK(chargeOdds(flanked).target.need == 8);
}

TEST_CASE("V20 shieldwall: it holds to the front only") {
  Engagement fight = duel("Archers", "Levy", 7);
  CHECK(needUnderFire(fight) == 7);
  fight.set(foe, Marker::settled);
  CHECK(needUnderFire(fight) == 6);
  CHECK(amountOf(chargeOdds(fight).target, Cause::shieldwall) == 1);

  fight.face(foe, {1, 0});
  CHECK(needUnderFire(fight) == 8);
  CHECK(amountOf(chargeOdds(fight).target, Cause::shieldwall) == 0);
}

TEST_CASE("V20 impetuous counts in the first test only, and fearsome not against the fearsome") {
  Engagement fight = duel("Warriors", "Spearmen", 7);
  fight.act(chargeFoe);
  fight.roll({2, 3});
  fight.roll({6, 6});
  CHECK(fight.game.prompt().asking == Asking::dice);
  fight.roll({3, 3});
  fight.roll({6, 6});
  CHECK(fight.grade(own) == 1);

  CHECK(chargeOdds(duel("Elephants", "Warriors", 7)).target.need == 8);
  CHECK(amountOf(chargeOdds(duel("Elephants", "Elephants", 7)).target, Cause::fearsomeEnemy) == 0);
}

TEST_CASE("V20 evades: one test gets it away, or it is caught without firing") {
  Engagement away = duel("Legionaries", "Javelinmen", 7);
  const ChargeOdds odds = chargeOdds(away);
  CHECK(odds.evaded == doctest::Approx(26.0 / 36));
  CHECK(odds.evaded + odds.targetLoses + odds.bothLose + odds.chargerLoses == doctest::Approx(1));

  Engagement caught = away;
  away.act(chargeFoe);
  CHECK_NOTHROW(away.set(own, Marker::scarred));
  away.roll({3, 3});
  CHECK(away.piece(foe).body.at == at(9, 4));
  CHECK(away.grade(foe) == 0);
  CHECK(away.game.prompt().asking == Asking::orders);

  caught.act(chargeFoe);
  caught.roll({2, 3});
  CHECK(caught.game.orderStep().stage == Stage::chargerTest);
  CHECK_FALSE(caught.piece(foe).has(Marker::shot));

  CHECK(chargeOdds(duel("Horse archers", "Javelinmen", 7)).evaded == 0);
}

TEST_CASE("V20 dismounts: long range only on foot") {
  Engagement fight = duel("Troopers", "Volunteers", 9);
  CHECK(fight.judge(fireAtFoe) == "V20");
  fight.act({Verb::form, own});
  nextOrders(fight);
  CHECK(fight.judge(fireAtFoe) == "allowed");

  fight.act(fight.moveTo(own, 6, 4));
  CHECK(fight.judge(fireAtFoe) == "V20");
}

TEST_CASE("V20 digs in: cover that outlasts the turn, is lost by moving, and does not add to a wood's") {
  Engagement fight = duel("Rifle platoon", "Rifle platoon", 12);
  fight.act({Verb::form, own});
  fight.test(6);
  for (const PieceId commander : std::array<PieceId, 3>{1, 3, 4}) fight.idle(commander);
  CHECK_FALSE(fight.piece(own).has(Marker::formed));
  CHECK(fireCheck(fight.game.unitScene(), {foe, own}).need == 4);

  fight.activate();
  fight.act(fight.moveTo(own, 4, 4));
  CHECK(fireCheck(fight.game.unitScene(), {foe, own}).need == 5);

  Engagement wood = duel("Rifle platoon", "Rifle platoon", 7, fieldWith(Terrain::woods, 7));
  wood.set(foe, Marker::settled);
  CHECK(needUnderFire(wood) == 6);
}

TEST_CASE("V20 limbers: after a move it neither fires nor fires back until it has Formed") {
  Engagement fight = duel("Napoleons", "Zouaves", 10);
  CHECK(fight.judge(fireAtFoe) == "allowed");
  fight.act(fight.moveTo(own, 6, 4));
  nextOrders(fight);
  CHECK(fight.judge(fireAtFoe) == "V20");
  CHECK_FALSE(firesBack(fight.game.unitScene(), {foe, own}));

  fight.act({Verb::form, own});
  nextOrders(fight);
  CHECK(fight.judge(fireAtFoe) == "allowed");
}

TEST_CASE("V20 indirect fire needs no sight") {
  CHECK(duel("Mortars", "Rifle platoon", 9, fieldWith(Terrain::woods, 7)).judge(fireAtFoe) == "allowed");
  CHECK(duel("Machine guns", "Rifle platoon", 9, fieldWith(Terrain::woods, 7)).judge(fireAtFoe) == "V14");
}

TEST_CASE("V20 transport: foot beside it as orders begin goes as far, whichever moves first") {
  for (const Board board : bothBoards) {
    Engagement fight({{"Rifle platoon", 5, 4}, {"Half-tracks", 5, 5}, {"Rifle platoon", 5, 2}},
                     {{"Rifle platoon", 12, 3}}, {}, openField(board));
    fight.activate();
    fight.act(fight.moveTo(3, 9, 5));
    CHECK(fight.judge(fight.moveTo(4, 10, 2)) == "F5");
    fight.act(fight.moveTo(own, 10, 4));
    CHECK_FALSE(fight.game.mayStillFire(own));

    fight.test(6);
    CHECK_FALSE(fight.piece(own).has(Marker::riding));
  }
}

TEST_CASE("V21 a brilliant commander passes on one less, and a poor one needs one more") {
  for (const auto& [marker, need] : {std::pair{Marker::brilliant, 2}, {Marker::poor, 4}}) {
    for (const int face : {need - 1, need}) {
      Engagement fight({{"Spearmen", 5, 4}}, {{"Spearmen", 20, 4}});
      fight.set(0, marker);
      fight.activate(3);
      fight.test(face);
      CHECK((fight.game.prompt().asking == Asking::pluck) == (face < need));
    }
  }
}

}  // namespace
}  // namespace mettle::test
