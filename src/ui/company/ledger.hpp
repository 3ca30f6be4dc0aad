#pragma once

// The company as a plain ledger, for those who fight on a real table.

#include "campaign/aftermath.hpp"
#include "ui/company/desk.hpp"

namespace mettle::ui {

/// A battle that was fought elsewhere.
class RecordDialog {
 public:
  explicit RecordDialog(CompanyDesk& desk);
  /// Returns whether it is still open.
  bool draw(Ui& ui, App& app);

 private:
  void drawOutcome(Ui& ui, Rect& column);
  void drawReturn(Ui& ui, Rect& column, campaign::Return& back) const;

  CompanyDesk& desk_;
  campaign::Result result_;
};

/// Days, stores and the armoury, by the referee's word. Returns whether it is still open.
bool correctionsDialog(Ui& ui, App& app, CompanyDesk& desk);

}  // namespace mettle::ui
