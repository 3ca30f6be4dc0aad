#include "ui/battle/decision_panel.hpp"

#include "ui/kit/widgets.hpp"

namespace mettle::ui {
namespace {

constexpr float choiceGap = 4;

void drawChoice(Ui& ui, Rect rect, const Choice& choice, Look look) {
  const Button style{.look = look,
                     .icon = choice.icon,
                     .refusal = choice.refusal,
                     .on = choice.on,
                     .key = choice.key,
                     .repeats = false};
  if (button(ui, rect, choice.label, style)) choice.take(ui);
}

void drawUndoButton(Ui& ui, Rect rect, Battle& battle) {
  Button style{.sign = Sign::undo, .text = ""};
  if (!battle.match().canUndo()) style.refusal = "There is nothing to undo since the last roll of the dice.";
  if (button(ui, rect, "Undo", style)) battle.undo();
}

float widthOfChoice(const Ui& ui, const Choice& choice) {
  constexpr float widestLabel = 120;
  const float label = std::min(ui.widthOf(choice.label, sans(15, 0)), widestLabel);
  return std::max(touchSize, label + 16);
}

/// Each row holds as many as it can, and they share its spare width.
void drawLesserChoices(Ui& ui, Rect& column, std::span<const Choice> choices) {
  while (!choices.empty()) {
    std::size_t count = 1;
    float spare = column.width() - widthOfChoice(ui, choices[0]);
    for (; count < choices.size() && spare >= choiceGap + widthOfChoice(ui, choices[count]); ++count)
      spare -= choiceGap + widthOfChoice(ui, choices[count]);

    Rect row = column.cutTop(touchSize, choiceGap);
    for (const Choice& choice : choices.first(count))
      drawChoice(ui, row.cutLeft(widthOfChoice(ui, choice) + (spare / real(count)), choiceGap), choice, Look::plain);
    choices = choices.subspan(count);
  }
}

}  // namespace

void drawChoices(Ui& ui, Rect& column, const Decision& asked, Battle& battle) {
  std::vector<Choice> extras = asked.extras;
  std::optional<Choice> second = asked.secondary;
  if (second) second->key = ImGuiKey_D;

  const bool roomForThree = column.width() >= 300;
  if (second && !roomForThree) extras.push_back(*std::exchange(second, std::nullopt));
  drawLesserChoices(ui, column, extras);

  constexpr float height = 50;
  Rect row = column.cutTop(height);
  const Rect undo = row.cutLeft(touchSize, choiceGap);
  const Rect beside = second ? row.cutRight(std::max(72.0F, widthOfChoice(ui, *second)), choiceGap) : Rect{};

  if (asked.primary.take) drawChoice(ui, row, asked.primary, Look::primary);
  if (second) drawChoice(ui, beside, *second, Look::plain);
  drawUndoButton(ui, undo, battle);
}

}  // namespace mettle::ui
