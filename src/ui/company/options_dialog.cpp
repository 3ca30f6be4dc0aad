#include "ui/company/options_dialog.hpp"

#include "ui/forces/table_options.hpp"
#include "ui/kit/containers.hpp"

namespace mettle::ui {

using namespace campaign;

namespace {

void drawMonsterMover(Ui& ui, Rect& column, Controller& mover) {
  constexpr std::array movers{Controller::human, Controller::recruit, Controller::veteran, Controller::marshal};
  constexpr std::array<std::string_view, movers.size()> names{"A person", "Recruit", "Veteran", "Marshal"};
  const auto chosen = static_cast<std::size_t>(std::ranges::find(movers, mover) - movers.begin());

  caption(ui, column, "The monsters are moved by");
  const auto pressed = segmented(ui, column.cutTop(touchSize, 10), names, chosen, "Monsters");
  if (pressed) mover = movers[*pressed];
}

void drawCompanyOptions(Ui& ui, Rect& column, Company& company) {
  constexpr std::array<std::string_view, 2> boards{"Hexes", "Tape"};

  nameField(ui, column.cutTop(touchSize, 10), "Company's name", company.name, serif(24, palette::ink));
  drawHardship(ui, column, company.hardship);
  toggle(ui, column, "Lasting wounds", "A defeated soldier may live, if the company can carry him off. (B41)",
         company.mercy);
  pick(ui, column.cutTop(touchSize, 8), boards, company.board);
  drawMeleeRules(ui, column, company.melee);
  drawMonsterMover(ui, column, company.monsters);
  drawPlayMode(ui, column, company.playMode);

  caption(ui, column, "Squads that join may have");
  drawLiberties(ui, column, company.terms);
  drawFlattening(ui, column, company.terms.flattening);
}

/// A copy of all that the dialog can change.
auto optionsOfCompany(const Company& company) {
  return std::tuple(company.name, company.terms, company.melee, company.board, company.playMode, company.monsters,
                    company.hardship, company.mercy);
}

}  // namespace

void drawHardship(Ui& ui, Rect& column, Difficulty& hardship) {
  constexpr std::array<std::string_view, 3> names{"Easy", "Even", "Hard"};
  constexpr std::array about{"A fifth fewer enemies.", "A careful company wins three battles in four.",
                             "A fifth more enemies."};

  pick(ui, column.cutTop(touchSize, 4), names, hardship, "Difficulty");
  ui.paragraph(column, entryFor(hardship, about), sans(14, ui.surface.muted), 10);
}

bool companyOptionsDialog(Ui& ui, App& app, CompanyDesk& desk) {
  const bool closed = dialog(ui, "Table options", 540, [&](Rect& column) {
    const auto before = optionsOfCompany(desk.company);
    drawCompanyOptions(ui, column, desk.company);
    if (optionsOfCompany(desk.company) != before) desk.correct(ui, app);
  });
  return !closed;
}

}  // namespace mettle::ui
