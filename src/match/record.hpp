#pragma once

#include "match/hearing.hpp"
#include "match/link_state.hpp"
#include "match/setup.hpp"

namespace mettle {

/// Where play stood after a number of a record's events.
struct Bookmark {
  std::uint32_t events = 0;
  AnyStep step;
  std::uint32_t decisions = 0;
  /// By link, how many answers `OwnEnd` held.
  std::uint16_t answers = 0;
  Testimony testimony;
};

/// What each seat knows and the others do not. The game never sees any of it.
struct Secrets {
  /// V3: the bids sealed so far in this phase; 0 for none.
  std::array<std::uint8_t, maxSeats> bids{};
  /// V2: the markers that each seat began with.
  std::array<std::uint8_t, maxSeats> pluck{};

  bool operator==(const Secrets&) const = default;
};

/// How a battle at a live table looks from one device. The table keeps the battle, so none of this is stored.
struct TableView {
  struct Player {
    /// Empty for a seat that is free.
    std::string name;
    bool local = false;
    bool hasBid = false;
  };

  std::array<Player, maxSeats> players;
  /// Whether a person here may answer now.
  bool atRest = false;
  bool referee = false;
};

inline constexpr std::size_t maxEvents = 250'000;
inline constexpr std::size_t maxUndoSteps = 500;
inline constexpr std::size_t maxRecallSteps = 40;

/// A battle as it is saved: a position and its history, never a list of choices to run through the rules again.
struct Record {
  Setup setup;
  /// Die n is a function of the seed and n.
  std::uint32_t seed = 0;
  std::uint32_t diceThrown = 0;
  /// Choices made, by anyone.
  std::uint32_t decisions = 0;
  /// The table before the first of the events.
  Table base;
  /// Whether earlier events were left out, to fit a link.
  bool abridged = false;
  Events events;
  AnyStep step;
  /// The steps that can be undone, oldest first.
  std::vector<Bookmark> undo;
  /// The start of each round.
  std::vector<Bookmark> rounds;
  /// Before each of a person's latest actions, for the referee to take back.
  std::vector<Bookmark> recall;
  Secrets secrets;
  /// For a battle played by link; and with no `ownEnd`, it can only be looked at.
  std::optional<LinkState> link;
  std::optional<OwnEnd> ownEnd;
  /// F13, off the map: what the players have said of the action in hand, the step that waits for more, and earlier
  /// answers to offer again.
  Testimony testimony;
  std::optional<GameStep> held;
  Facts remembered;
  std::optional<TableView> atTable;

  Table tableAfter(std::size_t count) const;
  bool isOver() const;
};

/// The same position, with only the last `kept` events of its history.
Record abridged(const Record& record, std::size_t kept);

}  // namespace mettle
