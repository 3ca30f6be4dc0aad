#include "campaign/events.hpp"

#include <map>
#include <set>

#include "campaign/steward.hpp"
#include "store/document.hpp"
#include "support/companies.hpp"

using namespace mettle;
using namespace mettle::campaign;
using namespace mettle::test;

namespace {

/// On the road, with this happening to Hugh.
Company meeting(const std::string& event, std::uint32_t seed = 1) {
  Company company = twoSquads(seed);
  takeRoad(company, {StopKind::crossing, StopKind::village});
  march(company, 0);
  company.coin = 100;
  company.expedition->happening = {event, 1};
  return company;
}

}  // namespace

TEST_CASE("B42 there are forty events and their sequels, and every choice of each can be made and saved") {
  const Lore lore = content::shippedLore();
  CHECK(std::ranges::count(lore.events, false, &RoadEvent::follows) >= 40);

  std::set<std::string> sequels;
  std::set<std::string> promised{""};
  std::set<std::string> classesMet{""};
  for (const RoadEvent& event : lore.events) {
    CAPTURE(event.id);
    CHECK(event.text.contains("{name}"));
    CHECK(std::ranges::contains(event.choices, 0, &EventChoice::costs));
    if (event.follows) sequels.insert(event.id);

    for (std::size_t index = 0; index < event.choices.size(); ++index) {
      const EventChoice& choice = event.choices[index];
      CHECK(choice.hasCheck() != choice.bad.text.empty());
      CHECK((choice.stat || !choice.good.learns));
      promised.insert({choice.good.sequel, choice.bad.sequel});
      classesMet.insert(choice.good.joins);

      Company company = meeting(event.id);
      company.find(1)->soldier.name = std::string(maxNameLength, 'W');
      REQUIRE_FALSE(choose(company, index, lore));
      CHECK_NOTHROW(store::fromCompact(store::toCompact(company)));
    }
  }
  sequels.insert("");
  CHECK(promised == sequels);
  for (const brigandine::Class& kind : lore.classes) {
    CHECK(classesMet.contains(kind.id) == kind.isOptional());
    CHECK(std::ranges::contains(lore.people.roles, kind.id, &ClassRole::classId));
  }
}

TEST_CASE("B42 a check is passed as often as its odds say, and what it stakes is what happens") {
  const Lore lore = content::shippedLore();
  Company start = meeting("cart");
  start.find(1)->soldier.stats.fill({Die::d6});
  const EventChoice& heave = eventHere(start, lore)->choices[0];
  CHECK(stakesOf(heave.bad, heave, *start.find(1), lore) == "Hugh takes a hit");

  constexpr int tries = 600;
  int passed = 0;
  for (std::uint32_t seed = 0; seed < tries; ++seed) {
    Company company = start;
    company.seed = seed;
    REQUIRE_FALSE(choose(company, 0, lore));
    const bool isHurt = company.find(1)->soldier.wear.damage == 1;
    CHECK(company.rations - start.rations == (isHurt ? 0 : 5));
    passed += static_cast<int>(!isHurt);
  }
  CHECK(std::abs((1.0 * passed / tries) - chanceOf(start, heave, lore)) < 0.05);
}

TEST_CASE("B42 the company waits for a choice, which is made once, and only if it can be paid for") {
  const Lore lore = content::shippedLore();
  Company company = meeting("minstrel");
  CHECK(march(company, 1)->rule == "B42");
  CHECK(turnHome(company, lore)->rule == "B42");

  company.coin = 9;
  CHECK(choose(company, 0, lore)->rule == "B42");
  company.coin = 10;
  CHECK_FALSE(mayRecruitAs(company, store::shippedNamed("bard")));
  REQUIRE_FALSE(choose(company, 0, lore));
  CHECK(choose(company, 0, lore)->rule == "B42");

  CHECK(company.coin == 0);
  CHECK(company.members.back().duty == Duty::stabled);
  CHECK(mayRecruitAs(company, store::shippedNamed("bard")));
}

TEST_CASE("B42 a sequel comes to the same soldier, at its kind of place, four days or more later") {
  const Lore lore = content::shippedLore();
  for (const int wait : {0, 3}) {
    Company company = meeting("farm");
    REQUIRE_FALSE(choose(company, 0, lore));
    passDays(company, wait);
    REQUIRE_FALSE(travel(company, 1, lore));
    CHECK((eventHere(company, lore)->id == "farm-again") == (wait == 3));
    if (wait == 3) CHECK(subjectOfEvent(company).soldier.name == "Hugh");
  }
}

TEST_CASE("B42 no event comes twice in three expeditions, sequels aside" * doctest::test_suite("long")) {
  const Lore lore = content::shippedLore();
  Company company = twoSquads();
  std::map<std::string, int> lastTold;
  while (company.expeditions < 30) {
    if (const RoadEvent* event = eventHere(company, lore); event != nullptr && !event->follows) {
      if (lastTold.contains(event->id)) CHECK(company.expeditions - lastTold[event->id] >= 3);
      lastTold[event->id] = company.expeditions;
    }
    REQUIRE(stewardsStep(company, lore, Controller::recruit));
  }
  CHECK(lastTold.size() > 25);
}
