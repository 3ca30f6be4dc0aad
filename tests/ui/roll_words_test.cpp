#include <doctest/doctest.h>

#include "ui/odds/odds_panel.hpp"
#include "ui/odds/soldier_words.hpp"

using namespace mettle;

TEST_CASE("a roll names its dice, and the score that they need") {
  CHECK(ui::needOf(Check{.dice = {.die = Die::d8}}) == "d8");
  CHECK(ui::needOf(Check{.dice = {.count = 2}, .need = 7}) == "2d6 on 7+");
  CHECK(ui::needOf(Check{.dice = {.count = 3, .explodes = true}, .need = 4}) == "3d6, each on 4+");
  CHECK(ui::needOf(Check{.dice = {.explodes = true}, .need = 7}) == "d6 on 7+, by exploding");

  const Throw blow{.die = Die::d8, .count = 2, .explodes = true, .withD6 = true};
  CHECK(ui::needOf(Check{.dice = blow, .need = 9}) == "d6 + d8 on 9+");
}

TEST_CASE("a roll's reasons give the cell of its table, and then its modifiers") {
  Check check{.need = 5};
  check.add(Cause::weary, -1);
  check.add(Cause::attk, 2);
  check.add(Cause::attackType, static_cast<int>(brigandine::Type::HF));
  check.add(Cause::defenceType, static_cast<int>(brigandine::Type::LF));

  CHECK(ui::needOf(check) == "d6 on 5+: attk 2HF against LF, weary −1 step");
}

TEST_CASE("a stored amount that names nothing is told as a question mark") {
  Check check{.need = 5};
  check.add(Cause::attackType, 100);
  check.add(Cause::defenceType, -1);

  CHECK(ui::needOf(check) == "d6 on 5+: ? against ?");
}

TEST_CASE("the odds of a test lead with what the player hopes for") {
  const Check check{.need = 5};

  ui::OddsTable own = ui::oddsOfTest(check, "Morale", "", "B18");
  CHECK(own.gist() == "33% to succeed");
  own.headline.atLeast = true;
  CHECK(own.gist() == "33%+ to succeed");

  const ui::OddsTable enemys = ui::oddsOfTest(check, "Morale", "", "B18", true);
  CHECK(enemys.gist() == "67% to fail");
}
