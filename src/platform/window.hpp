#pragma once

#include <deque>

#include "platform/platform.hpp"

namespace mettle {

/// Dear ImGui and the program, on the GL context that is current.
class Window {
 public:
  Window(Platform& platform, ProgramMaker make);
  ~Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  /// Call on any event. A change shows in the frame after the one that takes it in.
  void wake() { framesOwed_ = 2; }
  /// Call before handing ImGui a press or a release, with the time in seconds at which it was made.
  void stamp(double time);
  /// The browser's Back button. Each press has a frame of its own.
  void goBack() { ++backs_; }
  bool mayClose() { return program_->mayClose(); }
  bool wantsFrame() const { return framesOwed_ > 0; }
  bool isPreparing() const { return program_->isPreparing(); }
  /// ImGui must have been told the size of the screen and the time.
  void drawFrame();
  /// Returns whether there is more to do. It may make a frame wanted.
  bool work();

  Input input;

 private:
  void enlarge();
  void takeStamps();
  void takeBack();

  std::unique_ptr<Program> program_;
  /// The last of ImGui's events to have been scaled.
  unsigned scaled_ = 0;
  /// For each stamp, the id of ImGui's next event and the time.
  std::deque<std::pair<unsigned, double>> stamps_;
  double time_ = 0;
  int backs_ = 0;
  bool wentBack_ = false;
  int framesOwed_ = 2;
};

}  // namespace mettle
