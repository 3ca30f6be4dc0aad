#include "ui/company/news_dialog.hpp"

#include "ui/kit/containers.hpp"
#include "ui/sharing/files.hpp"

namespace mettle::ui {

using namespace campaign;

namespace {

void drawBackupOffer(Ui& ui, Rect& column, const Company& company) {
  if (button(ui, column.cutTop(touchSize, 4), "Save a backup", {.look = Look::solid})) exportDocument(ui, company);
  ui.paragraph(column, "A file of your own outlasts anything that happens to this device's storage.",
               sans(14, palette::fadedInk));
}

}  // namespace

void drawCompanyNews(Ui& ui, App& app, CompanyDesk& desk) {
  const Company& company = desk.company;
  if (company.news.empty()) return;

  const std::string& title = company.news[0];
  const std::span<const std::string> lines = std::span(company.news).subspan(1);
  bool read = false;
  const bool closed = dialog(ui, title, 520, [&](Rect& column) {
    for (const std::string& line : lines) ui.paragraph(column, line, sans(17, palette::ink), 6);
    column.top += 8;

    read = button(ui, column.cutTop(mainButtonHeight, 8), "Carry on", {.look = Look::primary});
    if (company.backupDue) drawBackupOffer(ui, column, company);
  });
  if (closed || read) desk.readNews(ui, app);
}

}  // namespace mettle::ui
