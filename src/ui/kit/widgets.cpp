#include "ui/kit/widgets.hpp"

#include "render/tokens.hpp"

namespace mettle::ui {
namespace {

bool isParchment(const Ui& ui) { return ui.surface.text == palette::ink; }

/// Draws a button's body, and returns the colour for what is on it.
Colour drawBody(const Ui& ui, Rect& rect, const Button& style, Touch touch) {
  const float lift = touch.hovered && !touch.held ? 0.1F : 0;
  const Surface& surface = ui.surface;
  if (style.look == Look::primary && style.refusal.empty()) {
    drawGold(rect, touch);
    return palette::ink;
  }
  if (style.on || style.look == Look::solid) {
    Painter::box(rect, blend(surface.text, surface.paper, lift), 8);
    return surface.paper;
  }
  if (style.look == Look::quiet) {
    Painter::box(rect, faded(surface.text, lift), 8);
    return touch.hovered ? surface.text : surface.muted;
  }
  if (style.look == Look::tile) {
    Painter::box(rect, blend(surface.well, surface.text, lift * 0.7F), 8, surface.line);
    return surface.text;
  }
  const Colour fill = isParchment(ui) ? surface.paper : surface.well;
  const Colour outline = isParchment(ui) ? surface.muted : surface.line;
  Painter::box(rect, blend(fill, surface.text, lift * 0.7F), 8, outline);
  return surface.text;
}

/// A button's icon or sign, and its words.
void drawLettering(const Ui& ui, Rect rect, const Button& style, std::string_view text, Colour colour) {
  Style font = style.look == Look::primary ? serif(22, colour) : sans(16, colour);

  // An icon gives way to words that would otherwise be cut.
  const bool iconFits =
      style.icon && (text.empty() || ui.widthOf(text, {font.face, 14}) <= rect.width() - font.size - 27);
  const bool pictured = style.sign != Sign::none || iconFits;
  const float picture = pictured ? font.size + 6 : 0;
  const float gap = pictured && !text.empty() ? 7 : 0;

  const float room = rect.width() - 14 - picture - gap;
  font = ui.fitted(text, font, room, 13);
  const float width = std::max(0.0F, std::min(ui.widthOf(text, font), room));

  Rect content = Rect::around(rect.middle(), picture + gap + width, rect.height());
  const Vec at = content.cutLeft(picture, gap).middle();
  if (style.icon && pictured) ui.icon(*style.icon, at, picture, colour);
  drawSign(style.sign, {std::round(at.x), std::round(at.y)}, colour);
  ui.text(content, text, font);
}

void drawTileLettering(const Ui& ui, Rect rect, Icon icon, std::string_view text, Colour colour) {
  const Rect words = rect.cutBottom(21).inset(2, 0);
  ui.icon(icon, rect.middle() + Vec{0, 3}, 20, colour);
  ui.text(words, text, ui.fitted(text, sans(14, colour), words.width(), 11), Align::centre);
}

/// Presses a widget that may be refused, and says why if it is.
Touch pressUnless(Ui& ui, Rect rect, std::string_view name, Control control, const Remark& refusal) {
  control.disabled = !refusal.empty();
  const std::string cited = refusal.cited();
  control.value = cited;
  const Touch touch = ui.press(rect, name, control);
  if (touch.clicked && control.disabled) ui.alert(refusal);
  return control.disabled ? Touch{} : touch;
}

}  // namespace

void drawSign(Sign sign, Vec centre, Colour colour) {
  const auto line = [&](Vec a, Vec b) { Painter::line(centre + a, centre + b, colour, 2); };
  const auto bent = [&](Vec a, Vec b, Vec c) {
    Painter::polyline(std::array{centre + a, centre + b, centre + c}, colour, 2);
  };
  switch (sign) {
    case Sign::none: break;
    case Sign::menu:
      for (const float y : {-5.0F, 0.0F, 5.0F}) line({-8, y}, {8, y});
      break;
    case Sign::more:
      for (const float x : {-7.0F, 0.0F, 7.0F}) Painter::disc(centre + Vec{x, 0}, 2, colour);
      break;
    case Sign::play: Painter::shape(Painter::polygon(centre, 9, 3, fullTurn / 4), colour); break;
    case Sign::pause:
      for (const float x : {-4.0F, 4.0F}) Painter::box(Rect::around(centre + Vec{x, 0}, 4, 15), colour);
      break;
    case Sign::back: bent({3, -7}, {-4, 0}, {3, 7}); break;
    case Sign::forward: bent({-3, -6}, {3, 0}, {-3, 6}); break;
    case Sign::plus: line({0, -7}, {0, 7}); [[fallthrough]];
    case Sign::minus: line({-7, 0}, {7, 0}); break;
    case Sign::close:
      for (const float y : {-6.0F, 6.0F}) line({-6, y}, {6, -y});
      break;
    case Sign::undo:
    case Sign::redo: {
      const float x = sign == Sign::undo ? -1 : 1;
      Painter::list().PathArcTo(centre, 6.5F, x < 0 ? -2.7F : 0.94F, x < 0 ? 2.2F : 5.84F);
      Painter::list().PathStroke(colour, 0, 2);
      bent({6.5F * x, -8}, {6.5F * x, -2.5F}, {x, -2.5F});
      break;
    }
    case Sign::ruler:
      Painter::polyline(
          std::array{centre + Vec{-11, 4}, centre + Vec{4, -11}, centre + Vec{11, -4}, centre + Vec{-4, 11}}, colour,
          1.8F, true);
      for (const float at : {-4.0F, 0.0F, 4.0F}) line({at - 3.5F, -at - 3.5F}, {at, -at});
      break;
    case Sign::up: bent({-6, 3}, {0, -3}, {6, 3}); break;
    case Sign::down: bent({-6, -3}, {0, 3}, {6, -3}); break;
    case Sign::frame: Painter::disc(centre, 3, colour); [[fallthrough]];
    case Sign::fit:
      for (const Vec way : {Vec{1, 1}, Vec{1, -1}, Vec{-1, 1}, Vec{-1, -1}})
        bent(Vec{3, 8} * way, Vec{8, 8} * way, Vec{8, 3} * way);
      break;
  }
}

void drawGold(Rect& rect, Touch touch) {
  Painter::box(rect, palette::goldLip, 8);
  rect.bottom -= 3;
  if (touch.held) rect = rect.moved({0, 2});
  Painter::box(rect, blend(palette::gold, palette::white, touch.hovered && !touch.held ? 0.15F : 0), 8);
  Painter::box(rect.inset(4), palette::none, 5, faded(palette::goldLip, 0.4F));
}

void ruleTag(Ui& ui, Rect& row, std::string_view id) {
  if (id.empty()) return;
  const Rect rect = Rect::around(row.cutRight(34, 4).middle(), 34, 18);
  const Touch touch = ui.press(rect.inset(-5, -8), concat("Rule ", id));
  if (touch.clicked) ui.openRule(id);
  Painter::box(rect, faded(ui.surface.text, touch.hovered ? 0.15F : 0), 9, ui.surface.line);
  ui.text(rect, id, sans(13, ui.surface.accent), Align::centre);
}

bool button(Ui& ui, Rect rect, std::string_view name, const Button& style) {
  const bool gold = style.look == Look::primary;
  const Control control{.on = style.on,
                        .clickTask = style.clickTask,
                        .parcel = style.parcel,
                        .key = style.key,
                        .takesEnter = gold && style.clickTask == ClickTask::none,
                        .repeats = style.repeats && !gold};
  const Touch touch = pressUnless(ui, rect, name, control, style.refusal);
  const Colour colour = faded(drawBody(ui, rect, style, touch), style.refusal.empty() ? 1 : 0.42F);
  if (style.look == Look::tile && style.icon) {
    drawTileLettering(ui, rect, *style.icon, style.text.value_or(name), colour);
  } else {
    drawLettering(ui, rect, style, style.text.value_or(name), colour);
  }
  return touch.clicked;
}

bool copyButton(Ui& ui, Rect rect, std::string_view name, const std::string& text, Look look) {
  if (!button(ui, rect, name, {.look = look, .clickTask = ClickTask::copy, .parcel = text}) || ui.platform().hasPage())
    return false;
  ImGui::SetClipboardText(text.c_str());
  return true;
}

Surface drawCard(Ui& ui, Rect rect, bool chosen) {
  const bool hovered = ui.hovering(rect);
  if (chosen) {
    Painter::box(rect, palette::parchment, 8, palette::gold, 2);
    return onParchment;
  }
  Painter::box(rect, hovered ? palette::raised : palette::panel, 8, hovered ? palette::outline : palette::hairline);
  return onPanel;
}

void drawSheet(Rect rect) {
  Painter::box(rect, palette::parchment, 6);
  Painter::box(rect.inset(5), palette::none, 3, faded(onParchment.line, 0.8F));
}

bool toggle(Ui& ui, Rect& column, std::string_view name, std::string_view detail, bool& value) {
  const Style small = sans(14, ui.surface.muted);
  const std::vector<std::string_view> lines = ui.wrapped(detail, small, column.width() - 36);
  Rect row = column.cutTop(std::max(touchSize, 30 + (real(lines.size()) * small.leading())), 2);
  const Touch touch = ui.press(row, name, {Role::checkbox, detail, value});
  if (touch.clicked) value = !value;
  row.top += lines.empty() ? 10.0F : 3.0F;
  const Rect mark = Rect::at(row.cutLeft(36).min() + Vec{0, 1}, 22, 22);
  Painter::box(mark, value ? ui.surface.accent : palette::none, 5, touch.hovered ? ui.surface.text : ui.surface.muted,
               1.5F);
  if (value) drawTick(mark.middle(), 13, ui.surface.paper);
  ui.text(row.cutTop(24), name, sans(17, ui.surface.text));
  for (const std::string_view line : lines) ui.text(row.cutTop(small.leading()), line, small);
  return touch.clicked;
}

std::optional<std::size_t> segmented(Ui& ui, Rect rect, std::span<const std::string_view> names, std::size_t chosen,
                                     std::string_view group) {
  Painter::box(rect, isParchment(ui) ? ui.surface.well : palette::ground, 8, ui.surface.line);
  std::optional<std::size_t> pressed;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const Rect part = rect.column(i, names.size(), 0);
    const Touch touch = ui.press(part, joined({std::string(group), std::string(names[i])}, ": "),
                                 {.role = Role::radio, .on = i == chosen});
    if (touch.clicked) pressed = i;
    if (i == chosen) {
      Painter::box(part.inset(3), ui.surface.text, 6);
    } else if (touch.hovered) {
      Painter::box(part.inset(3), faded(ui.surface.text, 0.1F), 6);
    }
    const Colour colour = i == chosen ? ui.surface.paper : ui.surface.text;
    const Rect room = part.inset(3, 0);
    ui.text(room, names[i], ui.fitted(names[i], sans(16, colour), room.width(), 12), Align::centre);
  }
  return pressed;
}

int stepper(Ui& ui, Rect rect, std::string_view name, std::string_view shown) {
  const bool lower = button(ui, rect.cutLeft(touchSize), concat("Lower ", name), {.sign = Sign::minus, .text = ""});
  const bool raise = button(ui, rect.cutRight(touchSize), concat("Raise ", name), {.sign = Sign::plus, .text = ""});
  ui.label(rect, shown, serif(18, ui.surface.text), Align::centre);
  return static_cast<int>(raise) - static_cast<int>(lower);
}

std::optional<std::size_t> slider(Ui& ui, Rect rect, std::string_view name, std::size_t value, std::size_t most,
                                  std::span<const std::size_t> marks) {
  const Touch touch = ui.press(rect, name, {.value = concat(value, " of ", most)});
  const Rect track = rect.inset(10, (rect.height() - 4) / 2);
  const auto placeOf = [&](std::size_t at) {
    return Vec{track.left + (track.width() * real(at) / real(std::max<std::size_t>(most, 1))), track.middle().y};
  };
  Painter::box(track, ui.surface.line, 2);
  Painter::box({track.left, track.top, placeOf(value).x, track.bottom}, ui.surface.accent, 2);
  for (const std::size_t mark : marks)
    Painter::box(Rect::around(placeOf(mark), 2, 12), mark <= value ? ui.surface.accent : ui.surface.muted);
  Painter::disc(placeOf(value), touch.held ? 10 : 9, ui.surface.text, ui.surface.paper, 2);
  if (!touch.held || !ImGui::IsMousePosValid()) return std::nullopt;
  const float share = std::clamp((ImGui::GetMousePos().x - track.left) / track.width(), 0.0F, 1.0F);
  return static_cast<std::size_t>(std::lround(share * real(most)));
}

bool Chips::add(std::string_view text, std::optional<Icon> icon, std::string_view name, bool on,
                const Remark& refusal) {
  const Surface& surface = ui_.surface;
  const float opacity = refusal.empty() ? 1 : 0.45F;
  const Style font = sans(15, faded(on ? surface.paper : surface.text, opacity));

  const float width = std::ceil(ui_.widthOf(text, font)) + (icon ? 46.0F : 26.0F);
  if (row_.width() < width) row_ = column_.cutTop(height_, 6);
  last_ = row_.cutLeft(std::min(width, row_.width()), 6);

  // However low the pill is, a finger can hit it.
  const Rect target = last_.inset(0, std::min(-3.0F, (height_ - touchSize) / 2));
  Touch touch;
  if (!name.empty()) touch = pressUnless(ui_, target, name, {.on = on, .repeats = repeats}, refusal);

  const Colour fill = on ? surface.text : blend(surface.well, surface.text, touch.hovered ? 0.1F : 0);
  Painter::box(last_, faded(fill, opacity), height_ / 2, name.empty() ? palette::none : surface.line);

  Rect content = last_.inset(12, 0);
  if (icon) ui_.icon(*icon, content.cutLeft(16, 5).middle(), 19, on || !refusal.empty() ? font.colour : surface.accent);
  ui_.text(content, text, font);
  return touch.clicked;
}

Rect footer(Rect& screen, float margin) {
  const bool low = screen.height() < 420;
  const Rect bar = screen.cutBottom(low ? 56 : 76);
  Painter::box(bar, palette::panel);
  return bar.inset(margin, low ? 5 : 10);
}

Header header(Ui& ui, Rect& screen, std::string_view name, Sign sign, std::string_view title, std::string_view subtitle,
              float titleWidth, float height) {
  Rect bar = screen.cutTop(height);
  Painter::box(bar, palette::panel);
  Painter::box({bar.left, bar.bottom - 1, bar.right, bar.bottom}, palette::hairline);
  bar = bar.inset(8, (height - touchSize) / 2);
  const bool pressed = button(ui, bar.cutLeft(touchSize, 8), name, {.look = Look::quiet, .sign = sign, .text = ""}) ||
                       (sign == Sign::back && ui.wentBack());
  if (titleWidth == 0) titleWidth = bar.width() - 160;

  // Where very large text leaves the title no room, the rest gets a row of its own.
  Rect titles = bar;
  if (titleWidth < 60 && screen.width() < 320) {
    const Rect row = screen.cutTop(touchSize + 4);
    Painter::box(row.inset(0, -1), palette::panel);
    bar = row.inset(2);
  } else {
    titles = bar.cutLeft(titleWidth, 8);
  }
  ui.label(titles.cutTop(25), title, ui.fitted(title, serif(22, palette::text), titles.width(), 16), Align::left,
           Role::heading);
  ui.label(titles, subtitle, sans(15, palette::muted));
  return {bar, pressed};
}

}  // namespace mettle::ui
