// Where everything on the battle screen goes. With room to spare, cards float on the map; otherwise one sheet has all.
#include "core/changes.hpp"
#include "ui/battle_screen/battle_screen.hpp"
#include "ui/battle_screen/roll_banner.hpp"
#include "ui/kit/widgets.hpp"

namespace mettle::ui {
namespace {

/// Between cards, and from each to the edge of the map.
constexpr float cardGap = 12;

Berth berthFor(Rect screen) {
  if (screen.width() >= 760 && screen.height() >= 560) return Berth::corner;
  return screen.width() > screen.height() * 1.15F ? Berth::side : Berth::bottom;
}

}  // namespace

void BattleScreen::drawLayout(Ui& ui, App& app) {
  Rect screen = ui.screen();
  const Berth berth = berthFor(screen);
  drawTopBar(ui, app, screen, berth);

  if (berth != Berth::corner) {
    drawWithSheet(ui, app, screen, berth);
    return;
  }

  if (isCoached()) coach_.draw(ui, screen, battle_, view());
  if (offMap()) {
    drawTableWithCards(ui, app, screen);
  } else {
    drawMapWithCards(ui, app, screen);
  }
}

/// Clockwise from the top left: the forces, the order of play and the tools, the parchment, and the last roll.
void BattleScreen::drawMapWithCards(Ui& ui, App& app, Rect field) {
  const Rect room = field.inset(cardGap);
  Rect top = room;
  const Rect tools = MapView::toolsIn(top.cutRight(touchSize, cardGap), true);
  const Rect order = top.cutRight(battle_.shown().seats.size() > 2 ? 190 : 124, cardGap).cutTop(touchSize);

  // Who is at a live table goes beside the order of play, or under it if the forces need the room.
  Rect people;
  if (const float width = widthOfTableCard(); width > 0) {
    constexpr float belowForces = 80;
    const bool fitsBeside = forces_.placeIn(top, battle_).width() + cardGap + width <= top.width();
    const Vec corner = fitsBeside ? Vec{top.right, top.top} : Vec{order.right, top.top + belowForces};
    people = Rect::at(corner - Vec{width, 0}, width, touchSize);
  }

  const Rect orders = orders_.reserveIn(room, Berth::corner);
  const Rect besideOrders{room.left, room.top, orders.left - cardGap, room.bottom};
  const Rect log = log_.reserveIn(besideOrders);
  top.bottom = log.top - cardGap;
  const Rect forces = forces_.placeIn(top, battle_);

  drawMap(ui, app, {.view = field, .reserved = {forces, order, tools, orders, log, people, tale_.place()}});

  forces_.draw(ui, forces, battle_, view());
  if (!battle_.setup().isDelve() || battle_.shown().round > 0) {
    Painter::box(order, palette::panel, 8, palette::hairline);
    view().drawOrder(ui, order.inset(6));
  }
  map_.drawTools(ui, tools);
  if (!people.empty()) drawTableCard(ui, people);
  const Rect lastRoll = log_.drawCard(ui, besideOrders);
  const Rect belowCards{room.left, room.top + (2 * touchSize), tools.left - cardGap, room.bottom};
  const Rect tale = tale_.draw(ui, belowCards, battle_);
  noteCovers(ui, {forces, order, tools, people, lastRoll, tale, ask(ui, app, room, Berth::corner)});

  drawRollOver(ui, field.inset(0, 2 * touchSize + cardGap));
}

/// For a real table: the pieces on the left, and the cards in a column beside them.
void BattleScreen::drawTableWithCards(Ui& ui, App& app, Rect field) {
  Rect list = field.inset(cardGap, 8);
  const Rect column = list.cutRight(orders_.reserveIn(list, Berth::corner).width(), cardGap);
  list.top = std::max(list.top, tale_.draw(ui, list, battle_).bottom + 8);
  offMapDesk_.drawPieces(ui, list, battle_, view(), referee_);

  Rect above = column;
  above.bottom = ask(ui, app, column, Berth::corner).top - cardGap;
  view().drawOrder(ui, above.cutTop(36, 8));

  const Rect forces = forces_.placeIn(above, battle_);
  forces_.draw(ui, forces, battle_, view());
  if (log_.reserveIn(above).top > forces.bottom) log_.drawCard(ui, above);

  drawRollOver(ui, list);
}

void BattleScreen::drawWithSheet(Ui& ui, App& app, Rect field, Berth berth) {
  Rect roomForSheet = field;
  if (berth == Berth::side) roomForSheet = field.cutRight(std::clamp(field.width() * 0.38F, 280.0F, 400.0F));
  if (isCoached()) coach_.draw(ui, field, battle_, view());

  Rect clear = field;
  if (berth == Berth::bottom) {
    roomForSheet = field;
    clear.bottom = orders_.reserveIn(roomForSheet, berth).top;
  }

  if (offMap()) {
    if (berth == Berth::bottom && !covers_.empty()) clear.bottom = covers_[0].top;
    clear.top = std::max(clear.top, tale_.draw(ui, clear.inset(8), battle_).bottom + 8);
    if (!clear.empty()) offMapDesk_.drawPieces(ui, clear.inset(cardGap, 0), battle_, view(), referee_);
  } else {
    drawMap(ui, app, {.view = field, .room = clear, .reserved = {tale_.place()}});
  }

  const Rect tale = offMap() ? Rect{} : tale_.draw(ui, clear.inset(8), battle_);
  drawRollOver(ui, clear);
  noteCovers(ui, {ask(ui, app, roomForSheet, berth), tale});
}

void BattleScreen::drawMap(Ui& ui, App& app, MapStage stage) {
  stage.covers = covers_;
  stage.edgeToEdge = true;
  map_.draw(ui, app, std::move(stage), battle_, view(), {referee_, delve_}, hint_);
}

void BattleScreen::noteCovers(Ui& ui, const std::vector<Rect>& covers) {
  if (changes(covers_, covers)) ui.animate();
}

/// The dice go at the top, unless they would hide what they are thrown for.
void BattleScreen::drawRollOver(Ui& ui, Rect field) {
  const Rolled* rolled = rolling();
  if (rolled == nullptr) return;

  const bool goesLow = !offMap() && map_.actionIsHigh(battle_);
  const Rect room = goesLow ? field.cutBottom(rollBannerRoom) : field;
  const Side side = battle_.setup().players[rolled->seat].side;
  drawRollBanner(ui, room, *rolled, view().wordsFor(*rolled), side, battle_.playback().progress());
}

}  // namespace mettle::ui
