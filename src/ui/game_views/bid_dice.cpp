#include "ui/game_views/bid_dice.hpp"

#include <map>

#include "render/dice_art.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {

using namespace bravado;

std::optional<int> drawBidDice(Ui& ui, Rect rect, const Battle& battle, int chosen) {
  const Seat seat = battle.viewer();
  const Table& table = battle.shown();
  // Commanders who run the same risk share a row. For one who is down or restored, to fail is to be removed.
  std::map<std::pair<bool, int>, std::vector<std::string>> rows;
  for (const PieceId id : commandersOf(table, seat)) {
    if (judgePick(table, battle.match().commandGame()->commandRules(), seat, id)) continue;
    const Piece& piece = table.pieces[id];
    const bool fatal = piece.has(Marker::exhausted) || piece.has(Marker::restored);
    std::vector<std::string>& names = rows[{fatal, piece.markers[Marker::activations]}];
    names.push_back(concat(fatal && names.empty() ? "Removal: " : "", battle.match().nameOf(id)));
  }
  const bool wide = rect.width() > 480;
  const float head = rows.size() == 1 ? 76 : 48;
  Rect labels = wide ? rect.cutLeft(150, 6) : Rect{};
  const int pluck = battle.match().pluckLeft(seat);
  const std::string key = concat("Risk of exhaustion, then with pluck (", pluck, " left)");
  if (wide) {
    Rect corner = labels.cutTop(head).inset(0, 4);
    ui.lines(corner, key, sans(14, ui.surface.muted), 3);
  } else {
    ui.label(rect.cutTop(18, 2), key, sans(14, ui.surface.muted));
  }
  std::optional<int> pressed;
  // On a narrow screen names lie across the columns, so they are left out when all run the same risk.
  const bool banded = !wide && (rows.size() > 1 || (!rows.empty() && rows.begin()->first.first));
  const float pitch =
      std::min(banded ? 60.0F : 50.0F, (rect.height() - head) / real(std::max<std::size_t>(rows.size(), 1)));
  for (int number = 1; number <= 6; ++number) {
    Rect cell = rect.column(static_cast<std::size_t>(number) - 1, 6, 3);
    std::vector<std::string> spoken;

    const Rect whole = cell;
    const auto drawWell = [&](Rect well) {
      Painter::box(well, number == chosen ? palette::ivory : faded(palette::well, ui.hovering(whole) ? 1 : 0.5F), 6,
                   number == chosen ? palette::blue : palette::none, 2);
    };
    drawWell(banded ? Rect(cell).cutTop(head) : cell);
    drawFace(ui, cell.cutTop(head).middle(), std::min(head * 0.8F, cell.width() - 8), Die::d6, number,
             number == chosen ? palette::blue : palette::ivory, number == chosen ? palette::ivory : palette::ink);
    for (const auto& [standing, names] : rows) {
      const auto [fatal, markers] = standing;
      Rect line = cell.cutTop(pitch);
      if (wide) Painter::box(Rect(line).cutTop(1).inset(4, 0), faded(ui.surface.line, 0.5F));
      line = line.inset(0, std::max(0.0F, (pitch - 40) / 2) * real(wide));
      Rect name{labels.left, line.top, labels.right, line.bottom};
      if (banded) {
        name = {rect.left + 4, line.top, rect.right, line.cutTop(std::min(17.0F, pitch / 2)).bottom};
        drawWell(line);
      }
      if (number == 6 && (wide || banded))
        ui.text(name, joined(names, ", "), sans(wide ? 15 : 13, fatal ? ui.surface.harm : ui.surface.text));
      const std::string risk = percent(riskOfExhaustion(number, markers, false));
      const std::string less = percent(riskOfExhaustion(number, markers, true));
      spoken.push_back(concat(joined(names, ", "), ": ", risk, ", with pluck ", less));
      const bool stacked = line.height() >= 30;
      const float share = less == "100%" ? 1 : 0.54F;
      ui.text(stacked ? line.cutTop(line.height() * 0.55F) : line.cutLeft(line.width() * share), risk,
              serif(stacked ? 19 : 14, ui.surface.harm), Align::centre);
      // Side by side, two certainties would not fit.
      ui.text(line, stacked || less != "100%" ? less : "", sans(stacked ? 14 : 12, ui.surface.muted), Align::centre);
    }
    if (ui.press(whole, concat("Bid ", number), {Role::radio, joined(spoken, ". "), number == chosen}) ||
        ui.shortcut(static_cast<ImGuiKey>(ImGuiKey_0 + number)))
      pressed = number;
  }
  return pressed;
}

void drawRevealedBids(Ui& ui, Rect map, const Battle& battle, const Revealed& revealed, float progress) {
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
