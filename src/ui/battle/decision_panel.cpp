#include "ui/battle/decision_panel.hpp"

#include "ui/kit/widgets.hpp"

namespace mettle::ui {

Rect drawExtras(Ui& ui, Rect rail, Rect map, const std::vector<Choice>& extras) {
  map = map.inset(8);
  Rect covered = Rect::at(map.max(), 0, 0);
  Rect row;
  for (std::size_t i = extras.size(); i-- > 0;) {
    const Choice& choice = extras[i];
    const float width = std::max(touchSize, std::min(ui.widthOf(choice.label, sans(16, 0)), 150.0F) + 20);
    const bool railed = rail.height() >= touchSize;
    if (railed || row.width() < width) row = (railed ? rail : map).cutBottom(touchSize, 4);
    const Rect rect = row.cutRight(railed ? row.width() : width, 4);
    if (!railed) covered = {std::min(covered.left, rect.left), rect.top, covered.right, covered.bottom};
    if (button(ui, rect, choice.label,
               {.refusal = choice.refusal, .on = choice.on, .key = choice.key, .repeats = false}))
      choice.take(ui);
  }
  return covered;
}

void drawDecision(Ui& ui, Rect rect, bool inOneRow, const Decision& asked, Battle& battle) {
  const Seat seat = battle.viewer();
  const bool named = battle.ready() && battle.shared();
  const std::string heading = named ? concat(asked.heading, " · ", battle.setup().bannerOf(seat).name) : asked.heading;
  const Colour colour = named ? onPanel.ofSide(battle.setup().players[seat].side) : palette::text;
  Rect line = rect.cutTop(24);
  line.left += ui.label(line, heading, serif(inOneRow || named ? 17 : 21, colour), Align::left, Role::status) + 8;
  Rect buttons = rect.cutBottom(inOneRow ? 52 : 44, 8);
  const Rect undo = inOneRow ? buttons.cutLeft(52, 8) : buttons.cutLeft(asked.secondary ? 92 : buttons.width(), 8);
  const Rect secondary = inOneRow && asked.secondary ? buttons.cutRight(92, 8) : buttons;
  const Rect primary = inOneRow ? buttons : rect.cutBottom(rect.height() > 84 ? 60 : 54, 2);
  const Rect hint = inOneRow ? line : rect;
  ui.label(hint, asked.hint, sans(14, palette::muted));
  if (ui.widthOf(asked.hint, sans(14, 0)) > hint.width()) ui.explain(hint, asked.heading, asked.hint);

  const auto offer = [&](Rect place, const Choice& choice, Look look, ImGuiKey key) {
    if (button(ui, place, choice.label,
               {.look = look, .icon = choice.icon, .refusal = choice.refusal, .key = key, .repeats = false}))
      choice.take(ui);
  };
  if (asked.primary.take) offer(primary, asked.primary, Look::primary, ImGuiKey_None);
  if (asked.secondary) offer(secondary, *asked.secondary, Look::plain, ImGuiKey_D);
  const std::string barrier =
      battle.match().canUndo() ? "" : "There is nothing to undo since the last roll of the dice.";
  if (button(ui, undo, "Undo", {.sign = Sign::undo, .text = inOneRow ? "" : "Undo", .refusal = barrier})) battle.undo();
}

}  // namespace mettle::ui
