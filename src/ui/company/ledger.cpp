#include "ui/company/ledger.hpp"

#include "campaign/expedition.hpp"
#include "campaign/foes.hpp"
#include "ui/company/roll_panel.hpp"
#include "ui/forces/table_options.hpp"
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

bool RecordDialog::draw(Ui& ui, App& app) {
  Company& company = desk_.company;
  bool done = false;
  const bool closed = dialog(ui, "Record a battle", 560, [&](Rect& column) {
    caption(ui, column, "Fought at");
    nameField(ui, column.cutTop(touchSize, 8), "Fought at", result_.place, serif(22, palette::ink));
    pick(ui, column.cutTop(touchSize, 12), std::array<std::string_view, 3>{"Won", "Drawn", "Lost"}, result_.fortune);
    for (Return& back : result_.returns) {
      const Member& member = *company.find(back.number);
      const std::string& name = member.soldier.name;
      const bool unit = desk_.classOf(member).is(brigandine::Trait::levy);
      const int hits = sheetOf(member.soldier, desk_.classOf(member)).def;
      ui.label(column.cutTop(28, 2), name, serif(20, palette::ink), Align::left, Role::heading);
      pick(ui, column.cutTop(touchSize, 6), std::array<std::string_view, 3>{"Stood", "Fled", "Fell"}, back.fate, name);
      numberRow(ui, column, "foes felled", back.felled, 0, 99, concat(back.felled), 1, name);
      if (back.fate != Fate::fell && hits > 1 && (unit || !company.atBase()))
        numberRow(ui, column, unit ? "men lost" : "damage", back.wear.damage, 0, hits - 1, concat(back.wear.damage), 1,
                  name);
    }
    done =
        button(ui, column.cutTop(54), "Enter it", {.look = Look::primary, .refusal = refusalText(judgePeace(company))});
  });
  if (done) enter(company, result_, desk_.lore);
  if (done) desk_.save(ui, app);
  return !closed && !done;
}

namespace {

void drawArmouryCorrections(Ui& ui, App& app, Rect& column, CompanyDesk& desk) {
  std::vector<Gear>& armoury = desk.company.armoury;
  const std::size_t before = armoury.size();
  if (!armoury.empty()) caption(ui, column, "Take from the armoury");
  Chips held(ui, column, 38);
  for (std::size_t i = 0; i < armoury.size(); ++i) {
    if (held.add(capitalised(armoury[i].name()), iconOf(armoury[i]), concat("Take away the ", armoury[i].name())))
      armoury.erase(armoury.begin() + static_cast<std::ptrdiff_t>(i));
  }
  caption(ui, column, "Add to the armoury");
  std::vector<Gear> all{{.horse = true}};
  for (const brigandine::Armour armour : std::span(valuesOf<brigandine::Armour>).subspan(1))
    all.push_back({.armour = armour});
  for (const brigandine::Item item : std::span(valuesOf<brigandine::Item>).subspan(1)) all.push_back({item});
  Chips chips(ui, column, 38);
  for (const Gear& gear : all) {
    if (chips.add(capitalised(gear.name()), iconOf(gear), concat("Add a ", gear.name())) && before < maxGear)
      armoury.push_back(gear);
  }
  if (armoury.size() != before) desk.save(ui, app);
}

}  // namespace

bool correctionsDialog(Ui& ui, App& app, CompanyDesk& desk) {
  Company& company = desk.company;
  return !dialog(ui, "The ledger", 640, [&](Rect& column) {
    const auto figures = [&] { return std::tuple(company.day, company.coin, company.rations, company.danger); };
    const auto before = figures();
    const Rect row = column.cutTop(touchSize, 10);
    for (const int days : {1, 7}) {
      if (button(ui, row.column(days == 1 ? 0 : 1, 2, 8), days == 1 ? "Pass a day" : "Pass a week") &&
          !passDays(company, days))
        ui.inform("The rations ran short, so everyone will start the next battle weary.");
    }
    numberRow(ui, column, "day", company.day, 1, maxCount, concat(company.day));
    numberRow(ui, column, "coin", company.coin, 0, maxCount, concat(company.coin));
    numberRow(ui, column, "rations held", company.rations, 0, maxCount, concat(company.rations));
    numberRow(ui, column, "dangers known", company.danger, 1, dragonDanger, concat(company.danger));
    if (figures() != before) desk.save(ui, app);
    drawArmouryCorrections(ui, app, column, desk);
  });
}

bool companyOptionsDialog(Ui& ui, App& app, CompanyDesk& desk) {
  Company& company = desk.company;
  return !dialog(ui, "Table options", 540, [&](Rect& column) {
    const auto options = [&] {
      return std::tuple(company.name, company.terms, company.manToMan, company.board, company.playMode,
                        company.monsters);
    };
    const auto before = options();
    nameField(ui, column.cutTop(touchSize, 10), "Company's name", company.name, serif(24, palette::ink));
    pick(ui, column.cutTop(touchSize, 8), std::array<std::string_view, 2>{"Hexes", "Tape"}, company.board);
    drawManToMan(ui, column, company.manToMan);
    caption(ui, column, "The monsters are moved by");
    constexpr std::array movers{Controller::human, Controller::recruit, Controller::veteran, Controller::marshal};
    const auto chosen = static_cast<std::size_t>(std::ranges::find(movers, company.monsters) - movers.begin());
    if (const auto pressed =
            segmented(ui, column.cutTop(touchSize, 10),
                      std::array<std::string_view, 4>{"A person", "Recruit", "Veteran", "Marshal"}, chosen, "Monsters"))
      company.monsters = movers[*pressed];
    drawPlayMode(ui, column, company.playMode);
    caption(ui, column, "Squads that join may have");
    drawLiberties(ui, column, company.terms);
    drawFlattening(ui, column, company.terms.flattening);
    if (options() != before) desk.save(ui, app);
  });
}

}  // namespace mettle::ui
