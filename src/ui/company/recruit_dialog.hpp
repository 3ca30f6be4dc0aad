#pragma once

#include "campaign/muster.hpp"
#include "ui/company/desk.hpp"

namespace mettle::ui {

/// B4, B34: a recruit is rolled and enlisted in one press.
class RecruitDialog {
 public:
  RecruitDialog(CompanyDesk& desk, std::size_t player) : desk_(desk), player_(player) {}
  /// Returns whether it is still open.
  bool draw(Ui& ui, App& app);

 private:
  void drawClassButton(Ui& ui, App& app, Rect rect, const brigandine::Class& kind);
  /// Before a class is picked. Returns whether the player asks to have the ranks filled.
  bool drawBudget(Ui& ui, Rect& column) const;
  /// Once a class is picked. Returns whether the player asks to enlist him.
  bool drawRecruit(Ui& ui, Rect& column);
  void drawTakenDice(Ui& ui, Rect& column);
  /// Returns whether he was enlisted.
  bool enlistRecruit(Ui& ui, App& app);

  CompanyDesk& desk_;
  std::size_t player_;
  campaign::Recruit recruit_;
};

}  // namespace mettle::ui
