#pragma once

#include "campaign/contracts.hpp"
#include "ui/company/desk.hpp"
#include "ui/kit/choice.hpp"

namespace mettle::ui {

Icon iconOfContract(const campaign::Contract& contract, const campaign::Lore& lore);

/// A row for buying enough for so many days, cut from the top of the column. Returns whether it was used.
bool drawRations(Ui& ui, App& app, Rect& column, CompanyDesk& desk, int days);

/// B39: the notices at the base, and setting out on one.
class ContractBoard {
 public:
  explicit ContractBoard(CompanyDesk& desk) : desk_(desk) {}

  /// Brings the notices up to date with the company. Call before the rest, and again if it may have come home since.
  void follow();

  void draw(Ui& ui, App& app, Rect& column);
  /// The one that is picked, or else the one that a careful company would take.
  std::size_t chosen() const { return picked_.value_or(prudent_); }
  const campaign::Contract& chosenContract() const { return contracts_[chosen()]; }
  Choice settingOut(App& app);

 private:
  void drawNotice(Ui& ui, Rect rect, const campaign::Contract& contract, std::size_t index);
  /// What setting out would buy.
  int rationsToBuy() const;

  CompanyDesk& desk_;
  std::vector<campaign::Contract> contracts_;
  std::size_t prudent_ = 0;
  /// It stands until the company has left the base, which at a table is some time after the order.
  std::optional<std::size_t> picked_;
  /// Unless the players have seen to the rations themselves, setting out buys what the road needs.
  /// This is how many there were before they did, so that undoing it is noticed.
  std::optional<int> packedFrom_;
};

}  // namespace mettle::ui
