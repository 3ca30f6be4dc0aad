#include "ui/builders/enlistment.hpp"

#include "analysis/encounter.hpp"
#include "content/shipped.hpp"
#include "core/dice_source.hpp"
#include "render/dice_art.hpp"
#include "ui/forces/soldier_card.hpp"
#include "ui/kit/containers.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {

using namespace brigandine;

namespace {

constexpr float sheetHeadHeight = 52;

float dieSizeOn(Rect tile) { return std::min(68.0F, tile.width() * 0.8F); }

/// The 4d2 as coins, which show their faces one by one as `progress` goes from 0 to 1.
void drawStatCoins(Ui& ui, Rect row, const Faces& faces, float progress) {
  for (std::size_t i = 0; i < faces.size(); ++i) {
    const Rect place = row.column(i, 4, 1);
    const float radius = std::min(12.0F, place.width() / 2);
    const bool landed = progress * 4 > real(i) + 0.9F;
    drawCoin(ui, place.middle(), radius, landed ? concat(faces[i]) : " ");
  }
}

void drawSettled(Ui& ui, Rect tile, const Enlistment::Settled& stat, double rolledAt) {
  const bool rolled = !stat.faces.empty();
  const float progress = rolled ? ui.eased(rolledAt, 0.45F) : 1;
  const bool tumbling = progress < 1;

  const float size = dieSizeOn(tile);
  const Die die = stat.die.die;
  const std::string_view face = tumbling ? "d?" : nameOf(die);
  const Colour colour = tumbling ? palette::gold : palette::blue;
  drawSolidDie(ui, tile.cutTop(size + 16).middle(), size, die, face, colour, (1 - progress) * 7);

  const float margin = std::max(2.0F, (tile.width() - 112) / 2);
  const Rect coins = tile.cutTop(34).inset(margin, 0);
  if (rolled) {
    drawStatCoins(ui, coins, stat.faces, progress);
  } else {
    drawTick(coins.middle(), 14, palette::fadedInk);
  }

  if (progress == 1) {
    const std::string outcome = rolled ? concat("Rolled ", total(stat.faces)) : "Took d6";
    ui.label(tile.cutTop(26), outcome, sans(15, palette::ink), Align::centre);
  }
}

void drawUnknownDie(Ui& ui, Vec middle) {
  Painter::dashed(Painter::polygon(middle, 26, 4, fullTurn / 8), palette::fadedInk, 1.5F, 4, true);
  ui.textAt(middle, "?", serif(24, palette::fadedInk));
}

void rollNextStat(App& app, Roster& roster) {
  std::uint32_t thrown = 0;
  const Faces faces = throwDice(fourD2, app.newSeed(), thrown);
  const Die die = statDieFor(total(faces), roster.terms.flattening);
  roster.enlisting.stats.push_back({{die, Origin::rolled}, faces});
}

}  // namespace

void EnlistmentSheet::draw(Ui& ui, App& app, Rect& column, Roster& roster) {
  Enlistment& draft = roster.enlisting;
  if (draft.classId.empty()) {
    Rect top = column.cutTop(sheetHeadHeight, 10);
    ui.label(top.cutTop(30), "A new soldier", serif(26, palette::ink), Align::left, Role::heading);
    ui.label(top, "Pick a class above, before or after rolling.", sans(16, palette::fadedInk));
  } else {
    const Class& soldierClass = draft.classIn(store::shippedClasses());
    drawSheetHead(ui, app, column, roster, soldierClass, draft.name, false);
  }

  ui.paragraph(column, "Roll 4d2 for each stat in turn: the total is the size of its die. Or take d6 before rolling.",
               sans(15, palette::fadedInk), 10);

  const Rect tiles = column.cutTop(194, 10);
  const float gap = ui.narrow() ? 4 : 10;
  for (std::size_t place = 0; place < roster.order.size(); ++place)
    drawStat(ui, app, tiles.column(place, 4, gap), roster, place);

  const float histogramHeight = ui.screen().height() > 800 ? 70 : 46;
  drawHistogram(ui, column.cutTop(histogramHeight), roster.terms.flattening);
}

void EnlistmentSheet::drawStat(Ui& ui, App& app, Rect tile, Roster& roster, std::size_t place) {
  const Enlistment& draft = roster.enlisting;
  const bool settled = place < draft.stats.size();
  const bool next = place == draft.stats.size();

  if (next) {
    Painter::box(tile, palette::ivory, 8, palette::blue, 2);
  } else {
    Painter::box(tile, faded(palette::well, 0.75F), 8, palette::none, 2);
  }
  tile = tile.inset(tile.width() < 100 ? 4 : 9, 8);

  const Stat stat = roster.order[place];
  const Rect title = tile.cutTop(26);
  ui.text(title, nameOf(stat), serif(20, palette::ink), Align::centre);
  ui.explain(title, nameOf(stat), aboutStat(stat));

  if (settled) {
    drawSettled(ui, tile.inset(0, 6), draft.stats[place], rolledAt_[place]);
  } else if (next) {
    drawNextStat(ui, app, tile, roster, place);
  } else {
    drawUnknownDie(ui, {tile.middle().x, tile.top + 14 + (dieSizeOn(tile) / 2)});
  }
}

void EnlistmentSheet::drawNextStat(Ui& ui, App& app, Rect tile, Roster& roster, std::size_t place) {
  const Rect take = tile.cutBottom(touchSize, 4);
  const Rect roll = tile.cutBottom(touchSize);
  drawUnknownDie(ui, tile.middle());

  const std::string_view name = nameOf(roster.order[place]);
  if (button(ui, roll, concat("Roll ", name), {.look = Look::solid, .text = "Roll 4d2"})) {
    rollNextStat(app, roster);
    rolledAt_[place] = Ui::now();
  }
  if (button(ui, take, concat("Take d6 for ", name), {.text = "Take d6"})) roster.enlisting.stats.emplace_back();
}

void drawSheetHead(Ui& ui, App& app, Rect& column, const Roster& roster, const Class& soldierClass, std::string& name,
                   bool levy) {
  Rect top = column.cutTop(sheetHeadHeight, 10);
  drawToken(ui, top.cutLeft(52, 12).middle(), 25, {0, iconOf(soldierClass.emblem)});

  const Rect suggest = top.cutRight(touchSize, 8).inset(0, 4);
  if (button(ui, suggest, "Suggest a name", {.icon = Icon::dice, .text = ""})) name = freshName(app, roster, levy);
  nameField(ui, top.inset(0, 4), "Soldier's name", name, serif(26, palette::ink));

  ui.paragraph(column, formatted("{}. {}", soldierClass.name, aboutClass(soldierClass)), sans(15, palette::ink), 4);
}

void finishEnlisting(App& app, Roster& roster) {
  while (!roster.enlisting.complete()) rollNextStat(app, roster);

  const Enlistment& draft = roster.enlisting;
  const Class& kind = draft.classIn(store::shippedClasses());
  Soldier soldier = newSoldier(kind, draft.name);

  std::uint32_t thrown = 0;
  if (kind.is(Trait::lucky)) soldier.luck = rolledStat(app.newSeed(), thrown, roster.terms.flattening);
  for (std::size_t place = 0; place < draft.stats.size(); ++place)
    soldier.stats[indexOf(roster.order[place])] = draft.stats[place].die;

  roster.soldiers.push_back(std::move(soldier));
  roster.enlisting = {};
}

void drawHistogram(Ui& ui, Rect row, Flattening flattening) {
  constexpr std::size_t bars = 5;
  const double likeliest = chanceOfStatDie(Die::d6, flattening);

  std::vector<std::string> spoken;
  for (std::size_t i = 0; i < bars; ++i) {
    const Die die = stepped(Die::d4, static_cast<int>(i));
    const double chance = chanceOfStatDie(die, flattening);
    const bool possible = chance > 0;

    Rect cell = row.column(i, bars, 6);
    const Rect label = cell.cutBottom(18).inset(-3, 0);
    const float height = std::max(1.0F, cell.height() * real(chance / likeliest));
    Painter::box(cell.cutBottom(height).inset(2, 0), possible ? ui.surface.accent : ui.surface.line, 2);

    spoken.push_back(concat(nameOf(die), ' ', percent(chance)));
    ui.text(label, spoken.back(), sans(14, possible ? ui.surface.text : ui.surface.muted), Align::centre);
  }

  ui.expose(row, concat("Chance of each die: ", joined(spoken, ", ")), {Role::paragraph});
}

std::string freshName(App& app, const Roster& roster, bool levy) {
  constexpr int triesForAnInitial = 30;
  constexpr int mostTries = 60;
  const auto& suggested = content::suggestedNames();
  const std::vector<std::string>& names = levy ? suggested.levies : suggested.soldiers;

  std::string name;
  for (int tries = 0; tries < mostTries; ++tries) {
    name = app.random.pick(names);
    const auto clashes = [&](const Soldier& other) {
      if (tries < triesForAnInitial) return initialOf(other.name) == initialOf(name);
      return other.name == name;
    };
    if (std::ranges::none_of(roster.soldiers, clashes)) break;
  }
  return name;
}

}  // namespace mettle::ui
