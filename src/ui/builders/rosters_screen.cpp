#include "content/shipped.hpp"
#include "core/changes.hpp"
#include "ui/forces/rosters.hpp"
#include "ui/kit/containers.hpp"
#include "ui/library/listing.hpp"
#include "ui/shell/screens.hpp"

namespace mettle::ui {
namespace {

class RostersScreen final : public Screen {
 public:
  explicit RostersScreen(GameId game) : game_(game) {}

  void draw(Ui& ui, App& app) override {
    if (changes(version_, app.shelfVersion())) list_ = listRosters(app, game_);
    Rect screen = ui.screen();
    if (header(ui, screen, "Home", Sign::back, "Rosters", game_ == GameId::brigandine ? "Brigandine" : "Bravado!")
            .pressed)
      app.go(homeScreen());
    scrollArea(ui, screen.inset(marginOf(screen, 1160), 0), "rosters", [&](Rect& column) {
      column.top += 16;
      drawTop(ui, app, column);
      const std::vector<ListedRoster>& all = list_.rosters;
      const auto saved = static_cast<std::size_t>(
          std::ranges::count_if(all, [](const ListedRoster& each) { return !each.key.empty(); }));
      if (saved > 0) caption(ui, column, "Yours");
      grid(column, saved, 340, 140, [&](std::size_t i, Rect rect) { drawCardOf(ui, app, rect, all[i]); });
      if (list_.unreadable > 0) {
        ui.paragraph(column,
                     concat(counted(list_.unreadable, "saved roster"),
                            " cannot be read by this version, and will be left alone."),
                     sans(15, onPanel.harm), 8);
      }
      caption(ui, column, "Ready-made");
      grid(column, all.size() - saved, 340, 140,
           [&](std::size_t i, Rect rect) { drawCardOf(ui, app, rect, all[saved + i]); });
    });
    if (version_ != app.shelfVersion()) ui.animate();
  }

 private:
  void drawTop(Ui& ui, App& app, Rect& column) {
    Rect row = column.cutTop(ui.narrow() ? touchSize : 56, 12);
    const Rect tabs = ui.narrow() ? std::exchange(row, column.cutTop(56, 12)) : row.cutLeft(280).inset(0, 5);
    if (bool armies = game_ == GameId::bravado;
        pick(ui, tabs, std::array<std::string_view, 2>{"Squads", "Armies"}, armies)) {
      game_ = armies ? GameId::bravado : GameId::brigandine;
      version_ = -1;
    }
    if (button(ui, row.cutRight(ui.narrow() ? row.width() : 280), concat("New ", nounFor(game_)),
               {.look = Look::primary, .icon = Icon::quill})) {
      app.go(game_ == GameId::brigandine ? squadBuilder(newSquad(app), "")
                                         : armyBuilder(newArmy(app, store::shippedEras()[0]), ""));
    }
  }

  void drawCardOf(Ui& ui, App& app, Rect rect, const ListedRoster& listed) {
    const std::string& name = bannerOf(listed.roster).name;
    drawCard(ui, rect, false);
    Rect buttons = rect.inset(8, 4).cutBottom(touchSize);
    const auto action = [&](std::string_view verb) {
      return button(ui, buttons.cutRight(76), concat(verb, ' ', name),
                    {.look = Look::quiet, .text = verb, .repeats = false});
    };
    if (!listed.key.empty() && action("Delete")) app.discard(ui, listed.key, name);
    if (!listed.key.empty() && action("Copy")) {
      std::visit([&](const auto& roster) { saveCopy(ui, app, roster); }, listed.roster);
    }
    const auto* squad = std::get_if<brigandine::Roster>(&listed.roster);
    const auto* army = std::get_if<bravado::Army>(&listed.roster);
    if (action("Fight")) app.go(setupFor(listed));
    if (ui.press(rect, name))
      app.go(squad != nullptr ? squadBuilder(*squad, listed.key) : armyBuilder(*army, listed.key));
    const std::string note = army != nullptr ? army->era.name : (squad->loan ? "Taken home" : "Open");
    ui.text(buttons.inset(8, 0), note, sans(16, palette::gold));
    drawSummary(ui, rect.inset(16, 12).cutTop(78), listed.roster, 0);
  }

  GameId game_;
  int version_ = -1;
  RosterList list_;
};

}  // namespace

std::unique_ptr<Screen> setupFor(const ListedRoster& listed) {
  const auto* squad = std::get_if<brigandine::Roster>(&listed.roster);
  return squad != nullptr ? squadSetup(usualGameOf(*squad), listed) : bravadoSetup(listed);
}

std::unique_ptr<Screen> rostersScreen(GameId game) { return std::make_unique<RostersScreen>(game); }

}  // namespace mettle::ui
