#include "campaign/home_squad.hpp"

#include "campaign/muster.hpp"

namespace mettle::campaign {

using namespace brigandine;

namespace {

/// What he gives up goes to the armoury, and what he takes up comes from there if it can.
void mergeKit(Merger& merger, Soldier& own, const Kit& wanted) {
  std::vector<Gear>& armoury = merger.company.armoury;
  std::vector<Gear> had = gearOf(own.kit);
  for (const Gear& gear : gearOf(wanted)) {
    if (const auto kept = std::ranges::find(had, gear); kept != had.end()) {
      had.erase(kept);
      continue;
    }
    const auto stored = std::ranges::find(armoury, gear);
    merger.changes.push_back(
        concat(own.name, " takes: ", gear.name(),
               stored == armoury.end() ? ", which the company does not own." : ", from the armoury."));
    if (stored != armoury.end()) armoury.erase(stored);
  }
  for (const Gear& gear : had) {
    merger.changes.push_back(concat(own.name, " hands in: ", gear.name(), '.'));
    if (armoury.size() < maxGear) armoury.push_back(gear);
  }
  if (own.kit.inHand != wanted.inHand)
    merger.changes.push_back(concat(own.name, " holds: ", wordsFor(wanted.inHand), '.'));
  own.kit = wanted;
}

/// The member that a soldier who is sent back stands for, if any. One who was enlisted at home has no number, but may
/// have been sent before.
Member* memberFor(Company& company, const Soldier& sent) {
  const auto isHe = [&](const Member& member) {
    const Soldier& own = member.soldier;
    if (own.classId != sent.classId) return false;
    if (sent.number != 0) return own.number == sent.number;
    if (sent.token != 0 && own.token != 0) return own.token == sent.token;
    return own.name == sent.name && own.stats == sent.stats;
  };
  const auto found = std::ranges::find_if(company.members, isHe);
  return found == company.members.end() ? nullptr : &*found;
}

/// Whether the player has changed a unit's men. If he has not, any difference is the company's losses.
bool changesMen(const Loan& loan, const Soldier& sent, const Soldier& own) {
  const auto lent = std::ranges::find(loan.units, sent.number, &Loan::Unit::number);
  return sent.men != own.men && (lent == loan.units.end() || lent->men != sent.men);
}

/// B34: men who are added are recruits.
Objection mergeMen(Merger& merger, Member& member, int men, const Lore& lore) {
  Company& company = merger.company;
  Soldier& own = member.soldier;
  const int added = men - own.men;
  if (added > 0) {
    if (const Objection objection = hire(company, member.player, classNamed(lore.classes, own.classId).points * added))
      return objection;
  }

  merger.changes.push_back(concat(own.name, added > 0 ? " enlists " : " dismisses ",
                                  counted(std::abs(added), "man", "men"), ", and is ", men, " strong."));
  own.men = static_cast<std::uint8_t>(men);
  return {};
}

/// Returns whether he serves in the squad.
bool mergeKnown(Merger& merger, Member& member, const Soldier& sent, std::size_t player) {
  Soldier& own = member.soldier;
  const bool away = member.duty != Duty::fielded && !merger.company.atBase();
  if (member.duty == Duty::fallen || away || (member.duty == Duty::fielded && member.player != player)) {
    merger.changes.push_back(
        concat(own.name, member.duty == Duty::fallen ? " has fallen" : " is elsewhere", ", and is left out."));
    return false;
  }
  if (own.name != sent.name)
    merger.changes.push_back(concat(std::exchange(own.name, sent.name), " is renamed ", sent.name, '.'));
  if (std::exchange(member.duty, Duty::fielded) != Duty::fielded)
    merger.changes.push_back(concat(own.name, " leaves the stable."));
  if (std::exchange(own.captain, sent.captain) != sent.captain)
    merger.changes.push_back(concat(own.name, sent.captain ? " is made a captain." : " is a captain no longer."));
  if (own.stats != sent.stats || sent.rank > own.rank)
    merger.changes.push_back(concat(own.name, " keeps the dice and rank that the company has."));
  member.player = static_cast<std::uint8_t>(player);
  mergeKit(merger, own, sent.kit);
  return true;
}

Objection mergeRecruit(Merger& merger, const Soldier& sent, std::size_t player, const Lore& lore) {
  Company& company = merger.company;
  const Class& kind = classNamed(lore.classes, sent.classId);
  if (const Objection objection = judgeSoldier(sent, kind, company.terms)) return objection;
  if (const Objection objection = judgeRecruit(company, player, {sent.classId, sent.name, sent.men}, lore))
    return objection;
  if (const Objection objection = hire(company, player, sheetOf(sent, kind).points)) return objection;
  enrol(company, sent, player, "enlisted");
  merger.changes.push_back(concat(sent.name, " enlists: ", kind.name, '.'));
  return {};
}

Objection mergeSoldier(Merger& merger, const Loan& loan, const Soldier& sent, std::size_t player, const Lore& lore) {
  Member* member = memberFor(merger.company, sent);
  if (member == nullptr && sent.number == 0) return mergeRecruit(merger, sent, player, lore);
  if (member == nullptr) {
    merger.changes.push_back(concat(sent.name, " is no longer on the roll, and is left out."));
    return {};
  }

  if (!mergeKnown(merger, *member, sent, player)) return {};
  if (changesMen(loan, sent, member->soldier)) return mergeMen(merger, *member, sent.men, lore);
  if (sent.men != member->soldier.men)
    merger.changes.push_back(concat(member->soldier.name, " keeps the men that the company has."));
  return {};
}

Objection mergeAll(Merger& merger, const Roster& squad, const Lore& lore) {
  Company& company = merger.company;
  if (!squad.loan || squad.loan->company != company.id)
    return Refusal{"B33", "That squad was not taken home from this company."};
  const auto place = std::ranges::find(company.squads, squad.loan->player, &Squad::number);
  if (place == company.squads.end()) return Refusal{"B33", "That squad's player has left the company."};
  if (const Objection objection = judgePeace(company)) return objection;

  if (squad.id != 0 && squad.id == place->rosterId)
    merger.kinship = kinshipOf(squad.descent, place->rosterDescent, squad.descent == place->rosterDescent);
  place->rosterId = squad.id;
  place->rosterDescent = squad.descent;

  const auto player = static_cast<std::size_t>(place - company.squads.begin());
  if (std::exchange(company.squads[player].banner, squad.banner) != squad.banner)
    merger.changes.push_back(
        concat("The squad's banner is now ", squad.banner.name, ", with the ", nameOf(squad.banner.arms), '.'));
  for (const Soldier& own : squadOf(company, player).soldiers) {
    const auto isHe = [&](const Soldier& sent) { return memberFor(company, sent) == company.find(own.number); };
    if (std::ranges::any_of(squad.soldiers, isHe)) continue;
    bench(company, own.number);
    merger.changes.push_back(concat(own.name, company.atBase() ? " goes to the stable." : " is dropped."));
  }
  for (const Soldier& sent : squad.soldiers) {
    if (const Objection objection = mergeSoldier(merger, *squad.loan, sent, player, lore)) return objection;
  }
  const Roster result = squadOf(company, player);
  return result.soldiers.empty() ? Objection{} : judgeRoster(result, lore.classes, result.terms);
}

}  // namespace

Roster takenHome(const Company& company, std::size_t player) {
  Roster squad = squadOf(company, player);
  squad.terms.setDice = std::ranges::any_of(squad.soldiers, [](const Soldier& soldier) {
    return std::ranges::count(soldier.stats, Origin::set, &StatDie::origin) > 0;
  });

  squad.loan = {company.id, company.squads[player].number, company.name};
  for (Soldier& soldier : squad.soldiers) {
    soldier.wear = {};
    if (soldier.men > 1) squad.loan->units.push_back({soldier.number, soldier.men});
  }
  return squad;
}

Merger merged(const Company& company, const Roster& squad, const Lore& lore) {
  Merger merger{company};
  merger.refusal = mergeAll(merger, squad, lore);
  return merger;
}

}  // namespace mettle::campaign
