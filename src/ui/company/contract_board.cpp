#include "ui/company/contract_board.hpp"

#include "campaign/expedition.hpp"
#include "campaign/steward.hpp"
#include "render/tokens.hpp"
#include "ui/kit/widgets.hpp"

namespace mettle::ui {

using namespace campaign;

namespace {

void drawTerm(Ui& ui, Rect rect, std::string_view name, std::string_view value, Colour colour = palette::ink) {
  ui.text(rect.cutTop(16), name, capitals(palette::fadedInk));
  ui.text(rect, value, serif(19, colour));
}

std::string foeOf(const Contract& contract, const Lore& lore) {
  const Province& province = lore.province(contract.danger);
  return contract.isQuest ? formatted("The lair of {}", province.master)
                          : formatted("{}, among {}", province.name, province.foes);
}

}  // namespace

Icon iconOfContract(const Contract& contract, const Lore& lore) {
  const Province& province = lore.province(contract.danger);
  return iconOf(classNamed(lore.monsters, contract.isQuest ? province.masterKind : province.kinds[0]).emblem);
}

bool drawRations(Ui& ui, App& app, Rect& column, CompanyDesk& desk, int days) {
  const Company& company = desk.company;
  if (company.mouths() == 0) return false;

  Rect row = column.cutTop(touchSize, 4);
  int change = 0;
  if (button(ui, row.cutRight(84, 8), "Fill the packs", {.text = "Fill up"})) change = rationsOnOffer(company);
  change += stepper(ui, row.cutRight(150), "rations", concat(company.rations));
  ui.text(row, "Rations", sans(17, ui.surface.text));

  const std::string about = formatted("A coin each. The road needs {}, and {} more for any day lost.",
                                      days * company.mouths(), company.mouths());
  ui.paragraph(column, about, sans(14, ui.surface.muted), 8);
  return change != 0 && desk.order(ui, app, {.verb = CompanyVerb::buyRations, .amount = change});
}

void ContractBoard::follow() {
  if (!desk_.company.atBase()) {
    picked_.reset();
    packedFrom_.reset();
    return;
  }

  contracts_ = contractsOnOffer(desk_.company, desk_.lore);
  prudent_ = prudentContract(contracts_, desk_.company, desk_.lore);
}

void ContractBoard::drawNotice(Ui& ui, Rect rect, const Contract& contract, std::size_t index) {
  const Risk risk = riskOf(contract, desk_.company, desk_.lore);
  const std::string foe = foeOf(contract, desk_.lore);
  const std::string days = counted(contract.days(), "day");
  const std::string reward = counted(contract.reward, "coin");
  const std::string plea = formatted("“{}”", contract.notice.plea);
  const bool isChosen = index == chosen();

  const std::string value = formatted("{}. {} {}, for {}. The risk is {}.", foe, plea, days, reward, nameOf(risk));
  if (ui.press(rect, contract.notice.title, {.role = Role::radio, .value = value, .on = isChosen})) picked_ = index;
  Painter::box(rect, isChosen ? palette::ivory : palette::well, 3, isChosen ? palette::gold : palette::ink,
               isChosen ? 4 : 1);
  Painter::disc({rect.middle().x, rect.top + 1}, 5, isChosen ? palette::gold : palette::outline, palette::ink);

  Rect inner = rect.inset(12, 8);
  Rect head = inner.cutTop(46, 2);
  drawToken(ui, head.cutLeft(44, 10).middle(), 21, {1, iconOfContract(contract, desk_.lore)});
  if (isChosen) drawTick(head.cutRight(20, 4).cutTop(26).middle(), 16, palette::blue);
  ui.text(head.cutTop(26), contract.notice.title,
          ui.fitted(contract.notice.title, serif(21, palette::ink), head.width(), 15));
  ui.text(head, foe, ui.fitted(foe, sans(15, palette::red), head.width(), 12));
  ui.text(inner.cutTop(22, 4), plea, ui.fitted(plea, sans(15, palette::fadedInk), inner.width(), 12));

  drawTerm(ui, inner.column(0, 3, 4), "Length", days);
  drawTerm(ui, inner.column(1, 3, 4), "Reward", reward);
  const Rect last = inner.column(2, 3, 4);
  drawTerm(ui, last, "Risk", capitalised(wordsFor(risk)), risk == Risk::deadly ? palette::red : palette::ink);
  for (const Risk pip : valuesOf<Risk>) {
    const Vec at = last.min() + Vec{48 + (14 * real(indexOf(pip))), 8};
    Painter::convex(Painter::polygon(at, 6, 4), pip <= risk ? palette::yellow : palette::none, palette::fadedInk);
  }
}

void ContractBoard::draw(Ui& ui, App& app, Rect& column) {
  constexpr float noticeHeight = 128;

  Rect board = column.cutTop((real(contracts_.size()) * (noticeHeight + 10)) + 12, 8);
  Painter::box(board, rgb(0x3A281A), 6, rgb(0x5A4028));
  board = board.inset(10, 11);
  for (std::size_t index = 0; index < contracts_.size(); ++index)
    drawNotice(ui, board.cutTop(noticeHeight, 10), contracts_[index], index);

  const int rations = desk_.company.rations;
  if (drawRations(ui, app, column, desk_, chosenContract().days()) && !packedFrom_) packedFrom_ = rations;
}

/// There is a day in hand, for a setback.
int ContractBoard::rationsToBuy() const {
  const bool isPacked = packedFrom_ && *packedFrom_ != desk_.company.rations;
  return isPacked ? 0 : rationsOnOffer(desk_.company, chosenContract().days() + 1);
}

Choice ContractBoard::settingOut(App& app) {
  const auto leave = [this, &app](Ui& ui) {
    const int contract = static_cast<int>(chosen());
    desk_.order(ui, app, {.verb = CompanyVerb::buyRations, .amount = rationsToBuy()});
    desk_.order(ui, app, {.verb = CompanyVerb::setOut, .amount = contract});
  };

  Choice choice{.label = "Set out", .take = leave, .icon = Icon::boots, .refusal = judgeSettingOut(desk_.company)};
  if (rationsToBuy() > 0) choice.price = formatted("{} for food", rationsToBuy());
  return choice;
}

}  // namespace mettle::ui
