#pragma once

#include "games/brigandine/roster.hpp"
#include "ui/shell/app.hpp"

namespace mettle::ui {

// Each of these changes a soldier only in ways that the roster's judge allows, and otherwise says why not.

/// The contents of the sheet for an enlisted soldier: name, rank, men, dice and kit.
void drawSoldierEditor(Ui& ui, App& app, Rect& column, brigandine::Roster& roster, std::size_t index);
/// Everything that he might carry, wear or ride. Returns whether the dialog was closed.
bool armouryDialog(Ui& ui, brigandine::Roster& roster, std::size_t index);

/// The switches for the terms that a roster is built on, or a battle fought on.
void drawTerms(Ui& ui, Rect& column, brigandine::Terms& terms);
/// The terms, with how stats are rolled. `rolling` is whether a soldier is half rolled. Returns whether it was closed.
bool termsDialog(Ui& ui, brigandine::Roster& roster, bool rolling);

}  // namespace mettle::ui
