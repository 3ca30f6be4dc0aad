#include <imgui.h>
#include <imgui_stdlib.h>

#include "ui/text_editing.hpp"

namespace mettle::ui {

std::optional<std::string> editedText(const Ui& ui, Rect rect, std::uint32_t id, const std::string& text, Style style,
                                      bool readOnly) {
  ImGui::SetCursorScreenPos(rect.min());
  ImGui::SetNextItemWidth(rect.width());
  ImGui::PushID(static_cast<int>(id));
  ImGui::PushFont(&ui.fontOf(style.face), style.size);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, (rect.height() - style.size) / 2});
  ImGui::PushStyleColor(ImGuiCol_FrameBg, palette::none);
  ImGui::PushStyleColor(ImGuiCol_Text, style.colour);
  ImGui::PushStyleColor(ImGuiCol_InputTextCursor, style.colour);
  ImGui::GetIO().ConfigInputTextCursorBlink = false;
  std::string edited = text;
  const bool changed = ImGui::InputText(
      "##text", &edited, readOnly ? ImGuiInputTextFlags_ReadOnly | ImGuiInputTextFlags_AutoSelectAll : 0);
  ImGui::PopStyleColor(3);
  ImGui::PopStyleVar();
  ImGui::PopFont();
  ImGui::PopID();
  return changed ? std::optional(std::move(edited)) : std::nullopt;
}

}  // namespace mettle::ui
