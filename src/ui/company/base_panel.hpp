#pragma once

#include "render/town.hpp"
#include "ui/company/contract_board.hpp"
#include "ui/company/roll_panel.hpp"
#include "ui/map/map_picture.hpp"

namespace mettle::ui {

/// The base as a place, with the company drawn up below it.
class BasePanel {
 public:
  explicit BasePanel(CompanyDesk& desk) : desk_(desk) {}

  /// The road that is shown is that of the board's chosen contract.
  void draw(Ui& ui, App& app, Rect& column, float room, const ContractBoard& board, RollPress& press);

 private:
  Sketch drawTown(Ui& ui, App& app, Rect rect, const ContractBoard& board);
  /// `target` may take in its building too.
  void drawPlate(Ui& ui, Rect plate, Rect target, Site site, RollPress& press) const;
  std::string aboutSite(Site site) const;
  void drawSoldiers(Ui& ui, Rect& column, RollPress& press) const;

  CompanyDesk& desk_;
  MapPicture picture_;
  Field country_{.board = Board::tape};
};

/// The one that has to be paid for at this site, if any.
std::optional<campaign::Building> buildingAt(Site site);

}  // namespace mettle::ui
