#include <imgui.h>
#include <imgui_stdlib.h>

#include "ui/kit/text_editing.hpp"

namespace mettle::ui {

std::optional<std::string> editedText(const Ui& ui, const TextBox& box, const std::string& text) {
  const auto& [id, rect, style, readOnly, multiline, takesFocus] = box;
  if (takesFocus && !ui.wasShown(id)) ImGui::SetKeyboardFocusHere();
  ImGui::SetCursorScreenPos(rect.min());
  ImGui::SetNextItemWidth(rect.width());
  ImGui::PushID(static_cast<int>(id));
  ImGui::PushFont(&ui.fontOf(style.face), style.size);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, multiline ? 4 : (rect.height() - style.size) / 2});
  ImGui::PushStyleColor(ImGuiCol_FrameBg, palette::none);
  ImGui::PushStyleColor(ImGuiCol_Text, style.colour);
  ImGui::PushStyleColor(ImGuiCol_InputTextCursor, style.colour);
  ImGui::GetIO().ConfigInputTextCursorBlink = false;
  std::string edited = text;
  const ImGuiInputTextFlags flags = readOnly ? ImGuiInputTextFlags_ReadOnly | ImGuiInputTextFlags_AutoSelectAll : 0;
  const bool changed = multiline ? ImGui::InputTextMultiline("##text", &edited, rect.max() - rect.min(), flags)
                                 : ImGui::InputText("##text", &edited, flags);
  ImGui::PopStyleColor(3);
  ImGui::PopStyleVar();
  ImGui::PopFont();
  ImGui::PopID();
  return changed ? std::optional(std::move(edited)) : std::nullopt;
}

}  // namespace mettle::ui
