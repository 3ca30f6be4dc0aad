#include "ui/battle/phase_bar.hpp"

#include "ui/kit/widgets.hpp"
#include "ui/words/words.hpp"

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
  const auto styleOf = [&](std::size_t i) {
    return phases.current == i ? serif(font.size + 2, palette::ink) : sans(font.size, palette::muted);
  };
  const auto widthOf = [&](std::size_t i) { return words ? ui.widthOf(phases.names[i], styleOf(i)) : 0; };
  const auto spare = [&] {
    float room = row.width();
    for (std::size_t i = 0; i < phases.names.size(); ++i) room -= widthOf(i);
    return room / real(phases.names.size());
  };
  while (words && font.size > 12 && spare() < 22) --font.size;
  const float padding = spare();
  for (std::size_t i = 0; i < phases.names.size(); ++i) {
    const bool current = phases.current == i;
    const bool past = phases.current && i < *phases.current;
    const Rect rect = row.cutLeft(padding + widthOf(i));
    ui.expose(rect, phases.names[i], {Role::paragraph, past ? "Past" : "", current});
    const Colour behind = words ? palette::ground : rgb(0x6F8F63);
    const Colour ahead = words ? palette::raised : palette::hairline;
    drawChevron(rect, i == 0, current ? palette::parchment : (past ? behind : ahead));
    if (!words) continue;
    const bool ticked = past && padding > 40;
    const Vec middle = rect.middle() + Vec{ticked ? 11.0F : 4.0F, 0};
    ui.textAt(middle, phases.names[i], styleOf(i));
    if (ticked) drawTick(middle - Vec{(widthOf(i) / 2) + 10, 0}, 9, onPanel.done);
  }
}

std::string drawScores(Ui& ui, Rect row, const Battle& battle, std::string_view title, std::span<const Seat> order,
                       Marker marker) {
  const Setup& setup = battle.setup();
  std::vector<std::string> spoken;
  const Rect whole = row;
  const Style font = capitals(palette::muted);
  if (row.width() > 200) ui.text(row.cutLeft(ui.widthOf(title, font) + 20).moved({4, 0}), title, font);
  for (std::size_t turn = 0; turn < order.size(); ++turn) {
    const Seat seat = order[turn];
    const int score = battle.shown().seats[seat][marker];
    Rect pill = row.column(turn, order.size(), order.size() == 2 ? 14 : 2);
    if (turn > 0 && order.size() == 2) drawSign(Sign::forward, {pill.left - 7, pill.middle().y}, palette::outline);
    const bool acting = battle.ready() && battle.match().prompt().seat == seat;
    Painter::box(pill, acting ? palette::parchment : palette::raised, pill.height() / 2);
    pill = Rect::around(pill.middle(), std::min(pill.width(), 40.0F), pill.height());
    drawShield(ui, pill.cutLeft(18).middle(), 16, palette::ofSide(setup.players[seat].side),
               iconOf(setup.bannerOf(seat).arms));
    ui.textAt(pill.middle(), score == 0 ? "–" : concat(score), serif(18, acting ? palette::ink : palette::text));
    spoken.push_back(concat(setup.bannerOf(seat).name, score == 0 ? "" : concat(" (", score, ')')));
  }
  ui.expose(whole, concat(title, ": ", joined(spoken, ", then ")), {Role::paragraph});
  return joined(spoken, ", then ");
}

void drawBanner(Ui& ui, Rect& column, const Battle& battle, Seat seat, std::string_view note) {
  const Player& player = battle.setup().players[seat];
  const Banner& banner = battle.setup().bannerOf(seat);
  Rect row = column.cutTop(44, 6);
  drawShield(ui, row.cutLeft(34, 8).middle(), 26, palette::ofSide(player.side), iconOf(banner.arms));
  ui.label(row.cutTop(25), banner.name, serif(20, palette::text), Align::left, Role::heading);
  std::string who = concat("Computer: ", nameOf(player.controller));
  if (isPerson(player.controller)) who = "By link";
  if (battle.match().isLocal(seat)) who = battle.shared() ? concat("Player ", seat + 1) : "You";
  if (battle.setup().isReferee(seat)) who = isPerson(player.controller) ? "Referee" : "Referee: the computer";
  ui.text(row, who, sans(15, palette::muted));
  ui.label(row.inset(4, 0), note, sans(15, palette::muted), Align::right);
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
