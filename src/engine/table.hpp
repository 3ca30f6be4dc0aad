#pragma once

#include <cstdint>

#include "core/bounded.hpp"
#include "core/ids.hpp"
#include "engine/marker.hpp"
#include "engine/progress.hpp"
#include "field/field.hpp"

namespace mettle {

/// A piece is absent until the referee or a trigger brings it on. A captive stands on the map, but takes no part.
enum class Presence : std::uint8_t { onField, defeated, fled, absent, captive, withdrawn };
constexpr std::string_view namesOf(Presence) { return "on-field defeated fled absent captive withdrawn"; }

constexpr bool isLoss(Presence presence) { return presence == Presence::defeated || presence == Presence::fled; }

/// V16. A piece at E has left the field.
enum class Grade : std::uint8_t { A, B, C, D, E };
constexpr std::string_view namesOf(Grade) { return "A B C D E"; }

struct Piece {
  Body body;
  Seat seat = 0;
  Side side = 0;
  Presence presence = Presence::onField;
  Markers markers;
  /// F9: a direction, or none in a game without arcs.
  Point facing;
  /// V18: never a target, and never in the way.
  bool commander = false;

  bool operator==(const Piece&) const = default;
  bool present() const { return presence == Presence::onField; }
  bool lost() const { return isLoss(presence); }
  /// Whether it is on the map, if only as a prisoner.
  bool inSight() const { return present() || presence == Presence::captive; }
  /// Whether the players know of it.
  bool known() const { return presence != Presence::absent; }
  bool fighting() const { return present() && !commander; }
  bool has(Marker marker) const { return markers[marker] != 0; }
  /// Whether it gives orders: a commander, or a captain (W1).
  bool leads() const { return commander || markers[Marker::captain] == 1; }
  bool standing() const { return leads() && !has(Marker::exhausted); }
  /// Whether it counts towards its side's strength and losses: a unit or a soldier, once it has taken part.
  bool countsFor(Side whose) const {
    return side == whose && !commander && known() && presence != Presence::captive && !has(Marker::ward) &&
           !has(Marker::past);
  }
  bool beganLeading() const { return commander || has(Marker::captain); }
  Grade grade() const { return lost() ? Grade::E : static_cast<Grade>(markers[Marker::grade]); }
  /// The piece that a marker names, or `nobody`.
  PieceId named(Marker marker) const { return static_cast<PieceId>(markers[marker] - 1); }
};

/// How a battle was decided.
enum class Ending : std::uint8_t {
  none,
  lastStanding,
  conceded,
  objectives,
  reachedZone,
  quarry,
  survived,
  losses,
  leaderless,
  broken,
  achieved,  ///< F18: the winner has met its goals.
  fated,     ///< F18: a trigger has ended it.
  withdrew,  ///< F17
};
constexpr std::string_view namesOf(Ending) {
  return "none last-standing conceded objectives reached-zone quarry survived losses leaderless broken achieved fated "
         "withdrew";
}

struct Outcome {
  Ending ending = Ending::none;
  /// `nobody` in a draw.
  Side winner = nobody;

  bool operator==(const Outcome&) const = default;
};

/// All that someone walking past the table could see. It changes only through events.
struct Table {
  Bounded<Piece, maxPieces> pieces;
  Bounded<Markers, maxSeats> seats;
  /// 0 during deployment, and in a delve between fights.
  std::uint16_t round = 0;
  /// In the game's own numbering.
  std::uint8_t phase = 0;
  Outcome outcome;
  Progress progress;

  bool operator==(const Table&) const = default;
  bool over() const { return outcome.ending != Ending::none; }

  /// The pieces on the field that pass the test.
  template <class Test>
  Bounded<PieceId, maxPieces> where(Test test) const {
    Bounded<PieceId, maxPieces> ids;
    for (std::size_t id = 0; id < pieces.size(); ++id) {
      if (pieces[id].present() && test(pieces[id])) ids.push_back(static_cast<PieceId>(id));
    }
    return ids;
  }
  auto onField() const {
    return where([](const Piece&) { return true; });
  }
  /// A seat's pieces that the players know of, on the field or not; but not the monsters of a delve's earlier fights.
  Bounded<PieceId, maxPieces> knownOf(Seat seat) const {
    Bounded<PieceId, maxPieces> ids;
    for (std::size_t id = 0; id < pieces.size(); ++id) {
      const bool isForgotten = pieces[id].side == 1 && pieces[id].has(Marker::past);
      if (pieces[id].seat == seat && pieces[id].known() && !isForgotten) ids.push_back(static_cast<PieceId>(id));
    }
    return ids;
  }
  auto ofSeat(Seat seat) const {
    return where([=](const Piece& piece) { return piece.seat == seat; });
  }
  /// Its fighting pieces.
  auto ofSide(Side side) const {
    return where([=](const Piece& piece) { return piece.side == side && !piece.commander; });
  }
  auto enemiesOf(PieceId id) const { return ofSide(opposing(pieces[id].side)); }
};

}  // namespace mettle
