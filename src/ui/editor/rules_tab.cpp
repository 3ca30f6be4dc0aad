#include "ui/editor/rules_tab.hpp"

#include "core/overloaded.hpp"
#include "ui/editor/editor_kit.hpp"
#include "ui/forces/table_options.hpp"
#include "ui/kit/containers.hpp"

namespace mettle::ui {
namespace {

void drawBreakthrough(Ui& ui, Rect& column, Battlefield& battlefield) {
  std::optional<Breakthrough>& goal = battlefield.goals.breakthrough;

  bool wanted = goal.has_value();
  if (toggle(ui, column, "A goal zone", "A side wins by bringing pieces into it. Draw it under Map.", wanted)) {
    goal.reset();
    // To begin with, Blue makes for Red's zone.
    if (wanted) goal = Breakthrough{0, battlefield.zones[1]};
  }
  if (!goal) return;

  pickSide(ui, column, "Goal for", goal->side);
  numberRow(ui, column, "pieces needed", goal->pieces, 1, 64, concat(goal->pieces));
}

void drawQuarry(Ui& ui, Rect& column, std::string& quarry) {
  constexpr std::string_view help =
      "Type the name of any piece, and its side loses if it is defeated. Or leave this empty.";

  caption(ui, column, "A piece that must not fall");
  helpText(ui, column, help);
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
  if (setup.isDelve()) {
    drawQuarry(ui, column, goals.quarry);
    drawOptionsOfGame(ui, column, setup.forces);
    return;
  }

  const std::string limitName = formatted("most {}s", setup.facts().roundWord);
  numberRow(ui, column, limitName, goals.limit, 1, maxLimit, concat(goals.limit));

  caption(ui, column, "Wins by lasting to the limit");
  pickSideOrNone(ui, column, "Survivor", {"The less hurt", "Blue", "Red"}, goals.survivor);
  caption(ui, column, "Has barred the gates");
  pickSideOrNone(ui, column, "Gatekeeper", {"Nobody", "Blue", "Red"}, setup.battlefield.story.keeper);
  drawBreakthrough(ui, column, setup.battlefield);
  drawQuarry(ui, column, goals.quarry);
  drawOptionsOfGame(ui, column, setup.forces);
}

}  // namespace mettle::ui
