#pragma once

#include "games/brigandine/roster.hpp"
#include "ui/app.hpp"

namespace mettle::ui {

/// The referee's monsters, and their kinds.
struct Host {
  brigandine::Roster roster;
  brigandine::Classes kinds;
};

/// The name with a number that no other piece of the roster has, which its token shows.
std::string numbered(const brigandine::Roster& roster, std::string_view name);

/// A scenario's host, written for `usual` players, made as much larger or smaller as the party is. The `quarry` stays
/// one.
Host scaled(Host host, std::size_t players, std::size_t usual, std::string_view quarry);

/// The dialog in which the referee picks his monsters.
class HostPicker {
 public:
  void open() { open_ = true; }
  bool isOpen() const { return open_; }
  void draw(Ui& ui, App& app, Host& host);

 private:
  void drawPieces(Ui& ui, Rect& column, Host& host) const;

  bool open_ = false;
  /// Read afresh after the bestiary has been visited.
  brigandine::Classes kinds_;
};

/// F11: a scenario has no quarry if he is not in the host.
void dropAbsentQuarry(Goals& goals, const Host& host);

}  // namespace mettle::ui
