#include "ui/company/building_dialog.hpp"

#include "campaign/base.hpp"
#include "campaign/career.hpp"
#include "ui/company/offer_row.hpp"
#include "ui/kit/containers.hpp"

namespace mettle::ui {

using namespace campaign;

namespace {

std::string_view aboutBuilding(Building building) {
  return entryFor(
      building,
      std::array{
          "From the top, a sharp-eyed child can count a warband. With a watchtower you know who waits at every stop, "
          "as if you had a Scout.",
          "The surgeon undoes lasting wounds, at 20 coins each. Until he does, each one makes the next blow likelier "
          "to kill.",
          "With a smith of its own, the market always has two pieces of the best work: plate, or even a magic sword.",
          "Drill raises one of a soldier's stat dice by a step, as far as d8. A step that a wound has taken still "
          "counts."});
}

std::string stepOf(const Member& member, brigandine::Stat stat) {
  const Die die = member.soldier.die(stat);
  return formatted("{} {} → {}", nameOf(stat), nameOf(die), nameOf(stepped(die, 1)));
}

void drawPatients(Ui& ui, Rect& column, const Company& company, std::optional<CompanyOrder>& order) {
  bool isAnyoneHurt = false;
  for (const Member& member : company.members) {
    if (member.duty == Duty::fallen || member.wounds.empty()) continue;

    isAnyoneHurt = true;
    const brigandine::Soldier& soldier = member.soldier;
    const OfferRow row{.heading = formatted("{}, with {}", soldier.name, nameOfWound(member.wounds.back())),
                       .change = stepOf(member, member.wounds.back()),
                       .name = formatted("Cure {}", soldier.name),
                       .text = formatted("Cure · {}", surgeonsFee),
                       .refusal = judgeCure(company, soldier.number)};
    if (drawOfferRow(ui, column, row)) order = {.verb = CompanyVerb::cure, .soldier = soldier.number};
  }
  if (!isAnyoneHurt) ui.paragraph(column, "Nobody needs him.", sans(15, palette::fadedInk));
}

void drawPupils(Ui& ui, Rect& column, const CompanyDesk& desk, std::optional<CompanyOrder>& order) {
  for (const Member& member : desk.company.members) {
    if (member.duty != Duty::fielded || desk.classOf(member).is(brigandine::Trait::levy)) continue;

    const brigandine::Soldier& soldier = member.soldier;
    caption(ui, column, soldier.name);
    Chips chips(ui, column, touchSize);
    for (const brigandine::Stat stat : valuesOf<brigandine::Stat>) {
      if (!canLearn(member, stat, desk.lore)) continue;

      const std::string text =
          formatted("{} · {}", stepOf(member, stat), counted(priceOfDrill(soldier.die(stat)), "coin"));
      const std::string name = formatted("Drill {} in {}", soldier.name, nameOf(stat));
      if (chips.add(text, {}, name, false, judgeDrill(desk.company, soldier.number, stat, desk.lore)))
        order = {.verb = CompanyVerb::drill, .soldier = soldier.number, .amount = static_cast<int>(stat)};
    }
  }
}

}  // namespace

std::string nameOfBuilding(Building building) { return capitalised(wordsFor(building)); }

bool buildingDialog(Ui& ui, App& app, CompanyDesk& desk, Building building) {
  const Company& company = desk.company;
  std::optional<CompanyOrder> order;

  const bool closed = dialog(ui, nameOfBuilding(building), 560, [&](Rect& column) {
    ui.paragraph(column, aboutBuilding(building), sans(17, palette::ink), 6);
    ui.paragraph(column, formatted("The company has {}.", counted(company.coin, "coin")), sans(15, palette::fadedInk),
                 10);

    if (!company.has(building)) {
      const std::string text = formatted("Build it for {}", counted(priceOf(building), "coin"));
      const Button style{.look = Look::primary, .refusal = judgeBuilding(company, building)};
      if (button(ui, column.cutTop(mainButtonHeight), text, style))
        order = {.verb = CompanyVerb::build, .amount = static_cast<int>(building)};
    } else if (building == Building::surgery) {
      drawPatients(ui, column, company, order);
    } else if (building == Building::drillYard) {
      drawPupils(ui, column, desk, order);
    }
  });

  if (order) desk.order(ui, app, *order);
  return !closed;
}

}  // namespace mettle::ui
