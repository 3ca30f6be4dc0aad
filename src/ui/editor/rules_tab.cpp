#include "ui/editor/rules_tab.hpp"

#include "core/overloaded.hpp"
#include "ui/forces/table_options.hpp"
#include "ui/kit/containers.hpp"

namespace mettle::ui {
namespace {

void drawSurvivor(Ui& ui, Rect& column, std::optional<Side>& survivor) {
  constexpr std::array<std::string_view, 3> winners{"The less hurt", "Blue", "Red"};
  caption(ui, column, "Wins by lasting to the limit");

  const std::size_t chosen = survivor ? *survivor + 1U : 0;
  const auto pressed = segmented(ui, column.cutTop(touchSize, 10), winners, chosen, "Survivor");
  if (!pressed) return;

  if (*pressed == 0) {
    survivor.reset();
  } else {
    survivor = static_cast<Side>(*pressed - 1);
  }
}

void drawBreakthrough(Ui& ui, Rect& column, Battlefield& battlefield) {
  std::optional<Breakthrough>& goal = battlefield.goals.breakthrough;

  bool wanted = goal.has_value();
  if (toggle(ui, column, "A goal zone", "A side wins by bringing pieces into it. Draw it under Map.", wanted)) {
    goal.reset();
    // To begin with, Blue makes for Red's zone.
    if (wanted) goal = Breakthrough{0, battlefield.zones[1]};
  }
  if (!goal) return;

  constexpr std::array<std::string_view, 2> colours{"Blue", "Red"};
  pick(ui, column.cutTop(touchSize, 6), colours, goal->side, "Goal for");
  numberRow(ui, column, "pieces needed", goal->pieces, 1, 64, concat(goal->pieces));
}

void drawQuarry(Ui& ui, Rect& column, std::string& quarry) {
  constexpr std::string_view help =
      "Type the name of a piece under Forces, and its side loses if it is defeated. Or leave this empty.";

  caption(ui, column, "A piece that must not fall");
  ui.paragraph(column, help, sans(14, palette::muted), 6);
  textField(ui, column.cutTop(touchSize, 10), "Its name", quarry, sans(17, palette::text), maxNameLength);
}

void drawOptionsOfGame(Ui& ui, Rect& column, AnyForces& anyForces) {
  caption(ui, column, "Options");

  const Overloaded drawOptions{
      [&](brigandine::Forces& forces) { drawRoundOptions(ui, column, forces.options, false); },
      [&](bravado::Forces& forces) { drawSpecialRules(ui, column, forces.options); },
      [&](warband::Forces& forces) {
        drawMeleeRules(ui, column, forces.options.melee);
        drawCommandRules(ui, column, forces.options.command);
      },
  };
  std::visit(drawOptions, anyForces);
}

}  // namespace

void drawRulesTab(Ui& ui, Rect& column, Setup& setup) {
  Goals& goals = setup.battlefield.goals;
  const std::string limitName = formatted("most {}s", setup.facts().roundWord);
  numberRow(ui, column, limitName, goals.limit, 1, maxLimit, concat(goals.limit));

  drawSurvivor(ui, column, goals.survivor);
  drawBreakthrough(ui, column, setup.battlefield);
  drawQuarry(ui, column, goals.quarry);
  drawOptionsOfGame(ui, column, setup.forces);
}

}  // namespace mettle::ui
