#include "ui/referee/attack_plan.hpp"

#include "support/tracker.hpp"

using namespace mettle;
using namespace mettle::test;

namespace {

std::string kindsOf(const Facts& facts) {
  std::vector<std::string> kinds;
  for (const Fact& fact : facts) kinds.emplace_back(nameOf(fact.kind));
  return joined(kinds, " ");
}

}  // namespace

TEST_CASE("F13 an archer who is caught in melee fights with what he holds, but may draw to charge") {
  const Setup setup = duelOf({"scout"}, {"infantryman"});

  const ui::AttackOutlook caught =
      ui::outlookOf({{Verb::strike, 0, 1}}, atPhase(setup, brigandine::Phase::melee).match);
  CHECK(caught.actions == std::vector<Action>{{Verb::strike, 0, 1}});
  CHECK(mentions(caught.odds.detail, "bare hands −1 step"));

  const ui::AttackOutlook charging =
      ui::outlookOf({{Verb::charge, 0, 1}}, atPhase(setup, brigandine::Phase::firstMove).match);
  CHECK(charging.actions[0] == Action{Verb::draw, 0, nobody, 1});
  CHECK_FALSE(mentions(charging.odds.detail, "bare hands"));
}

TEST_CASE("F13 an attack asks only what its odds depend on") {
  const Tracker melee = atPhase(duelOf({"infantryman", "knight"}, {"infantryman"}), brigandine::Phase::melee);
  CHECK(kindsOf(ui::outlookOf({{Verb::strike, 0, 2}}, melee.match).questions).empty());
  CHECK(kindsOf(ui::outlookOf({{Verb::strike, 1, 2}}, melee.match).questions) == "in-cover in-cover on-rough on-rough");

  const Tracker shots = atPhase(duelOf({"scout", "scout"}, {"infantryman"}), brigandine::Phase::firstMissiles);
  const ui::AttackOutlook both = ui::outlookOf({{Verb::shoot, 0, 2}}, shots.match);
  CHECK(kindsOf(both.questions) == "long-range clear-shot in-cover");
  CHECK(mentions(both.odds.detail, "#firing 6"));

  const ui::AttackPlan alone{.attack = {Verb::shoot, 0, 2}, .draft = {{FactKind::clearShot, 1, 2, 0}}};
  CHECK(mentions(ui::outlookOf(alone, shots.match).odds.detail, "#firing 3"));
}

TEST_CASE("F13 V16 no attack is offered to a piece at D") {
  for (const char* scenario : {"turnpike-heath", "reeves-mill"}) {
    Tracker table(scenario);
    const auto isTrooper = [](const Piece& piece) { return piece.seat == 0 && !piece.leads(); };
    const auto troopers = table.match.table().where(isTrooper);
    table.set(troopers[0], Marker::grade, static_cast<int>(Grade::D));

    table.pick(bravado::commandersOf(table.match.table(), 0)[0]);
    table.tell();
    while (table.match.awaitsDice()) table.roll({6, 6});
    CHECK(ui::attacksOffMap(table.match, troopers[0]).empty());
    CHECK_FALSE(ui::attacksOffMap(table.match, troopers[1]).empty());
  }
}
