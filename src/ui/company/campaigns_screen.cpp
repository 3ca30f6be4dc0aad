#include "campaign/muster.hpp"
#include "content/shipped.hpp"
#include "core/changes.hpp"
#include "ui/kit/containers.hpp"
#include "ui/library/listing.hpp"
#include "ui/shell/screens.hpp"

namespace mettle::ui {
namespace {

class CampaignsScreen final : public Screen {
 public:
  void draw(Ui& ui, App& app) override {
    if (changes(version_, app.shelfVersion())) listings_ = listingsOf(app, store::Shelf::campaigns);
    Rect screen = ui.screen();
    if (header(ui, screen, "Home", Sign::back, "Campaigns", "Brigandine").pressed) app.go(homeScreen());
    scrollArea(ui, screen.inset(marginOf(screen, 680), 0), "campaigns", [&](Rect& column) {
      column.top += 16;
      for (const Listing& listing : listings_) {
        const Rect row = column.cutTop(88, 8);
        drawCard(ui, row, false);
        if (drawListing(ui, row, listing)) openItem(ui, app, listing.key);
      }
      sheet(ui, column, [&](Rect& inner) {
        ui.label(inner.cutTop(36, 4), "Found a company", serif(28, palette::ink), Align::left, Role::heading);
        ui.paragraph(
            inner,
            "One to four players, with 12 points each, march out from a shared base. Soldiers who come back rise in "
            "rank, and the dead stay dead. Beyond the goblins are orcs, ogres, trolls and a dragon.",
            sans(17, palette::ink), 8);
        ui.paragraph(inner, "If you fight on a real table, the company is your ledger.", sans(15, palette::fadedInk),
                     12);
        if (button(ui, inner.cutTop(54), "New company", {.look = Look::primary, .icon = Icon::castle})) found(app);
      });
    });
  }

 private:
  static void found(App& app) {
    const Banner first{app.random.pick(content::suggestedNames().squads), app.random.pick(valuesOf<Arms>)};
    app.go(companyScreen(
        campaign::newCompany(concat("The Company of the ", capitalised(wordsFor(first.arms))), first, app.random), ""));
  }

  int version_ = -1;
  std::vector<Listing> listings_;
};

}  // namespace

std::unique_ptr<Screen> campaignsScreen() { return std::make_unique<CampaignsScreen>(); }

}  // namespace mettle::ui
