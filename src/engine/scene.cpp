#include "engine/scene.hpp"

#include "engine/deployment.hpp"

namespace mettle {

bool Scene::engaged(PieceId id) const {
  const Piece& self = piece(id);
  return std::ranges::any_of(table_.pieces, [&](const Piece& other) {
    return other.present() && other.side != self.side && field().inContact(self.body, other.body);
  });
}

Course Scene::courseFor(PieceId id, Mover mover) const {
  Course course(field(), mover);
  const Piece& self = piece(id);
  for (const Piece& other : table_.pieces) {
    if (&other == &self || !other.present()) continue;
    other.side == self.side ? course.addFriend(other.body) : course.addEnemy(other.body);
  }
  return course;
}

void Scene::happen(const Event& event) {
  applyEvent(table_, event);
  news_.push_back(event);
}

void Scene::mark(PieceId id, Marker marker, int count) {
  if (piece(id).markers[marker] != count) happen(Marked{id, marker, static_cast<std::uint8_t>(count)});
}

void Scene::markSeat(Seat seat, Marker marker, int count) {
  if (table_.seats[seat][marker] != count) happen(SeatMarked{seat, marker, static_cast<std::uint8_t>(count)});
}

void Scene::clear(std::initializer_list<Marker> markers) {
  Cleared cleared;
  for (const Marker marker : markers) {
    if (std::ranges::any_of(table_.pieces, [&](const Piece& piece) { return piece.has(marker); }) ||
        std::ranges::any_of(table_.seats, [&](const Markers& seat) { return seat[marker] != 0; })) {
      cleared.markers.push_back(marker);
    }
  }
  if (!cleared.markers.empty()) happen(cleared);
}

void Scene::moveNewsTo(Events& history) {
  history.insert(history.end(), news_.begin(), news_.end());
  news_.clear();
}

void Scene::setOut(const Table& table) { table_ = deployed(battlefield(), table); }

void Scene::restore(const Table& table) {
  require(table.seats.size() == table_.seats.size(), "the table does not have a seat for each player");
  require(table.pieces.size() == table_.pieces.size(), "the table does not have the pieces of the rosters");
  require(table.round <= battlefield().goals.limit, "the round is past the limit");
  require(table.outcome.winner <= 1 || table.outcome.winner == nobody, "the winner must be side 0 or 1");
  for (std::size_t id = 0; id < table.pieces.size(); ++id) {
    const Piece& given = table.pieces[id];
    const Piece& known = table_.pieces[id];
    require(given.seat == known.seat && given.side == known.side && given.body.radius == known.body.radius,
            "a piece does not match its roster");
    require(!field().judgeGround(given.body), "a piece stands where none can");
  }
  table_ = table;
  news_.clear();
}

}  // namespace mettle
