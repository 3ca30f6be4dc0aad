#pragma once

#include <cstdint>

namespace mettle::ui {

/// Keeps the second press of a double click, a double tap or a repeated key off whatever the first has brought up.
/// Widgets are known by their ids, and 0 is for none, such as the map.
class PressGuard {
 public:
  struct Press {
    /// A key's code, or `pointer`.
    int by = pointer;
    /// When it was made, in seconds.
    double time = 0;
    /// Where, for the pointer.
    float x = 0;
    float y = 0;
  };
  static constexpr int pointer = 0;

  /// Whether it comes so soon after the last, and so near it, that the player cannot have seen what is there now.
  bool isSecond(const Press& press) const;
  /// Whether a second press may go to the widget: only if it is the one that took the first, and is made for repeating.
  bool maySecond(std::uint32_t widget) const { return repeats_ && widget == widget_; }
  /// The widget that took the last press.
  std::uint32_t widget() const { return widget_; }

  /// Notes a press that was taken.
  void note(const Press& press, std::uint32_t widget, bool repeats);
  /// The widget has gone, and any other of its name is a new one.
  void loseWidget() { repeats_ = false; }
  /// The player has chosen a widget in some other way, so the next press is a first.
  void reset() { *this = {}; }

 private:
  Press last_{.by = -1};
  std::uint32_t widget_ = 0;
  bool repeats_ = false;
};

}  // namespace mettle::ui
