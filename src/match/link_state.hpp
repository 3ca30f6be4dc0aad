#pragma once

// What a record holds of a battle played by link. remote/link.hpp plays it.

#include <optional>
#include <vector>

#include "core/chain.hpp"
#include "core/digest.hpp"
#include "core/version.hpp"
#include "engine/prompt.hpp"

namespace mettle {

/// Raise this whenever the same answers could lead to another position, so that links are not taken for forgeries; and
/// whenever the notes of a live table change their form.
inline constexpr std::uint16_t rulesVersion = 9;

/// One of the two devices.
enum class End : std::uint8_t { host, guest };
constexpr std::string_view namesOf(End) { return "host guest"; }
constexpr End otherEnd(End end) { return end == End::host ? End::guest : End::host; }

/// What both know of one end.
struct Party {
  /// The hash of the salt that its pluck comes from.
  std::optional<Digest> promise;
  /// The other end's share in that pluck, given only after the promise.
  std::optional<Digest> nonce;
  /// Whether its shots and melee attacks are made for it while the other end has the move.
  bool delegates = false;
  std::uint8_t recoveries = 0;
  bool audited = false;
  /// F14: what its share in each move's dice comes from, and how many chains it has had under its present key.
  std::optional<Chain> chain;
  std::uint8_t chains = 0;
  bool operator==(const Party&) const = default;
};

/// What both know of one seat.
struct Pledge {
  /// V3: its bid in this phase, hidden or in the open.
  std::optional<Digest> commitment;
  std::uint8_t bid = 0;
  /// V2: what it had spent when its end last recovered, which no audit can question.
  std::uint8_t spentBefore = 0;
  bool operator==(const Pledge&) const = default;
};

/// All that both ends hold, besides the game.
struct LinkState {
  /// Names the battle, and is the hash of the host's first nonce.
  Digest id;
  /// How many links have been sent.
  std::uint16_t move = 0;
  /// Who has the move.
  End holder = End::host;
  /// Whether the battle's end has yet to be sent.
  bool owesLink = false;
  bool seeded = false;
  /// Bravado phases so far.
  std::uint16_t reveals = 0;
  std::array<Party, 2> parties;
  Bounded<Pledge, maxSeats> pledges;
  /// The format version in which its positions are hashed. It never changes, so that an update forks no battle.
  std::uint16_t hashedAs = formatVersion;
  /// Whether the end with the move has given its share in that move's dice.
  bool shared = false;

  bool operator==(const LinkState&) const = default;
  Party& of(End end) { return parties[indexOf(end)]; }
  const Party& of(End end) const { return parties[indexOf(end)]; }
  /// Whether the guest has yet to take his seat.
  bool inviting() const { return !of(End::guest).promise; }
};

enum class AnswerKind : std::uint8_t {
  act,      ///< A choice in the game. A bid made so is in the open.
  promise,  ///< Joins, or recovers a seat, with a new salt.
  nonce,
  commit,    ///< Hides the next bid.
  reveal,    ///< Opens it: `action.value` and the salt.
  audit,     ///< Shows the salt of its pluck, once the battle is over.
  delegate,  ///< `action.value` is 1 or 0.
  chain,     ///< Anchors a new hash chain.
  share,     ///< Shows its next link, which makes the dice of this move.
};
constexpr std::string_view namesOf(AnswerKind) { return "act promise nonce commit reveal audit delegate chain share"; }

/// One thing done by the end that has the move.
struct Answer {
  AnswerKind kind = AnswerKind::act;
  Action action;
  Digest digest;
  bool operator==(const Answer&) const = default;
};
inline constexpr std::size_t maxAnswers = 2000;

/// What one end keeps to itself.
struct OwnEnd {
  End end = End::host;
  /// All its salts and nonces come from this.
  Digest key;
  /// The position that it last received.
  Digest seen;
  /// What it has done since.
  std::vector<Answer> answers;
  /// Whether any link was taken on trust, because it was made under other rules.
  bool unchecked = false;
  bool operator==(const OwnEnd&) const = default;
};

}  // namespace mettle
