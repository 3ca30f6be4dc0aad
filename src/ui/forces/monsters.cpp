#include "ui/forces/monsters.hpp"

#include "content/shipped.hpp"
#include "store/copies.hpp"
#include "ui/forces/soldier_card.hpp"
#include "ui/kit/containers.hpp"

namespace mettle::ui {

using namespace brigandine;

namespace {

/// Room is left for the number that each one gets in a battle.
constexpr std::size_t longestName = maxNameLength - 4;

void setTrait(Class& kind, Trait trait, bool on) {
  if (kind.is(trait)) kind.traits.erase(std::ranges::find(kind.traits, trait));
  if (on) kind.traits.push_back(trait);
  std::ranges::sort(kind.traits);
}

void drawTypes(Ui& ui, Rect& column, std::string_view group, Type& type) {
  caption(ui, column, group);
  pick(ui, column.cutTop(touchSize, 8), std::array<std::string_view, 6>{"LF", "MF", "HF", "LC", "MC", "HC"}, type,
       group);
}

void drawFigures(Ui& ui, Rect& column, Class& kind, Nature& nature) {
  Rank& rank = kind.ranks[0];
  struct Figure {
    std::string_view name;
    std::uint8_t* value;
    int low;
    int high;
  };
  const std::array<Figure, 6> figures{{{"#attk", &rank.attk, 1, 12},
                                       {"#def", &rank.def, 1, 12},
                                       {"simul.", &rank.simul, 1, 12},
                                       {"#firing", &rank.firing, 1, 10},
                                       {"morale", &rank.morale, 2, 12},
                                       {"½mv", &kind.onFoot, 1, 16}}};
  grid(column, figures.size() + nature.dice.size(), 240, touchSize, [&](std::size_t i, Rect cell) {
    cell.right -= 12;
    if (i < figures.size()) {
      numberRow(ui, cell, figures[i].name, *figures[i].value, figures[i].low, figures[i].high,
                concat(*figures[i].value));
    } else {
      dieRow(ui, cell, nameOf(valuesOf<Stat>[i - figures.size()]), nature.dice[i - figures.size()]);
    }
  });
}

void drawArms(Ui& ui, Rect& column, Class& kind) {
  caption(ui, column, "Weapon");
  Chips weapons(ui, column);
  for (const Item item : valuesOf<Item>) {
    if (!goesInHand(item) || item == Item::arquebus) continue;
    if (weapons.add(nameOfItem(item), iconOf(item), nameOfItem(item), kind.kit.inHand == item)) kind.kit.inHand = item;
  }
  caption(ui, column, "Armour");
  Chips armours(ui, column);
  for (const Armour armour : valuesOf<Armour>) {
    const std::string name = armour == Armour::none ? "No armour" : capitalised(wordsFor(armour));
    if (armours.add(name, Icon::armour, name, kind.kit.armour == armour)) kind.kit.armour = armour;
  }
  const bool shield = kind.kit.count(Item::shield) > 0;
  if (armours.add("Shield", Icon::shield, "Shield", shield) && (shield || !kind.kit.carried.full()))
    shield ? kind.kit.remove(Item::shield) : kind.kit.add(Item::shield);
}

void drawTraits(Ui& ui, Rect& column, Class& kind) {
  std::optional<Fantasy>& fc = kind.ranks[0].fc;
  caption(ui, column, "Fantasy Combat type");
  Chips types(ui, column);
  if (types.add("None", {}, "No FC type", !fc)) fc.reset();
  for (const Fantasy type : valuesOf<Fantasy>) {
    const bool creature = type != Fantasy::magicSword && type != Fantasy::enchantedArrow;
    if (creature && types.add(capitalised(wordsFor(type)), {}, concat("FC type ", wordsFor(type)), fc == type))
      fc = type;
  }
  const auto trait = [&](std::string_view name, Trait which) {
    bool on = kind.is(which);
    if (toggle(ui, column, name, aboutTrait(which), on)) setTrait(kind, which, on);
  };
  fc ? trait("Defence type FC", Trait::fantastic) : setTrait(kind, Trait::fantastic, false);
  trait("Natural weapon", Trait::natural);
  trait("Very small", Trait::verySmall);
  trait("Large", Trait::large);
}

}  // namespace

Classes monsterKinds(App& app) {
  Classes kinds;
  for (ListedMonster& listed : listMonsters(app)) kinds.push_back(std::move(listed.second));
  return kinds;
}

std::vector<ListedMonster> listMonsters(App& app) {
  std::vector<ListedMonster> monsters = app.all<Class>(store::Shelf::monsters);
  for (const Class& kind : store::shippedMonsters()) monsters.emplace_back("", kind);
  return monsters;
}

void drawMonster(Ui& ui, Rect& column, const Class& kind) {
  const Soldier one = newSoldier(kind, "");
  Rect top = column.cutTop(50, 4);
  drawToken(ui, top.cutLeft(48, 10).middle(), 22, {1, iconOf(kind.emblem)});
  ui.label(top.cutTop(28), kind.name, serif(22, ui.surface.text), Align::left, Role::heading);
  const bool natural = kind.is(Trait::natural);
  ui.label(top,
           joined({concat(natural ? "As " : "", natural ? wordsFor(kind.kit.inHand) : nameOfItem(kind.kit.inHand)),
                   kind.kit.armour == Armour::none ? "no armour" : wordsFor(kind.kit.armour),
                   kind.kit.count(Item::shield) > 0 ? "shield" : ""},
                  ", "),
           sans(15, ui.surface.muted));
  drawStatDice(ui, column.cutTop(34), one.stats);
  drawClassStats(ui, column, sheetOf(one, kind), carriesMissiles(kind.kit));
  ui.lines(column, aboutClass(kind), sans(14, ui.surface.muted), 2);
}

const Class* drawKinds(Ui& ui, Rect& column, std::span<const Class> kinds, std::string_view verb) {
  const Class* pressed = nullptr;
  grid(column, kinds.size(), 165, 52, [&](std::size_t i, Rect rect) {
    const Class& kind = kinds[i];
    const Sheet sheet = sheetOf(newSoldier(kind, ""), kind);
    const std::string line = concat(sheet.attkNotation(), " · ", sheet.defNotation());
    if (ui.press(rect, concat(verb, ' ', kind.name), {.value = line})) pressed = &kind;
    const On background(ui, drawCard(ui, rect, false));
    rect = rect.inset(6, 5);
    drawToken(ui, rect.cutLeft(34, 6).middle(), 15, {static_cast<Side>(kind.monster ? 1 : 0), iconOf(kind.emblem)});
    ui.text(rect.cutTop(23), kind.name,
            serif(ui.widthOf(kind.name, serif(17, 0)) > rect.width() ? 14 : 17, ui.surface.text));
    ui.text(rect, line, sans(14, ui.surface.muted));
  });
  return pressed;
}

Class copyOfMonster(App& app, Class kind) {
  kind.id = store::ownId(app.newSeed());
  kind.descent = {};
  kind.name = suffixed(kind.name, " (copy)", longestName);
  return kind;
}

void drawMonsterEditor(Ui& ui, Rect& column, Class& kind) {
  if (!kind.monster) return;
  Rect top = column.cutTop(52, 6);
  drawToken(ui, top.cutLeft(52, 10).middle(), 24, {1, iconOf(kind.emblem)});
  nameField(ui, top.inset(0, 4), "Monster's name", kind.name, serif(24, ui.surface.text), longestName);
  const auto pictures = std::span(valuesOf<Emblem>).subspan(indexOf(Emblem::goblin));
  grid(column, pictures.size(), 36, 40, [&](std::size_t i, Rect cell) {
    if (ui.press(cell, concat("Picture: ", nameOf(pictures[i])),
                 {.role = Role::radio, .on = pictures[i] == kind.emblem}))
      kind.emblem = pictures[i];
    drawToken(ui, cell.middle(), 15, {.side = 1, .icon = iconOf(pictures[i]), .selected = pictures[i] == kind.emblem});
  });
  drawFigures(ui, column, kind, *kind.monster);
  drawTypes(ui, column, "Attack type", kind.monster->attackType);
  if (!kind.is(Trait::fantastic)) drawTypes(ui, column, "Defence type", kind.monster->defenceType);
  drawTraits(ui, column, kind);
  drawArms(ui, column, kind);
}

}  // namespace mettle::ui
