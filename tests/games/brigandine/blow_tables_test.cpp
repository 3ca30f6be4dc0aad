#include "support/skirmish.hpp"

using namespace mettle;
using namespace mettle::test;

namespace {

std::string textOf(const BlowRow& row) {
  std::vector<std::string> cells;
  for (const BlowCell cell : row) {
    const std::string plain = cell.plain == beyondAnyBlow ? "-" : concat(cell.plain);
    cells.push_back(cell.bracket == 0 ? plain : concat(plain, '/', cell.bracket));
  }
  return joined(cells, " ");
}

Check blowBetween(const Man& blue, const Man& red, bool byWeapon) {
  const Skirmish fight({blue}, {red}, openField(Board::hex), {}, {.melee = {.manToMan = true, .byWeapon = byWeapon}});
  return blowCheck(fight.game.combat(), 0, 1);
}

}  // namespace

TEST_CASE("B26 the table by weapon has the book's 22 rows") {
  std::string table;
  for (const auto& [weapon, cells] : blowsByWeapon)
    table += concat(nameOf(weapon), ' ', armOf(weapon).rank, ' ', textOf(cells), '\n');

  CHECK(table == R"(dagger 1 7/7 8/8 9/9 12/13 17 18/20
hatchet 2 6/8 7/8 9/10 11/12 16 18/20
club 3 5/9 6/9 8/9 9/11 - 18/20
short-sword 3 5/9 6/9 8/9 13/13 14 -
archer's-axe 4 8/10 8/10 8/10 9/11 12 18/20
arming-sword 5 8/10 8/10 8/10 9/11 12 18/20
mace 6 8/10 8/10 8/10 9/11 12 18/20
Frank-axe 6 8/10 8/10 8/10 9/11 12 18/20
bastard-sword 6 5/9 8/10 11/11 13/13 14 18/20
bearded-axe 6 7 8 9 10 11 18/20
ball-and-chain 7 8 8 8 9 10 18/20
longsword 8 8 8 8 9 10 18/20
staff 8 8 8 8 9 10 18/20
Dane-axe 9 8 8 8 9 10 18/20
great-sword 10 8 8 8 9 10 18/20
poll-axe 10 8 8 8 9 10 18/20
maul 10 8 8 8 9 10 18/20
spear 11 8 9 9 10 11 18/20
flail 12 8 9 9 10 11 18/20
polearm 13 5/8 6/9 8/8 9/9 10 18/20
lance 13 5/5 5/5 6/7 8/9 10 10/12
pike 15 8/8 8/8 8/8 12/12 12 4/5
)");
}

TEST_CASE("B26 by weapon a blow uses its own row, a dash never hits, and a weapon with no row goes by its class") {
  const auto with = [](Item item) { return Man("infantryman", 2, 4).holding(item); };
  const Man mailed("infantryman", 3, 4);

  CHECK(blowBetween(with(Item::armingSword), mailed, false).need == 11);
  CHECK(blowBetween(with(Item::armingSword), mailed, true).need == 8);
  CHECK(blowBetween(with(Item::magicSword), mailed, true).need == 11);
  CHECK(chanceOfBlow(blowBetween(with(Item::shortSword), Man("knight", 3, 4), true)) == 0);
}

TEST_CASE("B24 by opponent, one melee phase has man-to-man between the worthy and skirmish for the rest") {
  Skirmish fight({Man("infantryman", 2, 4), Man("infantryman", 2, 8)}, {Man("orc", 3, 4), Man("kobold", 3, 8)},
                 openField(Board::hex), {}, {.melee = {.manToMan = true, .byOpponent = true}});
  fight.initiative(5, 2);
  fight.order(1, StandingOrder::never);
  fight.passTo(Phase::melee);

  fight.act({Verb::strike, 0, 2});
  CHECK(fight.awaited().test == Test::blow);
  fight.roll({1, 1});
  fight.act({Verb::strike, 1, 3});
  CHECK(fight.awaited().test == Test::skirmish);
  CHECK(fight.asked().count == 2);
}

TEST_CASE("B8 a suit of plate that has not been fitted counts as mail") {
  const auto against = [](Armour armour) {
    const Man wearer = Man("infantryman", 3, 4).wearing(armour);
    return std::pair(blowBetween(Man("orc", 2, 4), wearer, false).need,
                     sheetOf(wearer.soldier, shipped("infantryman")).defenceType);
  };
  CHECK(against(Armour::unfittedSuit) == against(Armour::mail));
  CHECK(against(Armour::unfittedSuit) != against(Armour::suitOfPlate));
}
