#include "ui/company/chronicle_dialog.hpp"

#include "campaign/chronicle.hpp"
#include "ui/company/page_parts.hpp"
#include "ui/sharing/page.hpp"

namespace mettle::ui {

using namespace campaign;

ChronicleDialog::ChronicleDialog(const CompanyDesk& desk)
    : title_(formatted("The chronicle of {}", desk.company.name)) {
  const Company& company = desk.company;
  for (const Page& page : company.chronicle)
    passages_.push_back({formatted("Day {}: {}", page.day, headlineOf(page.fortune, page.place)), page.tale});
  if (company.dragons > 0) passages_.push_back({"How it ends", joined(epilogueOf(company, desk.lore), " ")});

  plain_ = title_;
  for (const auto& [heading, text] : passages_) plain_ += concat("\n\n", heading, '\n', text);
}

void ChronicleDialog::print(Ui& ui) const {
  std::string html;
  for (const auto& [heading, text] : passages_) html += textElement("h2", heading) + textElement("p", text);
  printPage(ui, GameId::brigandine, title_, "body", html);
}

bool ChronicleDialog::draw(Ui& ui, App& /*app*/) {
  return !dialog(ui, "The chronicle", 680, [&](Rect& column) {
    if (passages_.empty()) {
      ui.paragraph(column, "Its pages are blank. Each battle will fill one.", sans(17, palette::ink));
      return;
    }

    const Rect row = column.cutTop(touchSize, 12);
    if (button(ui, row.column(0, 2, 8), "Print the chronicle", {.text = "Print"})) print(ui);
    if (copyButton(ui, row.column(1, 2, 8), "Copy as text", plain_)) ui.inform("Copied.");

    const std::size_t hidden = passages_.size() - std::min(shown_, passages_.size());
    for (std::size_t index = passages_.size(); index-- > hidden;) {
      ui.paragraph(column, passages_[index].heading, serif(20, palette::red), 2);
      ui.paragraph(column, passages_[index].text, sans(17, palette::ink), 14);
    }
    if (hidden > 0 && button(ui, column.cutTop(touchSize), "Earlier pages")) shown_ *= 2;
  });
}

}  // namespace mettle::ui
