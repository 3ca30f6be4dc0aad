// The screen on which a squad is mustered.
#include "campaign/home_squad.hpp"
#include "content/made_up.hpp"
#include "content/shipped.hpp"
#include "core/changes.hpp"
#include "ui/builders/builder_frame.hpp"
#include "ui/builders/enlistment.hpp"
#include "ui/builders/soldier_editor.hpp"
#include "ui/builders/squad_cards.hpp"
#include "ui/forces/check_roller.hpp"
#include "ui/forces/monsters.hpp"
#include "ui/forces/rosters.hpp"
#include "ui/forces/soldier_card.hpp"
#include "ui/kit/containers.hpp"
#include "ui/odds/forecast_panel.hpp"
#include "ui/shell/editing.hpp"
#include "ui/shell/screens.hpp"

namespace mettle::ui {

using namespace brigandine;

namespace {

class SquadBuilder final : public Screen {
 public:
  SquadBuilder(Roster roster, std::string key, std::optional<RosterRequest> request)
      : editing_(std::move(roster), std::move(key)), frame_(std::move(request)) {
    if (!roster_.soldiers.empty() && !draft_.begun()) selected_ = 0;
  }

  void draw(Ui& ui, App& app) override {
    Rect screen = ui.screen();
    if (frame_.drawHeader(ui, app, screen, built(), editing_.history)) optionsOpen_ = true;

    const float margin = builderMargin(ui, widestPage);
    drawFooter(ui, app, footer(screen, margin));

    screen = screen.inset(margin, 0);
    screen.top += isLow(ui) ? 4.0F : 10.0F;
    drawNameAndBudget(ui, screen);
    scrollArea(ui, screen, "squad", [&](Rect& column) { drawBody(ui, app, column); });

    if (armouryOpen_) armouryOpen_ = selected_ && !armouryDialog(ui, roster_, *selected_);
    if (optionsOpen_) optionsOpen_ = !termsDialog(ui, roster_, !draft_.stats.empty());

    const bool changed = keepChanges(ui, app);
    frame_.finish(ui, app, changed);
  }

 private:
  static constexpr float widestPage = 1500;

  static const Classes& classes() { return store::shippedClasses(); }
  static bool isLow(const Ui& ui) { return ui.screen().height() < 480; }

  int points() const { return pointsOf(roster_, classes()); }
  /// Negative for a squad that is over its budget.
  int pointsLeft() const { return roster_.terms.budget - points(); }
  bool isEnlisting() const { return !selected_ && draft_.begun(); }
  ListedRoster built() const { return {editing_.key, roster_}; }

  /// Returns whether the squad has changed in this frame.
  bool keepChanges(Ui& ui, App& app) {
    if (roster_.loan && editing_.changed()) markRecruits(app);

    const std::size_t before = roster_.soldiers.size();
    const bool changed = editing_.keep(ui, app);
    if (changed || !forecast_.started()) forecast_.tryOut(roster_);

    // An undo may have taken away the soldier on the sheet.
    if (roster_.soldiers.size() < before) selected_.reset();
    return changed;
  }

  /// So that the company knows them again if the squad is sent back twice.
  void markRecruits(App& app) {
    for (Soldier& soldier : roster_.soldiers) {
      if (soldier.number == 0 && soldier.token == 0) soldier.token = app.newSeed();
    }
  }

  /// These never scroll out of view.
  void drawNameAndBudget(Ui& ui, Rect& screen) {
    const bool twoRows = screen.width() < 900 && screen.height() > 400;
    Rect row = screen.cutTop(twoRows || isLow(ui) ? 46 : 56, 6);

    if (twoRows) {
      bannerEditor(ui, row, "Squad's name", roster_.banner);
      drawBudget(ui, screen.cutTop(34, 6), 20, Align::left);
    } else {
      const float nameWidth = std::min(440.0F, row.width() * 0.42F);
      bannerEditor(ui, row.cutLeft(nameWidth, 24), "Squad's name", roster_.banner);
      drawBudget(ui, row, 28, Align::right);
    }
  }

  void drawBudget(Ui& ui, Rect row, float fontSize, Align coins) const {
    const int budget = roster_.terms.budget;
    const int spent = points();
    const Style font = serif(fontSize, spent > budget ? onPanel.harm : palette::text);
    row.right -= ui.label(row, formatted("{} of {} points", spent, budget), font, Align::right, Role::status) + 16;

    const int reserved = draft_.classId.empty() ? 0 : draft_.classIn(classes()).points;
    drawBudgetCoins(ui, row, budget, spent, reserved, coins);
  }

  void drawBody(Ui& ui, App& app, Rect& column) {
    if (roster_.loan) drawLoan(ui, column, *roster_.loan);
    drawClasses(ui, app, column);

    const bool sideBySide = column.width() > 760;
    Rect sheetColumn = sideBySide ? column.column(0, 2, 12) : column;
    sheet(ui, sheetColumn, [&](Rect& inner) {
      if (selected_) {
        drawSelected(ui, app, inner, *selected_);
      } else {
        enlistment_.draw(ui, app, inner, roster_);
      }
    });

    Rect listColumn = sideBySide ? column.column(1, 2, 12) : sheetColumn;
    drawSoldiers(ui, listColumn);
    drawWaysToAdd(ui, app, listColumn);

    // Beside the list, the sheet's column is the shorter.
    Rect& forecastColumn = sideBySide ? sheetColumn : listColumn;
    if (!roster_.soldiers.empty()) forecast_.draw(ui, app, forecastColumn, "Against squads of its cost");
    column.top = std::max(sheetColumn.top, listColumn.top);
  }

  static void drawLoan(Ui& ui, Rect& column, const Loan& loan) {
    const std::string owner = loan.companyName.empty() ? "a company" : loan.companyName;
    const std::string text = formatted(
        "This squad belongs to {}. Change it here, then send it back as a link to whoever keeps the company.", owner);
    ui.paragraph(column, text, sans(16, palette::gold), 10);
  }

  void drawClasses(Ui& ui, App& app, Rect& column) {
    const bool roomy = ui.screen().height() >= 860 && column.width() > 1100;
    const float cardHeight = roomy && pointsLeft() > 0 ? 170 : 104;
    const float leastWidth = ui.screen().width() < 1200 ? 110 : 180;

    // A company has no use yet for the optional classes.
    const bool optional = roster_.terms.optionalClasses && !roster_.loan;
    if (changes(offeredFor_, std::optional(std::pair(optional, app.shelfVersion())))) {
      offered_ = allowedBy({.optionalClasses = optional}, classes());
      if (optional) offered_.append_range(ownClasses(app));
    }

    grid(column, offered_.size(), leastWidth, cardHeight,
         [&](std::size_t i, Rect rect) { drawClass(ui, app, rect, offered_[i]); });
    column.top += 4;
  }

  /// Why a soldier of this class cannot be added, if he cannot.
  Remark refusalFor(const Class& soldierClass) const {
    Roster larger = roster_;
    larger.soldiers.push_back(newSoldier(soldierClass, ""));

    const bool affordable = pointsOf(larger, classes()) <= roster_.terms.budget;
    if (affordable) return judgeNumbers(larger, classes(), roster_.terms);

    const std::string cost = counted(soldierClass.points, "point");
    const int left = std::max(0, pointsLeft());
    return {formatted("The {} costs {}, and you have {} left.", soldierClass.name, cost, left), "B3"};
  }

  void drawClass(Ui& ui, App& app, Rect rect, const Class& soldierClass) {
    const Remark refusal = refusalFor(soldierClass);
    const ClassOffer offer{
        .chosen = draft_.classId == soldierClass.id && !selected_,
        .allowed = refusal.empty(),
        .pointsShort = soldierClass.points - pointsLeft(),
    };

    std::string about = refusal.cited();
    if (offer.allowed) about = formatted("{}. {}", counted(soldierClass.points, "point"), aboutClass(soldierClass));

    if (ui.press(rect, soldierClass.name, {.value = about, .on = offer.chosen, .disabled = !offer.allowed})) {
      if (offer.allowed) {
        pickClass(app, soldierClass);
      } else {
        ui.alert(refusal);
      }
    }

    drawClassCard(ui, rect, soldierClass, offer);
  }

  void pickClass(App& app, const Class& soldierClass) {
    // Peasants roll nothing, so they enlist at once.
    if (soldierClass.is(Trait::levy)) {
      roster_.soldiers.push_back(newSoldier(soldierClass, freshName(app, roster_, true)));
      selected_ = roster_.soldiers.size() - 1;
      return;
    }

    selected_.reset();
    draft_.classId = soldierClass.id;
    draft_.ownClass = newSoldier(soldierClass, "").ownClass;
    if (draft_.name.empty()) draft_.name = freshName(app, roster_, false);
  }

  void drawSelected(Ui& ui, App& app, Rect& column, std::size_t index) {
    drawSoldierEditor(ui, app, column, roster_, index);
    // The list, which has them otherwise, is out of sight.
    if (ui.narrow()) drawStatDice(ui, column.cutTop(40), roster_.soldiers[index].stats);
    column.top += 8;

    const Rect row = column.cutTop(touchSize);
    if (button(ui, row.column(0, 2, 8), "Change kit", {.icon = Icon::armour})) armouryOpen_ = true;
    column.top += 12;
    const Soldier& soldier = roster_.soldiers[index];
    checks_.drawFor(ui, column, soldier, classOf(soldier, classes()));

    if (button(ui, row.column(1, 2, 8), "Dismiss")) dismiss(ui, index);
  }

  void dismiss(Ui& ui, std::size_t index) {
    editing_.history.offerUndo(ui, formatted("Dismissed {}.", roster_.soldiers[index].name));
    roster_.soldiers.erase(roster_.soldiers.begin() + static_cast<std::ptrdiff_t>(index));
    selected_.reset();
  }

  void drawSoldiers(Ui& ui, Rect& column) {
    for (std::size_t i = 0; i < roster_.soldiers.size(); ++i) drawSoldier(ui, column, i);

    if (roster_.soldiers.empty())
      ui.paragraph(column, "Nobody has enlisted yet.", sans(17, palette::muted), 12, Align::centre);
  }

  void drawSoldier(Ui& ui, Rect& column, std::size_t index) {
    constexpr float padding = 16;
    const Soldier& soldier = roster_.soldiers[index];
    const Contents summary = [&](Rect& area) { drawSoldierSummary(ui, area, soldier, roster_.terms); };

    const Rect card = column.cutTop(heightOf(ui, column.width() - (2 * padding), summary), 8);
    if (ui.press(card, soldier.name, {.on = selected_ == index})) selected_ = index;

    drawCard(ui, card, false);
    if (selected_ == index) Painter::box(card, palette::none, 8, palette::gold, 2);
    Rect inner = card.inset(padding, 0);
    summary(inner);
  }

  /// The buttons under the list, while there are points to spend.
  void drawWaysToAdd(Ui& ui, App& app, Rect& column) {
    if (pointsLeft() <= 0) return;

    if (selected_) {
      const Rect rect = column.cutTop(touchSize, 8);
      if (button(ui, rect, "Roll a new soldier", {.icon = Icon::dice})) selected_.reset();
    }

    if (!draft_.begun() && !roster_.soldiers.empty()) {
      const Rect rect = column.cutTop(touchSize, 8);
      if (button(ui, rect, "Fill the ranks for me", {.icon = Icon::quill})) fillRanks(ui, app);
    }
  }

  void fillRanks(Ui& ui, App& app) {
    const Roster before = roster_;
    roster_ = content::filledUp(before, app.random);

    if (roster_ == before) {
      ui.alert(Refusal{"B3", "Nobody else can join this squad."});
    } else {
      selected_ = before.soldiers.size();
    }
  }

  void drawFooter(Ui& ui, App& app, Rect bar) {
    const Rect goldButton = bar.cutRight(ui.narrow() ? bar.width() : 300, 16);
    if (!ui.narrow()) drawProgress(ui, bar);
    drawGoldButton(ui, app, goldButton);
  }

  Remark firstProblem() const {
    if (const Objection tooMany = campaign::judgeRecruitsAtHome(roster_, classes())) return tooMany;
    return frame_.refusalOf(roster_);
  }

  void drawProgress(Ui& ui, Rect rect) const {
    const Remark problem = firstProblem();
    if (!problem.empty() && !roster_.soldiers.empty()) {
      ui.label(rect, problem.cited(), sans(17, onPanel.harm));
    } else {
      ui.label(rect, progressNote(), sans(17, palette::muted));
    }
  }

  std::string progressNote() const {
    if (isEnlisting()) {
      if (draft_.complete()) return "All four stats are settled.";
      const int unsettled = static_cast<int>(countOf<Stat>) - static_cast<int>(draft_.stats.size());
      return formatted("{} to go.", counted(unsettled, "stat"));
    }

    if (pointsLeft() > 0) return formatted("{} left to spend. Pick a class to enlist.", counted(pointsLeft(), "point"));
    if (forecast_.chance().empty()) return "The squad is complete.";
    return formatted("The squad is complete. It wins {} against squads of its cost.", forecast_.chance());
  }

  void drawGoldButton(Ui& ui, App& app, Rect rect) {
    if (isEnlisting()) {
      drawEnlistButton(ui, app, rect);
    } else if (roster_.soldiers.empty()) {
      if (button(ui, rect, "Fill the ranks for me", {.look = Look::primary, .icon = Icon::quill})) fillRanks(ui, app);
    } else if (roster_.loan && !frame_.hasRequest()) {
      const Remark refusal = campaign::judgeRecruitsAtHome(roster_, classes());
      const Button style{.look = Look::primary, .icon = Icon::share, .refusal = refusal};
      if (button(ui, rect, "Send it back", style)) frame_.openShare(ui, app, roster_);
    } else {
      frame_.drawTakeTheField(ui, app, rect, built());
    }
  }

  Remark refusalToEnlist() const {
    if (draft_.classId.empty()) return "Pick a class first.";
    return refusalFor(draft_.classIn(classes()));
  }

  void drawEnlistButton(Ui& ui, App& app, Rect rect) {
    const std::string_view name = draft_.complete() ? "Enlist" : "Roll the rest and enlist";
    if (!button(ui, rect, name, {.look = Look::primary, .refusal = refusalToEnlist()})) return;

    finishEnlisting(app, roster_);
    selected_ = roster_.soldiers.size() - 1;
  }

  Editing<Roster> editing_;
  Roster& roster_ = editing_.item;
  Enlistment& draft_ = roster_.enlisting;
  BuilderFrame frame_;
  EnlistmentSheet enlistment_;
  CheckRoller checks_;
  /// The classes on offer, as they were for the option and the version of the shelves.
  Classes offered_;
  std::optional<std::pair<bool, int>> offeredFor_;
  /// The soldier on the sheet. With none, the sheet is for enlisting.
  std::optional<std::size_t> selected_;

  ForecastPanel forecast_;
  bool armouryOpen_ = false;
  bool optionsOpen_ = false;
};

}  // namespace

std::unique_ptr<Screen> squadBuilder(Roster roster, std::string key, std::optional<RosterRequest> request) {
  return std::make_unique<SquadBuilder>(std::move(roster), std::move(key), std::move(request));
}

}  // namespace mettle::ui
