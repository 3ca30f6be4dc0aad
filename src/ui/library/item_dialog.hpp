#pragma once

#include "ui/library/listing.hpp"
#include "ui/sharing/sharing.hpp"

namespace mettle::ui {

/// All that can be done with one saved item, besides opening it.
class ItemDialog {
 public:
  ItemDialog(App& app, Listing listing);

  /// Returns whether it is still open.
  bool draw(Ui& ui, App& app, ShareDialog& share);

 private:
  void drawUnreadable(Ui& ui, const App& app, Rect& column);
  void drawName(Ui& ui, App& app, Rect& column);
  void drawUses(Ui& ui, App& app, Rect& column, ShareDialog& share);
  /// The next of its buttons, which stand in pairs. Pressing any closes the dialog.
  bool offer(Ui& ui, Rect& column, std::string_view name, const Remark& refusal = {});

  Listing listing_;
  /// None if it cannot be read.
  std::optional<store::Document> document_;

  Rect row_;
  std::size_t offered_ = 0;
  bool done_ = false;
};

}  // namespace mettle::ui
