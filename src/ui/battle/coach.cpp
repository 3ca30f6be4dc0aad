#include "ui/battle/coach.hpp"

#include "ui/kit/widgets.hpp"

namespace mettle::ui {
namespace {

/// In the top right corner of the card.
void drawSkipLessons(Ui& ui, Rect card, Battle& battle) {
  const Rect corner = card.cutRight(60).cutTop(touchSize).moved({8, -6});
  if (!button(ui, corner, "Skip the lessons", {.look = Look::quiet, .text = "Skip"})) return;

  PlayMode playMode = battle.setup().playMode;
  playMode.coached = false;
  battle.setPlayMode(playMode);
}

}  // namespace

void Coach::draw(Ui& ui, Rect& room, Battle& battle, const GameView& view) {
  if (battle.ready()) lesson_ = lessonFor(battle.match(), view).value_or(lesson_);

  const bool needsMoreLines = room.width() < 560;
  const float height = needsMoreLines ? 96 : 70;
  const float gap = ui.narrow() ? 0 : 8;
  const float rounding = ui.narrow() ? 0 : 8;
  const Rect card = room.cutTop(height, gap);

  const On parchment(ui, onParchment);
  Painter::box(card, palette::parchment, rounding, palette::gold, 2);
  Rect inner = card.inset(12, 6);
  drawSkipLessons(ui, inner, battle);

  ui.expose(card, formatted("Lesson: {}. {}", lesson_.title, lesson_.text), {Role::status});
  ui.text(inner.cutTop(24), lesson_.title, serif(20, palette::blue));

  const Style style = sans(16, faded(palette::ink, battle.ready() ? 1 : 0.7F));
  for (const std::string_view line : ui.wrapped(lesson_.text, style, inner.width())) {
    ui.text(inner.cutTop(18), line, style);
  }
}

}  // namespace mettle::ui
