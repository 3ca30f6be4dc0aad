#pragma once

#include <functional>
#include <utility>

#include "ui/shell/app.hpp"

namespace mettle::ui {

/// Holds the one dialog that is open on the company's screen. A dialog may ask for another while it is being drawn.
class DialogSlot {
 public:
  /// Draws a dialog, and returns whether it is still open.
  using Draw = std::function<bool(Ui&, App&)>;

  /// For a dialog that is a function. It takes the slot at the next `draw`.
  void open(Draw function) { asked_ = std::move(function); }
  /// The same for a dialog that is an object with a `draw`.
  template <class Dialog>
    requires requires { &Dialog::draw; }
  void open(Dialog object) {
    asked_ = [kept = std::move(object)](Ui& ui, App& app) mutable { return kept.draw(ui, app); };
  }

  /// Returns whether there was a dialog to draw.
  bool draw(Ui& ui, App& app) {
    if (asked_) {
      shown_ = std::move(asked_);
      asked_ = nullptr;
    }
    if (!shown_) return false;

    const bool staysOpen = shown_(ui, app);
    if (!staysOpen) shown_ = nullptr;
    return true;
  }

 private:
  Draw shown_;
  Draw asked_;
};

}  // namespace mettle::ui
