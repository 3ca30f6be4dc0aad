#pragma once

// The ways into each screen.

#include "match/match.hpp"
#include "ui/app.hpp"

namespace mettle::ui {

std::unique_ptr<Screen> homeScreen();
/// The saved battles.
std::unique_ptr<Screen> battlesScreen();
/// The saved and ready-made squads.
std::unique_ptr<Screen> squadsScreen();
/// `key` is where the roster is saved, or empty for one that is not saved yet.
std::unique_ptr<Screen> squadBuilder(brigandine::Roster roster, std::string key);
std::unique_ptr<Screen> newSquadBuilder(App& app);
/// `squad` is the first player's, if he has brought one.
std::unique_ptr<Screen> brigandineSetup(std::optional<brigandine::Roster> squad, Board board = Board::hex);
/// `key` is where the battle is saved, or empty for a new one.
std::unique_ptr<Screen> battleScreen(Match match, std::string key);

/// Goes to a new battle, or says why it cannot be played.
void startBattle(Ui& ui, App& app, Setup setup);
/// Goes to the screen for a document that has come from outside. It becomes a new item, and overwrites nothing.
void receive(Ui& ui, App& app, std::string_view linkOrJson);

}  // namespace mettle::ui
