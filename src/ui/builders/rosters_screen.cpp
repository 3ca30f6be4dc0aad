// The saved and ready-made squads and armies.
#include "core/changes.hpp"
#include "core/overloaded.hpp"
#include "ui/forces/rosters.hpp"
#include "ui/kit/containers.hpp"
#include "ui/library/listing.hpp"
#include "ui/shell/screens.hpp"

namespace mettle::ui {
namespace {

/// The gold word at the foot of a roster's card.
std::string footnoteOf(const AnyRoster& roster) {
  const Overloaded footnote{
      [](const brigandine::Roster& squad) -> std::string { return squad.loan ? "Taken home" : "Open"; },
      [](const bravado::Army& army) { return army.era.name; },
  };
  return std::visit(footnote, roster);
}

class RostersScreen final : public Screen {
 public:
  explicit RostersScreen(ForceKind kind) : kind_(kind) {}

  void draw(Ui& ui, App& app) override {
    if (changes(version_, app.shelfVersion())) list_ = {app, kind_};

    Rect screen = ui.screen();
    const std::string_view subtitle = entryFor(kind_, std::array{"Brigandine", "Bravado!"});
    if (header(ui, screen, "Home", Sign::back, "Rosters", subtitle).pressed) app.go(homeScreen());

    scrollArea(ui, screen.inset(marginOf(screen, 1160), 0), "rosters", [&](Rect& column) {
      column.top += 16;
      drawTop(ui, app, column);
      drawList(ui, app, column);
    });

    if (version_ != app.shelfVersion()) ui.animate();
  }

 private:
  static bool isSaved(const ListedRoster& listed) { return !listed.key.empty(); }

  /// The tabs and the gold button: side by side, or one under the other on a narrow screen.
  void drawTop(Ui& ui, App& app, Rect& column) {
    constexpr float rowHeight = 56;
    constexpr float controlWidth = 280;

    Rect tabs;
    Rect newButton;
    if (ui.narrow()) {
      tabs = column.cutTop(touchSize, 12);
      Rect row = column.cutTop(rowHeight, 12);
      newButton = row.cutRight(row.width());
    } else {
      Rect row = column.cutTop(rowHeight, 12);
      tabs = row.cutLeft(controlWidth).inset(0, 5);
      newButton = row.cutRight(controlWidth);
    }

    if (pick(ui, tabs, std::array<std::string_view, 2>{"Squads", "Armies"}, kind_)) version_ = -1;

    const Button style{.look = Look::primary, .icon = Icon::quill};
    if (button(ui, newButton, concat("New ", nounFor(kind_)), style)) app.go(builderFor({"", newRoster(app, kind_)}));
  }

  void drawList(Ui& ui, App& app, Rect& column) {
    constexpr float leastWidth = 340;
    constexpr float height = 140;

    if (list_.savedCount() > 0) caption(ui, column, "Yours");
    grid(column, list_.savedCount(), leastWidth, height, [&](std::size_t i, Rect rect) {
      if (const ListedRoster* listed = list_.shownAt(ui, rect, app, i)) {
        drawCardOf(ui, app, rect, *listed);
      } else if (!rect.clippedTo(ui.screen()).empty()) {
        drawUnreadable(ui, rect);
      }
    });

    caption(ui, column, "Ready-made");
    const std::vector<ListedRoster>& readyMade = list_.readyMade();
    grid(column, readyMade.size(), leastWidth, height,
         [&](std::size_t i, Rect rect) { drawCardOf(ui, app, rect, readyMade[i]); });
  }

  static void drawUnreadable(Ui& ui, Rect rect) {
    Painter::box(rect, palette::panel, 8, palette::hairline);
    Rect inner = rect.inset(16, 12);
    ui.paragraph(inner, "This saved roster cannot be read by this version, and will be left alone.",
                 sans(15, onPanel.harm));
  }

  static void drawCardOf(Ui& ui, App& app, Rect rect, const ListedRoster& listed) {
    const std::string& name = bannerOf(listed.roster).name;
    drawCard(ui, rect, false);

    Rect foot = rect.inset(8, 4).cutBottom(touchSize);
    const auto action = [&](std::string_view verb) {
      const Button style{.look = Look::quiet, .text = verb, .repeats = false};
      return button(ui, foot.cutRight(76), concat(verb, ' ', name), style);
    };
    if (isSaved(listed)) {
      if (action("Delete")) app.discard(ui, listed.key, name);
      if (action("Copy")) std::visit([&](const auto& roster) { saveCopy(ui, app, roster); }, listed.roster);
    }
    if (action("Fight")) app.go(setupFor(listed));

    // After the buttons, so that they take the pointer first.
    if (ui.press(rect, name)) app.go(builderFor(listed));

    ui.text(foot.inset(8, 0), footnoteOf(listed.roster), sans(16, palette::gold));
    drawSummary(ui, rect.inset(16, 12).cutTop(78), listed.roster, 0);
  }

  ForceKind kind_;
  /// The version of the shelves that was listed, or −1 to list them again.
  int version_ = -1;
  RosterList list_;
};

}  // namespace

std::unique_ptr<Screen> setupFor(const ListedRoster& listed) {
  const Overloaded setup{
      [&](const brigandine::Roster& squad) { return squadSetup(usualGameOf(squad), listed); },
      [&](const bravado::Army&) { return bravadoSetup(listed); },
  };
  return std::visit(setup, listed.roster);
}

std::unique_ptr<Screen> rostersScreen(GameId game) { return std::make_unique<RostersScreen>(factsOf(game).force); }

}  // namespace mettle::ui
