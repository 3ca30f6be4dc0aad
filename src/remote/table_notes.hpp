// All that devices at a live table say to one another. docs/formats.md describes the exchange.
#pragma once

#include "remote/table_state.hpp"

namespace mettle::remote {

// Deeds, which change the table once they are in its record.

/// An answer to the game, other than a bid.
struct Played {
  Action action;
  /// Whether one undo takes back the answer before it too.
  bool joined = false;
};
struct Undone {};

struct SealedBid {
  Seat seat = 0;
  std::uint32_t bidding = 0;
  Digest commitment;
};
/// It opens a sealed bid. The last to bid need not seal his first.
struct OpenBid {
  Seat seat = 0;
  std::uint32_t bidding = 0;
  std::uint8_t bid = 0;
  Digest salt;
};

struct PluckPromise {
  Seat seat = 0;
  std::uint32_t tenure = 0;
  Digest promise;
};
/// Once the battle is over: the salt of the seat's pluck, and its player's word that he has seen the end.
struct Audit {
  Seat seat = 0;
  std::uint32_t tenure = 0;
  Digest salt;
};

struct NewChain {
  std::uint32_t number = 0;
  Digest anchor;
};
struct Share {
  std::uint32_t draw = 0;
  Digest link;
};
/// The roller plays on without his witness.
struct RollAlone {};

/// The place that stands for the refereeship.
inline constexpr std::uint8_t refereesPlace = maxSeats;

/// The host gives a place to a device, or with no key frees it.
struct Grant {
  std::uint8_t place = 0;
  Controller controller = Controller::remote;
  Bytes key;
  // These three are for a device that is not yet a member.
  std::string name;
  Bytes warrant;
  std::uint32_t reached = 0;
  /// The battle's forces, with a roster that its player has brought in this place.
  std::optional<AnyForces> forces;
};
struct Succession {
  MemberId host = 0;
};
struct Closing {};

struct Refereeing {
  Amendment amendment;
};
/// A take-back between opponents: one asks, and another answers.
enum class TakeBackStep : std::uint8_t { ask, allow, refuse };
constexpr std::string_view namesOf(TakeBackStep) { return "ask allow refuse"; }
struct TakeBack {
  TakeBackStep step{};
  /// The choices that had been made when it was asked for.
  std::uint32_t decisions = 0;
};

/// New kinds go at the end.
using Deed = std::variant<Played, Undone, SealedBid, OpenBid, PluckPromise, Audit, NewChain, Share, RollAlone, Grant,
                          Succession, Closing, Refereeing, TakeBack, campaign::CompanyOrder>;

// Notes, each of which is signed.

/// A member's request, as it was signed.
struct AppendedRequest {
  MemberId author = 0;
  Bytes note;
  Bytes signature;
};

/// A deed of the writer's own, or another device's request.
struct EntryLine {
  std::optional<Deed> deed;
  std::optional<AppendedRequest> request;
};
inline constexpr std::size_t maxEntryLines = 64;

/// One step of the record.
struct Entry {
  std::uint32_t epoch = 0;
  /// From 1.
  std::uint32_t number = 0;
  Digest previous;
  std::vector<EntryLine> lines;
  /// A checksum of the position that it leads to.
  std::uint32_t position = 0;
};

/// A deed for the writer to append.
struct Request {
  std::uint32_t epoch = 0;
  /// It keeps the deed from being done twice. One that names its own moment needs none, and has 0.
  std::uint32_t serial = 0;
  std::uint32_t reached = 0;
  Deed deed;
};

/// Asks the host for a free place, or to join a company with a squad.
struct Claim {
  std::uint8_t place = 0;
  /// As `TableState::tenures` stood. It lapses if the place is then taken and freed again.
  std::uint32_t tenures = 0;
  std::uint32_t reached = 0;
  std::string name;
  std::optional<AnyForces> forces;
  std::optional<brigandine::Roster> squad;
};

inline constexpr std::size_t maxSnapshotParts = 32;

/// A piece of the whole state, packed.
struct SnapshotPart {
  Mark head;
  std::uint8_t number = 0;
  std::uint8_t count = 1;
  Bytes bytes;
};

enum class Greeting : std::uint8_t { answers, asks, leaves };
constexpr std::string_view namesOf(Greeting) { return "answers asks leaves"; }

/// Who a device is, and how far it has got.
struct Status {
  Greeting greeting{};
  std::uint32_t sitting = 0;
  std::string name;
  /// None while it has no state.
  std::optional<Mark> head;
  /// Whether it wants to be sent what it has missed.
  bool lacks = false;
  bool diverged = false;
};

inline constexpr std::size_t maxChatLength = 200;

enum class TalkKind : std::uint8_t { chat, ping, ruler };
constexpr std::string_view namesOf(TalkKind) { return "chat ping ruler"; }

/// What passes among those who are there, and is kept nowhere.
struct Talk {
  TalkKind kind{};
  std::uint32_t sitting = 0;
  std::uint32_t number = 0;
  std::string text;
  /// A ping's place, or a ruler's two ends. A ruler with none has been put away.
  Bounded<Body, 2> places;
};

using Note = std::variant<Entry, Request, Claim, SnapshotPart, Status, Talk>;

}  // namespace mettle::remote
