#pragma once

#include "engine/battlefield.hpp"
#include "engine/table.hpp"

namespace mettle {

/// F11: whether a piece may be deployed here.
Verdict judgePlacement(const Battlefield& battlefield, const Table& table, PieceId id, Point at);

/// F11: the table with each side drawn up in its zone, first pieces in the middle of the front rank.
/// Throws BadInput if a zone has no room.
Table deployed(const Battlefield& battlefield, Table table);

}  // namespace mettle
