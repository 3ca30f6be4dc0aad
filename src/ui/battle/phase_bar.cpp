#include "ui/battle/phase_bar.hpp"

#include "core/sorting.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {
namespace {

void drawChevron(Rect rect, bool first, Colour fill) {
  const float point = std::min(10.0F, rect.height() * 0.45F);
  const float notch = first ? 0 : point;
  const float y = rect.middle().y;

  const std::array<Vec, 6> outline{{
      rect.min(),
      {rect.right - 2, rect.top},
      {rect.right + point - 2, y},
      {rect.right - 2, rect.bottom},
      {rect.left, rect.bottom},
      {rect.left + notch, y},
  }};
  Painter::shape(outline, fill);
}

Colour chevronColour(bool current, bool past, bool worded) {
  if (current) return palette::parchment;
  if (worded) return past ? palette::ground : palette::raised;
  return past ? rgb(0x6F8F63) : palette::hairline;
}

Style phaseStyle(const Phases& phases, std::size_t index, float fontSize) {
  if (phases.current == index) return serif(fontSize + 2, palette::ink);
  return sans(fontSize, palette::muted);
}

/// Each chevron's equal share of the room that the names leave.
float phasePadding(const Ui& ui, const Phases& phases, float room, float fontSize) {
  for (std::size_t i = 0; i < phases.names.size(); ++i) {
    room -= ui.widthOf(phases.names[i], phaseStyle(phases, i, fontSize));
  }
  return room / real(phases.names.size());
}

float phaseFontSize(const Ui& ui, const Phases& phases, float room) {
  constexpr float leastPadding = 22;

  float size = 15;
  while (size > 12 && phasePadding(ui, phases, room, size) < leastPadding) --size;
  return size;
}

void drawScorePill(Ui& ui, Rect pill, const Battle& battle, Seat seat, int score) {
  const Setup& setup = battle.setup();
  const bool acting = battle.ready() && battle.match().prompt().seat == seat;
  Painter::box(pill, acting ? palette::parchment : palette::raised, pill.height() / 2);

  Rect contents = Rect::around(pill.middle(), std::min(pill.width(), 40.0F), pill.height());
  const Colour colour = palette::ofSide(setup.players[seat].side);
  drawShield(ui, contents.cutLeft(18).middle(), 16, colour, iconOf(setup.bannerOf(seat).arms));

  const std::string figure = score == 0 ? "–" : concat(score);
  ui.textAt(contents.middle(), figure, serif(18, acting ? palette::ink : palette::text));
}

std::string scoreInWords(const std::string& name, int score) {
  if (score == 0) return name;
  return formatted("{} ({})", name, score);
}

}  // namespace

std::string whoPlaysSeat(const Battle& battle, Seat seat) {
  const Controller controller = battle.setup().players[seat].controller;
  if (const auto& view = battle.record().atTable; view && isPerson(controller) && !view->players[seat].local)
    return view->players[seat].name.empty() ? "A free seat" : view->players[seat].name;
  if (battle.setup().isReferee(seat)) return isPerson(controller) ? "Referee" : "Referee: the computer";
  if (battle.match().isLocal(seat)) return battle.shared() ? formatted("Player {}", seat + 1) : "You";
  if (isPerson(controller)) return "By link";
  return formatted("Computer: {}", nameOf(controller));
}

void drawPhases(Ui& ui, Rect row, const Phases& phases) {
  constexpr float widestChevron = 150;
  const float count = real(phases.names.size());
  if (row.height() > 20) row.right = std::min(row.right - 8, row.left + (widestChevron * count));

  const bool worded = row.height() > 20;
  const float fontSize = phaseFontSize(ui, phases, row.width());
  const float padding = worded ? phasePadding(ui, phases, row.width(), fontSize) : row.width() / count;

  for (std::size_t i = 0; i < phases.names.size(); ++i) {
    const std::string& name = phases.names[i];
    const bool current = phases.current == i;
    const bool past = phases.current && i < *phases.current;
    const Style style = phaseStyle(phases, i, fontSize);
    const float nameWidth = worded ? ui.widthOf(name, style) : 0;

    const Rect rect = row.cutLeft(padding + nameWidth);
    ui.expose(rect, name, {Role::paragraph, past ? "Past" : "", current});
    drawChevron(rect, i == 0, chevronColour(current, past, worded));
    if (!worded) continue;

    const bool ticked = past && padding > 40;
    const Vec middle = rect.middle() + Vec{ticked ? 11.0F : 4.0F, 0};
    ui.textAt(middle, name, style);
    if (ticked) drawTick(middle - Vec{(nameWidth / 2) + 10, 0}, 9, onPanel.done);
  }
}

std::string drawScores(Ui& ui, Rect row, const Battle& battle, std::string_view title, std::span<const Seat> order,
                       Marker marker) {
  const Rect whole = row;
  if (row.width() > 200) {
    const Style font = capitals(ui.surface.muted);
    const Rect heading = row.cutLeft(ui.widthOf(title, font) + 20);
    ui.text(heading.moved({4, 0}), title, font);
  }

  // Only two seats leave room for an arrow between them.
  const bool arrowed = order.size() == 2;
  std::vector<std::string> scores;
  for (std::size_t i = 0; i < order.size(); ++i) {
    const Seat seat = order[i];
    const int score = battle.shown().seats[seat][marker];
    const Rect pill = row.column(i, order.size(), arrowed ? 14 : 2);

    if (arrowed && i > 0) drawSign(Sign::forward, {pill.left - 7, pill.middle().y}, palette::outline);
    drawScorePill(ui, pill, battle, seat, score);
    scores.push_back(scoreInWords(battle.setup().bannerOf(seat).name, score));
  }

  std::string spoken = joined(scores, ", then ");
  ui.expose(whole, formatted("{}: {}", title, spoken), {Role::paragraph});
  return spoken;
}

void drawBanner(Ui& ui, Rect& column, const Battle& battle, Seat seat, std::string_view note) {
  const Banner& banner = battle.setup().bannerOf(seat);
  const Colour colour = palette::ofSide(battle.setup().players[seat].side);

  Rect row = column.cutTop(44, 6);
  drawShield(ui, row.cutLeft(34, 8).middle(), 26, colour, iconOf(banner.arms));
  ui.label(row.cutTop(25), banner.name, serif(20, ui.surface.text), Align::left, Role::heading);

  ui.text(row, whoPlaysSeat(battle, seat), sans(15, ui.surface.muted));
  ui.label(row.inset(4, 0), note, sans(15, ui.surface.muted), Align::right);
}

std::vector<Seat> seatsFromViewer(const Battle& battle) {
  const std::vector<Player>& players = battle.setup().players;
  const Seat viewer = battle.viewer();

  std::vector<Seat> seats(players.size());
  std::iota(seats.begin(), seats.end(), 0);
  sortBy(seats, [&](Seat seat) {
    const bool enemy = players[seat].side != players[viewer].side;
    return std::tuple(enemy, seat != viewer, seat);
  });
  return seats;
}

}  // namespace mettle::ui
