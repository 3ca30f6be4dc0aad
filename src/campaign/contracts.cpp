#include "campaign/contracts.hpp"

#include "campaign/foes.hpp"

namespace mettle::campaign {

using namespace brigandine;

namespace {

constexpr std::array shortRoads{"FRF", "RFRF", "FRRF"};
constexpr std::array usualRoads{"RFRF", "FRMF", "RFMRF", "FRMRF"};
constexpr std::array longRoads{"FRFRF", "RFRMRF", "FRFRRF"};
constexpr std::array questRoads{"FRL", "RFRL", "FRRL", "FRMRL"};

/// A company that has lost its veterans is offered work that recruits can do.
int easiestDanger(const Company& company) {
  int bestRank = 1;
  for (const Member& member : company.members) {
    if (member.duty != Duty::fallen) bestRank = std::max<int>(bestRank, member.soldier.rank);
  }
  return std::max(1, std::min(company.danger - 1, bestRank >= 3 ? dragonDanger : bestRank));
}

template <class Item>
void shuffle(std::vector<Item>& items, Random& random) {
  for (std::size_t left = items.size(); left > 1; --left)
    std::swap(items[left - 1], items[static_cast<std::size_t>(random.below(static_cast<int>(left)))]);
}

/// The stops that are side by side on one day.
std::vector<StopKind> kindsOnDay(char letter, bool isLast, Random& random) {
  using enum StopKind;
  if (letter == 'L') return {lair};
  if (letter == 'F') return std::vector(isLast ? 1 : static_cast<std::size_t>(random.between(2, 3)), battle);

  std::vector kinds{camp, village, crossing};
  shuffle(kinds, random);
  kinds.resize(static_cast<std::size_t>(random.between(letter == 'M' ? 1 : 2, letter == 'M' ? 2 : 3)));
  if (letter == 'M') kinds.push_back(battle);
  shuffle(kinds, random);
  return kinds;
}

/// As `leadsTo` needs them, so that every stop can be reached and leads on.
std::uint8_t laneOf(std::size_t place, std::size_t width) {
  if (width == 1) return 50;
  return static_cast<std::uint8_t>(width == 2 ? 28 + (44 * place) : 12 + (38 * place));
}

}  // namespace

std::vector<Contract> contractsOnOffer(const Company& company, const Lore& lore) {
  Random random(company.id, company.expeditions);
  std::size_t job = (company.id % 1000) + (3 * std::size_t{company.expeditions});

  const auto offer = [&](int danger, std::string_view shape, Difficulty difficulty) {
    const Province& province = lore.province(danger);
    const bool isQuest = shape.ends_with('L');
    const Notice& notice = isQuest ? province.quest : province.jobs[job++ % province.jobs.size()];
    const int battles = static_cast<int>(std::ranges::count(shape, 'F')) + (isQuest ? 2 : 0);
    const int each = (5 * static_cast<int>(shape.size())) + (battles * (5 + (4 * danger))) + random.below(6);
    const int reward = each * entryFor(difficulty, std::array{3, 4, 6}) / 4 * static_cast<int>(company.squads.size());
    return Contract{notice, danger, isQuest, shape, difficulty, reward};
  };

  using enum Difficulty;
  const int easiest = easiestDanger(company);
  return {offer(easiest, random.pick(shortRoads), easiest == company.danger ? easy : even),
          offer(company.danger, random.pick(usualRoads), even),
          company.knowsLair ? offer(company.danger, random.pick(questRoads), even)
                            : offer(company.danger, random.pick(longRoads), hard)};
}

int prowessOf(const Company& company, const Lore& lore) {
  int doubled = 0;
  for (const Member& member : company.members) {
    const Soldier& soldier = member.soldier;
    if (company.fights(member)) doubled += classOf(soldier, lore.classes).points * soldier.men * (1 + soldier.rank);
  }
  return doubled / (2 * company.shares());
}

Risk riskOf(const Contract& contract, const Company& company, const Lore& lore) {
  constexpr int margin = 3;
  const int harder = margin * (static_cast<int>(company.hardship) + static_cast<int>(contract.difficulty) - 2);
  const int spare =
      prowessOf(company, lore) - (lore.province(contract.danger).suits + harder + (contract.isQuest ? 1 : 0));

  if (spare >= margin) return Risk::slight;
  return spare > -margin ? Risk::even : Risk::deadly;
}

std::vector<Stop> drawRoad(const Contract& contract, const Company& company, Random& random, const Lore& lore) {
  std::vector<Mission> missions(std::from_range, valuesOf<Mission>);
  shuffle(missions, random);

  std::vector<Stop> stops;
  std::vector<std::string> taken;
  for (int day = 1; day <= contract.days(); ++day) {
    const bool isLast = day == contract.days();
    const std::vector<StopKind> kinds = kindsOnDay(contract.shape[static_cast<std::size_t>(day - 1)], isLast, random);
    const std::size_t easiest = random.next() % countOf<Difficulty>;

    for (std::size_t place = 0; place < kinds.size(); ++place) {
      Stop stop{kinds[place], static_cast<std::uint8_t>(day), laneOf(place, kinds.size())};
      const bool isWooded = stop.kind == StopKind::camp && random.oneIn(2);
      stop.country = isWooded ? Country::forest : random.pick(lore.province(contract.danger).grounds);
      const bool isSet = isLast || contract.difficulty == Difficulty::easy;
      stop.difficulty = isSet ? contract.difficulty : following(Difficulty::easy, easiest + place);
      stop.mission = stop.kind == StopKind::lair ? Mission::chief : missions[0];
      if (stop.kind == StopKind::battle) std::ranges::rotate(missions, missions.begin() + 1);

      // There are far more of both than one road needs, so a few tries are enough.
      std::array<std::string, 2> marks;
      for (int tries = 0; tries < 200; ++tries) {
        stop.seed = static_cast<std::uint16_t>(random.next());
        marks[0] = split(nameOfStop(stop), " ")[0];
        marks[1] = stop.kind == StopKind::battle ? lineUpOf(bandAt(stop, isLast, contract.danger, company, lore), lore)
                                                 : marks[0];
        if (std::ranges::find_first_of(taken, marks) == taken.end()) break;
      }
      taken.append_range(marks);
      stops.push_back(stop);
    }
  }
  return stops;
}

int rewardDue(const Expedition& road) { return road.reward * std::max(1, 4 - road.setbacks) / 4; }

}  // namespace mettle::campaign
