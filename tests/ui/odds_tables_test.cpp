#include "ui/odds/odds_tables.hpp"

#include "support/skirmish.hpp"

using namespace mettle;
using namespace mettle::test;

namespace {

ui::OddsTable oddsOfStrike(const Man& blue, const Man& red, MeleeRules melee = {}) {
  Skirmish fight({blue}, {red}, openField(Board::hex), {}, {.melee = melee});
  fight.initiative(5, 2);
  fight.passTo(Phase::melee);
  return ui::attackTable(fight.game, fight.game.combat(), {Verb::strike, 0, 1});
}

}  // namespace

TEST_CASE("an attack's odds always give the same two measures, and a worse die lowers both") {
  ui::OddsTable better;
  for (const Die die : {Die::d8, Die::d7, Die::d6, Die::d5, Die::d4}) {
    const ui::OddsTable odds = oddsOfStrike(Man("infantryman", 2, 4).die(Stat::atk, die), Man("infantryman", 3, 4));
    CHECK(odds.headline.label == "to hurt");
    CHECK(odds.graver.label == "to defeat");
    if (die != Die::d8)
      CHECK((odds.headline.chance < better.headline.chance && odds.graver.chance < better.graver.chance));
    better = odds;
  }

  const ui::OddsTable oneHit = oddsOfStrike(Man("infantryman", 2, 4), Man("scout", 3, 4));
  CHECK(oneHit.headline.label == "to hurt");
  CHECK(oneHit.headline.chance == doctest::Approx(oneHit.graver.chance));
}

TEST_CASE("B27 there is a column for parrying only where a parry can be made") {
  const auto secondColumn = [](const Man& blue, const Man& red) { return oddsOfStrike(blue, red, {true}).choices[1]; };
  const Man swordsman = Man("infantryman", 2, 4).holding(Item::armingSword);

  CHECK(secondColumn(swordsman, Man("infantryman", 3, 4).holding(Item::armingSword)) == "If parried");
  CHECK(secondColumn(swordsman, Man("infantryman", 3, 4).holding(Item::pike)).empty());
  CHECK(secondColumn(swordsman, Man("scout", 3, 4)).empty());
  CHECK(secondColumn(swordsman, Man("warg", 3, 4)).empty());
}
