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
  CompanyDesk& desk_;
  campaign::Result result_;
};

/// Days, stores and the armoury, by the referee's word; and the table's options. Each returns whether it is still open.
bool correctionsDialog(Ui& ui, App& app, CompanyDesk& desk);
bool companyOptionsDialog(Ui& ui, App& app, CompanyDesk& desk);

}  // namespace mettle::ui
