#include "core/dice_source.hpp"
#include "support/skirmish.hpp"

using namespace mettle;
using namespace mettle::test;

namespace {

/// Blue has the initiative and is about to strike; red has left this standing order.
Skirmish inMelee(const std::vector<Man>& blue, const std::vector<Man>& red, StandingOrder order,
                 Field field = openField(Board::hex)) {
  Skirmish fight(blue, red, std::move(field));
  fight.initiative(5, 2);
  fight.act({Verb::pass});
  fight.act({.verb = Verb::standingOrder, .value = static_cast<std::uint8_t>(order)});
  fight.passTo(Phase::melee);
  return fight;
}

Skirmish duel(StandingOrder order) { return inMelee({Man("infantryman", 2, 4)}, {Man("infantryman", 3, 4)}, order); }

}  // namespace

TEST_CASE("B22 a gunner with no steel to draw keeps his die, and an archer who has some does not") {
  const Skirmish fight({Man("artillerist", 2, 4), Man("scout", 4, 4)}, {Man("infantryman", 3, 4)});
  CHECK(skirmishCheck(fight.game.combat(), 0, 2).dice.die == Die::d6);
  CHECK(skirmishCheck(fight.game.combat(), 1, 2).dice.die == Die::d5);
}

TEST_CASE("B13 with def 4/2 one hit does nothing, two leave 2, three leave 1 and four defeat") {
  for (const auto& [hits, left] : {std::pair{1, 4}, {2, 2}, {3, 1}, {4, 0}})
    CHECK(4 - Toughness{4, 2}.damageFrom(hits) == left);
}

TEST_CASE("B13 hits are tallied from all attackers over one phase") {
  Skirmish fight = inMelee({Man("infantryman", 2, 4), Man("infantryman", 4, 4), Man("infantryman", 3, 5)},
                           {Man("infantryman", 3, 4).rank(3)}, StandingOrder::never);
  const auto oneHitFrom = [&](PieceId attacker) {
    fight.act({Verb::strike, attacker, 3});
    fight.roll({5, 1});
    return fight.hitsLeft(3);
  };
  CHECK(oneHitFrom(0) == 4);
  SUBCASE("reaching simul. makes the whole tally damage, and each later hit") {
    CHECK(oneHitFrom(1) == 2);
    CHECK(oneHitFrom(2) == 1);
  }
  SUBCASE("the tally is cleared when the phase ends") {
    fight.nextRound();
    fight.initiative(5, 2);
    fight.passTo(Phase::melee);
    CHECK(oneHitFrom(1) == 4);
  }
}

TEST_CASE("B22 the table gives dice for each point of #attk, and the score that they need") {
  std::string table;
  for (const Type attacker : valuesOf<Type>) {
    for (const Type defender : valuesOf<Type>)
      table += concat(skirmishCell(attacker, defender).dicePerAttk, skirmishCell(attacker, defender).need);
    table += ' ';
  }
  CHECK(table == "161718171819 151617171819 141516161718 252616161718 242526151617 453525251516 ");
}

TEST_CASE("B22 each piece attacks one enemy in contact, once") {
  Skirmish fight = inMelee({Man("knight", 2, 4), Man("scout", 4, 4)},
                           {Man("infantryman", 3, 4).rank(3), Man("scout", 20, 4)}, StandingOrder::never);
  CHECK(fight.judge({Verb::strike, 0, 3}) == "B22");
  fight.act({Verb::strike, 0, 2});
  fight.roll({5, 4, 4, 6, 1, 1});
  CHECK(fight.hitsLeft(2) == 2);
  CHECK(fight.judge({Verb::strike, 0, 2}) == "B22");
  fight.act({Verb::strike, 1, 2});
  CHECK(fight.asked() == Throw{Die::d5, 1, true});  // A bow in hand means bare hands, a step down.
}

TEST_CASE("B6 a rider who stands in broken ground or attacks into it counts as foot") {
  for (const int column : {2, 3}) {
    Field field = openField(Board::hex);
    paint(field, at(column, 4), Terrain::rough);
    const Skirmish fight = inMelee({Man("knight", 2, 4)}, {Man("infantryman", 3, 4)}, StandingOrder::never, field);
    CHECK(skirmishCheck(fight.game.combat(), 0, 1).dice.count == 2);
    CHECK(skirmishCheck(fight.game.combat(), 1, 0).need == (column == 2 ? 5 : 7));
  }
}

TEST_CASE("B23 each DEF die cancels one hit that it beats, paired to cancel the most") {
  CHECK(skirmishHits({5, 6}, 5, {6, 6}) == 1);
  CHECK(skirmishHits({5, 6}, 5, {7, 6}) == 0);
  CHECK(skirmishHits({5, 1}, 5, {5, 4}) == 1);
  CHECK(skirmishHits({4, 5, 8}, 4, {6, 5, 2}) == 1);
}

TEST_CASE("B23 a defender lower in initiative may give up his attack to roll a die for each hit he has left") {
  Skirmish fight = duel(StandingOrder::ask);
  fight.act({Verb::strike, 0, 1});
  fight.roll({5, 1});
  CHECK(fight.game.prompt() == Prompt{Asking::defence, 1, 1});
  SUBCASE("he defends") {
    fight.act({Verb::defend});
    fight.roll({6, 1});
    CHECK(fight.hitsLeft(1) == 2);
    CHECK(fight.game.phase() == Phase::reactions);
  }
  SUBCASE("he takes the blow and strikes back, and the first striker cannot defend") {
    fight.act({Verb::pass});
    CHECK(fight.hitsLeft(1) == 1);
    fight.act({Verb::strike, 1, 0});
    fight.roll({5, 5});
    CHECK(fight.game.table().outcome.winner == 1);
  }
}

TEST_CASE("B23 defence is offered only when there is a hit to cancel") {
  Skirmish fight = duel(StandingOrder::ask);
  fight.act({Verb::strike, 0, 1});
  fight.roll({4, 4});
  CHECK(fight.game.prompt() == Prompt{Asking::melee, 1});
}

TEST_CASE("B28 a standing order answers for the defender") {
  const auto defends = [](StandingOrder order, const Faces& attack) {
    Skirmish fight = duel(order);
    fight.act({Verb::strike, 0, 1});
    fight.roll(attack);
    return !fight.game.table().over() && fight.game.step().combat.beat == Beat::defence;
  };
  CHECK(defends(StandingOrder::always, {6, 1}));
  CHECK_FALSE(defends(StandingOrder::never, {5, 5}));
  CHECK(defends(StandingOrder::best, {5, 5}));
  CHECK_FALSE(defends(StandingOrder::best, {6, 1}));
}

TEST_CASE("the odds of an attack sum to 1 and match the frequencies of play") {
  Random random(8);
  for (int trial = 0; trial < 12; ++trial) {
    const Throw attack{stepped(Die::d4, random.below(6)), static_cast<std::uint8_t>(random.between(1, 8)), true};
    const Throw defence{stepped(Die::d4, random.below(5)), static_cast<std::uint8_t>(random.below(4)), true};
    const int need = random.between(4, 7);
    const Toughness target{random.between(1, 4), random.between(1, 3), random.below(2)};
    const std::array rolls{Check{Test::shot, {attack.die, 1, true}, 3}, Check{Test::shot, {defence.die, 1, true}, 4}};
    const Odds melee = skirmishOdds(attack, need, defence, target);
    const Odds missile = missileOdds(rolls, target);

    constexpr int plays = 4000;
    std::array<std::array<double, 5>, 2> seen{};
    std::uint32_t thrown = 0;
    for (int i = 0; i < plays; ++i) {
      const Faces blows = throwDice(attack, 9, thrown);
      const int standing = skirmishHits(blows, need, throwDice(defence, 9, thrown));
      seen[0].at(static_cast<std::size_t>(target.damageFrom(standing))) += 1.0 / plays;
      int hits = 0;
      for (const Check& roll : rolls) hits += missileHits(throwDice(roll.dice, 9, thrown)[0], roll.need);
      seen[1].at(static_cast<std::size_t>(target.damageFrom(hits))) += 1.0 / plays;
    }
    CHECK(std::accumulate(melee.damage.begin(), melee.damage.end(), 0.0) == doctest::Approx(1));
    for (std::size_t amount = 0; amount < melee.damage.size(); ++amount) {
      CHECK(std::abs(melee.damage[amount] - seen[0].at(amount)) < 0.03);
      CHECK(std::abs(missile.damage[amount] - seen[1].at(amount)) < 0.03);
    }
  }
}

TEST_CASE("the odds of a defence against dice already thrown are exact") {
  // One d6 beats a 5 one time in six, and only ever cancels one of two hits.
  const Odds odds = skirmishOdds(Faces{5, 6, 2}, 5, {Die::d6, 1, true}, {3});
  CHECK(odds.damage[1] == doctest::Approx(1.0 / 6));
  CHECK(odds.damage[2] == doctest::Approx(5.0 / 6));
}
