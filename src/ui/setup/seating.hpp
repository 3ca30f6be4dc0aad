#pragma once

#include "ui/setup/scenario_picker.hpp"

namespace mettle::ui {

/// How many play a new battle, on which sides, and who controls each seat. It follows the chosen scenario, and keeps
/// what is chosen for opposed battles apart from what is chosen for co-operative ones.
class Seating {
 public:
  static constexpr std::size_t mostPlayers = maxSeats;

  /// The picker must outlive it.
  explicit Seating(const ScenarioPicker& scenarios) : scenarios_(scenarios) {}

  /// Whether the players are on one side, against a referee's monsters. No count includes the referee.
  bool together() const {
    return scenarios_.chosen().kind == ScenarioKind::coOperative || scenarios_.chosen().kind == ScenarioKind::delve;
  }
  /// How many the scenario was written for.
  std::size_t usualCount() const;
  /// Until it is chosen, the number of players is the scenario's.
  std::size_t count() const;
  void chooseCount(std::size_t players) { choices().count = players; }

  Side sideOf(std::size_t seat) const;
  Controller& controllerOf(std::size_t seat) { return choices().controllers[seat]; }
  Controller& referee() { return referee_; }
  /// In seat order, and then the referee if there is one.
  std::vector<Player> players() const;

  /// The numbers of players on offer, cut from the top of the column. Returns the one that was pressed.
  std::optional<std::size_t> drawCounts(Ui& ui, Rect& column) const;

 private:
  struct Choices {
    std::array<Controller, mostPlayers> controllers{};
    std::optional<std::size_t> count;
  };

  std::size_t fewestPlayers() const { return together() ? 1 : 2; }
  Choices& choices() { return together() ? coOperative_ : opposed_; }
  const Choices& choices() const { return together() ? coOperative_ : opposed_; }

  const ScenarioPicker& scenarios_;
  /// The first seat is a person's, and the rest are all played alike.
  static Choices usualChoices(Controller others);

  Choices opposed_ = usualChoices(Controller::recruit);
  Choices coOperative_ = usualChoices(Controller::human);
  Controller referee_ = Controller::recruit;
};

/// The width of a set-up's switches and lone buttons in this column.
inline float switchWidthIn(Rect column) { return std::min(column.width(), 366.0F); }

}  // namespace mettle::ui
