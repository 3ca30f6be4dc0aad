#include "ui/odds/bravado_words.hpp"

#include "core/overloaded.hpp"
#include "ui/words/words.hpp"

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

RollWords commandWords(const Match& match, const Rolled& rolled) {
  const auto name = [&](PieceId id) {
    return id == nobody ? match.setup().bannerOf(rolled.seat).name : match.nameOf(id);
  };
  const bool passed = rolled.successes > 0;
  RollWords words{name(rolled.piece), concat("Needs ", rolled.check.need, '+'), concat("Needs ", needOf(rolled.check)),
                  passed ? "Holds" : "Fails", passed};
  const auto say = [&](const std::string& what, std::string_view rule) {
    words.title += what;
    words.rule = rule;
    return words;
  };
  switch (rolled.check.test) {
    case Test::rollOff:
      return {words.title, "Roll-off", "Roll-off for a tied bid: highest wins", concat("Rolled ", total(rolled.faces)),
              true,        "V3"};
    case Test::fire: return say(concat(" under fire from ", name(rolled.target)), "V14");
    case Test::melee: return say(concat(" in melee with ", name(rolled.target)), "V15");
    default:
      if (passed) words.result = "Passes";
      return say(": Bravado test", "V7");
  }
}

News commandNews(const Match& match, const Event& event) {
  const Setup& setup = match.setup();
  const auto about = [&](PieceId id, std::string_view news, std::string_view rule, bool consequence = true) {
    return News{concat(match.nameOf(id), ": ", news), rule, consequence};
  };
  const auto ofMarker = [&](const Marked& marked) {
    if (marked.marker == Marker::grade && marked.count < countOf<Grade>)
      return about(marked.piece, concat("grade ", nameOf(static_cast<Grade>(marked.count))),
                   setup.game() == GameId::warband ? "W5" : "V16");
    if (marked.marker == Marker::captain) return about(marked.piece, "no longer a captain", "W6");
    if (marked.marker == Marker::exhausted && marked.count > 0) return about(marked.piece, "exhausted", "V7");
    return marked.marker == Marker::restored && marked.count > 0 ? about(marked.piece, "restored", "V9", false)
                                                                 : News{};
  };
  return std::visit(Overloaded{
                        [&](const Revealed& revealed) {
                          std::vector<std::string> bids;
                          for (Seat seat = 0; seat < setup.players.size(); ++seat) {
                            if (revealed.bids[seat] > 0)
                              bids.push_back(concat(revealed.bids[seat], " by ", setup.bannerOf(seat).name));
                          }
                          return News{concat("Bids: ", joined(bids, ", ")), "V3"};
                        },
                        [&](const Left& left) { return about(left.piece, "removed", "V16"); },
                        [&](const Moved& moved) {
                          if (moved.gait == Gait::charged) return about(moved.piece, "charging", "V11");
                          return moved.gait == Gait::fellBack ? about(moved.piece, "falling back", "F8") : News{};
                        },
                        ofMarker,
                        [&](const SeatMarked& marked) {
                          const std::string& name = setup.bannerOf(marked.seat).name;
                          if (marked.marker == Marker::pluckSpent) return News{concat(name, ": pluck spent"), "V2"};
                          return marked.marker == Marker::bid ? News{concat(name, ": initiative yielded"), "V4"}
                                                              : News{};
                        },
                        [](const auto&) { return News{}; },
                    },
                    event);
}

OddsTable oddsTableOf(const Game& game, const Action& attack) {
  const UnitScene& troops = game.unitScene();
  const std::string& attacker = troops.nameOf(attack.piece);
  const std::string& target = troops.nameOf(attack.target);
  if (attack.verb == Verb::shoot) {
    const Check check = fireCheck(troops, game.attackOf(attack));
    const double fails = chanceOfFailing(check);
    const auto next = static_cast<Grade>(indexOf(troops.gradeOf(attack.target)) + 1);
    return {concat(attacker, " fire at ", target),
            concat("To hold, the target needs ", needOf(check)),
            {{"Holds", 1 - fails, true}, {next == Grade::E ? "Removed" : concat("Drops to ", nameOf(next)), fails}},
            fails,
            "to shake",
            false,
            "V14"};
  }
  const ChargeOdds odds = oddsOfCharge(troops, game.attackOf(attack));
  OddsTable table{
      concat(attacker, " charge ", target),
      concat("You need ", needOf(odds.charger), ". They need ", needOf(odds.target)),
      {{"They lose", odds.targetLoses}, {"Both lose", odds.bothLose}, {"You lose", odds.chargerLoses, true}},
      odds.targetLoses,
      "to win outright",
      false,
      "V15"};
  if (odds.stopped > 0) table.rows.push_back({"Turned back", odds.stopped, true});
  return table;
}

OddsTable riskTableOf(const Table& table, PieceId commander, std::string title) {
  const Piece& piece = table.pieces[commander];
  const double risk = riskOfExhaustion(table.seats[piece.seat][Marker::bid], piece.markers[Marker::activations], false);
  const bool fatal = piece.has(Marker::restored) || piece.has(Marker::exhausted);
  return {std::move(title),
          concat("Needs ", needOf(bravadoCheck(table, commander))),
          {{"Passes", 1 - risk}, {"Fails", risk, true}},
          risk,
          fatal ? "to be removed" : "to be exhausted",
          true,
          "V7"};
}

}  // namespace mettle::ui
