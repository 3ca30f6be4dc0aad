#pragma once

#include "ui/company/desk.hpp"

namespace mettle::ui {

/// Shows the company's news, if it has any, and clears it once it has been read. Returns whether it has any.
bool drawCompanyNews(Ui& ui, App& app, CompanyDesk& desk);

}  // namespace mettle::ui
