#pragma once

#include "store/link.hpp"
#include "ui/app.hpp"

namespace mettle::ui {

/// The dialog that shows a battle's or a roster's link.
class ShareDialog {
 public:
  void open(const Ui& ui, const store::Document& document);
  bool isOpen() const { return link_.has_value(); }
  void draw(Ui& ui);

 private:
  std::optional<store::Link> link_;
  std::string about_;
  std::string outcome_;
};

/// The dialog that takes a pasted link.
class PasteDialog {
 public:
  void open() { text_.emplace(); }
  void draw(Ui& ui, App& app);

 private:
  std::optional<std::string> text_;
};

}  // namespace mettle::ui
