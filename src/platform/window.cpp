#include "platform/window.hpp"

#include <SDL_opengl.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>
#include <imgui_impl_sdl2.h>
#include <imgui_internal.h>

#include <stdexcept>
#include <utility>

namespace mettle {

Window::Window(Platform& platform, ProgramMaker make) {
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  window_ = SDL_CreateWindow("Mettle", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1280, 800,
                             SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  if (window_ != nullptr) context_ = SDL_GL_CreateContext(window_);
  if (context_ == nullptr) throw std::runtime_error(concat("cannot open a window with OpenGL: ", SDL_GetError()));
  if (!platform.hasPage()) {
    SDL_GL_SetSwapInterval(1);
    SDL_SetWindowMinimumSize(window_, 360, 360);
  }

  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui_ImplSDL2_InitForOpenGL(window_, context_);
  ImGui_ImplSDL2_SetGamepadMode(ImGui_ImplSDL2_GamepadMode_Manual);
  ImGui_ImplOpenGL3_Init(platform.glslVersion().c_str());
  program_ = make(platform);
}

Window::~Window() {
  program_.reset();
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplSDL2_Shutdown();
  ImGui::DestroyContext();
  SDL_GL_DeleteContext(context_);
  SDL_DestroyWindow(window_);
}

bool Window::work() {
  const Work outcome = program_->work();
  if (outcome == Work::news) framesOwed_ = std::max(framesOwed_, 1);
  return outcome != Work::none;
}

void Window::drawFrame() {
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplSDL2_NewFrame();
  // ImGui spreads a quick press and release over several frames.
  if (!ImGui::GetCurrentContext()->InputEventsQueue.empty()) wake();
  ImGui::NewFrame();
  --framesOwed_;
  if (program_->frame(std::exchange(input, {}))) framesOwed_ = std::max(framesOwed_, 1);
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  SDL_GL_SwapWindow(window_);
}

}  // namespace mettle
