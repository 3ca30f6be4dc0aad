#include "ui/battle/words.hpp"

namespace mettle::ui {

std::optional<Seat> lonePerson(const Setup& setup) {
  const auto isPerson = [](const Player& player) { return player.controller == Controller::human; };
  if (std::ranges::count_if(setup.players, isPerson) != 1) return std::nullopt;
  return static_cast<Seat>(std::ranges::find_if(setup.players, isPerson) - setup.players.begin());
}

std::string_view titleOf(GameId game) { return std::array{"Brigandine", "Bravado!", "Warband"}[indexOf(game)]; }

std::string_view roundWord(const Setup& setup) { return setup.game() == GameId::brigandine ? "round" : "turn"; }

std::string roundOf(const Setup& setup, int round) {
  return round == 0 ? "Deployment" : capitalised(concat(roundWord(setup), ' ', round));
}

std::string standingOf(const Match& match) {
  if (match.table().over()) return verdictOf(match);
  const Seat seat = match.prompt().seat;
  return concat(roundOf(match.setup(), match.table().round), " · ",
                lonePerson(match.setup()) ? "your move" : concat(match.setup().bannerOf(seat).name, " to play"));
}

std::string verdictOf(const Match& match) {
  const Side winner = match.table().outcome.winner;
  if (winner == nobody) return "A draw";
  std::array<bool, 2> people{};
  for (const Player& player : match.setup().players) people[player.side] = people[player.side] || player.controller == Controller::human;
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
    case Ending::broken: return concat(lost, " broke, with ", match.setup().game() == GameId::warband ? "three quarters of its pieces" : "a quarter of its units", " at grade D or removed.");
    default: return concat(lost, " had nobody left on the field.");
  }
}

std::string goalsOf(const Setup& setup) {
  const Goals& goals = setup.battlefield.goals;
  std::string text = std::array{"Drive the enemy from the field.", "Break a quarter of the enemy's units, or outlast his commanders.",
                                "Break three quarters of the enemy's pieces, or outlast his captains."}[indexOf(setup.game())];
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

std::string percent(double chance) {
  const auto whole = static_cast<int>(std::lround(chance * 100));
  if (whole == 0 && chance > 1e-12) return "<1%";
  if (whole == 100 && chance < 1 - 1e-12) return ">99%";
  return concat(whole, '%');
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
