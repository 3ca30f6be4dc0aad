#pragma once

#include <SDL.h>

#include "platform/platform.hpp"

namespace mettle {

/// An SDL window with a GL context and Dear ImGui. Set the context's attributes before making one.
class Window {
 public:
  Window(Platform& platform, ProgramMaker make);
  ~Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  /// Call on any event. A change shows in the frame after the one that takes it in.
  void wake() { framesOwed_ = 2; }
  bool wantsFrame() const { return framesOwed_ > 0; }
  void drawFrame();
  /// Returns whether there is more to do. It may make a frame wanted.
  bool work();

  Input input;

 private:
  SDL_Window* window_ = nullptr;
  SDL_GLContext context_ = nullptr;
  std::unique_ptr<Program> program_;
  int framesOwed_ = 2;
};

}  // namespace mettle
