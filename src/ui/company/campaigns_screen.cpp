// The companies that are kept on this device, and the way to found another.
#include "campaign/muster.hpp"
#include "content/shipped.hpp"
#include "core/changes.hpp"
#include "ui/company/desk.hpp"
#include "ui/company/options_dialog.hpp"
#include "ui/kit/containers.hpp"
#include "ui/library/listing.hpp"
#include "ui/shell/screens.hpp"

namespace mettle::ui {
namespace {

class CampaignsScreen final : public Screen {
 public:
  void draw(Ui& ui, App& app) override {
    if (changes(version_, app.shelfVersion())) {
      listings_ = listingsOf(app, store::Shelf::tables);
      std::erase_if(listings_, [](const Listing& table) { return !table.isCompany; });
      listings_.append_range(listingsOf(app, store::Shelf::campaigns));
    }

    Rect screen = ui.screen();
    if (header(ui, screen, "Home", Sign::back, "Campaigns", "Brigandine").pressed) app.go(homeScreen());

    scrollArea(ui, screen.inset(marginOf(screen, 680), 0), "campaigns", [&](Rect& column) {
      column.top += 16;
      drawCompanies(ui, app, column);
      sheet(ui, column, [&](Rect& inner) { drawFounding(ui, app, inner); });
    });
  }

 private:
  void drawCompanies(Ui& ui, App& app, Rect& column) const {
    constexpr float cardHeight = 88;
    for (const Listing& listing : listings_) {
      const Rect card = column.cutTop(cardHeight, 8);
      drawCard(ui, card, false);
      if (drawListing(ui, card, listing)) openItem(ui, app, listing.key);
    }
  }

  void drawFounding(Ui& ui, App& app, Rect& column) {
    constexpr std::string_view about =
        "One to four players, with 12 points each, take contracts from a shared base. Soldiers who come back rise in "
        "rank, and the dead stay dead. Beyond the goblins are orcs, ogres, trolls and a dragon.";

    ui.label(column.cutTop(36, 4), "Found a company", serif(28, palette::ink), Align::left, Role::heading);
    ui.paragraph(column, about, sans(17, palette::ink), 8);
    ui.paragraph(column, "If you fight on a real table, the company is your ledger.", sans(15, palette::fadedInk), 12);

    drawHardship(ui, column, hardship_);
    if (button(ui, column.cutTop(mainButtonHeight), "New company", {.look = Look::primary, .icon = Icon::castle}))
      found(app);
  }

  void found(App& app) const {
    const Banner first{app.random.pick(content::suggestedNames().squads), app.random.pick(valuesOf<Arms>)};
    const std::string name = formatted("The Company of the {}", capitalised(wordsFor(first.arms)));
    campaign::Company company = campaign::newCompany(name, first, app.random);
    company.hardship = hardship_;
    app.go(companyScreen(std::move(company), ""));
  }

  Difficulty hardship_ = Difficulty::even;
  int version_ = -1;
  std::vector<Listing> listings_;
};

}  // namespace

std::unique_ptr<Screen> campaignsScreen() { return std::make_unique<CampaignsScreen>(); }

}  // namespace mettle::ui
