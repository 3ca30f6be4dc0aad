#include "ui/forces/monsters.hpp"

#include "content/shipped.hpp"
#include "ui/forces/soldier_card.hpp"
#include "ui/kit/containers.hpp"

namespace mettle::ui {

using namespace brigandine;

namespace {

/// "Spear, leather, shield", or "As dagger, no armour" for teeth and claws.
std::string armsLine(const Class& kind) {
  const Kit& kit = kind.kit;
  const std::string weapon = kind.is(Trait::natural) ? concat("As ", wordsFor(kit.inHand)) : nameOfItem(kit.inHand);
  const std::string armour = kit.armour == Armour::none ? "no armour" : wordsFor(kit.armour);
  const std::string shield = kit.count(Item::shield) > 0 ? "shield" : "";
  return joined({weapon, armour, shield}, ", ");
}

/// Returns whether it was pressed.
bool drawKindCard(Ui& ui, Rect rect, const Class& kind, std::string_view verb) {
  const Sheet figures = sheetOf(newSoldier(kind, ""), kind);
  const std::string line = concat(figures.attkNotation(), " · ", figures.defNotation());
  const bool pressed = ui.press(rect, concat(verb, ' ', kind.name), {.value = line}).clicked;

  const On background(ui, drawCard(ui, rect, false));
  Rect inner = rect.inset(6, 5);
  const Side side = kind.monster ? 1 : 0;
  drawToken(ui, inner.cutLeft(34, 6).middle(), 15, {side, iconOf(kind.emblem)});

  const bool longName = ui.widthOf(kind.name, serif(17, 0)) > inner.width();
  ui.text(inner.cutTop(23), kind.name, serif(longName ? 14 : 17, ui.surface.text));
  ui.text(inner, line, sans(14, ui.surface.muted));
  return pressed;
}

}  // namespace

std::vector<ListedMonster> listMonsters(App& app) {
  std::vector<ListedMonster> monsters;
  for (auto& [key, kind] : app.all<Class>(store::Shelf::monsters)) monsters.push_back({key, std::move(kind)});
  for (const Class& kind : store::shippedMonsters()) monsters.push_back({"", kind});
  return monsters;
}

Classes monsterKinds(App& app) {
  Classes kinds;
  for (ListedMonster& listed : listMonsters(app)) {
    if (listed.kind.monster) kinds.push_back(std::move(listed.kind));
  }
  return kinds;
}

Classes ownClasses(App& app) {
  Classes kinds;
  for (ListedMonster& listed : listMonsters(app)) {
    if (!listed.kind.monster) kinds.push_back(std::move(listed.kind));
  }
  return kinds;
}

void drawMonster(Ui& ui, Rect& column, const Class& kind) {
  Rect top = column.cutTop(50, 4);
  drawToken(ui, top.cutLeft(48, 10).middle(), 22, {kind.monster ? Side{1} : Side{0}, iconOf(kind.emblem)});
  ui.label(top.cutTop(28), kind.name, serif(22, ui.surface.text), Align::left, Role::heading);
  ui.label(top, armsLine(kind), sans(15, ui.surface.muted));

  const Soldier one = newSoldier(kind, "");
  drawStatDice(ui, column.cutTop(34), one.stats);
  drawClassStats(ui, column, sheetOf(one, kind), carriesMissiles(kind.kit));
  ui.lines(column, aboutClass(kind), sans(14, ui.surface.muted), 2);
}

const Class* drawKinds(Ui& ui, Rect& column, std::span<const Class> kinds, std::string_view verb) {
  const Class* pressed = nullptr;
  grid(column, kinds.size(), 165, 52, [&](std::size_t i, Rect rect) {
    if (drawKindCard(ui, rect, kinds[i], verb)) pressed = &kinds[i];
  });
  return pressed;
}

}  // namespace mettle::ui
