#include "engine/scene.hpp"

#include "engine/deployment.hpp"
#include "field/straight.hpp"

namespace mettle {

void Scene::consult(std::shared_ptr<Witness> witness, MoveCounts moves) {
  witness_ = std::move(witness);
  moves_ = moves;
}

bool Scene::inCover(PieceId id) const {
  return holds({FactKind::inCover, id}, [&] { return givesCover(groundOf(id)); });
}

bool Scene::onBrokenGround(PieceId id) const {
  return inCover(id) || holds({FactKind::onRough, id}, [&] { return isBroken(groundOf(id)); });
}

bool Scene::inCommand(PieceId id, PieceId commander, Length commandRange) const {
  return holds({.kind = FactKind::inCommand, .piece = id, .other = commander, .answer = 1},
               [&] { return field().within(piece(commander).body, piece(id).body, commandRange); });
}

std::optional<Path> Scene::retreat(PieceId id, Mover mover, PieceId enemy) const {
  std::optional<Path> path;
  const bool trapped = holds({FactKind::trapped, id}, [&] {
    path = fallBack(courseFor(id, mover), piece(enemy).body.at);
    return !path;
  });

  if (trapped) return std::nullopt;
  return path.value_or(Path{});
}

bool Scene::engaged(PieceId id) const {
  if (offMap()) return false;

  const Piece& self = piece(id);
  return std::ranges::any_of(table_.pieces, [&](const Piece& other) {
    return other.fighting() && other.side != self.side && field().inContact(self.body, other.body);
  });
}

std::optional<Cell> Scene::sightBlocker(Point from, Point to) const {
  Bounded<Body, maxPieces> screens;
  for (const Piece& other : table_.pieces) {
    if (piecesBlockSight_ && other.fighting() && other.body.at != from && other.body.at != to)
      screens.push_back(other.body);
  }
  return field().sightBlocker(from, to, screens);
}

Course Scene::courseFor(PieceId id, Mover mover) const {
  Course course(field(), mover);
  const Piece& self = piece(id);
  for (const Piece& other : table_.pieces) {
    if (&other == &self || !other.fighting()) continue;
    if (other.side != self.side) {
      course.addEnemy(other.body);
    } else {
      if (self.commander) {
        course.addShelter(other.body);
      } else {
        course.addFriend(other.body);
      }
    }
  }
  return course;
}

void Scene::happen(const Event& event) {
  applyEvent(table_, event);
  news_.push_back(event);

  const auto* moved = std::get_if<Moved>(&event);
  if (moved != nullptr && moved->gait != Gait::placed && !piece(moved->piece).commander)
    ++moves_[piece(moved->piece).side];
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

void Scene::enrol(Table& table, Piece piece, std::string_view name) const {
  require(!table.pieces.full(), "a battle has at most 128 pieces");
  const std::string& quarry = battlefield().goals.quarry;
  piece.markers.set(Marker::quarry, static_cast<int>(!quarry.empty() && sameName(name, quarry)));
  table.pieces.push_back(piece);
}

void Scene::inOrderOfArrival(std::size_t seats, const std::function<int(Seat, int)>& enrolFor) {
  for (int arrival = 0, latest = 0; arrival <= latest; ++arrival) {
    for (Seat seat = 0; seat < seats; ++seat) latest = std::max(latest, enrolFor(seat, arrival));
  }
}

void Scene::setOut(const Table& table, Length spacing) {
  table_ = offMap() ? table : deployed(battlefield(), table, spacing);
}

void Scene::restorePieces(const Table& table) {
  require(table.seats.size() == table_.seats.size(), "the table does not have a seat for each player");
  require(table.pieces.size() == table_.pieces.size(), "the table does not have the pieces of the rosters");
  require(table.round <= battlefield().goals.limit, "the round is past the limit");
  require(table.outcome.winner <= 1 || table.outcome.winner == nobody, "the winner must be side 0 or 1");
  for (std::size_t id = 0; id < table.pieces.size(); ++id) {
    const Piece& given = table.pieces[id];
    const Piece& known = table_.pieces[id];
    require(given.seat == known.seat && given.side == known.side && given.body.radius == known.body.radius &&
                given.commander == known.commander,
            "a piece does not match its roster");
    require(known.facing == Point{} ? given.facing == Point{} : field().isFacing(given.facing),
            "a piece has no possible facing");
    require(offMap() || !field().judgeGround(given.body), "a piece stands where none can");
    require(given.has(Marker::captain) == known.has(Marker::captain), "a captain does not match the roster");
    require(given.markers[Marker::grade] < static_cast<int>(Grade::E), "there is no such morale grade");
  }
  table_ = table;
  news_.clear();
}

}  // namespace mettle
