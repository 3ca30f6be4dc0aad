#include "ui/battle/decision_panel.hpp"

#include "ui/kit/widgets.hpp"

namespace mettle::ui {
namespace {

struct DecisionLayout {
  Rect hint;
  Rect primary;
  Rect secondary;
  Rect undo;
};

constexpr float lesserButtonWidth = 92;

/// The hint goes beside the heading, and the gold button between the other two.
DecisionLayout decisionInOneRow(Rect rect, Rect besideHeading, bool hasSecondary) {
  constexpr float buttonHeight = 52;
  Rect buttons = rect.cutBottom(buttonHeight);

  DecisionLayout layout{.hint = besideHeading};
  layout.undo = buttons.cutLeft(buttonHeight, 8);
  if (hasSecondary) layout.secondary = buttons.cutRight(lesserButtonWidth, 8);
  layout.primary = buttons;
  return layout;
}

/// The hint, the gold button under it, and the other two under that.
DecisionLayout decisionStacked(Rect rect, bool hasSecondary) {
  Rect buttons = rect.cutBottom(touchSize, 8);
  const float undoWidth = hasSecondary ? lesserButtonWidth : buttons.width();
  const float primaryHeight = rect.height() > 84 ? 60 : 54;

  DecisionLayout layout;
  layout.undo = buttons.cutLeft(undoWidth, 8);
  layout.secondary = buttons;
  layout.primary = rect.cutBottom(primaryHeight, 2);
  layout.hint = rect;
  return layout;
}

/// At a shared screen it also says whose decision it is. Returns its width.
float drawDecisionHeading(Ui& ui, Rect line, bool inOneRow, const Decision& asked, const Battle& battle) {
  std::string heading = asked.heading;
  Style style = serif(inOneRow ? 17 : 21, palette::text);

  if (battle.ready() && battle.shared()) {
    const Seat seat = battle.viewer();
    heading = formatted("{} · {}", asked.heading, battle.setup().bannerOf(seat).name);
    style = serif(17, onPanel.ofSide(battle.setup().players[seat].side));
  }

  return ui.label(line, heading, style, Align::left, Role::status);
}

void drawDecisionButton(Ui& ui, Rect rect, const Choice& choice, Look look, ImGuiKey key) {
  const Button style{.look = look, .icon = choice.icon, .refusal = choice.refusal, .key = key, .repeats = false};
  if (button(ui, rect, choice.label, style)) choice.take(ui);
}

void drawUndoButton(Ui& ui, Rect rect, bool signOnly, Battle& battle) {
  Button style{.sign = Sign::undo, .text = signOnly ? "" : "Undo"};
  if (!battle.match().canUndo()) style.refusal = "There is nothing to undo since the last roll of the dice.";

  if (button(ui, rect, "Undo", style)) battle.undo();
}

float widthOfExtra(const Ui& ui, const Choice& choice) {
  constexpr float widestLabel = 150;
  const float label = std::min(ui.widthOf(choice.label, sans(16, 0)), widestLabel);
  return std::max(touchSize, label + 20);
}

}  // namespace

Rect drawExtras(Ui& ui, Rect rail, Rect map, const std::vector<Choice>& extras) {
  map = map.inset(8);
  Rect covered = Rect::at(map.max(), 0, 0);
  Rect rowOnMap;

  for (std::size_t i = extras.size(); i-- > 0;) {
    const Choice& choice = extras[i];

    Rect rect;
    if (rail.height() >= touchSize) {
      rect = rail.cutBottom(touchSize, 4);
    } else {
      const float width = widthOfExtra(ui, choice);
      if (rowOnMap.width() < width) rowOnMap = map.cutBottom(touchSize, 4);
      rect = rowOnMap.cutRight(width, 4);
      covered.left = std::min(covered.left, rect.left);
      covered.top = rect.top;
    }

    const Button style{.refusal = choice.refusal, .on = choice.on, .key = choice.key, .repeats = false};
    if (button(ui, rect, choice.label, style)) choice.take(ui);
  }
  return covered;
}

void drawDecision(Ui& ui, Rect rect, bool inOneRow, const Decision& asked, Battle& battle) {
  Rect line = rect.cutTop(24);
  line.left += drawDecisionHeading(ui, line, inOneRow, asked, battle) + 8;

  const bool hasSecondary = asked.secondary.has_value();
  const DecisionLayout layout =
      inOneRow ? decisionInOneRow(rect, line, hasSecondary) : decisionStacked(rect, hasSecondary);

  const Style hintStyle = sans(14, palette::muted);
  ui.label(layout.hint, asked.hint, hintStyle);
  const bool cutShort = ui.widthOf(asked.hint, hintStyle) > layout.hint.width();
  if (cutShort) ui.explain(layout.hint, asked.heading, asked.hint);

  if (asked.primary.take) drawDecisionButton(ui, layout.primary, asked.primary, Look::primary, ImGuiKey_None);
  if (asked.secondary) drawDecisionButton(ui, layout.secondary, *asked.secondary, Look::plain, ImGuiKey_D);
  drawUndoButton(ui, layout.undo, inOneRow, battle);
}

}  // namespace mettle::ui
