// What can be asked of any roster, and the lists of them.
#include "ui/forces/rosters.hpp"

#include "content/armies.hpp"
#include "content/shipped.hpp"
#include "core/overloaded.hpp"

namespace mettle::ui {
namespace {

template <class Force>
RosterList savedThenReadyMade(App& app, store::Shelf shelf, const std::vector<Force>& readyMade) {
  RosterList list;
  for (auto& [key, roster] : app.all<Force>(shelf, &list.unreadable)) list.rosters.push_back({key, std::move(roster)});
  for (const Force& roster : readyMade) list.rosters.push_back({"", roster});
  return list;
}

Banner suggestedBanner(App& app, const std::vector<std::string>& names) {
  return {app.random.pick(names), app.random.pick(valuesOf<Arms>)};
}

}  // namespace

const Banner& bannerOf(const AnyRoster& roster) {
  return std::visit([](const auto& either) -> const Banner& { return either.banner; }, roster);
}

ForceKind forceKindOf(const AnyRoster& roster) {
  static_assert(std::variant_size_v<AnyRoster> == countOf<ForceKind>);
  return static_cast<ForceKind>(roster.index());
}

std::string_view nounFor(ForceKind kind) { return entryFor(kind, std::array{"squad", "army"}); }

GameId usualGameOf(const brigandine::Roster& squad) {
  const bool hasCaptains = std::ranges::any_of(squad.soldiers, &brigandine::Soldier::captain);
  return hasCaptains ? GameId::warband : GameId::brigandine;
}

GameId usualGameOf(const AnyRoster& roster) {
  const Overloaded usualGame{
      [](const brigandine::Roster& squad) { return usualGameOf(squad); },
      [](const bravado::Army&) { return GameId::bravado; },
  };
  return std::visit(usualGame, roster);
}

RosterList listRosters(App& app, ForceKind kind) {
  switch (kind) {
    case ForceKind::squad: return savedThenReadyMade(app, store::Shelf::rosters, content::readyMadeSquads());
    case ForceKind::army: return savedThenReadyMade(app, store::Shelf::armies, content::readyMadeArmies());
  }
  return {};
}

RosterList listRosters(App& app, GameId game) { return listRosters(app, factsOf(game).force); }

brigandine::Roster newSquad(App& app, brigandine::Terms terms) {
  return {suggestedBanner(app, content::suggestedNames().squads), terms};
}

bravado::Army newArmy(App& app, const bravado::Era& era) {
  bravado::Army army{suggestedBanner(app, content::suggestedNames().armies), era};
  for (int i = 0; i < bravado::usualCommanders; ++i) content::addCommander(army, app.random);
  return army;
}

AnyRoster newRoster(App& app, ForceKind kind, brigandine::Terms terms, const std::optional<bravado::Era>& era) {
  switch (kind) {
    case ForceKind::squad: return newSquad(app, terms);
    case ForceKind::army: return newArmy(app, era.value_or(store::usualEra()));
  }
  return {};
}

}  // namespace mettle::ui
