#include "ui/battle_screen/forces_card.hpp"

#include "ui/battle/phase_bar.hpp"
#include "ui/kit/containers.hpp"
#include "ui/kit/widgets.hpp"

namespace mettle::ui {
namespace {

constexpr float tokenPitch = 33;
constexpr float stripHeight = 72;
constexpr float stripMargin = 10;

/// A seat's commanders, or else all its pieces, with those that it has lost.
std::vector<PieceId> piecesInStrip(const Table& table, Seat seat) {
  const auto known = table.knownOf(seat);
  std::vector<PieceId> pieces(known.begin(), known.end());

  const auto commands = [&](PieceId id) { return table.pieces[id].commander; };
  if (std::ranges::any_of(pieces, commands)) std::erase_if(pieces, std::not_fn(commands));
  return pieces;
}

/// What a seat would take of a strip that had room for everything.
float widthInStrip(const Battle& battle, Seat seat) {
  if (battle.shown().knownOf(seat).empty()) return 0;

  const float forHeading = battle.setup().facts().hasBids ? 190 : 130;
  const float forTokens = tokenPitch * real(piecesInStrip(battle.shown(), seat).size());
  return std::clamp(forTokens, forHeading, 8 * tokenPitch) + stripMargin;
}

float widthOfStrip(const Battle& battle) {
  float width = 0;
  for (const Seat seat : seatsFromViewer(battle)) width += widthInStrip(battle, seat);
  return width;
}

/// Returns the piece that was pressed, if any. Too many to show are counted instead.
PieceId drawTokensOf(Ui& ui, Rect row, const Battle& battle, const GameView& view, Seat seat) {
  constexpr float leastPitch = 26;
  const std::vector<PieceId> pieces = piecesInStrip(battle.shown(), seat);
  const float pitch = std::min(touchSize, row.width() / real(std::max<std::size_t>(pieces.size(), 1)));
  if (pitch < leastPitch) {
    ui.label(row, formatted("{} on the field", battle.shown().ofSeat(seat).size()), sans(15, palette::muted));
    return nobody;
  }

  PieceId pressed = nobody;
  for (const PieceId id : pieces) {
    const Rect place = row.cutLeft(pitch);
    const std::string& name = battle.match().nameOf(id);
    const std::string state = view.describe(id);
    if (ui.press(place, name, {.value = state, .on = id == view.selected()})) pressed = id;
    if (!Ui::byTouch()) ui.explain(place, name, state);

    view.drawPiece(ui, id,
                   {place.middle(), std::min(pitch, 40.0F) * 0.38F, battle.shown().pieces[id].present() ? 1 : 0.3F});
  }
  return pressed;
}

void drawStrip(Ui& ui, Rect strip, const Battle& battle, GameView& view) {
  const float squeeze = strip.width() / widthOfStrip(battle);
  PieceId pressed = nobody;

  for (const Seat seat : seatsFromViewer(battle)) {
    if (battle.shown().knownOf(seat).empty()) continue;

    Rect block = strip.cutLeft(widthInStrip(battle, seat) * squeeze);
    block.left += stripMargin;

    Rect heading = block.cutTop(22);
    heading.right -= view.drawStanding(ui, heading, seat);
    const Banner& banner = battle.setup().bannerOf(seat);
    const bool isYou = battle.match().isLocal(seat) && !battle.shared();
    ui.expose(heading, banner.name, {Role::heading});
    ui.explain(heading, banner.name, whoPlaysSeat(battle, seat));
    const std::string_view name =
        isYou ? "You" : std::string_view(banner.name).substr(banner.name.starts_with("The ") ? 4 : 0);
    const Style font = serif(16, onPanel.ofSide(battle.setup().players[seat].side));
    ui.text(heading, name, ui.fitted(name, font, heading.width(), 13));

    if (const PieceId id = drawTokensOf(ui, block, battle, view, seat); id != nobody) pressed = id;
  }

  if (pressed != nobody) view.pick(pressed);
}

}  // namespace

Rect ForcesCard::placeIn(Rect room, const Battle& battle) const {
  constexpr float listWidth = 310;
  switch (size_) {
    case Size::folded: return Rect::at(room.min(), touchSize, touchSize);
    case Size::strip:
      return Rect::at(room.min(), std::min(room.width(), widthOfStrip(battle) + touchSize), stripHeight);
    case Size::list: return Rect::at(room.min(), listWidth, std::min(room.height(), listHeight_));
  }
  std::unreachable();
}

void ForcesCard::drawButtons(Ui& ui, Rect first, Rect second) {
  const bool listed = size_ == Size::list;
  if (button(ui, first, "Fold the forces", {.look = Look::quiet, .sign = Sign::back, .text = ""})) size_ = Size::folded;

  const Button list{.look = Look::quiet, .sign = listed ? Sign::up : Sign::down, .text = ""};
  if (button(ui, second, listed ? "Close the list of forces" : "Forces", list))
    size_ = listed ? Size::strip : Size::list;
}

void ForcesCard::draw(Ui& ui, Rect card, const Battle& battle, GameView& view) {
  if (size_ == Size::folded) {
    if (button(ui, card, "Show the forces", {.icon = Icon::barbute, .text = ""})) size_ = Size::strip;
    return;
  }

  Painter::box(card, palette::panel, 8, palette::hairline);
  if (size_ == Size::strip) {
    Rect buttons = card.cutRight(touchSize);
    drawStrip(ui, card.inset(0, 4), battle, view);

    const Rect first = buttons.cutTop(stripHeight / 2);
    drawButtons(ui, first, buttons);
    return;
  }

  Rect bar = card.cutTop(touchSize);
  const Rect first = bar.cutRight(touchSize);
  drawButtons(ui, first, bar.cutRight(touchSize));
  ui.label(bar.inset(stripMargin, 0), "Forces", capitals(palette::muted), Align::left, Role::heading);

  scrollArea(ui, card.inset(stripMargin, 2), "forces", [&](Rect& column) {
    const float top = column.top;
    view.drawForces(ui, column);
    listHeight_ = column.top - top + touchSize + 8;
  });
}

}  // namespace mettle::ui
