#include "content/armies.hpp"

#include "content/shipped.hpp"

namespace mettle::content {
namespace {

using bravado::Army;
using bravado::UnitType;

std::string_view ordinalEnding(int number) {
  const bool teen = number / 10 == 1;
  if (teen) return "th";

  switch (number % 10) {
    case 1: return "st";
    case 2: return "nd";
    case 3: return "rd";
    default: return "th";
  }
}

std::string unusedUnitName(const Army& army, std::string_view typeName) {
  for (int number = 1;; ++number) {
    std::string name = suffixed(concat(number, ordinalEnding(number), ' ', typeName), "", maxNameLength);
    if (!std::ranges::contains(army.units, name, &bravado::Unit::name)) return name;
  }
}

int pointsLeftIn(const Army& army) { return army.terms.budget == 0 ? INT16_MAX : army.terms.budget - pointsOf(army); }

/// Makes units elite, from the one at `first` on, while there are points for it.
void spendOnQuality(Army& army, std::size_t first) {
  if (army.terms.budget == 0) return;

  for (bravado::Unit& unit : std::span(army.units).subspan(first)) {
    unit.quality = bravado::Quality::elite;
    if (pointsLeftIn(army) < 0) unit.quality = bravado::Quality::trained;
  }
}

}  // namespace

void addUnit(Army& army, const UnitType& type) { army.units.push_back({unusedUnitName(army, type.name), type.name}); }

void addCommander(Army& army, Random& random) {
  std::string name;
  while (name.empty() || std::ranges::contains(army.commanders, name, &bravado::Commander::name))
    name = random.pick(suggestedNames().commanders);

  army.commanders.push_back({name});
}

int shareOf(const UnitType& type) {
  using enum bravado::UnitTrait;
  if (type.kind == bravado::Kind::artillery || type.is(light) || type.is(fearsome) || type.is(transport)) return 1;
  if (type.kind == bravado::Kind::foot) return type.melee < 0 || type.is(antiArmour) || type.is(impetuous) ? 2 : 4;
  return type.melee < 0 || type.is(impetuous) || (type.kind == bravado::Kind::vehicle && type.is(armoured)) ? 1 : 2;
}

const UnitType* mostWanted(const Army& army, int points, Random& random) {
  const UnitType* wanted = nullptr;
  double most = 0;
  for (const UnitType& type : army.era.types) {
    const auto has = static_cast<double>(std::ranges::count(army.units, type.name, &bravado::Unit::type));
    const double want = shareOf(type) * random.between(70, 130) / (has + 0.5);
    if (type.points > points || want <= most) continue;

    wanted = &type;
    most = want;
  }
  return wanted;
}

void formUp(Army& army, std::size_t first) {
  const auto place = [&](const bravado::Unit& unit) {
    const UnitType& type = *army.era.find(unit.type);
    return std::pair(type.kind == bravado::Kind::artillery ? 0 : type.move, -type.melee);
  };
  std::ranges::stable_sort(std::span(army.units).subspan(first), {}, place);
}

Army filledUp(Army army, Random& random) {
  const int commander = pointsOf(bravado::Rating::able, army.era.tariff);
  while (army.commanders.size() < 2 && pointsLeftIn(army) >= commander) addCommander(army, random);

  const std::size_t had = army.units.size();
  while (army.units.size() < army.terms.units) {
    const UnitType* type = mostWanted(army, pointsLeftIn(army), random);
    if (type == nullptr) break;
    addUnit(army, *type);
  }

  formUp(army, had);

  spendOnQuality(army, had);
  return army;
}

int usualPointsOf(const bravado::Era& era) {
  int points = 0;
  int shares = 0;
  for (const UnitType& type : era.types) {
    points += shareOf(type) * type.points;
    shares += shareOf(type);
  }
  return points * bravado::usualUnits / std::max(shares, 1);
}

int pointsBeyondCommandersOf(const Army& army) {
  return pointsOf(army) - (bravado::usualCommanders * pointsOf(bravado::Rating::able, army.era.tariff));
}

Army mixedArmy(const bravado::Era& era, int points, Random& random) {
  points = std::max<int>(points, std::ranges::min(era.types, {}, &UnitType::points).points);
  const std::string& name = random.pick(suggestedNames().armies);
  Army army{{name, random.pick(valuesOf<Arms>)}, era};
  for (int i = 0; i < bravado::usualCommanders; ++i) addCommander(army, random);

  army.terms = {static_cast<std::uint16_t>(pointsOf(army) + points), bravado::maxUnits};
  army = filledUp(std::move(army), random);
  army.terms.units = static_cast<std::uint8_t>(std::max<std::size_t>(army.units.size(), bravado::usualUnits));
  return army;
}

}  // namespace mettle::content
