#pragma once

#include <cstdint>

namespace mettle::ui {

/// What the battle screen can show over the battle. `BattleScreen::drawDialog` draws each.
enum class Dialog : std::uint8_t {
  none,
  menu,
  concede,
  log,
  result,
  share,
  privateLink,
  hint,
  targets,
  settings,
  shortcuts,
  table
};

/// The two things about a battle that open a dialog by themselves, as `BattleState` gives them.
struct Milestones {
  bool moveIsReady = false;
  bool finished = false;
};

/// Which dialog is open. The link is offered as a move becomes ready to send, and the result is shown as the battle
/// ends; each only once, so that it can be closed.
class DialogState {
 public:
  /// A move that was ready already is not offered again, but a battle that was over shows its result.
  DialogState(bool moveIsReady, bool replay) : milestones_{.moveIsReady = moveIsReady}, replay_(replay) {}

  Dialog current() const { return current_; }
  void open(Dialog dialog) { current_ = dialog; }

  /// Call in each frame. Returns whether the result has come or gone, which it never does in a replay.
  bool follow(Milestones now);
  /// As they were last followed.
  Milestones milestones() const { return milestones_; }

 private:
  Dialog current_ = Dialog::none;
  Milestones milestones_;
  bool replay_;
};

}  // namespace mettle::ui
