#pragma once

#include "campaign/muster.hpp"
#include "ui/company/desk.hpp"
#include "ui/kit/history.hpp"

namespace mettle::ui {

/// One soldier of a company: his card, his place, his kit and his deeds.
class MemberDialog {
 public:
  MemberDialog(CompanyDesk& desk, const UndoControls& history, std::uint16_t number)
      : desk_(desk), history_(history), number_(number) {}
  /// Returns whether it is still open.
  bool draw(Ui& ui, App& app);

 private:
  campaign::Member& member() const { return *desk_.company.find(number_); }
  void drawCard(Ui& ui, App& app, Rect& column);
  void drawPlace(Ui& ui, App& app, Rect& column);
  void drawKit(Ui& ui, App& app, Rect& column);
  void drawCorrections(Ui& ui, App& app, Rect& column);

  CompanyDesk& desk_;
  const UndoControls& history_;
  std::uint16_t number_;
  std::uint8_t rising_ = 1;
  bool correcting_ = false;
  bool swapping_ = false;
  std::string rolled_;
};

/// B4, B34: a recruit is rolled and enlisted in one press.
class RecruitDialog {
 public:
  RecruitDialog(CompanyDesk& desk, std::size_t player) : desk_(desk), player_(player) {}
  /// Returns whether it is still open.
  bool draw(Ui& ui, App& app);

 private:
  CompanyDesk& desk_;
  std::size_t player_;
  campaign::Recruit recruit_;
};

}  // namespace mettle::ui
