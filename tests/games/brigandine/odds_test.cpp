#include <cmath>

#include "core/dice_source.hpp"
#include "games/brigandine/exchange_odds.hpp"
#include "support/skirmish.hpp"

using namespace mettle;
using namespace mettle::test;

namespace {

constexpr int trials = 1500;

Man anyone(Random& random, int column) {
  const Class& kind = random.pick(random.oneIn(2) ? store::shippedClasses() : store::shippedMonsters());
  Man man = Man(kind.id, column, 4)
                .rank(random.between(1, static_cast<int>(kind.ranks.size())))
                .men(random.oneIn(2) ? 1 : random.between(1, kind.mostMen()));
  const Item item = random.pick(valuesOf<Item>);
  if (random.oneIn(2) && armOf(item).isMelee()) man = std::move(man).holding(item);
  return man;
}

/// Throws dice for an attack, and for a check to stand, until the fight with the first target is over.
Game fought(Game game, const Action& attack, std::uint32_t seed, std::uint32_t& thrown) {
  game.apply(attack);
  const auto going = [&] {
    return game.combat().busy() && !game.table().over() && game.step().combat.onset.other == attack.target;
  };
  while (going()) game.applyDice(throwDice(game.prompt().dice, seed, thrown));
  return game;
}

/// Within five standard errors, and summing to 1.
void checkAgrees(const Odds& odds, const std::vector<int>& counts) {
  CHECK(std::accumulate(odds.damage.begin(), odds.damage.end(), 0.0) == doctest::Approx(1).epsilon(1e-9));
  for (std::size_t amount = 0; amount < odds.damage.size(); ++amount) {
    const double chance = std::clamp(odds.damage[amount], 0.0, 1.0);
    CHECK(std::abs(counts[amount] - (chance * trials)) <=
          (5 * std::sqrt(trials * chance * (1 - chance))) + (chance > 1e-12 ? 2 : 0.5));
  }
}

void compare(const Game& game, const Action& attack, const Odds& onTarget, const Odds* onAttacker, std::uint32_t seed) {
  std::array<std::vector<int>, 2> counts{std::vector<int>(64), std::vector<int>(64)};
  std::uint32_t thrown = 0;
  for (int trial = 0; trial < trials; ++trial) {
    const Game after = fought(game, attack, seed, thrown);
    for (const PieceId id : {attack.piece, attack.target}) {
      const auto gained = [&](Marker marker) {
        return after.table().pieces[id].markers[marker] - game.table().pieces[id].markers[marker];
      };
      const int harm = gained(Marker::damage) + gained(Marker::driven);
      ++counts[id][static_cast<std::size_t>(harm)];
    }
  }
  checkAgrees(onTarget, counts[1]);
  if (onAttacker != nullptr) checkAgrees(*onAttacker, counts[0]);
}

}  // namespace

TEST_CASE("the odds of random attacks, charges and shots agree with the resolver's frequencies" *
          doctest::test_suite("long")) {
  Random random(29);
  std::array<int, 3> styles{};
  for (std::uint32_t seed = 0, done = 0; done < 150; ++seed) {
    const Verb verb = random.pick(std::array{Verb::strike, Verb::strike, Verb::charge, Verb::shoot});
    Skirmish fight({anyone(random, 2)}, {anyone(random, verb == Verb::strike ? 3 : random.between(5, 12))},
                   openField(Board::hex), {}, {.melee = {.manToMan = random.oneIn(2)}});
    const bool resists = random.oneIn(2);
    fight.order(1, resists ? StandingOrder::always : StandingOrder::never);
    fight.initiative(3, 1);
    while (fight.game.step().stage == Stage::waver) fight.roll({6, 6});
    fight.passTo(verb == Verb::strike ? Phase::melee
                                      : (verb == Verb::charge ? Phase::firstMove : Phase::firstMissiles));
    if (!fight.game.prompt().isChoice()) continue;
    if (fight.hitsLeft(1) > 1 && random.oneIn(3)) fight.set(1, Marker::damage, fight.hitsLeft(1) - 1);
    if (random.oneIn(3)) fight.set(1, Marker::tally);
    if (random.oneIn(5)) fight.set(random.oneIn(2) ? 0 : 1, Marker::weary);
    const std::vector<Action> offers = fight.game.offers(0);
    if (offers.empty() || offers.back().verb != verb) continue;
    const Action attack = offers.back();
    CAPTURE(seed);
    ++done;
    Combat combat = fight.game.combat();
    if (verb == Verb::shoot) {
      compare(fight.game, attack, oddsOf(combat, shotOf(combat, attack)), nullptr, seed);
      continue;
    }
    ++styles[indexOf(meleeOf(combat, 0, 1, attack.fantasy))];
    verb == Verb::charge ? combat.charge(0, 1, attack.fantasy) : combat.engage(fight.game.onsetOf(attack));
    const ExchangeOdds odds = oddsOfCharge(combat, resists, rout).exchange;
    compare(fight.game, attack, odds.other, &odds.opener, seed);
  }
  CHECK(std::ranges::min(styles) >= 3);
}

TEST_CASE("a bystander changes nothing in the odds") {
  const auto oddsBeside = [](const std::vector<Man>& red) {
    Combat combat = Skirmish({Man("knight", 2, 4)}, red).game.combat();
    combat.engage({.opener = 0, .other = 1, .ahead = true});
    return oddsOfExchange(combat, true).other.damage;
  };
  CHECK(oddsBeside({Man("orc", 3, 4)}) ==
        oddsBeside({Man("orc", 3, 4), Man("giant-rat", 1, 4), Man("red-dragon", 4, 4)}));
}
