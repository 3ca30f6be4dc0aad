#include "ai/players.hpp"
#include "field/straight.hpp"

namespace mettle::ai {
namespace {

Point randomStep(Random& random, Length span) { return {random.between(-span, span), random.between(-span, span)}; }

std::uint8_t anyValue(Random& random, std::size_t count) {
  return static_cast<std::uint8_t>(random.below(static_cast<int>(count)));
}

/// Some straight move: half of the time towards an enemy, so that random games come to blows.
Action randomMove(const Scene& scene, PieceId mover, const Course& course, Random& random) {
  const Field& field = scene.field();
  const Body self = scene.piece(mover).body;
  const Length span = course.span();
  Point step = randomStep(random, span);
  if (const auto enemies = scene.table().enemiesOf(mover); !enemies.empty() && random.oneIn(2)) {
    step = field.touching(self.radius, scene.piece(random.pick(enemies)).body, self.at) - self.at;
  }
  if (length(step) > span) step = withLength(step, random.between(span / 2, span));
  return {.verb = Verb::move, .piece = mover, .path = straightPath(course, field.snapped(self.at + step))};
}

Action randomPlacement(const Scene& scene, PieceId id, Random& random) {
  return {.verb = Verb::place,
          .piece = id,
          .path = {scene.field().snapped(scene.piece(id).body.at + randomStep(random, 2 * cellWidth))}};
}

Action proposal(const brigandine::Game& game, const View& view) {
  Random& random = view.random;
  const Asking asking = game.prompt().asking;
  if (random.oneIn(60)) return {.verb = Verb::delay, .value = anyValue(random, 2)};
  if (random.oneIn(60))
    return {.verb = Verb::standingOrder, .value = anyValue(random, countOf<brigandine::StandingOrder>)};
  if (asking == Asking::defence) return {random.oneIn(2) ? Verb::defend : Verb::pass};
  const auto pieces = game.table().ofSeat(view.seat);
  if (pieces.empty() || random.oneIn(12)) return {Verb::pass};

  const PieceId id = random.pick(pieces);
  if (asking == Asking::deployment) return randomPlacement(game.scene(), id, random);
  if (const std::vector<Action> offers = game.offers(id); !offers.empty()) return random.pick(offers);
  if (random.oneIn(10)) return {.verb = Verb::draw, .piece = id, .value = anyValue(random, 3)};
  if (game.judgeMover(id)) return {Verb::move, id};
  return randomMove(game.scene(), id, game.fray().moveCourse(id), random);
}

Action proposal(const bravado::Game& game, const View& view) {
  Random& random = view.random;
  const Prompt prompt = game.prompt();
  // Mostly low bids, or few games would last until the armies meet.
  if (prompt.asking == Asking::bid)
    return {.verb = Verb::bid, .value = static_cast<std::uint8_t>(1 + anyValue(random, random.oneIn(6) ? 6 : 2))};
  if (prompt.asking == Asking::pluck) return {view.pluck > 0 && !random.oneIn(4) ? Verb::pluck : Verb::pass};
  if (prompt.asking == Asking::commander)
    return random.oneIn(2) ? Action{Verb::pass}
                           : Action{Verb::pick, random.pick(bravado::commandersOf(game.table(), view.seat))};
  const auto pieces = game.table().where([&](const Piece& piece) {
    return piece.seat == view.seat && (prompt.asking != Asking::orders || piece.has(Marker::commanded));
  });
  if (pieces.empty() || random.oneIn(14)) return {Verb::pass};

  const PieceId id = prompt.piece != nobody ? prompt.piece : random.pick(pieces);
  if (random.oneIn(12))
    return {
        .verb = Verb::face, .piece = id, .path = {game.scene().field().facingTowards(randomStep(random, cellWidth))}};
  if (prompt.asking == Asking::deployment) return randomPlacement(game.scene(), id, random);
  if (const std::vector<Action> offers = game.offers(id); !offers.empty() && !random.oneIn(3))
    return random.pick(offers);
  const Courses courses = game.coursesOf(id);
  if (courses.empty() || random.oneIn(10)) return {Verb::form, id};
  return randomMove(game.scene(), id, random.pick(courses), random);
}

/// Proposes answers until the judge allows one, and passes after a dozen if passing is allowed.
template <class Game>
Action firstLegal(const Game& game, const View& view) {
  for (int tries = 0;; ++tries) {
    const Action action = tries == 12 ? Action{Verb::pass} : proposal(game, view);
    if (!game.judge(action)) return action;
  }
}

}  // namespace

Action randomChoice(const brigandine::Game& game, const View& view) { return firstLegal(game, view); }
Action randomChoice(const bravado::Game& game, const View& view) { return firstLegal(game, view); }

}  // namespace mettle::ai
