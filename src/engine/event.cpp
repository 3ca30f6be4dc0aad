#include "engine/event.hpp"

#include "core/overloaded.hpp"

namespace mettle {

void applyEvent(Table& table, const Event& event) {
  std::visit(Overloaded{
                 [&](const Began& began) {
                   table.round = began.round;
                   table.phase = began.phase;
                 },
                 [&](const Moved& moved) {
                   if (!moved.path.empty()) table.pieces[moved.piece].body.at = moved.path.back();
                 },
                 [](const Rolled&) {},
                 [](const Ruled&) {},
                 [&](const Hit& hit) {
                   Markers& markers = table.pieces[hit.piece].markers;
                   markers.set(Marker::tally, markers[Marker::tally] + hit.hits);
                   markers.set(Marker::damage, markers[Marker::damage] + hit.damage);
                 },
                 [&](const Left& left) { table.pieces[left.piece].presence = left.how; },
                 [&](const Marked& marked) { table.pieces[marked.piece].markers.set(marked.marker, marked.count); },
                 [&](const SeatMarked& marked) { table.seats[marked.seat].set(marked.marker, marked.count); },
                 [&](const Cleared& cleared) {
                   for (const Marker marker : cleared.markers) {
                     for (Piece& piece : table.pieces) piece.markers.set(marker, 0);
                     for (Markers& seat : table.seats) seat.set(marker, 0);
                   }
                 },
                 [&](const Ended& ended) { table.outcome = ended.outcome; },
                 [&](const Turned& turned) { table.pieces[turned.piece].facing = turned.facing; },
                 [&](const Revealed& revealed) {
                   for (std::size_t seat = 0; seat < table.seats.size(); ++seat)
                     table.seats[seat].set(Marker::bid, revealed.bids[seat]);
                 },
             },
             event);
}

void checkEvent(const Field& field, const Table& table, const Event& event) {
  const auto piece = [&](PieceId id) { require(id < table.pieces.size(), "an event names a piece that is not there"); };
  const auto pieceOrNobody = [&](PieceId id) {
    if (id != nobody) piece(id);
  };
  const auto seat = [&](Seat id) { require(id < table.seats.size(), "an event names a seat that is not there"); };
  std::visit(Overloaded{
                 [&](const Moved& moved) {
                   piece(moved.piece);
                   for (const Point point : moved.path) require(field.holds({point}), "a move leaves the board");
                 },
                 [&](const Rolled& rolled) {
                   seat(rolled.seat);
                   pieceOrNobody(rolled.piece);
                   pieceOrNobody(rolled.target);
                 },
                 [&](const Hit& hit) {
                   piece(hit.piece);
                   pieceOrNobody(hit.by);
                 },
                 [&](const Left& left) { piece(left.piece); },
                 [&](const Ruled& ruled) { pieceOrNobody(ruled.piece); },
                 [&](const Turned& turned) {
                   piece(turned.piece);
                   require(field.isFacing(turned.facing), "a piece turns to no possible facing");
                 },
                 [&](const Marked& marked) { piece(marked.piece); },
                 [&](const SeatMarked& marked) { seat(marked.seat); },
                 [](const auto&) {},
             },
             event);
}

}  // namespace mettle
