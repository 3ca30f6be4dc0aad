// The first screen: its layout, its menu, and the battles that the menu starts at once.
#include "content/shipped.hpp"
#include "core/changes.hpp"
#include "core/version.hpp"
#include "render/tokens.hpp"
#include "ui/home/pictures.hpp"
#include "ui/kit/containers.hpp"
#include "ui/library/listing.hpp"
#include "ui/reference/credits.hpp"
#include "ui/sharing/sharing.hpp"
#include "ui/shell/screens.hpp"
#include "ui/shell/settings.hpp"

namespace mettle::ui {
namespace {

/// Against the computer, already deployed.
Match quickFight(App& app, std::string_view scenario) {
  Setup setup = content::scenarioNamed(scenario).setup;
  setup.players[1].controller = Controller::recruit;

  Match match(std::move(setup), app.newSeed());
  match.act({Verb::pass});
  while (match.prompt().asking == Asking::deployment && match.advance()) {
  }

  // Deployment was not the player's doing, so Undo does not lead back to it.
  Record deployed = match.record();
  deployed.undo.clear();
  return Match(std::move(deployed));
}

/// A menu that is narrower than this has less room around its icons, or none for them.
constexpr float roomyMenuWidth = 330;

/// The `primary` entry is gold, and Enter presses it.
bool menuEntry(Ui& ui, Rect rect, std::string_view name, std::string_view detail, Icon icon, bool primary) {
  const ImGuiKey key = primary ? ImGuiKey_Enter : ImGuiKey_None;
  const Touch touch = ui.press(rect, name, {.value = detail, .key = key, .repeats = false});

  Style nameFont = serif(23, palette::text);
  Colour detailColour = palette::muted;
  Colour iconColour = palette::gold;
  if (primary) {
    drawGold(rect, touch);
    nameFont = serif(27, palette::ink);
    detailColour = palette::ink;
    iconColour = palette::ink;
  } else {
    drawCard(ui, rect, false);
  }

  constexpr float wordsHeight = 50;
  const float gap = rect.width() < roomyMenuWidth ? 7 : 16;
  Rect inner = rect.inset(gap + 2, (rect.height() - wordsHeight) / 2);
  const bool roomForIcon = rect.width() > 240;
  if (roomForIcon) ui.icon(icon, inner.cutLeft(44, gap).middle(), 38, iconColour);
  drawSign(Sign::forward, inner.cutRight(10, 4).middle(), detailColour);

  ui.text(inner.cutTop(29), name, ui.fitted(name, nameFont, inner.width(), 16));
  ui.text(inner, detail, ui.fitted(detail, sans(16, detailColour), inner.width(), 13));
  return touch.clicked;
}

/// Lays small buttons out in rows, cut from the top of a column.
class MenuTiles {
 public:
  MenuTiles(Ui& ui, Rect& column) : ui_(ui), column_(column) {}

  /// Returns whether it was pressed.
  bool add(std::string_view name, Icon icon) {
    const std::size_t perRow = column_.width() < 240 ? 1 : 2;
    const std::size_t place = count_ % perRow;
    ++count_;
    if (place == 0) row_ = column_.cutTop(touchSize, 6);

    return button(ui_, row_.column(place, perRow, 6), name, {.icon = icon});
  }

 private:
  Ui& ui_;
  Rect& column_;
  Rect row_;
  std::size_t count_ = 0;
};

/// Two lines with a lozenge between them.
void drawFlourish(Rect rect) {
  const Vec middle = rect.middle();
  for (const float way : {-1.0F, 1.0F}) {
    const Vec inner = middle + Vec{18 * way, 0.5F};
    const Vec outer = middle + Vec{rect.width() * 0.42F * way, 0.5F};
    Painter::line(inner, outer, palette::goldLip);
  }

  Painter::shape(Painter::polygon(middle, 5, 4), palette::gold);
}

/// `crestHeight` is the room that there is for the crest, which is left out if that is too little.
void drawMasthead(Ui& ui, Rect& column, float crestHeight) {
  constexpr float leastCrestHeight = 70;
  const bool grand = crestHeight > 130;

  column.top += 16;
  if (crestHeight >= leastCrestHeight) drawCrest(ui, column.cutTop(crestHeight).middle(), crestHeight);

  const float size = grand ? 92 : 68;
  ui.label(column.cutTop(size + 6), "Mettle", ui.fitted("Mettle", serif(size, palette::text), column.width(), 40),
           Align::centre, Role::heading);
  drawFlourish(column.cutTop(10, 6));

  constexpr std::string_view motto = "The wargame table that knows the rules";
  ui.paragraph(column, motto, sans(19, palette::muted), grand ? 30 : 16, Align::centre);
}

/// Returns whether it was asked to close.
bool lessonsDialog(Ui& ui, App& app) {
  const Contents contents = [&](Rect& column) {
    if (menuEntry(ui, column.cutTop(76, 10), "Learn Brigandine", "Two soldiers against goblins", Icon::swords, true))
      app.go(lessonScreen(app, GameId::brigandine));
    if (menuEntry(ui, column.cutTop(72, 10), "Learn Bravado!", "Bids, orders and muskets", Icon::musket, false))
      app.go(lessonScreen(app, GameId::bravado));

    ui.paragraph(column, "Each is a small battle, with one idea at a time. You can skip the lessons whenever you like.",
                 sans(15, palette::muted));
  };

  return dialog(ui, "Learn to play", 480, contents, onPanel);
}

class Home final : public Screen {
 public:
  void draw(Ui& ui, App& app) override {
    if (changes(shelfVersion_, app.shelfVersion())) findLatest(app);

    const Rect screen = ui.screen();
    if (screen.width() >= 760 && screen.width() > screen.height()) {
      drawSideBySide(ui, app, screen);
    } else {
      drawStacked(ui, app, screen);
    }

    paste_.draw(ui, app);
    const Panel before = panel_;
    if (drawPanel(ui, app) && panel_ == before) panel_ = Panel::none;
  }

 private:
  /// What is open over the menu.
  enum class Panel : std::uint8_t { none, newGame, more, lessons, settings, credits };

  void findLatest(App& app) {
    constexpr std::size_t mostOpened = 20;
    std::vector<std::string> keys = app.library.items();
    std::erase_if(keys, [](const std::string& key) { return !isPlayed(key); });
    newcomer_ = keys.empty();

    latest_.reset();
    for (const std::string& key : std::span(keys).first(std::min(keys.size(), mostOpened))) {
      Listing battle = listingOf(app, key);
      const bool isBetweenBattles = battle.hasSequel && key == keys.front();
      if (!battle.inPlay && !isBetweenBattles) continue;

      latest_ = std::move(battle);
      return;
    }
  }

  /// The picture takes whatever height the menu leaves, if that is enough for it.
  void drawStacked(Ui& ui, App& app, Rect screen) {
    constexpr float leastPicture = 130;
    const Rect page = screen.inset(std::max(16.0F, marginOf(screen, 520)), 0);
    const Contents menu = [&](Rect& column) { drawMenu(ui, app, column, screen.height() < 1000 ? 0 : 140); };
    const float spare = page.height() - heightOf(ui, page.width(), menu) - 16;

    scrollArea(ui, page, "home", [&](Rect& column) {
      menu(column);
      if (spare >= leastPicture) hero_.draw(ui, app, column.cutTop(spare));
    });
  }

  /// The menu on the left, and the picture on the right.
  void drawSideBySide(Ui& ui, App& app, Rect screen) {
    const Rect page = screen.cutLeft(std::clamp(screen.width() * 0.36F, 400.0F, 480.0F)).inset(40, 0);
    const float crestHeight = std::min(page.height() - 664, 180.0F);
    const Contents menu = [&](Rect& column) { drawMenu(ui, app, column, crestHeight); };
    const float spare = std::max(0.0F, page.height() - heightOf(ui, page.width(), menu));

    scrollArea(ui, page, "home", [&](Rect& column) {
      column.top += std::floor(spare / 2);
      menu(column);
    });

    constexpr float margin = 24;
    hero_.draw(ui, app, {screen.left, screen.top + margin, screen.right - margin, screen.bottom - margin});
  }

  void drawMenu(Ui& ui, App& app, Rect& column, float crestHeight) {
    const auto entry = [&](std::string_view name, std::string_view detail, Icon icon, bool primary = false) {
      return menuEntry(ui, column.cutTop(primary ? entryHeight + 4 : entryHeight, 8), name, detail, icon, primary);
    };
    drawMasthead(ui, column, crestHeight);

    if (latest_) {
      const std::string detail = concat(latest_->title, " · ", latest_->standing);
      if (entry("Continue", detail, Icon::flag, true)) openItem(ui, app, latest_->key);
    }
    if (entry("Play now", "A quick fight against the computer", Icon::swords, !latest_)) app.go(playNowScreen(app));
    if (newcomer_ && entry("Learn to play", "A guided battle, in five minutes", Icon::book)) panel_ = Panel::lessons;
    if (entry("The Water Gate", "Go underground, by lantern light", Icon::lantern))
      startBattle(ui, app, content::shippedDelves()[0].setup);
    if (entry("New game", "Three games, or a campaign", Icon::castle)) panel_ = Panel::newGame;
    if (entry("More", "Saves, rosters, rules and tools", Icon::quill)) panel_ = Panel::more;

    const Rect foot = column.cutTop(26);
    const Offline offline = ui.platform().offline();
    if (offline == Offline::ready || offline == Offline::outdated)
      ui.label(foot, "Works offline", sans(15, onPanel.done), Align::centre, Role::status);
  }

  /// Returns whether it was asked to close.
  bool drawPanel(Ui& ui, App& app) {
    switch (panel_) {
      case Panel::none: return false;
      case Panel::newGame:
        return dialog(ui, "New game", 860, [&](Rect& column) { drawGames(ui, app, column); }, onPanel);
      case Panel::more: return dialog(ui, "More", 480, [&](Rect& column) { drawTiles(ui, app, column); }, onPanel);
      case Panel::lessons: return lessonsDialog(ui, app);
      case Panel::settings: return settingsDialog(ui, app);
      case Panel::credits: return creditsDialog(ui);
    }
    std::unreachable();
  }

  void drawGames(Ui& ui, App& app, Rect& column) {
    const auto entry = [&](std::string_view name, std::string_view detail, Icon icon) {
      return menuEntry(ui, column.cutTop(entryHeight, 8), name, detail, icon, false);
    };

    const bool roomForCards = column.width() > 700 && ui.screen().height() > 560;
    if (roomForCards) {
      cards_.drawInRow(ui, app, column.cutTop(260, 12));
    } else {
      for (const GameId game : valuesOf<GameId>) {
        const Icon icon = entryFor(game, std::array{Icon::swords, Icon::musket, Icon::crown});
        if (entry(factsOf(game).title, factsOf(game).scope, icon)) goToSetup(app, game);
      }
    }

    if (entry("Delve", "Explore tunnels with a squad", Icon::lantern)) app.go(delveSetup());
    if (entry("Campaign", "A company, from goblins to a dragon", Icon::castle)) app.go(campaignsScreen());
    if (entry("Quick battle", "A new field, and an enemy to suit", Icon::dice)) app.go(quickBattleScreen(app));
  }

  void drawTiles(Ui& ui, App& app, Rect& column) {
    MenuTiles tiles(ui, column);
    if (tiles.add("Library", Icon::map)) app.go(libraryScreen());
    if (tiles.add("Open a link", Icon::rings)) {
      panel_ = Panel::none;
      paste_.open();
    }
    if (tiles.add("Rosters", Icon::quill)) app.go(rostersScreen(GameId::brigandine));
    if (tiles.add("Scenario editor", Icon::pencil)) app.go(scenariosScreen());
    if (tiles.add("Rulebook", Icon::book)) ui.openRule("");
    if (tiles.add("Lessons", Icon::feather)) panel_ = Panel::lessons;
    if (tiles.add("Bestiary", Icon::dragon)) app.go(bestiaryScreen());
    if (tiles.add("Odds calculator", Icon::abacus)) app.visit(calculatorScreen(store::shippedNamed("orc")));
    if (tiles.add("Dice tray", Icon::dice)) app.visit(diceTrayScreen());
    if (tiles.add("Settings", Icon::cog)) panel_ = Panel::settings;
    if (tiles.add("Credits", Icon::crown)) panel_ = Panel::credits;

    Platform& platform = ui.platform();
    if (platform.offline() != Offline::unknown && tiles.add("Download as one file", Icon::share))
      platform.downloadProgram();

    ui.label(column.cutTop(26), formatted("Mettle {}", productVersion()), sans(15, palette::muted), Align::centre);
  }

  static constexpr float entryHeight = 66;

  int shelfVersion_ = -1;
  /// The newest battle or campaign that is still in play.
  std::optional<Listing> latest_;
  /// Whether nothing has been played here.
  bool newcomer_ = false;

  HeroPicture hero_;
  GameCards cards_;
  PasteDialog paste_;
  Panel panel_ = Panel::none;
};

}  // namespace

std::unique_ptr<Screen> playNowScreen(App& app) {
  return battleScreen(quickFight(app, factsOf(GameId::brigandine).firstScenario), "");
}

std::unique_ptr<Screen> lessonScreen(App& app, GameId game) {
  return battleScreen(quickFight(app, factsOf(game).lesson), "");
}

void goBackOrHome(App& app) {
  if (app.visiting()) {
    app.back();
  } else {
    app.go(homeScreen());
  }
}

std::unique_ptr<Screen> homeScreen() { return std::make_unique<Home>(); }

}  // namespace mettle::ui
