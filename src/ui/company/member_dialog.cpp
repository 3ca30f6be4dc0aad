#include "ui/company/member_dialog.hpp"

#include "campaign/steward.hpp"
#include "render/dice_art.hpp"
#include "ui/company/roll_panel.hpp"
#include "ui/forces/soldier_card.hpp"
#include "ui/kit/containers.hpp"
#include "ui/reference/dice_tray.hpp"

namespace mettle::ui {

using namespace campaign;

void MemberDialog::drawCard(Ui& ui, App& app, Rect& column) {
  brigandine::Soldier& soldier = member().soldier;
  const brigandine::Class& kind = desk_.classOf(member());
  Rect top = column.cutTop(50, 6);
  drawToken(ui, top.cutLeft(50, 12).middle(), 24, {0, iconOf(kind.emblem)});
  if (nameField(ui, top.inset(0, 3), "Soldier's name", soldier.name, serif(24, palette::ink))) desk_.save(ui, app);
  const bool rises =
      soldier.rank < std::min(kind.ranks.size() + (kind.is(brigandine::Trait::levy) ? 1 : 0), rankNeeds.size());
  ui.paragraph(column,
               concat(classLine(soldier, kind, soldier.men), " · ", member().experience,
                      rises ? concat(" of ", rankNeeds[soldier.rank]) : "", " experience · ",
                      counted(member().battles, "battle"), " · ", member().felled, " felled"),
               sans(16, palette::ink), 2);
  drawClassStats(ui, column, sheetOf(soldier, kind), carriesMissiles(soldier.kit));
  std::vector<std::string> wear{
      soldier.wear.damage > 0 ? concat(counted(soldier.wear.damage, "hit"), " of damage") : "",
      soldier.wear.weary ? "hungry, and will start weary" : ""};
  for (const auto& [item, shots] : soldier.wear.spent)
    wear.push_back(shots > 0 ? concat(wordsFor(item), ": ", counted(shots, "shot"), " spent") : "");
  ui.paragraph(column, capitalised(joined(wear, " · ")), sans(15, palette::red));
  column.top += 6;
  drawStatRolls(ui, app, column, soldier.stats, rolled_);
}

void MemberDialog::drawPlace(Ui& ui, App& app, Rect& column) {
  Company& company = desk_.company;
  const Member own = member();
  caption(ui, column, own.duty == Duty::dropped ? "Dropped, until back at the base" : "Serves with");
  Chips chips(ui, column, 40);
  for (std::size_t player = 0; player < company.squads.size(); ++player) {
    const Banner& banner = company.squads[player].banner;
    if (chips.add(banner.name, iconOf(banner.arms), concat("Serve with ", banner.name),
                  own.duty == Duty::fielded && own.player == player))
      desk_.did(ui, app, assign(company, number_, player, desk_.lore));
  }
  const bool drops = !company.atBase() && own.duty != Duty::stabled;
  if (chips.add(drops ? "Drop from the squad" : "The stable", Icon::castle,
                drops ? "Drop from the squad" : "Send to the stable", own.duty != Duty::fielded) &&
      desk_.did(ui, app, bench(company, number_)) && drops) {
    history_.offerUndo(ui, concat(own.soldier.name, " is dropped, and can rejoin at the base."));
  }
  if (chips.add("Swap with…", Icon::rings, "Swap with…", swapping_)) swapping_ = !swapping_;
  Chips others(ui, column, 40);
  for (const Member& other : company.members) {
    const bool atHand = other.duty == Duty::fielded || (other.duty == Duty::stabled && company.atBase());
    const bool alike = other.duty == own.duty && (own.duty != Duty::fielded || other.player == own.player);
    if (swapping_ && atHand && !alike &&
        others.add(other.soldier.name, iconOf(desk_.classOf(other).emblem), concat("Swap with ", other.soldier.name)))
      swapping_ = !desk_.did(ui, app, exchange(company, number_, other.soldier.number, desk_.lore));
  }
}

void MemberDialog::drawKit(Ui& ui, App& app, Rect& column) {
  Company& company = desk_.company;
  caption(ui, column, "Kit");
  for (const Gear& gear : gearOf(member().soldier.kit)) {
    Rect row = column.cutTop(touchSize);
    if (button(ui, row.cutRight(84), concat("Hand in the ", gear.name()), {.look = Look::quiet, .text = "Hand in"}))
      desk_.did(ui, app, handIn(company, number_, gear, desk_.lore));
    const bool weapon = gear.item != brigandine::Item::bareHands && goesInHand(gear.item);
    const bool held = weapon && gear.item == member().soldier.kit.inHand;
    if (weapon && !held &&
        button(ui, row.cutRight(64), concat("Hold the ", gear.name()), {.look = Look::quiet, .text = "Hold"})) {
      member().soldier.kit.wield(gear.item);
      desk_.save(ui, app);
    }
    ui.icon(iconOf(gear), row.cutLeft(24, 8).middle(), 22, ui.surface.accent);
    ui.label(row, concat(capitalised(gear.name()), held ? ", in hand" : ""), sans(16, palette::ink));
  }
  if (!company.armoury.empty()) caption(ui, column, "Give from the armoury");
  Chips chips(ui, column, 38);
  for (const Gear& gear : std::vector(company.armoury)) {
    if (chips.add(capitalised(gear.name()), iconOf(gear), concat("Give the ", gear.name())))
      desk_.did(ui, app, give(company, number_, gear, desk_.lore));
  }
}

void MemberDialog::drawCorrections(Ui& ui, App& app, Rect& column) {
  const Member before = member();
  const brigandine::Class& kind = desk_.classOf(before);
  brigandine::Soldier& soldier = member().soldier;
  int experience = before.experience;
  numberRow(ui, column, "experience", experience, 0, maxCount, concat(experience));
  if (experience != before.experience) setExperience(member(), experience, desk_.lore);
  if (kind.is(brigandine::Trait::levy)) {
    numberRow(ui, column, "men", soldier.men, 1, brigandine::maxMen, concat(soldier.men));
  } else {
    numberRow(ui, column, "damage", soldier.wear.damage, 0, sheetOf(soldier, kind).def - 1,
              concat(soldier.wear.damage));
    for (const brigandine::Stat stat : valuesOf<brigandine::Stat>) {
      brigandine::StatDie& die = soldier.stats[indexOf(stat)];
      if (dieRow(ui, column, nameOf(stat), die.die)) die.origin = brigandine::Origin::set;
    }
  }
  Chips chips(ui, column, 40);
  if (chips.add("Refill and feed", {}, "Refill and feed")) soldier.wear = {soldier.wear.damage};
  const std::string_view fate = before.duty == Duty::fallen ? "Bring back" : "Mark as fallen";
  if (chips.add(fate, Icon::grave, fate)) {
    member().duty = before.duty == Duty::fallen ? Duty::stabled : Duty::fallen;
    desk_.company.note(member(), before.duty == Duty::fallen ? "came back" : "fell");
  }
  if (soldier == before.soldier && experience == before.experience && member().duty == before.duty) return;
  const Objection objection = judgeSquads(desk_.company, desk_.lore);
  if (objection) member() = before;
  desk_.did(ui, app, objection);
}

bool MemberDialog::draw(Ui& ui, App& app) {
  if (desk_.company.find(number_) == nullptr) return false;

  bool promotes = false;
  const bool closed = dialog(ui, "A soldier's record", 560, [&](Rect& column) {
    drawCard(ui, app, column);
    if (mayRise(member(), desk_.lore)) {
      if (member().soldier.men > 1)
        numberRow(ui, column, "men to promote", rising_, 1, member().soldier.men, concat(rising_));
      promotes =
          button(ui, column.cutTop(54, 10), "Promote to Infantryman", {.look = Look::primary, .icon = Icon::swords});
    }
    if (member().duty != Duty::fallen) {
      drawPlace(ui, app, column);
      drawKit(ui, app, column);
    }
    caption(ui, column, "Deeds");
    if (desk_.company.abridged)
      ui.paragraph(column, "Some were left out of the link that this copy came by.", sans(14, palette::fadedInk), 2);
    for (std::size_t i = member().deeds.size(); i-- > 0;)
      ui.paragraph(column, member().deeds[i], sans(15, palette::ink), 2);
    toggle(ui, column, "Correct as referee", "", correcting_);
    if (correcting_) drawCorrections(ui, app, column);
  });
  if (promotes &&
      desk_.did(ui, app, promote(desk_.company, number_, std::min(rising_, member().soldier.men), desk_.lore)))
    number_ = desk_.company.lastNumber;
  return !closed;
}

bool RecruitDialog::draw(Ui& ui, App& app) {
  Company& company = desk_.company;
  bool enlisted = false;
  bool filled = false;
  const bool closed = dialog(ui, "Recruit", 620, [&](Rect& column) {
    grid(column, desk_.lore.classes.size(), 160, 50, [&](std::size_t i, Rect rect) {
      const brigandine::Class& kind = desk_.lore.classes[i];
      const Button style{.icon = iconOf(kind.emblem),
                         .refusal = refusalText(judgeRecruit(company, player_, {kind.id}, desk_.lore)),
                         .on = kind.id == recruit_.classId};
      const std::string text = concat(capitalised(kind.id), " · ", kind.points);
      Button shown = style;
      shown.text = text;
      if (button(ui, rect, kind.name, shown))
        recruit_ = {kind.id, nameFor(company, kind.is(brigandine::Trait::levy), app.random, desk_.lore), 1,
                    recruit_.taken};
    });
    if (recruit_.classId.empty()) {
      ui.paragraph(
          column,
          concat(company.squads[player_].banner.name, " has ",
                 counted(brigandine::usualBudget - pointsOf(squadOf(company, player_), desk_.lore.classes), "point"),
                 " to spend. Pick a class."),
          sans(16, palette::ink), 8);
      filled = company.atBase() && button(ui, column.cutTop(touchSize), "Fill the ranks for me", {.icon = Icon::quill});
      return;
    }
    const brigandine::Class& kind = classNamed(desk_.lore.classes, recruit_.classId);
    nameField(ui, column.cutTop(touchSize, 8), "Soldier's name", recruit_.name, serif(24, palette::ink));
    drawClassStats(ui, column, sheetOf(newSoldier(kind, ""), kind), carriesMissiles(kind.kit));
    ui.paragraph(column, aboutClass(kind), sans(15, palette::fadedInk), 8);
    const bool levy = kind.is(brigandine::Trait::levy);
    if (levy) numberRow(ui, column, "men", recruit_.men, 1, brigandine::maxMen, concat(recruit_.men));
    Chips chips(ui, column, 38);
    for (const brigandine::Stat stat : valuesOf<brigandine::Stat>) {
      const std::string name = concat("Take d6 for ", nameOf(stat));
      if (bool& taken = recruit_.taken[indexOf(stat)]; !levy && chips.add(name, {}, name, taken)) taken = !taken;
    }
    if (!levy)
      ui.paragraph(column, "The other stats are rolled on 4d2, and the rolls stand.", sans(14, palette::fadedInk), 8);
    enlisted =
        button(ui, column.cutTop(54), levy ? "Enlist" : "Roll and enlist",
               {.look = Look::primary, .refusal = refusalText(judgeRecruit(company, player_, recruit_, desk_.lore))});
  });
  if (filled) return !desk_.did(ui, app, fillSquad(company, player_, desk_.lore));
  if (!enlisted || !desk_.did(ui, app, enlist(company, player_, recruit_, desk_.lore))) return !closed;
  std::vector<std::string> dice;
  dice.reserve(countOf<brigandine::Stat>);
  for (const brigandine::Stat stat : valuesOf<brigandine::Stat>)
    dice.push_back(concat(nameOf(stat), ' ', nameOf(company.members.back().soldier.die(stat))));
  ui.inform(concat(recruit_.name, " enlists: ", joined(dice, ", "), '.'));
  return false;
}

}  // namespace mettle::ui
