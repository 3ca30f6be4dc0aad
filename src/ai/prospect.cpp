#include "ai/prospect.hpp"

#include <cmath>

#include "core/dice_source.hpp"

namespace mettle {
namespace {

double shareLost(const brigandine::SoldierScene& troops, Side side) {
  double lost = 0;
  double all = 0;
  for (PieceId id = 0; id < troops.table().pieces.size(); ++id) {
    if (!troops.piece(id).countsFor(side)) continue;
    const double points = std::max<int>(troops.classOf(id).points, 1) * troops.soldier(id).men;
    all += points;
    lost += points * (!troops.piece(id).lost()
                          ? (troops.isUnit(id) ? 1 : 0.75) * (1 - (1.0 * troops.hitsLeft(id) / troops.startingHits(id)))
                          : 1);
  }
  return lost / std::max(all, 1.0);
}

/// How near a side is to losing, from 0 to about 1.
double plightOf(const AnyGame& game, Side side) {
  const auto* soldiers = gameAs<const brigandine::SoldierGame>(game);
  const auto* command = gameAs<const bravado::CommandGame>(game);
  const double lost = soldiers != nullptr ? shareLost(soldiers->combat(), side) : 0;
  if (command == nullptr) return lost;
  double shaken = 0;
  double down = 0;
  double leaders = 0;
  for (const Piece& piece : command->table().pieces) {
    if (piece.side != side || !piece.known()) continue;
    if (!piece.commander) shaken += entryFor(piece.grade(), std::array{0.0, 0.12, 0.36, 0.85, 1.0});
    if (!piece.beganLeading()) continue;
    down += !piece.present() || !piece.leads() ? 1 : (piece.has(Marker::exhausted) ? 0.6 : 0);
    ++leaders;
  }
  shaken /= std::max(1, bravado::breaking(command->table(), side, command->breakingQuarters()).of);
  leaders = std::max(leaders, 1.0);
  return (soldiers != nullptr ? (0.7 * lost) + (0.3 * shaken) : 0.5 * shaken) + (0.6 * down * down / leaders / leaders);
}

}  // namespace

double prospectOf(const AnyGame& game) {
  if (const Table& table = sceneOf(game).table(); table.over()) return (2 * scoreOf(table.outcome, 0)) - 1;
  const std::array plights{plightOf(game, 0), plightOf(game, 1)};
  // A lead counts for more when little is left.
  const double lead = 3 * (plights[1] - plights[0]) / std::max(0.7, 2 - plights[0] - plights[1]);
  return lead / std::sqrt(1 + (lead * lead));
}

double prospectAfterDice(const AnyGame& game, Throw dice, Random& random, int throws) {
  const std::uint64_t seed = random.next();
  std::uint32_t thrown = 0;
  double sum = 0;
  for (int i = 0; i < throws; ++i) {
    AnyGame trial = game;
    std::visit([&](auto& each) { each.applyDice(throwDice(dice, seed, thrown)); }, trial);
    sum += prospectOf(trial);
  }
  return sum / throws;
}

}  // namespace mettle
