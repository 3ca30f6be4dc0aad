// The list of games. Adding one here makes everything that must know of it fail to compile.
#pragma once

#include <variant>

#include "games/bravado/game.hpp"
#include "games/brigandine/game.hpp"
#include "games/warband/game.hpp"

namespace mettle {

/// The three lists below are in this order.
enum class GameId : std::uint8_t { brigandine, bravado, warband };
constexpr std::string_view namesOf(GameId) { return "brigandine bravado warband"; }

using AnyForces = std::variant<brigandine::Forces, bravado::Forces, warband::Forces>;
using AnyGame = std::variant<brigandine::Game, bravado::Game, warband::Game>;
using AnyStep = std::variant<brigandine::Step, bravado::Step, warband::Step>;

template <class... Games>
constexpr bool arePlayable(const std::variant<Games...>*) {
  return (PlayableGame<Games> && ...);
}
static_assert(arePlayable(static_cast<AnyGame*>(nullptr)));
static_assert(std::variant_size_v<AnyForces> == countOf<GameId> && std::variant_size_v<AnyGame> == countOf<GameId> &&
              std::variant_size_v<AnyStep> == countOf<GameId>);

/// The game as one of a kind, such as `bravado::CommandGame`; null if it is not.
template <class Kind, class Any>
Kind* gameAs(Any& any) {
  return std::visit(
      [](auto& game) -> Kind* {
        if constexpr (std::is_convertible_v<decltype(&game), Kind*>) return &game;
        return nullptr;
      },
      any);
}

inline GameId idOf(const AnyGame& game) { return static_cast<GameId>(game.index()); }
const Scene& sceneOf(const AnyGame& game);
Prompt promptOf(const AnyGame& game);
/// F15, F17: the field actions that a piece may take now.
std::vector<Action> legalFieldActions(const AnyGame& game, PieceId id);

/// The game of these forces, set out for deployment. Throws BadInput if it cannot be played.
AnyGame newGame(Battlefield ground, const AnyForces& forces, const std::vector<Side>& sides);

}  // namespace mettle
