#include "ui/editor/canvas.hpp"

#include "core/changes.hpp"
#include "field/map_editing.hpp"
#include "render/overlays.hpp"
#include "ui/kit/containers.hpp"
#include "ui/library/listing.hpp"
#include "ui/map/plan_marks.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {
namespace {

/// As many as a file may list.
constexpr std::size_t mostMarks = 40;

struct ToolWords {
  std::string_view name;
  std::string_view help;
};

/// In the order of `Canvas::Tool`. Paint's help is that of its terrain.
constexpr auto toolWords = std::to_array<ToolWords>({
    {"Look", "Drag to move the map. With any tool, two fingers or the right button do too."},
    {"Paint", ""},
    {"Road", "Drag to draw a road. It fords any water that it crosses."},
    {"River", "Drag to draw a river. Roads ford it."},
    {"Wall", "Drag out a straight wall, or press its two ends. Then paint a door or a gate into it."},
    {"Room", "Drag out a walled room with a floor, or press two corners."},
    {"Blue zone", "Drag out the block in which Blue deploys, or press two corners."},
    {"Red zone", "Drag out the block in which Red deploys, or press two corners."},
    {"Goal zone", "Drag out the block that a side wins by reaching, or press two corners."},
    {"Flag", "Press to plant an objective, or to pull one up."},
    {"Place name", "Press to name a place, or to take its name away. Spell it under Story."},
});

void setGoalZone(Goals& goals, Zone zone) {
  if (!goals.breakthrough) goals.breakthrough.emplace();
  goals.breakthrough->zone = zone;
}

void toggleFlag(std::vector<Cell>& flags, Cell cell) {
  const bool removed = std::erase(flags, cell) > 0;
  if (!removed && flags.size() < mostMarks) flags.push_back(cell);
}

void togglePlaceName(std::vector<Landmark>& places, Cell cell) {
  const auto isNear = [&](const Landmark& place) { return stepsBetween(place.cell, cell) <= 1; };
  const bool removed = std::erase_if(places, isNear) > 0;
  if (removed || places.size() >= mostMarks) return;

  places.push_back({formatted("Place {}", places.size() + 1), cell});
}

}  // namespace

void Canvas::ask(PlaceRequest request) {
  stroke_.reset();
  request_ = std::move(request);
}

void Canvas::abandon() {
  stroke_.reset();
  request_.reset();
}

bool Canvas::spans() const {
  if (request_) return !request_->oneCell;
  return toolInUse() >= Tool::wall && toolInUse() <= Tool::goalZone;
}

bool Canvas::takesDrags() const { return spans() || (toolInUse() >= Tool::paint && toolInUse() <= Tool::river); }

void Canvas::drawTools(Ui& ui, Rect& column) {
  Chips chips(ui, column, 38);
  for (std::size_t i = 0; i < toolWords.size(); ++i) {
    const std::string_view name = toolWords[i].name;
    if (chips.add(name, {}, name, i == indexOf(tool_))) {
      tool_ = static_cast<Tool>(i);
      stroke_.reset();
    }
  }

  const Style helpStyle = sans(14, ui.surface.muted);
  if (tool_ == Tool::paint) {
    ui.paragraph(column, describe(terrain_), helpStyle, 6);
    drawBrushes(ui, column);
  } else {
    ui.paragraph(column, entryFor(tool_, toolWords).help, helpStyle, 6);
  }
}

void Canvas::drawBrushes(Ui& ui, Rect& column) {
  grid(column, countOf<Terrain>, 100, touchSize, [&](std::size_t i, Rect rect) {
    const Terrain terrain = valuesOf<Terrain>[i];
    const std::string name = formatted("Paint {}", wordsFor(terrain));
    if (ui.press(rect, name, {.role = Role::radio, .on = terrain == terrain_})) terrain_ = terrain;

    const Surface surface = drawCard(ui, rect, terrain == terrain_);
    const Vec swatch = rect.cutLeft(32).middle();
    Painter::shape(Painter::polygon(swatch, 12, 6), colourOf(terrain), surface.muted);
    const std::string label = capitalised(wordsFor(terrain));
    ui.text(rect, label, ui.fitted(label, sans(16, surface.text), rect.width() - 2, 12));
  });

  constexpr std::array<std::string_view, 3> sizes{"Fine", "Medium", "Broad"};
  pick(ui, column.cutTop(touchSize, 8), sizes, radius_, "Brush");
}

void Canvas::point(Ui& ui, const Pointing& pointing, Battlefield& battlefield) {
  if ((stroke_ || request_) && ui.shortcut(ImGuiKey_Escape)) abandon();

  // A zone's stroke stays open between the presses on its two corners.
  const bool marksZone = spans();
  const bool hasCorner = marksZone && stroke_;
  const bool strokes = (request_ || toolInUse() != Tool::look) && (pointing.dragStart || pointing.clicked || hasCorner);

  if (!pointing.at || !strokes) {
    if (!marksZone) stroke_.reset();
    return;
  }

  extendStroke(pointing, *pointing.at, battlefield);

  const bool clickEnds = !marksZone || hasCorner;
  if (pointing.dropped || (pointing.clicked && clickEnds)) {
    battlefield = std::move(*stroke_);
    abandon();
  }
}

/// Begins one if there is none.
void Canvas::extendStroke(const Pointing& pointing, Point at, const Battlefield& battlefield) {
  const Map& map = battlefield.field.map;
  const Cell cell = map.clamped(cellAt(at));

  if (!stroke_) {
    stroke_ = battlefield;
    first_ = pointing.dragStart ? map.clamped(cellAt(*pointing.dragStart)) : cell;
    last_ = first_;
  }

  // Anything may have been edited since a zone's first corner was pressed.
  if (spans()) stroke_ = battlefield;

  apply(*stroke_, last_, cell);
  last_ = cell;
}

void Canvas::apply(Battlefield& battlefield, Cell from, Cell to) const {
  Map& map = battlefield.field.map;

  if (request_) request_->take(battlefield, Zone::between(first_, to));

  switch (toolInUse()) {
    case Tool::look: break;
    case Tool::wall: buildWall(map, first_, to); break;
    case Tool::room: buildRoom(map, Zone::between(first_, to)); break;
    case Tool::paint: paintStroke(map, from, to, terrain_, radius_, false); break;
    case Tool::road: paintStroke(map, from, to, Terrain::road, 0, true); break;
    case Tool::river: paintStroke(map, from, to, Terrain::water, 0, true); break;
    case Tool::blueZone: battlefield.zones[0] = Zone::between(first_, to); break;
    case Tool::redZone: battlefield.zones[1] = Zone::between(first_, to); break;
    case Tool::goalZone: setGoalZone(battlefield.goals, Zone::between(first_, to)); break;
    case Tool::flag: toggleFlag(battlefield.goals.objectives, to); break;
    case Tool::name: togglePlaceName(battlefield.landmarks, to); break;
  }
}

void Canvas::drawField(Ui& ui, App& app, const Battlefield& battlefield, const Table& pieces) {
  const Camera& camera = map_.camera();
  const Battlefield& shown = stroke_ ? *stroke_ : battlefield;

  Table withStory = pieces;
  withStory.progress = progressAtStart(shown.story);
  map_.drawGround(ui, app, {shown, battlefield.field, withStory});
  if (stroke_) drawStroke(battlefield);

  drawRegion(camera, zones_[0].of(shown.zones[0]), Shade::reach);
  if (!shown.story.isDelve()) drawRegion(camera, zones_[1].of(shown.zones[1]), Shade::enemyReach);
  drawWholePlan(ui, camera, shown.story.plan, shown.field.map);

  for (const auto& [side, zone] : shown.story.starts)
    map_.marks().drawPlace(ui, camera, zone, side == 0 ? Shade::reach : Shade::enemyReach, Icon::flag);
  drawPieces(ui, battlefield, pieces);

  if (request_ && stroke_) highlights = {Zone::between(first_, last_)};
  for (const Zone& zone : std::exchange(highlights, {}))
    map_.marks().drawPlace(ui, camera, zone, Shade::charge, Icon::pin);
}

/// One that a trigger brings on is faint, and is shown only if it has a place of its own.
void Canvas::drawPieces(Ui& ui, const Battlefield& battlefield, const Table& pieces) const {
  const Camera& camera = map_.camera();
  for (const Piece& piece : pieces.pieces) {
    if (!piece.known() && !piece.has(Marker::posted)) continue;

    const Vec centre = camera.toScreen(piece.body.at);
    const float radius = radiusOf(camera, battlefield.field, piece) * 0.8F;
    const float opacity = piece.known() || battlefield.story.isDelve() ? 1 : 0.4F;
    if (piece.facing != Point{})
      Painter::line(centre, centre + (camera.directionOf(piece.facing) * radius * 1.7F), palette::ink, 3);
    Painter::disc(centre, radius, faded(palette::ofSide(piece.side), opacity), palette::rimOfSide(piece.side), 1.5F);
    if (piece.presence == Presence::captive) ui.icon(Icon::chains, centre, radius * 1.5F, palette::ivory);
  }
}

void Canvas::drawRequest(Ui& ui, Rect bar) {
  const On parchment(ui, onParchment);
  drawSheet(bar);
  const bool cancelled = button(ui, bar.cutRight(84).inset(4, 2), "Cancel");

  std::string words = formatted("Mark {}: drag, or press two corners.", request_->what);
  if (stroke_) words = "Now the opposite corner.";
  if (request_->oneCell) words = formatted("Press {}.", request_->what);
  ui.label(bar.inset(10, 0), words, ui.fitted(words, sans(16, palette::ink), bar.width() - 20, 12), Align::left,
           Role::status);

  if (cancelled) abandon();
}

/// Painting the real terrain takes too long to follow a brush, so until it is lifted the cells are flat.
void Canvas::drawStroke(const Battlefield& battlefield) const {
  const Map& map = stroke_->field.map;

  for (std::size_t i = 0; i < map.cells.size(); ++i) {
    if (map.cells[i] == battlefield.field.map.cells[i]) continue;
    drawCell(map_.camera(), map.cellOf(i), colourOf(map.cells[i]), faded(palette::ink, 0.4F));
  }
}

/// The cells that the tool would touch.
void Canvas::drawBrushTip(const Map& map, Point at) const {
  const int radius = toolInUse() == Tool::paint ? radius_ : 0;
  const auto highlight = [&](Cell cell) { drawCell(map_.camera(), cell, faded(palette::ivory, 0.25F), palette::ink); };
  map.forCellsNear(cellAt(at), radius, highlight);
}

void Canvas::draw(Ui& ui, App& app, Rect rect, Battlefield& battlefield, const Table& pieces, bool painting) {
  if (changes(painting_, painting)) abandon();

  const bool wasResized = stroke_ && stroke_->field.map.cells.size() != battlefield.field.map.cells.size();
  if (wasResized) stroke_.reset();

  const auto grabs = [&](PieceId) { return takesDrags(); };
  const Rect tools = MapView::toolsIn(rect.inset(8), false);
  const Rect requestBar = request_ ? Rect(rect).cutBottom(touchSize + 4) : Rect{};
  map_.setStage({.view = rect, .covers = {tools, requestBar}}, battlefield.field.map);
  const Pointing pointing = map_.takeInput(ui, {battlefield, battlefield.field, pieces}, grabs);
  point(ui, pointing, battlefield);

  {
    const Clip clip(map_.camera().visible());
    drawField(ui, app, battlefield, pieces);
    if (pointing.at && (request_ || toolInUse() != Tool::look)) drawBrushTip(battlefield.field.map, *pointing.at);
    map_.drawCursor();
  }

  drawFrame(map_.camera());
  map_.drawTools(ui, tools, nullptr);
  if (request_ && !requestBar.empty()) drawRequest(ui, requestBar);
}

}  // namespace mettle::ui
