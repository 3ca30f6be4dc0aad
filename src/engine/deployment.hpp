#pragma once

#include "engine/battlefield.hpp"
#include "engine/table.hpp"

namespace mettle {

/// F11: whether a piece may be deployed here.
Objection judgePlacement(const Battlefield& battlefield, const Table& table, PieceId id, Point at);

/// F11: the table with each player drawn up in his share of the zone: first pieces in the middle of the front rank,
/// `spacing` apart if there is room, and commanders behind. Throws BadInput if a zone has no room.
Table deployed(const Battlefield& battlefield, Table table, Length spacing);

/// The way that a side advances from its zone.
Point forwardOf(const Battlefield& battlefield, Side side);

}  // namespace mettle
