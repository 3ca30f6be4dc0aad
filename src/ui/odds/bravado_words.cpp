#include "ui/odds/bravado_words.hpp"

#include <ranges>

#include "core/overloaded.hpp"
#include "ui/forces/unit_stand.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {

using namespace bravado;

namespace {

std::string wordsForCause(Cause cause) {
  if (cause == Cause::fireValue) return "enemy's fire";
  return cause == Cause::antiArmour ? wordFor(UnitTrait::antiArmour) : wordsFor(cause);
}

/// "5+ on 2d6 (long range +2)"
std::string needOf(const Check& check) {
  std::vector<std::string> reasons;
  int modifiers = 0;
  for (const auto [cause, amount] : check.factors) {
    reasons.push_back(concat(wordsForCause(cause), ' ', withSign(amount)));
    modifiers += amount;
  }

  const auto need = check.need;
  if (check.test == Test::bravado) reasons.insert(reasons.begin(), formatted("a bid of {}", need + modifiers));

  const std::string_view dice = check.dice.count > 1 ? "2d6" : "d6";
  if (reasons.empty()) return formatted("{}+ on {}", need, dice);
  return formatted("{}+ on {} ({})", need, dice, joined(reasons, ", "));
}

/// A roll that is no piece's is its player's.
std::string nameInRoll(const Match& match, const Rolled& rolled, PieceId id) {
  if (id == nobody) return match.setup().bannerOf(rolled.seat).name;
  return match.nameOf(id);
}

/// The rule by which a piece's grade changes.
std::string_view gradeRuleOf(GameId game) {
  switch (game) {
    case GameId::warband: return "W5";
    case GameId::brigandine:
    case GameId::bravado: break;
  }
  return "V16";
}

News revealedNews(const Setup& setup, const Revealed& revealed) {
  std::vector<std::string> bids;
  for (Seat seat = 0; seat < setup.players.size(); ++seat) {
    const int bid = revealed.bids[seat];
    if (bid > 0) bids.push_back(formatted("{} by {}", bid, setup.bannerOf(seat).name));
  }

  return {formatted("Bids: {}", joined(bids, ", ")), "V3"};
}

News removalNews(const Match& match, const Left& left) {
  return {.text = formatted("{}: removed", match.nameOf(left.piece)), .rule = "V16", .consequence = true};
}

News unitMoveNews(const Match& match, const Moved& moved) {
  const std::string& name = match.nameOf(moved.piece);
  switch (moved.gait) {
    case Gait::charged: return {.text = formatted("{}: charging", name), .rule = "V11", .consequence = true};
    case Gait::fellBack: return {.text = formatted("{}: falling back", name), .rule = "F8", .consequence = true};
    default: return {};
  }
}

int gradeBefore(const Record& record, const Event& event, PieceId id) {
  for (const Event& earlier : std::views::reverse(eventsBefore(record, event))) {
    const auto* marked = std::get_if<Marked>(&earlier);
    if (marked != nullptr && marked->piece == id && marked->marker == Marker::grade) return marked->count;
  }
  return record.base.pieces[id].markers[Marker::grade];
}

/// A rally comes at the end of a turn, and is no roll's doing.
News gradeNews(const Match& match, const Event& event, const Marked& marked) {
  const std::string& name = match.nameOf(marked.piece);
  const std::string_view grade = nameOf(static_cast<Grade>(marked.count));
  if (marked.count < gradeBefore(match.record(), event, marked.piece))
    return {formatted("{}: rallies to grade {}", name, grade), "V17"};

  return {.text = formatted("{}: drops to grade {}", name, grade),
          .rule = gradeRuleOf(match.setup().game()),
          .consequence = true};
}

News commandMarkerNews(const Match& match, const Event& event, const Marked& marked) {
  const std::string& name = match.nameOf(marked.piece);
  const bool on = marked.count > 0;

  if (marked.marker == Marker::grade && marked.count < countOf<Grade>) return gradeNews(match, event, marked);
  if (marked.marker == Marker::captain) {
    if (marked.count == 1) return {formatted("{}: now a captain", name), "W8"};
    return {.text = formatted("{}: no longer a captain", name), .rule = "W6", .consequence = true};
  }
  if (marked.marker == Marker::exhausted && on) {
    return {.text = formatted("{}: exhausted", name), .rule = "V7", .consequence = true};
  }
  if (const auto* game = gameAs<const Game>(match.game()); game != nullptr && marked.marker == Marker::settled && on)
    return {formatted("{}: {}", name, settledInWords(game->unitScene().typeOf(marked.piece))), "V20"};
  if (marked.marker == Marker::restored && on) return {formatted("{}: restored", name), "V9"};
  return {};
}

News bidderNews(const Setup& setup, const SeatMarked& marked) {
  const std::string& name = setup.bannerOf(marked.seat).name;
  switch (marked.marker) {
    case Marker::pluckSpent: return {formatted("{}: pluck spent", name), "V2"};
    case Marker::bid: return {formatted("{}: initiative yielded", name), "V4"};
    default: return {};
  }
}

OddsTable fireTable(const Game& game, const Action& attack) {
  const UnitScene& scene = game.unitScene();
  const Check check = fireCheck(scene, game.attackOf(attack));
  const double fails = chanceOfFailing(check);

  const auto nextGrade = static_cast<Grade>(indexOf(scene.gradeOf(attack.target)) + 1);
  const std::string harm = nextGrade == Grade::E ? "Removed" : formatted("Drops to {}", nameOf(nextGrade));

  const bool lobs = scene.typeOf(attack.piece).is(UnitTrait::indirectFire);
  return {.title = formatted("{} fire {}at {}", scene.nameOf(attack.piece), lobs ? "indirectly " : "",
                             scene.nameOf(attack.target)),
          .detail = formatted("To hold, the target needs {}", needOf(check)),
          .rows = {{"Holds", 1 - fails, true}, {harm, fails}},
          .headline = {fails, "to shake"},
          .rule = "V14"};
}

OddsTable unitChargeTable(const Game& game, const Action& attack) {
  const UnitScene& scene = game.unitScene();
  const ChargeOdds odds = oddsOfCharge(scene, game.attackOf(attack));

  std::vector<OddsTable::Row> rows{
      {"They lose", odds.targetLoses},
      {"Both lose", odds.bothLose, true},
      {"You lose", odds.chargerLoses, true},
  };
  if (odds.stopped > 0) rows.push_back({"Turned back", odds.stopped, true});
  if (odds.evaded > 0) rows.push_back({"They get away", odds.evaded, true});

  std::vector<std::string> needs{formatted("You need {}", needOf(odds.charger)),
                                 formatted("They need {}", needOf(odds.target))};
  for (const PieceId unit : {attack.piece, attack.target}) {
    const auto hasDrill = [&](bool first) {
      const Check check = meleeCheck(scene, game.attackOf(attack), unit, first);
      return std::ranges::contains(check.factors, Cause::drilled, &Factor::cause);
    };
    if (scene.typeOf(unit).is(UnitTrait::drilled) && !hasDrill(true) && hasDrill(false))
      needs.push_back(formatted("If both hold, {} fight on at +1 (drilled)", unit == attack.piece ? "you" : "they"));
  }
  if (odds.evasion) needs.push_back(formatted("First they evade on {}", needOf(*odds.evasion)));
  if (odds.defensiveFire) needs.push_back(formatted("First, under fire, you need {}", needOf(*odds.defensiveFire)));

  return {.title = formatted("{} charge {}", scene.nameOf(attack.piece), scene.nameOf(attack.target)),
          .detail = joined(needs, ". "),
          .rows = std::move(rows),
          .headline = {odds.targetLoses + odds.bothLose, "to shake"},
          .graver = {odds.chargerLoses + odds.bothLose, "to lose a grade"},
          .rule = "V15"};
}

}  // namespace

RollWords commandWords(const Match& match, const Rolled& rolled) {
  const Check& check = rolled.check;
  const std::string roller = nameInRoll(match, rolled, rolled.piece);

  if (check.test == Test::rollOff) {
    return {.title = roller,
            .need = "Roll-off",
            .detail = "Roll-off for a tied bid: highest wins",
            .result = formatted("Rolled {}", total(rolled.faces)),
            .success = true,
            .rule = "V3"};
  }

  const bool passed = rolled.successes > 0;
  RollWords words{.need = formatted("Needs {}+", int{check.need}),
                  .detail = formatted("Needs {}", needOf(check)),
                  .result = passed ? "Holds" : "Fails",
                  .success = passed};

  if (check.test == Test::fire) {
    words.title = formatted("{} under fire from {}", roller, nameInRoll(match, rolled, rolled.target));
    words.rule = "V14";
  } else if (check.test == Test::evade) {
    words.title = formatted("{} evading {}", roller, nameInRoll(match, rolled, rolled.target));
    words.result = passed ? "Gets away" : "Caught";
    words.rule = "V20";
  } else if (check.test == Test::melee) {
    words.title = formatted("{} in melee with {}", roller, nameInRoll(match, rolled, rolled.target));
    words.rule = "V15";
    if (gradesLost(total(rolled.faces), check.need) == 2) words.result = "Fails by 4 or more";
  } else {
    words.title = formatted("{}: Bravado test", roller);
    words.rule = "V7";
    if (passed) words.result = "Passes";
  }
  return words;
}

News commandNews(const Match& match, const Event& event) {
  return std::visit(Overloaded{
                        [&](const Revealed& revealed) { return revealedNews(match.setup(), revealed); },
                        [&](const Left& left) { return removalNews(match, left); },
                        [&](const Moved& moved) { return unitMoveNews(match, moved); },
                        [&](const Marked& marked) { return commandMarkerNews(match, event, marked); },
                        [&](const SeatMarked& marked) { return bidderNews(match.setup(), marked); },
                        [](const auto&) { return News{}; },
                    },
                    event);
}

OddsTable oddsTableOf(const Game& game, const Action& attack) {
  if (attack.verb == Verb::shoot) return fireTable(game, attack);
  return unitChargeTable(game, attack);
}

OddsTable riskTableOf(const Table& table, PieceId commander, std::string title) {
  const Piece& piece = table.pieces[commander];
  const int bid = table.seats[piece.seat][Marker::bid];
  const double risk = riskOfExhaustion(bid, handicapOf(piece), false);
  const bool fatal = piece.has(Marker::restored) || piece.has(Marker::exhausted);

  return {.title = std::move(title),
          .detail = formatted("Needs {}", needOf(bravadoCheck(table, commander))),
          .rows = {{"Passes", 1 - risk}, {"Fails", risk, true}},
          .headline = {risk, fatal ? "to be removed" : "to be exhausted"},
          .risk = true,
          .rule = "V7"};
}

}  // namespace mettle::ui
