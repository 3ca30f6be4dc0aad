// The making and changing of a player's own monster.
#include "store/copies.hpp"
#include "ui/forces/monsters.hpp"
#include "ui/forces/soldier_card.hpp"
#include "ui/kit/containers.hpp"

namespace mettle::ui {

using namespace brigandine;

namespace {

/// Room is left for the number that each one gets in a battle.
constexpr std::size_t longestMonsterName = maxNameLength - 4;

void setTrait(Class& kind, Trait trait, bool on) {
  if (kind.is(trait)) kind.traits.erase(std::ranges::find(kind.traits, trait));
  if (on) kind.traits.push_back(trait);
  std::ranges::sort(kind.traits);
}

void drawPictures(Ui& ui, Rect& column, Emblem& chosen) {
  const auto pictures = std::span(valuesOf<Emblem>).subspan(indexOf(Emblem::goblin));

  grid(column, pictures.size(), 36, 40, [&](std::size_t i, Rect cell) {
    const Emblem picture = pictures[i];
    const Control radio{.role = Role::radio, .on = picture == chosen};
    if (ui.press(cell, concat("Picture: ", nameOf(picture)), radio)) chosen = picture;

    drawToken(ui, cell.middle(), 15, {.side = 1, .icon = iconOf(picture), .selected = picture == chosen});
  });
}

/// Its class stats, and then its stat dice.
void drawFigures(Ui& ui, Rect& column, Class& kind, Nature& nature) {
  struct Figure {
    std::string_view name;
    std::uint8_t* value;
    int low;
    int high;
  };
  Rank& rank = kind.ranks[0];
  const std::array figures{
      Figure{"#attk", &rank.attk, 1, 12},    Figure{"#def", &rank.def, 1, 12},
      Figure{"simul.", &rank.simul, 1, 12},  Figure{"#firing", &rank.firing, 1, 10},
      Figure{"morale", &rank.morale, 2, 12}, Figure{"½mv", &kind.onFoot, 1, 16},
  };

  grid(column, figures.size() + nature.dice.size(), 240, touchSize, [&](std::size_t i, Rect cell) {
    cell.right -= 12;
    if (i < figures.size()) {
      const Figure& figure = figures[i];
      numberRow(ui, cell, figure.name, *figure.value, figure.low, figure.high, concat(*figure.value));
    } else {
      const std::size_t stat = i - figures.size();
      dieRow(ui, cell, nameOf(valuesOf<Stat>[stat]), nature.dice[stat]);
    }
  });
}

void drawTypes(Ui& ui, Rect& column, std::string_view group, Type& type) {
  constexpr std::array<std::string_view, 6> names{"LF", "MF", "HF", "LC", "MC", "HC"};
  caption(ui, column, group);
  pick(ui, column.cutTop(touchSize, 8), names, type, group);
}

void drawFantasyTypes(Ui& ui, Rect& column, std::optional<Fantasy>& chosen) {
  caption(ui, column, "Fantasy Combat type");
  Chips chips(ui, column);
  if (chips.add("None", {}, "No FC type", !chosen)) chosen.reset();

  for (const Fantasy type : valuesOf<Fantasy>) {
    const bool weapon = type == Fantasy::magicSword || type == Fantasy::enchantedArrow;
    if (weapon) continue;

    const std::string words = wordsFor(type);
    if (chips.add(capitalised(words), {}, concat("FC type ", words), chosen == type)) chosen = type;
  }
}

void drawTraits(Ui& ui, Rect& column, Class& kind) {
  const auto drawTrait = [&](std::string_view name, Trait trait) {
    bool on = kind.is(trait);
    if (toggle(ui, column, name, aboutTrait(trait), on)) setTrait(kind, trait, on);
  };

  if (kind.ranks[0].fc) {
    drawTrait("Defence type FC", Trait::fantastic);
  } else {
    setTrait(kind, Trait::fantastic, false);
  }

  drawTrait("Natural weapon", Trait::natural);
  drawTrait("Very small", Trait::verySmall);
  drawTrait("Large", Trait::large);
}

void drawWeapons(Ui& ui, Rect& column, Kit& kit) {
  caption(ui, column, "Weapon");
  Chips chips(ui, column);

  for (const Item item : valuesOf<Item>) {
    if (!goesInHand(item) || item == Item::arquebus) continue;

    const std::string name = nameOfItem(item);
    if (chips.add(name, iconOf(item), name, kit.inHand == item)) kit.inHand = item;
  }
}

void drawArmours(Ui& ui, Rect& column, Kit& kit) {
  caption(ui, column, "Armour");
  Chips chips(ui, column);

  for (const Armour armour : armours) {
    const std::string name = nameOfArmour(armour);
    if (chips.add(name, Icon::armour, name, kit.armour == armour)) kit.armour = armour;
  }

  const bool hasShield = kit.count(Item::shield) > 0;
  if (!chips.add("Shield", Icon::shield, "Shield", hasShield)) return;

  if (hasShield) {
    kit.remove(Item::shield);
  } else if (!kit.carried.full()) {
    kit.add(Item::shield);
  }
}

}  // namespace

Class copyOfMonster(App& app, Class kind) {
  kind.id = store::ownId(app.newSeed());
  kind.descent = {};
  kind.name = suffixed(kind.name, " (copy)", longestMonsterName);
  return kind;
}

void drawMonsterEditor(Ui& ui, Rect& column, Class& kind) {
  if (!kind.monster) return;
  Nature& nature = *kind.monster;

  Rect top = column.cutTop(52, 6);
  drawToken(ui, top.cutLeft(52, 10).middle(), 24, {1, iconOf(kind.emblem)});
  nameField(ui, top.inset(0, 4), "Monster's name", kind.name, serif(24, ui.surface.text), longestMonsterName);
  drawPictures(ui, column, kind.emblem);

  drawFigures(ui, column, kind, nature);
  drawTypes(ui, column, "Attack type", nature.attackType);
  if (!kind.is(Trait::fantastic)) drawTypes(ui, column, "Defence type", nature.defenceType);

  drawFantasyTypes(ui, column, kind.ranks[0].fc);
  drawTraits(ui, column, kind);

  drawWeapons(ui, column, kind.kit);
  drawArmours(ui, column, kind.kit);
}

}  // namespace mettle::ui
