#pragma once

#include "ui/company/desk.hpp"

namespace mettle::ui {

/// The company's name and its table's options. Returns whether it is still open.
bool companyOptionsDialog(Ui& ui, App& app, CompanyDesk& desk);

/// B39: the three settings, cut from the top of the column.
void drawHardship(Ui& ui, Rect& column, Difficulty& hardship);

}  // namespace mettle::ui
