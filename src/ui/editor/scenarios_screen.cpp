// The player's own scenarios, and the shipped ones to start from.
#include "analysis/plan_editing.hpp"
#include "content/delve_maker.hpp"
#include "content/shipped.hpp"
#include "core/changes.hpp"
#include "field/map_editing.hpp"
#include "store/copies.hpp"
#include "ui/editor/forces_editor.hpp"
#include "ui/kit/containers.hpp"
#include "ui/library/listing.hpp"
#include "ui/shell/screens.hpp"

namespace mettle::ui {
namespace {

Scenario ownCopyOf(std::string_view shippedId, App& app) {
  Scenario scenario = content::scenarioNamed(shippedId);
  scenario.id = store::ownId(app.newSeed());
  seatPeopleAsBlue(scenario.setup);
  std::ranges::for_each(scenario.setup.later, seatPeopleAsBlue);
  return scenario;
}

Scenario blankScenario(App& app) {
  Scenario scenario = ownCopyOf(factsOf(GameId::brigandine).firstScenario, app);

  Setup& setup = scenario.setup;
  setup.title = "A new field";
  setup.briefing.clear();
  setup.battlefield.landmarks.clear();
  setup.battlefield.story = {};
  setup.battlefield.goals.objectives.clear();
  setup.battlefield.field.map = openMap(30, 20);
  setup.battlefield.zones = {Zone{4, 4, 3, 12}, Zone{23, 4, 3, 12}};
  return scenario;
}

/// Solid rock, with one room in it.
Scenario blankDelve(App& app) {
  Scenario delve = ownCopyOf(content::shippedDelves()[0].id, app);
  delve.setup.title = "A new delve";
  delve.setup.briefing.clear();

  Battlefield& battlefield = delve.setup.battlefield;
  battlefield.story = {};
  battlefield.field.map = {36, 26, std::vector(std::size_t{36} * 26, Terrain::rock), Theme::underground};
  battlefield.zones[0] = {3, 10, 6, 6};
  digRoom(battlefield, battlefield.zones[0]);
  battlefield.story.plan.rooms[0].name = "The Way In";
  battlefield.story.plan.rooms[0].wayOut = true;
  return delve;
}

Scenario generatedDelve(App& app) {
  Scenario delve = content::madeUpDelve(app.newSeed());
  delve.id = store::ownId(app.newSeed());
  return delve;
}

/// Each has its scenario's id for a key.
std::vector<Listing> shippedListings() {
  std::vector<Listing> listings;

  std::vector<Scenario> shipped = content::shippedScenarios();
  shipped.append_range(content::shippedDelves());
  for (const Scenario& scenario : shipped) {
    if (scenario.kind == ScenarioKind::tutorial) continue;
    listings.push_back(listingOf(scenario));
    listings.back().key = scenario.id;
  }
  return listings;
}

void drawOwnScenario(Ui& ui, App& app, Rect rect, const Listing& listing) {
  drawCard(ui, rect, false);
  const Rect playRect = rect.cutRight(72, 0).inset(8, 22).moved({-2, 0});
  const bool plays = button(ui, playRect, formatted("Play {}", listing.title), {.text = "Play"});
  const bool edits = drawListing(ui, rect, listing);

  if (plays || (edits && !listing.readable)) openItem(ui, app, listing.key);
  if (edits && listing.readable) {
    const auto failure =
        failureOf([&] { app.go(editorScreen(std::get<Scenario>(app.library.open(listing.key)), listing.key)); });
    if (failure) ui.alert(formatted("This scenario cannot be opened: {}.", *failure));
  }
}

void drawShippedScenario(Ui& ui, App& app, Rect rect, const Listing& listing) {
  drawCard(ui, rect, false);
  if (drawListing(ui, rect, listing)) app.go(editorScreen(ownCopyOf(listing.key, app), ""));
}

class ScenariosScreen final : public Screen {
 public:
  void draw(Ui& ui, App& app) override {
    if (changes(version_, app.shelfVersion())) own_ = listingsOf(app, store::Shelf::scenarios);

    Rect screen = ui.screen();
    if (header(ui, screen, "Home", Sign::back, "Scenarios", "Make your own").pressed) app.go(homeScreen());

    scrollArea(ui, screen.inset(marginOf(screen, 1100), 0), "scenarios", [&](Rect& column) {
      column.top += 16;
      drawNewButtons(ui, app, column);
      drawLists(ui, app, column);
    });
  }

 private:
  static void drawNewButtons(Ui& ui, App& app, Rect& column) {
    Rect row = column.cutTop(56, 12);
    const float width = ui.narrow() ? row.width() : 280;
    if (button(ui, row.cutRight(width, 8), "New scenario", {.look = Look::primary, .icon = Icon::pencil}))
      app.go(editorScreen(blankScenario(app), ""));

    row = ui.narrow() ? column.cutTop(touchSize, 12) : row.cutRight(380).inset(0, 4);
    if (button(ui, row.column(0, 2, 8), "New delve", {.icon = Icon::lantern}))
      app.go(editorScreen(blankDelve(app), ""));
    if (button(ui, row.column(1, 2, 8), "Generate a delve", {.icon = Icon::dice}))
      app.go(editorScreen(generatedDelve(app), ""));
  }

  void drawLists(Ui& ui, App& app, Rect& column) const {
    constexpr float leastCardWidth = 360;
    constexpr float cardHeight = 88;

    if (!own_.empty()) caption(ui, column, "Yours");
    grid(column, own_.size(), leastCardWidth, cardHeight,
         [&](std::size_t i, Rect rect) { drawOwnScenario(ui, app, rect, own_[i]); });

    caption(ui, column, "Start from one of ours");
    grid(column, shipped_.size(), leastCardWidth, cardHeight,
         [&](std::size_t i, Rect rect) { drawShippedScenario(ui, app, rect, shipped_[i]); });
  }

  /// The version of the shelves that `own_` was read from.
  int version_ = -1;
  std::vector<Listing> own_;
  std::vector<Listing> shipped_ = shippedListings();
};

}  // namespace

std::unique_ptr<Screen> scenariosScreen() { return std::make_unique<ScenariosScreen>(); }

}  // namespace mettle::ui
