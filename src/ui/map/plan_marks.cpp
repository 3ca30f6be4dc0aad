#include "ui/map/plan_marks.hpp"

#include "render/furniture.hpp"
#include "render/labels.hpp"
#include "ui/map/story_marks.hpp"

namespace mettle::ui {

Icon iconOf(Stuff stuff) {
  return entryFor(stuff, std::array{Icon::chest, Icon::lantern, Icon::bread, Icon::lantern, Icon::key});
}

void drawPlanMark(const Painter& painter, const Camera& camera, Point at, Icon icon, Colour colour) {
  drawBadge(painter, camera.toScreen(at), std::clamp(camera.scale() * 0.32F, 7.0F, 14.0F), icon, colour);
}

Landmark landmarkOf(const Room& room) {
  return {room.name, Cell::at(room.zone.column + ((room.zone.columns - 1) / 2), room.zone.row)};
}

void drawWholePlan(const Painter& painter, const Camera& camera, const Plan& plan, const Map& map) {
  for (RoomId room = 0; room < plan.rooms.size(); ++room) drawFurniture(camera, plan, room, map);

  std::vector<Landmark> names;
  for (const Room& room : plan.rooms) {
    names.push_back(landmarkOf(room));
    const Point corner = Cell::at(room.zone.column, room.zone.row + room.zone.rows - 1).centre();
    if (room.trap != Trap::none) drawPlanMark(painter, camera, room.zone.middle(), Icon::trap, palette::red);
    if (room.wayOut) drawPlanMark(painter, camera, corner, Icon::exit, palette::blue);
  }
  drawLandmarks(painter, camera, names);

  for (const Door& door : plan.doors) {
    if (door.secret || door.fastening != Fastening::none)
      drawPlanMark(painter, camera, door.cell.centre(), door.secret ? Icon::lens : Icon::padlock, palette::ink);
  }
  for (const Find& find : plan.finds)
    drawPlanMark(painter, camera, find.cell.centre(), iconOf(find.stuff),
                 find.hidden ? palette::outline : palette::goldLip);
}

}  // namespace mettle::ui
