#include "content/shipped.hpp"
#include "core/changes.hpp"
#include "render/dice_art.hpp"
#include "render/overlays.hpp"
#include "render/troops.hpp"
#include "ui/kit/containers.hpp"
#include "ui/library/listing.hpp"
#include "ui/map/map_picture.hpp"
#include "ui/reference/credits.hpp"
#include "ui/sharing/sharing.hpp"
#include "ui/shell/screens.hpp"
#include "ui/shell/settings.hpp"

namespace mettle::ui {
namespace {

constexpr std::string_view firstBattle = "alder-ford";

/// Against the computer, already deployed.
Match quickFight(App& app, std::string_view scenario) {
  Setup setup = content::scenarioNamed(scenario).setup;
  setup.players[1].controller = Controller::recruit;
  Match match(std::move(setup), app.newSeed());
  match.act({Verb::pass});
  return match;
}

bool menuEntry(Ui& ui, Rect rect, std::string_view name, std::string_view detail, Icon icon, bool primary) {
  const Touch touch =
      ui.press(rect, name, {.value = detail, .key = primary ? ImGuiKey_Enter : ImGuiKey_None, .repeats = false});
  if (primary) {
    drawGold(rect, touch);
  } else {
    drawCard(ui, rect, false);
  }
  const Colour text = primary ? palette::ink : palette::text;
  const Colour muted = primary ? palette::ink : palette::muted;
  const float gap = rect.width() < 330 ? 7 : 16;
  Rect inner = rect.inset(gap + 2, (rect.height() - 50) / 2);
  ui.icon(icon, inner.cutLeft(44, gap).middle(), 38, primary ? palette::ink : palette::gold);
  drawSign(Sign::forward, inner.cutRight(10, 4).middle(), muted);
  ui.text(inner.cutTop(29), name, serif(primary ? 27 : 23, text));
  ui.text(inner, detail, ui.fitted(detail, sans(16, muted), inner.width(), 13));
  return touch.clicked;
}

/// A tapering, curved arrow, as on a plan of battle.
void drawThrust(const Camera& camera, Spot start, Spot bend, Spot end, Colour colour) {
  const auto along = [&](float t) {
    return mix(mix(camera.toScreen(start), camera.toScreen(bend), t),
               mix(camera.toScreen(bend), camera.toScreen(end), t), t);
  };
  const auto beside = [&](float t, float cells) {
    return along(t) + (across(unit(along(t + 0.01F) - along(t))) * cells * camera.scale());
  };
  std::vector<Vec> outline;
  for (int i = 0; i <= 12; ++i) outline.push_back(beside(real(i) * 0.073F, -0.02F - (real(i) * 0.011F)));
  outline.insert(outline.end(), {beside(0.876F, -0.38F), along(1), beside(0.876F, 0.38F)});
  for (int i = 12; i >= 0; --i) outline.push_back(beside(real(i) * 0.073F, 0.02F + (real(i) * 0.011F)));
  Painter::shape(outline, faded(colour, 0.85F), faded(palette::ivory, 0.8F));
}

void drawFigure(const Ui& ui, const Camera& camera, Spot at, const Token& token) {
  drawToken(ui, camera.toScreen(at), camera.scale() * 0.48F, token);
}

class Home final : public Screen {
 public:
  void draw(Ui& ui, App& app) override {
    if (changes(version_, app.shelfVersion())) findLatest(app);
    Rect screen = ui.screen();
    if (screen.width() < 980 || screen.height() < 680) {
      scrollArea(ui, screen.inset(std::max(16.0F, marginOf(screen, screen.width() < 760 ? 460 : 780)), 0), "home",
                 [&](Rect& column) {
                   drawMasthead(ui, column, screen.height() < 900 ? 0 : 104);
                   drawMenu(ui, app, column, 62);
                   grid(column, cards_.size(), 236, 250,
                        [&](std::size_t i, Rect rect) { drawGameCard(ui, app, rect, i); });
                   drawFooter(ui, column.cutTop(touchSize, 8));
                 });
    } else {
      Rect column = screen.cutLeft(std::min(480.0F, screen.width() * 0.36F)).inset(44, 0);
      drawFooter(ui, column.cutBottom(touchSize));
      column.top += std::max(0.0F, (column.height() - 1000) / 2);
      drawMasthead(ui, column, std::clamp(column.height() - 730, 0.0F, 180.0F));
      drawMenu(ui, app, column,
               std::clamp(((column.height() - 166) / (latest_ || newcomer_ ? 5.0F : 4.0F)) - 8, 54.0F, 78.0F));
      screen = {screen.left, screen.top + 24, screen.right - 24, screen.bottom - 24};
      const Rect row = screen.cutBottom(std::clamp(screen.height() * 0.34F, 220.0F, 300.0F), 18);
      drawHero(ui, app, screen);
      for (std::size_t i = 0; i < cards_.size(); ++i) drawGameCard(ui, app, row.column(i, cards_.size(), 18), i);
    }
    paste_.draw(ui, app);
    if (learning_) learning_ = !drawLessons(ui, app);
    if (settings_) settings_ = !settingsDialog(ui, app);
    if (credits_) credits_ = !creditsDialog(ui);
  }

 private:
  void findLatest(App& app) {
    std::vector<std::string> keys = app.library.items();
    std::erase_if(keys, [](const std::string& key) { return !isPlayed(key); });
    newcomer_ = keys.empty();
    latest_.reset();
    for (std::size_t i = 0; i < std::min<std::size_t>(keys.size(), 20) && !latest_; ++i) {
      if (Listing battle = listingOf(app, keys[i]); battle.inPlay) latest_ = std::move(battle);
    }
  }

  static void drawMasthead(Ui& ui, Rect& column, float crest) {
    column.top += 16;
    if (crest >= 70) drawCrest(ui, column.cutTop(crest).middle(), crest);
    const float size = crest > 130 ? 92 : 68;
    ui.label(column.cutTop(size + 6), "Mettle", serif(size, palette::text), Align::centre, Role::heading);
    const Rect rule = column.cutTop(10, 6);
    for (const float way : {-1.0F, 1.0F}) {
      Painter::line(rule.middle() + Vec{18 * way, 0.5F}, rule.middle() + Vec{rule.width() * 0.42F * way, 0.5F},
                    palette::goldLip);
    }
    Painter::shape(Painter::polygon(rule.middle(), 5, 4), palette::gold);
    constexpr std::string_view motto = "The wargame table that knows the rules";
    ui.label(column.cutTop(28, crest > 130 ? 30 : 16), motto,
             ui.fitted(motto, sans(19, palette::muted), column.width(), 14), Align::centre);
  }

  void drawMenu(Ui& ui, App& app, Rect& column, float height) {
    const auto entry = [&](std::string_view name, std::string_view detail, Icon icon, bool primary = false) {
      return menuEntry(ui, column.cutTop(height + (primary ? 4.0F : 0.0F), 8), name, detail, icon, primary);
    };
    if (latest_ && entry("Continue", concat(latest_->title, " · ", latest_->standing), Icon::flag, true))
      openItem(ui, app, latest_->key);
    if (entry("Play now", "A quick fight against the computer", Icon::swords, !latest_)) app.go(playNowScreen(app));
    if (newcomer_ && !latest_ && entry("Learn to play", "A guided battle, in five minutes", Icon::book))
      learning_ = true;
    if (entry("Campaign", "A company, from goblins to a dragon", Icon::castle)) app.go(campaignsScreen());
    if (entry("Quick battle", "A new field, and an enemy to suit", Icon::dice)) app.go(quickBattleScreen(app));
    if (entry("Rosters", "Muster a squad or an army", Icon::quill)) app.go(rostersScreen(GameId::brigandine));
    Rect row;
    std::size_t count = 0;
    const auto tile = [&](std::string_view name, Icon icon, std::optional<std::string_view> text = std::nullopt) {
      if (count % 3 == 0) row = column.cutTop(touchSize, 6);
      // Where some of the words would push their icons out, none has one.
      return button(ui, row.column(count++ % 3, 3, 6), name,
                    {.icon = row.width() < 330 ? std::nullopt : std::optional(icon), .text = text});
    };
    if (tile("Open a link", Icon::rings)) paste_.open();
    if (tile("Library", Icon::map)) app.go(libraryScreen());
    if (tile("Scenario editor", Icon::pencil, "Editor")) app.go(scenariosScreen());
    if (tile("Rulebook", Icon::book)) ui.openRule("");
    if (tile("Bestiary", Icon::dragon)) app.go(bestiaryScreen());
    if (tile("Odds calculator", Icon::abacus, "Odds")) app.visit(calculatorScreen(store::shippedNamed("orc")));
    if (tile("Dice tray", Icon::dice)) app.visit(diceTrayScreen());
    if (tile("Lessons", Icon::feather)) learning_ = true;
    if (tile("Settings", Icon::cog)) settings_ = true;
    column.top += 6;
  }

  static bool drawLessons(Ui& ui, App& app) {
    const Contents contents = [&](Rect& column) {
      if (menuEntry(ui, column.cutTop(76, 10), "Learn Brigandine", "Two soldiers against goblins", Icon::swords, true))
        app.go(lessonScreen(app, GameId::brigandine));
      if (menuEntry(ui, column.cutTop(72, 10), "Learn Bravado!", "Bids, orders and muskets", Icon::musket, false))
        app.go(lessonScreen(app, GameId::bravado));
      ui.paragraph(column,
                   "Each is a small battle, with one idea at a time. You can skip the lessons whenever you like.",
                   sans(15, palette::muted));
    };
    return dialog(ui, "Learn to play", 480, contents, onPanel);
  }

  void drawFooter(Ui& ui, Rect row) {
    if (button(ui, row.cutLeft(80), "Credits", {.look = Look::quiet})) credits_ = true;
    if (ui.platform().offline() == Offline::unknown) return;
    if (button(ui, row.cutRight(150), "Download as one file", {.look = Look::quiet})) ui.platform().downloadProgram();
    if (ui.platform().offline() != Offline::lacking)
      ui.label(row, "Works offline", sans(15, onPanel.done), Align::centre, Role::status);
  }

  /// The menu does not wait for the pictures, which follow in the program's second frame.
  static bool putsOffPicture(Ui& ui, Rect rect) {
    if (ImGui::GetFrameCount() > 1) return false;
    Painter::box(rect, palette::parchment, 6);
    ui.animate();
    return true;
  }

  void drawHero(Ui& ui, App& app, Rect rect) {
    if (putsOffPicture(ui, rect)) return;
    const Battlefield& battlefield = content::scenarioNamed(firstBattle).setup.battlefield;
    const Field field{battlefield.field.map, Board::tape};
    const Camera& camera = hero_.draw(ui, app, rect.inset(frameWidth), field, {15.5, 8.2}, 23);
    {
      const Clip clip(camera.visible());
      drawLandmarks(ui, camera, battlefield.landmarks);
      drawThrust(camera, {9.7, 7.5}, {12, 6.6}, {14.6, 7.8}, palette::blue);
      drawThrust(camera, {9.9, 9.9}, {12.6, 9.9}, {14.4, 9}, palette::blue);
      drawThrust(camera, {19.6, 10.2}, {18.8, 8.7}, {16.9, 8.6}, palette::ofSide(1));
      for (const auto& [at, icon] : {std::pair{Spot{9.1, 7.7}, Icon::knight},
                                     {{7.8, 7.5}, Icon::farmer},
                                     {{9.3, 9.9}, Icon::swords},
                                     {{8, 10.2}, Icon::bowman}}) {
        drawFigure(ui, camera, at, {0, icon});
      }
      for (const auto& [at, icon] : {std::pair{Spot{19.9, 10.7}, Icon::swords},
                                     {{17.8, 6.6}, Icon::swords},
                                     {{18.3, 3.6}, Icon::hood},
                                     {{23, 12.2}, Icon::cannon}}) {
        drawFigure(ui, camera, at, {1, icon});
      }
    }
    drawFrame(camera);
  }

  void drawGamePicture(Ui& ui, App& app, Rect picture, std::size_t index) {
    if (putsOffPicture(ui, picture)) return;
    const Field field{content::scenarioNamed("market-cross").setup.battlefield.field.map,
                      static_cast<Board>(index % 2)};

    const Spot focus = std::array<Spot, 3>{{{7, 4.33}, {15, 8.66}, {22, 13}}}[index];
    const Camera& camera = cards_[index].draw(ui, app, picture, field, focus, picture.width() / 42);
    const Clip clip(picture);
    const Point hero = field.snapped(pointAt({focus.x - 2.4, focus.y + 0.4}));
    const Point foe = field.snapped(pointAt({focus.x + 2.4, focus.y - 0.3}));
    if (index == 2) {
      drawFigure(ui, camera, spotOf(hero), {.icon = Icon::knight, .crown = 1});
      drawFigure(ui, camera, spotOf(hero + hexSteps[0].centre()), {0, Icon::swords});
      drawFigure(ui, camera, spotOf(foe), {.side = 1, .icon = Icon::bowman, .crown = 0});
      drawFace(ui, picture.middle() + Vec{24, 12}, 34, Die::d6, 3, palette::ivory, palette::ink, -0.2F);
    } else if (field.onHexes()) {
      drawRegion(camera, regionOf(Reaches({Course(field, {{hero}, 2 * cellWidth})})), Shade::reach);
      drawFigure(ui, camera, spotOf(hero), {.icon = Icon::swords, .selected = true});
      drawFigure(ui, camera, spotOf(foe), {1, Icon::hood});
    } else {
      drawTape(ui, camera, {hero, foe}, cellWidth / 3, true);
      drawTroops(ui, camera.toScreen(hero), 22, {1, 0}, {0, Icon::horse});
      drawTroops(ui, camera.toScreen(foe), 22, {-1, 0}, {1, Icon::poleArm}, 1);
      drawCommander(ui, camera.toScreen(hero) + Vec{-54, -22}, 15, {0, Icon::lily}, {});
      drawFace(ui, picture.max() - Vec{36, 32}, 38, Die::d6, 5, palette::ivory, palette::ink, 0.25F);
    }
  }

  void drawGameCard(Ui& ui, App& app, Rect rect, std::size_t index) {
    constexpr std::array<std::array<std::string_view, 3>, 3> words{{
        {"Brigandine", "A handful of named soldiers, bought with 12 points.", "Skirmish · 8 phases a round"},
        {"Bravado!", "Bid in secret for the initiative, at your commander's risk.", "Battle · 12 units a side"},
        {"Warband", "Your own soldiers, led by captains who bid to act.", "Both games · 24 points"},
    }};
    const auto& [title, blurb, note] = words[index];
    if (ui.press(rect, title, {.value = blurb}))
      app.go(index == 1 ? bravadoSetup(std::nullopt) : squadSetup(static_cast<GameId>(index), std::nullopt));
    drawCard(ui, rect, false);
    drawGamePicture(ui, app, rect.cutTop(rect.height() - 124).inset(6), index);
    Rect inner = rect.inset(18, 8);
    Rect line = inner.cutTop(34);
    drawSign(Sign::forward, line.cutRight(10).middle(), palette::muted);
    ui.text(line, title, serif(26, palette::text));
    ui.text(inner.cutBottom(26), note, sans(15, palette::gold));
    for (const std::string_view text : ui.wrapped(blurb, sans(16, 0), inner.width()))
      ui.text(inner.cutTop(21), text, sans(16, palette::muted));
  }

  int version_ = -1;
  std::optional<Listing> latest_;
  MapPicture hero_;
  std::array<MapPicture, countOf<GameId>> cards_;
  PasteDialog paste_;
  bool newcomer_ = false;
  bool credits_ = false;
  bool learning_ = false;
  bool settings_ = false;
};

}  // namespace

std::unique_ptr<Screen> playNowScreen(App& app) { return battleScreen(quickFight(app, firstBattle), ""); }

std::unique_ptr<Screen> lessonScreen(App& app, GameId game) {
  return battleScreen(quickFight(app, game == GameId::brigandine ? "first-blood" : "first-orders"), "");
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
