#include "ui/battle/ruler.hpp"

#include "render/overlays.hpp"

namespace mettle::ui {
namespace {

/// An end on a piece measures from its base, as ranges do.
Body endAt(const Battle& battle, Point point, PieceId piece) {
  if (piece != nobody) return battle.shown().pieces[piece].body;
  const Field& field = battle.field();
  const Cell cell = field.map.clamped(cellAt(point));
  return {field.onHexes() || cell != cellAt(point) ? cell.centre() : point, 0};
}

}  // namespace

void Ruler::takeInput(const Pointing& pointing, const Battle& battle) {
  if (!pointing.at) return;
  const Body here = endAt(battle, *pointing.at, pointing.over);
  if (pointing.dragStart) {
    from_ = endAt(battle, *pointing.dragStart, pointing.dragged);
    to_ = here;
    open_ = false;
    return;
  }
  if (open_) to_ = here;
  if (!pointing.clicked) return;
  if (!open_) from_ = to_ = here;
  open_ = !open_;
}

void Ruler::draw(Ui& ui, const Camera& camera, const Scene& scene) const {
  const Field& field = scene.field();
  if (!from_ || !to_) {
    drawTag(ui, camera, {camera.visible().middle().x, camera.visible().top}, 8, "Drag between two points to measure");
    return;
  }
  const std::optional<Cell> blocker = scene.sightBlocker(from_->at, to_->at);
  if (blocker) drawCell(camera, *blocker, faded(palette::red, 0.35F), palette::red);
  if (field.onHexes()) {
    const std::array line{camera.toScreen(from_->at), camera.toScreen(to_->at)};
    Painter::polyline(line, palette::ivory, 6);
    blocker ? Painter::dashed(line, palette::red, 3, 7) : Painter::polyline(line, palette::ink, 3);
  } else {
    const Point along = to_->at - from_->at;
    drawTape(ui, camera, {from_->at + withLength(along, from_->radius), to_->at - withLength(along, to_->radius)},
             field.inch, !blocker);
  }
  for (const Body& end : {*from_, *to_}) {
    if (end.radius == 0) Painter::disc(camera.toScreen(end.at), 5, palette::ivory, palette::ink, 2);
  }
  // It has no limit to go by, so it never rounds down to a whole inch.
  const Length range = field.range(*from_, *to_);
  const std::string distance = field.label(range, (range - 2) / field.inch * field.inch + 1);
  std::string sight = "Sight is clear";
  if (const std::optional<Cell> ground = field.sightBlocker(from_->at, to_->at); blocker && ground != blocker) {
    sight = "Sight blocked by a unit";
  } else if (blocker) {
    sight = concat("Sight blocked by ", field.map.at(*blocker) == Terrain::woods ? "" : "a ",
                   nameOf(field.map.at(*blocker)));
  }
  drawTag(ui, camera, camera.toScreen(to_->at), -26, distance, sight, blocker ? palette::red : palette::ink);
  ui.expose(Rect::around(camera.toScreen(to_->at), 1, 1), concat("Ruler: ", distance, ". ", sight), {Role::status});
}

}  // namespace mettle::ui
