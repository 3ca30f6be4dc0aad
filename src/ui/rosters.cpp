#include "ui/rosters.hpp"

#include "store/content.hpp"
#include "ui/brigandine/soldier_card.hpp"
#include "ui/containers.hpp"

namespace mettle::ui {
namespace {

struct Summary {
  std::string size;
  bool legal = true;
  std::vector<Token> tokens;
};

Summary summaryOf(const brigandine::Roster& roster, const brigandine::Classes& classes) {
  const bool host = isHost(roster, classes);
  Summary summary{
      host ? counted(static_cast<int>(roster.soldiers.size()), "piece") : counted(pointsOf(roster, classes), "point"),
      host || !judgeRoster(roster, classes, roster.terms)};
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

/// The button and the switch at the foot of a seat's card. Returns whether the button was pressed.
bool drawSeatChoices(Ui& ui, Rect column, std::string_view seatName, const std::string& change, Controller& controller,
                     bool mayBeByLink) {
  const bool asked =
      button(ui, column.cutTop(touchSize, 8), concat(seatName, ": ", change), {.text = capitalised(change)});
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
    return asked;
  }
  constexpr std::array levels{Controller::recruit, Controller::veteran, Controller::marshal};
  const auto level = static_cast<std::size_t>(std::ranges::find(levels, controller) - levels.begin());
  if (const auto pressed = segmented(ui, column.cutTop(touchSize),
                                     std::array<std::string_view, 3>{"Recruit", "Veteran", "Marshal"}, level, seatName))
    controller = levels[*pressed];
  return asked;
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
  game == GameId::bravado ? add(store::Shelf::armies, store::readyMadeArmies())
                          : add(store::Shelf::rosters, store::readyMadeSquads());
  return list;
}

bool drawSeatCard(Ui& ui, Rect rect, std::string_view seatName, const AnyRoster& roster, Side side, bool legal,
                  Controller& controller, const brigandine::Classes* kinds) {
  Painter::box(rect, palette::panel, 8, legal ? palette::hairline : onPanel.harm);
  Rect column = rect.inset(16, 12);
  drawSummary(ui, column.cutTop(74, 6), roster, side, legal, kinds);
  return drawSeatChoices(ui, column, seatName, concat("choose another ", nounFor(static_cast<GameId>(roster.index()))),
                         controller, true);
}

void drawHost(Ui& ui, Rect rect, const brigandine::Roster& host, const brigandine::Classes& kinds) {
  drawSummary(ui, rect, host.banner, host.soldiers.empty() ? Summary{"no monsters"} : summaryOf(host, kinds), 1);
}

bool drawHostCard(Ui& ui, Rect rect, const brigandine::Roster& host, const brigandine::Classes& kinds,
                  Controller& controller, bool mayBeByLink) {
  Painter::box(rect, palette::panel, 8, palette::hairline);
  Rect column = rect.inset(16, 12);
  drawHost(ui, column.cutTop(74, 6), host, kinds);
  return drawSeatChoices(ui, column, "Referee", "choose the monsters", controller, mayBeByLink);
}

GameId usualGameOf(const brigandine::Roster& squad) {
  return std::ranges::any_of(squad.soldiers, &brigandine::Soldier::captain) ? GameId::warband : GameId::brigandine;
}

void RosterPicker::open(std::vector<ListedRoster> rosters, GameId game, Side side) {
  rosters_ = std::move(rosters);
  game_ = game;
  side_ = side;
}

std::optional<AnyRoster> RosterPicker::draw(Ui& ui, const std::function<void()>& muster) {
  if (!rosters_) return std::nullopt;
  std::optional<AnyRoster> picked;
  const Contents contents = [&](Rect& column) {
    if (button(ui, column.cutTop(touchSize, 8), concat("Muster a new ", nounFor(game_)), {.icon = Icon::quill}))
      muster();
    for (const ListedRoster& listed : *rosters_) {
      const Rect rect = column.cutTop(88, 8);
      if (ui.press(rect, bannerOf(listed.roster).name, {.value = listed.key.empty() ? "Ready-made" : "Yours"}))
        picked = listed.roster;
      drawCard(ui, rect, false);
      drawSummary(ui, rect.inset(14, 8), listed.roster, side_);
    }
  };
  if (dialog(ui, concat("Choose your ", nounFor(game_)), 520, contents, onPanel) || picked) rosters_.reset();
  return picked;
}

}  // namespace mettle::ui
