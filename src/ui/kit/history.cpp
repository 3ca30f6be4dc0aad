#include "ui/kit/history.hpp"

#include "ui/kit/widgets.hpp"

namespace mettle::ui {

void UndoControls::drawButtons(Ui& ui, Rect& bar, bool withRedo) {
  const auto chord = [&](ImGuiKeyChord modifiers) {
    return !ui.covered() && !ImGui::GetIO().WantTextInput && ImGui::IsKeyChordPressed(modifiers | ImGuiKey_Z);
  };
  const auto ask = [&](int step) {
    *asked_ = step;
    ui.dismissNotice();
    ui.animate();
  };

  const Button redo{.sign = Sign::redo, .text = "", .refusal = ahead_ > 0 ? "" : "There is nothing to redo."};
  if ((withRedo && button(ui, bar.cutRight(touchSize, 4), "Redo", redo)) || chord(ImGuiMod_Ctrl | ImGuiMod_Shift))
    ask(1);

  const Button undo{.sign = Sign::undo, .text = "", .refusal = behind_ > 0 ? "" : "There is nothing to undo."};
  if (button(ui, bar.cutRight(touchSize, 4), "Undo", undo) || chord(ImGuiMod_Ctrl)) ask(-1);
}

void UndoControls::offerUndo(Ui& ui, std::string news) const {
  ui.inform(std::move(news), [asked = asked_] { *asked = -1; });
}

}  // namespace mettle::ui
