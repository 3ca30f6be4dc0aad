#pragma once

#include "ui/forces/horde.hpp"
#include "ui/forces/rosters.hpp"

namespace mettle::ui {

/// Gives Blue's seats to people, and Red's to the computer.
void seatPeopleAsBlue(Setup& setup);

/// A scenario's game, players and forces.
class ForcesEditor {
 public:
  void draw(Ui& ui, App& app, Rect& column, Scenario& scenario);
  /// Call last in the frame.
  void drawDialogs(Ui& ui, App& app, Scenario& scenario);

 private:
  void drawMonsters(Ui& ui, Rect card, Setup& setup, Seat seat);
  void drawPlayer(Ui& ui, App& app, Rect card, Setup& setup, Seat seat);

  RosterPicker rosters_;
  HordePicker monsters_;
  /// The seat whose monsters are being picked.
  std::size_t picking_ = 0;
};

}  // namespace mettle::ui
