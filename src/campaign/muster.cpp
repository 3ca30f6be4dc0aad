#include "campaign/muster.hpp"

#include <utility>

namespace mettle::campaign {

using namespace brigandine;

namespace {

constexpr Refusal nobodyThere{"B33", "That soldier is not with the company."};
constexpr Refusal armouryIsFull{"B9", "The armoury is full."};
constexpr Refusal rollIsFull{"B33", "The company's roll is full."};

const Class& classOf(const Member& member, const Lore& lore) { return classOf(member.soldier, lore.classes); }

/// A roster is known by its id, or else by its name and its soldiers' names.
bool hasJoined(const Company& company, const Roster& squad) {
  if (squad.id != 0 && std::ranges::contains(company.squads, squad.id, &Squad::rosterId)) return true;

  return std::ranges::any_of(company.members, [&](const Member& member) {
    return member.duty == Duty::fielded && company.squads[member.player].banner.name == squad.banner.name &&
           std::ranges::contains(squad.soldiers, member.soldier.name, &Soldier::name);
  });
}

Objection judgeHiring(const Company& company, std::size_t player, int points) {
  const Squad& squad = company.squads[player];
  if (!company.atBase() && !(company.atVillage() && squad.attempt == Attempt::open))
    return Refusal{"B34", "Recruits are found at the base, or by a lucky attempt at a village."};
  if (company.atBase() && squad.recruited + points > usualBudget)
    return Refusal{"B34", "The base offers each player 12 points of new recruits, and more after the next battle."};
  return {};
}

Volunteer newVolunteer(Company& company, const std::array<bool, countOf<Stat>>& taken, const Lore& lore) {
  Volunteer volunteer;
  for (std::size_t stat = 0; stat < taken.size(); ++stat) {
    if (!taken[stat]) volunteer.stats[stat] = rolledStat(company.seed, company.diceThrown, company.terms.flattening);
  }

  Random random = company.chance();
  volunteer.name = nameFor(company, false, random, lore);

  // While there are any left, his background is his own.
  const auto sharesIt = [&](const Member& other) {
    return other.duty != Duty::fallen &&
           backgroundOf(lookOf(company, other), lore) == backgroundOf(volunteer.look, lore);
  };
  for (int tries = 0; tries < 20 && (tries == 0 || std::ranges::any_of(company.members, sharesIt)); ++tries)
    volunteer.look = static_cast<std::uint16_t>(random.between(1, UINT16_MAX));
  return volunteer;
}

}  // namespace

Objection judgeAtHand(const Company& company, const Member* member) {
  if (const Objection objection = judgePeace(company)) return objection;
  if (member == nullptr || member->duty == Duty::fallen) return nobodyThere;
  if (member->duty == Duty::dropped) return Refusal{"B32", "A dropped soldier can rejoin at the base."};
  return member->duty == Duty::stabled && !company.atBase() ? Refusal{"B33", "The stable is at the base."}
                                                            : Objection{};
}

Objection judgePeace(const Company& company) {
  return company.battle ? Refusal{"B34", "Finish the battle first."} : Objection{};
}

Member& enrol(Company& company, Soldier soldier, std::size_t player, std::string_view deed) {
  soldier.number = ++company.lastNumber;
  soldier.arrival = 0;
  const auto experience =
      static_cast<std::uint16_t>(rankNeeds[std::min<std::size_t>(soldier.rank, rankNeeds.size()) - 1]);
  Member& member = company.members.emplace_back(
      Member{std::move(soldier), Duty::fielded, static_cast<std::uint8_t>(player), experience});
  company.note(member, deed);
  return member;
}

Company newCompany(std::string name, Banner first, Random& random) {
  Company company{std::move(name), static_cast<std::uint32_t>(random.next())};
  company.seed = static_cast<std::uint32_t>(random.next());
  company.squads.push_back({std::move(first)});
  company.coin = startingCoin;
  company.mercy = true;
  return company;
}

Objection join(Company& company, const Roster& squad, const Lore& lore) {
  if (const Objection objection = judgePeace(company)) return objection;
  // The first squad takes the place of a founder who has recruited nobody.
  const bool founds = company.members.empty() && company.squads.size() == 1 && !squad.soldiers.empty();
  if (company.squads.size() == maxPlayers) return Refusal{"B33", "A company has at most four players."};
  if (company.members.size() + squad.soldiers.size() > maxMembers || company.lastPlayer >= nobody - 1)
    return rollIsFull;

  if (const Objection objection =
          squad.soldiers.empty() ? Objection{} : judgeRoster(squad, lore.classes, company.terms))
    return objection;
  if (hasJoined(company, squad)) return Refusal{"B33", "That squad has joined the company already."};

  if (founds) company.squads.clear();
  Banner banner = squad.banner;
  // Allies need marks of their own.
  while (std::ranges::contains(company.squads, banner.arms, [](const Squad& other) { return other.banner.arms; }))
    banner.arms = following(banner.arms);
  company.squads.push_back({.banner = std::move(banner),
                            .recruited = static_cast<std::uint8_t>(pointsOf(squad, lore.classes)),
                            .number = founds ? std::uint8_t{0} : ++company.lastPlayer,
                            .rosterId = squad.id,
                            .rosterDescent = squad.descent});
  for (const Soldier& soldier : squad.soldiers)
    enrol(company, soldier, company.squads.size() - 1, "joined the company");
  adjust(company.coin, founds ? 0 : startingCoin);
  return {};
}

Objection judgeLeaving(const Company& company) {
  if (const Objection objection = judgePeace(company)) return objection;
  if (company.squads.size() == 1) return Refusal{"B33", "A company needs at least one player."};
  if (!company.atBase()) return Refusal{"B33", "A player leaves at the base. Until then the squad can sit out."};
  static_assert(startingCoin == 30, "the refusal names the sum");
  if (company.coin < startingCoin)
    return Refusal{"B33", "A player takes back his 30 coins. Until there are so many, the squad can sit out."};
  return {};
}

Objection leave(Company& company, std::size_t player) {
  if (const Objection objection = judgeLeaving(company)) return objection;

  for (Member& member : company.members) {
    if (member.player == player) {
      member.player = 0;
      if (member.duty == Duty::fielded) member.duty = Duty::stabled;
    } else if (member.player > player) {
      --member.player;
    }
  }
  company.squads.erase(company.squads.begin() + static_cast<std::ptrdiff_t>(player));
  adjust(company.coin, -startingCoin);
  return {};
}

Objection setResting(Company& company, std::size_t player, bool resting) {
  if (const Objection objection = judgePeace(company)) return objection;
  company.squads[player].resting = resting;
  return {};
}

Objection judgeRecruit(const Company& company, std::size_t player, const Recruit& recruit, const Lore& lore) {
  if (const Objection objection = judgePeace(company)) return objection;
  if (company.members.size() >= maxMembers || company.lastNumber == UINT16_MAX) return rollIsFull;
  if (const Objection objection = judgeHiring(company, player, 0)) return objection;
  const Class& kind = classNamed(lore.classes, recruit.classId);
  if (!mayRecruitAs(company, kind)) return Refusal{"B36", "The company has yet to meet anyone of that class."};
  if (recruit.men < 1 || recruit.men > kind.mostMen())
    return Refusal{"B10", "Only peasants form units, of up to 12 men."};
  Roster larger = squadOf(company, player);
  larger.soldiers.push_back(newSoldier(kind, ""));
  larger.soldiers.back().men = recruit.men;
  if (const Objection objection = judgeNumbers(larger, lore.classes, ownTerms(company))) return objection;
  return judgeHiring(company, player, kind.points * recruit.men);
}

int unfilledPoints(const Company& company, std::size_t player, const Lore& lore) {
  return usualBudget - pointsOf(squadOf(company, player), lore.classes);
}

int pointsToRecruit(const Company& company, std::size_t player, const Lore& lore) {
  return std::min(unfilledPoints(company, player, lore), recruitsOnOffer(company, player));
}

int recruitsOnOffer(const Company& company, std::size_t player) {
  int points = usualBudget;
  while (points > 0 && judgeHiring(company, player, points)) --points;
  return points;
}

Objection hire(Company& company, std::size_t player, int points) {
  if (const Objection objection = judgeHiring(company, player, points)) return objection;

  Squad& squad = company.squads[player];
  if (company.atBase()) squad.recruited = static_cast<std::uint8_t>(squad.recruited + points);
  squad.attempt = Attempt::spent;
  return {};
}

bool mayRecruitAs(const Company& company, const Class& kind) {
  const auto isOne = [&](const Member& member) { return member.soldier.classId == kind.id; };
  return !kind.isOptional() || company.terms.optionalClasses || std::ranges::any_of(company.members, isOne);
}

Objection rollVolunteer(Company& company, std::size_t player, const std::array<bool, countOf<Stat>>& taken,
                        const Lore& lore) {
  if (const Objection objection = judgeRecruit(company, player, {"peasant"}, lore)) return objection;
  if (company.squads[player].volunteer) return Refusal{"B4", "The rolls stand. Give this recruit a class first."};

  company.squads[player].volunteer = newVolunteer(company, taken, lore);
  return {};
}

Objection enlist(Company& company, std::size_t player, const Recruit& recruit, const Lore& lore) {
  if (const Objection objection = judgeRecruit(company, player, recruit, lore)) return objection;
  const Class& kind = classNamed(lore.classes, recruit.classId);
  Soldier soldier = newSoldier(kind, recruit.name);
  soldier.men = recruit.men;
  std::optional<Volunteer> volunteer = std::exchange(company.squads[player].volunteer, std::nullopt);
  if (!volunteer) volunteer = newVolunteer(company, recruit.taken, lore);
  if (!kind.is(Trait::levy)) soldier.stats = volunteer->stats;
  if (soldier.name.empty()) soldier.name = volunteer->name;

  hire(company, player, kind.points * recruit.men);
  enrol(company, std::move(soldier), player, company.atBase() ? "enlisted" : "enlisted on the road").look =
      volunteer->look;
  return {};
}

std::string nameFor(const Company& company, bool levy, Random& random, const Lore& lore) {
  std::string name;
  for (int tries = 0; tries < 60; ++tries) {
    name = random.pick(levy ? lore.levyNames : lore.names);
    // While there are any left, he has an initial of his own, and no dead man's name.
    const auto clashes = [&](const Member& other) {
      const bool living = other.duty != Duty::fallen;
      return other.soldier.name == name ? living || tries < 40
                                        : tries < 20 && living && other.soldier.name.starts_with(name[0]);
    };
    if (std::ranges::none_of(company.members, clashes)) break;
  }
  return name;
}

Objection judgeSquads(const Company& company, const brigandine::Classes& classes) {
  for (std::size_t player = 0; player < company.squads.size(); ++player) {
    if (const Objection objection = judgeNumbers(squadOf(company, player), classes, ownTerms(company)))
      return objection;
  }
  return {};
}

Objection assign(Company& company, std::uint16_t number, std::size_t player, const Lore& lore) {
  Member* member = company.find(number);
  if (const Objection objection = judgeAtHand(company, member)) return objection;
  const std::pair before(std::exchange(member->duty, Duty::fielded),
                         std::exchange(member->player, static_cast<std::uint8_t>(player)));
  const Objection objection = judgeSquads(company, lore.classes);
  if (objection) std::tie(member->duty, member->player) = before;
  return objection;
}

Objection bench(Company& company, std::uint16_t number) {
  Member* member = company.find(number);
  if (const Objection objection = judgeAtHand(company, member)) return objection;
  // A village sends him home at once.
  member->duty = company.atBase() || company.atVillage() ? Duty::stabled : Duty::dropped;
  if (member->duty == Duty::stabled) member->soldier.wear = {};
  return {};
}

Objection exchange(Company& company, std::uint16_t first, std::uint16_t second, const Lore& lore) {
  Member* one = company.find(first);
  Member* other = company.find(second);
  for (const Member* member : {one, other}) {
    if (const Objection objection = judgeAtHand(company, member)) return objection;
  }
  const auto swapPlaces = [&] {
    std::swap(one->duty, other->duty);
    std::swap(one->player, other->player);
  };
  swapPlaces();
  const Objection objection = judgeSquads(company, lore.classes);
  if (objection) swapPlaces();
  return objection;
}

Objection give(Company& company, std::uint16_t number, Gear gear, const Lore& lore) {
  Member* member = company.find(number);
  if (const Objection objection = judgeAtHand(company, member)) return objection;
  const auto held = std::ranges::find(company.armoury, gear);
  if (held == company.armoury.end()) return Refusal{"B9", "That is not in the armoury."};
  const Fitting fitting = fittingOf(member->soldier, classOf(*member, lore), gear, company.atBase());
  if (fitting.refusal) return fitting.refusal;

  const Armour worn = gear.armour != Armour::none ? member->soldier.kit.armour : Armour::none;
  member->soldier.kit = fitting.kit;
  company.armoury.erase(held);
  if (worn != Armour::none) company.armoury.push_back(stowed({.armour = worn}));
  return {};
}

Objection acquire(Company& company, Gear gear, std::uint16_t number, const Lore& lore) {
  if (company.armoury.size() >= maxGear) return armouryIsFull;

  const std::size_t owned = company.saleable.size();
  company.stow(gear);
  const Objection objection = number == 0 ? Objection{} : give(company, number, gear, lore);
  if (objection) {
    company.armoury.pop_back();
    company.saleable.resize(owned);
  }
  return objection;
}

Objection judgeParting(const Member& member, Gear gear, const Lore& lore) {
  if (gear.horse && member.battles == 0 && classOf(member, lore).kit.mounted)
    return Refusal{"B40", "A Knight will not give up the horse that he came with before his first battle."};
  if (member.soldier.wear.spentOf(gear.item) > 0)
    return Refusal{"B34", "It can be handed in once the base has refilled it."};
  return {};
}

Objection handIn(Company& company, std::uint16_t number, Gear gear, const Lore& lore) {
  Member* member = company.find(number);
  if (const Objection objection = judgeAtHand(company, member)) return objection;
  Kit kit = member->soldier.kit;
  if (!std::ranges::contains(gearOf(kit), gear)) return Refusal{"B9", "This soldier does not have that."};
  if (company.armoury.size() >= maxGear) return armouryIsFull;
  if (const Objection objection = judgeParting(*member, gear, lore)) return objection;
  if (gear.item != Item::bareHands) kit.remove(gear.item);
  if (gear.armour != Armour::none) kit.armour = Armour::none;
  kit.mounted = kit.mounted && !gear.horse;
  if (member->soldier.men > 1) return unitSharesKit;

  Soldier changed = member->soldier;
  changed.kit = kit;
  if (const Objection objection = judgeSoldier(changed, classOf(*member, lore), ownTerms(company))) return objection;

  member->soldier = std::move(changed);
  company.armoury.push_back(stowed(gear));
  return {};
}

bool mayRise(const Member& member, const Lore& lore) {
  return member.duty != Duty::fallen && classOf(member, lore).is(Trait::levy) && member.experience >= rankNeeds[3];
}

Objection promote(Company& company, std::uint16_t number, int men, const Lore& lore) {
  Member* unit = company.find(number);
  if (const Objection objection = judgeAtHand(company, unit)) return objection;
  if (!mayRise(*unit, lore)) return Refusal{"B35", "Peasants become Infantrymen at 44 experience."};
  if (men < 1 || men > unit->soldier.men) return Refusal{"B35", "The unit has not that many men."};
  if (company.members.size() + static_cast<std::size_t>(men) > maxMembers) return rollIsFull;
  const Member was = *unit;
  const bool disbands = men == was.soldier.men;
  const std::vector<Gear> kit = disbands ? gearOf(was.soldier.kit) : std::vector<Gear>{};
  if (company.armoury.size() + kit.size() > maxGear) return armouryIsFull;
  unit->soldier.men = static_cast<std::uint8_t>(unit->soldier.men - men);
  setExperience(*unit, rankNeeds[2], lore);
  if (disbands) company.members.erase(company.members.begin() + (unit - company.members.data()));
  Random random = company.chance();
  for (int man = 0; man < men; ++man) {
    Soldier soldier = newSoldier(classNamed(lore.classes, "infantryman"), nameFor(company, false, random, lore));
    soldier.risen = true;
    Member& risen = enrol(company, std::move(soldier), was.player, "");
    std::tie(risen.duty, risen.battles, risen.deeds) = std::tie(was.duty, was.battles, was.deeds);
    company.note(risen, concat("rose from ", was.soldier.name, " to be an Infantryman"));
  }

  if (disbands) {
    Member& last = company.members.back();
    std::tie(last.felled, last.byname, last.feat) = std::tie(was.felled, was.byname, was.feat);
    last.look = lookOf(company, was);
  }
  company.armoury.insert(company.armoury.end(), kit.begin(), kit.end());
  return {};
}

}  // namespace mettle::campaign
