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

  const std::vector<std::string_view> lines = ui.wrapped(lesson_.text, sans(16, 0), room.width() - 24);
  height_ = std::max(height_, 38 + (18 * real(lines.size())));
  const Rect card = room.cutTop(height_);

  const On parchment(ui, onParchment);
  Painter::box(card, palette::parchment, 0, palette::gold, 2);
  Rect inner = card.inset(12, 6);
  drawSkipLessons(ui, inner, battle);

  ui.expose(card, formatted("Lesson: {}. {}", lesson_.title, lesson_.text), {Role::status});
  ui.text(inner.cutTop(24), lesson_.title, serif(20, palette::blue));

  const Style style = sans(16, faded(palette::ink, battle.ready() ? 1 : 0.7F));
  for (const std::string_view line : lines) {
    ui.text(inner.cutTop(18), line, style);
  }
}

}  // namespace mettle::ui
