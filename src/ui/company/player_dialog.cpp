#include "ui/company/player_dialog.hpp"

#include "campaign/home_squad.hpp"
#include "campaign/muster.hpp"
#include "ui/forces/rosters.hpp"
#include "ui/kit/containers.hpp"

namespace mettle::ui {

using namespace campaign;

void PlayerDialog::drawSettings(Ui& ui, App& app, Rect& column) {
  const Banner before = squad().banner;
  bannerEditor(ui, column.cutTop(46, 10), "Squad's name", squad().banner);
  if (squad().banner != before) {
    CompanyOrder order = orderFor(player_, CompanyVerb::raiseBanner);
    order.banner = squad().banner;
    desk_.order(ui, app, order);
  }

  bool resting = squad().resting;
  if (toggle(ui, column, "Sits this week out", "This squad neither fights nor eats.", resting))
    desk_.order(ui, app, orderFor(player_, CompanyVerb::rest, resting ? 1 : 0));
}

void PlayerDialog::drawTakingHome(Ui& ui, App& app, Rect& column) {
  if (button(ui, column.cutTop(touchSize, 6), "Take the squad home", {.icon = Icon::share}))
    share_.open(ui, app, takenHome(desk_.company, player_));

  constexpr std::string_view about =
      "Its player can change it there and send it back. Open that link here to see the changes, and approve them.";
  ui.paragraph(column, about, sans(14, palette::muted), 8);
}

void PlayerDialog::removePlayer(Ui& ui, App& app) {
  const std::string news =
      formatted("{} has left, taking {} coins. Its soldiers are in the stable.", squad().banner.name, startingCoin);
  if (desk_.order(ui, app, orderFor(player_, CompanyVerb::leave)) && !desk_.table) history_.offerUndo(ui, news);
}

bool PlayerDialog::draw(Ui& ui, App& app) {
  // An undo may have taken the player away.
  if (player_ >= desk_.company.squads.size()) return false;

  bool leaves = false;
  const Contents contents = [&](Rect& column) {
    drawSettings(ui, app, column);
    drawTakingHome(ui, app, column);
    leaves = button(ui, column.cutTop(touchSize), "Remove this player", {.refusal = judgeLeaving(desk_.company)});
  };
  const bool closed = dialog(ui, "Player", 480, contents, onPanel);

  if (leaves) removePlayer(ui, app);
  return !closed && !leaves && !share_.isOpen();
}

}  // namespace mettle::ui
