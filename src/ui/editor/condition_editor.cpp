#include "ui/editor/condition_editor.hpp"

#include "analysis/story_editing.hpp"
#include "ui/words/plot_words.hpp"

namespace mettle::ui {
namespace {

std::vector<std::string> labelsOfWhen(const Setup& setup) {
  return {formatted("a {} comes", setup.facts().roundWord),
          "a piece enters a place",
          "a piece falls",
          "a door opens",
          "a flag is taken",
          "a prize is picked up",
          "a prize is carried off",
          "a piece withdraws",
          "a prisoner is freed",
          "another trigger fires"};
}

/// It starts on the only door or flag, or the first, since that is most likely what is meant.
Condition freshCondition(When when, Side side, const Battlefield& battlefield) {
  const Map& map = battlefield.field.map;
  Condition condition{.when = when, .side = side};
  if (condition.hasPlace()) condition.place = placeToBeginWith(map);
  if (when == When::round) condition.number = 2;
  if (condition.hasPlace() && battlefield.story.isDelve()) condition.place = battlefield.story.plan.rooms.back().zone;

  const std::vector<Cell>& flags = battlefield.goals.objectives;
  if (when == When::takesFlag && !flags.empty()) condition.place = Zone::between(flags[0], flags[0]);

  const auto door = std::ranges::find_if(map.cells, isShutDoor);
  if (when == When::opens && door != map.cells.end()) {
    const Cell cell = map.cellOf(static_cast<std::size_t>(door - map.cells.begin()));
    condition.place = Zone::between(cell, cell);
  }
  return condition;
}

std::vector<std::string> namesThatSuit(const Setup& setup, const Condition& condition) {
  const Story& story = setup.battlefield.story;
  if (condition.isAboutPrizes()) return story.isDelve() ? namesIn(story.plan.finds) : namesIn(story.prizes);
  if (condition.when != When::freed) return namesOfPieces(setup);

  std::vector<Actor> prisoners = story.cast;
  std::erase_if(prisoners, [](const Actor& actor) { return !actor.prisoner; });
  return namesIn(prisoners);
}

}  // namespace

Zone placeToBeginWith(const Map& map) {
  return Zone::between(map.clamped(Cell::at((map.columns / 2) - 1, (map.rows / 2) - 1)),
                       map.clamped(Cell::at((map.columns / 2) + 1, (map.rows / 2) + 1)));
}

void pickName(Ui& ui, Rect& column, std::string_view group, std::vector<std::string> names, std::string& name,
              std::string_view any) {
  if (!any.empty()) names.insert(names.begin(), std::string(any));
  const auto valueOf = [&](std::size_t i) { return !any.empty() && i == 0 ? std::string() : names[i]; };

  if (const auto pressed = chipRow(ui, column, group, names, [&](std::size_t i) { return sameName(valueOf(i), name); }))
    name = valueOf(*pressed);
}

void drawCondition(Ui& ui, Rect& column, Canvas& canvas, Setup& setup, const ConditionFinder& find) {
  Condition& condition = *find(setup.battlefield);
  caption(ui, column, "When");
  const auto pressed =
      chipRow(ui, column, "When", labelsOfWhen(setup), [&](std::size_t i) { return i == indexOf(condition.when); });
  if (pressed && *pressed != indexOf(condition.when)) {
    condition = freshCondition(valuesOf<When>[*pressed], condition.side, setup.battlefield);
    canvas.abandon();
  }

  const bool counts = condition.isAboutPieces() || condition.isAboutPrizes();
  if (counts || condition.when == When::after) caption(ui, column, "Which");
  if (counts) pickName(ui, column, "Which:", namesThatSuit(setup, condition), condition.name, "any");
  if (condition.when == When::after)
    pickName(ui, column, "After", namesIn(setup.battlefield.story.triggers), condition.name);

  const bool isUnnamed = counts && condition.name.empty();
  if (isUnnamed || condition.isAboutPrizes() || condition.when == When::takesFlag)
    pickSide(ui, column, "Whose", condition.side);
  if (isUnnamed) numberRow(ui, column, "how many", condition.number, 1, maxPieces, concat(condition.number));
  if (condition.when == When::round)
    numberRow(ui, column, setup.facts().roundWord, condition.number, 1, maxLimit, concat(condition.number));

  if (!condition.hasPlace()) return;

  const std::vector<Room>& rooms = setup.battlefield.story.plan.rooms;
  const auto isChosen = [&](std::size_t room) { return rooms[room].zone == condition.place; };
  if (const auto room = rooms.empty() ? std::nullopt : chipRow(ui, column, "In", namesIn(rooms), isChosen))
    condition.place = rooms[*room].zone;

  placeRow(ui, column, canvas, setup.battlefield, "the place that is watched", [find](Battlefield& battlefield) {
    Condition* found = find(battlefield);
    return found != nullptr && found->hasPlace() ? &found->place : nullptr;
  });
}

}  // namespace mettle::ui
