#include "engine/event.hpp"

#include "core/overloaded.hpp"

namespace mettle {

namespace {

/// A patch takes the place of an earlier one of the same cells, so that a door needs only one however often it is used.
void addPatch(Patches& patches, const Patch& patch) {
  if (Patch* earlier = std::ranges::find(patches, patch.zone(), &Patch::zone); earlier != patches.end())
    patches.erase(earlier);

  require(!patches.full(), "the ground has been changed too often");
  patches.push_back(patch);
}

}  // namespace

void applyEvent(Table& table, const Event& event) {
  std::visit(Overloaded{
                 [&](const Began& began) {
                   if (began.round != table.round)
                     std::ranges::replace(table.progress.triggers, TriggerState::missed, TriggerState::due);
                   table.round = began.round;
                   table.phase = began.phase;
                 },
                 [&](const Moved& moved) {
                   if (!moved.path.empty()) table.pieces[moved.piece].body.at = moved.path.back();
                 },
                 [&](const Rolled& rolled) {
                   if (rolled.check.test == Test::batter) table.progress.battering.reset();
                 },
                 [&](const Battering& battering) { table.progress.battering = battering; },
                 [&](const Reshaped& reshaped) { addPatch(table.progress.ground, reshaped.patch); },
                 [&](const Triggered& triggered) { table.progress.triggers[triggered.trigger] = triggered.state; },
                 [&](const Tasked& tasked) { table.progress.tasks[tasked.task] = tasked.state; },
                 [&](const Carried& carried) { table.progress.prizes[carried.prize] = carried.state; },
                 [&](const Limited& limited) { table.progress.limit = limited.limit; },
                 [&](const Gauged& gauged) {
                   if (gauged.gauge == Gauge::time)
                     std::ranges::replace(table.progress.triggers, TriggerState::missed, TriggerState::due);
                   table.progress.chart.set(gauged);
                 },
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

void checkEvent(const Battlefield& battlefield, const Table& table, const Event& event) {
  const Field& field = battlefield.field;
  const auto piece = [&](PieceId id) { require(id < table.pieces.size(), "an event names a piece that is not there"); };
  const auto pieceOrNobody = [&](PieceId id) {
    if (id != nobody) piece(id);
  };
  const auto seat = [&](Seat id) { require(id < table.seats.size(), "an event names a seat that is not there"); };
  std::visit(
      Overloaded{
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
          [&](const Battering& battering) {
            piece(battering.piece);
            require(field.map.contains(battering.cell), "a door is off the board");
          },
          [&](const Reshaped& reshaped) {
            pieceOrNobody(reshaped.by);
            require(reshaped.patch.zone().liesOn(field.map), "ground is changed off the board");
          },
          [&](const Triggered& triggered) {
            require(triggered.trigger < table.progress.triggers.size(), "there is no such trigger");
          },
          [&](const Tasked& tasked) { require(tasked.task < table.progress.tasks.size(), "there is no such goal"); },
          [&](const Carried& carried) {
            require(carried.prize < table.progress.prizes.size(), "there is no such prize");
            pieceOrNobody(carried.state.bearer);
          },
          [&](const Gauged& gauged) {
            require(gauged.index < Chart::countOf(gauged.gauge), "there is no such room, door or find");
            checkGauged(gauged, battlefield.story.plan);
            if (gauged.gauge == Gauge::leader) seat(gauged.value);
            if (gauged.gauge == Gauge::bearer) piece(gauged.value);
          },
          [](const auto&) {},
      },
      event);
}

}  // namespace mettle
