#include <set>

#include "content/made_up.hpp"
#include "core/dice_source.hpp"
#include "games/brigandine/aid.hpp"
#include "games/brigandine/checks.hpp"
#include "store/link.hpp"
#include "support/matches.hpp"
#include "support/skirmish.hpp"

using namespace mettle;
using namespace mettle::test;

namespace {

constexpr Terms generous{.budget = 24, .ranks = true, .openArmoury = true, .optionalClasses = true};

std::string ruleAgainst(const std::vector<Man>& men, const Terms& terms = generous) {
  return ruleOf(judgeRoster(rostersOf(men, {})[0], store::shippedClasses(), terms));
}

Action aid(Aid kind, PieceId giver, PieceId other) {
  return {Verb::aid, giver, other, static_cast<std::uint8_t>(kind)};
}

/// At Blue's first move.
Skirmish begun(const std::vector<Man>& blue, const std::vector<Man>& red) {
  Skirmish fight(blue, red);
  fight.initiative(5, 2);
  fight.passTo(Phase::firstMove);
  return fight;
}

Class ownClass() {
  Class kind = shipped("scout");
  kind.id = "own-1";
  kind.name = "Poacher";
  kind.points = 5;
  kind.ranks = {{.def = 3, .firing = 4}};
  kind.traits.push_back(Trait::homemade);
  return kind;
}

}  // namespace

TEST_CASE("B36 each optional class has its published line") {
  std::vector<std::string> lines;
  for (const Class& kind : store::shippedClasses()) {
    if (!kind.isOptional()) continue;

    const Sheet sheet = sheetOf(newSoldier(kind, ""), kind);
    lines.push_back(concat(kind.id, ' ', sheet.points, ' ', sheet.halfMove, ' ', sheet.morale, ' ',
                           sheet.attkNotation(), ' ', sheet.defNotation(), ' ', kind.ranks.size()));
  }
  CHECK(joined(lines, "; ") ==
        "priest 6 4 6 1LF 1LF 3; thief 4 5 10 1LF 1LF 3; hobbit 3 4 10 1LF 1LF 3; bard 2 3 11 1LF 1LF 3; dog 1 12 4 "
        "1MF 1LF 2; "
        "monk 1 4 11 1LF 1LF 1");
}

TEST_CASE("B36 they need the table's leave, and keep to their numbers and their kit") {
  const Man thief("thief", 0, 0);
  const Man dog("dog", 0, 0);
  CHECK(ruleAgainst({thief}, {}) == "B36");
  CHECK(ruleAgainst({thief, dog, dog, Man("bard", 0, 0)}) == "allowed");
  CHECK(ruleAgainst({thief, thief}) == "B36");
  CHECK(ruleAgainst({dog, dog, dog}) == "B36");

  CHECK(ruleAgainst({Man("priest", 0, 0).wearing(Armour::mail)}) == "allowed");
  CHECK(ruleAgainst({Man("priest", 0, 0).holding(Item::mace)}) == "B36");
  CHECK(ruleAgainst({Man("monk", 0, 0).wearing(Armour::leather)}) == "B36");
  CHECK(ruleAgainst({Man("dog", 0, 0).carrying(Item::shield)}) == "B36");
  CHECK(ruleAgainst({Man("hobbit", 0, 0).holding(Item::armingSword)}) == "allowed");
  CHECK(ruleAgainst({Man("hobbit", 0, 0).holding(Item::longsword)}) == "B36");
}

TEST_CASE("B36 a Hobbit's stones have 2 more #firing, and his luck is in both the dice and the odds") {
  Skirmish fight = begun({Man("hobbit", 2, 4)}, {Man("goblin-scavenger", 6, 4)});
  fight.passTo(Phase::firstMissiles);
  fight.act({Verb::shoot, 0, 1});
  CHECK(fight.awaited().need == 2);

  const Throw dice = fight.asked();
  CHECK(chanceAtLeast(dice, 2) == doctest::Approx(35.0 / 36));
  CHECK(chanceAtLeast(dice, 6) == doctest::Approx(7.0 / 36));

  int ones = 0;
  for (std::uint32_t thrown = 0; thrown < 36'000;) ones += static_cast<int>(throwDice(dice, 1, thrown)[0] == 1);
  CHECK(ones == doctest::Approx(1000).epsilon(0.1));
}

TEST_CASE("B36 a Dog's collar lets it defend against a beast and still bite") {
  for (const auto& [attacker, attacksLeft] : {std::pair{"giant-rat", 1}, {"kobold", 0}}) {
    Skirmish fight = begun({Man(attacker, 2, 4)}, {Man("dog", 3, 4), Man("monk", 20, 4)});
    fight.passTo(Phase::melee);
    fight.act({Verb::strike, 0, 1});
    fight.roll({6});
    fight.roll({7});

    CHECK(fight.hitsLeft(1) == 1);
    CHECK(fight.game.combat().attacksLeft(1) == attacksLeft);
  }
}

TEST_CASE("B37 a song raises one friend's attacks by a step, unless two bards sing") {
  const auto dieOf = [](const Skirmish& fight, PieceId id) {
    return skirmishCheck(fight.game.combat(), id, 3).dice.die;
  };

  Skirmish fight = begun({Man("bard", 2, 4), Man("infantryman", 9, 4), Man("infantryman", 9, 8)}, {Man("orc", 20, 4)});
  CHECK(fight.judge(aid(Aid::song, 1, 2)) == "B37");
  fight.act(aid(Aid::song, 0, 1));
  CHECK(dieOf(fight, 1) == Die::d7);
  fight.act(aid(Aid::song, 0, 2));
  CHECK((dieOf(fight, 1) == Die::d6 && dieOf(fight, 2) == Die::d7));

  Skirmish din = begun({Man("bard", 2, 4), Man("infantryman", 9, 4), Man("bard", 9, 8)}, {Man("orc", 20, 4)});
  din.act(aid(Aid::song, 0, 1));
  CHECK(dieOf(din, 1) == Die::d6);
}

TEST_CASE("B37 a Priest anoints, heals and heartens from near by, as often as his rank allows") {
  Skirmish fight =
      begun({Man("priest", 2, 4).rank(2), Man("longbowman", 4, 4), Man("longbowman", 5, 4)}, {Man("orc", 25, 4)});
  const SoldierScene& troops = fight.game.combat();
  CHECK(fight.judge(aid(Aid::chrism, 0, 2)) == "B37");
  CHECK(fight.judge(aid(Aid::unction, 0, 1)) == "B37");

  fight.set(1, Marker::damage, 2);
  fight.act(aid(Aid::unction, 0, 1));
  fight.act(aid(Aid::chrism, 0, 1));
  fight.act(aid(Aid::eucharist, 0, 1));

  CHECK(fight.hitsLeft(1) == 2);
  CHECK(troops.sheet(1).simul == 3);
  CHECK(troops.fearless(1));
  CHECK(fight.judge(aid(Aid::unction, 0, 1)) == "B37");
}

TEST_CASE("B37 a ring keeps monsters off a Priest until he moves") {
  Skirmish fight = begun({Man("priest", 2, 4)}, {Man("orc", 7, 4)});
  fight.act(aid(Aid::ring, 0, 0));

  SUBCASE("he stays") {
    fight.act({Verb::pass});
    CHECK(fight.judge({Verb::charge, 1, 0}) == "B37");
  }
  SUBCASE("he moves") {
    fight.act(fight.moveTo(0, 3, 4));
    fight.act({Verb::pass});
    CHECK(fight.judge({Verb::charge, 1, 0}) == "allowed");
  }
}

TEST_CASE("B37 a Priest fights a wight on the magic sword's row, but not a dragon") {
  Class wight = shipped("red-dragon");
  wight.id = "wight";
  wight.ranks[0].fc = Fantasy::wight;

  Forces forces{{}, rostersOf({Man("priest", 0, 0)}, {Man("red-dragon", 0, 0)}), {wight}};
  forces.rosters[1].soldiers.push_back(newSoldier(wight, "Wight"));
  store::completeForces(forces.rosters, forces.classes);
  const Game game({openField(Board::hex), {}, {Zone{0, 0, 5, 20}, Zone{20, 0, 5, 20}}}, forces,
                  std::array<Side, 2>{0, 1});

  CHECK_FALSE(fantasyInMelee(game.combat(), 0, 1));
  CHECK(fantasyInMelee(game.combat(), 0, 2).value().need == 6);
}

TEST_CASE("B36 the computer plays squads of the optional classes in both games, and gives songs and blessings") {
  std::set<Marker> seen;

  for (std::uint32_t seed = 0; seed < 24; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const bool warband = seed % 3 == 0;
    Setup setup = setupOf(warband ? "reeves-mill" : "broken-priory", seed % 8 == 1 ? Board::tape : Board::hex,
                          Controller::veteran, seed % 2 == 0 ? Controller::recruit : Controller::random);

    const auto [rosters, classes] = soldieryOf(setup.forces);
    for (Roster& roster : *rosters) {
      roster = content::filledUp({roster.banner, generous}, random);
      if (warband) roster = warband::withCaptains(roster, store::shippedClasses());
    }
    store::completeForces(*rosters, *classes);

    Match match(setup, seed);
    playOn(match);
    REQUIRE(Match(std::get<Record>(store::fromCompact(store::toCompact(match.record())))).table().over());
    for (const Event& event : match.record().events) {
      if (const auto* marked = std::get_if<Marked>(&event)) seen.insert(marked->marker);
    }
  }
  CHECK((seen.contains(Marker::inspired) && seen.contains(Marker::blessings)));
}

TEST_CASE("B36 a referee's own class travels with its soldier, in a squad's link and in a battle") {
  const Roster squad{{"The Poachers"}, generous, valuesOf<Stat>, {newSoldier(ownClass(), "Jack")}};
  const auto opened = std::get<Roster>(store::fromLink(store::linkTo(squad, "http://localhost/").address));
  CHECK(opened == squad);
  CHECK(pointsOf(opened, store::shippedClasses()) == 5);
  CHECK(ruleOf(judgeRoster(opened, store::shippedClasses(), {})) == "B36");

  Random random(1);
  const Match match(content::madeUpTrial(opened, random), 1);
  CHECK(Match(std::get<Record>(store::fromJson(store::toJson(match.record())))).soldierGame()->combat().hitsLeft(0) ==
        3);
  CHECK(std::get<Class>(store::fromJson(store::toJson(ownClass()))) == ownClass());
}

TEST_CASE("B38 an opposed check must beat the other die, and both explode") {
  // Two like dice tie on 1 to 5, or on some number of sixes each.
  const double tie = (5.0 / 36) + (25.0 / 1296 * 36 / 35);
  CHECK(chanceToBeat({Die::d6}, Die::d6) == doctest::Approx((1 - tie) / 2));
  CHECK(chanceToBeat({Die::d6}, Die::d0) == doctest::Approx(1));
  CHECK(chanceToBeat({Die::d1}, Die::d4) == doctest::Approx(0));
}

TEST_CASE("B38 a skill check reads its hits from the table, as in the author's climb") {
  CHECK(skillNeed(1, 2) == 10);
  CHECK(skillNeed(2, 2) == 8);
  CHECK(skillNeed(3, 2) == 5);
  CHECK(chanceOfSkill(2, 2) == doctest::Approx(15.0 / 36));
  CHECK(chanceOfSkill(1, 4) == 0);
  CHECK(skillHits(14, 12) == 30);
}
