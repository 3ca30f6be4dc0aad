#include "ui/bravado/command_panel.hpp"

#include <map>

#include "render/dice_art.hpp"
#include "render/troops.hpp"
#include "ui/battle/tracker.hpp"
#include "ui/battle/words.hpp"
#include "ui/containers.hpp"

namespace mettle::ui {

using namespace bravado;

namespace {

/// V10
std::string turnEndOf(const Clash& clash) {
  std::array<std::vector<std::string>, 2> waiting;
  for (const PieceId id :
       clash.table().where([](const Piece& piece) { return piece.commander && !piece.has(Marker::activations); })) {
    waiting[clash.piece(id).side].push_back(clash.nameOf(id));
  }
  const std::vector<std::string> sides{joined(waiting[0], ", "), joined(waiting[1], ", ")};
  if (clash.options().command.turnEnd == TurnEnd::whole)
    return concat("The turn ends once these have acted: ", joined(sides, ", "), '.');
  return concat(clash.options().command.turnEnd == TurnEnd::shortTurn ? "The turn" : "A side's turn",
                " ends with the last of: ", joined(sides, "; or of: "), '.');
}

/// V19: a diamond for each unit that it takes to break the side.
void drawBreaking(Ui& ui, Rect row, const ClashOnShow& show, Side side, std::string_view label) {
  const Losses count = show.clash.breaking(side);
  const std::string words = concat(show.battle.setup().nameOfSide(side), ": ", count.lost, " of the ",
                                   counted(count.of, "unit"), " at D or removed that will break it");
  ui.expose(row, words, {Role::paragraph});
  ui.explain(row, "Break point", concat(words, ". (V19)"));
  const float pitch = std::min(20.0F, row.width() / 2 / real(count.of));
  for (int i = count.of; i-- > 0;) {
    Painter::shape(Painter::polygon(row.cutRight(pitch).middle(), 7, 4),
                   i < count.lost ? ui.surface.ofSide(side) : palette::none, palette::outline, 1.3F);
  }
  ui.text(row, label, sans(15, ui.surface.ofSide(side)));
}

std::string pluckOf(const ClashOnShow& show, Seat seat) {
  if (show.clash.table().round == 0) return "";
  if (show.alone && seat == show.battle.viewer())
    return concat("Pluck: ", show.battle.match().pluckLeft(seat), " left");
  return concat("Pluck: secret, ", show.clash.table().seats[seat][Marker::pluckSpent], " spent");
}

bool drawCommanderCard(Ui& ui, Rect rect, const ClashOnShow& show, PieceId id) {
  const Clash& clash = show.clash;
  const bool picked = ui.press(rect, clash.nameOf(id), {.value = show.stateOf(id), .on = id == show.selected}).clicked;
  const On background(ui, drawCard(ui, rect, id == show.selected));
  Rect inner = rect.inset(10, 3);
  show.draw(ui, id, inner.cutLeft(34, 10).middle() + Vec{0, 1}, 13, {.opacity = clash.onField(id) ? 1 : 0.4F});
  const bool down = !clash.onField(id) || clash.piece(id).has(Marker::exhausted);
  ui.text(inner.cutTop(22), clash.nameOf(id), serif(18, down ? ui.surface.muted : ui.surface.text));
  ui.text(inner, show.stateOf(id), sans(14, down ? ui.surface.harm : ui.surface.muted));
  return picked;
}

}  // namespace

std::string ClashOnShow::stateOf(PieceId id) const {
  const Piece& piece = clash.piece(id);
  if (!piece.present()) return "Removed";
  if (!piece.commander) {
    return joined({concat("Grade ", nameOf(clash.gradeOf(id))),
                   clash.qualityOf(id) == Quality::trained ? "" : wordsFor(clash.qualityOf(id)),
                   piece.has(Marker::formed) ? "formed" : "", clash.led(id) ? "commander attached" : ""},
                  " · ");
  }
  const int markers = piece.markers[Marker::activations];
  const bool down = piece.has(Marker::exhausted);
  return capitalised(
      joined({down ? "exhausted" : "", piece.has(Marker::restored) ? "restored" : "",
              markers == 0 ? "no markers" : counted(markers, "marker"), clash.hostOf(id) == nobody ? "" : "attached",
              down ? "" : concat(clash.commandableBy(id).size(), " can act")},
             " · "));
}

void ClashOnShow::draw(const Ui& ui, PieceId id, Vec centre, float radius, Token token) const {
  const Piece& piece = clash.piece(id);
  token.side = piece.side;
  if (piece.commander) {
    // The first bears the army's arms, and each of the others the next in the list.
    const auto& pieces = clash.table().pieces;
    const auto rank = static_cast<std::size_t>(
        std::count_if(pieces.begin(), &piece, [&](const Piece& other) { return other.seat == piece.seat; }));
    token.icon = iconOf(valuesOf<Arms>[(indexOf(battle.setup().bannerOf(piece.seat).arms) + rank) % countOf<Arms>]);
    drawCommander(ui, centre, radius, token,
                  {piece.markers[Marker::activations], piece.has(Marker::exhausted), piece.has(Marker::restored)});
    return;
  }
  const Spot facing = spotOf(piece.facing);
  token.icon = iconOf(clash.typeOf(id).emblem);
  token.initial = std::string(piece.has(Marker::formed) ? 1 : 0, 'F');
  drawTroops(ui, centre, radius, unit({real(facing.x), real(facing.y)}), token,
             piece.present() ? piece.markers[Marker::grade] : 0);
}

PieceId drawCommands(Ui& ui, Rect& column, const ClashOnShow& show) {
  const Table& table = show.clash.table();
  caption(ui, column, "Break point");
  column.top -= 6;
  for (const Side side : {Side{0}, Side{1}})
    drawBreaking(ui, column.cutTop(22), show, side, show.battle.setup().nameOfSide(side));
  column.top += 4;
  if (table.round > 0 && !table.over()) ui.paragraph(column, turnEndOf(show.clash), sans(14, palette::muted), 4);
  PieceId picked = nobody;
  for (const Seat seat : seatsFromViewer(show.battle)) {
    drawBanner(ui, column, show.battle, seat, pluckOf(show, seat));
    for (PieceId id = 0; id < table.pieces.size(); ++id) {
      if (table.pieces[id].commander && table.pieces[id].seat == seat &&
          drawCommanderCard(ui, column.cutTop(48, 5), show, id))
        picked = id;
    }
  }
  return picked;
}

PieceId drawCommandStrip(Ui& ui, Rect rect, const ClashOnShow& show) {
  const auto own = commandersOf(show.clash.table(), show.battle.viewer());
  Rect row = rect.cutTop(48, 2);
  Rect meters = row.cutRight(130, 8);
  for (const Side side : {Side{0}, Side{1}})
    drawBreaking(ui, meters.cutTop(24), show, side, side == 0 ? "Blue" : "Red");
  PieceId picked = nobody;
  const float pitch = std::min(50.0F, row.width() / real(std::max<std::size_t>(own.size(), 1)));
  for (const PieceId id : own) {
    const Rect place = row.cutLeft(pitch);
    if (ui.press(place, show.clash.nameOf(id), {.value = show.stateOf(id), .on = id == show.selected})) picked = id;
    show.draw(ui, id, place.middle(), 15, {.selected = id == show.selected});
  }
  if (show.clash.table().round > 0) ui.lines(rect, turnEndOf(show.clash), sans(14, palette::muted), 1);
  return picked;
}

std::optional<int> drawBidDice(Ui& ui, Rect rect, const ClashOnShow& show, int chosen) {
  const Seat seat = show.battle.viewer();
  const Table& table = show.clash.table();
  // Commanders who run the same risk share a row. For one who is down or restored, to fail is to be removed.
  std::map<std::pair<bool, int>, std::vector<std::string>> rows;
  for (const PieceId id : commandersOf(table, seat)) {
    if (judgePick(table, show.clash.options().command, seat, id)) continue;
    const Piece& piece = table.pieces[id];
    const bool fatal = piece.has(Marker::exhausted) || piece.has(Marker::restored);
    std::vector<std::string>& names = rows[{fatal, piece.markers[Marker::activations]}];
    names.push_back(concat(fatal && names.empty() ? "Removal: " : "", show.clash.nameOf(id)));
  }
  const bool wide = rect.width() > 480;
  const float head = rows.size() == 1 ? 76 : 48;
  Rect labels = wide ? rect.cutLeft(150, 6) : Rect{};
  const int pluck = show.battle.match().pluckLeft(seat);
  const std::string key = concat("Risk of exhaustion, and with pluck (", pluck, " left)");
  if (wide) {
    Rect corner = labels.cutTop(head).inset(0, 4);
    ui.lines(corner, key, sans(14, ui.surface.muted), 3);
  } else {
    ui.label(rect.cutTop(18, 2), key, sans(14, ui.surface.muted));
  }
  std::optional<int> pressed;
  const float pitch =
      std::min(wide ? 40.0F : 50.0F, (rect.height() - head) / real(std::max<std::size_t>(rows.size(), 1)));
  for (int number = 1; number <= 6; ++number) {
    Rect cell = rect.column(static_cast<std::size_t>(number) - 1, 6, 3);
    std::vector<std::string> spoken;

    const Rect whole = cell;
    Painter::box(cell, number == chosen ? palette::ivory : faded(palette::well, ui.hovering(whole) ? 1 : 0.5F), 6,
                 number == chosen ? palette::blue : palette::none, 2);
    drawFace(ui, cell.cutTop(head).middle(), std::min(head * 0.8F, cell.width() - 8), Die::d6, number,
             number == chosen ? palette::blue : palette::ivory, number == chosen ? palette::ivory : palette::ink);
    for (const auto& [standing, names] : rows) {
      const auto [fatal, markers] = standing;
      Rect line = cell.cutTop(pitch);
      const Rect name = wide
                            ? Rect{labels.left, line.top, labels.right, line.bottom}
                            : Rect{rect.left + 4, line.top, rect.right, line.cutTop(std::min(15.0F, pitch / 2)).bottom};
      if (number == 6 && !wide) Painter::box(name.inset(-4, 0), palette::parchment);
      if (number == 6)
        ui.text(name, joined(names, ", "), sans(wide ? 15 : 13, fatal ? ui.surface.harm : ui.surface.text));
      const std::string risk = percent(riskOfExhaustion(number, markers, false));
      const std::string less = percent(riskOfExhaustion(number, markers, true));
      spoken.push_back(concat(joined(names, ", "), ": ", risk, ", with pluck ", less));
      const bool stacked = line.height() >= 30;
      ui.text(stacked ? line.cutTop(line.height() * 0.55F) : line.cutLeft(line.width() * 0.54F), risk,
              serif(stacked ? 19 : 14, ui.surface.harm), Align::centre);
      ui.text(line, less, sans(stacked ? 14 : 12, ui.surface.muted), Align::centre);
    }
    if (ui.press(whole, concat("Bid ", number), {Role::radio, joined(spoken, ". "), number == chosen}))
      pressed = number;
  }
  return pressed;
}

void drawReveal(Ui& ui, Rect map, const Battle& battle, const Revealed& revealed, float progress) {
  const std::size_t seats = battle.setup().players.size();
  Rect rect = Rect::around(map.middle(), std::min(map.width() - 16, 150 * real(seats)), 150);
  Painter::box(rect, faded(palette::panel, 0.95F), 10, palette::outline);
  rect = rect.inset(8, 10);
  // They wait face down, turn over together, and stay.
  const float turn = std::clamp((progress - 0.2F) / 0.23F, 0.0F, 1.0F);
  for (Seat seat = 0; seat < seats; ++seat) {
    Rect cell = rect.column(seat, seats, 6);
    const int bid = revealed.bids[seat];
    const Colour colour = palette::ofSide(battle.setup().players[seat].side);
    ui.text(cell.cutTop(24), battle.setup().bannerOf(seat).name, sans(15, palette::text), Align::centre);
    const bool highest = turn == 1 && bid == std::ranges::max(revealed.bids);
    ui.text(cell.cutBottom(24), bid == 0 ? "No bid" : (highest ? "Highest" : ""), serif(18, palette::gold),
            Align::centre);
    if (bid == 0) continue;
    const float size = std::min(66.0F, cell.width()) * std::max(0.05F, std::abs((2 * turn) - 1));
    drawFace(ui, cell.middle(), size, Die::d6, turn < 0.5F ? 0 : bid, colour, palette::ivory);
    if (turn < 0.25F) ui.textAt(cell.middle(), "?", serif(30, palette::ivory));
  }
}

}  // namespace mettle::ui
