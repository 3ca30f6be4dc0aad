#include "ui/battle_screen/orders_card.hpp"

#include "core/changes.hpp"
#include "ui/kit/widgets.hpp"

namespace mettle::ui {
namespace {

constexpr float ordersWidth = 372;
constexpr float ordersMargin = 10;
constexpr float headlineHeight = 44;

/// The bottom of the room, as wide as the card is there.
Rect footOf(Rect room, Berth berth, float height) {
  if (berth == Berth::corner) room = room.cutRight(ordersWidth);
  return room.cutBottom(std::min(height, room.height()));
}

void drawParchment(Rect card, Berth berth) {
  constexpr float sheetRadius = 18;
  switch (berth) {
    case Berth::corner:
      Painter::box(card.moved({2, 3}), faded(palette::black, 0.25F), 8);
      Painter::box(card, palette::parchment, 8, palette::ink, 1.5F);
      break;
    case Berth::bottom:
      card.bottom += sheetRadius;
      Painter::box(card.inset(-1, 0), palette::parchment, sheetRadius, palette::ink, 1.5F);
      break;
    case Berth::side: Painter::box(card, palette::parchment, 0, palette::ink); break;
  }
}

void drawHeadline(Ui& ui, Rect rect, const Orders& orders, bool open) {
  if (orders.odds && !open) {
    ui.expose(rect, orders.heading, {Role::status});
    drawOddsInBrief(ui, rect, *orders.odds);
    return;
  }

  const Style heading = ui.fitted(orders.heading, serif(20, orders.headingColour), rect.width(), 15);
  ui.label(orders.hint.empty() ? rect : rect.cutTop(25), orders.heading, heading, Align::left, Role::status);
  ui.lines(rect, orders.hint, sans(14, orders.warns ? ui.surface.harm : ui.surface.muted), 1);
}

void drawAdvice(Ui& ui, Rect& column, const Orders& orders, bool open) {
  if (open && orders.odds) {
    drawOdds(ui, column.cutTop(heightOfOdds(ui, *orders.odds, column.width())), *orders.odds);
  } else if (open || orders.notesStay) {
    orders.notes(column);
  }
}

}  // namespace

Rect OrdersCard::reserveIn(Rect room, Berth berth) const {
  if (berth == Berth::side) return room;

  // Room is kept for the usual odds and orders before any have been seen.
  const float usual = isOpen(berth) && berth == Berth::corner ? 290 : 168;
  return footOf(room, berth, std::max(tallest_, usual));
}

/// A sheet has a grip, and is pulled up or down by its headline. A card has a button in its corner.
void OrdersCard::drawHandle(Ui& ui, Rect card, Rect& headline, Berth berth) {
  const bool open = isOpen(berth);
  const std::string_view name = open ? "Fold the details" : "Show the details";

  if (berth == Berth::corner) {
    const Button style{.look = Look::quiet, .sign = open ? Sign::down : Sign::up, .text = ""};
    if (!button(ui, headline.cutRight(touchSize - 8).moved({4, 0}).inset(-4, 0), name, style)) return;
    open_ = !open;
    room_ = {};
    return;
  }

  Painter::box(Rect::around({card.middle().x, card.top + 7}, 40, 4), ui.surface.line, 2);
  const Touch touch = ui.press({card.left, card.top, card.right, headline.bottom}, name);

  constexpr float leastPull = 16;
  if (touch.held) {
    pull_ = ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, leastPull).y;
  } else if (pull_ != 0) {
    open_ = std::exchange(pull_, 0) < 0;
  } else if (touch.clicked) {
    open_ = !open;
  }
  if (isOpen(berth) != open) ui.animate();
}

Rect OrdersCard::draw(Ui& ui, Rect room, Berth berth, const Orders& orders) {
  const On parchment(ui, onParchment);
  const bool open = isOpen(berth);
  const bool pulledUp = open && berth != Berth::corner;
  if (changes(room_, room)) adviceHeight_ = tallest_ = 0;

  const Contents body = [&](Rect& column) {
    drawAdvice(ui, column, orders, open);
    if (pulledUp) orders.more(column);
  };

  // 1. Measure it.
  const float top = berth == Berth::bottom ? 12 : 4;
  const float width = footOf(room, berth, 0).width() - (2 * ordersMargin);
  const float controlsHeight = heightOf(ui, width, orders.controls);
  const float heightWithoutAdvice = top + headlineHeight + 4 + controlsHeight + ordersMargin;

  Rect card = room;
  if (!pulledUp) {
    adviceHeight_ = std::max(adviceHeight_, heightOf(ui, width, body));
    card = footOf(room, berth, heightWithoutAdvice + adviceHeight_);
    tallest_ = std::max(tallest_, card.height());
  } else if (berth == Berth::bottom) {
    card = footOf(room, berth, std::max(room.height() * 0.75F, heightWithoutAdvice + 220));
  }

  // 2. Draw it, with the controls last, since they change the battle.
  drawParchment(card, berth);
  Rect inner{card.left + ordersMargin, card.top + top, card.right - ordersMargin, card.bottom - ordersMargin};
  Rect headline = inner.cutTop(headlineHeight);
  Rect controls = inner.cutBottom(controlsHeight, 4);

  if (berth != Berth::side) drawHandle(ui, card, headline, berth);
  drawHeadline(ui, headline, orders, open);
  if (!inner.empty()) scrollArea(ui, inner, "advice", body);
  orders.controls(controls);
  return card;
}

}  // namespace mettle::ui
