#include "ui/words/words.hpp"

#include "content/shipped.hpp"
#include "games/bravado/grades.hpp"
#include "remote/link.hpp"
#include "ui/words/delve_words.hpp"
#include "ui/words/plot_words.hpp"

namespace mettle::ui {

Bounded<Seat, maxSeats> localSeats(const Match& match) {
  Bounded<Seat, maxSeats> seats;
  for (Seat seat = 0; seat < match.setup().players.size(); ++seat) {
    if (match.isLocal(seat)) seats.push_back(seat);
  }
  return seats;
}

bool isOnlooker(const Match& match) { return match.record().link && !match.record().ownEnd; }

std::string nameOfEnd(const Match& match, End end) {
  std::vector<std::string> names;
  for (Seat seat = 0; seat < match.setup().players.size(); ++seat) {
    if (isPerson(match.setup().players[seat].controller) && remote::endOf(match.setup(), seat) == end)
      names.push_back(match.setup().bannerOf(seat).name);
  }
  return joined(names, " and ");
}

std::string_view titleOf(GameId game) { return factsOf(game).title; }

std::string_view roundWord(const Setup& setup) { return setup.facts().roundWord; }

std::string roundOf(const Setup& setup, int round) {
  if (round == 0) return setup.isDelve() ? "Exploring" : "Deployment";
  return capitalised(formatted("{} {}", roundWord(setup), round));
}

std::string standingOf(const Match& match) {
  if (match.table().over()) return verdictOf(match);

  const std::string round = roundOf(match.setup(), match.table().round);
  if (isOnlooker(match)) return formatted("{} · looking on", round);
  if (!match.holdsMove()) return formatted("{} · waiting for {}", round, nameOfEnd(match, match.record().link->holder));

  const Seat seat = match.prompt().seat;
  if (localSeats(match).size() == 1 || seat == nobody) return formatted("{} · your move", round);
  return formatted("{} · {} to play", round, match.setup().bannerOf(seat).name);
}

std::string standingOf(const campaign::Company& company) {
  if (company.battle) return formatted("Day {} · fighting at {}", company.day, company.battle->setup.title);
  if (company.atBase()) return formatted("Day {} · at the base", company.day);

  const campaign::Expedition& road = *company.expedition;
  return joined({concat("Day ", company.day), content::shippedLore().province(road.danger).name, road.title}, " · ");
}

std::string lineFor(const Match& match) {
  const LinkState& link = *match.record().link;
  const std::string& title = match.setup().title;
  const std::string who = nameOfEnd(match, link.holder);

  if (link.inviting()) return formatted("Mettle: an invitation to {}. {} to join.", title, who);
  if (match.table().over()) return formatted("Mettle: {}, move {}. The battle is over.", title, link.move);
  return formatted("Mettle: {}, move {}. {}, {} to act.", title, link.move, roundOf(match.setup(), match.table().round),
                   who);
}

std::string verdictOf(const Match& match) {
  if (match.setup().isDelve()) return verdictOfDelve(match);

  const Side winner = match.table().outcome.winner;
  if (winner == nobody) return "A draw";

  std::array<bool, 2> hasPerson{};
  for (const Seat seat : localSeats(match)) hasPerson[match.setup().players[seat].side] = true;

  if (hasPerson[0] == hasPerson[1]) return formatted("Victory for {}", match.setup().nameOfSide(winner));
  return hasPerson[winner] ? "Victory" : "Defeat";
}

std::string reasonOf(const Match& match) {
  if (match.setup().isDelve()) return reasonOfDelve(match);

  const auto [ending, winner] = match.table().outcome;
  if (winner == nobody && ending == Ending::losses) return "Time ran out with both sides equally hurt.";
  if (winner == nobody && ending == Ending::fated) return "Events ended the battle with no winner.";
  if (winner == nobody) return "Both sides were beaten at once.";

  const Setup& setup = match.setup();
  const std::string won = setup.nameOfSide(winner);
  const std::string lost = setup.nameOfSide(opposing(winner));
  switch (ending) {
    case Ending::conceded: return formatted("{} conceded.", lost);
    case Ending::objectives: return formatted("{} held more objectives when time ran out.", won);
    case Ending::reachedZone: return formatted("{} broke through.", won);
    case Ending::quarry: return formatted("{} lost {}.", lost, setup.battlefield.goals.quarry);
    case Ending::survived: return formatted("{} held out to the end.", won);
    case Ending::losses:
      return formatted("Time ran out, and {} had lost the smaller share of its {}.", won, setup.facts().lossMeasure);
    case Ending::leaderless: return formatted("{} had no commander left standing.", lost);
    case Ending::broken: {
      constexpr int allQuarters = 4;
      const Losses count = bravado::breaking(match.table(), opposing(winner), allQuarters);
      return formatted("{} broke: at least {} ({} of {}) were at grade D or removed.", lost,
                       setup.facts().breakingShare, count.lost, count.of);
    }
    case Ending::achieved: return formatted("{} did what they came for.", won);
    case Ending::fated: return formatted("Events gave the day to {}.", won);
    case Ending::withdrew: return formatted("{} gave up the field.", lost);
    case Ending::lastStanding:
    case Ending::none: break;
  }
  return formatted("{} had nobody left on the field.", lost);
}

std::string goalsOf(const Setup& setup) { return goalsOf(setup, progressAtStart(setup.battlefield.story)); }

std::string goalsOf(const Setup& setup, const Progress& progress, bool brief) {
  if (setup.isDelve()) return goalsOfDelve(setup, progress);

  const Goals& goals = setup.battlefield.goals;
  std::vector<std::string> sentences = tasksOf(setup, progress);
  if (std::ranges::all_of(setup.battlefield.story.tasks, &Task::optional)) {
    sentences.emplace(sentences.begin(), setup.facts().victory);
  } else if (!brief) {
    sentences.emplace_back(joined(sentences, "").empty() ? setup.facts().victory : "Beating the enemy also wins.");
  }

  if (!goals.quarry.empty())
    sentences.push_back(formatted("The side that loses {} loses the battle.", inSentence(goals.quarry)));
  if (const std::optional<Breakthrough>& goal = goals.breakthrough) {
    sentences.push_back(formatted("{} can win by bringing {} into the marked zone.", setup.nameOfSide(goal->side),
                                  counted(goal->pieces, "piece")));
  }

  const std::string limit = counted(progress.limit > 0 ? progress.limit : goals.limit, roundWord(setup));
  std::string otherwise = "the side that is less hurt wins";
  if (goals.survivor) otherwise = formatted("{} will have won", setup.nameOfSide(*goals.survivor));

  if (goals.objectives.empty() && std::ranges::none_of(setup.battlefield.story.tasks, &Task::optional)) {
    sentences.push_back(formatted("After {}, {}.", limit, otherwise));
  } else {
    sentences.push_back(
        formatted("After {}, the side that holds more flags wins; failing that, {}.", limit, otherwise));
  }
  if (!brief) std::ranges::copy(noticesOf(setup, progress), std::back_inserter(sentences));
  return joined(sentences, " ");
}

std::string facesInWords(const Faces& faces) {
  std::vector<std::string> numbers;
  for (const int face : faces) numbers.push_back(concat(face));
  return joined(numbers, ", ");
}

std::string percent(double chance) {
  const auto whole = static_cast<int>(std::lround(chance * 100));
  if (whole == 0 && chance > 1e-12) return "<1%";
  if (whole == 100 && chance < 1 - 1e-12) return ">99%";
  return concat(whole, '%');
}

std::string tenths(double number) {
  const auto count = std::lround(number * 10);
  return concat(count / 10, '.', count % 10);
}

std::string describe(Terrain terrain) {
  std::vector<std::string> effects;
  if (isImpassable(terrain)) effects.emplace_back("impassable");
  if (isBroken(terrain)) effects.emplace_back("costs double");
  if (screeningOf(terrain) == Screening::fromBelow) {
    effects.emplace_back("blocks sight from below");
  } else if (screeningOf(terrain) != Screening::none) {
    effects.emplace_back("blocks sight");
  }
  if (terrain == Terrain::house) effects.emplace_back("can be entered");
  if (isShutDoor(terrain)) effects.emplace_back("can be opened or battered from beside it");
  if (isOpenDoor(terrain)) effects.emplace_back("can be shut from beside it");
  if (givesCover(terrain)) effects.emplace_back("gives cover");

  return joined({capitalised(wordsFor(terrain)), joined(effects, ", ")}, ": ");
}

}  // namespace mettle::ui
