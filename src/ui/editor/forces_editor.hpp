#pragma once

#include "ui/brigandine/host.hpp"
#include "ui/rosters.hpp"

namespace mettle::ui {

/// A scenario's game, players and forces.
class ForcesEditor {
 public:
  void draw(Ui& ui, App& app, Rect& column, Scenario& scenario);
  /// Call last in the frame.
  void drawDialogs(Ui& ui, App& app, Scenario& scenario);

 private:
  RosterPicker rosters_;
  HostPicker monsters_;
  /// The seat whose monsters are being picked.
  std::size_t picking_ = 0;
};

}  // namespace mettle::ui
