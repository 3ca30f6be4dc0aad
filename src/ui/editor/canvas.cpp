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

Zone zoneBetween(Cell a, Cell b) {
  return {std::min(a.column(), b.column()), std::min(a.r, b.r), std::abs(a.column() - b.column()) + 1,
          std::abs(a.r - b.r) + 1};
}

}  // namespace

void Canvas::drawTools(Ui& ui, Rect& column) {
  constexpr auto words = std::to_array<std::array<std::string_view, 2>>({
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
  Chips tools(ui, column, 38);
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (!tools.add(words[i][0], {}, words[i][0], i == indexOf(tool))) continue;
    tool = static_cast<Tool>(i);
    stroke_.reset();
  }
  ui.paragraph(column, tool == Tool::paint ? describe(terrain_) : std::string(entryFor(tool, words)[1]),
               sans(14, ui.surface.muted), 6);
  if (tool != Tool::paint) return;
  grid(column, countOf<Terrain>, 100, touchSize, [&](std::size_t i, Rect rect) {
    const Terrain terrain = valuesOf<Terrain>[i];
    const std::string name = capitalised(wordsFor(terrain));
    if (ui.press(rect, concat("Paint ", nameOf(terrain)), {.role = Role::radio, .on = terrain == terrain_}))
      terrain_ = terrain;
    const Surface surface = drawCard(ui, rect, terrain == terrain_);
    Painter::shape(Painter::polygon(rect.cutLeft(38).middle(), 12, 6), colourOf(terrain), surface.muted);
    ui.text(rect, name, sans(16, surface.text));
  });
  pick(ui, column.cutTop(touchSize, 8), std::array<std::string_view, 3>{"Fine", "Medium", "Broad"}, radius_, "Brush");
}

void Canvas::apply(Battlefield& battlefield, Cell from, Cell to) const {
  Goals& goals = battlefield.goals;
  switch (tool) {
    case Tool::look: break;
    case Tool::paint: paintStroke(battlefield.field.map, from, to, terrain_, radius_, false); break;
    case Tool::road:
    case Tool::river:
      paintStroke(battlefield.field.map, from, to, tool == Tool::road ? Terrain::road : Terrain::water, 0, true);
      break;
    case Tool::blueZone:
    case Tool::redZone: battlefield.zones[tool == Tool::blueZone ? 0 : 1] = zoneBetween(first_, to); break;
    case Tool::goalZone:
      (goals.breakthrough ? *goals.breakthrough : goals.breakthrough.emplace()).zone = zoneBetween(first_, to);
      break;
    case Tool::flag:
      if (std::erase(goals.objectives, to) == 0 && goals.objectives.size() < mostMarks) goals.objectives.push_back(to);
      break;
    case Tool::name:
      if (std::erase_if(battlefield.landmarks,
                        [&](const Landmark& other) { return stepsBetween(other.cell, to) <= 1; }) == 0 &&
          battlefield.landmarks.size() < mostMarks)
        battlefield.landmarks.push_back({concat("Place ", battlefield.landmarks.size() + 1), to});
  }
}

/// Painting the real terrain takes too long to follow a brush, so until it is lifted the cells are flat.
void Canvas::drawStroke(const Battlefield& battlefield) const {
  const Map& map = stroke_->field.map;
  for (std::size_t i = 0; i < map.cells.size(); ++i) {
    if (map.cells[i] != battlefield.field.map.cells[i])
      drawCell(map_.camera(), map.cellOf(i), colourOf(map.cells[i]), faded(palette::ink, 0.4F));
  }
}

void Canvas::draw(Ui& ui, App& app, Rect rect, Battlefield& battlefield, const Table& pieces) {
  if (stroke_ && stroke_->field.map.cells.size() != battlefield.field.map.cells.size()) stroke_.reset();
  const bool zones = tool >= Tool::blueZone && tool <= Tool::goalZone;
  const Pointing pointing = map_.takeInput(ui, rect, {battlefield, battlefield.field, pieces},
                                           [&](PieceId) { return tool != Tool::look && tool < Tool::flag; });
  const Map& map = battlefield.field.map;
  const bool cornered = zones && stroke_;
  if (pointing.at && tool != Tool::look && (pointing.dragStart || pointing.clicked || cornered)) {
    const Cell cell = map.clamped(cellAt(*pointing.at));
    if (!stroke_) {
      stroke_ = battlefield;
      last_ = first_ = pointing.dragStart ? map.clamped(cellAt(*pointing.dragStart)) : cell;
    }
    // Anything may have been edited since a zone's first corner was pressed.
    if (zones) stroke_ = battlefield;
    apply(*stroke_, std::exchange(last_, cell), cell);
    if (pointing.dropped || (pointing.clicked && (!zones || cornered)))
      battlefield = *std::exchange(stroke_, std::nullopt);
  } else if (!zones || ui.shortcut(ImGuiKey_Escape)) {
    stroke_.reset();
  }

  const Camera& camera = map_.camera();
  const Battlefield& shown = stroke_ ? *stroke_ : battlefield;
  {
    const Clip clip(camera.visible());
    map_.drawGround(ui, app, {shown, battlefield.field, pieces});
    if (stroke_) drawStroke(battlefield);
    drawRegion(camera, zones_[0].of(shown.zones[0]), Shade::reach);
    drawRegion(camera, zones_[1].of(shown.zones[1]), Shade::enemyReach);
    for (const Piece& piece : pieces.pieces)
      Painter::disc(camera.toScreen(piece.body.at), radiusOf(camera, battlefield.field, piece) * 0.8F,
                    palette::ofSide(piece.side), palette::rimOfSide(piece.side), 1.5F);
    if (pointing.at && tool != Tool::look)
      battlefield.field.map.forCellsNear(cellAt(*pointing.at), tool == Tool::paint ? radius_ : 0, [&](Cell cell) {
        drawCell(camera, cell, faded(palette::ivory, 0.25F), palette::ink);
      });
    map_.drawCursor();
  }
  drawFrame(camera);
  map_.drawTools(ui, nullptr);
}

}  // namespace mettle::ui
