#pragma once

#include "match/setup.hpp"
#include "ui/map/map_picture.hpp"

namespace mettle::ui {

/// The cards from which a battle's scenario is chosen, and the choice of board.
class ScenarioPicker {
 public:
  ScenarioPicker(GameId game, std::string_view first) : game_(game) { showKindOf(first); }
  ScenarioPicker(std::vector<Scenario> scenarios, Board board)
      : scenarios_(std::move(scenarios)), pictures_(scenarios_.size()), board_(board) {}
  /// Lists the scenario of this id, and then the game's others of its kind.
  void showKindOf(std::string_view first);

  /// Lists the shipped delves, and one that is made up from the seed.
  void showDelves(std::uint64_t seed);
  /// Does nothing if there is none of this id in the list.
  void choose(std::string_view id);
  const Scenario& chosen() const { return scenarios_[chosen_]; }
  /// The chosen scenario's setup, on the chosen board.
  Setup setup() const;

  /// Returns whether another scenario was chosen.
  bool draw(Ui& ui, App& app, Rect& column);

 private:
  void drawScenario(Ui& ui, App& app, Rect rect, std::size_t index);
  void drawBriefingAndBoard(Ui& ui, Rect& column);

  GameId game_{};
  std::vector<Scenario> scenarios_;
  std::vector<MapPicture> pictures_;
  std::size_t chosen_ = 0;
  Board board_ = Board::hex;
};

}  // namespace mettle::ui
