#include "ui/battle/game_view.hpp"

#include "render/overlays.hpp"

namespace mettle::ui {

Choice choiceOf(Battle& battle, std::string label, const Action& action, std::optional<Icon> icon) {
  return {std::move(label), [&battle, action](Ui& ui) { battle.submit(ui, std::array{action}); }, icon,
          refusalText(battle.match().judge(action))};
}

void tagPiece(const Ui& ui, const Camera& camera, const Battle& battle, PieceId id, std::string_view text,
              std::string_view detail, Colour fill) {
  const Piece& piece = battle.shown().pieces[id];
  // Above a board that is only a strip lies the legend.
  const float way = camera.visible().top - camera.room().top > 40 ? 1 : -1;
  drawTag(ui, camera, camera.toScreen(piece.body.at), way * (radiusOf(camera, battle.field(), piece) + 12), text,
          detail, fill, &battle.shown());
}

}  // namespace mettle::ui
