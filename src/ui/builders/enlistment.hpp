#pragma once

#include "games/brigandine/roster.hpp"
#include "ui/shell/app.hpp"

namespace mettle::ui {

/// B4: the sheet on which a roster's next soldier is rolled.
class EnlistmentSheet {
 public:
  /// Cut from the top of the column.
  void draw(Ui& ui, App& app, Rect& column, brigandine::Roster& roster);

 private:
  void drawStat(Ui& ui, App& app, Rect tile, brigandine::Roster& roster, std::size_t place);
  void drawNextStat(Ui& ui, App& app, Rect tile, brigandine::Roster& roster, std::size_t place);

  /// When each stat was rolled on this sheet, for its die to tumble.
  std::array<double, countOf<brigandine::Stat>> rolledAt_{-1, -1, -1, -1};
};

/// The head of a soldier's sheet, cut from the top of the column: his token, his name, and what sets his class apart.
/// `name` is that of one of the roster's soldiers, or of the one who is being made.
void drawSheetHead(Ui& ui, App& app, Rect& column, const brigandine::Roster& roster,
                   const brigandine::Class& soldierClass, std::string& name, bool levy);

/// Rolls what is left of the soldier who is being made, who must have a class, and adds him to the roster.
void finishEnlisting(App& app, brigandine::Roster& roster);

/// B4: the chance of each stat die, as bars.
void drawHistogram(Ui& ui, Rect row, brigandine::Flattening flattening);

/// A suggested name that nobody in the roster has, with an initial of its own if there is one left.
std::string freshName(App& app, const brigandine::Roster& roster, bool levy);

}  // namespace mettle::ui
