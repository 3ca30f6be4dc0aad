#include "ui/referee/reinforcements.hpp"

#include "core/overloaded.hpp"
#include "render/tokens.hpp"
#include "ui/forces/horde.hpp"
#include "ui/forces/monsters.hpp"
#include "ui/forces/muster.hpp"
#include "ui/kit/widgets.hpp"

namespace mettle::ui {
namespace {

const auto& piecesListedIn(const bravado::Army& army) { return army.units; }
const auto& piecesListedIn(const brigandine::Roster& squad) { return squad.soldiers; }

template <class Forces>
std::uint8_t nextArrival(const Forces& forces) {
  int latest = 0;
  for (const auto& roster : forces.rosters) {
    for (const auto& piece : piecesListedIn(roster)) latest = std::max<int>(latest, piece.arrival);
  }
  return static_cast<std::uint8_t>(latest + 1);
}

bravado::Forces withUnit(bravado::Forces forces, Seat seat, const bravado::UnitType& type) {
  const std::uint8_t arrival = nextArrival(forces);

  bravado::Army& army = forces.rosters[seat];
  addUnit(army, type);
  army.units.back().arrival = arrival;
  return forces;
}

template <class Forces>
Forces withSoldier(Forces forces, Seat seat, const brigandine::Class& kind) {
  const std::uint8_t arrival = nextArrival(forces);
  const brigandine::Class& admitted = admit(forces.classes, kind);

  brigandine::Roster& squad = forces.rosters[seat];
  squad.soldiers.push_back(newSoldier(admitted, numbered(squad, kind.name)));
  squad.soldiers.back().arrival = arrival;
  return forces;
}

std::optional<AnyForces> offerUnits(Ui& ui, Rect& column, const bravado::Forces& forces, Seat seat) {
  std::optional<AnyForces> larger;

  Chips chips(ui, column, 40);
  for (const bravado::UnitType& type : forces.rosters[seat].era.types) {
    if (chips.add(type.name, iconOf(type.emblem), formatted("Add {}", type.name)))
      larger = withUnit(forces, seat, type);
  }
  return larger;
}

template <class Forces>
std::optional<AnyForces> offerSoldiers(Ui& ui, Rect& column, const Forces& forces, Seat seat,
                                       const brigandine::Classes& kinds) {
  const brigandine::Class* kind = drawKinds(ui, column, kinds, "Add");
  if (kind == nullptr) return std::nullopt;
  return withSoldier(forces, seat, *kind);
}

}  // namespace

std::optional<AnyForces> drawReinforcements(Ui& ui, Rect& column, const Setup& setup, Seat seat,
                                            const brigandine::Classes& kinds) {
  const Overloaded offer{
      [&](const brigandine::Forces& forces) { return offerSoldiers(ui, column, forces, seat, kinds); },
      [&](const bravado::Forces& forces) { return offerUnits(ui, column, forces, seat); },
      [&](const warband::Forces& forces) { return offerSoldiers(ui, column, forces, seat, kinds); },
  };
  return std::visit(offer, setup.forces);
}

}  // namespace mettle::ui
