#include "ui/company/company_menu.hpp"

#include "campaign/expedition.hpp"
#include "ui/company/ledger.hpp"
#include "ui/company/options_dialog.hpp"
#include "ui/kit/containers.hpp"
#include "ui/shell/screens.hpp"

namespace mettle::ui {

using namespace campaign;

bool CompanyMenu::offer(Ui& ui, Rect& column, std::string_view name, Icon icon, const Objection& refusal) {
  if (!button(ui, column.cutTop(touchSize, 8), name, {.icon = icon, .refusal = refusal})) return false;

  pressed_ = true;
  return true;
}

void CompanyMenu::openWithDesk(bool (*drawDialog)(Ui&, App&, CompanyDesk&)) {
  // The menu is gone by the time that the dialog is drawn, so this holds the desk itself.
  dialogs_.open([drawDialog, &desk = desk_](Ui& ui, App& app) { return drawDialog(ui, app, desk); });
}

void CompanyMenu::drawEntries(Ui& ui, App& app, Rect& column) {
  const Objection againstFighting = judgeFighting(desk_.company);
  Objection againstSortie = againstFighting;
  if (!againstSortie && desk_.company.barred()) againstSortie = wayIsBarred;

  if (!desk_.table && offer(ui, column, "Play with friends at a live table", Icon::rings, judgePeace(desk_.company)))
    app.visit(hostingScreen(app, desk_.company, desk_.key));
  if (offer(ui, column, "Fight a scenario, or any monsters", Icon::swords, againstSortie))
    app.visit(sortieScreen(app, desk_));
  if (offer(ui, column, "Record a battle fought elsewhere", Icon::quill, againstFighting))
    dialogs_.open(RecordDialog(desk_));

  if (offer(ui, column, "Pass days, or correct the ledger", Icon::gavel)) openWithDesk(correctionsDialog);
  if (offer(ui, column, "Table options", Icon::book)) openWithDesk(companyOptionsDialog);
  if (offer(ui, column, "Share, or print the cards", Icon::share)) share_.open(ui, app, desk_.company);
  if (offer(ui, column, "Dice tray", Icon::dice)) app.visit(diceTrayScreen());
}

bool CompanyMenu::draw(Ui& ui, App& app) {
  const bool closed = dialog(ui, "The company", 460, [&](Rect& column) { drawEntries(ui, app, column); });
  return !closed && !pressed_;
}

}  // namespace mettle::ui
