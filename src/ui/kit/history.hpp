// Undo and redo, for builders and editors.
#pragma once

#include <deque>
#include <memory>

#include "ui/kit/ui.hpp"

namespace mettle::ui {

/// The controls of a history, whatever it is a history of.
class UndoControls {
 public:
  /// Cuts the buttons from the right of the bar, and takes Ctrl+Z and Ctrl+Shift+Z.
  void drawButtons(Ui& ui, Rect& bar, bool withRedo = true);
  /// Says what has just been done, on a notice whose button undoes it.
  void offerUndo(Ui& ui, std::string news) const;

 protected:
  std::size_t behind_ = 0;
  std::size_t ahead_ = 0;
  /// −1 or 1 once a step has been asked for. A notice may outlive the screen, so it shares this.
  std::shared_ptr<int> asked_ = std::make_shared<int>();
};

template <class State>
class History : public UndoControls {
 public:
  explicit History(State first) : states_{std::move(first)} {}

  State& present() { return states_[behind_]; }
  const State& present() const { return states_[behind_]; }

  /// A run of typing in one field is one step.
  void add(const Ui& ui, State state) {
    const bool typesOn = ui.typingRun() != 0 && ui.typingRun() == typingRun_;
    typingRun_ = ui.typingRun();

    states_.resize(typesOn ? behind_ : behind_ + 1);
    if (states_.size() == mostSteps) states_.pop_front();
    behind_ = states_.size();
    ahead_ = 0;
    states_.push_back(std::move(state));
  }

  /// Takes the step that the player has asked for, if any. Returns whether there is another present.
  bool step() {
    const int asked = std::exchange(*asked_, 0);
    if (asked < 0 && behind_ > 0) {
      --behind_;
    } else if (asked > 0 && ahead_ > 0) {
      ++behind_;
    } else {
      return false;
    }

    ahead_ = states_.size() - behind_ - 1;
    typingRun_ = 0;
    return true;
  }

 private:
  static constexpr std::size_t mostSteps = 200;

  std::deque<State> states_;
  std::uint32_t typingRun_ = 0;
};

}  // namespace mettle::ui
