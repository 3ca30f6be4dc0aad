// The cards of a battle's set-up: each seat's force, and who plays it.
#include "ui/forces/rosters.hpp"
#include "ui/kit/widgets.hpp"

namespace mettle::ui {
namespace {

constexpr float seatSummaryHeight = 74;

/// Returns the room inside it.
Rect drawSeatPanel(Rect rect, Colour edge) {
  Painter::box(rect, palette::panel, 8, edge);
  return rect.inset(16, 12);
}

bool drawChangeButton(Ui& ui, Rect rect, std::string_view seatName, const std::string& change) {
  return button(ui, rect, concat(seatName, ": ", change), {.text = capitalised(change)});
}

void drawWhoPlays(Ui& ui, Rect row, std::string_view seatName, Controller& controller, bool mayBeByLink) {
  std::vector<std::string_view> names{"A person"};
  std::vector<Controller> controllers{Controller::human};
  if (mayBeByLink) {
    names.emplace_back("A friend");
    controllers.push_back(Controller::remote);
    names.emplace_back("By link");
    controllers.push_back(Controller::guest);
  }

  // Whoever is not among those is shown as the computer, which comes next.
  const auto chosen = static_cast<std::size_t>(std::ranges::find(controllers, controller) - controllers.begin());
  names.emplace_back("The computer");
  controllers.push_back(Controller::recruit);

  const std::optional<std::size_t> pressed = segmented(ui, row, names, chosen, seatName);
  if (pressed && *pressed != chosen) controller = controllers[*pressed];
}

void drawComputerLevel(Ui& ui, Rect row, std::string_view seatName, Controller& controller) {
  constexpr std::array<std::string_view, 3> names{"Recruit", "Veteran", "Marshal"};
  constexpr std::array levels{Controller::recruit, Controller::veteran, Controller::marshal};

  const auto chosen = static_cast<std::size_t>(std::ranges::find(levels, controller) - levels.begin());
  if (const auto pressed = segmented(ui, row, names, chosen, seatName)) controller = levels[*pressed];
}

/// The switches at the foot of a seat's card.
void drawController(Ui& ui, Rect column, std::string_view seatName, Controller& controller, bool mayBeByLink) {
  drawWhoPlays(ui, column.cutTop(touchSize, 6), seatName, controller, mayBeByLink);

  const Rect row = column.cutTop(touchSize);
  if (isPerson(controller)) {
    std::string_view who = "Someone at this screen.";
    if (controller == Controller::remote) who = "Live: one link, and moves as they happen.";
    if (controller == Controller::guest) who = "A friend, with a link for each move.";
    ui.text(row, who, sans(15, palette::muted), Align::centre);
  } else {
    drawComputerLevel(ui, row, seatName, controller);
  }
}

}  // namespace

SeatWish drawSeatCard(Ui& ui, Rect rect, std::string_view seatName, const AnyRoster& roster, Side side, bool legal,
                      Controller& controller, const brigandine::Classes* kinds) {
  Rect column = drawSeatPanel(rect, legal ? palette::hairline : onPanel.harm);
  drawSummary(ui, column.cutTop(seatSummaryHeight, 6), roster, side, legal, kinds);

  Rect row = column.cutTop(touchSize, 8);
  const Rect edit = row.cutRight(72, 8);
  const std::string_view noun = nounFor(forceKindOf(roster));
  SeatWish wish = SeatWish::none;
  if (drawChangeButton(ui, row, seatName, concat("choose another ", noun))) wish = SeatWish::choose;
  if (button(ui, edit, concat(seatName, ": edit the ", noun), {.text = "Edit"})) wish = SeatWish::edit;

  drawController(ui, column, seatName, controller, true);
  return wish;
}

void drawRefereeCard(Ui& ui, Rect rect, Controller& controller) {
  Rect column = drawSeatPanel(rect, palette::hairline);
  Rect summary = column.cutTop(seatSummaryHeight + touchSize + 6, 8);
  ui.label(summary.cutTop(30), "Whatever lives there", serif(21, palette::text), Align::left, Role::heading);
  ui.paragraph(summary,
               "The monsters are part of the delve, and there are more of them for a larger party. A person who plays "
               "them can see the whole plan in referee mode.",
               sans(15, palette::muted));
  drawController(ui, column, "Referee", controller, true);
}

bool drawHordeCard(Ui& ui, Rect rect, const brigandine::Roster& horde, const brigandine::Classes& kinds,
                   Controller& controller, bool mayBeByLink) {
  Rect column = drawSeatPanel(rect, palette::hairline);
  drawHorde(ui, column.cutTop(seatSummaryHeight, 6), horde, kinds);

  const bool asked = drawChangeButton(ui, column.cutTop(touchSize, 8), "Referee", "choose the monsters");
  drawController(ui, column, "Referee", controller, mayBeByLink);
  return asked;
}

}  // namespace mettle::ui
