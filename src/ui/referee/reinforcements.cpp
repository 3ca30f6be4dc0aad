#include "ui/referee/reinforcements.hpp"

#include "content/armies.hpp"
#include "content/shipped.hpp"
#include "core/overloaded.hpp"
#include "match/arrivals.hpp"
#include "render/tokens.hpp"
#include "ui/forces/horde.hpp"
#include "ui/forces/monsters.hpp"
#include "ui/forces/unit_stand.hpp"
#include "ui/kit/widgets.hpp"

namespace mettle::ui {
namespace {

std::uint8_t nextArrival(const AnyForces& forces) { return static_cast<std::uint8_t>(latestArrival(forces) + 1); }

/// The first of the suggested names that no commander in the battle has.
std::string unusedCommanderName(const bravado::Forces& forces) {
  const auto isTaken = [&](const std::string& name) {
    return std::ranges::any_of(forces.rosters, [&](const bravado::Army& army) {
      return std::ranges::contains(army.commanders, name, &bravado::Commander::name) ||
             std::ranges::contains(army.lateCommanders, name, &bravado::Latecomer::name);
    });
  };

  for (const std::string& name : content::suggestedNames().commanders) {
    if (!isTaken(name)) return name;
  }
  return formatted("Commander {}", int{nextArrival(forces)});
}

bravado::Forces withCommander(bravado::Forces forces, Seat seat) {
  bravado::Latecomer commander{unusedCommanderName(forces), nextArrival(forces)};
  forces.rosters[seat].lateCommanders.push_back(std::move(commander));
  return forces;
}

bravado::Forces withUnit(bravado::Forces forces, Seat seat, const bravado::UnitType& type) {
  const std::uint8_t arrival = nextArrival(forces);

  bravado::Army& army = forces.rosters[seat];
  content::addUnit(army, type);
  army.units.back().arrival = arrival;
  return forces;
}

template <class Forces>
Forces withSoldier(Forces forces, Seat seat, const brigandine::Class& kind, bool asCaptain) {
  const std::uint8_t arrival = nextArrival(forces);
  const brigandine::Class admitted = admit(forces.classes, kind);

  brigandine::Roster& squad = forces.rosters[seat];
  squad.soldiers.push_back(newSoldier(admitted, numbered(squad, kind.name)));
  squad.soldiers.back().arrival = arrival;
  squad.soldiers.back().captain = asCaptain && !warband::judgeCaptain(squad.soldiers.back(), forces.classes);
  return forces;
}

std::optional<AnyForces> offerUnits(Ui& ui, Rect& column, const bravado::Forces& forces, Seat seat) {
  std::optional<AnyForces> larger;

  Chips chips(ui, column, 40);
  if (chips.add("Commander", Icon::crown, "Add Commander")) larger = withCommander(forces, seat);
  for (const bravado::UnitType& type : forces.rosters[seat].era.types) {
    if (chips.add(type.name, iconOf(type), formatted("Add {}", type.name))) larger = withUnit(forces, seat, type);
  }
  return larger;
}

template <class Forces>
std::optional<AnyForces> offerSoldiers(Ui& ui, Rect& column, const Forces& forces, Seat seat,
                                       const brigandine::Classes& kinds, bool asCaptain) {
  const brigandine::Class* kind = drawKinds(ui, column, kinds, "Add");
  if (kind == nullptr) return std::nullopt;
  return withSoldier(forces, seat, *kind, asCaptain);
}

}  // namespace

std::optional<AnyForces> drawReinforcements(Ui& ui, Rect& column, const Setup& setup, Seat seat,
                                            const brigandine::Classes& kinds, bool& asCaptain) {
  if (setup.facts().hasCaptains)
    toggle(ui, column, "As a captain", "Not for peasants. No pluck comes with one.", asCaptain);

  const Overloaded offer{
      [&](const brigandine::Forces& forces) { return offerSoldiers(ui, column, forces, seat, kinds, asCaptain); },
      [&](const bravado::Forces& forces) { return offerUnits(ui, column, forces, seat); },
      [&](const warband::Forces& forces) { return offerSoldiers(ui, column, forces, seat, kinds, asCaptain); },
  };
  return std::visit(offer, setup.forces);
}

}  // namespace mettle::ui
