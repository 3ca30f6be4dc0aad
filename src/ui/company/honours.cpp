#include "ui/company/honours.hpp"

#include "campaign/career.hpp"
#include "render/illumination.hpp"
#include "ui/company/faces.hpp"
#include "ui/company/page_parts.hpp"

namespace mettle::ui {

using namespace campaign;

namespace {

std::string serviceOf(const CompanyDesk& desk, const Member& member) {
  return formatted("{} · {} · {} felled", desk.classOf(member).name, counted(member.battles, "battle"), member.felled);
}

void drawBust(Ui& ui, Rect rect, float radius, const CompanyDesk& desk, const Member& member, const Surface& surface) {
  drawPortrait(ui, rect.cutTop(2 * radius, 6).middle(), radius, portraitOf(desk, member));

  const auto line = [&](const std::string& text, Style style, float height) {
    ui.label(rect.cutTop(height), text, ui.fitted(text, style, rect.width(), 12), Align::centre);
  };
  line(fullNameOf(member), serif(27, surface.text), 34);
  line(reputeOf(desk, member), serif(18, surface.accent), 24);
  line(serviceOf(desk, member), sans(15, surface.muted), 20);
}

void drawFallen(Ui& ui, Rect& column, const CompanyDesk& desk, const std::vector<const Member*>& fallen) {
  const bool isAlone = fallen.size() == 1;
  const float radius = isAlone && !ui.narrow() ? 66 : 42;
  const float rowHeight = (2 * radius) + 96;
  const std::size_t across = isAlone ? 1 : 2;
  const std::size_t rows = (fallen.size() + across - 1) / across;

  const Rect panel = column.cutTop((rowHeight * real(rows)) + 46, 8).inset(6);
  Painter::box(panel, rgb(0x1F2B40));
  drawGiltFrame(panel, palette::red);

  Rect inner = panel.inset(10, 6);
  ui.label(inner.cutTop(24, 2), "Fallen", capitals(palette::gold), Align::centre, Role::heading);
  for (const float side : {0.14F, 0.86F}) {
    if (isAlone) drawCandle({inner.left + (inner.width() * side), inner.top + (2 * radius)}, 1.7F * radius);
  }

  Rect row;
  for (std::size_t index = 0; index < fallen.size(); ++index) {
    if (index % across == 0) row = inner.cutTop(rowHeight);
    drawBust(ui, row.column(index % across, across, 8), radius, desk, *fallen[index], onPanel);
  }
}

/// "Hits 2 → 4", for each figure that differs.
std::vector<std::string> gainsBetween(const brigandine::Sheet& was, const brigandine::Sheet& now) {
  std::vector<std::string> gains;
  const auto compare = [&](std::string_view what, int before, int after, std::string_view mark = "") {
    if (before != after) gains.push_back(concat(what, ' ', before, mark, " → ", after, mark));
  };
  compare("Attacks", was.attk, now.attk);
  compare("Hits", was.def, now.def);
  compare("Hits at once to be hurt", was.simul, now.simul);
  compare("Firepower", was.firing, now.firing);
  compare("Stands firm on", was.morale, now.morale, "+");
  if (was.fc != now.fc && now.fc) gains.push_back(formatted("Fights as: {}", wordsFor(*now.fc)));
  return gains;
}

void drawPromotion(Ui& ui, Rect& column, const CompanyDesk& desk, const Member& member, std::uint8_t from) {
  brigandine::Soldier before = member.soldier;
  before.rank = std::clamp<std::uint8_t>(from, 1, member.soldier.rank);
  const brigandine::Class& kind = desk.classOf(member);

  Rect words = column;
  drawPortrait(ui, words.cutLeft(68, 12).cutTop(68).middle(), 33, portraitOf(desk, member));
  ui.label(words.cutTop(30, 2), formatted("{} rises to rank {}", fullNameOf(member), member.soldier.rank),
           serif(21, palette::ink));

  const std::vector<std::string> gains = gainsBetween(sheetOf(before, kind), sheetOf(member.soldier, kind));
  ui.paragraph(words, gains.empty() ? "A step towards the next." : joined(gains, " · "), serif(18, palette::blue));
  column.top = std::max(words.top, column.top + 68) + 8;
}

}  // namespace

void drawHonoured(Ui& ui, Rect& column, const CompanyDesk& desk, const Page& page) {
  std::vector<const Member*> fallen;
  for (const std::uint16_t number : page.fallen) {
    if (const Member* member = desk.company.find(number)) fallen.push_back(member);
  }
  if (!fallen.empty()) {
    drawFallen(ui, column, desk, fallen);
    return;
  }

  const Member* hero = desk.company.find(page.hero);
  if (hero == nullptr || ui.narrow()) return;

  ui.label(column.cutTop(22, 6), "Everyone came back", capitals(palette::red), Align::centre, Role::heading);
  drawBust(ui, column.cutTop(200, 8), 56, desk, *hero, onParchment);
}

void drawPromotions(Ui& ui, Rect& column, const CompanyDesk& desk, const Page& page) {
  if (!page.promotions.empty()) rubric(ui, column, "Raised in rank");
  for (const auto& [number, from] : page.promotions) {
    if (const Member* member = desk.company.find(number)) drawPromotion(ui, column, desk, *member, from);
  }
}

}  // namespace mettle::ui
