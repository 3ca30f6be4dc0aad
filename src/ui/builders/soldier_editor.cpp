#include "ui/builders/soldier_editor.hpp"

#include "content/shipped.hpp"
#include "ui/builders/enlistment.hpp"
#include "ui/forces/soldier_card.hpp"
#include "ui/forces/table_options.hpp"
#include "ui/kit/containers.hpp"

namespace mettle::ui {

using namespace brigandine;

namespace {

/// Tries changes to one soldier of a roster.
class Fitting {
 public:
  Fitting(Roster& roster, std::size_t index) : roster_(roster), index_(index) {}

  const Soldier& soldier() const { return roster_.soldiers[index_]; }
  const Class& soldierClass() const { return classNamed(store::shippedClasses(), soldier().classId); }

  /// A soldier who already breaks a rule may be changed in any way that leaves him able to be saved, so that
  /// he can be put right a step at a time.
  Objection judge(const Soldier& changed) const {
    const Terms anything{maxBudget, true, true, true};
    const bool flagged = judgeSoldier(soldier(), soldierClass(), roster_.terms).has_value();
    const Objection objection = judgeSoldier(changed, soldierClass(), flagged ? anything : roster_.terms);
    const bool grows =
        changed.men > soldier().men || changed.rank > soldier().rank || changed.kit.slots() > soldier().kit.slots();
    if (objection && (grows || !judgeSoldier(soldier(), soldierClass(), anything))) return objection;
    if (changed.men <= soldier().men) return {};
    Roster larger = roster_;
    larger.soldiers[index_] = changed;
    return judgeNumbers(larger, store::shippedClasses(), roster_.terms);
  }
  void attempt(Ui& ui, const Soldier& changed) {
    if (const Objection objection = judge(changed)) {
      ui.alert(*objection);
    } else {
      roster_.soldiers[index_] = changed;
    }
  }
  /// A chip that makes a change, and is dimmed if that would be refused.
  void chip(Ui& ui, Chips& chips, const std::string& text, Icon icon, bool on, const Soldier& changed,
            Objection refusal = {}) {
    if (chips.add(text, icon, text, on, refusalText(refusal ? refusal : judge(changed)))) attempt(ui, changed);
  }

 private:
  Roster& roster_;
  std::size_t index_;
};

void drawCount(Ui& ui, Rect row, Fitting& fitting, std::string_view name, std::uint8_t Soldier::* count) {
  ui.text(row.cutLeft(44), capitalised(std::string(name)), sans(16, ui.surface.muted));
  Soldier changed = fitting.soldier();
  const int step = stepper(ui, row.cutLeft(std::min(row.width(), 124.0F)), name, concat(changed.*count));
  changed.*count = static_cast<std::uint8_t>(std::max(1, changed.*count + step));
  if (step != 0) fitting.attempt(ui, changed);
}

void drawSetDice(Ui& ui, Rect& column, Fitting& fitting) {
  caption(ui, column, "Set by the referee");
  grid(column, countOf<Stat>, 150, touchSize, [&](std::size_t i, Rect cell) {
    Soldier changed = fitting.soldier();
    const std::string_view name = nameOf(valuesOf<Stat>[i]);
    ui.text(cell.cutLeft(36), name, sans(15, ui.surface.muted));
    const int step = stepper(ui, cell, name, nameOf(changed.stats[i].die));
    changed.stats[i] = {stepped(changed.stats[i].die, step), Origin::set};
    if (step != 0) fitting.attempt(ui, changed);
  });
}

void drawKit(Ui& ui, Rect& column, Fitting& fitting) {
  caption(ui, column, "Weapon in hand");
  const Kit kit = fitting.soldier().kit;
  Chips chips(ui, column, 38);
  for (int slot = 0; slot < kit.slots(); ++slot) {
    const Item item = kit.slot(slot);
    Soldier changed = fitting.soldier();
    changed.kit.wield(item);
    if (chips.add(nameOfItem(item), iconOf(item), goesInHand(item) ? concat("Hold ", wordsFor(item)) : "", slot == 0))
      fitting.attempt(ui, changed);
    ui.explain(chips.last(), nameOfItem(item), aboutItem(item));
  }
}

void drawItems(Ui& ui, Rect& column, Fitting& fitting, std::string_view title, bool melee) {
  caption(ui, column, title);
  Chips chips(ui, column, 38);
  for (const Item item : valuesOf<Item>) {
    const Arm arm = armOf(item);
    if (item == Item::bareHands || arm.isMelee() != melee) continue;
    Soldier changed = fitting.soldier();
    const int held = changed.kit.count(item);
    const bool full = changed.kit.carried.full() && !(changed.kit.inHand == Item::bareHands && goesInHand(item));
    // Pressing the grenades adds one for as long as that is allowed, and then puts them all back.
    if (!full) changed.kit.add(item);
    if (held > 0 && (item != Item::grenade || full || fitting.judge(changed))) {
      changed = fitting.soldier();
      for (int i = 0; i < held; ++i) changed.kit.remove(item);
    }
    const std::string figure =
        arm.isMelee() ? concat(" · ", arm.rank) : (arm.isMissile() ? concat(" · ", arm.range, "″") : "");
    fitting.chip(ui, chips, concat(held > 1 ? concat(held, " × ") : "", nameOfItem(item), figure), iconOf(item),
                 held > 0, changed, full && held == 0 ? Objection(handsAreFull) : Objection());
  }
}

}  // namespace

void drawSoldierEditor(Ui& ui, App& app, Rect& column, Roster& roster, std::size_t index) {
  Fitting fitting(roster, index);
  const Class& soldierClass = fitting.soldierClass();
  const bool levy = soldierClass.is(Trait::levy);
  Rect top = column.cutTop(52, 10);
  drawToken(ui, top.cutLeft(52, 12).middle(), 25, {0, iconOf(soldierClass.emblem)});
  if (button(ui, top.cutRight(touchSize, 8).inset(0, 4), "Suggest a name", {.icon = Icon::dice, .text = ""})) {
    roster.soldiers[index].name = freshName(app, roster, levy);
  }
  nameField(ui, top.inset(0, 4), "Soldier's name", roster.soldiers[index].name, serif(26, palette::ink));
  ui.paragraph(column, concat(soldierClass.name, ". ", aboutClass(soldierClass)), sans(15, palette::ink), 4);
  ui.paragraph(column, refusalText(judgeSoldier(fitting.soldier(), soldierClass, roster.terms)), sans(15, palette::red),
               4);
  drawClassStats(ui, column, sheetOf(fitting.soldier(), soldierClass), true);
  column.top += 10;

  const Rect counts = column.cutTop(touchSize, 8);
  drawCount(ui, counts.column(0, 2, 4), fitting, "rank", &Soldier::rank);
  if (levy) drawCount(ui, counts.column(1, 2, 4), fitting, "men", &Soldier::men);
  if (!levy)
    toggle(
        ui, column, "Captain",
        concat("In Warband, gives orders within ", 2 * sides(fitting.soldier().die(Stat::iq)), "″. Name two or three."),
        roster.soldiers[index].captain);
  if (roster.terms.setDice && !levy) drawSetDice(ui, column, fitting);
  drawKit(ui, column, fitting);
}

bool armouryDialog(Ui& ui, Roster& roster, std::size_t index) {
  Fitting fitting(roster, index);
  return dialog(ui, "Armoury", 760, [&](Rect& column) {
    ui.label(column.cutTop(26), fitting.soldier().name, serif(20, palette::ink));
    drawClassStats(ui, column, sheetOf(fitting.soldier(), fitting.soldierClass()), true);
    column.top += 6;
    drawOpenArmoury(ui, column, roster.terms);
    caption(ui, column, "Armour and horse");
    Chips chips(ui, column, 38);
    for (const Armour armour : valuesOf<Armour>) {
      Soldier changed = fitting.soldier();
      const bool worn = std::exchange(changed.kit.armour, armour) == armour;
      fitting.chip(ui, chips, armour == Armour::none ? "No armour" : capitalised(wordsFor(armour)), Icon::armour, worn,
                   changed);
    }
    Soldier changed = fitting.soldier();
    changed.kit.mounted = !changed.kit.mounted;
    fitting.chip(ui, chips, "Mounted", Icon::horse, !changed.kit.mounted, changed);
    drawItems(ui, column, fitting, "Melee weapons, with their ranks", true);
    // By now the first line of stats has scrolled away.
    if (ui.narrow()) drawClassStats(ui, column, sheetOf(fitting.soldier(), fitting.soldierClass()), true);
    drawItems(ui, column, fitting, "Missiles and gear", false);
  });
}

void drawTerms(Ui& ui, Rect& column, Terms& terms) {
  numberRow(ui, column, "budget in points", terms.budget, usualBudget, maxBudget, concat(terms.budget));
  drawLiberties(ui, column, terms);
}

bool termsDialog(Ui& ui, Roster& roster, bool rolling) {
  return dialog(ui, "Table options", 520, [&](Rect& column) {
    drawTerms(ui, column, roster.terms);
    drawFlattening(ui, column, roster.terms.flattening);
    drawHistogram(ui, column.cutTop(66, 8), roster.terms.flattening);
    caption(ui, column, "Order of rolling");
    ui.paragraph(column, "Press a stat to roll it one place sooner.", sans(14, ui.surface.muted), 6);
    const Rect row = column.cutTop(touchSize);
    for (std::size_t place = 0; place < roster.order.size(); ++place) {
      const std::string_view name = nameOf(roster.order[place]);
      const Button style{.text = name,
                         .refusal = rolling ? "The order is fixed before rolling. Enlist this soldier first. (B4)"
                                            : (place == 0 ? "It is rolled first already." : "")};
      if (button(ui, row.column(place, 4, 6), concat("Roll ", name, " sooner"), style))
        std::swap(roster.order[place], roster.order[place - 1]);
    }
  });
}

}  // namespace mettle::ui
