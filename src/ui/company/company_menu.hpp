#pragma once

#include "ui/company/desk.hpp"
#include "ui/company/dialog_slot.hpp"
#include "ui/sharing/sharing.hpp"

namespace mettle::ui {

/// The dialog behind the company's menu button, which leads to the other dialogs and screens.
class CompanyMenu {
 public:
  CompanyMenu(CompanyDesk& desk, DialogSlot& dialogs, ShareDialog& share)
      : desk_(desk), dialogs_(dialogs), share_(share) {}
  /// Returns whether it is still open.
  bool draw(Ui& ui, App& app);

 private:
  void drawEntries(Ui& ui, App& app, Rect& column);
  /// One entry. Returns whether it was pressed, which closes the menu.
  bool offer(Ui& ui, Rect& column, std::string_view name, Icon icon, const Objection& refusal = {});
  void openWithDesk(bool (*drawDialog)(Ui&, App&, CompanyDesk&));

  CompanyDesk& desk_;
  DialogSlot& dialogs_;
  ShareDialog& share_;
  bool pressed_ = false;
};

}  // namespace mettle::ui
