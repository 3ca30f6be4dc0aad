#pragma once

#include "ui/company/battle_picture.hpp"

namespace mettle::ui {

/// The chronicle, open at the battle that has just been fought, with the spoils to pick from.
class AftermathDialog {
 public:
  explicit AftermathDialog(CompanyDesk& desk) : desk_(desk) {}

  /// Gives it a battle to picture, for as long as the screen stays open.
  void remember(const Record& battle);
  /// For the spoils, once the news has been read.
  void reopen() { reopened_ = true; }
  /// Returns whether it is shown.
  bool draw(Ui& ui, App& app);

 private:
  void drawTale(Ui& ui, Rect& column, const campaign::Page& page) const;
  void drawPicture(Ui& ui, App& app, Rect& column, const campaign::Page& page);
  /// On a narrow screen the pages are one, and the picture comes last so that the buttons are in reach.
  bool drawPages(Ui& ui, App& app, Rect& column, const campaign::Page& page);
  void drawSpoils(Ui& ui, Rect& column);
  /// With the spoils, if there are any. Like `drawPages`, it returns whether the gold one was pressed.
  bool drawButtons(Ui& ui, Rect& column);
  bool picks() const;
  void takeChosen(Ui& ui, App& app);
  void close(Ui& ui, App& app);

  CompanyDesk& desk_;
  /// With the number of the battle that it shows.
  std::optional<BattlePicture> picture_;
  int pictured_ = 0;
  std::optional<std::size_t> chosen_;
  bool showsTally_ = false;
  bool reopened_ = false;
};

}  // namespace mettle::ui
