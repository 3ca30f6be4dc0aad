#include "ui/builders/soldier_editor.hpp"

#include "content/shipped.hpp"
#include "ui/builders/enlistment.hpp"
#include "ui/forces/soldier_card.hpp"
#include "ui/forces/table_options.hpp"
#include "ui/kit/containers.hpp"

namespace mettle::ui {

using namespace brigandine;

namespace {

constexpr float kitChipHeight = 38;

/// Tries changes to one soldier of a roster.
class Fitting {
 public:
  Fitting(Roster& roster, std::size_t index) : roster_(roster), index_(index) {}

  const Soldier& soldier() const { return roster_.soldiers[index_]; }
  const Class& soldierClass() const { return classOf(soldier(), store::shippedClasses()); }

  /// A soldier who already breaks a rule may be changed in any way that leaves him able to be saved, so that
  /// he can be put right a step at a time.
  Objection judge(const Soldier& changed) const {
    const brigandine::Terms anything{
        .budget = maxBudget, .ranks = true, .openArmoury = true, .setDice = true, .optionalClasses = true};
    const Soldier& present = soldier();
    const bool flagged = judgeSoldier(present, soldierClass(), roster_.terms).has_value();

    if (const Objection objection = judgeSoldier(changed, soldierClass(), flagged ? anything : roster_.terms)) {
      const bool grows =
          changed.men > present.men || changed.rank > present.rank || changed.kit.slots() > present.kit.slots();
      const bool legalOnSomeTerms = !judgeSoldier(present, soldierClass(), anything);
      if (grows || legalOnSomeTerms) return objection;
    }

    if (changed.men <= present.men) return {};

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

  /// A chip that makes a change, and is dimmed if there is an `objection` or the change would be refused.
  void chip(Ui& ui, Chips& chips, const std::string& text, Icon icon, bool on, const Soldier& changed,
            Objection objection = {}) {
    if (!objection) objection = judge(changed);
    if (chips.add(text, icon, text, on, objection)) attempt(ui, changed);
  }

 private:
  Roster& roster_;
  std::size_t index_;
};

void drawFittedStats(Ui& ui, Rect& column, const Fitting& fitting) {
  drawClassStats(ui, column, sheetOf(fitting.soldier(), fitting.soldierClass()), true);
}

void drawCount(Ui& ui, Rect row, Fitting& fitting, std::string_view name, std::uint8_t Soldier::* count) {
  ui.text(row.cutLeft(44), capitalised(std::string(name)), sans(16, ui.surface.muted));

  Soldier changed = fitting.soldier();
  const int step = stepper(ui, row.cutLeft(std::min(row.width(), 124.0F)), name, concat(changed.*count));
  if (step == 0) return;

  changed.*count = static_cast<std::uint8_t>(std::max(1, changed.*count + step));
  fitting.attempt(ui, changed);
}

void drawCaptaincy(Ui& ui, Rect& column, Soldier& soldier) {
  const int range = 2 * sides(soldier.die(Stat::iq));
  const std::string detail = formatted("In Warband, gives orders within {}″. Name two or three.", range);
  toggle(ui, column, "Captain", detail, soldier.captain);
}

void drawSetDice(Ui& ui, Rect& column, Fitting& fitting) {
  caption(ui, column, "Set by the referee");
  grid(column, countOf<Stat>, 150, touchSize, [&](std::size_t i, Rect cell) {
    const std::string_view name = nameOf(valuesOf<Stat>[i]);
    ui.text(cell.cutLeft(36), name, sans(15, ui.surface.muted));

    Soldier changed = fitting.soldier();
    const int step = stepper(ui, cell, name, nameOf(changed.stats[i].die));
    if (step == 0) return;

    changed.stats[i] = {stepped(changed.stats[i].die, step), Origin::set};
    fitting.attempt(ui, changed);
  });
}

void drawKit(Ui& ui, Rect& column, Fitting& fitting) {
  caption(ui, column, "Weapon in hand");
  const Kit kit = fitting.soldier().kit;
  Chips chips(ui, column, kitChipHeight);

  for (int slot = 0; slot < kit.slots(); ++slot) {
    const Item item = kit.slot(slot);
    const std::string action = goesInHand(item) ? concat("Hold ", wordsFor(item)) : "";
    if (chips.add(nameOfItem(item), iconOf(item), action, slot == 0)) {
      Soldier changed = fitting.soldier();
      changed.kit.wield(item);
      fitting.attempt(ui, changed);
    }

    ui.explain(chips.last(), nameOfItem(item), remarkOnItem(item));
  }
}

void drawArmourAndHorse(Ui& ui, Rect& column, Fitting& fitting) {
  caption(ui, column, "Armour and horse");
  Chips chips(ui, column, kitChipHeight);

  for (const Armour armour : armours) {
    const bool worn = fitting.soldier().kit.armour == armour;
    Soldier changed = fitting.soldier();
    changed.kit.armour = armour;
    fitting.chip(ui, chips, nameOfArmour(armour), Icon::armour, worn, changed);
  }

  const bool mounted = fitting.soldier().kit.mounted;
  Soldier changed = fitting.soldier();
  changed.kit.mounted = !mounted;
  fitting.chip(ui, chips, "Mounted", Icon::horse, mounted, changed);
}

bool hasRoomFor(const Kit& kit, Item item) {
  const bool takesEmptyHand = kit.inHand == Item::bareHands && goesInHand(item);
  return takesEmptyHand || !kit.carried.full();
}

/// The soldier as he would be after a press on the item's chip, which takes the item or puts it back. Pressing the
/// grenades adds one for as long as that is allowed, and then puts them all back.
Soldier afterPressOn(Item item, const Fitting& fitting) {
  const Soldier& soldier = fitting.soldier();
  const int held = soldier.kit.count(item);
  const bool room = hasRoomFor(soldier.kit, item);

  Soldier withMore = soldier;
  if (room) withMore.kit.add(item);
  if (held == 0) return withMore;
  if (item == Item::grenade && room && !fitting.judge(withMore)) return withMore;

  Soldier withNone = soldier;
  for (int i = 0; i < held; ++i) withNone.kit.remove(item);
  return withNone;
}

/// "Sword · 4", with its rank; or "2 × Grenade · 6″", with its range.
std::string armouryLabel(Item item, int held) {
  std::string label = nameOfItem(item);
  if (held > 1) label = concat(held, " × ", label);

  const Arm arm = armOf(item);
  if (arm.isMelee()) return concat(label, " · ", arm.rank);
  if (arm.isMissile()) return concat(label, " · ", arm.range, "″");
  return label;
}

void drawItems(Ui& ui, Rect& column, Fitting& fitting, std::string_view title, bool melee) {
  caption(ui, column, title);
  Chips chips(ui, column, kitChipHeight);

  for (const Item item : valuesOf<Item>) {
    if (item == Item::bareHands || armOf(item).isMelee() != melee) continue;

    const Kit& kit = fitting.soldier().kit;
    const int held = kit.count(item);
    Objection objection;
    if (held == 0 && !hasRoomFor(kit, item)) objection = handsAreFull;

    fitting.chip(ui, chips, armouryLabel(item, held), iconOf(item), held > 0, afterPressOn(item, fitting), objection);
  }
}

}  // namespace

void drawSoldierEditor(Ui& ui, App& app, Rect& column, Roster& roster, std::size_t index) {
  Fitting fitting(roster, index);
  Soldier& soldier = roster.soldiers[index];
  const Class& soldierClass = fitting.soldierClass();
  const bool levy = soldierClass.is(Trait::levy);

  drawSheetHead(ui, app, column, roster, soldierClass, soldier.name, levy);
  ui.paragraph(column, refusalText(judgeSoldier(soldier, soldierClass, roster.terms)), sans(15, palette::red), 4);
  drawFittedStats(ui, column, fitting);
  column.top += 10;

  const Rect counts = column.cutTop(touchSize, 8);
  drawCount(ui, counts.column(0, 2, 4), fitting, "rank", &Soldier::rank);
  if (levy) {
    drawCount(ui, counts.column(1, 2, 4), fitting, "men", &Soldier::men);
  } else {
    drawCaptaincy(ui, column, soldier);
    if (roster.terms.setDice) drawSetDice(ui, column, fitting);
  }

  drawKit(ui, column, fitting);
}

bool armouryDialog(Ui& ui, Roster& roster, std::size_t index) {
  Fitting fitting(roster, index);
  return dialog(ui, "Armoury", 760, [&](Rect& column) {
    ui.label(column.cutTop(26), fitting.soldier().name, serif(20, palette::ink));
    drawFittedStats(ui, column, fitting);
    column.top += 6;

    drawOpenArmoury(ui, column, roster.terms);
    drawArmourAndHorse(ui, column, fitting);
    drawItems(ui, column, fitting, "Melee weapons, with their ranks", true);

    // By now the first line of stats has scrolled away.
    if (ui.narrow()) drawFittedStats(ui, column, fitting);
    drawItems(ui, column, fitting, "Missiles and gear", false);
  });
}

}  // namespace mettle::ui
