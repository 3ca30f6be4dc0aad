#include "ui/kit/containers.hpp"

#include <imgui_internal.h>

namespace mettle::ui {
namespace {

constexpr float endless = 1e6F;

/// How far the wheel and a dragging pointer have moved the contents in this frame.
float scrollInput(const Ui& ui, Rect view, float height) {
  const ImGuiIO& io = ImGui::GetIO();
  const bool held = !ui.covered() && io.MouseDown[0];
  const Rect gutter{view.right, view.top, view.right + 12, view.bottom};
  if (held && gutter.contains(io.MouseClickedPos[0])) return io.MouseDelta.y * height / view.height();

  constexpr float wheelNotch = 90;
  float moved = ui.hovering(view) ? -io.MouseWheel * wheelNotch : 0;

  const bool dragging = held && view.contains(io.MouseClickedPos[0]) && ImGui::IsMouseDragging(0, 8);
  if (dragging && !io.WantTextInput) {
    ImGui::ClearActiveID();  // A drag is not a press.
    moved -= io.MouseDelta.y;
  }
  return moved;
}

void drawThumb(const Ui& ui, Rect view, const Ui::Scrolling& state) {
  const float hidden = state.height - view.height();
  if (hidden <= 8) return;

  const float thumb = std::max(24.0F, view.height() * view.height() / state.height);
  const float top = view.top + ((view.height() - thumb) * std::clamp(state.offset / hidden, 0.0F, 1.0F));
  Painter::box(Rect::at({view.right + 3, top}, 4, thumb), faded(ui.surface.muted, 0.6F), 2);
}

bool clickedOutside(const Ui& ui, Rect rect) {
  const ImGuiIO& io = ImGui::GetIO();
  const bool released = ImGui::IsMouseReleased(0) && !ui.secondPress() && ImGui::IsMousePosValid();
  return released && !rect.contains(io.MousePos) && !rect.contains(io.MouseClickedPos[0]);
}

}  // namespace

void scrollArea(Ui& ui, Rect view, std::string_view name, const Contents& contents) {
  Ui::Scrolling& state = ui.scrolling(name);
  const float hidden = std::max(0.0F, state.height - view.height());
  if (hidden > 0) state.offset += scrollInput(ui, view, state.height);
  state.offset = std::clamp(state.offset, 0.0F, hidden);

  const float top = view.top - std::round(state.offset);
  Rect column{view.left, top, view.right, endless};
  ui.takeFocused();
  {
    const Clip clip(view.inset(-8, 0));
    contents(column);
  }
  const float height = column.top - top;
  if (std::abs(state.height - height) > 0.5F) ui.animate();
  state.height = height;
  if (const std::optional<Rect> focused = ui.takeFocused()) {
    state.offset += focused->top - focused->keptIn(view).top;
    ui.animate();
  }
  drawThumb(ui, view, state);
}

float heightOf(Ui& ui, float width, const Contents& contents) {
  Rect column{0, 0, width, endless};
  ui.rehearse([&] { contents(column); });
  return column.top;
}

void sheet(Ui& ui, Rect& column, const Contents& contents, float least) {
  const float margin = ui.narrow() ? 16 : 24;
  const On parchment(ui, onParchment);
  const float height = heightOf(ui, column.width() - (2 * margin), contents) + (2 * margin);
  const Rect rect = column.cutTop(std::max(height, least), 12);
  drawSheet(rect);
  Rect inner = rect.inset(margin);
  contents(inner);
}

bool dialog(Ui& ui, std::string_view title, float width, const Contents& contents, const Surface& surface,
            const std::function<void(Rect& bar)>& tools) {
  const Rect screen = ui.screen();
  const On background(ui, surface);
  const float margin = ui.narrow() ? 18 : 28;
  width = ui.narrow() ? screen.width() : std::min(width, screen.width() - 32);
  Ui::Scrolling& state = ui.scrolling(title);
  const bool justOpened = state.height == 0;
  if (justOpened) state.height = heightOf(ui, width - (2 * margin), contents);
  constexpr float titleRoom = 68;
  const float height = std::min(state.height + titleRoom + margin, screen.height() - 24);
  const float spare = screen.height() - height;
  const Vec corner{std::round((screen.width() - width) / 2), std::round(ui.narrow() ? spare : spare / 2)};
  const Rect rect = Rect::at(corner, width, height);

  ui.beginDialog(rect, title);
  Painter::box(screen, faded(palette::black, 0.6F));
  if (surface.paper == palette::parchment) {
    drawSheet(rect);
  } else {
    Painter::box(rect, palette::ground, 8, palette::outline);
  }

  Rect inner = rect.inset(margin, 0);
  inner.top += 16;
  inner.bottom -= margin;
  Rect bar = inner.cutTop(touchSize, 8);
  const bool closed = button(ui, bar.cutRight(touchSize).moved({10, 0}), "Close",
                             {.look = Look::quiet, .sign = Sign::close, .text = ""});
  if (tools) tools(bar);
  ui.label(bar, title, serif(ui.narrow() ? 24 : 28, surface.text), Align::left, Role::heading);
  scrollArea(ui, inner, title, contents);

  // Asking is what keeps Back from leaving the page, so it is asked from the first frame.
  const bool wentBack = ui.wentBack();
  // The press that opened it must not also close it.
  if (closed || justOpened) return closed;
  return wentBack || clickedOutside(ui, rect) || ImGui::IsKeyPressed(ImGuiKey_Escape, false);
}

std::optional<bool> confirmDialog(Ui& ui, const Question& question) {
  std::optional<bool> answer;
  const bool closed = dialog(ui, question.title, 420, [&](Rect& column) {
    if (question.details) question.details(column);
    ui.paragraph(column, question.text, sans(17, ui.surface.text), 12);
    if (button(ui, column.cutTop(54, 8), question.no, {.look = Look::primary})) answer = false;
    if (button(ui, column.cutTop(touchSize), question.yes, {.icon = question.icon})) answer = true;
  });
  return closed ? false : answer;
}

void curtain(Ui& ui, std::string_view title, std::string_view text, std::string_view news,
             const std::function<void(Rect)>& button) {
  const Rect screen = ui.screen();
  ui.beginDialog(screen, title);
  Painter::box(screen, faded(palette::ground, 0.93F));
  Rect column = Rect::around(screen.middle(), std::min(440.0F, screen.width() - 32), 320);
  ui.paragraph(column, news, sans(17, palette::gold), 16, Align::centre);
  ui.icon(Icon::feather, column.cutTop(60, 8).middle(), 56, palette::gold);
  ui.paragraph(column, title, serif(28, palette::text), 8, Align::centre);
  ui.paragraph(column, text, sans(17, palette::muted), 16, Align::centre);
  button(column.cutTop(58));
}

void caption(Ui& ui, Rect& column, std::string_view text) {
  ui.label(column.cutTop(24, 4), text, capitals(ui.surface.muted), Align::left, Role::heading);
}

void grid(Rect& column, std::size_t count, float leastWidth, float height,
          const std::function<void(std::size_t, Rect)>& cell) {
  constexpr float gap = 8;
  const auto fitting = std::max<std::size_t>(1, static_cast<std::size_t>((column.width() + gap) / (leastWidth + gap)));
  // As even as the rows can be: six cells make two rows of three, not four and two.
  const std::size_t rows = std::max<std::size_t>(1, (count + fitting - 1) / fitting);
  const std::size_t across = count <= 2 ? std::min<std::size_t>(fitting, 2) : (count + rows - 1) / rows;
  Rect row;
  for (std::size_t i = 0; i < count; ++i) {
    if (i % across == 0) row = column.cutTop(height, gap);
    cell(i, row.column(i % across, across, gap));
  }
}

}  // namespace mettle::ui
