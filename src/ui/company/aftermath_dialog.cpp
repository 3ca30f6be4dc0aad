#include "ui/company/aftermath_dialog.hpp"

#include "campaign/base.hpp"
#include "campaign/chronicle.hpp"
#include "campaign/spoils.hpp"
#include "render/illumination.hpp"
#include "ui/company/honours.hpp"
#include "ui/company/page_parts.hpp"
#include "ui/company/roll_panel.hpp"

namespace mettle::ui {

using namespace campaign;

namespace {

std::string nameOfSpoil(const Spoil& spoil) {
  if (spoil.gear) return spoil.gear->name();
  return spoil.boon == Boon::none ? "purse" : wordsFor(spoil.boon);
}

Icon iconOfSpoil(const Spoil& spoil) {
  return spoil.gear ? iconOf(*spoil.gear)
                    : entryFor(spoil.boon, std::array{Icon::coins, Icon::salve, Icon::chains, Icon::flag});
}

std::string aboutSpoil(const CompanyDesk& desk, const Spoil& spoil) {
  if (spoil.boon == Boon::salve) return "Heals a hit and a lasting wound each";
  if (spoil.boon == Boon::prisoner) return "He talks: we surprise them next battle";
  if (spoil.boon == Boon::banner) return formatted("A proud day: {} experience each", withSign(experienceOfBanner));
  if (!spoil.gear) return formatted("{} and {}", counted(spoil.coin, "coin"), counted(spoil.rations, "ration"));

  const Member* taker = whoGainsBy(desk.company, *spoil.gear, desk.lore);
  if (taker == nullptr) return formatted("For the armoury. It would sell for {}", resaleOf(*spoil.gear));
  return formatted("{}: {}", taker->soldier.name,
                   fittingOf(taker->soldier, desk.classOf(*taker), *spoil.gear, false).change);
}

/// The first that someone would gain by, or else the last, which is the purse.
std::size_t likeliestSpoil(const CompanyDesk& desk) {
  const std::vector<Spoil>& spoils = desk.company.expedition->spoils;
  const auto isUseful = [&](const Spoil& spoil) {
    return spoil.gear && whoGainsBy(desk.company, *spoil.gear, desk.lore) != nullptr;
  };
  return static_cast<std::size_t>(std::find_if(spoils.begin(), spoils.end() - 1, isUseful) - spoils.begin());
}

}  // namespace

void AftermathDialog::remember(const Record& battle) {
  picture_.reset();
  if (!battle.setup.playMode.offMap) picture_.emplace(battle, desk_.lore);
  pictured_ = desk_.company.battles + 1;
}

bool AftermathDialog::picks() const { return hasSpoilsToPick(desk_.company) && desk_.leads(); }

void AftermathDialog::drawTale(Ui& ui, Rect& column, const Page& page) const {
  rubric(ui, column, formatted("Battle {} of the company · day {}", page.battle, page.day));
  illuminatedText(ui, column, page.tale, page.fortune == Fortune::won ? palette::red : palette::blue);

  const std::vector<std::string>& news = desk_.company.news;
  for (std::size_t line = 1; line < news.size(); ++line) ui.paragraph(column, news[line], serif(17, palette::blue), 4);
  column.top += 4;
}

void AftermathDialog::drawPicture(Ui& ui, App& app, Rect& column, const Page& page) {
  const float height = page.promotions.size() > 1 ? 170 : 240;
  if (picture_ && pictured_ == page.battle) picture_->draw(ui, app, column.cutTop(height, 10), desk_);
}

void AftermathDialog::drawSpoils(Ui& ui, Rect& column) {
  const Expedition& road = *desk_.company.expedition;
  if (!chosen_ || *chosen_ >= road.spoils.size()) chosen_ = likeliestSpoil(desk_);
  rubric(ui, column, formatted("Of the spoils we can carry {}", road.picks == 1 ? "one" : concat(road.picks)));

  // Upright cards would need a second row for a fourth, and push the gold button out of sight.
  const bool upright = !ui.narrow() && road.spoils.size() <= 3;
  Vec size = upright ? Vec{140, 142} : Vec{240, 80};
  if (ui.narrow()) size = {400, 62};

  grid(column, road.spoils.size(), size.x, size.y, [&](std::size_t index, Rect card) {
    const Spoil& spoil = road.spoils[index];
    const std::string name = capitalised(nameOfSpoil(spoil));
    const std::string about = aboutSpoil(desk_, spoil);
    if (optionCard(ui, card, name, about, index == chosen_)) chosen_ = index;

    Rect inner = card.inset(8);
    const Align align = upright ? Align::centre : Align::left;
    const Vec badge = (upright ? inner.cutTop(46, 2) : inner.cutLeft(46, 8)).middle();
    Painter::disc(badge, 22, index == chosen_ ? palette::blue : onParchment.line);
    ui.icon(iconOfSpoil(spoil), badge, 30, index == chosen_ ? palette::ivory : palette::ink);

    ui.text(inner.cutTop(24), name, ui.fitted(name, serif(19, palette::ink), inner.width(), 13), align);
    for (const std::string_view line : ui.wrapped(about, sans(14, 0), inner.width())) {
      if (inner.height() >= 16) ui.text(inner.cutTop(18), line, sans(14, palette::fadedInk), align);
    }
  });
}

bool AftermathDialog::drawButtons(Ui& ui, Rect& column) {
  const Company& company = desk_.company;
  if (picks()) drawSpoils(ui, column);

  column.top += 4;
  Rect row = column.cutTop(mainButtonHeight, 8);
  const Button tally{.text = "Tally", .on = showsTally_};
  if (!company.tally.empty() && button(ui, row.cutLeft(84, 10).inset(0, 4), "See the full tally", tally))
    showsTally_ = !showsTally_;

  const std::string name =
      picks() ? formatted("Take the {}", nameOfSpoil(company.expedition->spoils[*chosen_])) : "Carry on";
  const bool pressed = button(ui, row, name, {.look = Look::primary});

  if (showsTally_) {
    for (const std::string& line : company.tally) ui.paragraph(column, line, sans(16, palette::ink), 4);
  }
  return pressed;
}

bool AftermathDialog::drawPages(Ui& ui, App& app, Rect& column, const Page& page) {
  if (column.width() < 800) {
    drawHonoured(ui, column, desk_, page);
    drawTale(ui, column, page);
    drawPromotions(ui, column, desk_, page);
    const bool pressed = drawButtons(ui, column);
    drawPicture(ui, app, column, page);
    return pressed;
  }

  Rect left = column.column(0, 2, 56);
  drawTale(ui, left, page);
  drawPicture(ui, app, left, page);
  drawPromotions(ui, left, desk_, page);

  Rect right = column.column(1, 2, 56);
  drawHonoured(ui, right, desk_, page);
  const bool pressed = drawButtons(ui, right);

  const float top = std::exchange(column.top, std::max(left.top, right.top));
  drawVine({left.right, top, right.left, column.top});
  return pressed;
}

void AftermathDialog::close(Ui& ui, App& app) {
  reopened_ = showsTally_ = false;
  desk_.readNews(ui, app);
}

void AftermathDialog::takeChosen(Ui& ui, App& app) {
  const Company& company = desk_.company;
  const std::optional<Gear> gear = company.expedition->spoils[*chosen_].gear;
  const Member* taker = gear ? whoGainsBy(company, *gear, desk_.lore) : nullptr;
  const bool isLast = company.expedition->picks == 1;

  CompanyOrder order{.verb = CompanyVerb::takeSpoil, .amount = static_cast<int>(*chosen_)};
  if (taker != nullptr) order.soldier = taker->soldier.number;
  chosen_.reset();
  const std::vector<std::string> shown = company.news;
  if (!desk_.order(ui, app, order) || !isLast) return;

  // News that the spoil has made is left for its own dialog.
  showsTally_ = false;
  if (company.news == shown) close(ui, app);
}

bool AftermathDialog::draw(Ui& ui, App& app) {
  const Company& company = desk_.company;
  reopened_ = reopened_ && picks();
  if (company.occasion != Occasion::battle && !reopened_) return false;

  // A link may have left the chronicle out.
  const Page* page = company.chronicle.empty() ? nullptr : &company.chronicle.back();
  bool pressed = false;
  const auto contents = [&](Rect& column) {
    pressed = page != nullptr ? drawPages(ui, app, column, *page) : drawButtons(ui, column);
  };

  const std::string title = page != nullptr ? headlineOf(page->fortune, page->place) : "After the battle";
  const bool closed = dialog(ui, title, page != nullptr ? 1140 : 560, contents);
  if (pressed && picks()) {
    takeChosen(ui, app);
  } else if (pressed || closed) {
    close(ui, app);
  }
  return true;
}

}  // namespace mettle::ui
