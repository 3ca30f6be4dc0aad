#pragma once

// What comes to a company from outside: a new player, or a squad sent back. Each `draw` returns whether
// the dialog is still open.

#include "campaign/home_squad.hpp"
#include "ui/company/desk.hpp"
#include "ui/forces/rosters.hpp"

namespace mettle::ui {

/// A new player, with a squad from a link, from the library, or yet to be recruited.
class JoinDialog {
 public:
  JoinDialog(CompanyDesk& desk, App& app) : desk_(desk), rosters_(app, ForceKind::squad) {}
  bool draw(Ui& ui, App& app);

 private:
  /// Each sets `squad` if one is chosen.
  void drawLinkRow(Ui& ui, Rect row, std::optional<brigandine::Roster>& squad);
  void drawRosters(Ui& ui, App& app, Rect& column, std::optional<brigandine::Roster>& squad);

  CompanyDesk& desk_;
  RosterList rosters_;
  std::string link_;
};

/// The changes that a player has made to his squad at home, for the referee to approve.
class MergerDialog {
 public:
  MergerDialog(CompanyDesk& desk, brigandine::Roster squad)
      : desk_(desk), squad_(std::move(squad)), merger_(merged(desk.company, squad_, desk.lore)) {}
  bool draw(Ui& ui, App& app);

 private:
  void drawChanges(Ui& ui, Rect& column) const;

  CompanyDesk& desk_;
  brigandine::Roster squad_;
  campaign::Merger merger_;
};

}  // namespace mettle::ui
