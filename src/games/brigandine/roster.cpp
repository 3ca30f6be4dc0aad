#include "games/brigandine/roster.hpp"

namespace mettle::brigandine {
namespace {

Objection judgeClassMayCarry(const Class& soldierClass, Item item) {
  const Arm arm = armOf(item);
  if (soldierClass.kit.count(item) > 0) return {};
  if (soldierClass.is(Trait::hound)) return Refusal{"B36", "A dog carries nothing."};
  if (soldierClass.is(Trait::peaceful) && item != Item::bareHands) return Refusal{"B36", "This class bears no arms."};
  if (item == Item::stakes) return Refusal{"B10", "Only a Longbowman plants stakes."};
  if (item == Item::longbow && !soldierClass.is(Trait::longbow)) {
    return Refusal{"B7", "Only a Longbowman can draw the English longbow."};
  }
  if ((arm.family == Family::bow || arm.family == Family::thrown) && !soldierClass.is(Trait::archer)) {
    return Refusal{"B7", "Bows, slings and plumbatae are for Longbowmen and Scouts."};
  }
  if (arm.family == Family::gunpowder && !soldierClass.is(Trait::gunpowder)) {
    return Refusal{"B10", "Only an Artillerist uses gunpowder."};
  }
  if (soldierClass.is(Trait::small))
    return arm.rank < 8 ? Objection{} : Refusal{"B36", "That is too big for a Hobbit."};
  if (arm.rank > 6 && !soldierClass.is(Trait::heavyArms)) {
    return Refusal{"B6", "This class carries only weapons of rank 1 to 6, and its starting kit."};
  }
  return {};
}

Objection judgeKit(const Kit& kit, const Class& soldierClass, const Terms& terms) {
  constexpr Refusal closed{"B9", "That is not starting kit. It needs the open armoury option."};
  const Kit& issued = soldierClass.kit;
  for (int slot = 0; slot < kit.slots(); ++slot) {
    const Item item = kit.slot(slot);
    if (item == Item::bareHands) continue;
    if (const Objection objection = judgeUse(soldierClass, kit, item)) return objection;
    if (item != Item::grenade && kit.count(item) > 1) return Refusal{"B9", "This soldier already carries one."};
    if (!terms.openArmoury && kit.count(item) > issued.count(item)) return closed;
  }
  if (soldierClass.is(Trait::lightArmour) && kit.armour > Armour::brigandine) {
    return Refusal{"B8", "This class wears only gambeson, leather or brigandine."};
  }
  const bool goesAsIssued =
      soldierClass.is(Trait::hound) || (soldierClass.is(Trait::peaceful) && !soldierClass.is(Trait::blesses));
  if (goesAsIssued && kit.armour != issued.armour) return Refusal{"B36", "This class wears no armour."};
  if (soldierClass.is(Trait::hound) && kit != issued) return Refusal{"B36", "A dog has only its teeth and its hide."};
  if (soldierClass.is(Trait::small) && kit.carried.size() > 3)
    return Refusal{"B36", "A Hobbit has at most three things at hand."};
  const bool extraArmour = kit.armour != Armour::none && kit.armour != issued.armour;
  if (!terms.openArmoury && (extraArmour || (kit.mounted && !issued.mounted))) return closed;
  return {};
}

Objection judgeStats(const Soldier& soldier, const Class& soldierClass, const Terms& terms) {
  const Stats& four = soldier.stats;
  for (const StatDie& stat : {four[0], four[1], four[2], four[3], soldier.luck}) {
    if (soldierClass.is(Trait::levy) && stat.die != Die::d6) return Refusal{"B10", "Peasants have d6 in every stat."};
    if (stat.origin == Origin::set && !terms.setDice) {
      return Refusal{"B4", "A die is set by the referee, which these terms do not allow."};
    }
    if (stat.origin == Origin::taken && stat.die != Die::d6) return Refusal{"B4", "Only d6 can be taken."};
    if (stat.origin == Origin::rolled && chanceOfStatDie(stat.die, Flattening::none) == 0) {
      return Refusal{"B4", "4d2 give a die from d4 to d8."};
    }
  }
  return {};
}

}  // namespace

Terms widest(const Terms& a, const Terms& b) {
  return {.budget = std::max(a.budget, b.budget),
          .ranks = a.ranks || b.ranks,
          .openArmoury = a.openArmoury || b.openArmoury,
          .setDice = a.setDice || b.setDice,
          .optionalClasses = a.optionalClasses || b.optionalClasses};
}

Classes allowedBy(const Terms& terms, Classes classes) {
  std::erase_if(classes, [&](const Class& kind) { return kind.isOptional() && !terms.optionalClasses; });
  return classes;
}

bool isUsed(const Class& kind, const std::vector<Roster>& rosters) {
  return std::ranges::any_of(rosters, [&](const Roster& roster) {
    return std::ranges::any_of(roster.soldiers, [&](const Soldier& each) { return sameName(each.classId, kind.id); });
  });
}

int pointsOf(const Roster& roster, const Classes& classes) {
  int points = 0;
  for (const Soldier& soldier : roster.soldiers) points += sheetOf(soldier, classOf(soldier, classes)).points;
  return points;
}

bool isHorde(const Roster& roster, const Classes& classes) {
  return std::ranges::any_of(roster.soldiers,
                             [&](const Soldier& soldier) { return classOf(soldier, classes).monster.has_value(); });
}

Objection judgeUse(const Class& soldierClass, const Kit& kit, Item item) {
  if (soldierClass.monster && armOf(item).family != Family::gunpowder) return {};
  if (const Objection objection = judgeClassMayCarry(soldierClass, item)) return objection;
  if (item == Item::lance && !kit.mounted) return Refusal{"B7", "A lance is for riders only."};
  if ((item == Item::selfBow || item == Item::longbow) && kit.mounted) {
    return Refusal{"B7", "The self bow and the longbow are shot on foot only."};
  }
  if (armOf(item).family == Family::bow && soldierClass.is(Trait::sneaks) && kit.armour > Armour::brigandine) {
    return Refusal{"B10", "A Scout in mail or plate cannot use a bow."};
  }
  return {};
}

Objection judgeSoldier(const Soldier& soldier, const Class& soldierClass, const Terms& terms) {
  if (soldierClass.monster) return {};
  if (soldier.rank > 1 && !terms.ranks) return Refusal{"B5", "Everyone starts at rank 1, unless ranks are allowed."};
  if (soldier.risen && !terms.ranks)
    return Refusal{"B35", "A peasant rises only in a campaign, or if ranks are allowed."};
  if (soldier.rank > soldierClass.ranks.size()) return Refusal{"B5", "That is the last rank of this class."};
  if (soldier.men > maxMen) return Refusal{"B10", "A unit of peasants has at most 12 men."};
  if (const Objection objection = judgeStats(soldier, soldierClass, terms)) return objection;
  return judgeKit(soldier.kit, soldierClass, terms);
}

Objection judgeNumbers(const Roster& roster, const Classes& classes, const Terms& terms) {
  const auto isLevy = [&](const Soldier& soldier) { return classOf(soldier, classes).is(Trait::levy); };
  if (pointsOf(roster, classes) > terms.budget) return Refusal{"B3", "That is more points than the budget allows."};
  if (std::ranges::count_if(roster.soldiers, isLevy) > 3) {
    return Refusal{"B10", "A player has at most three units of peasants."};
  }
  for (const Soldier& soldier : roster.soldiers) {
    const Class& kind = classOf(soldier, classes);
    const auto alike = std::ranges::count(roster.soldiers, soldier.classId, &Soldier::classId);
    if (kind.isOptional() && !terms.optionalClasses)
      return Refusal{"B36", "That class needs the option of optional classes."};
    if (kind.is(Trait::solitary) && alike > 1) return Refusal{"B36", "A squad has room for only one of that class."};
    if (kind.is(Trait::hound) && alike > 2) return Refusal{"B36", "A player has at most two dogs."};
  }
  if (roster.soldiers.size() > maxPieces / 2) return Refusal{"F10", "A squad has at most 64 pieces."};
  return {};
}

Objection judgeRoster(const Roster& roster, const Classes& classes, const Terms& terms) {
  if (roster.soldiers.empty()) return Refusal{"B3", "A squad needs at least one soldier."};
  for (const Soldier& soldier : roster.soldiers) {
    if (const Objection objection = judgeSoldier(soldier, classOf(soldier, classes), terms)) return objection;
  }
  return judgeNumbers(roster, classes, terms);
}

void checkRoster(const Roster& roster, const Classes& classes) {
  checkNamed(roster.banner.name, [&] {
    require(roster.terms.budget >= 1 && roster.terms.budget <= maxBudget, "a budget must be from 1 to 200");
    require(std::ranges::is_permutation(roster.order, valuesOf<Stat>), "the order of rolling must name each stat once");

    for (const Soldier& soldier : roster.soldiers)
      checkNamed(soldier.name, [&] { checkSoldier(soldier, classOf(soldier, classes)); });

    const Enlistment& enlisting = roster.enlisting;
    if (!enlisting.classId.empty()) checkClass(enlisting.classIn(classes));
    for (const Enlistment::Settled& stat : enlisting.stats)
      require(stat.faces.empty() || stat.faces.size() == 4, "a stat is rolled on four dice");
  });
}

}  // namespace mettle::brigandine
