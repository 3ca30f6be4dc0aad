#include "ui/builders/enlistment.hpp"

#include "content/shipped.hpp"
#include "core/dice_source.hpp"
#include "render/dice_art.hpp"
#include "ui/forces/soldier_card.hpp"
#include "ui/kit/containers.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {

using namespace brigandine;

namespace {

void drawSettled(Ui& ui, Rect tile, const Enlistment::Settled& stat, double rolledAt, float size) {
  const float rest = stat.faces.empty() ? 1 : ui.eased(rolledAt, 0.45F);
  drawSolidDie(ui, tile.cutTop(size + 16).middle(), size, stat.die.die, rest < 1 ? "d?" : nameOf(stat.die.die),
               rest < 1 ? palette::gold : palette::blue, (1 - rest) * 7);
  const Rect coins = tile.cutTop(34).inset(std::max(2.0F, (tile.width() - 112) / 2), 0);
  for (std::size_t i = 0; i < stat.faces.size(); ++i) {
    const Rect place = coins.column(i, 4, 1);
    drawCoin(ui, place.middle(), std::min(12.0F, place.width() / 2),
             rest * 4 > real(i) + 0.9F ? concat(stat.faces[i]) : " ");
  }
  if (stat.faces.empty()) drawTick(coins.middle(), 14, palette::fadedInk);
  if (rest == 1)
    ui.label(tile.cutTop(26), stat.faces.empty() ? "Took d6" : concat("Rolled ", total(stat.faces)),
             sans(15, palette::ink), Align::centre);
}

void rollNextStat(App& app, Roster& roster) {
  std::uint32_t thrown = 0;
  const Faces faces = throwDice(fourD2, app.newSeed(), thrown);
  roster.enlisting.stats.push_back({{statDieFor(total(faces), roster.terms.flattening), Origin::rolled}, faces});
}

}  // namespace

void EnlistmentSheet::drawStat(Ui& ui, App& app, Rect tile, Roster& roster, std::size_t place) {
  Enlistment& draft = roster.enlisting;
  const Stat stat = roster.order[place];
  const bool next = place == draft.stats.size();
  Painter::box(tile, next ? palette::ivory : faded(palette::well, 0.75F), 8, next ? palette::blue : palette::none, 2);
  tile = tile.inset(tile.width() < 100 ? 4 : 9, 8);
  const Rect title = tile.cutTop(26);
  ui.text(title, nameOf(stat), serif(20, palette::ink), Align::centre);
  ui.explain(title, nameOf(stat), aboutStat(stat));
  const float size = std::min(68.0F, tile.width() * 0.8F);
  if (place < draft.stats.size()) {
    drawSettled(ui, tile.inset(0, 6), draft.stats[place], rolledAt_[place], size);
    return;
  }
  const Rect take = tile.cutBottom(touchSize, 4);
  const Rect roll = tile.cutBottom(touchSize);
  const Vec middle = next ? tile.middle() : Vec{tile.middle().x, tile.top + 14 + (size / 2)};
  Painter::dashed(Painter::polygon(middle, 26, 4, fullTurn / 8), palette::fadedInk, 1.5F, 4, true);
  ui.textAt(middle, "?", serif(24, palette::fadedInk));
  if (!next) return;
  if (button(ui, roll, concat("Roll ", nameOf(stat)), {.look = Look::solid, .text = "Roll 4d2"})) {
    rollNextStat(app, roster);
    rolledAt_[place] = Ui::now();
  }
  if (button(ui, take, concat("Take d6 for ", nameOf(stat)), {.text = "Take d6"})) draft.stats.emplace_back();
}

void finishEnlisting(App& app, Roster& roster) {
  while (!roster.enlisting.complete()) rollNextStat(app, roster);
  const Enlistment draft = std::exchange(roster.enlisting, {});

  Soldier soldier = newSoldier(classNamed(store::shippedClasses(), draft.classId), draft.name);
  for (std::size_t place = 0; place < draft.stats.size(); ++place)
    soldier.stats[indexOf(roster.order[place])] = draft.stats[place].die;
  roster.soldiers.push_back(std::move(soldier));
}

void EnlistmentSheet::draw(Ui& ui, App& app, Rect& column, Roster& roster) {
  Enlistment& draft = roster.enlisting;
  Rect top = column.cutTop(52, 10);
  if (draft.classId.empty()) {
    ui.label(top.cutTop(30), "A new soldier", serif(26, palette::ink), Align::left, Role::heading);
    ui.label(top, "Pick a class above, before or after rolling.", sans(16, palette::fadedInk));
  } else {
    const Class& soldierClass = classNamed(store::shippedClasses(), draft.classId);
    drawToken(ui, top.cutLeft(52, 12).middle(), 25, {0, iconOf(soldierClass.emblem)});
    if (button(ui, top.cutRight(touchSize, 8).inset(0, 4), "Suggest a name", {.icon = Icon::dice, .text = ""}))
      draft.name = freshName(app, roster, false);
    nameField(ui, top.inset(0, 4), "Soldier's name", draft.name, serif(26, palette::ink));
    ui.paragraph(column, concat(soldierClass.name, ". ", aboutClass(soldierClass)), sans(15, palette::ink), 4);
  }
  ui.paragraph(column, "Roll 4d2 for each stat in turn: the total is the size of its die. Or take d6 before rolling.",
               sans(15, palette::fadedInk), 10);
  const Rect tiles = column.cutTop(194, 10);
  for (std::size_t place = 0; place < roster.order.size(); ++place)
    drawStat(ui, app, tiles.column(place, 4, ui.narrow() ? 4 : 10), roster, place);
  drawHistogram(ui, column.cutTop(ui.screen().height() > 800 ? 70 : 46), roster.terms.flattening);
}

void drawHistogram(Ui& ui, Rect row, Flattening flattening) {
  std::vector<std::string> spoken;
  for (std::size_t i = 0; i < 5; ++i) {
    const Die die = stepped(Die::d4, static_cast<int>(i));
    const double chance = chanceOfStatDie(die, flattening);
    Rect cell = row.column(i, 5, 6);
    const Rect label = cell.cutBottom(18);
    Painter::box(
        cell.cutBottom(std::max(1.0F, cell.height() * real(chance / chanceOfStatDie(Die::d6, flattening)))).inset(2, 0),
        chance > 0 ? ui.surface.accent : ui.surface.line, 2);
    spoken.push_back(concat(nameOf(die), ' ', percent(chance)));
    ui.text(label.inset(-3, 0), spoken.back(), sans(14, chance > 0 ? ui.surface.text : ui.surface.muted),
            Align::centre);
  }
  ui.expose(row, concat("Chance of each die: ", joined(spoken, ", ")), {Role::paragraph});
}

std::string freshName(App& app, const Roster& roster, bool levy) {
  const std::vector<std::string>& names = levy ? content::suggestedNames().levies : content::suggestedNames().soldiers;
  std::string name;
  for (int tries = 0; tries < 60; ++tries) {
    name = app.random.pick(names);
    const auto clashes = [&](const Soldier& other) {
      return tries < 30 ? initialOf(other.name) == initialOf(name) : other.name == name;
    };
    if (std::ranges::none_of(roster.soldiers, clashes)) break;
  }
  return name;
}

}  // namespace mettle::ui
