#include "ui/home/pictures.hpp"

#include "content/shipped.hpp"
#include "render/dice_art.hpp"
#include "render/labels.hpp"
#include "render/overlays.hpp"
#include "render/stands.hpp"
#include "render/troops.hpp"
#include "ui/kit/containers.hpp"
#include "ui/shell/screens.hpp"

namespace mettle::ui {
namespace {

/// The menu does not wait for the pictures, which follow in the program's second frame.
bool putsOffPicture(Ui& ui, Rect rect) {
  if (ImGui::GetFrameCount() > 1) return false;

  Painter::box(rect, palette::parchment, 6);
  ui.animate();
  return true;
}

/// A tapering, curved arrow, as on a plan of battle.
void drawThrust(const Camera& camera, Spot start, Spot bend, Spot end, Colour colour) {
  // `t` runs from 0 at the tail to 1 at the tip, and widths are in cells.
  constexpr int shaftSteps = 12;
  constexpr float stepLength = 0.073F;
  constexpr float tailHalfWidth = 0.02F;
  constexpr float stepWidening = 0.011F;
  constexpr float neck = 0.876F;
  constexpr float headHalfWidth = 0.38F;

  const auto along = [&](float t) {
    const Vec early = mix(camera.toScreen(start), camera.toScreen(bend), t);
    const Vec late = mix(camera.toScreen(bend), camera.toScreen(end), t);
    return mix(early, late, t);
  };
  const auto beside = [&](float t, float cells) {
    const Vec heading = unit(along(t + 0.01F) - along(t));
    return along(t) + (across(heading) * cells * camera.scale());
  };
  const auto halfWidthAt = [&](int step) { return tailHalfWidth + (real(step) * stepWidening); };

  // Up one edge of the shaft, around the head, and down the other.
  std::vector<Vec> outline;
  for (int step = 0; step <= shaftSteps; ++step) outline.push_back(beside(real(step) * stepLength, -halfWidthAt(step)));
  outline.insert(outline.end(), {beside(neck, -headHalfWidth), along(1), beside(neck, headHalfWidth)});
  for (int step = shaftSteps; step >= 0; --step) outline.push_back(beside(real(step) * stepLength, halfWidthAt(step)));

  Painter::shape(outline, faded(colour, 0.85F), faded(palette::ivory, 0.8F));
}

void drawFigure(const Ui& ui, const Camera& camera, Spot at, const Token& token) {
  drawToken(ui, camera.toScreen(at), camera.scale() * 0.48F, token);
}

void drawPlanOfBattle(Ui& ui, const Camera& camera, const Battlefield& battlefield) {
  const Clip clip(camera.visible());
  drawLandmarks(ui, camera, battlefield.landmarks);

  drawThrust(camera, {9.7, 7.5}, {12, 6.6}, {14.6, 7.8}, palette::blue);
  drawThrust(camera, {9.9, 9.9}, {12.6, 9.9}, {14.4, 9}, palette::blue);
  drawThrust(camera, {19.6, 10.2}, {18.8, 8.7}, {16.9, 8.6}, palette::ofSide(1));

  drawFigure(ui, camera, {9.1, 7.7}, {0, Icon::knight});
  drawFigure(ui, camera, {7.8, 7.5}, {0, Icon::farmer});
  drawFigure(ui, camera, {9.3, 9.9}, {0, Icon::swords});
  drawFigure(ui, camera, {8, 10.2}, {0, Icon::bowman});

  drawFigure(ui, camera, {19.9, 10.7}, {1, Icon::swords});
  drawFigure(ui, camera, {17.8, 6.6}, {1, Icon::swords});
  drawFigure(ui, camera, {18.3, 3.6}, {1, Icon::hood});
  drawFigure(ui, camera, {23, 12.2}, {1, Icon::cannon});
}

/// The patch of ground on a game's card, and where its two opponents stand.
struct Tableau {
  Rect rect;
  const Camera& camera;
  const Field& field;
  Point hero;
  Point foe;
};

/// A soldier, and where he can move.
void drawBrigandineScene(Ui& ui, const Tableau& tableau) {
  const Camera& camera = tableau.camera;
  drawRegion(camera, regionOf(Reaches({Course(tableau.field, {{tableau.hero}, 2 * cellWidth})})).whole(), Shade::reach);

  drawFigure(ui, camera, spotOf(tableau.hero), {.icon = Icon::swords, .selected = true});
  drawFigure(ui, camera, spotOf(tableau.foe), {1, Icon::hood});
}

/// Horse measuring a charge against foot.
void drawBravadoScene(Ui& ui, const Tableau& tableau) {
  const Vec hero = tableau.camera.toScreen(tableau.hero);
  const Vec foe = tableau.camera.toScreen(tableau.foe);
  drawTape(ui, tableau.camera, {tableau.hero, tableau.foe}, cellWidth / 3, true);

  drawStand(ui, hero, 28, {.figures = Figures::horse, .facing = {1, 0}}, {0});
  drawStand(ui, foe, 28, {.facing = {-1, 0}, .grade = 1}, {1});
  drawCommander(ui, hero + Vec{-54, -22}, 15, {0, Icon::lily}, {});

  drawFace(ui, tableau.rect.max() - Vec{36, 32}, 38, Die::d6, 5, palette::ivory, palette::ink, 0.25F);
}

/// Two captains, and a bid.
void drawWarbandScene(Ui& ui, const Tableau& tableau) {
  const Camera& camera = tableau.camera;
  drawFigure(ui, camera, spotOf(tableau.hero), {.icon = Icon::knight, .crown = 1});
  drawFigure(ui, camera, spotOf(tableau.hero + hexSteps[0].centre()), {0, Icon::swords});
  drawFigure(ui, camera, spotOf(tableau.foe), {.side = 1, .icon = Icon::bowman, .crown = 0});

  drawFace(ui, tableau.rect.middle() + Vec{24, 12}, 34, Die::d6, 3, palette::ivory, palette::ink, -0.2F);
}

/// What a game's card shows. All look at the same map.
struct Vignette {
  Board board;
  Spot focus;
  void (*drawScene)(Ui&, const Tableau&);
};

Vignette vignetteOf(GameId game) {
  return entryFor(game, std::array{
                            Vignette{Board::hex, {7, 4.33}, drawBrigandineScene},
                            Vignette{Board::tape, {15, 8.66}, drawBravadoScene},
                            Vignette{Board::hex, {22, 13}, drawWarbandScene},
                        });
}

void drawGameWords(Ui& ui, Rect rect, const GameFacts& facts) {
  Rect titleRow = rect.cutTop(34);
  drawSign(Sign::forward, titleRow.cutRight(10).middle(), palette::muted);
  ui.text(titleRow, facts.title, serif(26, palette::text));

  ui.text(rect.cutBottom(26), facts.scope, sans(15, palette::gold));
  for (const std::string_view line : ui.wrapped(facts.blurb, sans(16, 0), rect.width()))
    ui.text(rect.cutTop(21), line, sans(16, palette::muted));
}

}  // namespace

void goToSetup(App& app, GameId game) {
  switch (game) {
    case GameId::brigandine:
    case GameId::warband: app.go(squadSetup(game, std::nullopt)); break;
    case GameId::bravado: app.go(bravadoSetup(std::nullopt)); break;
  }
}

void HeroPicture::draw(Ui& ui, App& app, Rect rect) {
  constexpr Spot ford{15.5, 8.2};
  constexpr float cellsShown = 23;
  if (putsOffPicture(ui, rect)) return;

  const Battlefield& battlefield = content::scenarioNamed("alder-ford").setup.battlefield;
  const Field field{battlefield.field.map, Board::tape};
  const Camera& camera =
      map_.draw(ui, app, rect.inset(frameWidth), field, ford, std::min(cellsShown, rect.width() / 21));

  drawPlanOfBattle(ui, camera, battlefield);
  drawFrame(camera);
}

void GameCards::drawInRow(Ui& ui, App& app, Rect row) {
  for (const GameId game : valuesOf<GameId>) drawGame(ui, app, row.column(indexOf(game), countOf<GameId>, 18), game);
}

void GameCards::drawGame(Ui& ui, App& app, Rect rect, GameId game) {
  constexpr float wordsHeight = 124;
  const GameFacts facts = factsOf(game);
  if (ui.press(rect, facts.title, {.value = facts.blurb})) goToSetup(app, game);

  drawCard(ui, rect, false);
  const Rect picture = rect.cutTop(rect.height() - wordsHeight);
  drawPicture(ui, app, picture.inset(6), game);
  drawGameWords(ui, rect.inset(18, 8), facts);
}

void GameCards::drawPicture(Ui& ui, App& app, Rect rect, GameId game) {
  constexpr float pixelsPerCell = 42;
  if (putsOffPicture(ui, rect)) return;

  const Vignette vignette = vignetteOf(game);
  const Spot focus = vignette.focus;
  const Field field{content::scenarioNamed("market-cross").setup.battlefield.field.map, vignette.board};
  const Camera& camera = maps_[indexOf(game)].draw(ui, app, rect, field, focus, rect.width() / pixelsPerCell);

  const Clip clip(rect);
  const Point hero = field.snapped(pointAt({focus.x - 2.4, focus.y + 0.4}));
  const Point foe = field.snapped(pointAt({focus.x + 2.4, focus.y - 0.3}));
  vignette.drawScene(ui, {rect, camera, field, hero, foe});
}

}  // namespace mettle::ui
