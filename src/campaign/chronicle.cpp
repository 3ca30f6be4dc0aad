#include "campaign/chronicle.hpp"

#include "campaign/career.hpp"
#include "campaign/foes.hpp"

namespace mettle::campaign {

namespace {

/// "Hugh, Edith and Wat", cut short if there are many.
std::string listOfNames(const Company& company, const std::vector<std::uint16_t>& numbers, std::size_t most = 4) {
  std::vector<std::string> names;
  for (const std::uint16_t number : std::span(numbers).first(std::min(numbers.size(), most)))
    names.push_back(fullNameOf(*company.find(number)));
  if (numbers.size() > most) names.push_back(formatted("{} more", numbers.size() - most));

  std::string last = std::move(names.back());
  names.pop_back();
  return joined({joined(names, ", "), std::move(last)}, " and ");
}

std::string openingOf(const Company& company, const Result& result, const Lore& lore) {
  const bool won = result.fortune == Fortune::won;
  if (!company.barred() || !result.played)
    return entryFor(result.fortune,
                    std::array{"We fought, and the field was ours.", "We fought, and neither side could claim it.",
                               "We fought, and came away in good order.", "We fought, and were beaten."});

  const Stop& stop = *company.expedition->here();
  const int danger = company.expedition->danger;
  if (stop.kind == StopKind::lair) {
    const std::string& master = lore.province(danger).master;
    if (won)
      return formatted("We went down after {} with one lantern, and came up again. {}", master,
                       lore.province(danger).triumph);
    return formatted("We went down after {} with one lantern, and the dark had the better of it.", master);
  }

  const Band band = bandAt(stop, company, lore);
  const MissionLore& mission = lore.mission(stop.mission);
  const int rounds = result.rounds.value_or(0);
  if (rounds == 0)
    return formatted("{} was waiting with {} more, and we did not stay to meet them.", band.chief,
                     band.kinds.size() - 1);
  return formatted("{} had {} more to call on, and it lasted {}. {}", band.chief, band.kinds.size() - 1,
                   counted(rounds, "round"), won ? mission.won : mission.lost);
}

const Return* heroOf(const Company& company, const Result& result) {
  const auto merit = [](const Return& back) { return back.felled + (back.slew.empty() ? 0 : 3); };
  const auto best = std::ranges::max_element(result.returns, {}, merit);
  return best == result.returns.end() || company.find(best->number) == nullptr ? nullptr : &*best;
}

std::string deedOf(const Return& hero, const Company& company) {
  const std::string name = fullNameOf(*company.find(hero.number));
  if (!hero.slew.empty() && hero.felled > 1)
    return formatted("{} brought down {}, and {} besides.", name, hero.slew, hero.felled - 1);
  if (!hero.slew.empty()) return formatted("It was {} who brought down {}.", name, hero.slew);
  return hero.felled > 1 ? formatted("{} accounted for {} of them.", name, hero.felled) : "";
}

}  // namespace

std::string headlineOf(Fortune fortune, std::string_view place) {
  return concat(entryFor(fortune, std::array{"Victory at ", "A draw at ", "Withdrawal from ", "Defeat at "}), place);
}

void writePage(Company& company, const Result& result, const Draft& draft, const Lore& lore) {
  const Return* hero = heroOf(company, result);
  std::vector<std::string> sentences{openingOf(company, result, lore), hero != nullptr ? deedOf(*hero, company) : ""};
  if (result.loot > 0) sentences.push_back(formatted("We were {} the richer.", counted(result.loot, "coin")));
  if (!draft.spared.empty())
    sentences.push_back(formatted("We carried {} off, still breathing.", listOfNames(company, draft.spared)));
  if (!draft.fallen.empty()) sentences.push_back(formatted("We left {} there.", listOfNames(company, draft.fallen)));

  if (company.chronicle.size() >= maxPages) company.chronicle.erase(company.chronicle.begin());
  company.chronicle.push_back({.battle = company.battles,
                               .day = company.day,
                               .place = result.place,
                               .fortune = result.fortune,
                               .tale = std::string(firstCharacters(joined(sentences, " "), maxPageLength)),
                               .hero = hero != nullptr ? hero->number : std::uint16_t{0},
                               .fallen = draft.fallen,
                               .promotions = draft.promotions});
}

std::vector<std::string> epilogueOf(const Company& company, const Lore& lore) {
  constexpr std::size_t mostNamed = 12;
  std::vector<std::string> paragraphs{formatted(
      "So the dragon was beaten, and barley grows in the Waste. It took {} {} and {}, of which it won {}.",
      company.name, counted(company.expeditions, "expedition"), counted(company.battles, "battle"), company.won)};

  std::vector<std::uint16_t> dead;
  const std::vector<std::string>& fates = lore.people.retirements;
  for (const Member& member : company.members) {
    if (member.duty == Duty::fallen) {
      dead.push_back(member.soldier.number);
    } else if (member.battles > 0 && member.soldier.men == 1 && paragraphs.size() <= mostNamed) {
      const std::string& fate = fates[(company.id + paragraphs.size()) % fates.size()];
      paragraphs.push_back(formatted("{}, after {}, {}.", fullNameOf(member), counted(member.battles, "battle"), fate));
    }
  }

  paragraphs.push_back(
      dead.empty() ? "Nobody was left behind, which no other company can say."
                   : formatted("Each year the chapel bell is rung for {}.", listOfNames(company, dead, mostNamed)));
  return paragraphs;
}

}  // namespace mettle::campaign
