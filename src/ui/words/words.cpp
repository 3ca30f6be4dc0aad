#include "ui/words/words.hpp"

#include "campaign/foes.hpp"
#include "remote/link.hpp"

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

std::string_view titleOf(GameId game) { return entryFor(game, std::array{"Brigandine", "Bravado!", "Warband"}); }

std::string_view roundWord(const Setup& setup) { return setup.game() == GameId::brigandine ? "round" : "turn"; }

std::string roundOf(const Setup& setup, int round) {
  return round == 0 ? "Deployment" : capitalised(concat(roundWord(setup), ' ', round));
}

std::string standingOf(const Match& match) {
  const bool waiting = match.record().ownEnd && !match.holdsMove();
  if (match.table().over()) return verdictOf(match);
  const std::string round = roundOf(match.setup(), match.table().round);
  if (isOnlooker(match)) return concat(round, " · looking on");
  if (waiting) return concat(round, " · waiting for ", nameOfEnd(match, match.record().link->holder));
  const Seat seat = match.prompt().seat;
  return concat(round, " · ",
                localSeats(match).size() == 1 || seat == nobody
                    ? "your move"
                    : concat(match.setup().bannerOf(seat).name, " to play"));
}

std::string standingOf(const campaign::Company& company) {
  if (company.battle) return formatted("Day {} · fighting at {}", company.day, company.battle->setup.title);
  if (company.atBase()) return formatted("Day {} · at the base", company.day);
  return formatted("Day {} · {}", company.day, campaign::perilOf(company.expedition->danger).country);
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
  const Side winner = match.table().outcome.winner;
  if (winner == nobody) return "A draw";
  std::array<bool, 2> people{};
  for (const Seat seat : localSeats(match)) people[match.setup().players[seat].side] = true;
  if (people[0] != people[1]) return people[winner] ? "Victory" : "Defeat";
  return concat("Victory for ", match.setup().nameOfSide(winner));
}

std::string reasonOf(const Match& match) {
  const auto [ending, winner] = match.table().outcome;
  if (winner == nobody)
    return ending == Ending::losses ? "Time ran out with both sides equally hurt." : "Both sides were beaten at once.";
  const std::string won = match.setup().nameOfSide(winner);
  const std::string lost = match.setup().nameOfSide(opposing(winner));
  switch (ending) {
    case Ending::conceded: return concat(lost, " conceded.");
    case Ending::objectives: return concat(won, " held more objectives when time ran out.");
    case Ending::reachedZone: return concat(won, " broke through.");
    case Ending::quarry: return concat(lost, " lost ", match.setup().battlefield.goals.quarry, '.');
    case Ending::survived: return concat(won, " held out to the end.");
    case Ending::losses:
      return concat("Time ran out, and ", won, " had lost the smaller share of its ",
                    match.setup().game() == GameId::bravado ? "morale grades." : "hits.");
    case Ending::leaderless: return concat(lost, " had no commander left standing.");
    case Ending::broken:
      return concat(lost, " broke, with ",
                    match.setup().game() == GameId::warband ? "three quarters of its pieces" : "a quarter of its units",
                    " at grade D or removed.");
    default: return concat(lost, " had nobody left on the field.");
  }
}

std::string goalsOf(const Setup& setup) {
  const Goals& goals = setup.battlefield.goals;
  std::string text =
      entryFor(setup.game(), std::array{"Drive the enemy from the field.",
                                        "Break a quarter of the enemy's units, or outlast their commanders.",
                                        "Break three quarters of the enemy's pieces, or outlast their captains."});
  if (!goals.quarry.empty()) text += concat(" The side that loses ", goals.quarry, " loses the battle.");
  if (goals.breakthrough) {
    text += concat(' ', setup.nameOfSide(goals.breakthrough->side), " can win by bringing ",
                   counted(goals.breakthrough->pieces, "piece"), " into the marked zone.");
  }
  text += concat(" After ", counted(goals.limit, roundWord(setup)), ", ");
  if (!goals.objectives.empty()) text += "the side that holds more flags wins; failing that, ";
  return text + (goals.survivor ? concat(setup.nameOfSide(*goals.survivor), " will have won.")
                                : "the side that is less hurt wins.");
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
  const bool blocks = terrain == Terrain::woods || terrain == Terrain::building;
  const std::string effects = joined(
      {isImpassable(terrain) ? "impassable" : "", isBroken(terrain) ? "costs double" : "", blocks ? "blocks sight" : "",
       terrain == Terrain::hill ? "blocks sight from below" : "", givesCover(terrain) ? "gives cover" : ""},
      ", ");
  return joined({capitalised(wordsFor(terrain)), effects}, ": ");
}

}  // namespace mettle::ui
