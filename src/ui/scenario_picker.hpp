#pragma once

#include "match/setup.hpp"
#include "ui/map_picture.hpp"

namespace mettle::ui {

/// The cards from which a battle's scenario is chosen, and the choice of board.
class ScenarioPicker {
 public:
  ScenarioPicker(GameId game, Board board);

  const Scenario& chosen() const { return *scenarios_[chosen_]; }
  /// The chosen scenario's setup, on the chosen board.
  Setup setup() const;

  /// Returns whether another scenario was chosen.
  bool draw(Ui& ui, App& app, Rect& column);

 private:
  std::vector<const Scenario*> scenarios_;
  std::vector<MapPicture> pictures_;
  std::size_t chosen_ = 0;
  Board board_;
};

/// The choice between a person and the computer for one seat.
void drawController(Ui& ui, Rect row, std::string_view seatName, Controller& controller);

}  // namespace mettle::ui
