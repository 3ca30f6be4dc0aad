#pragma once

#include "ui/library/listing.hpp"

namespace mettle::ui {

/// The deleted items, and the way to put them back or to be rid of them.
class BinPanel {
 public:
  /// Cut from the top of the column.
  void draw(Ui& ui, App& app, Rect& column);
  /// Call last in the frame.
  void drawDialog(Ui& ui, App& app);

 private:
  void drawRow(Ui& ui, App& app, Rect row, const std::string& key);

  int version_ = -1;
  std::vector<std::string> keys_;
  std::map<std::string, Listing> listings_;
  bool emptying_ = false;
};

}  // namespace mettle::ui
