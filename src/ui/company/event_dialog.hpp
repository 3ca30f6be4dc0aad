#pragma once

#include "ui/company/desk.hpp"

namespace mettle::ui {

/// B42: the page of the event that waits for a choice. It opens by itself, and can be put aside.
class EventDialog {
 public:
  explicit EventDialog(CompanyDesk& desk) : desk_(desk) {}

  void reopen() { isAside_ = false; }
  /// Returns whether it is shown.
  bool draw(Ui& ui, App& app);

 private:
  void drawStory(Ui& ui, Rect& column, const campaign::RoadEvent& event) const;
  void drawChoice(Ui& ui, Rect& column, const campaign::EventChoice& choice, std::size_t index);
  /// Returns whether the choice is made.
  bool drawButtons(Ui& ui, Rect& column, const campaign::EventChoice& choice);

  CompanyDesk& desk_;
  /// The event that the rest is about.
  const campaign::RoadEvent* event_ = nullptr;
  std::size_t chosen_ = 0;
  bool isAside_ = false;
};

}  // namespace mettle::ui
