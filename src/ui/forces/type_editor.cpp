#include "ui/forces/type_editor.hpp"

#include "analysis/unit_price.hpp"
#include "ui/forces/unit_stand.hpp"
#include "ui/kit/containers.hpp"

namespace mettle::ui {

using namespace bravado;

namespace {

std::vector<Figures> galleryOf(Period period) {
  using enum Figures;
  switch (period) {
    case Period::ancient:
      return {legion, pikes, shields, warriors, archers, skirmishers, horse, chariot, elephant, catapult};
    case Period::medieval: return {line, pikes, shields, warriors, archers, skirmishers, horse, catapult, guns};
    case Period::gunpowder: return {line, skirmishers, pikes, warriors, horse, guns, mortar, machineGun};
    case Period::modern:
      return {squad, skirmishers, machineGun, mortar, antiTankGun, guns, tank, armouredCar, halfTrack, horse};
    case Period::any: break;
  }
  return {valuesOf<Figures>.begin(), valuesOf<Figures>.end()};
}

void drawGallery(Ui& ui, Rect& column, Period period, UnitType& type) {
  const Figures present = figuresOf(type);
  std::vector<Figures> gallery = galleryOf(period);
  if (!std::ranges::contains(gallery, present)) gallery.push_back(present);

  caption(ui, column, "Figures");
  grid(column, gallery.size(), 84, 76, [&](std::size_t i, Rect rect) {
    const std::string name = capitalised(wordsFor(gallery[i]));
    const bool chosen = gallery[i] == present;
    if (ui.press(rect, formatted("Figures: {}", name), {.role = Role::radio, .on = chosen})) type.figures = gallery[i];

    Painter::box(rect, chosen ? palette::ivory : faded(palette::well, 0.5F), 6, chosen ? palette::blue : palette::none,
                 2);
    ui.text(rect.cutBottom(20).moved({0, -2}), name, sans(13, ui.surface.text), Align::centre);

    Stand stand = standOf(type);
    stand.figures = gallery[i];
    drawStand(ui, rect.middle() + Vec{0, 1}, 23, stand, {});
  });
}

void drawValues(Ui& ui, Rect& column, UnitType& type) {
  inchesRow(ui, column, "move", type.move);
  inchesRow(ui, column, "long range", type.longRange);
  inchesRow(ui, column, "short range", type.shortRange);
  if (type.longRange > 0) numberRow(ui, column, "fire", type.fire, -9, 9, withSign(type.fire));
  numberRow(ui, column, "melee", type.melee, -9, 9, withSign(type.melee));
  numberRow(ui, column, "protection", type.protection, 0, 9, withSign(type.protection));
}

void drawTraits(Ui& ui, Rect& column, UnitType& type) {
  caption(ui, column, "Traits, which are our ruling (V20)");

  Chips chips(ui, column, 38);
  for (const UnitTrait trait : valuesOf<UnitTrait>) {
    const std::string name = capitalised(wordFor(trait));
    if (chips.add(name, std::nullopt, name, type.is(trait))) type.set(trait, !type.is(trait));
    ui.explain(chips.last(), name, Remark{std::string(ruleOf(trait)), "V20"});
  }

  column.top += 4;
  drawTraitRules(ui, column, type.traits);

  using enum UnitTrait;
  const bool needsRange = type.is(antiArmour) || type.is(indirectFire) || type.is(dismounts) || type.is(limbers);
  if (needsRange && type.longRange == 0)
    ui.paragraph(column, "It cannot fire, so a trait about firing does nothing. Give it a long range.",
                 sans(14, ui.surface.harm), 3);
  column.top += 6;
}

void drawPrice(Ui& ui, Rect& column, int suggested, UnitType& type) {
  numberRow(ui, column, "points", type.points, 0, maxPoints + 1, concat(type.points));

  Rect row = column.cutTop(touchSize, 8);
  if (type.points != suggested && button(ui, row.cutRight(150, 8), "Use the suggested price", {.text = "Use it"}))
    type.points = static_cast<std::uint8_t>(suggested);
  ui.label(row, formatted("Suggested price: {}", suggested), sans(16, ui.surface.muted), Align::left, Role::status);
}

}  // namespace

void inchesRow(Ui& ui, Rect& column, std::string_view name, std::uint8_t& value) {
  numberRow(ui, column, name, value, 0, 99, concat(value, "″"));
}

std::string unusedTypeName(const Era& era, std::string_view name, const UnitType* own) {
  const auto isTaken = [&](const std::string& wanted) {
    const UnitType* holder = era.find(wanted);
    return holder != nullptr && holder != own;
  };
  return unusedName(name, maxNameLength, isTaken);
}

void drawTypeEditor(Ui& ui, Rect& column, const Era& era, UnitType& type, bool isNew) {
  const bool followsSuggestion = isNew && type.points == suggestedPrice(era, type);

  std::string typed = type.name;
  if (nameField(ui, column.cutTop(touchSize, 8), "Unit type's name", typed, serif(22, palette::ink)))
    type.name = unusedTypeName(era, typed, &type);

  constexpr std::array<std::string_view, 4> kinds{"Foot", "Horse", "Artillery", "Vehicle"};
  pick(ui, column.cutTop(touchSize, 8), kinds, type.kind);

  drawGallery(ui, column, era.period, type);
  drawValues(ui, column, type);
  drawTraits(ui, column, type);

  const int suggested = suggestedPrice(era, type);
  if (followsSuggestion) type.points = static_cast<std::uint8_t>(suggested);
  drawPrice(ui, column, suggested, type);
}

}  // namespace mettle::ui
