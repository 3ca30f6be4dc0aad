#include "ui/company/recruit_dialog.hpp"

#include "ui/company/faces.hpp"
#include "ui/company/page_parts.hpp"
#include "ui/forces/soldier_card.hpp"

namespace mettle::ui {

using namespace campaign;

void RecruitDialog::drawRolling(Ui& ui, Rect& column) {
  const Company& company = desk_.company;
  const int left = pointsToRecruit(company, player_, desk_.lore);
  const std::string prompt = formatted(
      "{} has {} to spend. Each stat is rolled on 4d2, unless you take a d6, and the rolls stand. You pick the class "
      "afterwards.",
      company.squads[player_].banner.name, counted(left, "point"));
  ui.paragraph(column, prompt, sans(16, palette::ink), 8);

  Chips chips(ui, column, 38);
  for (const brigandine::Stat stat : valuesOf<brigandine::Stat>) {
    const std::string name = formatted("Take d6 for {}", nameOf(stat));
    bool& taken = recruit_.taken[indexOf(stat)];
    if (chips.add(name, {}, name, taken)) taken = !taken;
  }

  column.top += 6;
  const Button style{
      .look = Look::primary, .icon = Icon::dice, .refusal = judgeRecruit(company, player_, {"peasant"}, desk_.lore)};
  if (button(ui, column.cutTop(mainButtonHeight, 8), "Roll a recruit", style)) asked_ = CompanyVerb::rollVolunteer;
}

void RecruitDialog::drawClassCard(Ui& ui, Rect card, const brigandine::Class& kind, const Volunteer& volunteer) {
  const ClassRole& role = *std::ranges::find(desk_.lore.people.roles, kind.id, &ClassRole::classId);
  const bool fits = !judgeRecruit(desk_.company, player_, {kind.id}, desk_.lore);
  const bool suits = fits && role.wants && volunteer.stats[indexOf(*role.wants)].die > Die::d6;

  std::string note = counted(kind.points, "point");
  if (suits) note = formatted("good {} · {}", nameOf(*role.wants), note);
  if (optionCard(ui, card, kind.name, concat(note, ". ", role.text), kind.id == recruit_.classId)) {
    recruit_.classId = kind.id;
    recruit_.men = 1;
  }

  Rect inner = card.inset(10, 6);
  Rect head = inner.cutTop(24);
  const Colour ink = faded(palette::ink, fits ? 1 : 0.45F);
  ui.icon(iconOf(kind.emblem), head.cutLeft(22, 6).middle(), 22, ink);
  head.right -= ui.text(head, note, sans(14, fits ? palette::blue : palette::red), Align::right) + 4;
  ui.text(head, kind.name, ui.fitted(kind.name, serif(18, ink), head.width(), 13));
  for (const std::string_view line : ui.wrapped(role.text, sans(14, 0), inner.width()))
    ui.text(inner.cutTop(17), line, sans(14, palette::fadedInk));
}

void RecruitDialog::drawVolunteer(Ui& ui, Rect& column, const Volunteer& volunteer) {
  if (recruit_.name.empty()) recruit_.name = volunteer.name;
  Portrait portrait{.seed = volunteer.look, .emblem = Emblem::burrow, .sex = sexOfName(recruit_.name, desk_.lore)};
  if (!recruit_.classId.empty()) portrait.emblem = classNamed(desk_.lore.classes, recruit_.classId).emblem;

  Rect top = column.cutTop(76, 4);
  drawPortrait(ui, top.cutLeft(76, 12).middle(), 36, portrait);
  nameField(ui, top.cutTop(touchSize, 4), "Soldier's name", recruit_.name, serif(24, palette::ink));
  ui.label(top, backgroundOf(volunteer.look, desk_.lore), serif(17, palette::blue));
  drawStatDice(ui, column.cutTop(36, 8), volunteer.stats);

  std::vector<const brigandine::Class*> classes;
  for (const brigandine::Class& kind : desk_.lore.classes) {
    if (mayRecruitAs(desk_.company, kind)) classes.push_back(&kind);
  }
  grid(column, classes.size(), 300, 72,
       [&](std::size_t index, Rect card) { drawClassCard(ui, card, *classes[index], volunteer); });
}

void RecruitDialog::drawEnlisting(Ui& ui, App& app, Rect& column, const Volunteer& volunteer) {
  Button style{.look = Look::primary, .refusal = "Pick a class first."};
  if (!recruit_.classId.empty()) {
    const brigandine::Class& kind = classNamed(desk_.lore.classes, recruit_.classId);
    drawClassStats(ui, column, sheetOf(newSoldier(kind, ""), kind), carriesMissiles(kind.kit));
    ui.paragraph(column, aboutClass(kind), sans(15, palette::fadedInk), 8);
    if (kind.is(brigandine::Trait::levy))
      numberRow(ui, column, "men", recruit_.men, 1, brigandine::maxMen, concat(recruit_.men));
    style.refusal = judgeRecruit(desk_.company, player_, recruit_, desk_.lore);
  }

  // A unit goes by a name of its own, unless the player has given it one.
  const bool hasUnitsName = std::ranges::contains(desk_.lore.levyNames, recruit_.name);
  if (recruit_.men > 1 && recruit_.name == volunteer.name)
    recruit_.name = nameFor(desk_.company, true, app.random, desk_.lore);
  if (recruit_.men == 1 && hasUnitsName) recruit_.name = volunteer.name;

  if (button(ui, column.cutTop(mainButtonHeight, 8), "Enlist", style)) asked_ = CompanyVerb::enlist;
}

bool RecruitDialog::draw(Ui& ui, App& app) {
  const Company& company = desk_.company;
  if (player_ >= company.squads.size()) return false;

  const std::optional<Volunteer>& volunteer = company.squads[player_].volunteer;
  const bool closed = dialog(ui, "Recruit", volunteer ? 720 : 620, [&](Rect& column) {
    if (volunteer) {
      drawVolunteer(ui, column, *volunteer);
      drawEnlisting(ui, app, column, *volunteer);
    } else {
      drawRolling(ui, column);
    }

    const bool offersToFill = company.atBase() && recruit_.classId.empty();
    if (offersToFill && button(ui, column.cutTop(touchSize), "Fill the ranks for me", {.icon = Icon::quill}))
      asked_ = CompanyVerb::fillSquad;
  });
  if (!asked_) return !closed;

  CompanyOrder order = orderFor(player_, *std::exchange(asked_, std::nullopt));
  order.recruit = recruit_;
  return !desk_.order(ui, app, order) || order.verb == CompanyVerb::rollVolunteer;
}

}  // namespace mettle::ui
