#include "ui/battle_screen/dialog_state.hpp"

namespace mettle::ui {

bool DialogState::follow(Milestones now) {
  const Milestones before = milestones_;
  milestones_ = now;

  // The last link is sent from the result.
  if (now.moveIsReady && !before.moveIsReady && !now.finished) current_ = Dialog::share;

  if (replay_ || now.finished == before.finished) return false;
  current_ = now.finished ? Dialog::result : Dialog::none;
  return true;
}

}  // namespace mettle::ui
