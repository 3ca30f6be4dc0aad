#pragma once

#include "ui/company/desk.hpp"

namespace mettle::ui {

/// Every page, the latest first, to read, print or copy.
class ChronicleDialog {
 public:
  explicit ChronicleDialog(const CompanyDesk& desk);
  /// Returns whether it is still open.
  bool draw(Ui& ui, App& app);

 private:
  struct Passage {
    std::string heading;
    std::string text;
  };

  void print(Ui& ui) const;

  std::string title_;
  /// Oldest first, and with the ending if there is one.
  std::vector<Passage> passages_;
  std::string plain_;
  /// How many of the latest are shown.
  std::size_t shown_ = 20;
};

}  // namespace mettle::ui
