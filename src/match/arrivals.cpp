#include "match/arrivals.hpp"

namespace mettle {
namespace {

/// Calls `visit(list)` for each list of pieces that could have been added.
template <class Forces, class Visit>
void forEachList(Forces& forces, Visit visit) {
  const auto inGame = [&](auto& all) {
    for (auto& roster : all.rosters) {
      if constexpr (requires { roster.soldiers; }) {
        visit(roster.soldiers);
      } else {
        visit(roster.units);
        visit(roster.lateCommanders);
      }
    }
  };
  std::visit(inGame, forces);
}

}  // namespace

int latestArrival(const AnyForces& forces) {
  int latest = 0;
  forEachList(forces, [&](const auto& list) {
    for (const auto& piece : list) latest = std::max<int>(latest, piece.arrival);
  });
  return latest;
}

void dropLatestArrival(AnyForces& forces) {
  const int latest = latestArrival(forces);
  forEachList(forces,
              [&](auto& list) { std::erase_if(list, [&](const auto& piece) { return piece.arrival == latest; }); });
}

AnyForces withoutArrivals(AnyForces forces) {
  while (latestArrival(forces) > 0) dropLatestArrival(forces);
  return forces;
}

}  // namespace mettle
