#pragma once

#include "campaign/muster.hpp"
#include "ui/company/desk.hpp"

namespace mettle::ui {

/// B4, B34: a recruit is rolled, and then given a class.
class RecruitDialog {
 public:
  RecruitDialog(CompanyDesk& desk, std::size_t player) : desk_(desk), player_(player) {}
  /// Returns whether it is still open.
  bool draw(Ui& ui, App& app);

 private:
  void drawRolling(Ui& ui, Rect& column);
  void drawVolunteer(Ui& ui, Rect& column, const campaign::Volunteer& volunteer);
  void drawClassCard(Ui& ui, Rect card, const brigandine::Class& kind, const campaign::Volunteer& volunteer);
  void drawEnlisting(Ui& ui, App& app, Rect& column, const campaign::Volunteer& volunteer);

  CompanyDesk& desk_;
  std::size_t player_;
  campaign::Recruit recruit_;
  /// What has been asked for in this frame.
  std::optional<campaign::CompanyVerb> asked_;
};

}  // namespace mettle::ui
