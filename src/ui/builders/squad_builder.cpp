// The screen on which a squad is mustered.
#include "content/made_up.hpp"
#include "content/shipped.hpp"
#include "render/dice_art.hpp"
#include "ui/builders/builder_frame.hpp"
#include "ui/builders/enlistment.hpp"
#include "ui/builders/soldier_editor.hpp"
#include "ui/forces/rosters.hpp"
#include "ui/forces/soldier_card.hpp"
#include "ui/kit/containers.hpp"
#include "ui/odds/forecast_panel.hpp"
#include "ui/shell/editing.hpp"
#include "ui/shell/screens.hpp"

namespace mettle::ui {

using namespace brigandine;

namespace {

const Classes& classes() { return store::shippedClasses(); }

void drawSoldierSummary(Ui& ui, Rect& column, const Soldier& soldier, const Terms& terms) {
  const Class& soldierClass = classNamed(classes(), soldier.classId);
  const Sheet sheet = sheetOf(soldier, soldierClass);
  const bool wide = column.width() > 520;
  column.top += 10;
  const float top = column.top;
  Rect text = column;
  drawToken(ui, {text.cutLeft(48, 12).middle().x, top + 24}, 23,
            {.icon = iconOf(soldierClass.emblem),
             .initial = initialOf(soldier.name),
             .crown = soldier.captain ? std::optional(0) : std::nullopt});
  if (wide) drawStatDice(ui, text.cutRight(184, 8).cutTop(66), soldier.stats);
  ui.text(text.cutTop(26), soldier.name, serif(22, ui.surface.text));
  ui.text(text.cutTop(21),
          concat(soldier.captain ? "Captain · " : "", classLine(soldier, soldierClass, soldier.men), " · ",
                 counted(sheet.points, "point")),
          sans(15, ui.surface.muted));
  if (!wide) text.left = column.left;
  drawClassStats(ui, text, sheet, true);
  if (!wide)
    drawStatDice(ui, text.cutTop(66).inset(std::max(0.0F, (text.width() - 260) / 2), 0).moved({0, 4}), soldier.stats);
  text.top += 6;
  text.right = column.right;
  Chips chips(ui, text, 28);
  for (int slot = 0; slot < soldier.kit.slots(); ++slot)
    chips.add(nameOfItem(soldier.kit.slot(slot)), iconOf(soldier.kit.slot(slot)), "");
  if (soldier.kit.armour != Armour::none) chips.add(capitalised(wordsFor(soldier.kit.armour)), Icon::armour, "");
  if (soldier.kit.mounted) chips.add("Horse", Icon::horse, "");
  ui.paragraph(text, refusalText(judgeSoldier(soldier, soldierClass, terms)), sans(14, ui.surface.harm), 4);
  column.top = text.top + 4;
}

class SquadBuilder final : public Screen {
 public:
  SquadBuilder(Roster roster, std::string key, std::optional<RosterRequest> request)
      : editing_(std::move(roster), std::move(key)), frame_(std::move(request)) {
    if (!roster_.soldiers.empty() && !draft_.begun()) selected_ = 0;
  }

  void draw(Ui& ui, App& app) override {
    Rect screen = ui.screen();
    if (frame_.drawHeader(ui, app, screen, built(), editing_.history)) options_ = true;
    const float margin = ui.narrow() ? 12 : std::max(24.0F, (screen.width() - 1500) / 2);
    drawFooter(ui, app, footer(screen, margin));
    screen = screen.inset(margin, 0);
    screen.top += low(ui) ? 4.0F : 10.0F;
    drawBudget(ui, screen);
    scrollArea(ui, screen, "squad", [&](Rect& column) { drawBody(ui, app, column); });

    if (armoury_) armoury_ = selected_ && !armouryDialog(ui, roster_, *selected_);
    if (options_) options_ = !termsDialog(ui, roster_, !draft_.stats.empty());
    if (roster_.loan && editing_.changed()) markRecruits(app);
    const std::size_t before = roster_.soldiers.size();
    const bool changed = editing_.keep(ui, app);
    if (changed || !forecast_.started()) forecast_.tryOut(roster_);
    // An undo may have taken away the soldier on the sheet.
    if (roster_.soldiers.size() < before) selected_.reset();
    frame_.finish(ui, app, changed);
  }

 private:
  static bool low(const Ui& ui) { return ui.screen().height() < 480; }
  int points() const { return pointsOf(roster_, classes()); }

  ListedRoster built() const { return {editing_.key, roster_}; }

  /// So that the company knows them again if the squad is sent back twice.
  void markRecruits(App& app) {
    for (Soldier& soldier : roster_.soldiers) {
      if (soldier.number == 0 && soldier.token == 0) soldier.token = app.newSeed();
    }
  }

  void drawLoan(Ui& ui, Rect& column) const {
    const std::string& company = roster_.loan->companyName;
    ui.paragraph(column,
                 concat("This squad belongs to ", company.empty() ? "a company" : company,
                        ". Change it here, then send it back as a link to whoever keeps the company."),
                 sans(16, palette::gold), 10);
  }

  /// The name, and the budget, which never scrolls out of view.
  void drawBudget(Ui& ui, Rect& screen) {
    const bool twoRows = screen.width() < 900 && screen.height() > 400;
    Rect row = screen.cutTop(twoRows || low(ui) ? 46 : 56, 6);
    Rect name =
        twoRows ? std::exchange(row, screen.cutTop(34, 6)) : row.cutLeft(std::min(440.0F, row.width() * 0.42F), 24);
    bannerEditor(ui, name, "Squad's name", roster_.banner);

    const int budget = roster_.terms.budget;
    const int held = draft_.classId.empty() ? 0 : classNamed(classes(), draft_.classId).points;
    const Style figure = serif(twoRows ? 20 : 28, points() > budget ? onPanel.harm : palette::text);
    row.right -= ui.label(row, concat(points(), " of ", budget, " points"), figure, Align::right, Role::status) + 16;
    const float pitch = std::min(36.0F, row.width() / real(budget));
    if (!twoRows) row.left = row.right - (pitch * real(budget));
    for (int i = 0; i < budget; ++i) {
      const Vec at = row.cutLeft(pitch).middle();
      const float radius = pitch * 0.43F;
      if (i < points()) drawCoin(ui, at, radius);
      if (i >= points() && i < points() + held)
        Painter::dashed(Painter::polygon(at, radius, 24), palette::gold, 1.5F, 3, true);
      if (i >= points() + held) Painter::disc(at, radius - 1, palette::none, palette::hairline, 1.5F);
    }
  }

  void drawBody(Ui& ui, App& app, Rect& column) {
    if (roster_.loan) drawLoan(ui, column);

    const bool tall = ui.screen().height() >= 860 && column.width() > 1100 && points() < roster_.terms.budget;
    grid(column, classes().size(), ui.screen().width() < 1200 ? 110 : 180, tall ? 170 : 104,
         [&](std::size_t i, Rect rect) { drawClass(ui, app, rect, classes()[i]); });
    column.top += 4;
    const bool beside = column.width() > 760;
    Rect left = beside ? column.column(0, 2, 12) : column;
    sheet(ui, left, [&](Rect& inner) {
      if (selected_) {
        drawSelected(ui, app, inner);
      } else {
        enlistment_.draw(ui, app, inner, roster_);
      }
    });
    Rect right = beside ? column.column(1, 2, 12) : left;
    drawSoldiers(ui, app, right);
    // Beside the list, the sheet's column is the shorter.
    if (!roster_.soldiers.empty()) forecast_.draw(ui, app, beside ? left : right, "Against squads of its cost");
    column.top = std::max(left.top, right.top);
  }

  /// Why a soldier of this class cannot be added, if he cannot.
  std::string refusalFor(const Class& soldierClass) const {
    Roster larger = roster_;
    larger.soldiers.push_back(newSoldier(soldierClass, ""));
    const Objection objection = judgeNumbers(larger, classes(), roster_.terms);
    const int left = std::max(0, roster_.terms.budget - points());
    if (objection && objection->rule == "B3")
      return concat("The ", soldierClass.name, " costs ", counted(soldierClass.points, "point"), ", and you have ",
                    left, " left. (B3)");
    return refusalText(objection);
  }

  void drawClass(Ui& ui, App& app, Rect rect, const Class& soldierClass) {
    const std::string refusal = refusalFor(soldierClass);
    const bool chosen = draft_.classId == soldierClass.id && !selected_;
    const std::string about =
        refusal.empty() ? concat(counted(soldierClass.points, "point"), ". ", aboutClass(soldierClass)) : refusal;
    if (ui.press(rect, soldierClass.name, {.value = about, .on = chosen, .disabled = !refusal.empty()})) {
      refusal.empty() ? pickClass(app, soldierClass) : ui.alert(refusal);
    }
    const On background(ui, drawCard(ui, rect, chosen));
    const Vec corner = rect.min() + Vec{22, 22};
    if (refusal.empty()) {
      drawCoin(ui, corner, 14, concat(soldierClass.points));
    } else {
      Painter::disc(corner, 14, palette::none, palette::outline);
      ui.textAt(corner, concat(soldierClass.points), serif(17, palette::text));
      const int lacking = points() + soldierClass.points - roster_.terms.budget;
      if (rect.width() > 160)
        ui.text(rect.inset(10).cutTop(24), lacking > 0 ? concat(lacking, " short") : "Full", sans(14, palette::muted),
                Align::right);
    }
    Rect column = rect.inset(6, 8);
    const bool tall = rect.height() > 140;
    const Rect picture = column.cutTop(tall ? 76 : 60);
    drawShield(ui, picture.middle(), tall ? 54 : 42, refusal.empty() ? palette::blue : rgb(0x39465A),
               iconOf(soldierClass.emblem), refusal.empty() ? palette::gold : palette::outline);
    const Style font = serif(rect.width() < 160 ? 17 : 19, ui.surface.text);
    const bool fits = ui.widthOf(soldierClass.name, font) <= column.width();
    ui.text(column.cutTop(28, 4), fits ? soldierClass.name : capitalised(soldierClass.id), font, Align::centre);
    column = column.inset(std::max(0.0F, (column.width() - 190) / 2), 0);
    if (tall)
      drawClassStats(ui, column, sheetOf(newSoldier(soldierClass, ""), soldierClass), carriesMissiles(soldierClass.kit),
                     Align::centre);
    if (!Ui::byTouch()) ui.explain(picture, soldierClass.name, aboutClass(soldierClass));
  }

  void pickClass(App& app, const Class& soldierClass) {
    if (soldierClass.is(Trait::levy)) {
      // Peasants roll nothing, so they enlist at once.
      roster_.soldiers.push_back(newSoldier(soldierClass, freshName(app, roster_, true)));
      selected_ = roster_.soldiers.size() - 1;
      return;
    }
    selected_.reset();
    draft_.classId = soldierClass.id;
    if (draft_.name.empty()) draft_.name = freshName(app, roster_, false);
  }

  void drawSelected(Ui& ui, App& app, Rect& column) {
    const std::size_t index = selected_.value_or(0);
    drawSoldierEditor(ui, app, column, roster_, index);
    // The list, which has them otherwise, is out of sight.
    if (ui.narrow()) drawStatDice(ui, column.cutTop(40), roster_.soldiers[index].stats);
    column.top += 8;
    const Rect row = column.cutTop(touchSize);
    if (button(ui, row.column(0, 2, 8), "Change kit", {.icon = Icon::armour})) armoury_ = true;
    if (!button(ui, row.column(1, 2, 8), "Dismiss")) return;
    editing_.history.offerUndo(ui, concat("Dismissed ", roster_.soldiers[index].name, '.'));
    roster_.soldiers.erase(roster_.soldiers.begin() + static_cast<std::ptrdiff_t>(index));
    selected_.reset();
  }

  void drawSoldiers(Ui& ui, App& app, Rect& column) {
    for (std::size_t i = 0; i < roster_.soldiers.size(); ++i) {
      const Contents summary = [&](Rect& inner) { drawSoldierSummary(ui, inner, roster_.soldiers[i], roster_.terms); };
      const Rect rect = column.cutTop(heightOf(ui, column.width() - 32, summary), 8);
      if (ui.press(rect, roster_.soldiers[i].name, {.on = selected_ == i})) selected_ = i;
      drawCard(ui, rect, false);
      if (selected_ == i) Painter::box(rect, palette::none, 8, palette::gold, 2);
      Rect inner = rect.inset(16, 0);
      summary(inner);
    }
    if (roster_.soldiers.empty())
      ui.paragraph(column, "Nobody has enlisted yet.", sans(17, palette::muted), 12, Align::centre);
    if (selected_ && points() < roster_.terms.budget &&
        button(ui, column.cutTop(touchSize, 8), "Roll a new soldier", {.icon = Icon::dice}))
      selected_.reset();
    if (points() < roster_.terms.budget && !draft_.begun() && !roster_.soldiers.empty() &&
        button(ui, column.cutTop(touchSize, 8), "Fill the ranks for me", {.icon = Icon::quill}))
      fillRanks(ui, app);
  }

  void fillRanks(Ui& ui, App& app) {
    const Roster before = std::exchange(roster_, content::filledUp(roster_, app.random));
    if (roster_ == before) ui.alert("Nobody else can join this squad. (B3)");
    if (roster_ != before) selected_ = before.soldiers.size();
  }

  void drawFooter(Ui& ui, App& app, Rect bar) {
    const Rect primary = bar.cutRight(ui.narrow() ? bar.width() : 300, 16);
    const bool enlisting = !selected_ && draft_.begun();
    const std::string problem = frame_.complaint(roster_).cited();
    const int left = roster_.terms.budget - points();
    std::string note =
        left > 0 ? concat(counted(left, "point"), " left to spend. Pick a class to enlist.") : "The squad is complete.";
    if (left <= 0 && !forecast_.chance().empty())
      note += concat(" It wins ", forecast_.chance(), " against squads of its cost.");
    if (enlisting)
      note = draft_.complete() ? "All four stats are settled."
                               : concat(counted(4 - static_cast<int>(draft_.stats.size()), "stat"), " to go.");
    const bool flagged = !problem.empty() && !roster_.soldiers.empty();
    if (!ui.narrow()) ui.label(bar, flagged ? problem : note, sans(17, flagged ? onPanel.harm : palette::muted));
    if (!enlisting && roster_.soldiers.empty()) {
      if (button(ui, primary, "Fill the ranks for me", {.look = Look::primary, .icon = Icon::quill}))
        fillRanks(ui, app);
      return;
    }
    if (!enlisting && roster_.loan && !frame_.hasRequest()) {
      if (button(ui, primary, "Send it back", {.look = Look::primary, .icon = Icon::share}))
        frame_.openShare(ui, app, roster_);
      return;
    }
    if (!enlisting) {
      frame_.drawTakeTheField(ui, app, primary, built());
      return;
    }
    const std::string refusal =
        draft_.classId.empty() ? "Pick a class first." : refusalFor(classNamed(classes(), draft_.classId));
    if (!button(ui, primary, draft_.complete() ? "Enlist" : "Roll the rest and enlist",
                {.look = Look::primary, .refusal = refusal}))
      return;
    finishEnlisting(app, roster_);
    selected_ = roster_.soldiers.size() - 1;
  }

  Editing<Roster> editing_;
  Roster& roster_ = editing_.item;
  Enlistment& draft_ = roster_.enlisting;
  BuilderFrame frame_;
  EnlistmentSheet enlistment_;
  /// The soldier on the sheet. With none, the sheet is for enlisting.
  std::optional<std::size_t> selected_;

  ForecastPanel forecast_;
  bool armoury_ = false;
  bool options_ = false;
};

}  // namespace

std::unique_ptr<Screen> squadBuilder(Roster roster, std::string key, std::optional<RosterRequest> request) {
  return std::make_unique<SquadBuilder>(std::move(roster), std::move(key), std::move(request));
}

}  // namespace mettle::ui
