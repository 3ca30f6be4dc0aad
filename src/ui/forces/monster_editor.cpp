// The making and changing of a player's own monster or class.
#include "core/sorting.hpp"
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
  sortBy(kind.traits);
}

void drawPictures(Ui& ui, Rect& column, Emblem& chosen, Side side) {
  const auto pictures = std::span(valuesOf<Emblem>).subspan(side == 0 ? 0 : indexOf(Emblem::goblin));

  grid(column, pictures.size(), 36, 40, [&](std::size_t i, Rect cell) {
    const Emblem picture = pictures[i];
    const Control radio{.role = Role::radio, .on = picture == chosen};
    if (ui.press(cell, concat("Picture: ", nameOf(picture)), radio)) chosen = picture;

    drawToken(ui, cell.middle(), 15, {.side = side, .icon = iconOf(picture), .selected = picture == chosen});
  });
}

struct Figure {
  std::string_view name;
  std::uint8_t* value;
  int low;
  int high;
};

std::vector<Figure> figuresOf(Rank& rank) {
  return {{"#attk", &rank.attk, 1, 12},
          {"#def", &rank.def, 1, 12},
          {"simul.", &rank.simul, 1, 12},
          {"#firing", &rank.firing, 0, 10},
          {"morale", &rank.morale, 2, 12}};
}

/// `group` tells their controls from others of the same names.
void drawFigures(Ui& ui, Rect& column, const std::vector<Figure>& figures, std::string_view group = {}) {
  grid(column, figures.size(), 240, touchSize, [&](std::size_t i, Rect cell) {
    const Figure& figure = figures[i];
    cell.right -= 12;
    numberRow(ui, cell, figure.name, *figure.value, figure.low, figure.high, concat(*figure.value), 1, group);
  });
}

void drawOwnDice(Ui& ui, Rect& column, Nature& nature) {
  grid(column, nature.dice.size(), 240, touchSize, [&](std::size_t stat, Rect cell) {
    cell.right -= 12;
    dieRow(ui, cell, nameOf(valuesOf<Stat>[stat]), nature.dice[stat]);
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

void traitToggle(Ui& ui, Rect& column, Class& kind, std::string_view name, Trait trait) {
  bool on = kind.is(trait);
  if (toggle(ui, column, name, aboutTrait(trait), on)) setTrait(kind, trait, on);
}

void drawTraits(Ui& ui, Rect& column, Class& kind) {
  const auto drawTrait = [&](std::string_view name, Trait trait) { traitToggle(ui, column, kind, name, trait); };

  if (kind.ranks[0].fc) {
    drawTrait("Defence type FC", Trait::fantastic);
  } else if (kind.is(Trait::fantastic)) {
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

void drawMonstersOwn(Ui& ui, Rect& column, Class& kind, Nature& nature) {
  std::vector<Figure> figures = figuresOf(kind.ranks[0]);
  figures.push_back({"½mv", &kind.onFoot, 1, 16});
  drawFigures(ui, column, figures);
  drawOwnDice(ui, column, nature);

  drawTypes(ui, column, "Attack type", nature.attackType);
  if (!kind.is(Trait::fantastic)) drawTypes(ui, column, "Defence type", nature.defenceType);
  drawFantasyTypes(ui, column, kind.ranks[0].fc);
  drawTraits(ui, column, kind);
}

void drawRanks(Ui& ui, Rect& column, std::vector<Rank>& ranks) {
  constexpr int mostRanks = 5;
  auto count = static_cast<int>(ranks.size());
  numberRow(ui, column, "ranks", count, 1, std::max(count, mostRanks), concat(count));
  ranks.resize(static_cast<std::size_t>(count), Rank(ranks.back()));

  for (std::size_t i = 0; i < ranks.size(); ++i) {
    const std::string title = formatted("Rank {}", i + 1);
    caption(ui, column, title);
    drawFigures(ui, column, figuresOf(ranks[i]), title);
  }
}

void drawClassesOwn(Ui& ui, Rect& column, Class& kind) {
  drawFigures(ui, column,
              {{"points", &kind.points, 1, 24}, {"½mv", &kind.onFoot, 1, 16}, {"½mv mounted", &kind.onHorse, 1, 16}});
  drawRanks(ui, column, kind.ranks);

  constexpr std::array<std::string_view, 3> weights{"Light", "Medium", "Heavy"};
  constexpr std::array worn{"Defence in leather", "Defence in mail", "Defence in plate"};
  for (std::size_t i = 0; i < worn.size(); ++i) {
    caption(ui, column, worn[i]);
    if (pick(ui, column.cutTop(touchSize, 8), weights, kind.defenceOnFoot[i], worn[i]))
      kind.defenceMounted[i] = kind.defenceOnFoot[i];
  }

  using enum Trait;
  for (const Trait trait : {heavyArms, archer, longbow, gunpowder, fearless, impetuous, sneaks, picksLocks, blesses,
                            sings, lucky, small, solitary, large})
    traitToggle(ui, column, kind, capitalised(wordsFor(trait)), trait);
}

}  // namespace

Class copyOfMonster(App& app, Class kind) {
  kind.id = store::ownId(app.newSeed());
  kind.descent = {};
  if (!kind.monster) setTrait(kind, Trait::homemade, true);
  kind.name = suffixed(kind.name, " (copy)", longestMonsterName);
  return kind;
}

void drawMonsterEditor(Ui& ui, Rect& column, Class& kind) {
  const Side side = kind.monster ? 1 : 0;
  Rect top = column.cutTop(52, 6);
  drawToken(ui, top.cutLeft(52, 10).middle(), 24, {side, iconOf(kind.emblem)});
  const char* label = kind.monster ? "Monster's name" : "Class's name";
  nameField(ui, top.inset(0, 4), label, kind.name, serif(24, ui.surface.text), longestMonsterName);
  drawPictures(ui, column, kind.emblem, side);

  if (kind.monster) {
    drawMonstersOwn(ui, column, kind, *kind.monster);
  } else {
    drawClassesOwn(ui, column, kind);
  }

  drawWeapons(ui, column, kind.kit);
  drawArmours(ui, column, kind.kit);
}

}  // namespace mettle::ui
