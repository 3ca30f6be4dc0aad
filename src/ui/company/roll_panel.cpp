#include "ui/company/roll_panel.hpp"

#include "campaign/expedition.hpp"
#include "ui/forces/soldier_card.hpp"
#include "ui/kit/containers.hpp"

namespace mettle::ui {

using namespace campaign;

namespace {

void drawMemberRow(Ui& ui, Rect& column, const CompanyDesk& desk, const Member& member, RollPress& press) {
  const brigandine::Soldier& soldier = member.soldier;
  const brigandine::Class& kind = desk.classOf(member);
  const brigandine::Sheet sheet = sheetOf(soldier, kind);
  const bool fallen = member.duty == Duty::fallen;
  const Rect rect = column.cutTop(fallen ? 78 : 60, 6);
  if (rect.clippedTo(ui.screen().inset(0, -1200)).empty()) return;
  const std::string state = joined({member.duty == Duty::dropped ? "dropped" : "", soldier.wear.weary ? "hungry" : "",
                                    mayRise(member, desk.lore) ? "can be promoted" : ""},
                                   " · ");
  const std::string line =
      concat(classLine(soldier, kind, soldier.men), " · ",
             fallen ? counted(member.battles, "battle") : concat(member.experience, " experience"));
  const std::string end = fallen && !member.deeds.empty() ? member.deeds.back() : "";
  const int hits = sheet.def - soldier.wear.damage;
  if (ui.press(rect, soldier.name,
               {.value = joined({line, state, fallen ? end : concat(hits, " of ", counted(sheet.def, "hit"))}, ". ")}))
    press.member = soldier.number;
  drawCard(ui, rect, false);
  Rect inner = rect.inset(12, 7);
  drawToken(ui, inner.cutLeft(42, 10).middle(), 19,
            {.icon = fallen ? Icon::grave : iconOf(kind.emblem),
             .initial = initialOf(soldier.name),
             .opacity = member.duty == Duty::fielded ? 1 : 0.6F});
  Rect top = inner.cutTop(25);
  if (!fallen) top.right -= drawHits(ui, top, hits, sheet.def, 0) + 8;
  top.left += ui.text(top, soldier.name, serif(20, palette::text)) + 8;
  ui.text(top, state, sans(14, palette::gold));
  Rect second = inner.cutTop(20);
  if (!fallen) second.right -= ui.text(second, concat(sheet.points, " pt"), sans(14, palette::muted), Align::right) + 8;
  ui.text(second, line, sans(14, palette::muted));
  ui.text(inner, end, sans(14, palette::text));
}

void drawSquad(Ui& ui, App& app, Rect& column, CompanyDesk& desk, std::size_t player, RollPress& press) {
  Company& company = desk.company;
  const Squad& squad = company.squads[player];
  const int points = pointsOf(squadOf(company, player), desk.lore.classes);
  Rect bar = column.cutTop(touchSize, 4);
  if (button(ui, bar.cutRight(touchSize, 4), concat("More for ", squad.banner.name),
             {.look = Look::quiet, .sign = Sign::more, .text = ""}))
    press.player = player;
  drawShield(ui, bar.cutLeft(34, 8).middle(), 28, palette::blue, iconOf(squad.banner.arms));
  bar.right -= ui.label(bar, squad.resting ? "Sitting out" : concat(points, " of 12 points"), sans(15, palette::muted),
                        Align::right) +
               8;
  ui.label(bar, squad.banner.name, serif(21, palette::text), Align::left, Role::heading);
  for (const Member& member : company.members) {
    if (member.player == player && member.duty <= Duty::dropped) drawMemberRow(ui, column, desk, member, press);
  }
  const bool seeks = company.atVillage() && squad.attempt == Attempt::untried;
  const bool offered = company.atBase() || (company.atVillage() && squad.attempt == Attempt::open);
  if (points < brigandine::usualBudget && (seeks || offered) &&
      button(ui, column.cutTop(touchSize, 6), concat(seeks ? "Seek a recruit for " : "Recruit for ", squad.banner.name),
             {.icon = Icon::dice, .text = seeks ? "Seek a recruit" : "Recruit"})) {
    seeks ? void(desk.did(ui, app, seekRecruit(company, player))) : void(press.recruitFor = player);
  }
  column.top += 6;
}

}  // namespace

Icon iconOf(const Gear& gear) {
  if (gear.horse) return Icon::horse;
  return gear.armour != brigandine::Armour::none ? Icon::armour : iconOf(gear.item);
}

void drawCompanySquads(Ui& ui, App& app, Rect& column, CompanyDesk& desk, RollPress& press) {
  const Company& company = desk.company;
  for (std::size_t player = 0; player < company.squads.size(); ++player)
    drawSquad(ui, app, column, desk, player, press);
  if (company.squads.size() < maxPlayers)
    press.join = button(
        ui, column.cutTop(touchSize, 12), "Add a player",
        {.icon = Icon::rings, .text = company.members.empty() ? "Bring a squad, or add a player" : "Add a player"});
  caption(ui, column, "The stable");
  const float top = column.top;
  for (const Member& member : company.members) {
    if (member.duty == Duty::stabled) drawMemberRow(ui, column, desk, member, press);
  }
  if (column.top == top)
    ui.paragraph(column, "Soldiers who are benched wait here, for any player to field.", sans(15, palette::muted), 12);
}

void drawArmoury(Ui& ui, Rect& column, const CompanyDesk& desk) {
  const std::vector<Gear>& armoury = desk.company.armoury;
  ui.paragraph(
      column, armoury.empty() ? "Kit that is won in battle is kept here." : "Open a soldier to hand over any of these.",
      sans(15, palette::muted), 8);
  Chips chips(ui, column, 36);
  for (const Gear& gear : armoury) {
    chips.add(capitalised(gear.name()), iconOf(gear), "");
    ui.expose(chips.last(), capitalised(gear.name()), {Role::paragraph});
  }
}

void drawHonours(Ui& ui, Rect& column, const CompanyDesk& desk, RollPress& press) {
  const Company& company = desk.company;
  ui.paragraph(column,
               concat(counted(company.expeditions, "expedition"), ", and ", company.won, " of ",
                      counted(company.battles, "battle"), " won",
                      company.dragons > 0 ? concat("; ", counted(company.dragons, "dragon"), " beaten") : "", '.'),
               sans(16, palette::text), 8);
  caption(ui, column, "Roll of honour");
  const float top = column.top;
  for (std::size_t i = company.members.size(); i-- > 0;) {
    if (company.members[i].duty == Duty::fallen) drawMemberRow(ui, column, desk, company.members[i], press);
  }
  if (column.top == top) ui.paragraph(column, "Nobody has fallen.", sans(15, palette::muted), 12);
}

}  // namespace mettle::ui
