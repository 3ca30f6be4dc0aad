// How a player comes to a live table, and goes from one.
#pragma once

#include "ui/shell/open_table.hpp"

namespace mettle::ui {

/// Takes a link's notes to its table if that is here, and otherwise offers to join it. Throws BadInput if it cannot be.
void receiveInvitation(Ui& ui, App& app, remote::Invitation invitation);
/// Sits down again at a table that is saved. One that has closed becomes an ordinary battle or company.
void reopenTable(Ui& ui, App& app, remote::SavedTable saved, const std::string& key);
/// Goes on with a copy of the table's battle or company, at this screen.
void playAtOneScreen(Ui& ui, App& app, OpenTable& table);
/// The same for a table that has closed, which the copy then replaces in the library.
void leaveClosedTable(Ui& ui, App& app, OpenTable& table);

/// Whether the company of this id lives at one of the library's tables.
bool isAtTable(App& app, std::uint32_t company);
/// For a squad that is sent back to such a company.
void explainSquadAtTable(Ui& ui);

/// Asks a friend for his name, and says where he will be connected to.
std::unique_ptr<Screen> joiningScreen(App& app, remote::Invitation invitation);
/// The seats of a table. With `invites`, it opens on the invitation.
std::unique_ptr<Screen> lobbyScreen(std::shared_ptr<OpenTable> table, bool invites = false);
/// For a window whose seat has been opened in another.
std::unique_ptr<Screen> supersededScreen(const OpenTable& table);

}  // namespace mettle::ui
