// The same force may stand on both sides. The log and the result can tell them apart only by their names.
#include <set>

#include "match/setup.hpp"

namespace mettle {
namespace {

std::vector<std::string*> namesIn(brigandine::Roster& squad) {
  std::vector<std::string*> names;
  names.reserve(squad.soldiers.size());
  for (brigandine::Soldier& soldier : squad.soldiers) names.push_back(&soldier.name);
  return names;
}

std::vector<std::string*> namesIn(bravado::Army& army) {
  std::vector<std::string*> names;
  names.reserve(army.commanders.size() + army.units.size());
  for (bravado::Commander& commander : army.commanders) names.push_back(&commander.name);
  for (bravado::Unit& unit : army.units) names.push_back(&unit.name);
  return names;
}

std::vector<std::string*> namesAt(Setup& setup, std::size_t seat) {
  std::vector<std::string*> names = pieceNamesAt(setup.forces, seat);
  names.push_back(std::visit([&](auto& forces) { return &forces.rosters[seat].banner.name; }, setup.forces));
  return names;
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
    // The scenario knows such a piece by its name.
    const Battlefield& field = setup.battlefield;
    if (sameName(*name, field.goals.quarry) || field.story.partOf(*name, setup.players[seat].side) != nullptr) continue;

    const std::string own = *name;
    for (const char* numeral : numerals) {
      if (taken.contains(*name)) *name = suffixed(own, numeral, maxNameLength);
    }
  }
}

}  // namespace

std::vector<std::string*> pieceNamesAt(AnyForces& forces, std::size_t seat) {
  return std::visit([&](auto& all) { return namesIn(all.rosters[seat]); }, forces);
}

void nameApart(Setup& setup, Seat seat) { nameApartFrom(setup, seat, setup.players.size()); }

Setup namedApart(Setup setup) {
  for (std::size_t seat = 1; seat < setup.players.size(); ++seat) nameApartFrom(setup, seat, seat);
  return setup;
}

}  // namespace mettle
