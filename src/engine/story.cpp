#include "engine/story.hpp"

#include "core/refusal.hpp"

namespace mettle {
namespace {

void checkCondition(const Condition& condition, const Map& map) {
  require(condition.side <= 1, "a side must be 0 or 1");
  require(condition.number >= 1 && condition.number <= maxPieces, "a number must be from 1 to 128");
  require(!condition.hasPlace() || condition.place.liesOn(map), "a place lies off the map");
}

void checkEffect(const Effect& effect, const Map& map) {
  require(effect.winner.value_or(0) <= 1, "a winner must be side 0 or 1");
  require(effect.number >= 0 && effect.number <= 99, "a number of rounds must be from 0 to 99");
  require(!effect.hasPlace() || effect.place.liesOn(map), "a place lies off the map");
}

void checkTrigger(const Trigger& trigger, const Map& map) {
  require(trigger.need <= 6, "a d6 cannot show more than 6");
  require(trigger.effects.size() <= maxEffects, "a trigger has at most 6 effects");
  checkCondition(trigger.condition, map);
  for (const Effect& effect : trigger.effects) checkEffect(effect, map);
}

/// The table has room for so many changes of ground, and no battle can then make more.
void checkChangesOfGround(const Story& story, const Map& map) {
  auto doors = static_cast<std::size_t>(std::ranges::count_if(map.cells, isDoorway));
  std::size_t effects = 0;
  forEachEffect(story, [&](const Effect& effect) {
    if (effect.then != Then::ground) return;

    ++effects;
    if (isDoorway(effect.terrain)) doors += effect.place.cells().size();
  });

  require(doors <= maxDoorCells, "a map has at most 120 cells of door or gate");
  require(effects <= maxGroundEffects, "a story changes the ground at most 60 times");
}

}  // namespace

const Actor* Story::partOf(std::string_view name, Side side) const {
  const auto found = std::ranges::find_if(
      cast, [&](const Actor& actor) { return !actor.isExtra() && actor.side == side && sameName(actor.name, name); });
  return found == cast.end() ? nullptr : &*found;
}

bool Story::holdsBack(const Actor& actor) const {
  bool brought = false;
  forEachEffect(*this, [&](const Effect& effect) {
    const auto isIt = [&](const std::string& name) { return sameName(name, actor.name); };
    brought = brought || (effect.then == Then::bring && std::ranges::any_of(effect.pieces, isIt));
  });
  return brought;
}

bool Story::hides(const Task& task) const {
  bool set = false;
  forEachEffect(*this, [&](const Effect& effect) {
    set = set || (effect.then == Then::setGoal && sameName(effect.text, task.name));
  });
  return set;
}

void checkStory(const Story& story, const Map& map) {
  require(story.cast.size() <= maxActors && story.triggers.size() <= maxTriggers && story.tasks.size() <= maxTasks &&
              story.prizes.size() <= maxPrizes,
          "a story has at most 64 pieces, 40 triggers, 12 goals and 12 prizes");
  require(story.keeper.value_or(0) <= 1, "the keeper of the gates must be side 0 or 1");

  for (const Actor& actor : story.cast) {
    checkNamed(actor.name, [&] {
      require(actor.side <= 1, "a side must be 0 or 1");
      require(!actor.at || map.contains(*actor.at), "it stands off the map");
    });
  }
  for (const Prize& prize : story.prizes) {
    checkNamed(prize.name, [&] {
      require(prize.side.value_or(0) <= 1, "a side must be 0 or 1");
      require(map.contains(prize.cell), "it lies off the map");
    });
  }

  for (const Trigger& trigger : story.triggers) checkNamed(trigger.name, [&] { checkTrigger(trigger, map); });
  for (const Task& task : story.tasks) {
    checkNamed(task.name, [&] {
      require(task.side <= 1, "a side must be 0 or 1");
      checkCondition(task.condition, map);
    });
  }
  for (const std::vector<SideZone>* zones : {&story.exits, &story.starts}) {
    for (const auto& [side, zone] : *zones)
      require(side <= 1 && zone.liesOn(map), "a way out or a further zone is for no side, or lies off the map");
  }

  checkChangesOfGround(story, map);
  checkPlan(story.plan, map);
}

}  // namespace mettle
