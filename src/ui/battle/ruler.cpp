#include "ui/battle/ruler.hpp"

#include "render/labels.hpp"
#include "render/overlays.hpp"

namespace mettle::ui {
namespace {

/// An end on a piece measures from its base, as ranges do.
Body endAt(const Battle& battle, Point point, PieceId piece) {
  if (piece != nobody) return battle.shown().pieces[piece].body;

  const Field& field = battle.field();
  const Cell cell = field.map.clamped(cellAt(point));
  const bool offMap = cell != cellAt(point);
  if (field.onHexes() || offMap) return {cell.centre(), 0};
  return {point, 0};
}

void drawRulerLine(const Ui& ui, const Camera& camera, const Field& field, Body from, Body to, bool clear) {
  if (!field.onHexes()) {
    const Point along = to.at - from.at;
    const Point start = from.at + withLength(along, from.radius);
    const Point end = to.at - withLength(along, to.radius);
    drawTape(ui, camera, {start, end}, field.inch, clear);
    return;
  }

  const std::array line{camera.toScreen(from.at), camera.toScreen(to.at)};
  Painter::polyline(line, palette::ivory, 6);
  if (clear) {
    Painter::polyline(line, palette::ink, 3);
  } else {
    Painter::dashed(line, palette::red, 3, 7);
  }
}

/// The ruler has no limit to go by, so it never rounds down to a whole inch.
std::string rulerReading(const Field& field, Body from, Body to) {
  const Length range = field.range(from, to);
  const Length wholeInchesBelow = (range - 2) / field.inch * field.inch;
  return field.label(range, wholeInchesBelow + 1);
}

std::string sightInWords(const Field& field, Point from, Point to, std::optional<Cell> blocker) {
  if (!blocker) return "Sight is clear";

  const bool byGround = field.sightBlocker(from, to) == blocker;
  if (!byGround) return "Sight blocked by a unit";

  const Terrain terrain = field.map.at(*blocker);
  if (terrain == Terrain::woods) return formatted("Sight blocked by {}", nameOf(terrain));
  return formatted("Sight blocked by a {}", wordsFor(terrain));
}

}  // namespace

Ruler::Ruler(const Bounded<Body, 2>& ends, const Field& field) {
  const auto isOnField = [&](Body end) {
    return field.map.contains(cellAt(end.at)) && end.radius >= 0 && end.radius <= 4 * cellWidth;
  };
  if (!ends.full() || !std::ranges::all_of(ends, isOnField)) return;

  from_ = ends[0];
  to_ = ends[1];
}

Bounded<Body, 2> Ruler::ends() const {
  if (!from_ || !to_) return {};
  return {*from_, *to_};
}

void Ruler::takeInput(const Pointing& pointing, const Battle& battle) {
  if (!pointing.at) return;
  const Body here = endAt(battle, *pointing.at, pointing.over);

  if (pointing.dragStart) {
    from_ = endAt(battle, *pointing.dragStart, pointing.dragged);
    to_ = here;
    open_ = false;
  } else if (open_) {
    to_ = here;
    open_ = !pointing.clicked;
  } else if (pointing.clicked) {
    from_ = here;
    to_ = here;
    open_ = true;
  }
}

void Ruler::draw(Ui& ui, const Camera& camera, const Scene& scene, const std::string& owner) const {
  if (!from_ || !to_) {
    const Vec top{camera.room().middle().x, camera.room().top};
    drawTag(ui, camera, top, 8, "Drag between two points to measure");
    return;
  }

  const Field& field = scene.field();
  const std::optional<Cell> blocker = scene.sightBlocker(from_->at, to_->at);
  if (blocker) drawCell(camera, *blocker, faded(palette::red, 0.35F), palette::red);

  drawRulerLine(ui, camera, field, *from_, *to_, !blocker);
  for (const Body& end : {*from_, *to_}) {
    if (end.radius == 0) Painter::disc(camera.toScreen(end.at), 5, palette::ivory, palette::ink, 2);
  }

  const std::string distance = joined({owner, rulerReading(field, *from_, *to_)}, ": ");
  const std::string sight = sightInWords(field, from_->at, to_->at, blocker);
  const Vec farEnd = camera.toScreen(to_->at);
  drawTag(ui, camera, farEnd, -26, distance, sight, blocker ? palette::red : palette::ink);
  ui.expose(Rect::around(farEnd, 1, 1), formatted("Ruler: {}. {}", distance, sight), {Role::status});
}

}  // namespace mettle::ui
