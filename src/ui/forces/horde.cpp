#include "ui/forces/horde.hpp"

#include "ui/forces/soldier_card.hpp"

namespace mettle::ui {

using namespace brigandine;

namespace {

/// "Orc" for "Orc 4".
std::string_view withoutNumber(std::string_view name) {
  const std::size_t space = name.find_last_not_of("0123456789");
  if (space == std::string_view::npos || name[space] != ' ') return name;
  return name.substr(0, space);
}

}  // namespace

Class admit(Classes& kinds, Class kind) {
  const auto withId = [&](std::string_view id) {
    return std::ranges::find_if(kinds, [&](const Class& held) { return sameName(held.id, id); });
  };

  const auto belongsToAnother = [&](const std::string& id) {
    const auto holder = withId(id);
    if (holder == kinds.end()) return false;

    Class renamed = kind;
    renamed.id = id;
    return kinshipOf(renamed, *holder) != Kinship::same;
  };
  kind.id = unusedName(kind.id, maxNameLength, belongsToAnother);

  if (const auto admitted = withId(kind.id); admitted != kinds.end()) return *admitted;
  return kinds.emplace_back(std::move(kind));
}

std::string numbered(const Roster& roster, std::string_view name) {
  const auto isTaken = [&](const std::string& initial) {
    return std::ranges::any_of(roster.soldiers, [&](const Soldier& other) { return initialOf(other.name) == initial; });
  };

  int number = 1;
  while (isTaken(concat(number))) ++number;
  return suffixed(name, concat(' ', number), maxNameLength);
}

Horde scaled(Horde horde, std::size_t players, std::size_t usual, std::string_view quarry) {
  if (players == usual) return horde;

  std::vector<Soldier> written;
  written.swap(horde.roster.soldiers);
  // What the first so many pieces come to, rounded up.
  const auto share = [&](std::size_t pieces) { return ((pieces * players) + usual - 1) / usual; };

  for (std::size_t i = 0; i < written.size(); ++i) {
    if (sameName(written[i].name, quarry)) {
      horde.roster.soldiers.push_back(written[i]);
      continue;
    }

    const std::size_t copies = share(i + 1) - share(i);
    for (std::size_t made = 0; made < copies; ++made) {
      Soldier soldier = written[i];
      // A chief keeps his name, and any more like him go by their kind's.
      const std::string_view stem = withoutNumber(soldier.name);
      if (stem != soldier.name) {
        soldier.name = numbered(horde.roster, stem);
      } else if (made > 0) {
        soldier.name = numbered(horde.roster, classOf(soldier, horde.kinds).name);
      }
      horde.roster.soldiers.push_back(std::move(soldier));
    }
  }
  return horde;
}

void dropAbsentQuarry(Battlefield& battlefield, const Horde& horde) {
  Goals& goals = battlefield.goals;
  const auto playsIt = [&](const Actor& actor) { return actor.isExtra() && sameName(actor.name, goals.quarry); };
  if (std::ranges::any_of(battlefield.story.cast, playsIt)) return;
  const auto isQuarry = [&](const Soldier& soldier) { return sameName(soldier.name, goals.quarry); };
  if (std::ranges::none_of(horde.roster.soldiers, isQuarry)) goals.quarry.clear();
}

}  // namespace mettle::ui
