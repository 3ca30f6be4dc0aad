#include "campaign/home_squad.hpp"

#include <ranges>
#include <utility>

#include "campaign/muster.hpp"

namespace mettle::campaign {

using namespace brigandine;

namespace {

/// Gear that a soldier has taken up. It is looked for in the armoury last, since another may be handing it in.
struct Taking {
  std::string soldier;
  Gear gear;
};

void drawFromArmoury(Merger& merger, const Taking& taking) {
  std::vector<Gear>& armoury = merger.company.armoury;
  const auto stored = std::ranges::find(armoury, taking.gear);
  const bool isOwned = stored != armoury.end();
  if (isOwned) armoury.erase(stored);

  const std::string_view source = isOwned ? "from the armoury" : "which the company does not own";
  merger.changes.push_back(formatted("{} takes: {}, {}.", taking.soldier, taking.gear.name(), source));
}

/// What he gives up goes to the armoury, and what he takes up is added to the takings.
Objection mergeKit(Merger& merger, Member& member, const Kit& wanted, std::vector<Taking>& takings, const Lore& lore) {
  Soldier& own = member.soldier;
  std::vector<Gear>& armoury = merger.company.armoury;
  std::vector<Gear> had = gearOf(own.kit);
  std::ranges::transform(had, had.begin(), stowed);
  for (const Gear& taken : gearOf(wanted)) {
    const Gear gear = stowed(taken);
    if (const auto kept = std::ranges::find(had, gear); kept != had.end()) {
      had.erase(kept);
    } else {
      takings.push_back({own.name, gear});
    }
  }
  for (const Gear& gear : had) {
    if (const Objection objection = judgeParting(member, gear, lore)) return objection;
    merger.changes.push_back(concat(own.name, " hands in: ", gear.name(), '.'));
    if (armoury.size() < maxGear) armoury.push_back(gear);
  }
  if (own.kit.inHand != wanted.inHand)
    merger.changes.push_back(concat(own.name, " holds: ", wordsFor(wanted.inHand), '.'));

  // B8: a suit is fitted only at the base, and then stays so.
  const bool fits = merger.company.atBase() || own.kit.armour == Armour::suitOfPlate;
  own.kit = wanted;
  fitArmour(own.kit);
  if (own.kit.armour == Armour::suitOfPlate && !fits) own.kit.armour = Armour::unfittedSuit;
  return {};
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

/// The soldier as he was taken home; null for a recruit, or where that is not known.
const Soldier* asLent(const Loan& loan, std::uint16_t number) {
  const auto lent = std::ranges::find(loan.soldiers, number, &Soldier::number);
  return lent == loan.soldiers.end() ? nullptr : &*lent;
}

/// A squad as its player had it before the changes that he now sends.
struct Earlier {
  Banner banner;
  std::vector<Soldier> soldiers;

  const Soldier* find(Company& company, const Member& member) const {
    const auto isHe = [&](const Soldier& soldier) { return memberFor(company, soldier) == &member; };
    const auto found = std::ranges::find_if(soldiers, isHe);
    return found == soldiers.end() ? nullptr : &*found;
  }
};

/// It is what he last sent of the same loan, since that has been merged, and otherwise what he was lent. A loan of
/// version 1 does not say.
std::optional<Earlier> earlierThan(const Roster& squad, const std::optional<Roster>& lastSent) {
  if (lastSent && lastSent->loan == squad.loan) return Earlier{lastSent->banner, lastSent->soldiers};
  if (squad.loan->banner) return Earlier{*squad.loan->banner, squad.loan->soldiers};
  return std::nullopt;
}

/// The company's revision when the squad was taken home, or 0 if that is too long ago to tell.
std::uint32_t lentAt(const Roster& squad, const Company& company) {
  std::uint32_t last = squad.descent.revision;
  for (const Descent::Run& run : std::views::reverse(squad.descent.runs)) {
    if (company.descent.runs.contains(run)) return last;
    last = run.from - 1;
  }
  return 0;
}

/// What a squad is to the last that its player sent, which may have been of another loan.
Kinship kinshipTo(const Squad& place, const Roster& squad, const Company& company) {
  if (squad.id == 0 || squad.id != place.rosterId) return Kinship::unrelated;
  if (place.lastSent && lentAt(squad, company) < lentAt(*place.lastSent, company)) return Kinship::older;
  return kinshipOf(squad.descent, place.rosterDescent, squad.descent == place.rosterDescent);
}

/// The kit that the company has given him, with each of his player's changes made to it.
Kit wishFor(const Kit& sent, const Kit& earlier, Kit own) {
  if (own == earlier) return sent;

  if (sent.armour != earlier.armour) own.armour = sent.armour;
  if (sent.mounted != earlier.mounted) own.mounted = sent.mounted;

  std::vector<Item> changed;
  for (const Item item : valuesOf<Item>) {
    if (item != Item::bareHands && sent.count(item) != earlier.count(item)) changed.push_back(item);
  }
  for (const Item item : changed) {
    while (own.count(item) > sent.count(item)) own.remove(item);
  }
  for (const Item item : changed) {
    while (own.count(item) < sent.count(item) && !own.carried.full()) own.add(item);
  }

  if (sent.inHand != earlier.inHand) own.wield(sent.inHand);
  return own;
}

/// What the player asks for: his own changes, and otherwise the soldier as the company has him now.
Soldier wishFor(Soldier sent, const Soldier& earlier, const Soldier& own) {
  if (sent.name == earlier.name) sent.name = own.name;
  if (sent.captain == earlier.captain) sent.captain = own.captain;
  if (sent.stats == earlier.stats) sent.stats = own.stats;
  sent.kit = wishFor(sent.kit, earlier.kit, own.kit);

  // He adds or dismisses so many men, of those whom the company's battles have left.
  if (sent.men != own.men)
    sent.men = static_cast<std::uint8_t>(std::clamp(own.men + sent.men - earlier.men, 1, maxMen));
  return sent;
}

/// B34: men who are added are recruits.
Objection mergeMen(Merger& merger, Member& member, int men, const Lore& lore) {
  Company& company = merger.company;
  Soldier& own = member.soldier;
  const int added = men - own.men;
  if (added > 0) {
    if (const Objection objection = hire(company, member.player, classOf(own, lore.classes).points * added))
      return objection;
  }

  merger.changes.push_back(concat(own.name, added > 0 ? " enlists " : " dismisses ",
                                  counted(std::abs(added), "man", "men"), ", and is ", men, " strong."));
  own.men = static_cast<std::uint8_t>(men);
  return {};
}

/// Returns whether he is the player's to change.
bool mergeKnown(Merger& merger, Member& member, const Soldier& sent, std::size_t player, bool isNewToSquad) {
  Soldier& own = member.soldier;
  const bool away = member.duty != Duty::fielded && !merger.company.atBase();
  if (member.duty == Duty::fallen || away || (member.duty == Duty::fielded && member.player != player)) {
    merger.changes.push_back(
        concat(own.name, member.duty == Duty::fallen ? " has fallen" : " is elsewhere", ", and is left out."));
    return false;
  }
  if (own.name != sent.name)
    merger.changes.push_back(concat(std::exchange(own.name, sent.name), " is renamed ", sent.name, '.'));
  // One whom the company has sent to the stable since stays there.
  if (isNewToSquad && std::exchange(member.duty, Duty::fielded) != Duty::fielded)
    merger.changes.push_back(concat(own.name, " leaves the stable."));
  if (std::exchange(own.captain, sent.captain) != sent.captain)
    merger.changes.push_back(concat(own.name, sent.captain ? " is made a captain." : " is a captain no longer."));
  if (own.stats != sent.stats || sent.rank > own.rank)
    merger.changes.push_back(concat(own.name, " keeps the dice and rank that the company has."));
  member.player = static_cast<std::uint8_t>(player);
  return true;
}

Objection mergeRecruit(Merger& merger, const Soldier& sent, std::size_t player, const Lore& lore) {
  Company& company = merger.company;
  const Class& kind = classOf(sent, lore.classes);
  if (const Objection objection = judgeSoldier(sent, kind, company.terms)) return objection;
  if (const Objection objection = judgeRecruit(company, player, {sent.classId, sent.name, sent.men}, lore))
    return objection;
  if (const Objection objection = hire(company, player, sheetOf(sent, kind).points)) return objection;
  enrol(company, sent, player, "enlisted");
  const std::string men = sent.men > 1 ? concat(", ", counted(sent.men, "man", "men")) : "";
  merger.changes.push_back(concat(sent.name, " enlists: ", kind.name, men, '.'));
  return {};
}

/// The changes to a soldier who was left out are still to be made when the squad is sent again.
void forgetChanges(Roster& lastSent, const Soldier& sent, const Soldier* before) {
  const auto kept = std::ranges::find(lastSent.soldiers, sent);
  if (before != nullptr) {
    *kept = *before;
  } else {
    lastSent.soldiers.erase(kept);
  }
}

Objection mergeSoldier(Merger& merger, const std::optional<Earlier>& earlier, const Soldier& sent, std::size_t player,
                       std::vector<Taking>& takings, const Lore& lore) {
  Member* member = memberFor(merger.company, sent);
  if (member == nullptr && sent.number == 0) return mergeRecruit(merger, sent, player, lore);
  if (member == nullptr) {
    merger.changes.push_back(concat(sent.name, " is no longer on the roll, and is left out."));
    return {};
  }

  const Soldier* before = earlier ? earlier->find(merger.company, *member) : nullptr;
  if (before != nullptr && member->duty == Duty::stabled && sent == *before) return {};

  const Soldier wish = before != nullptr ? wishFor(sent, *before, member->soldier) : sent;
  if (!mergeKnown(merger, *member, wish, player, before == nullptr)) {
    forgetChanges(*merger.company.squads[player].lastSent, sent, before);
    return {};
  }
  if (const Objection objection = mergeKit(merger, *member, wish.kit, takings, lore)) return objection;
  return wish.men != member->soldier.men ? mergeMen(merger, *member, wish.men, lore) : Objection{};
}

Objection mergeAll(Merger& merger, const Roster& squad, const Lore& lore) {
  Company& company = merger.company;
  if (!squad.loan || squad.loan->company != company.id)
    return Refusal{"B33", "That squad was not taken home from this company."};
  const auto place = std::ranges::find(company.squads, squad.loan->player, &Squad::number);
  if (place == company.squads.end()) return Refusal{"B33", "That squad's player has left the company."};
  if (const Objection objection = judgePeace(company)) return objection;

  merger.kinship = kinshipTo(*place, squad, company);
  place->rosterId = squad.id;
  place->rosterDescent = squad.descent;

  const auto player = static_cast<std::size_t>(place - company.squads.begin());
  const std::optional<Earlier> earlier = earlierThan(squad, std::exchange(place->lastSent, squad));
  if (place->banner != squad.banner && !(earlier && earlier->banner == squad.banner)) {
    place->banner = squad.banner;
    merger.changes.push_back(
        formatted("The squad's banner is now {}, with the {}.", squad.banner.name, nameOf(squad.banner.arms)));
  }
  for (const Soldier& own : squadOf(company, player).soldiers) {
    const auto isHe = [&](const Soldier& sent) { return memberFor(company, sent) == company.find(own.number); };
    const bool joinedSince = earlier && earlier->find(company, *company.find(own.number)) == nullptr;
    if (joinedSince || std::ranges::any_of(squad.soldiers, isHe)) continue;
    bench(company, own.number);
    const bool isStabled = company.find(own.number)->duty == Duty::stabled;
    merger.changes.push_back(concat(own.name, isStabled ? " goes to the stable." : " is dropped."));
  }

  std::vector<Taking> takings;
  for (const Soldier& sent : squad.soldiers) {
    if (const Objection objection = mergeSoldier(merger, earlier, sent, player, takings, lore)) return objection;
  }
  for (const Taking& taking : takings) drawFromArmoury(merger, taking);

  const Roster result = squadOf(company, player);
  return result.soldiers.empty() ? Objection{} : judgeRoster(result, lore.classes, result.terms);
}

}  // namespace

Roster takenHome(const Company& company, std::size_t player) {
  Roster squad = squadOf(company, player);
  squad.terms.setDice = std::ranges::any_of(squad.soldiers, [](const Soldier& soldier) {
    return std::ranges::contains(soldier.stats, Origin::set, &StatDie::origin);
  });

  for (Soldier& soldier : squad.soldiers) soldier.wear = {};

  // Each taking home of one squad is a later copy of the same thing.
  const std::uint8_t number = company.squads[player].number;
  squad.id = static_cast<std::uint32_t>(Random(company.id, number).next()) | 1U;
  squad.descent = company.descent;

  const auto recruits = static_cast<std::uint8_t>(recruitsOnOffer(company, player));
  squad.loan = {company.id, number, company.name, squad.banner, squad.soldiers, recruits};
  return squad;
}

Objection judgeRecruitsAtHome(const Roster& squad, const Classes& classes) {
  if (!squad.loan) return {};

  int points = 0;
  for (const Soldier& soldier : squad.soldiers) {
    const Soldier* lent = asLent(*squad.loan, soldier.number);
    const int each = classOf(soldier, classes).points;
    if (soldier.number == 0) points += each * soldier.men;
    if (lent != nullptr) points += each * std::max(0, soldier.men - lent->men);
  }

  if (points <= squad.loan->recruits) return {};
  return Refusal{"B34", "That is more recruits than the company had on offer. It has more at the base after a battle."};
}

Merger merged(const Company& company, const Roster& squad, const Lore& lore) {
  Merger merger{company};
  merger.refusal = mergeAll(merger, squad, lore);
  return merger;
}

}  // namespace mettle::campaign
