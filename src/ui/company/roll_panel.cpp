#include "ui/company/roll_panel.hpp"

#include "campaign/expedition.hpp"
#include "ui/company/faces.hpp"
#include "ui/forces/soldier_card.hpp"
#include "ui/kit/containers.hpp"

namespace mettle::ui {

using namespace campaign;

namespace {

/// What is written on a soldier's row.
struct MemberWords {
  /// His class, and his experience or his battles.
  std::string career;
  /// Whatever needs the player's attention.
  std::string state;
  /// For the fallen only.
  std::string lastDeed;
};

MemberWords wordsOfMember(const CompanyDesk& desk, const Member& member) {
  const brigandine::Soldier& soldier = member.soldier;
  const std::string kind = classLine(soldier, desk.classOf(member), soldier.men);

  MemberWords words;
  if (member.duty == Duty::fallen) {
    words.career = concat(kind, " · ", counted(member.battles, "battle"));
    if (!member.deeds.empty()) words.lastDeed = member.deeds.back();
  } else {
    words.career = concat(kind, " · ", member.experience, " experience");
  }

  std::vector<std::string> states;
  if (member.duty == Duty::dropped) states.emplace_back("dropped");
  if (soldier.wear.weary) states.emplace_back("weary");
  if (!member.wounds.empty() && member.duty != Duty::fallen) states.emplace_back("lasting wound");
  if (mayRise(member, desk.lore)) states.emplace_back("can be promoted");
  words.state = joined(states, " · ");
  return words;
}

void drawMemberRow(Ui& ui, Rect& column, const CompanyDesk& desk, const Member& member, RollPress& press) {
  const bool fallen = member.duty == Duty::fallen;
  const Rect card = column.cutTop(fallen ? 78 : 60, 6);

  // A roll may have thousands of rows, so those that are far off the screen only take up their room.
  constexpr float reach = 1200;
  if (card.clippedTo(ui.screen().inset(0, -reach)).empty()) return;

  const brigandine::Soldier& soldier = member.soldier;
  const brigandine::Class& kind = desk.classOf(member);
  const brigandine::Sheet sheet = sheetOf(soldier, kind);
  const int hits = sheet.def - soldier.wear.damage;
  const MemberWords words = wordsOfMember(desk, member);

  const std::string health = fallen ? words.lastDeed : formatted("{} of {}", hits, counted(sheet.def, "hit"));
  const std::string value = joined({words.career, words.state, health}, ". ");
  if (ui.press(card, soldier.name, {.value = value})) press.member = soldier.number;

  drawCard(ui, card, false);
  Rect inner = card.inset(12, 7);
  drawPortrait(ui, inner.cutLeft(46, 8).middle(), 24, portraitOf(desk, member));

  Rect first = inner.cutTop(25);
  if (!fallen) first.right -= drawHits(ui, first, hits, sheet.def, 0) + 8;
  first.left += ui.text(first, fullNameOf(member), serif(20, palette::text)) + 8;
  ui.text(first, words.state, sans(14, palette::gold));

  Rect second = inner.cutTop(20);
  const Style detail = sans(14, palette::muted);
  if (!fallen) second.right -= ui.text(second, concat(sheet.points, " pt"), detail, Align::right) + 8;
  ui.text(second, words.career, detail);
  ui.text(inner, words.lastDeed, sans(14, palette::text));
}

/// Returns whether more was asked for.
bool drawSquadHeading(Ui& ui, Rect bar, const Squad& squad, int points) {
  const Button more{.look = Look::quiet, .sign = Sign::more, .text = ""};
  const bool pressed = button(ui, bar.cutRight(touchSize, 4), formatted("More for {}", squad.banner.name), more);
  drawShield(ui, bar.cutLeft(34, 8).middle(), 28, palette::blue, iconOf(squad.banner.arms));

  const std::string strength =
      squad.resting ? "Sitting out" : formatted("{} of {} points", points, brigandine::usualBudget);
  bar.right -= ui.label(bar, strength, sans(15, palette::muted), Align::right) + 8;
  ui.label(bar, squad.banner.name, serif(21, palette::text), Align::left, Role::heading);
  return pressed;
}

/// B34: the base always has recruits, but at a village one must first be found.
void drawRecruiting(Ui& ui, App& app, Rect& column, CompanyDesk& desk, std::size_t player, RollPress& press) {
  const Company& company = desk.company;
  const Squad& squad = company.squads[player];
  const auto offer = [&](std::string_view text) {
    const std::string name = formatted("{} for {}", text, squad.banner.name);
    return button(ui, column.cutTop(touchSize, 6), name, {.icon = Icon::dice, .text = text});
  };

  const bool maySeek = company.atVillage() && squad.attempt == Attempt::untried;
  const bool mayRecruit = company.atBase() || (company.atVillage() && squad.attempt == Attempt::open);
  if (maySeek) {
    if (offer("Seek a recruit")) desk.order(ui, app, orderFor(player, CompanyVerb::seekRecruit));
  } else if (mayRecruit) {
    if (offer("Recruit")) press.recruitFor = player;
  }
}

void drawSquad(Ui& ui, App& app, Rect& column, CompanyDesk& desk, std::size_t player, RollPress& press) {
  const Company& company = desk.company;
  const int points = pointsOf(squadOf(company, player), desk.lore.classes);
  if (drawSquadHeading(ui, column.cutTop(touchSize, 4), company.squads[player], points)) press.player = player;

  for (const Member& member : company.members) {
    const bool withSquad = member.duty == Duty::fielded || member.duty == Duty::dropped;
    if (withSquad && member.player == player) drawMemberRow(ui, column, desk, member, press);
  }

  if (points < brigandine::usualBudget) drawRecruiting(ui, app, column, desk, player, press);
  column.top += 6;
}

bool anyoneIs(const Company& company, Duty duty) {
  return std::ranges::any_of(company.members, [&](const Member& member) { return member.duty == duty; });
}

void drawStable(Ui& ui, Rect& column, const CompanyDesk& desk, RollPress& press) {
  caption(ui, column, "The stable");
  for (const Member& member : desk.company.members) {
    if (member.duty == Duty::stabled) drawMemberRow(ui, column, desk, member, press);
  }

  if (!anyoneIs(desk.company, Duty::stabled))
    ui.paragraph(column, "Soldiers who are benched wait here, for any player to field.", sans(15, palette::muted), 12);
}

std::string honoursOf(const Company& company) {
  const std::string expeditions = counted(company.expeditions, "expedition");
  const std::string battles = counted(company.battles, "battle");
  if (company.dragons == 0) return formatted("{}, and {} of {} won.", expeditions, company.won, battles);

  const std::string dragons = counted(company.dragons, "dragon");
  return formatted("{}, and {} of {} won; {} beaten.", expeditions, company.won, battles, dragons);
}

}  // namespace

Icon iconOf(const Gear& gear) {
  if (gear.horse) return Icon::horse;
  if (gear.armour != brigandine::Armour::none) return Icon::armour;
  return iconOf(gear.item);
}

void drawCompanySquads(Ui& ui, App& app, Rect& column, CompanyDesk& desk, RollPress& press) {
  const Company& company = desk.company;
  for (std::size_t player = 0; player < company.squads.size(); ++player)
    drawSquad(ui, app, column, desk, player, press);

  if (company.squads.size() < maxPlayers) {
    const std::string_view text = company.members.empty() ? "Bring a squad, or add a player" : "Add a player";
    press.join = button(ui, column.cutTop(touchSize, 12), "Add a player", {.icon = Icon::rings, .text = text});
  }

  drawStable(ui, column, desk, press);
}

void drawArmoury(Ui& ui, Rect& column, const CompanyDesk& desk) {
  const std::vector<Gear>& armoury = desk.company.armoury;
  const std::string_view about =
      armoury.empty() ? "Kit that is won in battle is kept here." : "Open a soldier to hand over any of these.";
  ui.paragraph(column, about, sans(15, palette::muted), 8);

  Chips chips(ui, column, 36);
  for (const Gear& gear : armoury) {
    const std::string name = capitalised(gear.name());
    chips.add(name, iconOf(gear), "");
    ui.expose(chips.last(), name, {Role::paragraph});
  }
}

void drawHonours(Ui& ui, Rect& column, const CompanyDesk& desk, RollPress& press) {
  const Company& company = desk.company;
  ui.paragraph(column, honoursOf(company), sans(16, palette::text), 8);
  if (button(ui, column.cutTop(touchSize, 8), "Read the chronicle", {.icon = Icon::book})) press.site = Site::chapel;

  caption(ui, column, "Roll of honour");
  for (std::size_t i = company.members.size(); i-- > 0;) {
    const Member& member = company.members[i];
    if (member.duty == Duty::fallen) drawMemberRow(ui, column, desk, member, press);
  }

  if (!anyoneIs(company, Duty::fallen)) ui.paragraph(column, "Nobody has fallen.", sans(15, palette::muted), 12);
}

}  // namespace mettle::ui
