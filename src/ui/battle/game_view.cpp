#include "ui/battle/game_view.hpp"

#include "render/overlays.hpp"

namespace mettle::ui {

Choice choiceOf(Battle& battle, std::string label, const Action& action, std::optional<Icon> icon) {
  const auto submit = [&battle, action](Ui& ui) { battle.submit(ui, std::array{action}); };
  return {.label = std::move(label), .take = submit, .icon = icon, .refusal = battle.match().judge(action)};
}

void tagPiece(const Ui& ui, const Camera& camera, const Battle& battle, PieceId id, std::string_view text,
              std::string_view detail, Colour fill) {
  const Piece& piece = battle.shown().pieces[id];
  const float distance = radiusOf(camera, battle.field(), piece) + 12;

  drawTag(ui, camera, camera.toScreen(piece.body.at), -distance, text, detail, fill, &battle.shown());
}

}  // namespace mettle::ui
