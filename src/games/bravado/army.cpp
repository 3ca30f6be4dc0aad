#include "games/bravado/army.hpp"

#include <tuple>

namespace mettle::bravado {

const UnitType* Era::find(std::string_view type) const {
  const auto found = std::ranges::find_if(types, [&](const UnitType& each) { return sameName(each.name, type); });
  return found == types.end() ? nullptr : &*found;
}

int pointsOf(const UnitType& type, Quality quality) { return type.points + entryFor(quality, std::array{-1, 0, 2}); }

int pointsOf(const Army& army) {
  int points = commanderPoints * static_cast<int>(army.commanders.size());
  for (const Unit& unit : army.units) {
    if (const UnitType* type = army.era.find(unit.type)) points += pointsOf(*type, unit.quality);
  }
  return points;
}

Objection judgeEra(const Era& era) {
  if (era.commandRange < 1 || era.commandRange > 72) return Refusal{"V5", "Command range is from 1″ to 72″."};
  if (era.commanderMove < 1 || era.commanderMove > 48) return Refusal{"V6", "A commander's move is from 1″ to 48″."};
  if (era.types.empty() || era.types.size() > maxUnitTypes) return Refusal{"V12", "An era has 1 to 24 unit types."};
  for (const UnitType& type : era.types) {
    if (era.find(type.name) != &type) return Refusal{"V12", "Each unit type needs a name of its own."};
    if (type.move < 1 || type.move > 24) return Refusal{"V12", "A unit's move is from 1″ to 24″."};
    if (type.longRange > 72 || type.shortRange > type.longRange)
      return Refusal{"V12", "Short range is at most long range, and that is at most 72″."};
    if (type.melee < -3 || type.melee > 2)
      return Refusal{"V12", "Melee values lie from −3 to +2, so that every melee ends."};
    if (type.points < 1 || type.points > 99) return Refusal{"V12", "A unit costs from 1 to 99 points."};
  }
  return {};
}

Objection judgeNumbers(const Army& army, const Terms& terms) {
  if (army.units.size() > terms.units) return Refusal{"V1", "That is more units than the table options allow."};
  if (army.commanders.size() > maxCommanders) return Refusal{"V1", "An army has at most 8 commanders."};
  if (terms.budget > 0 && pointsOf(army) > terms.budget)
    return Refusal{"V12", "That is more points than the budget allows."};
  return {};
}

Objection judgeArmy(const Army& army, const Terms& terms) {
  if (army.units.empty() || army.commanders.empty())
    return Refusal{"V1", army.units.empty() ? "An army needs at least one unit." : "An army needs a commander."};
  if (std::ranges::any_of(army.units, [&](const Unit& unit) { return army.era.find(unit.type) == nullptr; })) {
    return Refusal{"V12", "A unit is of a type that this era does not have."};
  }
  return judgeNumbers(army, terms);
}

Objection judgeCommanders(std::size_t commanders) {
  return commanders < 2 ? Refusal{"V1", "A side needs at least two commanders."} : Objection{};
}

const UnitType& nearestType(const Era& era, const UnitType& wanted) {
  const auto difference = [&](const UnitType& type) {
    return std::tuple(!sameName(type.name, wanted.name), type.kind != wanted.kind,
                      (type.longRange > 0) != (wanted.longRange > 0), type.light != wanted.light,
                      std::abs(type.points - wanted.points));
  };
  return *std::ranges::min_element(era.types, {}, difference);
}

Army inEra(Army army, const Era& era) {
  for (Unit& unit : army.units) {
    if (era.find(unit.type) == nullptr) unit.type = nearestType(era, *army.era.find(unit.type)).name;
  }
  army.era = era;
  return army;
}

void checkEra(const Era& era) {
  if (const Objection objection = judgeEra(era))
    throw BadInput(concat("the era \"", era.name, "\": ", objection->reason));
}

void checkArmy(const Army& army) {
  checkEra(army.era);
  if (army.terms.units < 1 || army.terms.units > maxUnits)
    throw BadInput(concat(army.banner.name, ": the agreed number of units must be from 1 to 48"));
  for (const Unit& unit : army.units) {
    if (army.era.find(unit.type) == nullptr)
      throw BadInput(concat(army.banner.name, ": ", unit.name, ": the era \"", army.era.name, "\" has no unit type \"",
                            unit.type, '"'));
  }
}

}  // namespace mettle::bravado
