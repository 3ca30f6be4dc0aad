#include "games/brigandine/soldier.hpp"

#include "core/refusal.hpp"

namespace mettle::brigandine {
namespace {

Weight attackWeight(const Class& soldierClass, Item inHand) {
  if (soldierClass.is(Trait::hound)) return Weight::medium;
  if (soldierClass.is(Trait::small)) return std::min(weightOfWeapon(inHand), Weight::medium);
  return soldierClass.is(Trait::heavyArms) ? weightOfWeapon(inHand) : Weight::light;
}

Weight defenceWeight(const Class& soldierClass, const Kit& kit) {
  const auto& weights = kit.mounted ? soldierClass.defenceMounted : soldierClass.defenceOnFoot;
  if (kit.armour == Armour::none) return Weight::light;
  if (kit.armour <= Armour::leather) return weights[0];
  return countsAs(kit.armour) <= Armour::mail ? weights[1] : weights[2];
}

}  // namespace

const Class& classNamed(const Classes& classes, std::string_view id) {
  std::vector<std::string> ids;
  for (const Class& candidate : classes) {
    if (sameName(candidate.id, id)) return candidate;
  }
  for (const Class& candidate : classes) ids.push_back(candidate.id);
  throw BadInput(concat("there is no class \"", id, "\"; the classes are ", joined(ids, ", ")));
}

int Wear::spentOf(Item item) const {
  const Spent* found = std::ranges::find(spent, item, &Spent::item);
  return found == spent.end() ? 0 : found->shots;
}

int Class::mostMen() const {
  if (is(Trait::levy)) return maxMen;
  // No piece has more than 12 for its #attk.
  return monster && ranks[0].def == 1 && !is(Trait::fantastic) ? maxMen / ranks[0].attk : 1;
}

void checkClass(const Class& soldierClass) {
  const auto between = [](int value, int low, int high) { return value >= low && value <= high; };
  require(between(soldierClass.onFoot, 1, 16) && between(soldierClass.onHorse, 1, 16), "a ½mv must be from 1 to 16");
  require(!soldierClass.ranks.empty(), "a class needs at least one rank");
  for (const Rank& rank : soldierClass.ranks) {
    require(between(rank.attk, 1, 12) && between(rank.def, 1, 12) && between(rank.simul, 1, 12),
            "#attk, #def and simul. must be from 1 to 12");
    require(between(rank.firing, 0, 10), "#firing must be from 0 to 10");
    require(between(rank.morale, 2, 12), "morale must be from 2 to 12");
    require(!soldierClass.is(Trait::levy) || (rank.attk == 1 && rank.def == 1), "a levy has #attk 1 and #def 1");
    require(!soldierClass.is(Trait::fantastic) || rank.fc,
            "only a creature with an FC type can have FC for its defence");
  }
  require(!soldierClass.monster || soldierClass.ranks.size() == 1, "a monster has one rank");
  require(goesInHand(soldierClass.kit.inHand), "what a class has in hand must be a weapon, and not a grenade");
}

Soldier newSoldier(const Class& soldierClass, std::string name) {
  Soldier soldier{.name = std::move(name), .classId = soldierClass.id, .kit = soldierClass.kit};
  if (soldierClass.is(Trait::homemade)) soldier.ownClass = soldierClass;
  if (const std::optional<Nature>& nature = soldierClass.monster) {
    std::ranges::transform(nature->dice, soldier.stats.begin(), [](Die die) { return StatDie{die, Origin::set}; });
  }
  return soldier;
}

void checkSoldier(const Soldier& soldier, const Class& soldierClass) {
  if (const std::optional<Class>& own = soldier.ownClass) {
    checkClass(*own);
    require(own->is(Trait::homemade) && !own->monster && own->points > 0,
            "a soldier's own class must be homemade, and cost points");
  }
  if (soldier.rank < 1 || soldier.rank > soldierClass.ranks.size()) {
    throw BadInput(
        concat("the ", soldierClass.name, " has ranks 1 to ", soldierClass.ranks.size(), ", not ", soldier.rank));
  }
  require(soldier.men >= 1 && soldier.men <= maxMen, "a unit has 1 to 12 men");
  require(soldier.men <= soldierClass.mostMen(),
          "only peasants and monsters of #def 1 form units of several men, with a #attk of at most 12 in all");
  require(goesInHand(soldier.kit.inHand), "what a soldier has in hand must be a weapon, and not a grenade");
  require(soldier.wear.damage < soldierClass.ranks[soldier.rank - 1U].def, "a soldier has more damage than hits");
  require(!soldier.risen || sameName(soldier.classId, "infantryman"), "only an Infantryman can have been a peasant");
}

Sheet sheetOf(const Soldier& soldier, const Class& soldierClass, Item inHand, int men) {
  const Rank& rank = soldierClass.ranks[soldier.rank - 1U];
  const bool mounted = soldier.kit.mounted;
  Sheet sheet{
      .points = soldier.risen ? 1 : soldierClass.points * men,
      .attk = rank.attk * men,
      .attackType = typeOf(attackWeight(soldierClass, inHand), mounted),
      .def = rank.def * men,
      .defenceType = typeOf(defenceWeight(soldierClass, soldier.kit), mounted),
      .simul = rank.simul,
      .firing = rank.firing,
      .morale = rank.morale,
      .halfMove = mounted ? soldierClass.onHorse : soldierClass.onFoot,
      .fc = rank.fc,
      .fantastic = soldierClass.is(Trait::fantastic),
  };
  if (const std::optional<Nature>& nature = soldierClass.monster) {
    sheet.attackType = nature->attackType;
    sheet.defenceType = nature->defenceType;
    sheet.halfMove = soldierClass.onFoot;
  }
  if (sheet.fantastic) sheet.defenceType = sheet.attackType;
  return sheet;
}

}  // namespace mettle::brigandine
