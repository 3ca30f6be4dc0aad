#pragma once

#include "ui/company/desk.hpp"
#include "ui/kit/history.hpp"
#include "ui/sharing/sharing.hpp"

namespace mettle::ui {

/// One player's place in a company: his banner, sitting out, taking his squad home, and leaving.
class PlayerDialog {
 public:
  PlayerDialog(CompanyDesk& desk, const UndoControls& history, ShareDialog& share, std::size_t player)
      : desk_(desk), history_(history), share_(share), player_(player) {}
  /// Returns whether it is still open.
  bool draw(Ui& ui, App& app);

 private:
  campaign::Squad& squad() const { return desk_.company.squads[player_]; }
  void drawSettings(Ui& ui, App& app, Rect& column);
  void drawTakingHome(Ui& ui, App& app, Rect& column);
  void removePlayer(Ui& ui, App& app);

  CompanyDesk& desk_;
  const UndoControls& history_;
  ShareDialog& share_;
  std::size_t player_;
};

}  // namespace mettle::ui
