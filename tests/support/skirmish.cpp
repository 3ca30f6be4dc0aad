#include "support/skirmish.hpp"

#include "field/straight.hpp"

namespace mettle::test {
namespace {

Game gameOf(const std::vector<Man>& blue, const std::vector<Man>& red, Field field, Goals goals, Options options) {
  Forces forces{options, {}, store::shippedClasses()};
  for (const std::vector<Man>* men : {&blue, &red}) {
    forces.rosters.emplace_back();
    for (const Man& man : *men) forces.rosters.back().soldiers.push_back(man.soldier);
  }
  const Zone everywhere{0, 0, field.map.columns, field.map.rows};
  Game game({std::move(field), {}, {everywhere, everywhere}, std::move(goals)}, forces, std::array<Side, 2>{0, 1});
  Table table = game.table();
  for (std::size_t id = 0; id < table.pieces.size(); ++id) {
    table.pieces[id].body.at = (id < blue.size() ? blue[id] : red[id - blue.size()]).place;
  }
  game.restore(table, {});
  return game;
}

}  // namespace

Skirmish::Skirmish(const std::vector<Man>& blue, const std::vector<Man>& red, Field field, Goals goals, Options options)
    : game(gameOf(blue, red, std::move(field), std::move(goals), options)) {
  nextRound();
}

void Skirmish::roll(const Faces& faces) {
  REQUIRE(game.prompt().asking == Asking::dice);
  REQUIRE(faces.size() == asked().count);
  for (const int face : faces) REQUIRE(canShow(asked(), face));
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

Action Skirmish::moveTo(PieceId id, int column, int row) const {
  return {.verb = Verb::move, .piece = id, .path = straightPath(game.fray().moveCourse(id), at(column, row))};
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
