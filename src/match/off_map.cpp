#include "match/off_map.hpp"

namespace mettle {
namespace {

constexpr int targetColumn = 44;
constexpr int firstWaitingRow = 42;

int laneOf(std::array<Footing, 2> footing) {
  return 2 + (2 * static_cast<int>((4 * indexOf(footing[0])) + indexOf(footing[1])));
}

Terrain terrainOf(Footing footing) {
  return entryFor(footing, std::array{Terrain::open, Terrain::rough, Terrain::hedge, Terrain::hill});
}

/// Each side fills its own end from the outside in.
Point waitingPlace(const Table& table, PieceId id) {
  const Side side = table.pieces[id].side;
  const auto before = static_cast<int>(std::ranges::count(std::span(table.pieces.begin(), id), side, &Piece::side));
  const int depth = 1 + (3 * (before / 7));
  return Cell::at(side == 0 ? depth : maxColumns - 1 - depth, firstWaitingRow + (3 * (before % 7))).centre();
}

/// Where each piece is to stand, and who is with whom.
class Layout {
 public:
  explicit Layout(const Scene& scene) : scene_(scene) {
    for (PieceId id = 0; id < scene.table().pieces.size(); ++id) {
      places.push_back(waitingPlace(scene.table(), id));
      leaders.push_back(scene.onField(id) ? leaderWith(scene, id) : nobody);
    }
  }

  Events events() {
    for (const PieceId id : scene_.table().onField()) {
      if (leaders[id] == nobody) continue;
      const Piece& leader = scene_.piece(leaders[id]);
      // A commander shares his unit's base, and a captain stands at its side, out of the lane.
      const Point aside =
          withLength({-cellWidth, 2 * cellWidth}, leader.body.radius + scene_.piece(id).body.radius + 4);
      places[leaders[id]] = leader.commander ? places[id] : places[id] + aside;
    }
    Events moves;
    for (const PieceId id : scene_.table().onField()) {
      if (scene_.piece(id).body.at != places[id]) moves.emplace_back(Moved{id, Gait::placed, {places[id]}});
    }
    return moves;
  }

  /// Parts a leader from whomever he is with.
  void free(PieceId leader) { std::ranges::replace(leaders, leader, nobody); }

  std::vector<Point> places;
  std::vector<PieceId> leaders;

 private:
  const Scene& scene_;
};

}  // namespace

Setup withoutMap(Setup setup) {
  Map map = openMap(maxColumns, maxRows);
  // Nobody plants stakes while he waits.
  std::fill(map.cells.begin() + (std::ptrdiff_t{firstWaitingRow - 1} * maxColumns), map.cells.end(), Terrain::road);
  for (std::size_t lane = 0; lane < 16; ++lane) {
    const std::array footing{static_cast<Footing>(lane / 4), static_cast<Footing>(lane % 4)};
    for (int back = 0; back <= 2; ++back)
      map.cells[map.indexOf(Cell::at(targetColumn - back, laneOf(footing)))] = terrainOf(footing[back == 0 ? 1 : 0]);
  }
  const Zone zone{0, firstWaitingRow, 30, maxRows - firstWaitingRow};
  const Goals& goals = setup.battlefield.goals;
  setup.battlefield = {.field = {std::move(map), Board::tape},
                       .zones = {zone, Zone{maxColumns - zone.columns, zone.row, zone.columns, zone.rows}},
                       .goals = {.limit = goals.limit, .quarry = goals.quarry, .survivor = goals.survivor}};
  for (Player& player : setup.players) player.controller = Controller::human;
  return setup;
}

PieceId leaderWith(const Scene& scene, PieceId id) {
  const Piece& self = scene.piece(id);
  if (self.leads() || scene.table().round == 0) return nobody;
  for (const PieceId other : scene.table().ofSeat(self.seat)) {
    if (scene.piece(other).leads() && scene.inContact(id, other)) return other;
  }
  return nobody;
}

Events waiting(const Scene& scene) { return Layout(scene).events(); }

Events attached(const Scene& scene, PieceId id, PieceId leader) {
  Layout layout(scene);
  layout.free(leader);
  layout.leaders[id] = leader;
  return layout.events();
}

Events staged(const Scene& scene, const Action& attack, const Facts& facts) {
  const Field& field = scene.field();
  const bool shot = attack.verb == Verb::shoot;
  const Length gap = shot ? field.inches(facts.range) : (attack.verb == Verb::strike ? 0 : field.inch);
  const Length apart = gap + scene.piece(attack.piece).body.radius + scene.piece(attack.target).body.radius;
  Layout layout(scene);
  for (const PieceId id : {attack.piece, attack.target}) layout.free(id);
  const Point target =
      Cell::at(targetColumn, laneOf({shot ? Footing::open : facts.footing[0], facts.footing[1]})).centre();
  layout.places[attack.target] = target;
  layout.places[attack.piece] = target - Point{std::min(apart, (targetColumn - 1) * cellWidth), 0};
  Events events = layout.events();
  if (scene.piece(attack.target).facing == Point{}) return events;
  events.emplace_back(Turned{attack.piece, field.facingTowards({cellWidth, 0})});
  events.emplace_back(Turned{attack.target, field.facingTowards({facts.flank ? cellWidth : -cellWidth, 0})});
  return events;
}

AnyGame after(AnyGame game, const Events& events) {
  Table table = sceneOf(game).table();
  for (const Event& event : events) {
    checkEvent(sceneOf(game).field(), table, event);
    applyEvent(table, event);
  }
  std::visit([&](auto& each) { each.restore(table, each.step()); }, game);
  return game;
}

}  // namespace mettle
