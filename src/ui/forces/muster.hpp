#pragma once

// Adding to an army under names that are not yet taken.

#include "content/shipped.hpp"
#include "core/random.hpp"
#include "games/bravado/army.hpp"

namespace mettle::ui {

/// "3rd Archers"
inline void addUnit(bravado::Army& army, const bravado::UnitType& type) {
  std::string name;
  for (int number = 1; name.empty() || std::ranges::find(army.units, name, &bravado::Unit::name) != army.units.end();
       ++number) {
    const std::size_t last = number / 10 == 1 || number % 10 > 3 ? 0 : static_cast<std::size_t>(number % 10);
    name = suffixed(concat(number, std::array{"th", "st", "nd", "rd"}[last], ' ', type.name), "", maxNameLength);
  }
  army.units.push_back({name, type.name});
}

inline void addCommander(bravado::Army& army, Random& random) {
  std::string name;
  while (name.empty() || std::ranges::find(army.commanders, name) != army.commanders.end())
    name = random.pick(content::suggestedNames().commanders);
  army.commanders.push_back(name);
}

}  // namespace mettle::ui
