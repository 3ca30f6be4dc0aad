#include "ui/editor/trigger_editor.hpp"

#include "analysis/story_editing.hpp"
#include "ui/editor/condition_editor.hpp"
#include "ui/forces/table_options.hpp"
#include "ui/words/plot_words.hpp"

namespace mettle::ui {
namespace {

/// In the order of `Then`.
constexpr std::array labelsOfThen{"show a text", "bring on pieces",  "change ground", "set a goal",
                                  "drop a goal", "change the limit", "end the battle"};

Trigger* triggerAt(Battlefield& battlefield, std::size_t index) {
  std::vector<Trigger>& triggers = battlefield.story.triggers;
  return index < triggers.size() ? &triggers[index] : nullptr;
}

Effect freshEffect(Then then, const Battlefield& battlefield) {
  const std::vector<Task>& goals = battlefield.story.tasks;
  Effect effect{.then = then};
  if (effect.hasPlace()) effect.place = placeToBeginWith(battlefield.field.map);
  if (!goals.empty() && (then == Then::setGoal || then == Then::dropGoal)) effect.text = goals[0].name;
  if (then == Then::ground) effect.terrain = Terrain::rough;
  if (then == Then::end) effect.winner = 0;
  return effect;
}

void drawArrivals(Ui& ui, Rect& column, const Story& story, Effect& effect) {
  if (story.cast.empty()) helpText(ui, column, "Add them under Pieces first.");

  const std::vector<std::string> names = namesIn(story.cast);
  const auto isIt = [&](std::size_t i) {
    return [&names, i](const std::string& name) { return sameName(name, names[i]); };
  };
  const auto comes = [&](std::size_t i) { return std::ranges::any_of(effect.pieces, isIt(i)); };

  const auto pressed = chipRow(ui, column, "Bring on", names, comes);
  if (pressed && std::erase_if(effect.pieces, isIt(*pressed)) == 0) effect.pieces.push_back(names[*pressed]);
}

/// `number` counts a trigger's effects from 1, and tells their controls apart.
void drawEffectDetails(Ui& ui, Rect& column, const Setup& setup, Effect& effect, std::size_t number) {
  const Story& story = setup.battlefield.story;
  switch (effect.then) {
    case Then::tell:
      textArea(ui, column.cutTop(96, 8), formatted("Text {}", number), effect.text, sans(16, ui.surface.text),
               maxTaleLength);
      break;
    case Then::bring: drawArrivals(ui, column, story, effect); break;
    case Then::ground: pickChip(ui, column, "Make it", effect.terrain); break;
    case Then::setGoal:
    case Then::dropGoal:
      if (story.tasks.empty()) helpText(ui, column, "Add it under Goals first.");
      pickName(ui, column, "The goal", namesIn(story.tasks), effect.text);
      break;
    case Then::limit:
      numberRow(ui, column, formatted("more {}s", setup.facts().roundWord), effect.number, 0, maxLimit,
                concat(effect.number));
      break;
    case Then::end: pickSideOrNone(ui, column, "Won by", {"Nobody", "Blue", "Red"}, effect.winner); break;
  }
}

void drawEffects(Ui& ui, Rect& column, Canvas& canvas, Setup& setup, std::size_t index) {
  std::vector<Effect>& effects = setup.battlefield.story.triggers[index].effects;
  std::optional<std::size_t> removed;

  for (std::size_t i = 0; i < effects.size(); ++i) {
    const std::string title = formatted("Then {}", entryFor(effects[i].then, labelsOfThen));
    Rect row = column.cutTop(touchSize, 2);
    const Button cross{.look = Look::quiet, .sign = Sign::close, .text = "", .repeats = false};
    if (button(ui, row.cutRight(touchSize), formatted("Remove effect {}", i + 1), cross)) removed = i;
    ui.label(row, title, serif(18, ui.surface.accent), Align::left, Role::heading);

    drawEffectDetails(ui, column, setup, effects[i], i + 1);
    if (!effects[i].hasPlace()) continue;

    const char* what = effects[i].then == Then::bring ? "where they come on" : "the ground that changes";
    placeRow(ui, column, canvas, setup.battlefield, what, [index, i](Battlefield& battlefield) -> Zone* {
      Trigger* trigger = triggerAt(battlefield, index);
      return trigger != nullptr && i < trigger->effects.size() ? &trigger->effects[i].place : nullptr;
    });
  }

  if (removed) {
    effects.erase(effects.begin() + static_cast<std::ptrdiff_t>(*removed));
    canvas.abandon();
  }
  if (effects.size() >= maxEffects) return;

  caption(ui, column, effects.empty() ? "Then" : "And then");
  const std::vector<std::string> labels(labelsOfThen.begin(), labelsOfThen.end());
  if (const auto pressed = chipRow(ui, column, "Then", labels, [](std::size_t) { return false; }))
    effects.push_back(freshEffect(valuesOf<Then>[*pressed], setup.battlefield));
}

void drawTrigger(Ui& ui, Rect& column, Canvas& canvas, Setup& setup, std::size_t index) {
  Story& story = setup.battlefield.story;
  Trigger& trigger = story.triggers[index];
  if (const auto name = renameField(ui, column, "Name of the trigger", trigger.name, takenIn(story.triggers)))
    renameTrigger(story, trigger, *name);

  drawCondition(ui, column, canvas, setup, [index](Battlefield& battlefield) {
    Trigger* found = triggerAt(battlefield, index);
    return found != nullptr ? &found->condition : nullptr;
  });

  // A die that needs 1 is no die at all.
  int need = std::max<int>(trigger.need, 1);
  numberRow(ui, column, "die needed", need, 1, 6, need == 1 ? "None" : concat(need, '+'));
  if (need != std::max<int>(trigger.need, 1)) trigger.need = static_cast<std::uint8_t>(need == 1 ? 0 : need);
  toggle(ui, column, "Announced", "The players and the computer are told of it beforehand.", trigger.announced);

  drawEffects(ui, column, canvas, setup, index);
  ui.paragraph(column, wordsOfTrigger(setup, trigger), sans(15, ui.surface.text), 14);
}

}  // namespace

void TriggerEditor::draw(Ui& ui, Rect& column, Canvas& canvas, Setup& setup) {
  std::vector<Trigger>& triggers = setup.battlefield.story.triggers;
  if (triggers.empty())
    helpText(ui, column, "A trigger makes something happen once: an ambush, a flood, a word in mid-battle.");

  std::optional<std::size_t> removed;
  for (std::size_t index = 0; index < triggers.size(); ++index) {
    const Fold fold{triggers[index].name, wordsOfTrigger(setup, triggers[index]), Icon::cog};
    if (drawFold(ui, column, fold, index, open_, removed)) drawTrigger(ui, column, canvas, setup, index);
  }
  if (removed) canvas.abandon();
  removeFolded(triggers, removed, open_);

  if (!addButton(ui, column, "Add a trigger", triggers.size(), maxTriggers)) return;
  open_ = triggers.size();
  triggers.push_back({unusedName("Trigger", maxNameLength, takenIn(triggers)), {.number = 2}});
}

}  // namespace mettle::ui
