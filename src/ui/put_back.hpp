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
  /// Call in each frame.
  void restore(T& value) const {
    if (std::optional<T> before = std::exchange(*wanted_, std::nullopt)) value = std::move(*before);
  }

 private:
  std::shared_ptr<std::optional<T>> wanted_ = std::make_shared<std::optional<T>>();
};

}  // namespace mettle::ui
