#pragma once

#include "games/brigandine/roster.hpp"
#include "ui/shell/app.hpp"

namespace mettle::ui {

/// The referee's monsters, and their kinds.
struct Horde {
  brigandine::Roster roster;
  brigandine::Classes kinds;

  bool operator==(const Horde&) const = default;
};

/// The name with a number that no other piece of the roster has, which its token shows.
std::string numbered(const brigandine::Roster& roster, std::string_view name);

/// Adds a kind to a battle's, unless it is there. Another version of one that is there gets an id of its own, so that
/// each fights with its own figures.
brigandine::Class admit(brigandine::Classes& kinds, brigandine::Class kind);

/// A scenario's horde, written for `usual` players, made as much larger or smaller as the party is. The `quarry` stays
/// one.
Horde scaled(Horde horde, std::size_t players, std::size_t usual, std::string_view quarry);

/// The dialog in which the referee picks his monsters.
class HordePicker {
 public:
  void open() { open_ = true; }
  bool isOpen() const { return open_; }
  /// Returns whether it changed the horde.
  bool draw(Ui& ui, App& app, Horde& horde);

 private:
  bool open_ = false;
  /// Read afresh after the bestiary has been visited.
  brigandine::Classes kinds_;
};

/// F11: a scenario has no quarry if he is neither in the horde nor one of its story's own pieces.
void dropAbsentQuarry(Battlefield& battlefield, const Horde& horde);

}  // namespace mettle::ui
