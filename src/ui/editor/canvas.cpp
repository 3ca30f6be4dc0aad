#include "ui/editor/canvas.hpp"

#include "field/map_editing.hpp"
#include "render/overlays.hpp"
#include "ui/kit/containers.hpp"
#include "ui/library/listing.hpp"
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
    {"Blue zone", "Drag out the block in which Blue deploys, or press two corners."},
    {"Red zone", "Drag out the block in which Red deploys, or press two corners."},
    {"Goal zone", "Drag out the block that a side wins by reaching, or press two corners."},
    {"Flag", "Press to plant an objective, or to pull one up."},
    {"Place name", "Press to name a place, or to take its name away. Spell it under Story."},
});

Zone zoneBetween(Cell a, Cell b) {
  const int columns = std::abs(a.column() - b.column()) + 1;
  const int rows = std::abs(a.r - b.r) + 1;
  return {std::min(a.column(), b.column()), std::min(a.r, b.r), columns, rows};
}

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

bool Canvas::toolMarksZone() const {
  return tool_ == Tool::blueZone || tool_ == Tool::redZone || tool_ == Tool::goalZone;
}

bool Canvas::toolTakesDrags() const { return tool_ != Tool::look && tool_ != Tool::flag && tool_ != Tool::name; }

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
    const std::string name = formatted("Paint {}", nameOf(terrain));
    if (ui.press(rect, name, {.role = Role::radio, .on = terrain == terrain_})) terrain_ = terrain;

    const Surface surface = drawCard(ui, rect, terrain == terrain_);
    const Vec swatch = rect.cutLeft(38).middle();
    Painter::shape(Painter::polygon(swatch, 12, 6), colourOf(terrain), surface.muted);
    ui.text(rect, capitalised(wordsFor(terrain)), sans(16, surface.text));
  });

  constexpr std::array<std::string_view, 3> sizes{"Fine", "Medium", "Broad"};
  pick(ui, column.cutTop(touchSize, 8), sizes, radius_, "Brush");
}

void Canvas::point(Ui& ui, const Pointing& pointing, Battlefield& battlefield) {
  // A zone's stroke stays open between the presses on its two corners.
  const bool marksZone = toolMarksZone();
  const bool hasCorner = marksZone && stroke_;
  const bool strokes = tool_ != Tool::look && (pointing.dragStart || pointing.clicked || hasCorner);

  if (!pointing.at || !strokes) {
    if (!marksZone || ui.shortcut(ImGuiKey_Escape)) stroke_.reset();
    return;
  }

  extendStroke(pointing, *pointing.at, battlefield);

  const bool clickEnds = !marksZone || hasCorner;
  if (pointing.dropped || (pointing.clicked && clickEnds)) {
    battlefield = std::move(*stroke_);
    stroke_.reset();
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
  if (toolMarksZone()) stroke_ = battlefield;

  apply(*stroke_, last_, cell);
  last_ = cell;
}

void Canvas::apply(Battlefield& battlefield, Cell from, Cell to) const {
  Map& map = battlefield.field.map;

  switch (tool_) {
    case Tool::look: break;
    case Tool::paint: paintStroke(map, from, to, terrain_, radius_, false); break;
    case Tool::road: paintStroke(map, from, to, Terrain::road, 0, true); break;
    case Tool::river: paintStroke(map, from, to, Terrain::water, 0, true); break;
    case Tool::blueZone: battlefield.zones[0] = zoneBetween(first_, to); break;
    case Tool::redZone: battlefield.zones[1] = zoneBetween(first_, to); break;
    case Tool::goalZone: setGoalZone(battlefield.goals, zoneBetween(first_, to)); break;
    case Tool::flag: toggleFlag(battlefield.goals.objectives, to); break;
    case Tool::name: togglePlaceName(battlefield.landmarks, to); break;
  }
}

void Canvas::drawField(Ui& ui, App& app, const Battlefield& battlefield, const Table& pieces) {
  const Camera& camera = map_.camera();
  const Battlefield& shown = stroke_ ? *stroke_ : battlefield;

  map_.drawGround(ui, app, {shown, battlefield.field, pieces});
  if (stroke_) drawStroke(battlefield);

  drawRegion(camera, zones_[0].of(shown.zones[0]), Shade::reach);
  drawRegion(camera, zones_[1].of(shown.zones[1]), Shade::enemyReach);

  for (const Piece& piece : pieces.pieces) {
    const Vec centre = camera.toScreen(piece.body.at);
    const float radius = radiusOf(camera, battlefield.field, piece) * 0.8F;
    Painter::disc(centre, radius, palette::ofSide(piece.side), palette::rimOfSide(piece.side), 1.5F);
  }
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
  const int radius = tool_ == Tool::paint ? radius_ : 0;
  const auto highlight = [&](Cell cell) { drawCell(map_.camera(), cell, faded(palette::ivory, 0.25F), palette::ink); };
  map.forCellsNear(cellAt(at), radius, highlight);
}

void Canvas::draw(Ui& ui, App& app, Rect rect, Battlefield& battlefield, const Table& pieces) {
  const bool wasResized = stroke_ && stroke_->field.map.cells.size() != battlefield.field.map.cells.size();
  if (wasResized) stroke_.reset();

  const auto grabs = [&](PieceId) { return toolTakesDrags(); };
  const Rect tools = MapView::toolsIn(rect.inset(8), false);
  map_.setStage({.view = rect, .covers = {tools}}, battlefield.field.map);
  const Pointing pointing = map_.takeInput(ui, {battlefield, battlefield.field, pieces}, grabs);
  point(ui, pointing, battlefield);

  {
    const Clip clip(map_.camera().visible());
    drawField(ui, app, battlefield, pieces);
    if (pointing.at && tool_ != Tool::look) drawBrushTip(battlefield.field.map, *pointing.at);
    map_.drawCursor();
  }

  drawFrame(map_.camera());
  map_.drawTools(ui, tools, nullptr);
}

}  // namespace mettle::ui
