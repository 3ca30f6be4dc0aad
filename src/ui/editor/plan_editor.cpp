#include "ui/editor/plan_editor.hpp"

#include "analysis/plan_editing.hpp"
#include "ui/editor/editor_kit.hpp"
#include "ui/kit/containers.hpp"
#include "ui/map/plan_marks.hpp"
#include "ui/words/plot_words.hpp"

namespace mettle::ui {

namespace {

Cell cornerOf(const Zone& zone) { return Cell::at(zone.column, zone.row); }

/// A room's words are one paragraph.
void drawRoomText(Ui& ui, Rect& column, std::string_view label, std::string& text) {
  caption(ui, column, label);
  if (textArea(ui, column.cutTop(88, 6), label, text, sans(15, palette::text), maxRoomText))
    std::ranges::replace(text, '\n', ' ');
}

void drawFurnitureChoice(Ui& ui, Rect& column, std::vector<Furniture>& furniture) {
  caption(ui, column, "Furniture, which is only drawn");
  Chips chips(ui, column);
  for (const Furniture kind : valuesOf<Furniture>) {
    const bool isThere = std::ranges::contains(furniture, kind);
    if (!chips.add(capitalised(wordsFor(kind)), {}, formatted("Furniture: {}", nameOf(kind)), isThere)) continue;

    std::erase(furniture, kind);
    if (!isThere) furniture.push_back(kind);
  }
  column.top += 6;
}

void drawRoom(Ui& ui, Rect& column, Battlefield& battlefield, Room& room) {
  if (const auto name = renameField(ui, column, "Name of the room", room.name, takenIn(battlefield.story.plan.rooms)))
    room.name = *name;
  drawRoomText(ui, column, "What the party sees", room.text);
  drawRoomText(ui, column, "A clue to what is hidden", room.clue);

  drawFurnitureChoice(ui, column, room.furniture);
  caption(ui, column, "Trap");
  pickChip(ui, column, "Trap:", room.trap);
  toggle(ui, column, "Its monsters are asleep", "", room.asleep);
  toggle(ui, column, "A way out", "", room.wayOut);

  bool isFirst = room.zone.contains(cellAt(battlefield.zones[0].middle()));
  if (toggle(ui, column, "The party starts here", "", isFirst)) battlefield.zones[0] = room.zone;
  column.top += 8;
}

void drawDoor(Ui& ui, Rect& column, Map& map, Door& door) {
  constexpr std::array kinds{Terrain::door, Terrain::gate, Terrain::floor};
  const std::vector<std::string> labels{"wooden door", "metal gate", "opening"};
  const auto isSo = [&](std::size_t kind) { return map.at(door.cell) == kinds[kind]; };
  if (const auto pressed = chipRow(ui, column, "It is:", labels, isSo)) map.set(door.cell, kinds[*pressed]);

  if (isShutDoor(map.at(door.cell))) pickChip(ui, column, "Fastening:", door.fastening);
  if (door.fastening == Fastening::barred) helpText(ui, column, "The bar is on the side that the party comes to last.");
  toggle(ui, column, "Secret", "It takes a search to find.", door.secret);
  column.top += 8;
}

void askWhereFindLies(Canvas& canvas, const Find& find, std::size_t index) {
  canvas.ask({formatted("where {} lies", inSentence(find.name)), true, [index](Battlefield& battlefield, Zone zone) {
                if (index < battlefield.story.plan.finds.size())
                  battlefield.story.plan.finds[index].cell = cornerOf(zone);
              }});
}

constexpr std::uint8_t usualWorth = 20;

std::string usualNameOf(Stuff stuff) { return concat("The ", nameOf(stuff)); }

/// Only treasure is worth coins. A name that the author has not changed follows too.
void changeStuff(Story& story, Find& find, Stuff stuff) {
  const std::string_view unnumbered =
      std::string_view(find.name).substr(0, find.name.find_last_not_of(" 0123456789") + 1);
  if (unnumbered == usualNameOf(find.stuff))
    renameFind(story, find, unusedName(usualNameOf(stuff), maxNameLength, takenIn(story.plan.finds)));

  find.stuff = stuff;
  find.worth = stuff == Stuff::treasure ? usualWorth : 0;
}

void drawFind(Ui& ui, Rect& column, Story& story, Find& find) {
  if (const auto name = renameField(ui, column, "Name of the find", find.name, takenIn(story.plan.finds)))
    renameFind(story, find, *name);

  Stuff stuff = find.stuff;
  pickChip(ui, column, "It is:", stuff);
  if (stuff != find.stuff) changeStuff(story, find, stuff);
  if (find.stuff == Stuff::treasure || find.worth > 0)
    numberRow(ui, column, "coins", find.worth, 0, 250, concat(find.worth), 5);
  numberRow(ui, column, "slots", find.bulk, 1, 5, concat(find.bulk));
  toggle(ui, column, "Hidden", "It takes a search to find.", find.hidden);
}

}  // namespace

void PlanEditor::drawRooms(Ui& ui, Rect& column, Canvas& canvas, Battlefield& battlefield) {
  std::vector<Room>& rooms = battlefield.story.plan.rooms;
  if (addButton(ui, column, "Dig a room", rooms.size(), maxInPlan)) {
    open_ = rooms.size();
    canvas.ask({"the room's floor", false, digRoom});
  }

  std::optional<std::size_t> removed;
  for (std::size_t index = 0; index < rooms.size(); ++index) {
    Room& room = rooms[index];
    if (!drawFold(ui, column, {room.name, room.text, Icon::lair, rooms.size() > 1}, index, open_, removed)) continue;

    canvas.highlights.push_back(room.zone);
    drawRoom(ui, column, battlefield, room);
  }

  if (!removed) return;
  fillInRoom(battlefield, static_cast<RoomId>(*removed));
  open_.reset();
}

void PlanEditor::drawDoors(Ui& ui, Rect& column, Canvas& canvas, Battlefield& battlefield) {
  Plan& plan = battlefield.story.plan;
  if (addButton(ui, column, "Cut a door", plan.doors.size(), maxInPlan)) {
    open_ = plan.doors.size();
    canvas.ask(
        {"a wall between two rooms", true, [](Battlefield& marked, Zone zone) { cutDoor(marked, cornerOf(zone)); }});
  }

  std::optional<std::size_t> removed;
  for (std::size_t index = 0; index < plan.doors.size(); ++index) {
    Door& door = plan.doors[index];
    const auto [first, second] = plan.roomsBeside(door.cell);
    if (second == nobody) continue;

    const std::string detail =
        joined({door.secret ? "secret" : "", door.fastening == Fastening::none ? "" : wordsFor(door.fastening),
                wordsFor(battlefield.field.map.at(door.cell))},
               " · ");
    const Fold fold{formatted("{} to {}", plan.rooms[first].name, plan.rooms[second].name), capitalised(detail),
                    Icon::door};
    if (!drawFold(ui, column, fold, index, open_, removed)) continue;

    canvas.highlights.push_back(Zone::between(door.cell, door.cell));
    drawDoor(ui, column, battlefield.field.map, door);
  }

  if (removed) battlefield.field.map.set(plan.doors[*removed].cell, Terrain::wall);
  removeFolded(plan.doors, removed, open_);
}

void PlanEditor::drawFinds(Ui& ui, Rect& column, Canvas& canvas, Battlefield& battlefield) {
  Plan& plan = battlefield.story.plan;
  if (addButton(ui, column, "Add a find", plan.finds.size(), maxInPlan)) {
    open_ = plan.finds.size();
    plan.finds.push_back({.name = unusedName(usualNameOf(Stuff::treasure), maxNameLength, takenIn(plan.finds)),
                          .cell = cellAt(plan.rooms.back().zone.middle()),
                          .worth = usualWorth});
    askWhereFindLies(canvas, plan.finds.back(), plan.finds.size() - 1);
  }

  std::optional<std::size_t> removed;
  for (std::size_t index = 0; index < plan.finds.size(); ++index) {
    Find& find = plan.finds[index];
    const RoomId room = plan.roomAt(find.cell);
    const Fold fold{find.name, room == nobody ? "In no room" : plan.rooms[room].name, iconOf(find.stuff)};
    if (!drawFold(ui, column, fold, index, open_, removed)) continue;

    canvas.highlights.push_back(Zone::between(find.cell, find.cell));
    drawFind(ui, column, battlefield.story, find);
    if (button(ui, column.cutTop(touchSize, 12), "Move the find", {.icon = Icon::pin}))
      askWhereFindLies(canvas, find, index);
  }

  if (removed) canvas.abandon();
  removeFolded(plan.finds, removed, open_);
}

void PlanEditor::draw(Ui& ui, Rect& column, Canvas& canvas, Battlefield& battlefield) {
  constexpr std::array<std::string_view, 4> lists{"Rooms", "Doors", "Finds", "Supplies"};
  if (pick(ui, column.cutTop(touchSize, 8), lists, list_)) {
    open_.reset();
    canvas.abandon();
  }

  Plan& plan = battlefield.story.plan;
  switch (list_) {
    case List::rooms: drawRooms(ui, column, canvas, battlefield); break;
    case List::doors: drawDoors(ui, column, canvas, battlefield); break;
    case List::finds: drawFinds(ui, column, canvas, battlefield); break;
    case List::supplies:
      numberRow(ui, column, "spare flasks", plan.flasks, 0, mostSupplies, concat(plan.flasks));
      numberRow(ui, column, "rations", plan.rations, 0, mostSupplies, concat(plan.rations));
      numberRow(ui, column, "rounds of 20 minutes", battlefield.goals.limit, 1, maxLimit,
                concat(battlefield.goals.limit));
      break;
  }
}

}  // namespace mettle::ui
