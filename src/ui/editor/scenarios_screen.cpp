// The player's own scenarios, and the shipped ones to start from.
#include "content/shipped.hpp"
#include "core/changes.hpp"
#include "field/map_editing.hpp"
#include "store/copies.hpp"
#include "ui/kit/containers.hpp"
#include "ui/library/listing.hpp"
#include "ui/shell/screens.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {
namespace {

Scenario ownCopyOf(Scenario scenario, App& app) {
  scenario.id = store::ownId(app.newSeed());
  for (Player& player : scenario.setup.players)
    player.controller = player.side == 0 ? Controller::human : Controller::veteran;
  return scenario;
}

Scenario blankScenario(App& app) {
  Scenario scenario = ownCopyOf(content::scenarioNamed("alder-ford"), app);
  scenario.setup.briefing.clear();
  scenario.setup.title = "A new field";
  scenario.setup.battlefield.landmarks.clear();
  scenario.setup.battlefield.field.map = resized({}, 30, 20);
  return scenario;
}

class ScenariosScreen final : public Screen {
 public:
  void draw(Ui& ui, App& app) override {
    if (changes(version_, app.shelfVersion())) own_ = listingsOf(app, store::Shelf::scenarios);
    Rect screen = ui.screen();
    if (header(ui, screen, "Home", Sign::back, "Scenarios", "Make your own").pressed) app.go(homeScreen());
    scrollArea(ui, screen.inset(marginOf(screen, 1100), 0), "scenarios", [&](Rect& column) {
      column.top += 16;
      if (button(ui, column.cutTop(56, 12).cutRight(ui.narrow() ? column.width() : 280), "New scenario",
                 {.look = Look::primary, .icon = Icon::pencil}))
        app.go(editorScreen(blankScenario(app), ""));
      if (!own_.empty()) caption(ui, column, "Yours");
      grid(column, own_.size(), 360, 88, [&](std::size_t i, Rect rect) { drawOwn(ui, app, rect, own_[i]); });
      caption(ui, column, "Start from one of ours");
      grid(column, ours_.size(), 360, 88, [&](std::size_t i, Rect rect) {
        drawCard(ui, rect, false);
        if (drawListing(ui, rect, ours_[i]))
          app.go(editorScreen(ownCopyOf(content::scenarioNamed(ours_[i].key), app), ""));
      });
    });
  }

 private:
  static std::vector<Listing> shipped() {
    std::vector<Listing> listings;
    for (const Scenario& scenario : content::shippedScenarios()) {
      if (scenario.kind != ScenarioKind::tutorial) listings.emplace_back(listingOf(scenario)).key = scenario.id;
    }
    return listings;
  }

  static void drawOwn(Ui& ui, App& app, Rect rect, const Listing& listing) {
    drawCard(ui, rect, false);
    const bool plays =
        button(ui, rect.cutRight(72, 0).inset(8, 22).moved({-2, 0}), concat("Play ", listing.title), {.text = "Play"});
    const bool edits = drawListing(ui, rect, listing);
    if (plays || (edits && !listing.readable)) openItem(ui, app, listing.key);
    if (edits && listing.readable)
      failureOf([&] { app.go(editorScreen(std::get<Scenario>(app.library.open(listing.key)), listing.key)); });
  }

  int version_ = -1;
  std::vector<Listing> own_;
  std::vector<Listing> ours_ = shipped();
};

}  // namespace

std::unique_ptr<Screen> scenariosScreen() { return std::make_unique<ScenariosScreen>(); }

}  // namespace mettle::ui
