#include "campaign/gear.hpp"

#include <utility>

namespace mettle::campaign {

using namespace brigandine;

std::string Gear::name() const {
  if (horse) return "horse";
  return armour != Armour::none ? wordsFor(armour) : wordsFor(item);
}

Gear stowed(Gear gear) {
  if (gear.armour == Armour::unfittedSuit) gear.armour = Armour::suitOfPlate;
  return gear;
}

void fitArmour(Kit& kit) { kit.armour = stowed({.armour = kit.armour}).armour; }

std::vector<Gear> gearOf(const Kit& kit) {
  std::vector<Gear> gear;
  for (int slot = 0; slot < kit.slots(); ++slot) {
    if (kit.slot(slot) != Item::bareHands) gear.push_back({kit.slot(slot)});
  }
  if (kit.armour != Armour::none) gear.push_back({.armour = kit.armour});
  if (kit.mounted) gear.push_back({.horse = true});
  return gear;
}

std::vector<Gear> everyKindOfGear() {
  std::vector<Gear> all{{.horse = true}};
  for (const Armour armour : armours) {
    if (armour != Armour::none) all.push_back({.armour = armour});
  }
  for (const Item item : valuesOf<Item>) {
    if (item != Item::bareHands) all.push_back({.item = item});
  }
  return all;
}

int priceOf(Gear gear) {
  if (gear.horse) return 110;
  if (gear.armour != Armour::none) return entryFor(gear.armour, std::array{0, 6, 10, 24, 36, 80, 130, 130});
  if (gear.item == Item::magicSword) return 180;
  if (gear.item == Item::shield) return 18;

  const Arm arm = armOf(gear.item);
  return 4 + (2 * arm.rank) + arm.range;
}

namespace {

int longestRangeIn(const Kit& kit) {
  int range = 0;
  for (int slot = 0; slot < kit.slots(); ++slot) range = std::max(range, armOf(kit.slot(slot)).range);
  return range;
}

bool isBetterInHand(const Soldier& soldier, const Class& kind, Item item) {
  if (!goesInHand(item)) return false;

  const Arm held = armOf(soldier.kit.inHand);
  if (held.isMissile()) return armOf(item).range > held.range;
  return sheetOf(soldier, kind, item, 1).attackType > sheetOf(soldier, kind).attackType;
}

Objection addGear(Soldier& soldier, const Class& kind, Gear gear, bool atBase) {
  Kit& kit = soldier.kit;
  if (soldier.men > 1) return unitSharesKit;
  if (gear.horse && std::exchange(kit.mounted, true)) return Refusal{"B9", "This soldier has a horse already."};
  if (gear.armour != Armour::none)
    kit.armour = gear.armour == Armour::suitOfPlate && !atBase ? Armour::unfittedSuit : gear.armour;

  if (gear.item != Item::bareHands) {
    if (kit.carried.full()) return handsAreFull;
    kit.add(gear.item);
    if (isBetterInHand(soldier, kind, gear.item)) kit.wield(gear.item);
  }
  return judgeSoldier(soldier, kind, {.ranks = true, .openArmoury = true, .setDice = true});
}

}  // namespace

Fitting fittingOf(const Soldier& soldier, const Class& kind, Gear gear, bool atBase) {
  Soldier changed = soldier;
  if (const Objection objection = addGear(changed, kind, gear, atBase)) return {objection};

  std::vector<std::string> changes;
  bool rises = false;
  bool falls = false;
  const auto compare = [&](std::string_view what, const auto& was, const auto& now, auto better, auto worse) {
    if (was != now) changes.push_back(concat(what, was, " → ", now));
    rises = rises || better;
    falls = falls || worse;
  };
  const auto compareTypes = [&](std::string_view what, const std::string& was, const std::string& now, Type from,
                                Type to) { compare(what, was, now, to > from, to < from); };
  const auto compareNumbers = [&](std::string_view what, int was, int now) {
    compare(what, was, now, now > was, now < was);
  };

  const Sheet before = sheetOf(soldier, kind);
  const Sheet after = sheetOf(changed, kind);
  compareTypes("attk ", before.attkNotation(), after.attkNotation(), before.attackType, after.attackType);
  compareTypes("def ", before.defNotation(), after.defNotation(), before.defenceType, after.defenceType);
  compareNumbers("½mv ", before.halfMove, after.halfMove);
  compareNumbers("range ", longestRangeIn(soldier.kit), longestRangeIn(changed.kit));

  const Armour worn = countsAs(soldier.kit.armour);
  const Armour offered = countsAs(changed.kit.armour);
  if (changes.empty()) compare("", wordsFor(worn), wordsFor(offered), offered > worn, offered < worn);

  if (gear.item == Item::shield) changes.emplace_back("a shield, beside a one-handed weapon");
  if (gear.item == Item::magicSword) changes.emplace_back("can slay fantastic creatures");

  const bool isGain = (rises && !falls) || gear.item == Item::magicSword;
  return {{}, changed.kit, changes.empty() ? "no figure changes" : joined(changes, ", "), isGain};
}

}  // namespace mettle::campaign
