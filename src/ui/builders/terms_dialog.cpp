// The table's options for a squad, which soldier_editor.hpp declares.
#include "ui/builders/enlistment.hpp"
#include "ui/builders/soldier_editor.hpp"
#include "ui/forces/table_options.hpp"
#include "ui/kit/containers.hpp"

namespace mettle::ui {
namespace {

Remark refusalToRollSooner(std::size_t place, bool rolling) {
  if (rolling) return {"The order is fixed before rolling. Enlist this soldier first.", "B4"};
  if (place == 0) return "It is rolled first already.";
  return {};
}

void drawOrderOfRolling(Ui& ui, Rect& column, brigandine::Roster& roster, bool rolling) {
  caption(ui, column, "Order of rolling");
  ui.paragraph(column, "Press a stat to roll it one place sooner.", sans(14, ui.surface.muted), 6);

  const Rect row = column.cutTop(touchSize);
  for (std::size_t place = 0; place < roster.order.size(); ++place) {
    const std::string_view name = nameOf(roster.order[place]);
    const Button style{.text = name, .refusal = refusalToRollSooner(place, rolling)};
    if (button(ui, row.column(place, 4, 6), formatted("Roll {} sooner", name), style))
      std::swap(roster.order[place], roster.order[place - 1]);
  }
}

}  // namespace

void drawTerms(Ui& ui, Rect& column, brigandine::Terms& terms) {
  numberRow(ui, column, "budget in points", terms.budget, brigandine::usualBudget, brigandine::maxBudget,
            concat(terms.budget));
  drawLiberties(ui, column, terms);
}

bool termsDialog(Ui& ui, brigandine::Roster& roster, bool rolling) {
  return dialog(ui, "Table options", 520, [&](Rect& column) {
    drawTerms(ui, column, roster.terms);

    drawFlattening(ui, column, roster.terms.flattening);
    drawHistogram(ui, column.cutTop(66, 8), roster.terms.flattening);

    drawOrderOfRolling(ui, column, roster, rolling);
  });
}

}  // namespace mettle::ui
