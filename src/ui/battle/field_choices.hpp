#pragma once

#include "ui/battle/game_view.hpp"

namespace mettle::ui {

/// F15, F17: the doors, prizes, prisoners and ways out that the player who is being asked has in reach.
class FieldChoices {
 public:
  FieldChoices() = default;
  explicit FieldChoices(const Match& match);

  /// Whether there is nothing to wait for. A song or a blessing that would not help does not count.
  bool empty() const {
    return !obvious_ && std::ranges::all_of(actions_, [](const Action& action) { return action.verb == Verb::aid; });
  }
  /// Adds a button for each thing that can be done, by the selected piece if it can do it. One that serves the player's
  /// goals takes the gold button from ending the phase.
  void addTo(Decision& asked, Battle& battle, PieceId selected) const;

 private:
  std::vector<Action> actions_;
  std::optional<Action> obvious_;
};

Choice choiceOfFieldAction(Battle& battle, const Action& action);

/// The opening of the door in this cell, by any piece that can; for a press on the door itself.
std::optional<Action> openingAt(const Match& match, Cell cell);

}  // namespace mettle::ui
