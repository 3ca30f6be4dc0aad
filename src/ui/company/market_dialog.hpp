#pragma once

#include "ui/company/desk.hpp"

namespace mettle::ui {

/// B40: buying and selling at the base.
class MarketDialog {
 public:
  explicit MarketDialog(CompanyDesk& desk) : desk_(desk) {}
  /// Returns whether it is still open.
  bool draw(Ui& ui, App& app);

 private:
  void drawWares(Ui& ui, Rect& column);
  void drawBuyers(Ui& ui, Rect& column, campaign::Gear gear);
  void drawSelling(Ui& ui, Rect& column);

  CompanyDesk& desk_;
  /// The one that is being looked at.
  std::optional<campaign::Gear> ware_;
  /// What has been asked for in this frame.
  std::optional<campaign::CompanyOrder> order_;
};

}  // namespace mettle::ui
