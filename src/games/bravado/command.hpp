#pragma once

// V2 to V10: bids, commanders and turns. Nothing here knows what the commanded pieces are.

#include "engine/scene.hpp"

namespace mettle::bravado {

/// V10 and its two alternatives.
enum class TurnEnd : std::uint8_t { whole, shortTurn, shortAggressive };
constexpr std::string_view namesOf(TurnEnd) { return "whole short short-aggressive"; }

struct CommandRules {
  bool simple = false;
  TurnEnd turnEnd = TurnEnd::whole;

  bool operator==(const CommandRules&) const = default;
};

/// V2: the markers that one commander's d6 gives.
constexpr int pluckFor(int face) { return 1 + static_cast<int>(face >= 4) + static_cast<int>(face == 6); }

/// V21: what a commander's rating adds to his test.
inline int ratingOf(const Piece& commander) {
  return commander.markers[Marker::brilliant] - commander.markers[Marker::poor];
}
/// V7, V21: what he takes off his d6. It is what the next two mean by `markers`.
inline int handicapOf(const Piece& commander) {
  return std::min(commander.markers[Marker::activations], 99) - ratingOf(commander);
}

/// V7: what the d6 must show.
constexpr int bravadoNeed(int number, int markers) { return number + markers; }
/// V7: the chance of failing, if a failure is rolled again with pluck or if it is not.
constexpr double riskOfExhaustion(int number, int markers, bool pluck) {
  const double once = std::clamp(bravadoNeed(number, markers) - 1, 0, 6) / 6.0;
  return pluck ? once * once : once;
}

/// V3, V4: the order in which bidders are offered the initiative. Ties are rolled off only when they come to matter.
struct Contest {
  /// For each seat, how many are known to be ahead of it; `nobody` if it did not bid or has yielded.
  std::array<std::uint8_t, maxSeats> ahead{};
  /// This round of a roll-off; 0 for a seat that has not rolled.
  std::array<std::uint8_t, maxSeats> rolls{};

  static Contest of(const Revealed& revealed);
  bool operator==(const Contest&) const = default;

  /// The seats that are level in first place. When it is only one, he has the initiative.
  Bounded<Seat, maxSeats> leaders() const;
  /// Who must roll next, or `nobody` if there is no tie.
  Seat roller() const;
  void roll(int face);
  int remaining() const;
};

/// The commanders of a seat who are on the field.
Bounded<PieceId, maxPieces> commandersOf(const Table& table, Seat seat);
/// V4
Objection judgePick(const Table& table, const CommandRules& rules, Seat seat, PieceId commander);
/// V4: whether the seat has a commander whom he may pick.
bool bids(const Table& table, const CommandRules& rules, Seat seat);
Objection judgeYield(const Table& table, const Contest& contest, Seat seat);

/// V7
Check bravadoCheck(const Table& table, PieceId commander);
/// V7: whether he is known to have no pluck left, and so is not asked.
bool knownOutOfPluck(const Table& table, Seat seat);
/// V7, V8: what follows from the test.
void endCommand(Scene& scene, PieceId commander, bool passed);

/// V10: the sides whose turn has come to an end.
std::array<bool, 2> turnEnds(const Table& table, const CommandRules& rules);
/// V19: how many of a side's commanders are neither exhausted nor removed.
int standingOf(const Table& table, Side side);

}  // namespace mettle::bravado
