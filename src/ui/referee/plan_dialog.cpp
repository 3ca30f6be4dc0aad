#include "ui/referee/plan_dialog.hpp"

#include "games/brigandine/delve_party.hpp"
#include "games/brigandine/delve_ways.hpp"
#include "ui/kit/containers.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/map/plan_marks.hpp"
#include "ui/words/delve_words.hpp"

namespace mettle::ui {

using namespace brigandine;

namespace {

using Changes = std::vector<std::pair<std::string, Gauged>>;

/// What the referee could show or undo in a room.
Changes changesIn(const Scene& scene, RoomId room) {
  const Plan& plan = scene.plan();
  const Chart& chart = scene.chart();
  Changes changes;
  const auto offer = [&](std::string label, Gauge gauge, std::uint8_t index, int value = 1) {
    if (chart[gauge, index] < value)
      changes.emplace_back(std::move(label), Gauged{gauge, index, static_cast<std::uint8_t>(value)});
  };

  offer("Put it on their map", Gauge::mapped, room);
  if (plan.rooms[room].trap != Trap::none) {
    offer(formatted("Show the {}", nameOf(plan.rooms[room].trap)), Gauge::trap, room);
    offer("Take the trap away", Gauge::trap, room, static_cast<int>(TrapState::spent));
  }

  for (DoorId door = 0; door < plan.doors.size(); ++door) {
    const RoomId far = plan.beyond(door, room);
    if (far == nobody) continue;

    const Door& way = plan.doors[door];
    if (way.secret) offer(formatted("Show the secret door to {}", plan.rooms[far].name), Gauge::found, door);
    if (way.fastening != Fastening::none)
      offer(formatted("Free the {} door to {}", nameOf(way.fastening), plan.rooms[far].name), Gauge::unfastened, door);
  }

  for (FindId id = 0; id < plan.finds.size(); ++id) {
    const Find& find = plan.finds[id];
    if (find.hidden && plan.roomAt(find.cell) == room) offer(formatted("Uncover: {}", find.name), Gauge::find, id);
  }
  return changes;
}

std::optional<Gauged> drawGauges(Ui& ui, Rect& column, const Scene& scene) {
  struct Dial {
    Gauge gauge;
    std::string_view name;
    int most;
  };
  const std::array dials{Dial{Gauge::alarm, "noise", highestAlarm * noiseInLevel},
                         Dial{Gauge::time, "rounds gone", scene.deadline()},
                         Dial{Gauge::flame, "rounds in the light", roundsInFlask},
                         Dial{Gauge::flasks, "flasks", mostSupplies}, Dial{Gauge::rations, "rations", mostSupplies}};

  std::optional<Gauged> changed;
  for (const auto& [gauge, name, most] : dials) {
    std::uint8_t value = scene.chart()[gauge];
    numberRow(ui, column, name, value, gauge == Gauge::flame ? 1 : 0, most, concat(value));
    if (value != scene.chart()[gauge]) changed = Gauged{gauge, 0, value};
  }
  return changed;
}

}  // namespace

void PlanDialog::drawMap(Ui& ui, App& app, Rect& column, const Scene& scene) {
  Field whole = scene.battlefield().field;
  whole.map = patched(std::move(whole.map), scene.table().progress.ground);
  const Rect rect = column.cutTop(column.width() * real(whole.map.rows * rowHeight / whole.map.columns), 8);
  if (Clip::hides(rect)) return;

  const Clip clip(rect);
  const Camera& camera = picture_.drawWhole(ui, app, rect, whole);
  drawWholePlan(ui, camera, scene.plan(), whole.map);

  // Names need more room than a whole plan has, so each room bears the number of its button.
  for (RoomId room = 0; room < scene.plan().rooms.size(); ++room) {
    const Vec at = camera.toScreen(landmarkOf(scene.plan().rooms[room]).cell.centre());
    Painter::disc(at, 9, palette::ink);
    ui.textAt(at, concat(room + 1), serif(13, palette::ivory));
  }

  for (RoomId room = 0; room < scene.plan().rooms.size(); ++room) {
    for (const PieceId id : monstersIn(scene, room))
      Painter::disc(camera.toScreen(scene.piece(id).body.at), 5, palette::red, palette::ivory);
  }
  for (const Piece& piece : scene.table().pieces) {
    if (piece.present()) Painter::disc(camera.toScreen(piece.body.at), 5, palette::ofSide(piece.side), palette::ivory);
  }
  Painter::disc(camera.toScreen(scene.plan().rooms[room_].zone.middle()), camera.scale() * 2.5F, palette::none,
                palette::gold, 3);
}

bool PlanDialog::draw(Ui& ui, App& app, Battle& battle) {
  const SoldierScene& troops = battle.match().soldierGame()->combat();
  const Plan& plan = troops.plan();
  if (room_ >= plan.rooms.size()) room_ = troops.chart()[Gauge::room];

  std::optional<Gauged> change;
  const Contents contents = [&](Rect& column) {
    drawMap(ui, app, column, troops);
    Chips rooms(ui, column, 38);
    for (RoomId room = 0; room < plan.rooms.size(); ++room) {
      const std::string& name = plan.rooms[room].name;
      if (rooms.add(formatted("{} · {}", room + 1, name), {}, formatted("Look at {}", name), room == room_))
        room_ = room;
    }

    const Room& room = plan.rooms[room_];
    const std::string monsters = namesOfMonstersIn(troops, room_);
    column.top += 6;
    ui.paragraph(column, joined({room.text, room.clue}, " "), sans(16, ui.surface.text), 4);
    if (!monsters.empty())
      ui.paragraph(column, concat(room.asleep ? "Asleep here: " : "Waiting here: ", monsters),
                   sans(16, ui.surface.harm), 6);

    Chips offers(ui, column, 40);
    for (const auto& [label, gauged] : changesIn(troops, room_)) {
      if (offers.add(label, Icon::gavel, label)) change = gauged;
    }
    column.top += 10;
    if (const std::optional<Gauged> turned = drawGauges(ui, column, troops)) change = turned;
  };

  const bool closed = dialog(ui, "The plan", 760, contents, onPanel);
  if (change) battle.amend(ui, *change);
  return closed;
}

}  // namespace mettle::ui
