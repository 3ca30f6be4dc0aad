#include "ui/game_views/views.hpp"

namespace mettle::ui {

std::unique_ptr<GameView> viewOf(Battle& battle) {
  const auto makeView = entryFor(battle.setup().game(), std::array{brigandineView, bravadoView, warbandView});
  return makeView(battle);
}

}  // namespace mettle::ui
