#include "ui/forces/rosters.hpp"

#include "content/shipped.hpp"
#include "ui/forces/soldier_card.hpp"
#include "ui/kit/containers.hpp"

namespace mettle::ui {
namespace {

struct Summary {
  std::string size;
  bool legal = true;
  std::vector<Token> tokens;
};

Summary summaryOf(const brigandine::Roster& roster, const brigandine::Classes& classes) {
  const bool horde = isHorde(roster, classes);
  Summary summary{
      horde ? counted(static_cast<int>(roster.soldiers.size()), "piece") : counted(pointsOf(roster, classes), "point"),
      horde || !judgeRoster(roster, classes, roster.terms)};
  for (const brigandine::Soldier& soldier : roster.soldiers) {
    summary.tokens.push_back({.icon = iconOf(classNamed(classes, soldier.classId).emblem),
                              .hits = soldier.men,
                              .startingHits = soldier.men > 1 ? soldier.men : 0,
                              .crown = soldier.captain ? std::optional(0) : std::nullopt});
  }
  return summary;
}

Summary summaryOf(const bravado::Army& army) {
  Summary summary{counted(pointsOf(army), "point"), !judgeArmy(army, army.terms)};
  for (const bravado::Unit& unit : army.units) {
    if (const bravado::UnitType* type = army.era.find(unit.type))
      summary.tokens.push_back({.icon = iconOf(type->emblem)});
  }
  return summary;
}

void drawSummary(Ui& ui, Rect rect, const Banner& banner, Summary summary, Side side) {
  drawShield(ui, rect.cutLeft(48, 14).middle(), 44, palette::ofSide(side), iconOf(banner.arms));
  Rect top = rect.cutTop(rect.height() / 2);
  top.right -= ui.text(top, concat(summary.size, summary.legal ? "" : " · not legal"),
                       sans(15, summary.legal ? ui.surface.muted : ui.surface.harm), Align::right) +
               8;
  ui.text(top, banner.name, serif(21, ui.surface.text));
  const float pitch = std::min(38.0F, rect.width() / real(std::max<std::size_t>(summary.tokens.size(), 1)));
  for (Token& token : summary.tokens) {
    token.side = side;
    drawToken(ui, rect.cutLeft(pitch).middle(), std::clamp(pitch * 0.46F, 9.0F, 15.0F), token);
  }
}

bool drawChangeButton(Ui& ui, Rect rect, std::string_view seatName, const std::string& change) {
  return button(ui, rect, concat(seatName, ": ", change), {.text = capitalised(change)});
}

/// The switches at the foot of a seat's card.
void drawController(Ui& ui, Rect column, std::string_view seatName, Controller& controller, bool mayBeByLink) {
  std::vector<std::string_view> names{"A person", "By link", "The computer"};
  std::vector controllers{Controller::human, Controller::guest, Controller::recruit};
  if (!mayBeByLink) {
    std::erase(names, "By link");
    std::erase(controllers, Controller::guest);
  }
  const auto chosen = static_cast<std::size_t>(
      std::ranges::find(controllers.begin(), controllers.end() - 1, controller) - controllers.begin());
  if (const auto pressed = segmented(ui, column.cutTop(touchSize, 6), names, chosen, seatName);
      pressed && *pressed != chosen)
    controller = controllers[*pressed];
  if (isPerson(controller)) {
    ui.text(column.cutTop(touchSize),
            controller == Controller::guest ? "A friend, who may bring their own roster." : "Someone at this screen.",
            sans(15, palette::muted), Align::centre);
    return;
  }
  constexpr std::array levels{Controller::recruit, Controller::veteran, Controller::marshal};
  const auto level = static_cast<std::size_t>(std::ranges::find(levels, controller) - levels.begin());
  if (const auto pressed = segmented(ui, column.cutTop(touchSize),
                                     std::array<std::string_view, 3>{"Recruit", "Veteran", "Marshal"}, level, seatName))
    controller = levels[*pressed];
}

}  // namespace

std::string_view nounFor(GameId game) { return game == GameId::bravado ? "army" : "squad"; }

const Banner& bannerOf(const AnyRoster& roster) {
  return std::visit([](const auto& either) -> const Banner& { return either.banner; }, roster);
}

void drawSummary(Ui& ui, Rect rect, const AnyRoster& roster, Side side, std::optional<bool> legal,
                 const brigandine::Classes* kinds) {
  const auto* squad = std::get_if<brigandine::Roster>(&roster);
  Summary summary = squad != nullptr ? summaryOf(*squad, kinds != nullptr ? *kinds : store::shippedClasses())
                                     : summaryOf(std::get<bravado::Army>(roster));
  summary.legal = legal.value_or(summary.legal);
  drawSummary(ui, rect, bannerOf(roster), std::move(summary), side);
}

RosterList listRosters(App& app, GameId game) {
  RosterList list;
  const auto add = [&]<class Item>(store::Shelf shelf, const std::vector<Item>& readyMade) {
    for (auto& [key, roster] : app.all<Item>(shelf, &list.unreadable)) list.rosters.push_back({key, std::move(roster)});
    for (const Item& roster : readyMade) list.rosters.push_back({"", roster});
  };
  game == GameId::bravado ? add(store::Shelf::armies, content::readyMadeArmies())
                          : add(store::Shelf::rosters, content::readyMadeSquads());
  return list;
}

SeatWish drawSeatCard(Ui& ui, Rect rect, std::string_view seatName, const AnyRoster& roster, Side side, bool legal,
                      Controller& controller, const brigandine::Classes* kinds) {
  Painter::box(rect, palette::panel, 8, legal ? palette::hairline : onPanel.harm);
  Rect column = rect.inset(16, 12);
  drawSummary(ui, column.cutTop(74, 6), roster, side, legal, kinds);
  SeatWish wish = SeatWish::none;
  Rect row = column.cutTop(touchSize, 8);
  const std::string_view noun = nounFor(static_cast<GameId>(roster.index()));
  const Rect edit = row.cutRight(72, 8);
  if (drawChangeButton(ui, row, seatName, concat("choose another ", noun))) wish = SeatWish::choose;
  if (button(ui, edit, concat(seatName, ": edit the ", noun), {.text = "Edit"})) wish = SeatWish::edit;

  drawController(ui, column, seatName, controller, true);
  return wish;
}

void drawHorde(Ui& ui, Rect rect, const brigandine::Roster& horde, const brigandine::Classes& kinds) {
  drawSummary(ui, rect, horde.banner, horde.soldiers.empty() ? Summary{"no monsters"} : summaryOf(horde, kinds), 1);
}

bool drawHordeCard(Ui& ui, Rect rect, const brigandine::Roster& horde, const brigandine::Classes& kinds,
                   Controller& controller, bool mayBeByLink) {
  Painter::box(rect, palette::panel, 8, palette::hairline);
  Rect column = rect.inset(16, 12);
  drawHorde(ui, column.cutTop(74, 6), horde, kinds);
  const bool asked = drawChangeButton(ui, column.cutTop(touchSize, 8), "Referee", "choose the monsters");
  drawController(ui, column, "Referee", controller, mayBeByLink);
  return asked;
}

void bannerEditor(Ui& ui, Rect row, std::string_view label, Banner& banner) {
  const Rect shield = row.cutLeft(touchSize, 10);
  if (ui.press(shield, "Change the arms", {.value = nameOf(banner.arms)})) banner.arms = following(banner.arms);
  drawShield(ui, shield.middle(), row.height() * 0.76F, palette::blue, iconOf(banner.arms));

  const bool low = row.height() < 50;
  nameField(ui, row.inset(0, low ? 1 : 4), label, banner.name, serif(low ? 24 : 28, palette::text));
}

GameId usualGameOf(const brigandine::Roster& squad) {
  return std::ranges::any_of(squad.soldiers, &brigandine::Soldier::captain) ? GameId::warband : GameId::brigandine;
}

}  // namespace mettle::ui
