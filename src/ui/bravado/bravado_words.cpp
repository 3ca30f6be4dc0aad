#include "ui/bravado/bravado_words.hpp"

#include "core/overloaded.hpp"
#include "ui/battle/words.hpp"

namespace mettle::ui {

using namespace bravado;

namespace {

/// "5+ on 2d6 (long range +2)"
std::string needOf(const Check& check) {
  std::vector<std::string> parts;
  int modifiers = 0;
  for (const auto [cause, amount] : check.factors) {
    parts.push_back(concat(wordsFor(cause), ' ', withSign(amount)));
    modifiers += amount;
  }
  if (check.test == Test::bravado) parts.insert(parts.begin(), concat("a bid of ", check.need + modifiers));
  return concat(check.need, "+ on ", check.dice.count > 1 ? "2d6" : "d6",
                parts.empty() ? "" : concat(" (", joined(parts, ", "), ')'));
}

}  // namespace

RollWords wordsForRoll(const Clash& clash, const Setup& setup, const Rolled& rolled) {
  const auto name = [&](PieceId id) { return id == nobody ? setup.bannerOf(rolled.seat).name : clash.nameOf(id); };
  const bool passed = rolled.successes > 0;
  RollWords words{name(rolled.piece), concat("Needs ", rolled.check.need, '+'), concat("Needs ", needOf(rolled.check)),
                  passed ? "Holds" : "Fails", passed};
  switch (rolled.check.test) {
    case Test::rollOff:
      return {words.title, "Roll-off", "Roll-off for a tied bid: highest wins", concat("Rolled ", total(rolled.faces)),
              true};
    case Test::fire: words.title += concat(" under fire from ", name(rolled.target)); break;
    case Test::melee: words.title += concat(" in melee with ", name(rolled.target)); break;
    default:
      words.title += ": Bravado test";
      if (passed) words.result = "Passes";
  }
  return words;
}

std::string wordsForEvent(const Clash& clash, const Setup& setup, const Event& event) {
  const auto about = [&](PieceId id, std::string_view news) { return concat(clash.nameOf(id), ": ", news); };
  return std::visit(Overloaded{
                        [&](const Revealed& revealed) {
                          std::vector<std::string> bids;
                          for (Seat seat = 0; seat < setup.players.size(); ++seat) {
                            if (revealed.bids[seat] > 0)
                              bids.push_back(concat(revealed.bids[seat], " by ", setup.bannerOf(seat).name));
                          }
                          return concat("Bids: ", joined(bids, ", "));
                        },
                        [&](const Left& left) { return about(left.piece, "removed"); },
                        [&](const Moved& moved) {
                          if (moved.gait == Gait::charged) return about(moved.piece, "charging");
                          return moved.gait == Gait::fellBack ? about(moved.piece, "falling back") : "";
                        },
                        [&](const Marked& marked) -> std::string {
                          if (marked.marker == Marker::grade && marked.count < countOf<Grade>)
                            return about(marked.piece, concat("grade ", nameOf(static_cast<Grade>(marked.count))));
                          const bool told = marked.marker == Marker::exhausted || marked.marker == Marker::restored;
                          return told && marked.count > 0 ? about(marked.piece, nameOf(marked.marker)) : "";
                        },
                        [&](const SeatMarked& marked) -> std::string {
                          const std::string& name = setup.bannerOf(marked.seat).name;
                          if (marked.marker == Marker::pluckSpent) return concat(name, ": pluck spent");
                          return marked.marker == Marker::bid ? concat(name, ": initiative yielded") : "";
                        },
                        [](const auto&) { return std::string(); },
                    },
                    event);
}

OddsTable oddsTableOf(const Game& game, const Action& attack) {
  const Clash& clash = game.clash();
  const std::string& attacker = clash.nameOf(attack.piece);
  const std::string& target = clash.nameOf(attack.target);
  if (attack.verb == Verb::shoot) {
    const Check check = fireCheck(clash, game.attackOf(attack));
    const double fails = chanceOfFailing(check);
    const auto next = static_cast<Grade>(indexOf(clash.gradeOf(attack.target)) + 1);
    return {concat(attacker, " fire at ", target),
            concat("To hold, the target needs ", needOf(check)),
            {{"Holds", 1 - fails, true}, {next == Grade::E ? "Removed" : concat("Drops to ", nameOf(next)), fails}},
            fails,
            "to shake"};
  }
  const ChargeOdds odds = oddsOfCharge(clash, game.attackOf(attack));
  OddsTable table{
      concat(attacker, " charge ", target),
      concat("You need ", needOf(odds.charger), ". They need ", needOf(odds.target)),
      {{"They lose", odds.targetLoses}, {"Both lose", odds.bothLose}, {"You lose", odds.chargerLoses, true}},
      odds.targetLoses,
      "to win outright"};
  if (odds.stopped > 0) table.rows.push_back({"Turned back", odds.stopped, true});
  return table;
}

OddsTable riskTableOf(const Game& game, PieceId commander, std::string title) {
  const Piece& piece = game.table().pieces[commander];
  const auto risk = [&](bool pluck) {
    return riskOfExhaustion(game.table().seats[piece.seat][Marker::bid], piece.markers[Marker::activations], pluck);
  };
  const bool fatal = piece.has(Marker::restored) || piece.has(Marker::exhausted);
  return {std::move(title),
          concat("He needs ", needOf(bravadoCheck(game.table(), commander))),
          {{"Passes", 1 - risk(false)}, {"Fails", risk(false), true}},
          risk(false),
          fatal ? "to be removed" : "to be exhausted",
          true};
}

}  // namespace mettle::ui
