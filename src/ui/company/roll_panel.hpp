#pragma once

#include "campaign/muster.hpp"
#include "render/town.hpp"
#include "ui/company/desk.hpp"

namespace mettle::ui {

/// What was pressed among the company's soldiers.
struct RollPress {
  std::optional<std::uint16_t> member;
  std::optional<std::size_t> recruitFor;
  std::optional<std::size_t> player;
  std::optional<Site> site;
  bool join = false;
};

/// Each is cut from the top of the column.
void drawCompanySquads(Ui& ui, App& app, Rect& column, CompanyDesk& desk, RollPress& press);
void drawArmoury(Ui& ui, Rect& column, const CompanyDesk& desk);
void drawHonours(Ui& ui, Rect& column, const CompanyDesk& desk, RollPress& press);

Icon iconOf(const campaign::Gear& gear);

}  // namespace mettle::ui
