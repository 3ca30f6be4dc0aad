#pragma once

#include "ui/company/desk.hpp"
#include "ui/map/map_picture.hpp"

namespace mettle::ui {

/// The moment that decided a company's battle: when a chief fell, or else the last piece to fall.
class BattlePicture {
 public:
  explicit BattlePicture(const Record& record, const campaign::Lore& lore);

  void draw(Ui& ui, App& app, Rect rect, const CompanyDesk& desk);

 private:
  Match match_;
  Table table_;
  /// Whoever is about to fall, or `nobody`.
  PieceId falling_ = nobody;
  MapPicture picture_;
};

}  // namespace mettle::ui
