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
  if (!piecesBlockSight_) return field().sightBlocker(from, to, {});

  // A piece outside this box cannot touch the line.
  const Point least{std::min(from.q, to.q) - cellWidth, std::min(from.r, to.r) - cellWidth};
  const Point most{std::max(from.q, to.q) + cellWidth, std::max(from.r, to.r) + cellWidth};

  // The computer asks this more often than anything else, so the list's memory is kept.
  thread_local std::vector<Body> screens;
  screens.clear();
  for (const Piece& other : table_.pieces) {
    const Point at = other.body.at;
    const bool inBox = std::min({at.q - least.q, most.q - at.q, at.r - least.r, most.r - at.r}) >= 0;
    if (inBox && other.fighting() && at != from && at != to) screens.push_back(other.body);
  }
  return field().sightBlocker(from, to, screens);
}

Course Scene::courseFor(PieceId id, Mover mover) const {
  Course course(field(), mover);
  const Piece& self = piece(id);
  for (const Piece& other : table_.pieces) {
    if (other.presence == Presence::captive) course.addFriend(other.body);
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
  const auto* gauged = std::get_if<Gauged>(&event);
  if (std::holds_alternative<Reshaped>(event) || (gauged != nullptr && gauged->reveals())) surveyGround();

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

void Scene::gauge(Gauge which, std::size_t index, int value) {
  const Gauged gauged{which, static_cast<std::uint8_t>(index), static_cast<std::uint8_t>(std::clamp(value, 0, 255))};
  if (chart()[which, index] != gauged.value) happen(gauged);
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

PieceId Scene::pieceNamed(std::string_view name) const {
  // A player may have brought a namesake of one of the story's own.
  PieceId found = nobody;
  for (PieceId id = 0; id < parts_->size(); ++id) {
    if (!sameName((*parts_)[id].name, name)) continue;
    if (partOf(id) != nullptr) return id;

    found = std::min(found, id);
  }
  return found;
}

void Scene::surveyGround() {
  Field field = battlefield_->field;
  field.map = patched(std::move(field.map), table_.progress.ground);
  if (story().isDelve()) field.map = asCharted(field.map, plan(), chart());
  field_ = std::make_shared<const Field>(std::move(field));
}

void Scene::show(const Table& table) {
  const bool sameGround = table.progress.hasSameGround(table_.progress);
  table_ = table;
  if (!sameGround) surveyGround();
}

void Scene::enrol(Table& table, Piece piece, std::string_view name, const Actor* actor, bool breaksDoors) {
  require(!table.pieces.full(), "a battle has at most 128 pieces");
  const std::string& quarry = battlefield().goals.quarry;
  piece.markers.set(Marker::quarry, static_cast<int>(!quarry.empty() && sameName(name, quarry)));

  if (actor != nullptr) {
    piece.markers.set(Marker::ward, static_cast<int>(actor->ward));
    piece.markers.set(Marker::posted, static_cast<int>(actor->at.has_value()));
    if (actor->at) piece.body.at = actor->at->centre();
    if (actor->facing && piece.facing != Point{})
      piece.facing = field().facingTowards(directionOf(*actor->facing) * cellWidth);
    if (actor->prisoner) piece.presence = Presence::captive;
    const bool isToBeMet = story().isDelve() && (actor->side == 1 || (actor->at && actor->prisoner));
    if (story().holdsBack(*actor) || isToBeMet) piece.presence = Presence::absent;
  }

  table.pieces.push_back(piece);
  parts_->push_back({std::string(name), actor, breaksDoors});
}

void Scene::inOrderOfArrival(std::span<const Side> sides, const std::function<int(Seat, int)>& enrolFor,
                             const std::function<void(Seat, const Actor&)>& enrolExtra) const {
  int latest = 0;
  for (Seat seat = 0; seat < sides.size(); ++seat) latest = std::max(latest, enrolFor(seat, 0));

  // They belong to their side's first player.
  for (const Actor& actor : story().cast) {
    const auto seat = static_cast<Seat>(std::ranges::find(sides, actor.side) - sides.begin());
    if (actor.isExtra()) checkNamed(actor.name, [&] { enrolExtra(seat, actor); });
  }

  for (int arrival = 1; arrival <= latest; ++arrival) {
    for (Seat seat = 0; seat < sides.size(); ++seat) enrolFor(seat, arrival);
  }
}

void Scene::setOut(const Table& table, Length spacing) {
  const bool isDelve = story().isDelve();
  require(!table.ofSide(0).empty() && (isDelve || !table.ofSide(1).empty()),
          "each side needs at least one piece on the field at the start");
  require(!isDelve || !offMap(), "a delve needs the map");

  table_ = offMap() ? table : deployed(battlefield(), table, spacing);
  table_.progress = progressAtStart(story());
  if (!isDelve) return;

  const RoomId first = firstRoomOf(battlefield());
  require(first != nobody, "the party's zone must be in a room");
  table_.progress.chart = chartAtStart(plan(), first);
  surveyGround();
}

void Scene::checkProgress(const Table& table) const {
  const Progress& progress = table.progress;
  const Map& map = battlefield_->field.map;
  require(progress.triggers.size() == story().triggers.size() && progress.tasks.size() == story().tasks.size() &&
              progress.prizes.size() == story().prizes.size(),
          "the table does not match the scenario's story");
  require(progress.limit <= maxLimit, "the limit must be from 1 to 99");
  checkChart(progress.chart, plan());
  require(progress.chart[Gauge::leader] < table.seats.size() && progress.chart[Gauge::bearer] < table.pieces.size(),
          "the party's leader or its light's bearer is not there");

  for (const Patch& patch : progress.ground) require(patch.zone().liesOn(map), "ground is changed off the board");
  for (const PrizeState& prize : progress.prizes)
    require(prize.bearer == nobody || prize.bearer < table.pieces.size(), "a prize has a bearer who is not there");
  if (const std::optional<Battering>& blow = progress.battering)
    require(blow->piece < table.pieces.size() && map.contains(blow->cell), "a door is battered that is not there");
}

void Scene::restorePieces(const Table& table) {
  const bool hasCaptains =
      std::ranges::any_of(table_.pieces, [](const Piece& piece) { return piece.has(Marker::captain); });
  require(table.seats.size() == table_.seats.size(), "the table does not have a seat for each player");
  require(table.pieces.size() == table_.pieces.size(), "the table does not have the pieces of the rosters");
  checkProgress(table);
  require(table.outcome.winner <= 1 || table.outcome.winner == nobody, "the winner must be side 0 or 1");
  for (std::size_t id = 0; id < table.pieces.size(); ++id) {
    const Piece& given = table.pieces[id];
    const Piece& known = table_.pieces[id];
    require(given.seat == known.seat && given.side == known.side && given.body.radius == known.body.radius &&
                given.commander == known.commander,
            "a piece does not match its roster");
    require(known.facing == Point{} ? given.facing == Point{} : field().isFacing(given.facing),
            "a piece has no possible facing");

    // W8: where there are captains, any soldier may have become one.
    require(hasCaptains || !given.has(Marker::captain), "a captain does not match the roster");
    require(!given.has(Marker::posted) || partOf(static_cast<PieceId>(id)) != nullptr,
            "a piece is placed by a story that has no part for it");
    require(given.markers[Marker::grade] < static_cast<int>(Grade::E), "there is no such morale grade");
  }
  show(table);
  news_.clear();

  require(table.round <= limit(), "the round is past the limit");
  for (const Piece& piece : table.pieces) {
    const bool stands = piece.inSight() ? !field().judgeGround(piece.body) : field().holds(piece.body);
    require(offMap() || stands, "a piece stands where none can");
  }
}

}  // namespace mettle
