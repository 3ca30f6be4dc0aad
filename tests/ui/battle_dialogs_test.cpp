#include <doctest/doctest.h>

#include "ui/battle_screen/dialog_state.hpp"

using mettle::ui::Dialog;
using mettle::ui::DialogState;

TEST_CASE("the link is offered once for each move that becomes ready, but not for one that was ready on opening") {
  DialogState dialog(true, false);
  dialog.follow({.moveIsReady = true});
  CHECK(dialog.current() == Dialog::none);

  dialog.follow({});
  dialog.follow({.moveIsReady = true});
  CHECK(dialog.current() == Dialog::share);

  dialog.open(Dialog::none);
  dialog.follow({.moveIsReady = true});
  CHECK(dialog.current() == Dialog::none);
}

TEST_CASE("the result opens once as the battle ends, before any last link, and goes if the end is taken back") {
  DialogState dialog(false, false);
  dialog.open(Dialog::menu);
  CHECK(dialog.follow({.moveIsReady = true, .finished = true}));
  CHECK(dialog.current() == Dialog::result);

  dialog.open(Dialog::log);
  CHECK_FALSE(dialog.follow({.moveIsReady = true, .finished = true}));
  CHECK(dialog.current() == Dialog::log);

  CHECK(dialog.follow({}));
  CHECK(dialog.current() == Dialog::none);
}

TEST_CASE("a replay reaches the end of the battle without opening the result") {
  DialogState dialog(false, true);
  CHECK_FALSE(dialog.follow({.finished = true}));
  CHECK(dialog.current() == Dialog::none);
  CHECK(dialog.milestones().finished);
}
