#include "analysis/story_editing.hpp"

namespace mettle {
namespace {

void follow(std::string& reference, const std::string& before, const std::string& now) {
  if (sameName(reference, before)) reference = now;
}

template <class Test>
void followInConditions(Story& story, std::string& held, const std::string& name, Test refersToIt) {
  forEachCondition(story, [&](Condition& condition) {
    if (refersToIt(condition)) follow(condition.name, held, name);
  });
  held = name;
}

}  // namespace

std::vector<std::string> namesInRosters(const Setup& setup, Side side) {
  AnyForces forces = setup.forces;
  std::vector<std::string> names;
  for (Seat seat = 0; seat < setup.players.size(); ++seat) {
    if (setup.players[seat].side != side) continue;
    for (const std::string* name : pieceNamesAt(forces, seat)) names.push_back(*name);
  }
  return names;
}

std::vector<std::string> namesOfPieces(const Setup& setup) {
  std::vector<std::string> names;
  for (const Actor& actor : setup.battlefield.story.cast) {
    if (actor.isExtra()) names.push_back(actor.name);
  }
  for (const Side side : {Side{0}, Side{1}}) std::ranges::copy(namesInRosters(setup, side), std::back_inserter(names));
  return names;
}

void renamePiece(Battlefield& battlefield, Actor& actor, const std::string& name) {
  follow(battlefield.goals.quarry, actor.name, name);
  forEachEffect(battlefield.story, [&](Effect& effect) {
    for (std::string& piece : effect.pieces) follow(piece, actor.name, name);
  });
  followInConditions(battlefield.story, actor.name, name, std::mem_fn(&Condition::isAboutPieces));
}

void renamePrize(Story& story, Prize& prize, const std::string& name) {
  followInConditions(story, prize.name, name, std::mem_fn(&Condition::isAboutPrizes));
}

void renameFind(Story& story, Find& find, const std::string& name) {
  followInConditions(story, find.name, name, std::mem_fn(&Condition::isAboutPrizes));
}

void renameTask(Story& story, Task& task, const std::string& name) {
  forEachEffect(story, [&](Effect& effect) {
    if (effect.then == Then::setGoal || effect.then == Then::dropGoal) follow(effect.text, task.name, name);
  });
  task.name = name;
}

void renameTrigger(Story& story, Trigger& trigger, const std::string& name) {
  followInConditions(story, trigger.name, name,
                     [](const Condition& condition) { return condition.when == When::after; });
}

void removeActor(Story& story, std::size_t index) {
  const std::string name = story.cast[index].name;
  story.cast.erase(story.cast.begin() + static_cast<std::ptrdiff_t>(index));
  forEachEffect(story, [&](Effect& effect) {
    std::erase_if(effect.pieces, [&](const std::string& piece) { return sameName(piece, name); });
  });
}

void addBattle(Setup& first) {
  const auto number = static_cast<std::uint8_t>(first.later.size() + 2);
  Setup& last = battleOf(first, number - 1U);
  Setup next = onItsOwn(last);
  last.sequels.won = last.sequels.lost = number;

  next.title = formatted("Battle {}", int{number});
  next.briefing.clear();
  next.battlefield.story = {};
  next.battlefield.goals.quarry.clear();
  next.sequels.number = number;
  first.later.push_back(std::move(next));
}

void removeBattle(Setup& first, std::size_t number) {
  const Sequels gone = battleOf(first, number).sequels;
  first.later.erase(first.later.begin() + static_cast<std::ptrdiff_t>(number - 2));

  for (std::size_t each = 1; each <= first.later.size() + 1; ++each) {
    Sequels& sequels = battleOf(first, each).sequels;
    if (sequels.won == number) sequels.won = gone.won;
    if (sequels.lost == number) sequels.lost = gone.lost;

    for (std::uint8_t* battle : {&sequels.number, &sequels.won, &sequels.lost}) {
      if (*battle > number) --*battle;
    }
  }
}

}  // namespace mettle
