#include "ui/company/news_dialog.hpp"

#include "campaign/chronicle.hpp"
#include "render/illumination.hpp"
#include "ui/company/page_parts.hpp"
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

void drawEnding(Ui& ui, Rect& column, const CompanyDesk& desk) {
  drawVignette(ui, column.cutTop(130, 8).inset(6), Sky::dusk, Icon::dragon, Icon::castle);

  const std::vector<std::string> paragraphs = epilogueOf(desk.company, desk.lore);
  illuminatedText(ui, column, paragraphs[0], palette::red);
  for (const std::string& paragraph : std::span(paragraphs).subspan(1))
    ui.paragraph(column, paragraph, sans(18, palette::ink), 6);
  ui.paragraph(column, "That is how it is told. But there is still work on the board, for any who want it.",
               serif(18, palette::blue), 12);
}

}  // namespace

bool drawCompanyNews(Ui& ui, App& app, CompanyDesk& desk) {
  const Company& company = desk.company;
  if (company.news.empty()) return false;

  const bool isEnding = company.occasion == Occasion::ending;
  const std::string title = isEnding ? "How it ends" : company.news[0];
  const std::span<const std::string> lines = std::span(company.news).subspan(1);
  bool read = false;
  const bool closed = dialog(ui, title, isEnding ? 680 : 520, [&](Rect& column) {
    if (isEnding) drawEnding(ui, column, desk);
    for (const std::string& line : lines) ui.paragraph(column, line, sans(17, palette::ink), 6);
    column.top += 8;

    read = button(ui, column.cutTop(mainButtonHeight, 8), "Carry on", {.look = Look::primary});
    if (company.backupDue) drawBackupOffer(ui, column, company);
  });
  if (closed || read) desk.readNews(ui, app);
  return true;
}

}  // namespace mettle::ui
