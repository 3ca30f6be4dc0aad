// The same force may stand on both sides. The log and the result can tell them apart only by their names.
#include <set>

#include "match/setup.hpp"

namespace mettle {
namespace {

std::vector<std::string*> namesIn(brigandine::Roster& squad) {
  std::vector<std::string*> names{&squad.banner.name};
  for (brigandine::Soldier& soldier : squad.soldiers) names.push_back(&soldier.name);
  return names;
}

std::vector<std::string*> namesIn(bravado::Army& army) {
  std::vector<std::string*> names{&army.banner.name};
  for (std::string& commander : army.commanders) names.push_back(&commander);
  for (bravado::Unit& unit : army.units) names.push_back(&unit.name);
  return names;
}

std::vector<std::string*> namesAt(Setup& setup, std::size_t seat) {
  return std::visit([&](auto& forces) { return namesIn(forces.rosters[seat]); }, setup.forces);
}

/// Only the seats before `end` count as others.
void nameApartFrom(Setup& setup, std::size_t seat, std::size_t end) {
  std::set<std::string> taken;
  for (std::size_t other = 0; other < end; ++other) {
    if (other == seat) continue;
    for (const std::string* name : namesAt(setup, other)) taken.insert(*name);
  }

  // Figures would take the place of the initial on a token.
  constexpr std::array numerals{" II", " III", " IV", " V", " VI", " VII", " VIII"};
  for (std::string* name : namesAt(setup, seat)) {
    // The goal knows this piece by its name.
    if (sameName(*name, setup.battlefield.goals.quarry)) continue;

    const std::string own = *name;
    for (const char* numeral : numerals) {
      if (taken.contains(*name)) *name = suffixed(own, numeral, maxNameLength);
    }
  }
}

}  // namespace

void nameApart(Setup& setup, Seat seat) { nameApartFrom(setup, seat, setup.players.size()); }

Setup namedApart(Setup setup) {
  for (std::size_t seat = 1; seat < setup.players.size(); ++seat) nameApartFrom(setup, seat, seat);
  return setup;
}

}  // namespace mettle
