#pragma once

#include "campaign/muster.hpp"
#include "ui/company/desk.hpp"
#include "ui/forces/check_roller.hpp"
#include "ui/kit/history.hpp"
#include "ui/kit/widgets.hpp"

namespace mettle::ui {

/// One soldier of a company: his card, his place, his kit and his deeds.
class MemberDialog {
 public:
  MemberDialog(CompanyDesk& desk, const UndoControls& history, std::uint16_t number)
      : desk_(desk), history_(history), number_(number) {}
  /// Returns whether it is still open.
  bool draw(Ui& ui, App& app);

 private:
  static constexpr float chipHeight = 40;

  campaign::Member& member() const { return *desk_.company.find(number_); }
  void drawCard(Ui& ui, App& app, Rect& column);

  /// Returns whether it was asked for.
  bool drawPromotion(Ui& ui, Rect& column);
  void promoteMen(Ui& ui, App& app);

  /// In these, `own` is the soldier as he was before anything was pressed in this frame.
  void drawPlace(Ui& ui, App& app, Rect& column);
  void addBenchChip(Ui& ui, App& app, Chips& chips, const campaign::Member& own);
  void drawSwaps(Ui& ui, App& app, Rect& column, const campaign::Member& own);

  void drawKit(Ui& ui, App& app, Rect& column);
  void drawGear(Ui& ui, App& app, Rect row, const campaign::Gear& gear);
  void drawDeeds(Ui& ui, Rect& column) const;

  void drawCorrections(Ui& ui, App& app, Rect& column);
  void drawFateCorrections(Ui& ui, Rect& column, bool fallen);

  CompanyDesk& desk_;
  const UndoControls& history_;
  std::uint16_t number_;
  /// How many of a levy's men are to be promoted.
  std::uint8_t rising_ = 1;
  bool correcting_ = false;
  bool swapping_ = false;
  CheckRoller checks_;
};

}  // namespace mettle::ui
