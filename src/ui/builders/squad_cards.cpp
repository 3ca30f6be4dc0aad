#include "ui/builders/squad_cards.hpp"

#include "content/shipped.hpp"
#include "render/dice_art.hpp"
#include "ui/forces/soldier_card.hpp"
#include "ui/kit/containers.hpp"

namespace mettle::ui {

using namespace brigandine;

namespace {

/// The coin in the corner of a class's card, or a ring and the reason if no more may join.
void drawClassPrice(Ui& ui, Rect card, int points, const ClassOffer& offer) {
  const Vec corner = card.min() + Vec{22, 22};
  if (offer.allowed) {
    drawCoin(ui, corner, 14, concat(points));
    return;
  }

  Painter::disc(corner, 14, palette::none, palette::outline);
  ui.textAt(corner, concat(points), serif(17, palette::text));

  if (card.width() > 160) {
    const std::string reason = offer.pointsShort > 0 ? concat(offer.pointsShort, " short") : "Full";
    ui.text(card.inset(10).cutTop(24), reason, sans(14, palette::muted), Align::right);
  }
}

void drawKitSummary(Ui& ui, Rect& column, const Kit& kit) {
  Chips chips(ui, column, 28);
  for (int slot = 0; slot < kit.slots(); ++slot) chips.add(nameOfItem(kit.slot(slot)), iconOf(kit.slot(slot)), "");
  if (kit.armour != Armour::none) chips.add(nameOfArmour(kit.armour), Icon::armour, "");
  if (kit.mounted) chips.add("Horse", Icon::horse, "");
}

}  // namespace

void drawClassCard(Ui& ui, Rect rect, const Class& soldierClass, const ClassOffer& offer) {
  const On background(ui, drawCard(ui, rect, offer.chosen));
  drawClassPrice(ui, rect, soldierClass.points, offer);

  const bool tall = rect.height() > 140;
  Rect column = rect.inset(6, 8);
  const Rect picture = column.cutTop(tall ? 76 : 60);
  const Colour field = offer.allowed ? palette::blue : rgb(0x39465A);
  const Colour emblem = offer.allowed ? palette::gold : palette::outline;
  drawShield(ui, picture.middle(), tall ? 54 : 42, field, iconOf(soldierClass.emblem), emblem);

  const Style font = serif(rect.width() < 160 ? 17 : 19, ui.surface.text);
  const bool fits = ui.widthOf(soldierClass.name, font) <= column.width();
  ui.text(column.cutTop(28, 4),
          fits || soldierClass.is(Trait::homemade) ? soldierClass.name : capitalised(soldierClass.id), font,
          Align::centre);

  if (tall) {
    Rect stats = column.inset(std::max(0.0F, (column.width() - 190) / 2), 0);
    const Sheet figures = sheetOf(newSoldier(soldierClass, ""), soldierClass);
    drawClassStats(ui, stats, figures, carriesMissiles(soldierClass.kit), Align::centre);
  }

  if (!Ui::byTouch()) ui.explain(picture, soldierClass.name, aboutClass(soldierClass));
}

void drawSoldierSummary(Ui& ui, Rect& column, const Soldier& soldier, const brigandine::Terms& terms) {
  const Class& soldierClass = classOf(soldier, store::shippedClasses());
  const Sheet figures = sheetOf(soldier, soldierClass);
  const bool diceBeside = column.width() > 520;
  column.top += 10;
  Rect text = column;

  Token token{.icon = iconOf(soldierClass.emblem), .initial = initialOf(soldier.name)};
  if (soldier.captain) token.crown = 0;
  drawToken(ui, {text.cutLeft(48, 12).middle().x, column.top + 24}, 23, token);
  if (diceBeside) drawStatDice(ui, text.cutRight(184, 8).cutTop(66), soldier.stats);

  std::string line = concat(classLine(soldier, soldierClass, soldier.men), " · ", counted(figures.points, "point"));
  if (soldier.captain) line = concat("Captain · ", line);
  ui.text(text.cutTop(26), soldier.name, serif(22, ui.surface.text));
  ui.text(text.cutTop(21), line, sans(15, ui.surface.muted));

  if (diceBeside) {
    drawClassStats(ui, text, figures, true);
  } else {
    text.left = column.left;
    drawClassStats(ui, text, figures, true);
    const float margin = std::max(0.0F, (text.width() - 260) / 2);
    drawStatDice(ui, text.cutTop(66).inset(margin, 0).moved({0, 4}), soldier.stats);
  }

  text.top += 6;
  text.right = column.right;
  drawKitSummary(ui, text, soldier.kit);
  ui.paragraph(text, refusalText(judgeSoldier(soldier, soldierClass, terms)), sans(14, ui.surface.harm), 4);

  column.top = text.top + 4;
}

void drawBudgetCoins(Ui& ui, Rect row, int budget, int spent, int reserved, Align align) {
  const float pitch = std::min(36.0F, row.width() / real(budget));
  const float radius = pitch * 0.43F;
  if (align == Align::right) row.left = row.right - (pitch * real(budget));

  for (int i = 0; i < budget; ++i) {
    const Vec at = row.cutLeft(pitch).middle();
    if (i < spent) {
      drawCoin(ui, at, radius);
    } else if (i < spent + reserved) {
      Painter::dashed(Painter::polygon(at, radius, 24), palette::gold, 1.5F, 3, true);
    } else {
      Painter::disc(at, radius - 1, palette::none, palette::hairline, 1.5F);
    }
  }
}

}  // namespace mettle::ui
