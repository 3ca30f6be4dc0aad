#include "ui/company/ledger.hpp"

#include "campaign/expedition.hpp"
#include "campaign/foes.hpp"
#include "ui/company/roll_panel.hpp"
#include "ui/kit/containers.hpp"

namespace mettle::ui {

using namespace campaign;

RecordDialog::RecordDialog(CompanyDesk& desk) : desk_(desk), result_{"the table"} {
  const Company& company = desk.company;
  if (company.barred()) result_.place = nameOfStop(*company.expedition->here());

  for (const Member& member : company.members) {
    if (company.fights(member)) result_.returns.push_back({member.soldier.number, Fate::stood, 0, member.soldier.wear});
  }
}

void RecordDialog::drawOutcome(Ui& ui, Rect& column) {
  constexpr std::array<std::string_view, 4> fortunes{"Won", "Drawn", "Withdrew", "Lost"};

  caption(ui, column, "Fought at");
  nameField(ui, column.cutTop(touchSize, 8), "Fought at", result_.place, serif(22, palette::ink));
  pick(ui, column.cutTop(touchSize, 12), fortunes, result_.fortune);
}

void RecordDialog::drawReturn(Ui& ui, Rect& column, Return& back) const {
  constexpr std::array<std::string_view, 3> fates{"Stood", "Fled", "Fell"};
  const Member& member = *desk_.company.find(back.number);
  const std::string& name = member.soldier.name;

  ui.label(column.cutTop(28, 2), name, serif(20, palette::ink), Align::left, Role::heading);
  pick(ui, column.cutTop(touchSize, 6), fates, back.fate, name);
  numberRow(ui, column, "foes felled", back.felled, 0, 99, concat(back.felled), 1, name);

  const brigandine::Class& kind = desk_.classOf(member);
  const bool levy = kind.is(brigandine::Trait::levy);
  const int hits = sheetOf(member.soldier, kind).def;
  const bool mayBeHurt = back.fate != Fate::fell && hits > 1;
  const bool harmLasts = levy || !desk_.company.atBase();
  if (!mayBeHurt || !harmLasts) return;

  const std::string_view harm = levy ? "men lost" : "damage";
  numberRow(ui, column, harm, back.wear.damage, 0, hits - 1, concat(back.wear.damage), 1, name);
}

bool RecordDialog::draw(Ui& ui, App& app) {
  // Another player at the table may have promoted a whole unit, which takes it off the roll.
  std::erase_if(result_.returns, [&](const Return& back) { return desk_.company.find(back.number) == nullptr; });

  bool entered = false;
  const bool closed = dialog(ui, "Record a battle", 560, [&](Rect& column) {
    drawOutcome(ui, column);
    for (Return& back : result_.returns) drawReturn(ui, column, back);

    const Button style{.look = Look::primary, .refusal = judgePeace(desk_.company)};
    entered = button(ui, column.cutTop(mainButtonHeight), "Enter it", style);
  });
  if (!entered) return !closed;

  enter(desk_.company, result_, desk_.lore);
  desk_.correct(ui, app);
  return false;
}

namespace {

void drawPassingDays(Ui& ui, Rect row, Company& company) {
  const auto pass = [&](int days) {
    const bool fed = passDays(company, days);
    if (!fed) ui.inform("The rations ran short, so everyone will start the next battle weary.");
  };

  if (button(ui, row.column(0, 2, 8), "Pass a day")) pass(1);
  if (button(ui, row.column(1, 2, 8), "Pass a week")) pass(7);
}

void drawFigureCorrections(Ui& ui, App& app, Rect& column, CompanyDesk& desk) {
  Company& company = desk.company;
  const auto figures = [&] { return std::tuple(company.day, company.coin, company.rations, company.danger); };
  const auto before = figures();

  drawPassingDays(ui, column.cutTop(touchSize, 10), company);
  numberRow(ui, column, "day", company.day, 1, maxCount, concat(company.day));
  numberRow(ui, column, "coin", company.coin, 0, maxCount, concat(company.coin));
  numberRow(ui, column, "rations held", company.rations, 0, maxCount, concat(company.rations));
  numberRow(ui, column, "dangers known", company.danger, 1, dragonDanger, concat(company.danger));

  if (figures() != before) desk.correct(ui, app);
}

void drawArmouryCorrections(Ui& ui, App& app, Rect& column, CompanyDesk& desk) {
  constexpr float chipHeight = 38;
  std::vector<Gear>& armoury = desk.company.armoury;
  const std::size_t before = armoury.size();

  if (!armoury.empty()) caption(ui, column, "Take from the armoury");
  Chips held(ui, column, chipHeight);
  for (std::size_t i = 0; i < armoury.size(); ++i) {
    const std::string name = armoury[i].name();
    if (held.add(capitalised(name), iconOf(armoury[i]), formatted("Take away the {}", name)))
      armoury.erase(armoury.begin() + static_cast<std::ptrdiff_t>(i));
  }

  caption(ui, column, "Add to the armoury");
  Chips offered(ui, column, chipHeight);
  for (const Gear& gear : everyKindOfGear()) {
    const std::string name = gear.name();
    const bool pressed = offered.add(capitalised(name), iconOf(gear), formatted("Add {}", name));
    if (pressed) desk.company.stow(gear);
  }

  if (armoury.size() != before) desk.correct(ui, app);
}

}  // namespace

bool correctionsDialog(Ui& ui, App& app, CompanyDesk& desk) {
  const bool closed = dialog(ui, "The ledger", 640, [&](Rect& column) {
    drawFigureCorrections(ui, app, column, desk);
    drawArmouryCorrections(ui, app, column, desk);
  });
  return !closed;
}

}  // namespace mettle::ui
