// How a screen gets a roster for one of its seats: from the list, or from a builder that it visits.
#include "content/shipped.hpp"
#include "ui/forces/muster.hpp"
#include "ui/forces/rosters.hpp"
#include "ui/kit/containers.hpp"
#include "ui/shell/screens.hpp"

namespace mettle::ui {
namespace {

Objection judgeForSeat(const brigandine::Roster& squad, const std::optional<RosterRequest>& request) {
  const brigandine::Classes& classes = store::shippedClasses();
  if ((request ? request->game : usualGameOf(squad)) != GameId::warband)
    return judgeRoster(squad, classes, squad.terms);

  // Set-up names captains where there are too few, and asks for no more pieces than a squad has.
  return warband::judgeWarband(warband::withCaptains(squad, classes), classes,
                               {.terms = squad.terms, .fewestPieces = 2});
}

Objection judgeForSeat(const bravado::Army& army, const std::optional<RosterRequest>& request) {
  if (const Objection objection = judgeArmy(army, army.terms)) return objection;
  return bravado::judgeCommanders(army.commanders.size() + (request ? request->alliedCommanders : 0));
}

AnyRoster newRosterFor(App& app, const RosterRequest& request) {
  if (request.game != GameId::bravado) return newSquad(app, request.terms);
  return newArmy(app, request.era.value_or(store::shippedEras()[0]));
}

}  // namespace

brigandine::Roster newSquad(App& app, brigandine::Terms terms) {
  return {{app.random.pick(content::suggestedNames().squads), app.random.pick(valuesOf<Arms>)}, terms};
}

bravado::Army newArmy(App& app, const bravado::Era& era) {
  bravado::Army army{{app.random.pick(content::suggestedNames().armies), app.random.pick(valuesOf<Arms>)}, era};
  for (int i = 0; i < 3; ++i) addCommander(army, app.random);
  return army;
}

RosterRequest rosterRequestIn(const Setup& setup, Seat seat) {
  RosterRequest request{.game = setup.game(), .side = setup.players[seat].side};

  std::visit(
      [&](const auto& forces) {
        if constexpr (requires { forces.classes; }) {
          request.terms = forces.options.terms;
        } else {
          request.era = forces.rosters[seat].era;
          for (Seat ally = 0; ally < setup.players.size(); ++ally) {
            if (ally != seat && setup.players[ally].side == request.side)
              request.alliedCommanders += forces.rosters[ally].commanders.size();
          }
        }
      },
      setup.forces);
  return request;
}

Remark objectionTo(const AnyRoster& roster, const std::optional<RosterRequest>& request) {
  const Objection objection = std::visit([&](const auto& either) { return judgeForSeat(either, request); }, roster);
  if (objection || !request || !request->complaint) return objection;
  return request->complaint(roster);
}

void visitBuilder(App& app, const ListedRoster& listed, const RosterRequest& request) {
  if (const auto* squad = std::get_if<brigandine::Roster>(&listed.roster)) {
    app.visit(squadBuilder(*squad, listed.key, request));
  } else {
    app.visit(armyBuilder(std::get<bravado::Army>(listed.roster), listed.key, request));
  }
}

void seatRoster(Setup& setup, Seat seat, const AnyRoster& roster) {
  std::visit(
      [&](auto& forces) {
        auto& seated = forces.rosters[seat];
        seated = std::get<std::decay_t<decltype(seated)>>(roster);
      },
      setup.forces);

  if (auto* bands = std::get_if<warband::Forces>(&setup.forces))
    bands->rosters[seat] = warband::withCaptains(bands->rosters[seat], store::shippedClasses());
}

void RosterPicker::open(App& app, RosterRequest request) {
  rosters_ = listRosters(app, request.game).rosters;
  request_ = std::move(request);
}

void RosterPicker::grant(App& app, SeatWish wish, const ListedRoster& seated, RosterRequest request) {
  if (wish == SeatWish::edit) visitBuilder(app, seated, request);
  if (wish == SeatWish::choose) open(app, std::move(request));
}

void RosterPicker::draw(Ui& ui, App& app) {
  if (!request_) return;

  const std::string_view noun = nounFor(request_->game);
  const ListedRoster* picked = nullptr;
  bool musters = false;
  const Contents contents = [&](Rect& column) {
    musters = button(ui, column.cutTop(touchSize, 8), concat("Muster a new ", noun), {.icon = Icon::quill});

    for (const ListedRoster& listed : rosters_) {
      const Rect rect = column.cutTop(88, 8);
      if (ui.press(rect, bannerOf(listed.roster).name, {.value = listed.key.empty() ? "Ready-made" : "Yours"}))
        picked = &listed;
      drawCard(ui, rect, false);
      drawSummary(ui, rect.inset(14, 8), listed.roster, request_->side);
    }
  };
  const bool closed = dialog(ui, concat("Choose your ", noun), 520, contents, onPanel);

  if (musters) visitBuilder(app, {"", newRosterFor(app, *request_)}, *request_);
  if (picked != nullptr) request_->take(ui, *picked);
  if (closed || musters || picked != nullptr) request_.reset();
}

}  // namespace mettle::ui
