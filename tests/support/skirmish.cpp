#include "support/skirmish.hpp"

#include "field/straight.hpp"

namespace mettle::test {
namespace {

Game gameOf(const std::vector<Man>& blue, const std::vector<Man>& red, Field field, Goals goals, Options options) {
  Forces forces{options, rostersOf(blue, red)};
  store::completeForces(forces.rosters, forces.classes);
  const Zone everywhere{0, 0, field.map.columns, field.map.rows};
  Game game({std::move(field), {}, {everywhere, everywhere}, std::move(goals)}, forces, std::array<Side, 2>{0, 1});
  game.restore(placed(game.table(), blue, red), {});
  return game;
}

}  // namespace

std::vector<Roster> rostersOf(const std::vector<Man>& blue, const std::vector<Man>& red) {
  std::vector<Roster> rosters(2);
  for (const Man& man : blue) rosters[0].soldiers.push_back(man.soldier);
  for (const Man& man : red) rosters[1].soldiers.push_back(man.soldier);
  return rosters;
}

Table placed(Table table, const std::vector<Man>& blue, const std::vector<Man>& red) {
  for (std::size_t id = 0; id < table.pieces.size(); ++id)
    table.pieces[id].body.at = (id < blue.size() ? blue[id] : red[id - blue.size()]).place;
  return table;
}

Skirmish::Skirmish(const std::vector<Man>& blue, const std::vector<Man>& red, Field field, Goals goals, Options options)
    : game(gameOf(blue, red, std::move(field), std::move(goals), options)) {
  nextRound();
}

void Skirmish::roll(const Faces& faces) {
  REQUIRE(game.prompt().asking == Asking::dice);
  REQUIRE(faces.size() == asked().count);
  for (std::size_t i = 0; i < faces.size(); ++i) REQUIRE(canShow(asked(), i, faces[i]));
  game.applyDice(faces);
}

void Skirmish::initiative(int blue, int red) {
  REQUIRE(game.step().stage == Stage::initiative);
  roll({static_cast<std::uint8_t>(blue)});
  roll({static_cast<std::uint8_t>(red)});
}

void Skirmish::act(const Action& action) {
  REQUIRE(judge(action) == "allowed");
  game.apply(action);
}

void Skirmish::passTo(Phase phase) {
  while (game.prompt().isChoice() && game.phase() != phase) act({Verb::pass});
}

void Skirmish::set(PieceId id, Marker marker, int count) {
  Table table = game.table();
  table.pieces[id].markers.set(marker, count);
  game.moveNewsTo(events_);
  game.restore(table, game.step());
}

void Skirmish::order(Seat seat, StandingOrder order) {
  Table table = game.table();
  table.seats[seat].set(Marker::standingOrder, static_cast<int>(order));
  game.moveNewsTo(events_);
  game.restore(table, game.step());
}

Action Skirmish::moveTo(PieceId id, int column, int row) const {
  return {.verb = Verb::move, .piece = id, .path = straightPath(game.combat().moveCourse(id), at(column, row))};
}

Rolled Skirmish::lastRoll() {
  game.moveNewsTo(events_);
  for (std::size_t i = events_.size(); i-- > 0;) {
    if (const auto* rolled = std::get_if<Rolled>(&events_[i])) return *rolled;
  }
  FAIL("nothing has been rolled");
  return {};
}

}  // namespace mettle::test
