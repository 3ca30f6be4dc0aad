#include "ui/company/market_dialog.hpp"

#include "campaign/base.hpp"
#include "ui/company/offer_row.hpp"
#include "ui/company/page_parts.hpp"
#include "ui/company/roll_panel.hpp"

namespace mettle::ui {

using namespace campaign;

void MarketDialog::drawWares(Ui& ui, Rect& column) {
  const Company& company = desk_.company;
  const std::vector<Gear> stock = marketStock(company);
  if (ware_ && !std::ranges::contains(stock, *ware_)) ware_.reset();

  grid(column, stock.size(), 160, 56, [&](std::size_t index, Rect card) {
    const Gear gear = stock[index];
    const Member* taker = whoGainsBy(company, gear, desk_.lore);
    const std::string name = capitalised(gear.name());
    const std::string about =
        joined({counted(priceOf(gear), "coin"), taker != nullptr ? concat("suits ", taker->soldier.name) : ""}, " · ");
    if (optionCard(ui, card, name, about, ware_ == gear)) ware_ = gear;

    Rect inner = card.inset(8, 6);
    ui.icon(iconOf(gear), inner.cutLeft(26, 6).middle(), 26, palette::blue);
    ui.text(inner.cutTop(24), name, ui.fitted(name, serif(18, palette::ink), inner.width(), 13));
    const Style style = sans(14, priceOf(gear) > company.coin ? palette::red : palette::fadedInk);
    ui.text(inner, about, ui.fitted(about, style, inner.width(), 12));
  });
}

void MarketDialog::drawBuyers(Ui& ui, Rect& column, Gear gear) {
  const Company& company = desk_.company;
  const Remark tooDear = priceOf(gear) > company.coin ? "The company has not the coin for that." : "";
  const auto offer = [&](OfferRow row, std::uint16_t number) {
    row.text = formatted("Buy · {}", priceOf(gear));
    if (row.refusal.empty()) row.refusal = tooDear;
    if (drawOfferRow(ui, column, row)) order_ = {.verb = CompanyVerb::buy, .soldier = number, .gear = gear};
  };

  rubric(ui, column, formatted("The {}, for whom?", gear.name()));
  for (const Member& member : company.members) {
    if (member.duty != Duty::fielded) continue;

    const Fitting fitting = fittingOf(member.soldier, desk_.classOf(member), gear, true);
    const std::string change = fitting.refusal ? std::string(fitting.refusal->reason) : fitting.change;
    offer({member.soldier.name, change, fitting.isGain, formatted("Buy it for {}", member.soldier.name), "",
           fitting.refusal},
          member.soldier.number);
  }
  offer({"The armoury", "to hand out later", false, "Buy it for the armoury"}, 0);
}

void MarketDialog::drawSelling(Ui& ui, Rect& column) {
  const std::vector<Gear>& armoury = desk_.company.armoury;
  rubric(ui, column, "Sell from the armoury");
  if (armoury.empty())
    ui.paragraph(column, "It is empty. Kit that was bought or won can be sold.", sans(15, palette::fadedInk));

  Chips chips(ui, column, touchSize);
  for (const Gear& gear : armoury) {
    const Objection refusal = judgeSale(desk_.company, gear);
    const std::string text =
        formatted("{} · {}", capitalised(gear.name()), refusal ? "issued" : concat(resaleOf(gear)));
    if (chips.add(text, iconOf(gear), formatted("Sell the {}", gear.name()), false, refusal))
      order_ = {.verb = CompanyVerb::sell, .gear = gear};
  }
}

bool MarketDialog::draw(Ui& ui, App& app) {
  const bool closed = dialog(ui, "The market", 760, [&](Rect& column) {
    const std::string purse =
        formatted("The company has {}. The wares change after each expedition.", counted(desk_.company.coin, "coin"));
    ui.paragraph(column, purse, sans(16, palette::ink), 8);
    drawWares(ui, column);
    if (ware_) drawBuyers(ui, column, *ware_);
    drawSelling(ui, column);
  });

  if (const std::optional<CompanyOrder> order = std::exchange(order_, std::nullopt)) desk_.order(ui, app, *order);
  return !closed;
}

}  // namespace mettle::ui
