// What every device at a live table holds alike, and what each keeps to itself. live/ plays it.
#pragma once

#include "campaign/company_order.hpp"

namespace mettle::remote {

/// A key, a signature or anything else that is not text.
struct Bytes {
  std::string data;

  auto operator<=>(const Bytes&) const = default;
};

/// A note as it travels: only its author could have made it, and anyone may pass it on.
struct Signed {
  Bytes author;
  Bytes note;
  Bytes signature;
};

/// How far a record has got.
struct Mark {
  /// It rises when the host replaces an absent writer.
  std::uint32_t epoch = 0;
  std::uint32_t entries = 0;
  /// Of the last entry.
  Digest hash;

  bool operator==(const Mark&) const = default;
  bool isBehind(const Mark& other) const { return std::pair(epoch, entries) < std::pair(other.epoch, other.entries); }
};

/// A place in `TableState::members`, or `nobody`.
using MemberId = std::uint8_t;
inline constexpr std::size_t maxTableMembers = 64;

/// A device that has, or has had, a place. The first is the one that opened the table.
struct TableMember {
  Bytes key;
  std::string name;
  /// The host who let it in, and his signature on its key.
  MemberId sponsor = 0;
  Bytes warrant;
  /// The number of its last request to be appended.
  std::uint32_t serial = 0;
  /// How many entries it is known to have had.
  std::uint32_t reached = 0;
  std::optional<Chain> chain;
  std::uint32_t chains = 0;
  /// Whether a roll has gone on without it since it was last heard from.
  bool away = false;

  /// Whether it has a link left to show.
  bool hasChain() const { return chain && !chain->isSpent(); }
};

/// A seat of a battle, or a squad of a company.
struct Place {
  MemberId holder = nobody;
  /// A person, or the computer on the holder's device.
  Controller controller = Controller::remote;
  /// As `TableState::tenures` stood when it was last freed.
  std::uint32_t freed = 0;
};

/// What all know of one seat in the battle.
struct SeatPledge {
  /// None for a company's foes.
  std::uint8_t place = nobody;
  /// V3: its bid in this phase, hidden or in the open.
  std::optional<Digest> sealed;
  std::uint8_t bid = 0;
  /// V2: its pluck comes of a salt that is promised anew in each tenure, and of chance that is drawn afterwards.
  std::uint32_t tenure = 0;
  std::optional<Digest> promise;
  std::optional<Digest> nonce;
  std::uint8_t spentBefore = 0;
  bool audited = false;
};

/// F14: chance that has been asked for.
struct Draw {
  MemberId roller = 0;
  MemberId witness = nobody;
  /// The roller's link, once he has shown it.
  std::optional<Digest> first;
  /// The company's order that waits for it, if it is not for the battle.
  std::optional<campaign::CompanyOrder> order;
};

struct TableState {
  std::vector<TableMember> members;
  MemberId host = 0;
  MemberId referee = nobody;
  std::vector<Place> places;

  /// A table has a battle that waits for its seats to be taken, or one that has begun, or a company, which may have
  /// one.
  std::optional<Setup> waiting;
  std::optional<Record> battle;
  std::optional<campaign::Company> company;
  std::vector<SeatPledge> pledges;

  std::optional<Draw> draw;
  /// Who has asked to take an action back.
  MemberId takingBack = nobody;
  bool closed = false;

  /// These number what a deed may be meant for, so that a late one fits nothing else.
  std::uint32_t battles = 0;
  std::uint32_t biddings = 0;
  std::uint32_t draws = 0;
  std::uint32_t tenures = 0;

  Mark head;
  /// The first entry of the present epoch.
  std::uint32_t epochBegan = 0;
};

inline constexpr std::size_t maxRelays = 4;
inline constexpr std::size_t maxRelayLength = 200;
inline constexpr std::size_t maxKeptEntries = 512;
inline constexpr std::size_t maxRequests = 32;

/// The way into a table. With no relay, the same link also carries notes from one device to another.
struct Invitation {
  std::uint16_t rules = rulesVersion;
  std::string title;
  /// Topics and secrecy both come from it.
  Digest key;
  Bytes founder;
  std::vector<std::string> relays;
  std::vector<Signed> notes;

  /// Names the table, and gives nothing away.
  Digest id() const { return digestOf(concat("table ", founder.data), key); }
};

/// A table as one device has it.
struct SavedTable {
  Invitation invitation;
  /// The device's signing key, its chains and its salts all come from this. It is never sent.
  Digest secret;
  std::string name;
  /// None until it has arrived.
  std::optional<TableState> state;
  /// The latest entries, oldest first, for any device that lacks them.
  std::vector<Signed> tail;
  /// Its requests that have yet to be appended, and the number of the last that it made.
  std::vector<Signed> requests;
  std::uint32_t serial = 0;
  /// Its claim to a free place, until the host has answered.
  std::optional<Signed> claim;
  /// It rises each time that the table is opened, so that an earlier window gives way.
  std::uint32_t sitting = 0;
  /// Whether play has stopped because two records differ.
  bool diverged = false;
};

/// Throws BadInput unless everything that it refers to is there.
void checkTableState(const TableState& state, const brigandine::Classes& classes);

}  // namespace mettle::remote
