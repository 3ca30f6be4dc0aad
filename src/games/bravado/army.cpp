#include "games/bravado/army.hpp"

namespace mettle::bravado {

int pointsOf(const UnitType& type, Quality quality, Tariff tariff) {
  if (tariff == Tariff::coarse) return type.points + entryFor(quality, std::array{-1, 0, 2});

  const int percent = entryFor(quality, std::array{70, 100, 140});
  return ((type.points * percent) + 50) / 100;
}

int pointsOf(Rating rating, Tariff tariff) { return entryFor(rating, std::array{2, 4, 8}) * scaleOf(tariff); }

int pointsOf(const Army& army) {
  int points = 0;
  for (const Commander& commander : army.commanders) points += pointsOf(commander.rating, army.era.tariff);
  for (const Unit& unit : army.units) {
    if (const UnitType* type = army.era.find(unit.type)) points += pointsOf(*type, unit.quality, army.era.tariff);
  }
  return points;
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

Army inEra(Army army, const Era& era) {
  for (Unit& unit : army.units) {
    if (era.find(unit.type) == nullptr) unit.type = nearestType(era, *army.era.find(unit.type)).name;
  }

  const int budget = army.terms.budget * scaleOf(era.tariff);
  const int scale = scaleOf(army.era.tariff);
  army.terms.budget = static_cast<std::uint16_t>(std::min((budget + scale - 1) / scale, UINT16_MAX));
  army.era = era;
  return army;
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
