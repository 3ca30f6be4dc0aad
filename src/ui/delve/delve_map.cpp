// A delve on the map: its light, what the party has found, and presses on doors and rooms.
#include "core/changes.hpp"
#include "games/brigandine/delve_party.hpp"
#include "games/brigandine/delve_ways.hpp"
#include "render/furniture.hpp"
#include "render/labels.hpp"
#include "ui/battle/pieces.hpp"
#include "ui/delve/delve_desk.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/map/plan_marks.hpp"
#include "ui/words/delve_words.hpp"

namespace mettle::ui {

using namespace brigandine;

namespace {

void drawFindings(Ui& ui, const Camera& camera, const Scene& scene) {
  const Plan& plan = scene.plan();
  const auto mark = [&](Point at, const std::string& name, Icon icon, Colour colour) {
    drawPlanMark(ui, camera, at, icon, colour);
    ui.expose(Rect::around(camera.toScreen(at), 1, 1), name, {Role::img});
  };
  const auto cornerOf = [&](RoomId room, int along) {
    const Zone& zone = plan.rooms[room].zone;
    return Cell::at(zone.column + std::min(along, zone.columns - 1), zone.row + zone.rows - 1).centre();
  };

  std::vector<Landmark> names;
  for (RoomId room = 0; room < plan.rooms.size(); ++room) {
    if (!scene.chart().has(Gauge::mapped, room)) continue;

    names.push_back(landmarkOf(plan.rooms[room]));
    if (plan.rooms[room].wayOut) mark(cornerOf(room, 1), "A way out", Icon::exit, palette::blue);
    if (fearsTrap(scene.chart(), room)) mark(cornerOf(room, 2), "A trap", Icon::trap, palette::red);
    if (scene.chart().has(Gauge::entered, room) && !isQuiet(scene, room))
      mark(plan.rooms[room].zone.middle(), "Held by monsters", Icon::skull, palette::red);
  }
  drawLandmarks(ui, camera, names, &scene.table(), true);

  for (FindId id = 0; id < plan.finds.size(); ++id) {
    const Find& find = plan.finds[id];
    const RoomId room = roomShowing(scene, id);
    if (room == nobody) continue;

    const Point at = scene.chart().has(Gauge::dropped, id) ? cornerOf(room, 3) : find.cell.centre();
    mark(at, formatted("{}, on the ground", find.name), iconOf(find.stuff), palette::goldLip);
  }
}

}  // namespace

std::optional<Point> DelveDesk::placeInMind(const Battle& battle) const {
  if (!asks(battle) || !page_.gold || !isAtDoor(ventureOf(page_.gold->action))) return std::nullopt;
  return battle.match().scene().plan().doors[page_.gold->action.target].cell.centre();
}

void DelveDesk::point(Ui& ui, Battle& battle, const Pointing& pointing) {
  catchUp(battle);
  if (!pointing.clicked || !pointing.at) return;

  const Scene& scene = battle.match().scene();
  if (pointing.over != nobody) {
    showsParty_ = true;
    return;
  }

  const auto routes = routesOf(scene);
  for (DoorId door = 0; door < scene.plan().doors.size(); ++door) {
    const RoomId near = nearSideOf(scene, routes, door);
    const bool isPressed = length(scene.plan().doors[door].cell.centre() - *pointing.at) < cellWidth;
    if (!isPressed || near == nobody) continue;

    const RoomId far = scene.plan().beyond(door, near);
    const bool isOpenWay = isQuiet(scene, far) && fasteningFrom(scene, door, near) == Fastening::none;
    press(ui, battle, isOpenWay ? Focus{.room = far} : Focus{.door = door});
    return;
  }

  const RoomId room = scene.plan().roomAt(cellAt(*pointing.at));
  press(ui, battle, room != nobody && room != room_ && routes[room] ? Focus{.room = room} : Focus{});
}

/// Those that lead on have a sign, and the one that the gold button is about has a ring.
void DelveDesk::drawDoors(Ui& ui, const Camera& camera, Battle& battle) {
  const Scene& scene = battle.match().scene();
  const auto routes = routesOf(scene);
  std::optional<Focus> pressed;

  for (DoorId door = 0; door < scene.plan().doors.size(); ++door) {
    const RoomId near = nearSideOf(scene, routes, door);
    if (near == nobody) continue;

    const RoomId far = scene.plan().beyond(door, near);
    const bool isFastened = fasteningFrom(scene, door, near) != Fastening::none;
    if (isQuiet(scene, far) && !isFastened) continue;

    const Point at = scene.plan().doors[door].cell.centre();
    const Vec centre = camera.toScreen(at);
    if (placeInMind(battle) == at || focus_.door == door)
      Painter::disc(centre, std::max(16.0F, camera.scale() * 0.7F), faded(palette::gold, 0.25F), palette::gold, 3);

    const bool isGuarded = scene.chart().has(Gauge::spied, far) && !monstersIn(scene, far).empty();
    if (isGuarded || isFastened || !isShut(scene, door)) {
      const Icon sign =
          entryFor(fasteningFrom(scene, door, near), std::array{Icon::boots, Icon::fist, Icon::padlock, Icon::chains});
      drawPlanMark(ui, camera, at, isGuarded ? Icon::skull : sign, isGuarded ? palette::red : palette::ink);
    }

    const std::string name = formatted("{} of {}", nameOfDoor(scene, door, near), scene.plan().rooms[near].name);
    if (ui.expose(Rect::around(centre, 24, 24), name, {.on = focus_.door == door})) pressed = Focus{.door = door};
  }

  for (RoomId room = 0; room < routes.size(); ++room) {
    if (!routes[room] || room == room_) continue;

    const Room& known = scene.plan().rooms[room];
    const Vec centre = camera.toScreen(known.zone.middle());
    if (focus_.room == room) Painter::disc(centre, 18, faded(palette::gold, 0.25F), palette::gold, 3);
    if (ui.expose(Rect::around(centre, 24, 24), known.name, {.on = focus_.room == room})) pressed = Focus{.room = room};
  }
  if (pressed) press(ui, battle, *pressed);
}

void DelveDesk::drawOnMap(Ui& ui, const Camera& camera, Battle& battle) {
  const Scene& scene = battle.shownScene();
  Light light = lightOf(scene.table()).value_or(Light{});
  const bool isSetDown = scene.chart().has(Gauge::lightColumn);
  if (!isSetDown) light.at = placeShown(camera, battle, scene.chart()[Gauge::bearer]);

  const bool cameraMoved = changes(furnishedBoard_, camera.board());
  const bool playMoved = battle.changeSince(furnishedAt_) != Battle::Change::none;
  furniture_.draw(cameraMoved || playMoved, [&] {
    for (RoomId room = 0; room < scene.plan().rooms.size(); ++room) {
      if (scene.chart().has(Gauge::mapped, room)) drawFurniture(camera, scene.plan(), room, scene.field().map);
    }
  });

  lamplight_.draw(camera, scene.field().map, light.at, light.reach);
  if (light.reach > 0 && (isSetDown || !scene.onField(scene.chart()[Gauge::bearer])))
    drawPlanMark(ui, camera, light.at + hexCorners[4], Icon::lantern, palette::charge);

  drawFindings(ui, camera, scene);
  if (asks(battle)) drawDoors(ui, camera, battle);
}

}  // namespace mettle::ui
