#pragma once

#include "ui/app.hpp"

namespace mettle::ui {

/// A squad that is saved, or ready-made if it has no key.
struct ListedSquad {
  std::string key;
  brigandine::Roster roster;
};

/// The saved squads, newest first, then the ready-made ones. Returns how many saved items could not be read.
int listSquads(App& app, std::vector<ListedSquad>& squads);

/// A squad's shield, name, points and soldiers.
void drawSquadSummary(Ui& ui, Rect rect, const brigandine::Roster& roster, Side side);

}  // namespace mettle::ui
