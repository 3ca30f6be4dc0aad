#pragma once

#include "ui/company/desk.hpp"

namespace mettle::ui {

/// "Drill yard"
std::string nameOfBuilding(campaign::Building building);

/// B40: what a building is for, and either building it or using it. Returns whether it is still open.
bool buildingDialog(Ui& ui, App& app, CompanyDesk& desk, campaign::Building building);

}  // namespace mettle::ui
