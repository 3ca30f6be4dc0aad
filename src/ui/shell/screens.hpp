#pragma once

// The ways into each screen. Each feature defines its own, and goes to another's only through these, so that none need
// include another for that.

#include "live/opening.hpp"
#include "match/match.hpp"
#include "ui/shell/app.hpp"
#include "ui/shell/keeper.hpp"
#include "ui/shell/roster_request.hpp"

namespace mettle::ui {

std::unique_ptr<Screen> homeScreen();
/// To the screen that is waiting underneath, if there is one.
void goBackOrHome(App& app);
/// Asks what is to become of something that has arrived, of which the library has another copy.
std::unique_ptr<Screen> copiesScreen(const App& app, store::Document arrival, store::Relative own);
/// Everything saved.
std::unique_ptr<Screen> libraryScreen();
/// The saved and ready-made squads or armies.
std::unique_ptr<Screen> rostersScreen(GameId game);
/// `key` is where the roster is saved, or empty for one that is not saved yet. With a `request`, a builder is for
/// `App::visit`, and hands its roster back.
std::unique_ptr<Screen> squadBuilder(brigandine::Roster roster, std::string key,
                                     std::optional<RosterRequest> request = {});
/// For Brigandine or Warband. `squad` is the first player's, if he has brought one.
std::unique_ptr<Screen> squadSetup(GameId game, std::optional<ListedRoster> squad);

/// Brigandine's, at its delves.
std::unique_ptr<Screen> delveSetup();
/// The set-up of the roster's usual game, with it in the first seat.
std::unique_ptr<Screen> setupFor(const ListedRoster& listed);
std::unique_ptr<Screen> quickBattleScreen(App& app);

std::unique_ptr<Screen> campaignsScreen();
/// `returned` is a squad that has been sent back, to ask about.
std::unique_ptr<Screen> companyScreen(campaign::Company company, std::string key,
                                      const std::optional<brigandine::Roster>& returned = std::nullopt);
std::unique_ptr<Screen> scenariosScreen();
std::unique_ptr<Screen> editorScreen(Scenario scenario, std::string key);
/// For `App::visit`.
std::unique_ptr<Screen> diceTrayScreen();

// These three are for `App::visit`, but the bestiary can also stand alone.
/// `rule` is the id of the rule to open it at, or empty.
std::unique_ptr<Screen> rulebookScreen(std::string_view rule);
std::unique_ptr<Screen> bestiaryScreen();
/// `defender` is the kind that is attacked to begin with.
std::unique_ptr<Screen> calculatorScreen(const brigandine::Class& defender);
std::unique_ptr<Screen> armyBuilder(bravado::Army army, std::string key, std::optional<RosterRequest> request = {});
std::unique_ptr<Screen> bravadoSetup(const std::optional<ListedRoster>& army);
/// `key` is where the battle is saved, or empty for a new one. The events after the first `seen` are acted out.
std::unique_ptr<Screen> battleScreen(Match match, std::string key, std::size_t seen = SIZE_MAX);
/// A battle that is part of something else.
std::unique_ptr<Screen> battleScreen(Match match, Keeper keeper);
/// The usual first fight against the computer.
std::unique_ptr<Screen> playNowScreen(App& app);
/// A guided first battle.
std::unique_ptr<Screen> lessonScreen(App& app, GameId game);
/// For `App::visit`. It changes nothing.
std::unique_ptr<Screen> replayScreen(Match match);

// Live tables.
/// For `App::visit`: opens a table for a battle, or for the company that is saved under the key.
std::unique_ptr<Screen> hostingScreen(App& app, live::Subject subject, std::string key = "");
/// Goes to wherever the table now is: its seats, its battle or its company.
void goToTable(App& app, const std::shared_ptr<OpenTable>& table);
std::unique_ptr<Screen> companyScreen(const std::shared_ptr<OpenTable>& table);

/// Goes to a new battle, or says why it cannot be played.
void startBattle(Ui& ui, App& app, Setup setup);
/// Goes to the screen for the document that is saved under this key.
void openDocument(Ui& ui, App& app, store::Document document, const std::string& key);
/// The same for a saved item, or says why it cannot be opened.
void openItem(Ui& ui, App& app, const std::string& key);
/// The same for what has come from outside. It overwrites nothing unasked, but a move continues its battle.
/// Returns whether it could be opened.
bool receive(Ui& ui, App& app, std::string linkOrFile);
/// The same, in steps between this frame and the next.
void receiveAfterFrame(Ui& ui, App& app, std::string linkOrFile);

/// Says why a link or a file cannot be opened.
void refuseToOpen(Ui& ui, std::string_view why);
/// Does that if the attempt throws BadInput. Returns whether it went well.
bool tryToOpen(Ui& ui, const std::function<void()>& attempt);

}  // namespace mettle::ui
