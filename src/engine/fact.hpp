#pragma once

// F13: what the rules need to know of the field. A map answers from its geometry, and at a real table the players do.

#include <array>
#include <cstdint>

#include "core/ids.hpp"
#include "core/names.hpp"

namespace mettle {

/// Each is about a fact's `piece`, and is answered with 1 or 0 unless it says otherwise.
enum class FactKind : std::uint8_t {
  longRange,    ///< B20, V14: `other` is at long range from it.
  clearShot,    ///< B20, B21: it has range and sight to `other`, and neither is in contact.
  inCover,      ///< F4
  onRough,      ///< F4: it is on broken ground that gives no cover.
  uphill,       ///< V15: it is on a hill, and `other` is not.
  flanked,      ///< F9: `other` is outside its front.
  led,          ///< V18, W5: a commander who is on his feet is attached to it.
  attached,     ///< V18: it is a commander who is attached to `other`.
  inCommand,    ///< V5, W3: it is within the range of the commander `other`.
  nearFallen,   ///< W5: it is within 6″ of `other`.
  inBurst,      ///< B21: it is within 1″ of `other`.
  trapped,      ///< F8
  meets,        ///< B15: the enemy whom it meets as it follows through, or `nobody`.
  rested,       ///< B16: it did not move in this round.
  reloaded,     ///< B21: it made no first move in this round.
  digsIn,       ///< B10: it spent the round still, on open ground or a hill.
  steadies,     ///< V17: it kept still in this turn, and has no enemy within 6″.
  reachedZone,  ///< F11: enough pieces are in the goal zone. It is about no piece.
  holder,       ///< F11: the side that holds the objective whose index is `other`, or `nobody`.
  sprung,       ///< F18: the pieces that the trigger whose index is `other` waits for are in its place.
  arrived,      ///< F18: the same for a goal.
};
constexpr std::string_view namesOf(FactKind) {
  return "long-range clear-shot in-cover on-rough uphill flanked led attached in-command near-fallen in-burst trapped "
         "meets rested reloaded digs-in steadies reached-zone holder sprung arrived";
}

/// A question, and an answer to it.
struct Fact {
  FactKind kind{};
  PieceId piece = nobody;
  PieceId other = nobody;
  std::uint8_t answer = 0;
  /// How many moves came before the question. After another, the answer may differ.
  std::uint16_t moment = 0;

  bool operator==(const Fact&) const = default;
  /// Whether they ask the same, at any moment.
  bool isLike(const Fact& fact) const { return kind == fact.kind && piece == fact.piece && other == fact.other; }
  bool asksTheSame(const Fact& fact) const { return isLike(fact) && moment == fact.moment; }
};

/// How many moves each side's fighting pieces have made.
using MoveCounts = std::array<std::uint16_t, 2>;

/// Whoever has the last word on facts.
class Witness {
 public:
  virtual ~Witness() = default;

  /// `asked` comes with the map's answer, or with no map the usual one.
  virtual std::uint8_t answer(const Fact& asked) = 0;
};

}  // namespace mettle
