#pragma once

#include <memory>

#include "ui/ui.hpp"

namespace mettle::ui {

/// Offers to undo a change to something on a screen, by a notice that may outlive the screen.
template <class T>
class PutBack {
 public:
  void offer(Ui& ui, std::string news, const T& before) const {
    ui.inform(std::move(news), [wanted = wanted_, before] { *wanted = before; });
  }
  /// Call in each frame. Returns whether it changed the value.
  bool restore(T& value) const {
    std::optional<T> before = std::exchange(*wanted_, std::nullopt);
    if (before) value = std::move(*before);
    return before.has_value();
  }

 private:
  std::shared_ptr<std::optional<T>> wanted_ = std::make_shared<std::optional<T>>();
};

}  // namespace mettle::ui
