#include "games/warband/forces.hpp"

namespace mettle::warband {

using namespace brigandine;

Objection judgeCaptain(const Soldier& soldier, const Classes& classes) {
  return judgeCaptain(soldier, classOf(soldier, classes));
}

Objection judgeCaptain(const Soldier& soldier, const Class& kind) {
  if (kind.is(Trait::hound)) return Refusal{"W1", "A dog gives no orders."};

  const bool several = soldier.men > 1 || kind.is(Trait::levy);
  return several ? Refusal{"W1", "Peasants cannot be captains."} : Objection{};
}

Objection judgeCaptains(const Roster& roster, const Classes& classes) {
  for (const Soldier& soldier : roster.soldiers) {
    if (const Objection objection = soldier.captain ? judgeCaptain(soldier, classes) : std::nullopt) return objection;
  }

  // F12: the referee may add more.
  const auto isFirstCaptain = [](const Soldier& soldier) { return soldier.captain && soldier.arrival == 0; };
  const auto captains = std::ranges::count_if(roster.soldiers, isFirstCaptain);
  return captains == 2 || captains == 3 ? Objection{}
                                        : Refusal{"W1", "A warband has two or three captains, who are not peasants."};
}

Objection judgeWarband(const Roster& roster, const Classes& classes, const Options& options) {
  if (const Objection objection = judgeRoster(roster, classes, options.terms)) return objection;
  if (roster.soldiers.size() < options.fewestPieces)
    return Refusal{"W1", "That is fewer pieces than the table asks of a warband."};
  return judgeCaptains(roster, classes);
}

Roster withCaptains(Roster roster, const Classes& classes) {
  auto named = std::ranges::count(roster.soldiers, true, &Soldier::captain);
  const int wanted = named < 2 && roster.soldiers.size() >= 8 ? 3 : 2;
  for (; named < wanted && !roster.soldiers.empty(); ++named) {
    const auto merit = [&](const Soldier& soldier) {
      return std::tuple(!soldier.captain && !judgeCaptain(soldier, classes), soldier.die(Stat::iq),
                        classOf(soldier, classes).points);
    };
    Soldier& best = *std::ranges::max_element(roster.soldiers, {}, merit);
    best.captain = best.captain || std::get<0>(merit(best));
  }
  return roster;
}

}  // namespace mettle::warband
