// How a screen gets a roster for one of its seats: from the list, or from a builder that it visits.
#include "content/shipped.hpp"
#include "core/overloaded.hpp"
#include "store/copies.hpp"
#include "ui/forces/rosters.hpp"
#include "ui/kit/containers.hpp"
#include "ui/shell/screens.hpp"

namespace mettle::ui {
namespace {

Objection judgeForSeat(const brigandine::Roster& squad, const std::optional<RosterRequest>& request) {
  const brigandine::Classes& classes = store::shippedClasses();
  const GameId game = request ? request->game : usualGameOf(squad);
  if (!factsOf(game).hasCaptains) return judgeRoster(squad, classes, squad.terms);

  // Set-up names captains where there are too few, and asks for no more pieces than a squad has.
  const brigandine::Roster led = warband::withCaptains(squad, classes);
  return warband::judgeWarband(led, classes, {.terms = squad.terms, .fewestPieces = 2});
}

Objection judgeForSeat(const bravado::Army& army, const std::optional<RosterRequest>& request) {
  if (const Objection objection = judgeArmy(army, army.terms)) return objection;

  const std::size_t allied = request ? request->alliedCommanders : 0;
  return bravado::judgeCommanders(army.commanders.size() + allied);
}

std::size_t commandersAlliedTo(Seat seat, const Setup& setup, const bravado::Forces& forces) {
  std::size_t commanders = 0;
  for (Seat other = 0; other < setup.players.size(); ++other) {
    const bool ally = other != seat && setup.players[other].side == setup.players[seat].side;
    if (ally) commanders += forces.rosters[other].commanders.size();
  }
  return commanders;
}

/// A roster may have been edited since it took its seat: from another seat, or in another window.
ListedRoster latestCopyOf(App& app, const ListedRoster& seated) {
  if (seated.key.empty()) return seated;

  const auto asDocument = [](const auto& roster) { return store::Document(roster); };
  const store::Document held = std::visit(asDocument, seated.roster);

  const std::optional<ListedRoster> saved = savedRoster(app, seated.key);
  const bool isNewer = saved && store::kinshipBetween(std::visit(asDocument, saved->roster), held) == Kinship::newer;
  return isNewer ? *saved : seated;
}

/// Returns whether it was pressed.
bool drawRosterChoice(Ui& ui, Rect rect, const ListedRoster& listed, Side side) {
  const std::string_view source = listed.key.empty() ? "Ready-made" : "Yours";
  const bool pressed = ui.press(rect, bannerOf(listed.roster).name, {.value = source}).clicked;

  drawCard(ui, rect, false);
  drawSummary(ui, rect.inset(14, 8), listed.roster, side);
  return pressed;
}

}  // namespace

RosterRequest rosterRequestIn(const Setup& setup, Seat seat) {
  RosterRequest request{.game = setup.game(), .side = setup.players[seat].side};

  const Overloaded fillIn{
      [&](const brigandine::Forces& forces) { request.terms = forces.options.terms; },
      [&](const warband::Forces& forces) { request.terms = forces.options.terms; },
      [&](const bravado::Forces& forces) {
        request.era = forces.rosters[seat].era;
        request.alliedCommanders = commandersAlliedTo(seat, setup, forces);
      },
  };
  std::visit(fillIn, setup.forces);
  return request;
}

Remark objectionTo(const AnyRoster& roster, const std::optional<RosterRequest>& request) {
  const Objection objection = std::visit([&](const auto& either) { return judgeForSeat(either, request); }, roster);
  if (objection || !request || !request->whyNot) return objection;
  return request->whyNot(roster);
}

std::unique_ptr<Screen> builderFor(const ListedRoster& listed, const std::optional<RosterRequest>& request) {
  const Overloaded builder{
      [&](const brigandine::Roster& squad) { return squadBuilder(squad, listed.key, request); },
      [&](const bravado::Army& army) { return armyBuilder(army, listed.key, request); },
  };
  return std::visit(builder, listed.roster);
}

void visitBuilder(App& app, const ListedRoster& listed, const RosterRequest& request) {
  app.visit(builderFor(latestCopyOf(app, listed), request));
}

void seatRoster(Setup& setup, Seat seat, const AnyRoster& roster) {
  const Overloaded place{
      [&](brigandine::Forces& forces) { forces.rosters[seat] = std::get<brigandine::Roster>(roster); },
      [&](bravado::Forces& forces) { forces.rosters[seat] = std::get<bravado::Army>(roster); },
      [&](warband::Forces& forces) {
        forces.rosters[seat] = warband::withCaptains(std::get<brigandine::Roster>(roster), store::shippedClasses());
      },
  };
  std::visit(place, setup.forces);
}

void RosterPicker::open(App& app, RosterRequest request) {
  rosters_ = {app, factsOf(request.game).force};
  request_ = std::move(request);
}

void RosterPicker::grant(App& app, SeatWish wish, const ListedRoster& seated, RosterRequest request) {
  if (wish == SeatWish::edit) visitBuilder(app, seated, request);
  if (wish == SeatWish::choose) open(app, std::move(request));
}

void RosterPicker::draw(Ui& ui, App& app) {
  if (!request_) return;

  const ForceKind kind = factsOf(request_->game).force;
  const std::string_view noun = nounFor(kind);

  std::optional<ListedRoster> picked;
  bool musters = false;
  const Contents contents = [&](Rect& column) {
    musters = button(ui, column.cutTop(touchSize, 8), concat("Muster a new ", noun), {.icon = Icon::quill});

    const auto offer = [&](Rect row, const ListedRoster* listed) {
      if (listed != nullptr && drawRosterChoice(ui, row, *listed, request_->side)) picked = *listed;
    };
    for (std::size_t i = 0; i < rosters_.savedCount(); ++i) {
      const Rect row = column.cutTop(88, 8);
      offer(row, rosters_.shownAt(ui, row, app, i));
    }
    for (const ListedRoster& listed : rosters_.readyMade()) offer(column.cutTop(88, 8), &listed);
  };
  const bool closed = dialog(ui, concat("Choose your ", noun), 520, contents, onPanel);

  if (musters) visitBuilder(app, {"", newRoster(app, kind, request_->terms, request_->era)}, *request_);
  if (picked) request_->take(ui, *picked);
  if (closed || musters || picked) request_.reset();
}

}  // namespace mettle::ui
