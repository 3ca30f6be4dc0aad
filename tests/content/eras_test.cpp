#include <doctest/doctest.h>

#include <set>

#include "analysis/scenario_checks.hpp"
#include "analysis/unit_price.hpp"
#include "content/armies.hpp"
#include "content/made_up.hpp"
#include "content/price_trials.hpp"
#include "content/quick_battle.hpp"
#include "content/shipped.hpp"
#include "store/document.hpp"
#include "support/matches.hpp"

namespace mettle::test {
namespace {

using bravado::Army;
using bravado::Era;
using bravado::UnitType;

Army armyOfVersion(int version, std::string_view more = "") {
  return std::get<Army>(store::fromJson(concat(
      R"({"version": )", version, R"(, "mettle": "army", "name": "Old", "era": {"name": "medieval"}, "budget": 20, )",
      more, R"("commanders": ["A", "B"], "units": [{"name": "K", "type": "Knights", "quality": "elite"}]})")));
}

TEST_CASE("version 1: an army that only names its era keeps that version's types, prices and budget") {
  const Army old = armyOfVersion(1);
  CHECK(pointsOf(old) == 16);
  CHECK(old.era.types.size() == 7);
  CHECK(old.era.find("Knights")->is(bravado::UnitTrait::armoured));
  CHECK_FALSE(judgeArmy(old, old.terms));

  CHECK(std::get<Army>(store::fromJson(store::toJson(old))) == old);
  CHECK(std::get<Army>(store::fromCompact(store::toCompact(old))) == old);
  CHECK(armyOfVersion(2).era.types == store::eraNamed("Medieval").types);
  CHECK(inEra(old, store::eraNamed("Medieval")).terms.budget == 200);
}

TEST_CASE("V21 ratings go with their commanders, in a file and on the table") {
  const Army army = armyOfVersion(2, R"("ratings": ["Brilliant"], )");
  CHECK(army.commanders == std::vector<bravado::Commander>{{"A", bravado::Rating::brilliant}, {"B"}});
  CHECK(pointsOf(army) == pointsOf(armyOfVersion(2)) + 40);
  CHECK(std::get<Army>(store::fromCompact(store::toCompact(army))) == army);
  CHECK_THROWS_WITH(armyOfVersion(2, R"("ratings": ["poor", "poor", "poor"], )"), doctest::Contains("more ratings"));

  const AnyGame game = newGame(content::quickBattleOfArmies(army, Board::hex, Difficulty::even, 1));
  CHECK(bravado::ratingOf(sceneOf(game).piece(0)) == 1);
  CHECK(bravado::ratingOf(sceneOf(game).piece(1)) == 0);
}

TEST_CASE("every trait is in some era, and each era has two ready-made armies and a battle from history") {
  std::set<bravado::UnitTrait> traits;
  for (const Era& era : store::shippedEras()) {
    CAPTURE(era.name);
    traits.insert_range(traitsIn(era));

    const auto isOfIt = [&](const Army& army) { return army.era == era && !judgeArmy(army, army.terms); };
    CHECK(std::ranges::count_if(content::readyMadeArmies(), isOfIt) >= 2);
    CHECK(std::ranges::any_of(content::shippedScenarios(), [&](const Scenario& scenario) {
      return content::isHistorical(scenario) && isOfIt(std::get<bravado::Forces>(scenario.setup.forces).rosters[0]);
    }));
  }
  CHECK(traits.size() == countOf<bravado::UnitTrait>);
}

TEST_CASE("the suggested price is within a quarter of each shipped one, and follows the era's tariff") {
  for (const Era& era : store::shippedEras()) {
    for (const UnitType& type : era.types) {
      CAPTURE(type.name);
      CHECK(4 * std::abs(suggestedPrice(era, type) - type.points) <= type.points);
    }
  }

  const UnitType plain{.name = "Plain"};
  const UnitType better{.name = "Better", .melee = 1, .protection = 1};
  CHECK(suggestedPrice(store::usualEra(), better) > suggestedPrice(store::usualEra(), plain));
  CHECK(suggestedPrice(store::eraNamed("Medieval", 1), plain) == 3);
}

TEST_CASE("Fill keeps what an army has, mixes in the rest, and spends its budget") {
  Random random(1);
  for (const Era& era : store::shippedEras()) {
    CAPTURE(era.name);
    Army army{.era = era, .terms = {600}, .units = {{"Mine", era.types.back().name, bravado::Quality::raw}}};
    const Army filled = content::filledUp(army, random);

    CHECK(filled.units[0] == army.units[0]);
    CHECK_FALSE(judgeArmy(filled, filled.terms));
    CHECK(pointsOf(filled) > 570);
    for (const UnitType& type : era.types)
      CHECK(std::ranges::count(filled.units, type.name, &bravado::Unit::type) <= 4);
    CHECK(content::filledUp(filled, random) == filled);
  }
}

TEST_CASE("the armies of a price trial have equal points on average, and the dearer score moves a price up") {
  const Era& era = store::eraNamed("Second World War");
  Random random(2);
  for (const content::Trial trial : {content::Trial::alone, content::Trial::quarter}) {
    constexpr int battles = 200;
    std::array<int, 2> points{};
    for (int i = 0; i < battles; ++i) {
      const Setup setup = battleOf(trial, era, *era.find("Heavy tanks"), Board::hex, random);
      for (const Side side : {Side{0}, Side{1}})
        points[side] += pointsOf(std::get<bravado::Forces>(setup.forces).rosters[side]);
    }
    CHECK(std::abs(points[0] - points[1]) < 6 * battles);
  }

  std::vector<content::Showing> showings(era.types.size(), {0.53, 0.5});
  showings[0].alone = 0.8;
  const Era changed = repriced(era, showings, 1);
  CHECK(changed.types[0].points > era.types[0].points);
  CHECK(changed.types[1].points < era.types[1].points);
}

TEST_CASE("in a quick battle the armies face each other squarely, can get at each other, and share no name") {
  Random random(4);
  const Era& era = store::shippedEras().back();
  const Army army = content::mixedArmy(era, content::usualPointsOf(era), random);

  for (std::uint32_t seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    const Setup setup = content::quickBattleOfArmies(army, bothBoards[seed % 2], Difficulty::even, seed);
    CHECK(problemsOnItsBoard(setup).empty());

    const Match match(setup, 1);
    for (const Side side : {Side{0}, Side{1}}) {
      const PieceId unit = match.table().ofSide(side)[0];
      CHECK(std::abs(spotOf(match.table().pieces[unit].facing).x) < 0.05);
      CHECK_FALSE(match.nameOf(unit).ends_with(" II"));
    }
  }
}

TEST_CASE("a quick battle of armies or of bands has a flag and an enemy to suit, and is fought to an end") {
  Random random(3);
  std::vector<Setup> setups{
      content::quickBattleOfBands(content::madeUpBand(24, random), Board::hex, Difficulty::hard, 1)};
  for (const Era& era : store::shippedEras()) {
    const Army army = content::mixedArmy(era, content::usualPointsOf(era), random);
    setups.push_back(content::quickBattleOfArmies(army, Board::hex, Difficulty::even, 2));

    const int enemy = pointsOf(std::get<bravado::Forces>(setups.back().forces).rosters[1]);
    CHECK(enemy <= pointsOf(army));
    CHECK(enemy > pointsOf(army) - 30);
  }

  for (Setup& setup : setups) {
    CHECK_FALSE(setup.battlefield.goals.objectives.empty());
    setup.leaveTo({Controller::recruit, Controller::recruit});
    Match match(setup, 1);
    playOn(match);
    CHECK(match.table().over());
  }
}

TEST_SUITE("long") {
  TEST_CASE("V20 the veteran digs in, dismounts, unlimbers, makes a shieldwall, rides and fires blind") {
    std::set<std::string> deeds;
    for (std::uint32_t seed = 0; seed < 24; ++seed) {
      Random random(seed);
      const Era& era = store::shippedEras()[std::array{1U, 3U, 4U}[seed % 3]];
      Setup setup = content::madeUpBattle(GameId::bravado, Board::hex, true, random, &era);
      setup.leaveTo({Controller::veteran, Controller::veteran});

      Match match(setup, seed);
      for (std::size_t seen = 0; match.advance(); seen = match.record().events.size()) {
        const bravado::UnitScene& troops = std::get<bravado::Game>(match.game()).unitScene();
        for (const Event& event : std::span(match.record().events).subspan(seen)) {
          if (const auto* marked = std::get_if<Marked>(&event);
              marked != nullptr && marked->marker == Marker::settled && marked->count > 0) {
            for (const bravado::UnitTrait trait : troops.typeOf(marked->piece).traits) deeds.emplace(nameOf(trait));
          }
          if (const auto* moved = std::get_if<Moved>(&event);
              moved != nullptr && troops.piece(moved->piece).has(Marker::riding) && moved->path.size() > 4)
            deeds.emplace("rides");
          if (const auto* rolled = std::get_if<Rolled>(&event); rolled != nullptr && rolled->check.test == Test::fire) {
            const bool lobs = troops.typeOf(rolled->target).is(bravado::UnitTrait::indirectFire);
            if (lobs && troops.sightBlocker(troops.piece(rolled->target).body.at, troops.piece(rolled->piece).body.at))
              deeds.emplace("blind");
          }
        }
      }
    }

    for (const char* deed : {"digs-in", "dismounts", "limbers", "shieldwall", "rides", "blind"}) {
      CAPTURE(deed);
      CHECK(deeds.contains(deed));
    }
  }
}

}  // namespace
}  // namespace mettle::test
