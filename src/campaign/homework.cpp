#include "campaign/homework.hpp"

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

void mergeKnown(Merger& merger, Member& member, const Soldier& sent, std::size_t player) {
  Soldier& own = member.soldier;
  const bool away = member.duty != Duty::fielded && !merger.company.atBase();
  if (member.duty == Duty::fallen || away || (member.duty == Duty::fielded && member.player != player)) {
    merger.changes.push_back(
        concat(own.name, member.duty == Duty::fallen ? " has fallen" : " is elsewhere", ", and is left out."));
    return;
  }
  if (own.name != sent.name)
    merger.changes.push_back(concat(std::exchange(own.name, sent.name), " is renamed ", sent.name, '.'));
  if (std::exchange(member.duty, Duty::fielded) != Duty::fielded)
    merger.changes.push_back(concat(own.name, " leaves the stable."));
  if (std::exchange(own.captain, sent.captain) != sent.captain)
    merger.changes.push_back(concat(own.name, sent.captain ? " is made a captain." : " is a captain no longer."));
  if (own.stats != sent.stats || sent.rank > own.rank || sent.men > own.men)
    merger.changes.push_back(concat(own.name, " keeps the dice, rank and men that the company has."));
  member.player = static_cast<std::uint8_t>(player);
  mergeKit(merger, own, sent.kit);
}

Verdict mergeRecruit(Merger& merger, const Soldier& sent, std::size_t player, const Lore& lore) {
  Company& company = merger.company;
  const Class& kind = classNamed(lore.classes, sent.classId);
  if (const Verdict verdict = judgeSoldier(sent, kind, company.terms)) return verdict;
  if (const Verdict verdict = judgeRecruit(company, player, {sent.classId, sent.name, sent.men}, lore)) return verdict;
  Squad& squad = company.squads[player];
  if (company.atBase()) squad.recruited = static_cast<std::uint8_t>(squad.recruited + sheetOf(sent, kind).points);
  squad.attempt = Attempt::spent;
  enrol(company, sent, player, "enlisted");
  merger.changes.push_back(concat(sent.name, " enlists: ", kind.name, '.'));
  return {};
}

Verdict mergeAll(Merger& merger, const Roster& squad, const Lore& lore) {
  Company& company = merger.company;
  if (!squad.loan || squad.loan->company != company.id || squad.loan->player >= company.squads.size())
    return Refusal{"B33", "That squad was not taken home from this company."};
  if (const Verdict verdict = judgePeace(company)) return verdict;
  const std::size_t player = squad.loan->player;
  if (std::exchange(company.squads[player].banner, squad.banner) != squad.banner)
    merger.changes.push_back(
        concat("The squad's banner is now ", squad.banner.name, ", with the ", nameOf(squad.banner.arms), '.'));
  for (const Soldier& own : squadOf(company, player).soldiers) {
    if (std::ranges::count(squad.soldiers, own.number, &Soldier::number) > 0) continue;
    bench(company, own.number);
    merger.changes.push_back(concat(own.name, company.atBase() ? " goes to the stable." : " is dropped."));
  }
  for (const Soldier& sent : squad.soldiers) {
    Member* member = company.find(sent.number);
    if (member != nullptr && member->soldier.classId == sent.classId) {
      mergeKnown(merger, *member, sent, player);
    } else if (sent.number != 0) {
      merger.changes.push_back(concat(sent.name, " is no longer on the roll, and is left out."));
    } else if (const Verdict verdict = mergeRecruit(merger, sent, player, lore)) {
      return verdict;
    }
  }
  const Roster result = squadOf(company, player);
  return result.soldiers.empty() ? Verdict{} : judgeRoster(result, lore.classes, result.terms);
}

}  // namespace

Roster takenHome(const Company& company, std::size_t player) {
  Roster squad = squadOf(company, player);
  squad.terms.setDice = std::ranges::any_of(squad.soldiers, [](const Soldier& soldier) {
    return std::ranges::count(soldier.stats, Origin::set, &StatDie::origin) > 0;
  });
  for (Soldier& soldier : squad.soldiers) soldier.wear = {};
  squad.loan = {company.id, static_cast<std::uint8_t>(player)};
  return squad;
}

Merger merged(const Company& company, const Roster& squad, const Lore& lore) {
  Merger merger{company};
  merger.refusal = mergeAll(merger, squad, lore);
  return merger;
}

}  // namespace mettle::campaign
