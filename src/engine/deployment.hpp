#pragma once

#include <functional>
#include <optional>

#include "engine/battlefield.hpp"
#include "engine/table.hpp"

namespace mettle {

/// F11: the zone within which a piece may be rearranged.
Zone zoneOfPiece(const Battlefield& battlefield, const Piece& piece);
/// F11: whether a piece may be deployed here.
Objection judgePlacement(const Battlefield& battlefield, const Table& table, PieceId id, Point at);

/// F11: the table with each player drawn up in his share of the zone: first pieces in the middle of the front rank,
/// `spacing` apart if there is room, and commanders behind. A side that has several zones deals its pieces among them.
/// Throws BadInput if a zone has no room.
Table deployed(const Battlefield& battlefield, Table table, Length spacing);

/// The way that a side advances from its zone.
Point forwardOf(const Battlefield& battlefield, Side side);

/// F3, F4: whether the ground and the other pieces let a piece stand here.
Objection judgeStanding(const Field& field, const Table& table, PieceId id, Point at);
/// This place if the piece can stand there, and otherwise the nearest cell where it can, on the same side of any wall
/// if there is one. With `apart`, it keeps out of contact with the enemy.
std::optional<Point> freePlaceNear(const Field& field, const Table& table, PieceId id, Point at, bool apart = false);
/// The nearest place that will do, by a way round any walls if there is one.
std::optional<Point> placeNear(const Map& map, Point at, const std::function<bool(Point)>& willDo);

}  // namespace mettle
