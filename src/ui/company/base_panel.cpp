#include "ui/company/base_panel.hpp"

#include "campaign/base.hpp"
#include "campaign/career.hpp"
#include "render/overlays.hpp"
#include "render/tokens.hpp"
#include "ui/company/building_dialog.hpp"
#include "ui/company/faces.hpp"
#include "ui/kit/containers.hpp"

namespace mettle::ui {

using namespace campaign;

namespace {

constexpr float soldierCardHeight = 100;

std::string nameOfSite(Site site) {
  if (const std::optional<Building> building = buildingAt(site)) return nameOfBuilding(*building);
  return site == Site::muster ? "Muster yard" : capitalised(wordsFor(site));
}

bool stands(const Company& company, Site site) { return !buildingAt(site) || company.has(*buildingAt(site)); }

}  // namespace

std::optional<Building> buildingAt(Site site) {
  switch (site) {
    case Site::watchtower: return Building::watchtower;
    case Site::smithy: return Building::smithy;
    case Site::surgery: return Building::surgery;
    case Site::drillYard: return Building::drillYard;
    default: return std::nullopt;
  }
}

std::string BasePanel::aboutSite(Site site) const {
  const Company& company = desk_.company;
  if (!stands(company, site)) return formatted("Build for {}", priceOf(*buildingAt(site)));

  const auto isPatient = [](const Member& member) { return member.duty != Duty::fallen && !member.wounds.empty(); };
  switch (site) {
    case Site::watchtower: return "Counts the foe";
    case Site::chapel: return formatted("Chronicle: {}", counted(static_cast<int>(company.chronicle.size()), "page"));
    case Site::smithy: return "Stocks the market";
    case Site::surgery: return formatted("{} wounded", std::ranges::count_if(company.members, isPatient));
    case Site::market: return "Buy and sell kit";
    case Site::drillYard: return "Raise a stat";
    case Site::muster: break;
  }

  const int unfilled = unfilledPoints(company, desk_.squadToFill().value_or(0), desk_.lore);
  return unfilled > 0 ? formatted("{} to fill", counted(unfilled, "point")) : "The ranks are full";
}

void BasePanel::drawPlate(Ui& ui, Rect plate, Rect target, Site site, RollPress& press) const {
  const bool built = stands(desk_.company, site);
  const std::string about = aboutSite(site);
  const Touch touch = ui.press(target, nameOfSite(site), {.value = about});
  if (touch.clicked) press.site = site;

  const Colour edge = built ? palette::ink : palette::fadedInk;
  Painter::box(plate.moved({0, 2}), faded(palette::black, 0.25F), 7);
  Painter::box(plate, built ? palette::ivory : palette::well, 7, touch.hovered ? palette::blue : edge,
               touch.hovered ? 2 : 1);

  Rect inner = plate.inset(6, 3);
  const Vec badge = inner.cutLeft(30, 6).middle();
  const Icon icon = entryFor(
      site, std::array{Icon::tower, Icon::candle, Icon::anvil, Icon::salve, Icon::swords, Icon::scales, Icon::target});
  Painter::disc(badge, 15, built ? palette::blue : onParchment.line);
  ui.icon(icon, badge, 20, built ? palette::ivory : palette::ink);

  ui.text(inner.cutTop(21), nameOfSite(site), serif(18, edge));
  ui.text(inner, about, ui.fitted(about, sans(14, built ? palette::fadedInk : palette::red), inner.width(), 12));
}

Sketch BasePanel::drawTown(Ui& ui, App& app, Rect rect, const ContractBoard& board) {
  const Company& company = desk_.company;
  if (country_.map.cells.empty()) country_.map = generatedMap(company.id, {}, 36, 24, 0);
  drawFrame(picture_.drawWhole(ui, app, rect.inset(frameWidth), country_));

  const Rect ground = rect.inset(frameWidth);
  const float scale = std::min(ground.width() / townSize.x, ground.height() / townSize.y);
  const Sketch town(ground.middle() - (townSize * (scale / 2)), scale, 1.2F);

  const Clip clip(ground);
  drawTownBack(town);
  for (const Site site : valuesOf<Site>) drawSite(town, site, stands(company, site));
  ui.icon(iconOf(company.squads[0].banner.arms), town.onScreen(footOf(Site::muster) + Vec{8, -63}), town.pixels(22),
          palette::ivory);
  drawTownFront(town);

  const Icon foe = iconOfContract(board.chosenContract(), desk_.lore);
  drawToken(ui, drawWayOut(town, board.chosen()), std::max(11.0F, town.pixels(20)), {1, foe});
  return town;
}

void BasePanel::drawSoldiers(Ui& ui, Rect& column, RollPress& press) const {
  std::vector<const Member*> fielded;
  for (const Member& member : desk_.company.members) {
    if (desk_.company.fights(member)) fielded.push_back(&member);
  }

  grid(column, fielded.size(), 172, soldierCardHeight, [&](std::size_t index, Rect card) {
    const Member& member = *fielded[index];
    const std::string repute = reputeOf(desk_, member);
    if (ui.press(card, formatted("Record of {}", member.soldier.name), {.value = repute}))
      press.member = member.soldier.number;
    drawCard(ui, card, false);

    Rect inner = card.inset(8, 6);
    const Rect foot = inner.cutBottom(20, 4);
    ui.text(foot, repute, ui.fitted(repute, sans(14, palette::text), foot.width(), 12));
    drawPortrait(ui, inner.cutLeft(64, 8).middle(), 31, portraitOf(desk_, member));

    const std::string name = fullNameOf(member);
    ui.text(inner.cutTop(24), name, ui.fitted(name, serif(20, palette::text), inner.width(), 14));
    ui.text(inner.cutTop(19), desk_.classOf(member).name, sans(14, palette::muted));
    ui.text(inner.cutTop(19), formatted("Rank {}{}", member.soldier.rank, member.wounds.empty() ? "" : " · wound"),
            sans(14, palette::muted));
  });
}

void BasePanel::draw(Ui& ui, App& app, Rect& column, float room, const ContractBoard& board, RollPress& press) {
  constexpr float leastWidthForPlates = 680;
  constexpr float plateWidth = 164;
  const float fullHeight = column.width() * townSize.y / townSize.x;
  const float height = std::clamp(room - soldierCardHeight - 20, std::min(fullHeight, 390.0F), fullHeight + 20);
  const Sketch town = drawTown(ui, app, column.cutTop(height, 8), board);

  if (column.width() < leastWidthForPlates) {
    grid(column, countOf<Site>, plateWidth, 48, [&](std::size_t index, Rect plate) {
      drawPlate(ui, plate, plate, valuesOf<Site>[countOf<Site> - 1 - index], press);
    });
    return;
  }

  for (const Site site : valuesOf<Site>) {
    const Rect plate = Rect::around(town.onScreen(footOf(site)) + Vec{0, 28}, plateWidth, touchSize);
    drawPlate(ui, plate, {plate.left, plate.top - town.pixels(64), plate.right, plate.bottom}, site, press);
  }
  drawSoldiers(ui, column, press);
}

}  // namespace mettle::ui
