#pragma once

#include "ui/kit/ui.hpp"

namespace mettle::ui {

class QrCode {
 public:
  /// The text must be shorter than `store::longestLink`.
  explicit QrCode(const std::string& text);
  /// As large as fits with each module a whole number of the screen's own pixels.
  void draw(Ui& ui, Rect rect) const;

 private:
  std::vector<std::uint8_t> code_;
};

}  // namespace mettle::ui
