#pragma once

#include "store/document.hpp"
#include "support/matches.hpp"

namespace mettle::test {

/// A shipped scenario at a real table, with scripted dice.
class Tracker {
 public:
  explicit Tracker(std::string_view scenario) : Tracker(content::scenarioNamed(scenario).setup) {}
  explicit Tracker(Setup setup) : match(offTheMap(std::move(setup)), 1) { playOn(match); }

  void act(const Action& action) {
    REQUIRE(ruleOf(match.act(action)) == "allowed");
    playOn(match);
  }
  void roll(const Faces& faces) {
    REQUIRE(ruleOf(match.enterDice(faces)) == "allowed");
    playOn(match);
  }

  /// The kinds of fact that are being asked for, each once.
  std::string asked() const {
    std::vector<std::string> kinds;
    for (const Fact& fact : match.trial().questions) {
      if (!std::ranges::contains(kinds, nameOf(fact.kind))) kinds.emplace_back(nameOf(fact.kind));
    }
    return joined(kinds, " ");
  }
  /// Gives these answers, at whatever moment they are asked for, and the usual one to the rest.
  void tell(const Facts& answers = {}) {
    REQUIRE(match.awaitsFacts());
    Facts draft;
    for (Fact question : match.trial().questions) {
      for (const Fact& answer : answers) question.answer = answer.isLike(question) ? answer.answer : question.answer;
      draft.push_back(question);
    }
    REQUIRE_FALSE(match.tell(match.trial(draft).questions));
    playOn(match);
  }

  /// His player outbids the other, and picks him.
  void pick(PieceId commander) {
    for (Seat seat = 0; seat < 2; ++seat)
      act({.verb = Verb::bid, .value = static_cast<std::uint8_t>(seat == piece(commander).seat ? 2 : 1)});
    act({Verb::pick, commander});
  }
  /// Ends the orders, and throws a 6 for the test.
  void endOrders() {
    if (match.prompt().asking == Asking::orders) act({Verb::pass});
    roll({6});
  }
  /// Each commander who has not acted does nothing. It stops at the first question that is not about his range.
  void endTurn() {
    const auto hasNotActed = [](const Piece& each) { return each.leads() && !each.has(Marker::activations); };
    for (const PieceId commander : match.table().where(hasNotActed)) {
      if (asked() == "reached-zone") tell();
      pick(commander);
      if (match.awaitsFacts()) tell();
      while (match.awaitsDice() && match.prompt().dice.count == 2) roll({6, 6});
      endOrders();
    }
  }

  void set(PieceId id, Marker marker, int count = 1) {
    REQUIRE_FALSE(match.decree({Ruling::marked, id, marker, static_cast<std::uint8_t>(count)}));
  }
  void reopen() { match = Match(std::get<Record>(store::fromJson(store::toJson(match.record())))); }
  const Piece& piece(PieceId id) const { return match.table().pieces[id]; }

  Match match;

 private:
  static Setup offTheMap(Setup setup) {
    setup.playMode = {.realDice = true, .offMap = true};
    return setup;
  }
};

/// A round of Brigandine in which Blue has the initiative, and play has gone on to this phase.
inline Tracker atPhase(const Setup& setup, brigandine::Phase phase) {
  Tracker table(setup);
  table.roll({5});
  table.roll({2});
  while (table.match.table().phase < indexOf(phase)) table.act({Verb::pass});
  return table;
}

/// A scenario's ground, with these two squads and no other goal.
inline Setup duelOf(const std::vector<std::string_view>& blue, const std::vector<std::string_view>& red) {
  Setup setup = content::scenarioNamed("alder-ford").setup;
  auto& forces = std::get<brigandine::Forces>(setup.forces);

  for (const Seat seat : {Seat{0}, Seat{1}}) {
    std::vector<brigandine::Soldier>& soldiers = forces.rosters[seat].soldiers;
    soldiers.clear();
    for (const std::string_view id : seat == 0 ? blue : red)
      soldiers.push_back(newSoldier(store::shippedNamed(id), concat(id, ' ', seat, soldiers.size())));
  }
  store::completeForces(forces.rosters, forces.classes);
  return setup;
}

}  // namespace mettle::test
