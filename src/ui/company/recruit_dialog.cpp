#include "ui/company/recruit_dialog.hpp"

#include "ui/forces/soldier_card.hpp"
#include "ui/kit/containers.hpp"

namespace mettle::ui {

using namespace campaign;

void RecruitDialog::drawClassButton(Ui& ui, App& app, Rect rect, const brigandine::Class& kind) {
  const std::string text = concat(capitalised(kind.id), " · ", kind.points);
  const Button style{.icon = iconOf(kind.emblem),
                     .text = text,
                     .refusal = judgeRecruit(desk_.company, player_, {kind.id}, desk_.lore),
                     .on = kind.id == recruit_.classId};
  if (!button(ui, rect, kind.name, style)) return;

  recruit_.classId = kind.id;
  recruit_.name = nameFor(desk_.company, kind.is(brigandine::Trait::levy), app.random, desk_.lore);
  recruit_.men = 1;
}

bool RecruitDialog::drawBudget(Ui& ui, Rect& column) const {
  const Company& company = desk_.company;
  const std::string& name = company.squads[player_].banner.name;
  const int left = brigandine::usualBudget - pointsOf(squadOf(company, player_), desk_.lore.classes);
  const std::string prompt = formatted("{} has {} to spend. Pick a class.", name, counted(left, "point"));
  ui.paragraph(column, prompt, sans(16, palette::ink), 8);

  if (!company.atBase()) return false;
  return button(ui, column.cutTop(touchSize), "Fill the ranks for me", {.icon = Icon::quill});
}

void RecruitDialog::drawTakenDice(Ui& ui, Rect& column) {
  Chips chips(ui, column, 38);
  for (const brigandine::Stat stat : valuesOf<brigandine::Stat>) {
    const std::string name = formatted("Take d6 for {}", nameOf(stat));
    bool& taken = recruit_.taken[indexOf(stat)];
    if (chips.add(name, {}, name, taken)) taken = !taken;
  }

  ui.paragraph(column, "The other stats are rolled on 4d2, and the rolls stand.", sans(14, palette::fadedInk), 8);
}

bool RecruitDialog::drawRecruit(Ui& ui, Rect& column) {
  const brigandine::Class& kind = classNamed(desk_.lore.classes, recruit_.classId);
  nameField(ui, column.cutTop(touchSize, 8), "Soldier's name", recruit_.name, serif(24, palette::ink));
  drawClassStats(ui, column, sheetOf(newSoldier(kind, ""), kind), carriesMissiles(kind.kit));
  ui.paragraph(column, aboutClass(kind), sans(15, palette::fadedInk), 8);

  const bool levy = kind.is(brigandine::Trait::levy);
  if (levy) {
    numberRow(ui, column, "men", recruit_.men, 1, brigandine::maxMen, concat(recruit_.men));
  } else {
    drawTakenDice(ui, column);
  }

  const Button style{.look = Look::primary, .refusal = judgeRecruit(desk_.company, player_, recruit_, desk_.lore)};
  return button(ui, column.cutTop(mainButtonHeight), levy ? "Enlist" : "Roll and enlist", style);
}

bool RecruitDialog::enlistRecruit(Ui& ui, App& app) {
  CompanyOrder order = orderFor(player_, CompanyVerb::enlist);
  order.recruit = recruit_;
  if (!desk_.order(ui, app, order)) return false;

  // At a table his dice have yet to be thrown.
  if (desk_.table) return true;

  const brigandine::Soldier& soldier = desk_.company.members.back().soldier;
  std::vector<std::string> dice;
  dice.reserve(countOf<brigandine::Stat>);
  for (const brigandine::Stat stat : valuesOf<brigandine::Stat>)
    dice.push_back(concat(nameOf(stat), ' ', nameOf(soldier.die(stat))));

  ui.inform(formatted("{} enlists: {}.", recruit_.name, joined(dice, ", ")));
  return true;
}

bool RecruitDialog::draw(Ui& ui, App& app) {
  constexpr float leastClassWidth = 160;
  constexpr float classHeight = 50;
  const brigandine::Classes classes = allowedBy(desk_.company.terms, desk_.lore.classes);
  if (player_ >= desk_.company.squads.size()) return false;

  bool fills = false;
  bool enlists = false;
  const bool closed = dialog(ui, "Recruit", 620, [&](Rect& column) {
    grid(column, classes.size(), leastClassWidth, classHeight,
         [&](std::size_t i, Rect rect) { drawClassButton(ui, app, rect, classes[i]); });

    if (recruit_.classId.empty()) {
      fills = drawBudget(ui, column);
    } else {
      enlists = drawRecruit(ui, column);
    }
  });

  if (fills) return !desk_.order(ui, app, orderFor(player_, CompanyVerb::fillSquad));
  if (enlists && enlistRecruit(ui, app)) return false;
  return !closed;
}

}  // namespace mettle::ui
