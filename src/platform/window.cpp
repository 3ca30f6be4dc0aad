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
  if (outcome == Work::news || outcome == Work::moreAndNews) framesOwed_ = std::max(framesOwed_, 1);
  return outcome == Work::more || outcome == Work::moreAndNews;
}

/// For larger text, and on a large screen, the program sees a smaller screen with finer pixels, though never one too
/// small for its narrowest layout.
void Window::enlarge() {
  ImGuiIO& io = ImGui::GetIO();
  const float roomy = std::max(1.0F, std::floor(4 * std::min(io.DisplaySize.x / 1500, io.DisplaySize.y / 740)) / 4);
  constexpr ImVec2 smallestLayout{180, 320};
  const float most = std::min(io.DisplaySize.x / smallestLayout.x, io.DisplaySize.y / smallestLayout.y);
  input.scale = std::clamp(most, 1.0F, roomy * program_->scale());
  io.DisplaySize /= input.scale;
  io.DisplayFramebufferScale *= input.scale;
  for (std::array<float, 2>* pair : {&input.pinchAt, &input.pinchMove})
    *pair = {(*pair)[0] / input.scale, (*pair)[1] / input.scale};
  for (ImGuiInputEvent& event : ImGui::GetCurrentContext()->InputEventsQueue) {
    if (event.EventId <= scaled_ || event.Type != ImGuiInputEventType_MousePos) continue;
    scaled_ = event.EventId;
    event.MousePos.PosX /= input.scale;
    event.MousePos.PosY /= input.scale;
  }
}

void Window::stamp(double time) { stamps_.emplace_back(ImGui::GetCurrentContext()->InputEventsNextEventId, time); }

/// ImGui has just taken in some of its events, and left the rest for later frames.
void Window::takeStamps() {
  const ImVector<ImGuiInputEvent>& waiting = ImGui::GetCurrentContext()->InputEventsQueue;
  while (!stamps_.empty() && (waiting.empty() || stamps_.front().first < waiting[0].EventId)) {
    time_ = stamps_.front().second;
    stamps_.pop_front();
  }
  input.time = time_;
}

/// What one press closes is gone only after the next frame, so that one takes none.
void Window::takeBack() {
  input.back = wentBack_ = backs_ > 0 && !wentBack_;
  if (backs_ > 0) wake();
  if (input.back) --backs_;
}

void Window::drawFrame() {
  enlarge();
  if (input.graphicsRenewed) {
    ImGui_ImplOpenGL3_DestroyDeviceObjects();
    ImGui_ImplOpenGL3_CreateDeviceObjects();
  }

  // ImGui spreads a quick press and release over several frames.
  if (!ImGui::GetCurrentContext()->InputEventsQueue.empty()) wake();
  ImGui::NewFrame();
  takeStamps();
  takeBack();
  --framesOwed_;
  if (program_->frame(std::exchange(input, {}))) framesOwed_ = std::max(framesOwed_, 1);
  ImGui::Render();
  // It only makes the shaders, the first time. By now the graphics card has had time to start.
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace mettle
