#include "ui/battle/tracker.hpp"

#include "ui/battle/words.hpp"

namespace mettle::ui {
namespace {

void drawChevron(Rect rect, bool first, Colour fill) {
  const float point = std::min(10.0F, rect.height() * 0.45F);
  const float y = rect.middle().y;
  Painter::shape(std::array<Vec, 6>{{rect.min(),
                                     {rect.right - 2, rect.top},
                                     {rect.right + point - 2, y},
                                     {rect.right - 2, rect.bottom},
                                     {rect.left, rect.bottom},
                                     {rect.left + (first ? 0 : point), y}}},
                 fill);
}

}  // namespace

void drawPhases(Ui& ui, Rect row, const Phases& phases) {
  const bool words = row.height() > 20;
  row.right = std::min(row.right - 8, row.left + (150 * real(phases.names.size())));
  // Each chevron has its words, and an equal share of the room that is left.
  Style font = sans(15, 0);
  const auto spare = [&] {
    float room = row.width();
    for (const std::string& name : phases.names) room -= words ? ui.widthOf(name, font) : 0;
    return room / real(phases.names.size());
  };
  while (words && font.size > 12 && spare() < 26) --font.size;
  const float padding = spare();
  for (std::size_t i = 0; i < phases.names.size(); ++i) {
    const bool current = phases.current == i;
    const bool past = phases.current && i < *phases.current;
    const Rect rect = row.cutLeft(padding + (words ? ui.widthOf(phases.names[i], font) : 0));
    ui.expose(rect, phases.names[i], {Role::paragraph, past ? "Past" : "", current});
    const Colour behind = words ? palette::ground : rgb(0x6F8F63);
    const Colour ahead = words ? palette::raised : palette::hairline;
    drawChevron(rect, i == 0, current ? palette::parchment : (past ? behind : ahead));
    if (!words) continue;
    const bool ticked = past && padding > 40;
    const Vec middle = rect.middle() + Vec{ticked ? 11.0F : 4.0F, 0};
    ui.textAt(middle, phases.names[i], current ? serif(font.size + 2, palette::ink) : sans(font.size, palette::muted));
    if (ticked) drawTick(middle - Vec{(ui.widthOf(phases.names[i], font) / 2) + 10, 0}, 9, onPanel.done);
  }
}

void drawBanner(Ui& ui, Rect& column, const Battle& battle, Seat seat, std::string_view note) {
  const Player& player = battle.setup().players[seat];
  const Banner& banner = battle.setup().bannerOf(seat);
  Rect row = column.cutTop(44, 6);
  drawShield(ui, row.cutLeft(34, 8).middle(), 26, palette::ofSide(player.side), iconOf(banner.arms));
  ui.label(row.cutTop(25), banner.name, serif(20, palette::text), Align::left, Role::heading);
  std::string who = "Computer";
  if (player.controller == Controller::human) who = lonePerson(battle.setup()) ? "You" : concat("Player ", seat + 1);
  ui.text(row, who, sans(15, palette::muted));
  ui.label(row, note, sans(15, palette::muted), Align::right);
}

std::vector<Seat> seatsFromViewer(const Battle& battle) {
  const std::vector<Player>& players = battle.setup().players;
  std::vector<Seat> seats(players.size());
  std::iota(seats.begin(), seats.end(), 0);
  std::ranges::sort(seats, {}, [&](Seat seat) {
    return std::tuple(players[seat].side != players[battle.viewer()].side, seat != battle.viewer(), seat);
  });
  return seats;
}

}  // namespace mettle::ui
