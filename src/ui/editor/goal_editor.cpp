#include "ui/editor/goal_editor.hpp"

#include "analysis/story_editing.hpp"
#include "ui/editor/condition_editor.hpp"
#include "ui/forces/table_options.hpp"
#include "ui/words/plot_words.hpp"

namespace mettle::ui {
namespace {

/// What a goal is called until its maker names it.
std::string usualNameFor(When when) {
  return entryFor(
      when, std::array{"Hold out", "Reach the place", "Defeat the enemy", "Open the door", "Take the flag",
                       "Pick up the prize", "Carry off the prize", "Get away", "Free the prisoner", "See it happen"});
}

/// With or without the number that tells it from another's.
bool isUsualName(std::string_view name, When when) {
  return name.substr(0, name.find_last_not_of(" 0123456789") + 1) == usualNameFor(when);
}

void drawTask(Ui& ui, Rect& column, Canvas& canvas, Setup& setup, std::size_t index) {
  Story& story = setup.battlefield.story;
  Task& task = story.tasks[index];
  if (const auto name = renameField(ui, column, "What the players are told", task.name, takenIn(story.tasks)))
    renameTask(story, task, *name);

  const Side before = task.side;
  pickSide(ui, column, "A goal for", task.side);
  if (task.side != before) task.condition.side = opposing(task.condition.side);
  toggle(ui, column, "Optional", "It does not win at once, but counts as a flag at the limit.", task.optional);

  const When asked = task.condition.when;
  drawCondition(ui, column, canvas, setup, [index](Battlefield& battlefield) {
    std::vector<Task>& tasks = battlefield.story.tasks;
    return index < tasks.size() ? &tasks[index].condition : nullptr;
  });
  column.top += 8;

  if (task.condition.when == asked) return;

  task.condition.side = task.condition.when == When::falls ? opposing(task.side) : task.side;
  if (isUsualName(task.name, asked))
    renameTask(story, task, unusedName(usualNameFor(task.condition.when), maxNameLength, takenIn(story.tasks)));
}

void askWherePrizeLies(Canvas& canvas, const Prize& prize, std::size_t index) {
  canvas.ask({formatted("where {} lies", inSentence(prize.name)), true, [index](Battlefield& battlefield, Zone zone) {
                if (index < battlefield.story.prizes.size())
                  battlefield.story.prizes[index].cell = Cell::at(zone.column, zone.row);
              }});
}

}  // namespace

void drawSideZones(Ui& ui, Rect& column, Canvas& canvas, Battlefield& battlefield, std::vector<SideZone> Story::* list,
                   std::string_view noun, std::optional<std::size_t>& open) {
  std::vector<SideZone>& zones = battlefield.story.*list;
  const bool areExits = list == &Story::exits;

  std::optional<std::size_t> removed;
  for (std::size_t index = 0; index < zones.size(); ++index) {
    const Fold fold{formatted("{}'s {}", colourOfSide(zones[index].side), noun),
                    capitalised(whereIs(battlefield, zones[index].zone)), areExits ? Icon::exit : Icon::flag};
    if (!drawFold(ui, column, fold, index, open, removed)) continue;

    pickSide(ui, column, formatted("The {} is for", noun), zones[index].side);
    placeRow(ui, column, canvas, battlefield, formatted("the {}", noun), [list, index](Battlefield& marked) {
      std::vector<SideZone>& all = marked.story.*list;
      return index < all.size() ? &all[index].zone : nullptr;
    });
  }
  if (removed) canvas.abandon();
  removeFolded(zones, removed, open);

  if (!addButton(ui, column, formatted("Add a {}", noun), zones.size(), maxSideZones)) return;
  const Map& map = battlefield.field.map;
  open = zones.size();
  zones.push_back({0, areExits ? zoneAlong(Edge::west, map) : placeToBeginWith(map)});
}

void GoalEditor::drawTasks(Ui& ui, Rect& column, Canvas& canvas, Setup& setup) {
  std::vector<Task>& tasks = setup.battlefield.story.tasks;
  if (tasks.empty()) helpText(ui, column, "A side wins at once by meeting all of its goals that are not optional.");

  std::optional<std::size_t> removed;
  for (std::size_t index = 0; index < tasks.size(); ++index) {
    const Task& task = tasks[index];
    const std::string detail = formatted("{}: {}", colourOfSide(task.side), wordsOfCondition(setup, task.condition));
    if (drawFold(ui, column, {task.name, detail, Icon::target}, index, openTask_, removed))
      drawTask(ui, column, canvas, setup, index);
  }
  if (removed) canvas.abandon();
  removeFolded(tasks, removed, openTask_);

  if (!addButton(ui, column, "Add a goal", tasks.size(), maxTasks)) return;
  openTask_ = tasks.size();
  Condition reach{.when = When::enters, .place = placeToBeginWith(setup.battlefield.field.map)};
  if (setup.isDelve()) reach.place = setup.battlefield.story.plan.rooms.back().zone;
  tasks.push_back({unusedName(usualNameFor(reach.when), maxNameLength, takenIn(tasks)), 0, reach});
}

void GoalEditor::drawPrizes(Ui& ui, Rect& column, Canvas& canvas, Battlefield& battlefield) {
  std::vector<Prize>& prizes = battlefield.story.prizes;

  std::optional<std::size_t> removed;
  for (std::size_t index = 0; index < prizes.size(); ++index) {
    Prize& prize = prizes[index];
    const Fold fold{prize.name, capitalised(whereIs(battlefield, Zone::between(prize.cell, prize.cell))), Icon::chest};
    if (!drawFold(ui, column, fold, index, openPrize_, removed)) continue;

    if (const auto name = renameField(ui, column, "Name of the prize", prize.name, takenIn(prizes)))
      renamePrize(battlefield.story, prize, *name);
    pickSideOrNone(ui, column, "May be taken by", {"Either side", "Blue", "Red"}, prize.side);
    if (button(ui, column.cutTop(touchSize, 12), "Move the prize", {.icon = Icon::pin}))
      askWherePrizeLies(canvas, prize, index);
  }
  if (removed) canvas.abandon();
  removeFolded(prizes, removed, openPrize_);

  if (!addButton(ui, column, "Add a prize", prizes.size(), maxPrizes)) return;
  const Map& map = battlefield.field.map;
  openPrize_ = prizes.size();
  prizes.push_back({unusedName("The chest", maxNameLength, takenIn(prizes)), Cell::at(map.columns / 2, map.rows / 2)});
  askWherePrizeLies(canvas, prizes.back(), prizes.size() - 1);
}

void GoalEditor::draw(Ui& ui, Rect& column, Canvas& canvas, Setup& setup) {
  drawTasks(ui, column, canvas, setup);

  if (setup.isDelve()) return;

  caption(ui, column, "Things to carry off");
  drawPrizes(ui, column, canvas, setup.battlefield);

  caption(ui, column, "Where a side may withdraw");
  drawSideZones(ui, column, canvas, setup.battlefield, &Story::exits, "way out", openExit_);
}

}  // namespace mettle::ui
