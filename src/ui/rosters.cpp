#include "ui/rosters.hpp"

#include "core/overloaded.hpp"
#include "store/content.hpp"
#include "ui/brigandine/soldier_card.hpp"
#include "ui/containers.hpp"
#include "ui/library/listing.hpp"
#include "ui/screens.hpp"

namespace mettle::ui {
namespace {

std::string_view nounFor(GameId game) { return game == GameId::bravado ? "army" : "squad"; }

const Banner& bannerOf(const AnyRoster& roster) {
  return std::visit([](const auto& either) -> const Banner& { return either.banner; }, roster);
}

struct Summary {
  std::string size;
  bool legal = true;
  std::vector<Token> tokens;
};

Summary summaryOf(const brigandine::Roster& roster, const brigandine::Classes& classes = store::shippedClasses()) {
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
bool drawSeatChoices(Ui& ui, Rect column, std::string_view seatName, const std::string& change,
                     Controller& controller) {
  const bool asked =
      button(ui, column.cutTop(touchSize, 8), concat(seatName, ": ", change), {.text = capitalised(change)});
  constexpr std::array<std::string_view, 3> names{"A person", "By link", "The computer"};
  constexpr std::array controllers{Controller::human, Controller::guest, Controller::recruit};
  const auto chosen = static_cast<std::size_t>(
      std::ranges::find(controllers.begin(), controllers.end() - 1, controller) - controllers.begin());
  if (const auto pressed = segmented(ui, column.cutTop(touchSize, 6), names, chosen, seatName);
      pressed && *pressed != chosen)
    controller = controllers[*pressed];
  if (isPerson(controller)) {
    ui.text(
        column.cutTop(touchSize),
        controller == Controller::guest ? "A friend, who may bring a roster of his own." : "Someone at this screen.",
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

class RostersScreen final : public Screen {
 public:
  explicit RostersScreen(GameId game) : game_(game) {}

  void draw(Ui& ui, App& app) override {
    if (std::exchange(version_, app.shelfVersion()) != version_) list_ = listRosters(app, game_);
    Rect screen = ui.screen();
    if (header(ui, screen, "Home", Sign::back, "Rosters", game_ == GameId::brigandine ? "Brigandine" : "Bravado!")
            .pressed)
      app.go(homeScreen());
    scrollArea(ui, screen.inset(std::max(12.0F, (screen.width() - 1160) / 2), 0), "rosters", [&](Rect& column) {
      column.top += 16;
      drawTop(ui, app, column);
      const std::vector<ListedRoster>& all = list_.rosters;
      const auto saved = static_cast<std::size_t>(
          std::ranges::count_if(all, [](const ListedRoster& each) { return !each.key.empty(); }));
      if (saved > 0) caption(ui, column, "Yours");
      grid(column, saved, 340, 140, [&](std::size_t i, Rect rect) { drawCardOf(ui, app, rect, all[i]); });
      if (list_.unreadable > 0) {
        ui.paragraph(column,
                     concat(counted(list_.unreadable, "saved roster"),
                            " cannot be read by this version, and will be left alone."),
                     sans(15, onPanel.harm), 8);
      }
      caption(ui, column, "Ready-made");
      grid(column, all.size() - saved, 340, 140,
           [&](std::size_t i, Rect rect) { drawCardOf(ui, app, rect, all[saved + i]); });
    });
    if (version_ != app.shelfVersion()) ui.animate();
  }

 private:
  void drawTop(Ui& ui, App& app, Rect& column) {
    Rect row = column.cutTop(ui.narrow() ? touchSize : 56, 12);
    const Rect tabs = ui.narrow() ? std::exchange(row, column.cutTop(56, 12)) : row.cutLeft(280).inset(0, 5);
    if (pick(ui, tabs, std::array<std::string_view, 2>{"Squads", "Armies"}, game_)) version_ = -1;
    if (button(ui, row.cutRight(ui.narrow() ? row.width() : 280), concat("New ", nounFor(game_)),
               {.look = Look::primary, .icon = Icon::quill})) {
      app.go(game_ == GameId::brigandine ? newSquadBuilder(app) : newArmyBuilder(app, store::shippedEras()[0]));
    }
  }

  void drawCardOf(Ui& ui, App& app, Rect rect, const ListedRoster& listed) {
    const std::string& name = bannerOf(listed.roster).name;
    drawCard(ui, rect, false);
    Rect buttons = rect.inset(8, 4).cutBottom(touchSize);
    const auto action = [&](std::string_view verb) {
      return button(ui, buttons.cutRight(76), concat(verb, ' ', name), {.look = Look::quiet, .text = verb});
    };
    if (!listed.key.empty() && action("Delete")) app.discard(ui, listed.key, name);
    if (!listed.key.empty() && action("Copy")) {
      std::visit([&](const auto& roster) { saveCopy(ui, app, roster); }, listed.roster);
    }
    const auto* squad = std::get_if<brigandine::Roster>(&listed.roster);
    const auto* army = std::get_if<bravado::Army>(&listed.roster);
    if (action("Fight")) app.go(squad != nullptr ? squadSetup(usualGameOf(*squad), *squad) : bravadoSetup(*army));
    if (ui.press(rect, name))
      app.go(squad != nullptr ? squadBuilder(*squad, listed.key) : armyBuilder(*army, listed.key));
    ui.text(buttons.inset(8, 0), army != nullptr ? army->era.name : "Open", sans(16, palette::gold));
    drawSummary(ui, rect.inset(16, 12).cutTop(78), listed.roster, 0);
  }

  GameId game_;
  int version_ = -1;
  RosterList list_;
};

}  // namespace

void drawSummary(Ui& ui, Rect rect, const AnyRoster& roster, Side side, std::optional<bool> legal) {
  Summary summary = std::visit([](const auto& either) { return summaryOf(either); }, roster);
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
                  Controller& controller) {
  Painter::box(rect, palette::panel, 8, legal ? palette::hairline : onPanel.harm);
  Rect column = rect.inset(16, 12);
  drawSummary(ui, column.cutTop(74, 6), roster, side, legal);
  return drawSeatChoices(ui, column, seatName, concat("choose another ", nounFor(static_cast<GameId>(roster.index()))),
                         controller);
}

void drawHost(Ui& ui, Rect rect, const brigandine::Roster& host, const brigandine::Classes& kinds) {
  drawSummary(ui, rect, host.banner, host.soldiers.empty() ? Summary{"no monsters"} : summaryOf(host, kinds), 1);
}

bool drawHostCard(Ui& ui, Rect rect, const brigandine::Roster& host, const brigandine::Classes& kinds,
                  Controller& controller) {
  Painter::box(rect, palette::panel, 8, palette::hairline);
  Rect column = rect.inset(16, 12);
  drawHost(ui, column.cutTop(74, 6), host, kinds);
  return drawSeatChoices(ui, column, "Referee", "choose the monsters", controller);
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

std::unique_ptr<Screen> rostersScreen(GameId game) { return std::make_unique<RostersScreen>(game); }

}  // namespace mettle::ui
