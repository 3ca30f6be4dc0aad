#pragma once

#include "ui/forces/horde.hpp"
#include "ui/forces/rosters.hpp"

namespace mettle::ui {

/// Gives Blue's seats to people, and Red's to the computer.
void seatPeopleAsBlue(Setup& setup);

/// A player who has been taken out of a scenario, with his force.
struct AbsentPlayer {
  Player player;
  AnyRoster roster;
  /// The kinds that the battle had, of which his force may use some.
  brigandine::Classes kinds;
};

/// A scenario's game, players and forces. What one press takes away, the opposite press brings back.
class ForcesEditor {
 public:
  void draw(Ui& ui, App& app, Rect& column, ScenarioKind& kind, Setup& setup);
  /// Call last in the frame.
  void drawDialogs(Ui& ui, App& app, Setup& setup);

 private:
  void drawPlayerCount(Ui& ui, Rect rect, std::string_view name, Setup& setup, Side side);
  void drawSideHeading(Ui& ui, Rect row, Setup& setup, Side side, bool ofMonsters);
  void drawMonsters(Ui& ui, Rect card, Setup& setup, Seat seat);
  void drawPlayer(Ui& ui, App& app, Rect card, Setup& setup, Seat seat);

  /// The scenario as it stood when each kind of battle was left, by the game and whether it is co-operative.
  std::map<std::pair<GameId, bool>, Scenario> leftAs_;
  /// By game and side, the last to leave at the back.
  std::map<std::pair<GameId, Side>, std::vector<AbsentPlayer>> absent_;

  RosterPicker rosters_;
  HordePicker monsters_;
  /// The seat whose monsters are being picked.
  std::size_t picking_ = 0;
};

}  // namespace mettle::ui
