// The least that a Dear ImGui page can be: one frame with one line of text. The benchmark's yardstick.
#include <emscripten.h>
#include <emscripten/html5_webgl.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include "core/embedded.hpp"

int main() try {
  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.majorVersion = 2;
  attributes.antialias = false;
  attributes.enableExtensionsByDefault = false;
  emscripten_webgl_make_context_current(emscripten_webgl_create_context("#canvas", &attributes));
  ImGui::CreateContext();
  ImGui::GetIO().DisplaySize = {1280, 720};
  const std::string_view font = mettle::bytesOf(mettle::fontFiles(), "sans.ttf");
  ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(font.data()), static_cast<int>(font.size()), 16);
  ImGui_ImplOpenGL3_Init("#version 300 es");
  ImGui_ImplOpenGL3_NewFrame();
  ImGui::NewFrame();
  ImGui::GetBackgroundDrawList()->AddText({20, 20}, IM_COL32_BLACK, "A bare page");
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  emscripten_run_script("performance.mark('mettle:ready')");
} catch (...) {
  return 1;
}
