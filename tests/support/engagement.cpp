#include "support/engagement.hpp"

#include "field/straight.hpp"

namespace mettle::test {

using namespace bravado;

namespace {

/// The types that these troops are of, from whichever shipped era has each.
Era eraFor(const std::vector<Troop>& blue, const std::vector<Troop>& red) {
  Era both{"Both"};
  for (const Era& era : store::shippedEras()) {
    for (const UnitType& type : era.types) {
      if (std::ranges::contains(blue, type.name, &Troop::type) || std::ranges::contains(red, type.name, &Troop::type))
        both.types.push_back(type);
    }
  }
  return both;
}

Game gameOf(const std::vector<Troop>& blue, const std::vector<Troop>& red, Options options, Field field, int seats) {
  const Era both = eraFor(blue, red);
  Forces forces{options};
  std::vector<Side> sides;
  for (int seat = 0; seat < seats; ++seat) {
    sides.push_back(static_cast<Side>(seat % 2));
    forces.rosters.push_back({.era = both, .commanders = {{"First"}, {"Second"}}});
    for (const Troop& troop : seat % 2 == 0 ? blue : red)
      forces.rosters.back().units.push_back({troop.type, troop.type, troop.quality});
  }
  return {{std::move(field), {}, {Zone{0, 0, 2, 20}, Zone{28, 0, 2, 20}}, {.limit = 3}}, forces, sides};
}

}  // namespace

Engagement::Engagement(const std::vector<Troop>& blue, const std::vector<Troop>& red, Options options, Field field,
                       int seats)
    : game(gameOf(blue, red, options, std::move(field), seats)) {
  PieceId id = 0;
  for (const std::vector<Troop>* troops : {&blue, &red}) {
    id += 2;
    for (const Troop& troop : *troops) put(id++, troop.column, troop.row);
  }
  put(0, blue[0].column - 2, blue[0].row);
  while (game.prompt().asking == Asking::deployment) act({Verb::pass});
}

void Engagement::roll(const Faces& faces) {
  REQUIRE(game.prompt().asking == Asking::dice);
  REQUIRE(faces.size() == game.prompt().dice.count);
  game.applyDice(faces);
}

void Engagement::act(const Action& action) {
  REQUIRE(judge(action) == "allowed");
  game.apply(action);
}

void Engagement::activate(int number) {
  REQUIRE(game.prompt().asking == Asking::bid);
  game.reveal({{static_cast<std::uint8_t>(number), 1}});
  act({Verb::pick, 0});
}

void Engagement::test(int face) {
  while (game.prompt().isChoice()) act({Verb::pass});
  roll({static_cast<std::uint8_t>(face)});
}

void Engagement::idle(PieceId commander) {
  REQUIRE(game.prompt().asking == Asking::bid);
  Revealed bids;
  bids.bids[piece(commander).seat] = 2;
  game.reveal(bids);
  act({Verb::pick, commander});
  test(6);
}

void Engagement::set(PieceId id, Marker marker, int count) {
  edit(id, [&](Piece& each) { each.markers.set(marker, count); });
}

void Engagement::put(PieceId id, int column, int row) {
  edit(id, [&](Piece& each) { each.body.at = at(column, row); });
}

void Engagement::face(PieceId id, Point direction) {
  edit(id, [&](Piece& each) { each.facing = game.scene().field().facingTowards(direction); });
}

Action Engagement::moveTo(PieceId id, int column, int row) const {
  return {.verb = Verb::move,
          .piece = id,
          .path = straightPath(game.unitScene().course(id, 1, Contact::stops), at(column, row))};
}

}  // namespace mettle::test
