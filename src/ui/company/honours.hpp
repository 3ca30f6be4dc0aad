#pragma once

// Those whom a page of the chronicle singles out. Each is cut from the top of the column.

#include "ui/company/desk.hpp"

namespace mettle::ui {

/// The fallen, on the only dark panel; or with none, whoever did most.
void drawHonoured(Ui& ui, Rect& column, const CompanyDesk& desk, const campaign::Page& page);
/// Each with the figures that improved.
void drawPromotions(Ui& ui, Rect& column, const CompanyDesk& desk, const campaign::Page& page);

}  // namespace mettle::ui
