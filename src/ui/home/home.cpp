// The first screen: its layout, its menu, and the battles that the menu starts at once.
#include "content/shipped.hpp"
#include "core/changes.hpp"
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
  return match;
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
  ui.icon(icon, inner.cutLeft(44, gap).middle(), 38, iconColour);
  drawSign(Sign::forward, inner.cutRight(10, 4).middle(), detailColour);

  ui.text(inner.cutTop(29), name, nameFont);
  ui.text(inner, detail, ui.fitted(detail, sans(16, detailColour), inner.width(), 13));
  return touch.clicked;
}

/// Lays small buttons out in rows, cut from the top of a column.
class MenuTiles {
 public:
  MenuTiles(Ui& ui, Rect& column) : ui_(ui), column_(column) {}

  /// Returns whether it was pressed. `text` is what is written on it, if not its name.
  bool add(std::string_view name, Icon icon, std::optional<std::string_view> text = std::nullopt) {
    const std::size_t place = count_ % perRow;
    ++count_;
    if (place == 0) row_ = column_.cutTop(touchSize, 6);

    // Where some of the words would push their icons out, none has one.
    Button style{.text = text};
    if (row_.width() >= roomyMenuWidth) style.icon = icon;
    return button(ui_, row_.column(place, perRow, 6), name, style);
  }

 private:
  static constexpr std::size_t perRow = 3;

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
  ui.label(column.cutTop(size + 6), "Mettle", serif(size, palette::text), Align::centre, Role::heading);
  drawFlourish(column.cutTop(10, 6));

  constexpr std::string_view motto = "The wargame table that knows the rules";
  const Style font = ui.fitted(motto, sans(19, palette::muted), column.width(), 14);
  ui.label(column.cutTop(28, grand ? 30 : 16), motto, font, Align::centre);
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
    const bool roomForHero = screen.width() >= 980 && screen.height() >= 680;
    if (roomForHero) {
      drawSideBySide(ui, app, screen);
    } else {
      drawStacked(ui, app, screen);
    }

    paste_.draw(ui, app);
    if (showLessons_) showLessons_ = !lessonsDialog(ui, app);
    if (showSettings_) showSettings_ = !settingsDialog(ui, app);
    if (showCredits_) showCredits_ = !creditsDialog(ui);
  }

 private:
  void findLatest(App& app) {
    constexpr std::size_t mostOpened = 20;
    std::vector<std::string> keys = app.library.items();
    std::erase_if(keys, [](const std::string& key) { return !isPlayed(key); });
    newcomer_ = keys.empty();

    latest_.reset();
    for (const std::string& key : std::span(keys).first(std::min(keys.size(), mostOpened))) {
      Listing battle = listingOf(app, key);
      if (!battle.inPlay) continue;

      latest_ = std::move(battle);
      return;
    }
  }

  /// One column that scrolls, with the games' cards under the menu.
  void drawStacked(Ui& ui, App& app, Rect screen) {
    constexpr float entryHeight = 62;
    const float widestPage = screen.width() < 760 ? 460 : 780;
    const float margin = std::max(16.0F, marginOf(screen, widestPage));
    const float crestHeight = screen.height() < 900 ? 0 : 104;

    scrollArea(ui, screen.inset(margin, 0), "home", [&](Rect& column) {
      drawMasthead(ui, column, crestHeight);
      drawEntries(ui, app, column, entryHeight);
      drawTiles(ui, app, column);
      cards_.drawInGrid(ui, app, column);
      drawFooter(ui, column.cutTop(touchSize, 8));
    });
  }

  /// The menu on the left, and on the right the hero picture above the games' cards.
  void drawSideBySide(Ui& ui, App& app, Rect screen) {
    const float menuWidth = std::min(480.0F, screen.width() * 0.36F);
    drawMenuColumn(ui, app, screen.cutLeft(menuWidth).inset(44, 0));

    constexpr float margin = 24;
    Rect pictures{screen.left, screen.top + margin, screen.right - margin, screen.bottom - margin};
    const float cardHeight = std::clamp(pictures.height() * 0.34F, 220.0F, 300.0F);
    const Rect row = pictures.cutBottom(cardHeight, 18);

    hero_.draw(ui, app, pictures);
    cards_.drawInRow(ui, app, row);
  }

  /// It does not scroll, so the crest and then the entries shrink to fit.
  void drawMenuColumn(Ui& ui, App& app, Rect column) {
    constexpr float tallestMenu = 1000;
    constexpr float heightWithoutCrest = 730;
    constexpr float tilesHeight = 166;
    drawFooter(ui, column.cutBottom(touchSize));

    column.top += std::max(0.0F, (column.height() - tallestMenu) / 2);
    drawMasthead(ui, column, std::clamp(column.height() - heightWithoutCrest, 0.0F, 180.0F));

    const float entries = latest_ || newcomer_ ? 5 : 4;
    const float share = (column.height() - tilesHeight) / entries;
    drawEntries(ui, app, column, std::clamp(share - entryGap, 54.0F, 78.0F));
    drawTiles(ui, app, column);
  }

  void drawEntries(Ui& ui, App& app, Rect& column, float height) {
    const auto entry = [&](std::string_view name, std::string_view detail, Icon icon, bool primary = false) {
      const Rect rect = column.cutTop(primary ? height + 4 : height, entryGap);
      return menuEntry(ui, rect, name, detail, icon, primary);
    };

    if (latest_) {
      const std::string detail = concat(latest_->title, " · ", latest_->standing);
      if (entry("Continue", detail, Icon::flag, true)) openItem(ui, app, latest_->key);
    }
    if (entry("Play now", "A quick fight against the computer", Icon::swords, !latest_)) app.go(playNowScreen(app));
    if (newcomer_ && !latest_) {
      if (entry("Learn to play", "A guided battle, in five minutes", Icon::book)) showLessons_ = true;
    }

    if (entry("Campaign", "A company, from goblins to a dragon", Icon::castle)) app.go(campaignsScreen());
    if (entry("Quick battle", "A new field, and an enemy to suit", Icon::dice)) app.go(quickBattleScreen(app));
    if (entry("Rosters", "Muster a squad or an army", Icon::quill)) app.go(rostersScreen(GameId::brigandine));
  }

  void drawTiles(Ui& ui, App& app, Rect& column) {
    MenuTiles tiles(ui, column);

    if (tiles.add("Open a link", Icon::rings)) paste_.open();
    if (tiles.add("Library", Icon::map)) app.go(libraryScreen());
    if (tiles.add("Scenario editor", Icon::pencil, "Editor")) app.go(scenariosScreen());

    if (tiles.add("Rulebook", Icon::book)) ui.openRule("");
    if (tiles.add("Bestiary", Icon::dragon)) app.go(bestiaryScreen());
    if (tiles.add("Odds calculator", Icon::abacus, "Odds")) app.visit(calculatorScreen(store::shippedNamed("orc")));

    if (tiles.add("Dice tray", Icon::dice)) app.visit(diceTrayScreen());
    if (tiles.add("Lessons", Icon::feather)) showLessons_ = true;
    if (tiles.add("Settings", Icon::cog)) showSettings_ = true;

    column.top += 6;
  }

  void drawFooter(Ui& ui, Rect row) {
    if (button(ui, row.cutLeft(80), "Credits", {.look = Look::quiet})) showCredits_ = true;

    Platform& platform = ui.platform();
    if (platform.offline() == Offline::unknown) return;

    if (button(ui, row.cutRight(150), "Download as one file", {.look = Look::quiet})) platform.downloadProgram();
    if (platform.offline() != Offline::lacking)
      ui.label(row, "Works offline", sans(15, onPanel.done), Align::centre, Role::status);
  }

  static constexpr float entryGap = 8;

  int shelfVersion_ = -1;
  /// The newest battle or campaign that is still in play.
  std::optional<Listing> latest_;
  /// Whether nothing has been played here.
  bool newcomer_ = false;

  HeroPicture hero_;
  GameCards cards_;

  PasteDialog paste_;
  bool showCredits_ = false;
  bool showLessons_ = false;
  bool showSettings_ = false;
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
