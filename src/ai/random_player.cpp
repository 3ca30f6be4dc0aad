#include "ai/players.hpp"
#include "field/straight.hpp"

namespace mettle::ai {
namespace {

Action randomProposal(const brigandine::Game& game, const Prompt& prompt, Random& random) {
  const auto anyValue = [&](std::size_t count) {
    return static_cast<std::uint8_t>(random.below(static_cast<int>(count)));
  };
  if (random.oneIn(60)) return {.verb = Verb::delay, .value = anyValue(2)};
  if (random.oneIn(60)) return {.verb = Verb::standingOrder, .value = anyValue(countOf<brigandine::StandingOrder>)};
  if (prompt.asking == Asking::defence) return {random.oneIn(2) ? Verb::defend : Verb::pass};
  const auto pieces = game.table().ofSeat(prompt.seat);
  if (pieces.empty() || random.oneIn(12)) return {Verb::pass};

  const PieceId id = random.pick(pieces);
  if (prompt.asking == Asking::deployment) {
    const Point at = game.fray().piece(id).body.at + Point{random.between(-1200, 1200), random.between(-1200, 1200)};
    return {.verb = Verb::place, .piece = id, .path = {game.fray().field().snapped(at)}};
  }
  if (const std::vector<Action> offers = game.offers(id); !offers.empty()) return random.pick(offers);
  if (random.oneIn(10)) return {.verb = Verb::draw, .piece = id, .value = anyValue(3)};
  if (game.judgeMover(id)) return {Verb::move, id};
  return {.verb = Verb::move, .piece = id, .path = randomPath(game.fray(), id, game.fray().moveCourse(id), random)};
}

}  // namespace

Path randomPath(const Scene& scene, PieceId mover, const Course& course, Random& random) {
  const Field& field = scene.field();
  const Body self = scene.piece(mover).body;
  const Length span = course.span();
  Point step{random.between(-span, span), random.between(-span, span)};
  if (const auto enemies = scene.table().enemiesOf(mover); !enemies.empty() && random.oneIn(2)) {
    step = field.touching(self.radius, scene.piece(random.pick(enemies)).body, self.at) - self.at;
  }
  if (length(step) > span) step = withLength(step, random.between(span / 2, span));
  return straightPath(course, field.snapped(self.at + step));
}

Action randomChoice(const brigandine::Game& game, Random& random) {
  const Prompt prompt = game.prompt();
  for (int tries = 0; tries < 12; ++tries) {
    const Action action = randomProposal(game, prompt, random);
    if (!game.judge(action)) return action;
  }
  return {Verb::pass};
}

}  // namespace mettle::ai
