// A roster at a glance: its arms, name, size and pieces.
#include "content/shipped.hpp"
#include "core/overloaded.hpp"
#include "ui/forces/rosters.hpp"
#include "ui/forces/soldier_card.hpp"
#include "ui/forces/unit_stand.hpp"

namespace mettle::ui {
namespace {

struct Summary {
  std::string size;
  bool legal = true;
  std::vector<Token> tokens;
};

Token summaryTokenOf(const brigandine::Soldier& soldier, const brigandine::Classes& classes) {
  Token token{.icon = iconOf(classOf(soldier, classes).emblem), .hits = soldier.men};
  if (soldier.men > 1) token.startingHits = soldier.men;
  if (soldier.captain) token.crown = 0;
  return token;
}

Summary summaryOf(const brigandine::Roster& roster, const brigandine::Classes& classes) {
  Summary summary;
  if (isHorde(roster, classes)) {
    summary.size = counted(static_cast<int>(roster.soldiers.size()), "piece");
  } else {
    summary.size = counted(pointsOf(roster, classes), "point");
    summary.legal = !judgeRoster(roster, classes, roster.terms);
  }

  for (const brigandine::Soldier& soldier : roster.soldiers) summary.tokens.push_back(summaryTokenOf(soldier, classes));
  return summary;
}

Summary summaryOf(const bravado::Army& army) {
  Summary summary{.size = counted(pointsOf(army), "point"), .legal = !judgeArmy(army, army.terms)};

  for (const bravado::Unit& unit : army.units) {
    const bravado::UnitType* type = army.era.find(unit.type);
    if (type != nullptr) summary.tokens.push_back({.icon = iconOf(*type)});
  }
  return summary;
}

/// They close up and shrink to fit the row.
void drawSummaryTokens(Ui& ui, Rect row, const std::vector<Token>& tokens, Side side) {
  const std::size_t places = std::max<std::size_t>(tokens.size(), 1);
  const float pitch = std::min(38.0F, row.width() / real(places));
  const float radius = std::clamp(pitch * 0.46F, 9.0F, 15.0F);

  for (Token token : tokens) {
    token.side = side;
    drawToken(ui, row.cutLeft(pitch).middle(), radius, token);
  }
}

void paintSummary(Ui& ui, Rect rect, const Banner& banner, const Summary& summary, Side side) {
  drawShield(ui, rect.cutLeft(48, 14).middle(), 44, palette::ofSide(side), iconOf(banner.arms));

  Rect top = rect.cutTop(rect.height() / 2);
  const std::string size = summary.legal ? summary.size : concat(summary.size, " · not legal");
  const Colour colour = summary.legal ? ui.surface.muted : ui.surface.harm;
  top.right -= ui.text(top, size, sans(15, colour), Align::right) + 8;
  ui.text(top, banner.name, serif(21, ui.surface.text));

  drawSummaryTokens(ui, rect, summary.tokens, side);
}

}  // namespace

void drawSummary(Ui& ui, Rect rect, const AnyRoster& roster, Side side, std::optional<bool> legal,
                 const brigandine::Classes* kinds) {
  const brigandine::Classes& classes = kinds != nullptr ? *kinds : store::shippedClasses();
  const Overloaded summarise{
      [&](const brigandine::Roster& squad) { return summaryOf(squad, classes); },
      [](const bravado::Army& army) { return summaryOf(army); },
  };

  Summary summary = std::visit(summarise, roster);
  if (legal.has_value()) summary.legal = *legal;
  paintSummary(ui, rect, bannerOf(roster), summary, side);
}

void drawHorde(Ui& ui, Rect rect, const brigandine::Roster& horde, const brigandine::Classes& kinds) {
  const Summary summary = horde.soldiers.empty() ? Summary{"no monsters"} : summaryOf(horde, kinds);
  paintSummary(ui, rect, horde.banner, summary, 1);
}

void bannerEditor(Ui& ui, Rect row, std::string_view label, Banner& banner) {
  const Rect shield = row.cutLeft(touchSize, 10);
  if (ui.press(shield, "Change the arms", {.value = nameOf(banner.arms)})) banner.arms = following(banner.arms);
  drawShield(ui, shield.middle(), row.height() * 0.76F, palette::blue, iconOf(banner.arms));

  const bool low = row.height() < 50;
  const Rect field = row.inset(0, low ? 1 : 4);
  nameField(ui, field, label, banner.name, serif(low ? 24 : 28, palette::text));
}

}  // namespace mettle::ui
