#include "ui/forces/muster.hpp"

namespace mettle::ui {
namespace {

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

std::string unusedUnitName(const bravado::Army& army, std::string_view typeName) {
  for (int number = 1;; ++number) {
    std::string name = suffixed(concat(number, ordinalEnding(number), ' ', typeName), "", maxNameLength);
    if (!std::ranges::contains(army.units, name, &bravado::Unit::name)) return name;
  }
}

}  // namespace

void addUnit(bravado::Army& army, const bravado::UnitType& type) {
  army.units.push_back({unusedUnitName(army, type.name), type.name});
}

void addCommander(bravado::Army& army, Random& random) {
  std::string name;
  while (name.empty() || std::ranges::contains(army.commanders, name))
    name = random.pick(content::suggestedNames().commanders);

  army.commanders.push_back(name);
}

}  // namespace mettle::ui
