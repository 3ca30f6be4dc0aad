#include "ui/company/member_dialog.hpp"

#include "ui/company/faces.hpp"
#include "ui/company/offer_row.hpp"
#include "ui/company/roll_panel.hpp"
#include "ui/forces/soldier_card.hpp"
#include "ui/kit/containers.hpp"

namespace mettle::ui {

using namespace campaign;

namespace {

/// "4 of 7 experience", while there is a rank to rise to.
std::string experienceOfMember(const Member& member, const brigandine::Class& kind) {
  // A levy's last step is out of its class.
  const std::size_t steps = kind.ranks.size() + (kind.is(brigandine::Trait::levy) ? 1 : 0);
  const std::size_t rank = member.soldier.rank;

  if (rank >= std::min(steps, rankNeeds.size())) return formatted("{} experience", member.experience);
  return formatted("{} of {} experience", member.experience, rankNeeds[rank]);
}

std::string careerOfMember(const Member& member, const brigandine::Class& kind) {
  const brigandine::Soldier& soldier = member.soldier;
  return formatted("{} · {} · {} · {} felled", classLine(soldier, kind, soldier.men), experienceOfMember(member, kind),
                   counted(member.battles, "battle"), member.felled);
}

/// Empty for a soldier who is fresh.
std::string wearLineOf(const brigandine::Wear& wear) {
  std::vector<std::string> parts;
  if (wear.damage > 0) parts.push_back(formatted("{} of damage", counted(wear.damage, "hit")));
  if (wear.weary) parts.emplace_back("will start weary");
  for (const brigandine::Wear::Spent& spent : wear.spent) {
    if (spent.shots > 0) parts.push_back(formatted("{}: {} spent", wordsFor(spent.item), counted(spent.shots, "shot")));
  }

  return capitalised(joined(parts, " · "));
}

/// Whether the other is at hand, and in another place.
bool offersSwap(const Company& company, const Member& own, const Member& other) {
  const bool atHand = other.duty == Duty::fielded || (other.duty == Duty::stabled && company.atBase());
  const bool samePlace = other.duty == own.duty && (own.duty != Duty::fielded || other.player == own.player);
  return atHand && !samePlace;
}

/// A levy's men, or anyone else's damage and dice.
void drawSoldierCorrections(Ui& ui, Rect& column, brigandine::Soldier& soldier, const brigandine::Class& kind) {
  if (kind.is(brigandine::Trait::levy)) {
    numberRow(ui, column, "men", soldier.men, 1, brigandine::maxMen, concat(soldier.men));
    return;
  }

  const int mostDamage = sheetOf(soldier, kind).def - 1;
  numberRow(ui, column, "damage", soldier.wear.damage, 0, mostDamage, concat(soldier.wear.damage));

  for (const brigandine::Stat stat : valuesOf<brigandine::Stat>) {
    brigandine::StatDie& die = soldier.stats[indexOf(stat)];
    if (dieRow(ui, column, nameOf(stat), die.die)) die.origin = brigandine::Origin::set;
  }
}

}  // namespace

void MemberDialog::drawCard(Ui& ui, App& app, Rect& column) {
  constexpr float tokenSize = 76;
  brigandine::Soldier& soldier = member().soldier;
  const brigandine::Class& kind = desk_.classOf(member());

  Rect top = column.cutTop(tokenSize, 6);
  drawPortrait(ui, top.cutLeft(tokenSize, 12).middle(), 36, portraitOf(desk_, member()));
  const std::string past = soldier.men > 1 ? "" : backgroundOf(lookOf(desk_.company, member()), desk_.lore);
  const std::string repute = joined({capitalised(member().byname), past, member().feat}, " · ");
  ui.label(top.cutBottom(26, 4), repute, ui.fitted(repute, serif(17, palette::blue), top.width(), 12));
  if (nameField(ui, top, "Soldier's name", soldier.name, serif(24, palette::ink)))
    desk_.order(ui, app, {.verb = CompanyVerb::rename, .soldier = number_, .banner = {soldier.name}});

  ui.paragraph(column, careerOfMember(member(), kind), sans(16, palette::ink), 2);
  drawClassStats(ui, column, sheetOf(soldier, kind), carriesMissiles(soldier.kit));
  ui.paragraph(column, wearLineOf(soldier.wear), sans(15, palette::red));
  for (const brigandine::Stat wound : member().wounds)
    ui.paragraph(column, formatted("Has {}: {} is a step lower.", nameOfWound(wound), nameOf(wound)),
                 sans(15, palette::red));
  column.top += 6;

  checks_.drawFor(ui, column, soldier, kind);
}

bool MemberDialog::drawPromotion(Ui& ui, Rect& column) {
  const int men = member().soldier.men;
  if (men > 1) numberRow(ui, column, "men to promote", rising_, 1, men, concat(rising_));

  const Button style{.look = Look::primary, .icon = Icon::swords};
  return button(ui, column.cutTop(mainButtonHeight, 10), "Promote to Infantryman", style);
}

/// The dialog goes on to show the soldier who has risen.
void MemberDialog::promoteMen(Ui& ui, App& app) {
  const std::uint8_t men = std::min(rising_, member().soldier.men);
  const bool promoted = desk_.order(ui, app, {.verb = CompanyVerb::promote, .soldier = number_, .amount = men});
  if (promoted && !desk_.table) number_ = desk_.company.lastNumber;
}

void MemberDialog::drawPlace(Ui& ui, App& app, Rect& column) {
  const Company& company = desk_.company;
  const Member own = member();
  caption(ui, column, own.duty == Duty::dropped ? "Dropped, until back at the base" : "Serves with");

  Chips chips(ui, column, chipHeight);
  for (std::size_t player = 0; player < company.squads.size(); ++player) {
    const Banner& banner = company.squads[player].banner;
    const bool serves = own.duty == Duty::fielded && own.player == player;
    if (chips.add(banner.name, iconOf(banner.arms), formatted("Serve with {}", banner.name), serves))
      desk_.order(ui, app, {CompanyVerb::assign, static_cast<std::uint8_t>(player), number_});
  }
  addBenchChip(ui, app, chips, own);

  if (chips.add("Swap with…", Icon::rings, "Swap with…", swapping_)) swapping_ = !swapping_;
  if (swapping_) drawSwaps(ui, app, column, own);
}

/// Away from the base, a soldier who leaves his squad is dropped instead of stabled.
void MemberDialog::addBenchChip(Ui& ui, App& app, Chips& chips, const Member& own) {
  const bool drops = !desk_.company.atBase() && own.duty != Duty::stabled;
  const std::string_view text = drops ? "Drop from the squad" : "The stable";
  const std::string_view name = drops ? "Drop from the squad" : "Send to the stable";
  if (!chips.add(text, Icon::castle, name, own.duty != Duty::fielded)) return;

  const bool benched = desk_.order(ui, app, {.verb = CompanyVerb::bench, .soldier = number_});
  if (benched && drops && !desk_.table)
    history_.offerUndo(ui, formatted("{} is dropped, and can rejoin at the base.", own.soldier.name));
}

void MemberDialog::drawSwaps(Ui& ui, App& app, Rect& column, const Member& own) {
  const Company& company = desk_.company;
  Chips chips(ui, column, chipHeight);

  for (const Member& other : company.members) {
    if (!offersSwap(company, own, other)) continue;

    const std::string& name = other.soldier.name;
    if (!chips.add(name, iconOf(desk_.classOf(other).emblem), formatted("Swap with {}", name))) continue;

    if (desk_.order(ui, app, {.verb = CompanyVerb::exchange, .soldier = number_, .amount = other.soldier.number})) {
      swapping_ = false;
      return;
    }
  }
}

void MemberDialog::drawGear(Ui& ui, App& app, Rect row, const Gear& gear) {
  const std::string name = gear.name();
  if (button(ui, row.cutRight(84), formatted("Hand in the {}", name), {.look = Look::quiet, .text = "Hand in"}))
    desk_.order(ui, app, {.verb = CompanyVerb::handIn, .soldier = number_, .gear = gear});

  const bool weapon = gear.item != brigandine::Item::bareHands && goesInHand(gear.item);
  const bool held = weapon && gear.item == member().soldier.kit.inHand;
  if (weapon && !held) {
    if (button(ui, row.cutRight(64), formatted("Hold the {}", name), {.look = Look::quiet, .text = "Hold"})) {
      desk_.order(ui, app, {.verb = CompanyVerb::wield, .soldier = number_, .gear = gear});
    }
  }

  ui.icon(iconOf(gear), row.cutLeft(24, 8).middle(), 22, ui.surface.accent);
  ui.label(row, concat(capitalised(name), held ? ", in hand" : ""), sans(16, palette::ink));
}

void MemberDialog::drawKit(Ui& ui, App& app, Rect& column) {
  caption(ui, column, "Kit");
  for (const Gear& gear : gearOf(member().soldier.kit)) drawGear(ui, app, column.cutTop(touchSize), gear);

  // A copy, because giving takes from the armoury.
  const std::vector<Gear> armoury = desk_.company.armoury;
  if (!armoury.empty()) caption(ui, column, "Give from the armoury");

  for (auto gear = armoury.begin(); gear != armoury.end(); ++gear) {
    if (std::ranges::contains(armoury.begin(), gear, *gear)) continue;

    const Fitting fitting = fittingOf(member().soldier, desk_.classOf(member()), *gear, desk_.company.atBase());
    const OfferRow row{capitalised(gear->name()),
                       fitting.refusal ? std::string(fitting.refusal->reason) : fitting.change,
                       fitting.isGain,
                       formatted("Give the {}", gear->name()),
                       "Give",
                       fitting.refusal};
    if (drawOfferRow(ui, column, row))
      desk_.order(ui, app, {.verb = CompanyVerb::give, .soldier = number_, .gear = *gear});
  }
}

/// Latest first.
void MemberDialog::drawDeeds(Ui& ui, Rect& column) const {
  caption(ui, column, "Deeds");
  if (desk_.company.abridged)
    ui.paragraph(column, "Some were left out of the link that this copy came by.", sans(14, palette::fadedInk), 2);

  const std::vector<std::string>& deeds = member().deeds;
  for (std::size_t i = deeds.size(); i-- > 0;) ui.paragraph(column, deeds[i], sans(15, palette::ink), 2);
}

void MemberDialog::drawFateCorrections(Ui& ui, Rect& column, bool fallen) {
  Chips chips(ui, column, chipHeight);
  brigandine::Wear& wear = member().soldier.wear;
  if (chips.add("Refill and feed", {}, "Refill and feed")) wear = {.damage = wear.damage};

  const std::string_view name = fallen ? "Bring back" : "Mark as fallen";
  if (!chips.add(name, Icon::grave, name)) return;

  if (fallen) {
    member().duty = Duty::stabled;
    desk_.company.note(member(), "came back");
  } else {
    member().duty = Duty::fallen;
    desk_.company.note(member(), "fell");
  }
}

/// A correction that would leave a squad illegal is taken back.
void MemberDialog::drawCorrections(Ui& ui, App& app, Rect& column) {
  const Member before = member();

  int experience = before.experience;
  numberRow(ui, column, "experience", experience, 0, maxCount, concat(experience));
  if (experience != before.experience) setExperience(member(), experience, desk_.lore);

  drawSoldierCorrections(ui, column, member().soldier, desk_.classOf(before));
  drawFateCorrections(ui, column, before.duty == Duty::fallen);

  const bool unchanged =
      member().soldier == before.soldier && experience == before.experience && member().duty == before.duty;
  if (unchanged) return;

  if (const Objection objection = judgeSquads(desk_.company, desk_.lore.classes)) {
    member() = before;
    ui.alert(objection);
    return;
  }
  desk_.correct(ui, app);
}

bool MemberDialog::draw(Ui& ui, App& app) {
  if (desk_.company.find(number_) == nullptr) return false;

  bool promotes = false;
  const bool closed = dialog(ui, "A soldier's record", 560, [&](Rect& column) {
    drawCard(ui, app, column);
    if (mayRise(member(), desk_.lore)) promotes = drawPromotion(ui, column);
    if (member().duty != Duty::fallen) {
      drawPlace(ui, app, column);
      drawKit(ui, app, column);
    }
    drawDeeds(ui, column);

    toggle(ui, column, "Correct as referee", "", correcting_);
    if (correcting_) drawCorrections(ui, app, column);
  });

  if (promotes) promoteMen(ui, app);
  return !closed;
}

}  // namespace mettle::ui
