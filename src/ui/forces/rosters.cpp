// What can be asked of any roster, and the lists of them.
#include "ui/forces/rosters.hpp"

#include "content/armies.hpp"
#include "content/shipped.hpp"
#include "core/overloaded.hpp"

namespace mettle::ui {
namespace {

template <class Force>
std::vector<ListedRoster> unsaved(const std::vector<Force>& rosters) {
  std::vector<ListedRoster> listed;
  listed.reserve(rosters.size());
  for (const Force& roster : rosters) listed.push_back({"", roster});
  return listed;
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

std::optional<ListedRoster> savedRoster(App& app, const std::string& key) {
  std::optional<ListedRoster> listed;
  failureOf([&] {
    store::Document document = app.library.open(key);
    if (auto* squad = std::get_if<brigandine::Roster>(&document)) listed = {key, std::move(*squad)};
    if (auto* army = std::get_if<bravado::Army>(&document)) listed = {key, std::move(*army)};
  });
  return listed;
}

RosterList::RosterList(const App& app, ForceKind kind)
    : keys_(app.library.keys(entryFor(kind, std::array{store::Shelf::rosters, store::Shelf::armies}))),
      readyMade_(kind == ForceKind::squad ? unsaved(content::readyMadeSquads()) : unsaved(content::readyMadeArmies())) {
}

const ListedRoster* RosterList::saved(App& app, std::size_t index) {
  constexpr std::size_t mostKept = 8 * alwaysShown;
  if (!read_.contains(index)) {
    if (read_.size() >= mostKept) read_.erase(read_.lower_bound(alwaysShown), read_.end());
    read_[index] = savedRoster(app, keys_[index]);
  }

  const std::optional<ListedRoster>& listed = read_[index];
  return listed ? &*listed : nullptr;
}

const ListedRoster* RosterList::shownAt(const Ui& ui, Rect place, App& app, std::size_t index) {
  const bool inView = !place.clippedTo(ui.screen().inset(0, -place.height())).empty();
  return index < alwaysShown || inView ? saved(app, index) : nullptr;
}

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
