#include "platform/window.hpp"


#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include <imgui_internal.h>


#include <utility>

namespace mettle {

Window::Window(Platform& platform, ProgramMaker make) {
  ImGui::GetIO().IniFilename = nullptr;
  ImGui_ImplOpenGL3_Init(platform.glslVersion().c_str());
  program_ = make(platform);
}

Window::~Window() {
  program_.reset();
  ImGui_ImplOpenGL3_Shutdown();
  
}

bool Window::work() {
  const Work outcome = program_->work();
  if (outcome == Work::news) framesOwed_ = std::max(framesOwed_, 1);
  return outcome != Work::none;
}

void Window::drawFrame() {
  ImGui_ImplOpenGL3_NewFrame();
  
  // ImGui spreads a quick press and release over several frames.
  if (!ImGui::GetCurrentContext()->InputEventsQueue.empty()) wake();
  ImGui::NewFrame();
  --framesOwed_;
  if (program_->frame(std::exchange(input, {}))) framesOwed_ = std::max(framesOwed_, 1);
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  
}

}  // namespace mettle
