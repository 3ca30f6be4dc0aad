// The parchment while the party explores.
#include "ui/delve/delve_desk.hpp"

#include "ai/party_player.hpp"
#include "core/changes.hpp"
#include "core/sorting.hpp"
#include "games/brigandine/delve_party.hpp"
#include "games/brigandine/delve_ways.hpp"
#include "ui/kit/containers.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/words/delve_words.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {

using namespace brigandine;

namespace {

Icon iconOfVenture(Venture venture) {
  switch (venture) {
    case Venture::listen: return Icon::ear;
    case Venture::scout: return Icon::hood;
    case Venture::scry: return Icon::mitre;
    case Venture::force: return Icon::fist;
    case Venture::pick:
    case Venture::unlock: return Icon::padlock;
    case Venture::smash: return Icon::axe;
    case Venture::blast: return Icon::grenade;
    case Venture::search: return Icon::lens;
    case Venture::rest: return Icon::camp;
    case Venture::disarm:
    case Venture::spring: return Icon::trap;
    case Venture::leave: return Icon::exit;
    case Venture::take: return Icon::chest;
    default: return Icon::boots;
  }
}

/// What there is to take comes first.
std::vector<Action> venturesInRoom(const SoldierScene& troops) {
  std::vector<Action> actions;
  for (FindId id = 0; id < troops.plan().finds.size(); ++id) {
    if (roomShowing(troops, id) == troops.chart()[Gauge::room]) actions.push_back(actionOf(Venture::take, id));
  }
  actions.append_range(venturesAbout(troops, Venture::search, Venture::leave));
  return actions;
}

/// The plain next step. Whether to listen or to search is left to the player.
std::optional<Action> stepFromRoom(const SoldierScene& troops) {
  const Chart& chart = troops.chart();
  const std::vector<DoorId> ahead = ai::doorsAhead(troops);
  if (chart.trapIn(chart[Gauge::room]) == TrapState::found && chart.has(Gauge::flame))
    return venturesAbout(troops, Venture::disarm, Venture::spring)[0];

  for (const Action& action : venturesInRoom(troops)) {
    const bool isNew = ventureOf(action) == Venture::take && !chart.has(Gauge::dropped, action.target);
    if (isNew && !judgeVenture(troops, action)) return action;
  }

  const bool goesHome = ai::hasWhatItCameFor(troops) || ahead.empty();
  const bool isOut = goesHome && troops.partysRoom().wayOut;
  if (chart[Gauge::strain] >= mostStrain && !isOut) return actionOf(Venture::rest);
  return goesHome ? ai::wayHome(troops) : ai::wayThrough(troops, ahead[0]);
}

std::string warningAbout(const SoldierScene& troops, const std::optional<Action>& step) {
  const Chart& chart = troops.chart();
  if (!chart.has(Gauge::flame)) return "The light is out. Grope your way back.";
  if (!step || !disturbs(ventureOf(*step))) return {};

  if (chart.trapIn(chart[Gauge::room]) == TrapState::found) return "That will set off the trap in this room.";
  const bool tires = goesThrough(ventureOf(*step)) && chart[Gauge::strain] >= mostStrain;
  return tires ? "Without a rest, the party will fight weary." : "";
}

}  // namespace

void DelveDesk::catchUp(const Battle& battle) {
  if (battle.changeSince(seen_) != Battle::Change::question) return;

  const Scene& scene = battle.match().scene();
  room_ = scene.chart()[Gauge::room];
  const bool hasFought = changes(fights_, scene.chart()[Gauge::fights]);

  // A door stays in mind until the party has been through it.
  const RoomId far = focus_.door == nobody ? nobody : scene.plan().beyond(focus_.door, room_);
  const bool staysAtDoor = far != nobody && isKnownDoor(scene, focus_.door) && !isQuiet(scene, far) && !hasFought;
  attend(battle, staysAtDoor ? focus_ : Focus{});
}

void DelveDesk::attend(const Battle& battle, Focus focus) {
  const SoldierScene& troops = battle.match().soldierGame()->combat();
  const Plan& plan = troops.plan();
  focus_ = focus;
  page_ = {.tabs = {{"This room", {}}}};

  for (DoorId door = 0; door < plan.doors.size(); ++door) {
    const RoomId far = plan.beyond(door, room_);
    if (far != nobody && isKnownDoor(troops, door) && !isQuiet(troops, far))
      page_.tabs.emplace_back(nameOfDoor(troops, door, room_), Focus{.door = door});
  }
  sortBy(std::span(page_.tabs).subspan(1), [](const auto& tab) { return tab.first; });

  std::vector<Action> actions;
  std::optional<Action> step;
  if (focus.door != nobody) {
    page_.text = describeDoor(troops, focus.door, nearSideOf(troops, routesOf(troops), focus.door));
    actions = venturesAbout(troops, Venture::listen, Venture::blast, focus.door);
    step = ai::wayThrough(troops, focus.door);
    if (actions.empty()) page_.text = concat(page_.text, " The party has no means of getting through.");
  } else {
    const Room& room = plan.rooms[focus.room == nobody ? room_ : focus.room];
    page_.text = joined({room.text, room.clue}, " ");
    if (focus.room == nobody) actions = venturesInRoom(troops);
    step = focus.room == nobody ? stepFromRoom(troops) : actionOf(Venture::go, focus.room);
  }

  const auto offerOf = [&](const Action& action) {
    const Undertaking job = undertakingOf(troops, action);
    return Offer{action, labelOfVenture(troops, action), termsOfVenture(troops, action),
                 job.check ? percent(job.chance()) : ""};
  };
  for (const Action& action : actions) {
    if (action != step) page_.offers.push_back(offerOf(action));
  }
  page_.gold = step.transform(offerOf);
  page_.warning = warningAbout(troops, step);
}

void DelveDesk::take(Ui& ui, Battle& battle, const Action& action) {
  if (ventureOf(action) == Venture::leave && !ai::hasWhatItCameFor(battle.match().scene())) {
    asksToLeave_ = true;
  } else {
    battle.submit(ui, std::array{action});
  }
}

void DelveDesk::press(Ui& ui, Battle& battle, Focus focus) {
  if (focus != focus_) {
    attend(battle, focus);
  } else if (focus != Focus{} && page_.gold && !ui.secondPress()) {
    take(ui, battle, Action(page_.gold->action));
  }
  ui.animate();
}

Decision DelveDesk::decision(Battle& battle) {
  catchUp(battle);
  const Scene& scene = battle.match().scene();

  Decision asked{.heading = scene.plan().rooms[focus_.room == nobody ? room_ : focus_.room].name};
  asked.extras.push_back({"Party", [this](Ui&) { showsParty_ = true; }, Icon::group});
  if (const std::optional<Offer>& gold = page_.gold) {
    asked.primary = {gold->label, [this, &battle, action = gold->action](Ui& ui) { take(ui, battle, action); },
                     iconOfVenture(ventureOf(gold->action))};
  }

  asked.warns = !page_.warning.empty();
  asked.hint = asked.warns ? page_.warning : goalsOfDelve(battle.setup(), scene.table().progress);
  return asked;
}

void DelveDesk::drawNotes(Ui& ui, Rect& column, Battle& battle) {
  if (!asks(battle)) return;

  // A copy, because a press changes it.
  const Page page = page_;
  column.top += 2;
  Chips chips(ui, column, 38);
  for (const auto& [name, focus] : page.tabs) {
    // Three doors' whole names would not fit in a row.
    const bool isBrief = page.tabs.size() > 3 && focus != Focus{};
    const std::string_view text = std::string_view(name).substr(0, isBrief ? name.find(' ') : name.size());
    if (chips.add(text, {}, name, focus == focus_)) attend(battle, focus);
  }
  column.top += 4;
  ui.paragraph(column, page.text, sans(15, palette::ink), 6);

  for (const Offer& offer : page.offers) {
    Rect row = column.cutTop(touchSize, 4);
    const Touch touch =
        ui.press(row, offer.label, {.value = joined({offer.chance, offer.terms}, " · "), .repeats = false});
    Painter::box(row, touch.hovered ? palette::ivory : palette::well, 6, onParchment.line);

    ui.icon(iconOfVenture(ventureOf(offer.action)), row.cutLeft(38).middle(), 22, palette::ink);
    row.right -= 8;
    Rect title = row.cutTop(25).moved({0, 1});
    title.right -= ui.text(title, offer.chance, serif(19, palette::blue), Align::right);
    ui.text(title, offer.label, serif(17, palette::ink));
    ui.text(row.moved({0, -2}), offer.terms, ui.fitted(offer.terms, sans(14, palette::fadedInk), row.width(), 11));
    if (touch.clicked && asks(battle)) take(ui, battle, offer.action);
  }

  if (!page.gold) return;
  const std::string terms = joined({page.gold->chance, page.gold->terms}, " · ");
  ui.label(column.cutTop(18), terms, ui.fitted(terms, sans(14, palette::blue), column.width(), 11), Align::right);
}

void DelveDesk::drawDialogs(Ui& ui, Battle& battle, const GameView& view) {
  if (!asks(battle)) {
    asksToLeave_ = false;
    showsParty_ = showsParty_ && battle.match().scene().isExploring() && battle.match().awaitsPerson();
    return;
  }

  if (showsParty_)
    showsParty_ = !dialog(ui, "The party", 520, [&](Rect& column) { drawParty(ui, column, battle, view); });
  if (!asksToLeave_) return;

  const Question question{"Leave the delve?",
                          "The party keeps what it carries, but its goal is not met, and there is no coming back.",
                          "Stay", "Yes, leave", Icon::exit};
  const std::optional<bool> sure = confirmDialog(ui, question);
  asksToLeave_ = !sure.has_value();
  if (sure == true) battle.submit(ui, std::array{actionOf(Venture::leave)});
}

}  // namespace mettle::ui
