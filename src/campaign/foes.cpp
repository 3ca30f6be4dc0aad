#include "campaign/foes.hpp"

#include <map>

namespace mettle::campaign {

using namespace brigandine;

namespace {

int mightOf(const std::string& kind, const Lore& lore) {
  return std::ranges::find(lore.country.mights, kind, &Might::kind)->might;
}

/// One of these that is within the budget, or else the weakest.
const std::string& pickWithin(const std::vector<std::string>& kinds, int budget, Random& random, const Lore& lore) {
  for (int tries = 0; tries < 6; ++tries) {
    const std::string& kind = random.pick(kinds);
    if (mightOf(kind, lore) <= budget) return kind;
  }
  return *std::ranges::min_element(kinds, {}, [&](const std::string& kind) { return mightOf(kind, lore); });
}

}  // namespace

std::string nameOfStop(const Stop& stop) {
  Random random(stop.seed);
  if (stop.kind == StopKind::battle) return fieldName(stop.country, random);

  if (stop.kind == StopKind::lair) return "The Lair";

  const char* camp = stop.country == Country::forest ? " Glade" : " Hollow";
  return concat(ownerOfPlace(random), entryFor(stop.kind, std::array{"", " Cross", camp, "", " Lane"}));
}

int shareOfFoes(const Company& company) {
  return company.shares() * entryFor(company.hardship, std::array{80, 100, 120});
}

Band bandAt(const Stop& stop, const Company& company, const Lore& lore) {
  const Expedition& road = *company.expedition;
  return bandAt(stop, stop.depth == road.days(), road.danger, company, lore);
}

Band bandAt(const Stop& stop, bool isLast, int danger, const Company& company, const Lore& lore) {
  const Province& province = lore.province(danger);

  // The company can go round any but the last, so the others are larger.
  const int size = entryFor(stop.difficulty, std::array{85, 100, 115}) + (isLast ? 0 : 22);
  const int share = lore.mission(stop.mission).share * size / 100;
  const int budget = province.might * share * shareOfFoes(company) / 10'000;

  // Chiefs take their turns, so that none is met twice on one road, or on the next.
  const std::size_t turn = (company.id % 1000) + (std::size_t{company.expeditions} * deepest) + stop.depth;
  Random random(stop.seed, 1);
  Band band{province.names[turn % province.names.size()], {pickWithin(province.chiefs, budget * 3 / 4, random, lore)}};
  if (stop.kind == StopKind::lair) band = {province.master, {province.masterKind}};

  // Whoever comes nearest to filling the budget is the last, and the last quarter come late.
  int spent = mightOf(band.kinds[0], lore);
  while (std::cmp_less(band.kinds.size(), mostMonsters)) {
    const std::string& kind = pickWithin(province.kinds, budget - spent + 3, random, lore);
    if (band.kinds.size() > 2 && spent + (mightOf(kind, lore) / 2) > budget) break;

    if (4 * spent >= 3 * budget) ++band.late;
    spent += mightOf(kind, lore);
    band.kinds.push_back(kind);
  }
  band.late = std::max<std::size_t>(band.late, 1);
  return band;
}

std::string lineUpOf(const Band& band, const Lore& lore) {
  std::map<std::string, int> counts;
  for (const std::string& kind : band.kinds) ++counts[classNamed(lore.monsters, kind).name];

  std::vector<std::string> parts;
  parts.reserve(counts.size());
  for (const auto& [name, count] : counts) parts.push_back(count > 1 ? concat(count, " × ", name) : name);
  return joined(parts, ", ");
}

bool hasEyes(const Company& company, const Lore& lore) {
  const auto scouts = [&](const Member& member) {
    return company.fights(member) && classOf(member.soldier, lore.classes).is(Trait::sneaks);
  };
  return company.has(Building::watchtower) || std::ranges::any_of(company.members, scouts);
}

std::string rumourOf(const Stop& stop, const Company& company, const Lore& lore) {
  const int danger = company.expedition->danger;
  const Band band = bandAt(stop, company, lore);
  if (hasEyes(company, lore)) return formatted("Under {}: {}.", band.chief, lineUpOf(band, lore));

  const std::size_t least = band.kinds.size() / 3 * 3;
  return formatted("Word is of {}, {} to {} strong.", lore.province(danger).foes, least, least + 2);
}

bool isChief(std::string_view name, const Lore& lore) {
  return std::ranges::any_of(lore.country.provinces, [&](const Province& province) {
    return province.master == name || std::ranges::contains(province.names, name);
  });
}

}  // namespace mettle::campaign
