#include "ai/party_player.hpp"
#include "ai/players.hpp"
#include "engine/field_actions.hpp"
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

/// For one of these soldiers.
template <class Game>
Action soldierProposal(const Game& game, const Bounded<PieceId, maxPieces>& pieces, Random& random) {
  const Asking asking = game.prompt().asking;
  if (random.oneIn(60))
    return {.verb = Verb::standingOrder, .value = anyValue(random, countOf<brigandine::StandingOrder>)};
  if (asking == Asking::defence) return {random.oneIn(2) ? Verb::defend : Verb::pass};
  if (pieces.empty() || random.oneIn(12)) return {Verb::pass};
  const PieceId id = random.pick(pieces);
  if (asking == Asking::deployment) return randomPlacement(game.scene(), id, random);
  if (random.oneIn(10))
    return {.verb = random.oneIn(3) ? Verb::form : Verb::draw, .piece = id, .value = anyValue(random, 3)};
  const Courses courses = game.coursesOf(id);
  if (const std::vector<Action> offers = courses.empty() || random.oneIn(2) ? game.offers(id) : std::vector<Action>{};
      !offers.empty())
    return random.pick(offers);
  return courses.empty() ? Action{Verb::move, id} : randomMove(game.scene(), id, random.pick(courses), random);
}

std::optional<Action> commandProposal(const bravado::CommandGame& game, const View& view) {
  Random& random = view.random;
  switch (game.prompt().asking) {
    // Mostly low bids, or few games would last until the armies meet.
    case Asking::bid:
      return Action{.verb = Verb::bid,
                    .value = static_cast<std::uint8_t>(1 + anyValue(random, random.oneIn(6) ? 6 : 2))};
    case Asking::pluck: return Action{view.pluck > 0 && !random.oneIn(4) ? Verb::pluck : Verb::pass};
    case Asking::commander:
      return random.oneIn(2) ? Action{Verb::pass}
                             : Action{Verb::pick, random.pick(bravado::commandersOf(game.table(), view.seat))};
    default: return std::nullopt;
  }
}

/// The seat's pieces; under orders, only those that were activated.
auto piecesAsked(const bravado::CommandGame& game, Seat seat) {
  const bool ordering = game.prompt().asking == Asking::orders;
  return game.table().where(
      [&](const Piece& piece) { return piece.seat == seat && (!ordering || piece.has(Marker::commanded)); });
}

Action proposal(const brigandine::Game& game, const View& view) {
  if (view.random.oneIn(60)) return {.verb = Verb::delay, .value = anyValue(view.random, 2)};
  if (game.scene().story().isDelve() && view.random.oneIn(30)) {
    Action settingDown = actionOf(brigandine::Venture::setDown);
    settingDown.piece = game.scene().chart()[Gauge::bearer];
    return settingDown;
  }
  return soldierProposal(game, game.table().ofSeat(view.seat), view.random);
}

Action proposal(const warband::Game& game, const View& view) {
  if (const std::optional<Action> answer = commandProposal(game, view)) return *answer;
  return soldierProposal(game, piecesAsked(game, view.seat), view.random);
}

Action proposal(const bravado::Game& game, const View& view) {
  if (const std::optional<Action> answer = commandProposal(game, view)) return *answer;
  Random& random = view.random;
  const Prompt prompt = game.prompt();
  const auto pieces = piecesAsked(game, view.seat);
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

/// For one of the seat's pieces, if it has any.
std::optional<Action> randomFieldAction(const Scene& scene, const View& view) {
  const auto pieces = scene.table().ofSeat(view.seat);
  if (pieces.empty()) return std::nullopt;

  const std::vector<Action> actions = fieldActionsOf(scene, view.random.pick(pieces));
  if (actions.empty()) return std::nullopt;
  return view.random.pick(actions);
}

/// Proposes answers until the judge allows one, and passes after a dozen if passing is allowed.
template <class Game>
Action firstLegal(const Game& game, const View& view) {
  const std::optional<Action> onTheField = view.random.oneIn(4) ? randomFieldAction(game.scene(), view) : std::nullopt;
  if (onTheField && !game.judge(*onTheField)) return *onTheField;

  for (int tries = 0;; ++tries) {
    const Action action = tries == 12 ? Action{Verb::pass} : proposal(game, view);
    if (!game.judge(action)) return action;
  }
}

}  // namespace

Action randomChoice(const brigandine::Game& game, const View& view) {
  return game.scene().isExploring() ? randomVenture(game.combat(), view.random) : firstLegal(game, view);
}

Action randomChoice(const bravado::Game& game, const View& view) { return firstLegal(game, view); }
Action randomChoice(const warband::Game& game, const View& view) { return firstLegal(game, view); }

}  // namespace mettle::ai
