#include "ui/table/seat_list.hpp"

#include "content/shipped.hpp"
#include "exchange/link_moves.hpp"
#include "render/tokens.hpp"
#include "ui/kit/containers.hpp"
#include "ui/words/table_words.hpp"

namespace mettle::ui {
namespace {

constexpr float seatChipHeight = 40;

/// Throws BadInput if the battle does not allow it.
AnyForces forcesWith(const Setup& setup, Seat seat, const AnyRoster& roster) {
  Setup wanted = setup;
  seatRoster(wanted, seat, roster);

  Setup seated = setup;
  exchange::bringRoster(seated, seat, wanted.forces);
  nameApart(seated, seat);
  newGame(seated);
  return wanted.forces;
}

}  // namespace

std::optional<std::uint8_t> SeatList::firstFree() const { return shared().firstFreePlace(); }

void SeatList::take(std::uint8_t place, std::optional<AnyForces> forces) {
  live::Device& device = table_.device();
  if (!device.isHost()) {
    device.replica().claim({.place = place, .forces = std::move(forces)});
    table_.did({});
    return;
  }

  remote::Grant grant = device.grantFor(place, device.replica().notary().key(), {});
  grant.forces = std::move(forces);
  table_.did(device.decide(grant));
}

RosterRequest SeatList::requestFor(std::uint8_t place) {
  const Setup setup = *state().waiting;
  RosterRequest request = rosterRequestIn(setup, place);

  request.whyNot = [setup, place](const AnyRoster& roster) {
    const auto failure = failureOf([&] { forcesWith(setup, place, roster); });
    return failure ? asSentence(*failure) : "";
  };
  request.take = [this, setup, place](Ui& ui, const ListedRoster& listed) {
    if (const auto failure = failureOf([&] { take(place, forcesWith(setup, place, listed.roster)); }))
      ui.alert(asSentence(*failure));
  };
  return request;
}

RosterRequest SeatList::requestToJoinCompany() {
  const auto judge = [this](const AnyRoster& roster) {
    campaign::Company company = *state().company;
    return join(company, std::get<brigandine::Roster>(roster), content::shippedLore());
  };
  const auto claim = [this, judge](Ui&, const ListedRoster& listed) {
    if (table_.did(judge(listed.roster)))
      table_.device().replica().claim({.place = nobody, .squad = std::get<brigandine::Roster>(listed.roster)});
  };

  return {.game = GameId::brigandine,
          .terms = state().company->terms,
          .whyNot = [judge](const AnyRoster& roster) { return refusalText(judge(roster)); },
          .take = claim};
}

std::string SeatList::occupantOf(const remote::Place& place) const {
  if (place.holder == nobody) return state().company ? "Free: the leader runs it meanwhile" : "Free";
  if (!isPerson(place.controller)) return formatted("The computer: {}", nameOf(place.controller));
  if (place.holder == table_.device().self()) return "You";
  return state().members[place.holder].name;
}

void SeatList::offerToNewcomer(App& app, Chips& chips, std::uint8_t place) {
  const std::string force = bannerOfPlace(shared(), place).name;
  if (chips.add("Take this seat", Icon::flag, formatted("Take {}", force))) take(place);

  const bool mayBring = state().waiting && !state().waiting->isReferee(place);
  if (mayBring && chips.add("Bring my own roster", Icon::quill, formatted("Bring my own roster in place of {}", force)))
    picker_.open(app, requestFor(place));
}

void SeatList::offerToHost(Chips& chips, std::uint8_t place) {
  live::Device& device = table_.device();
  const remote::Place held = state().places[place];
  const std::string force = bannerOfPlace(shared(), place).name;

  const auto grant = [&](const remote::Grant& deed) {
    const bool losesSecrets = shared().holdsPluck();
    const bool isOwn = held.holder == device.self();
    if (held.holder == nobody || (isOwn && !losesSecrets)) {
      table_.did(device.decide(deed));
      return;
    }
    std::string change = formatted("{} will no longer play {}, and can only watch.", occupantOf(held), force);
    if (!isPerson(held.controller))
      change = formatted("The computer will stop playing {} from where it does now.", force);
    const std::string text = joined(
        {change, losesSecrets ? "Sealed bids are made afresh, its pluck is rolled again, and the log says so." : ""},
        " ");
    doubt_ = {"Take the seat away?", text, "Yes, take it away", deed};
  };

  if (held.holder != nobody && chips.add("Free the seat", {}, formatted("Free {}", force))) grant({place});

  const bool isAbsent = !device.isThere(held.holder);
  if (isAbsent && chips.add("Give to the computer", Icon::crown, formatted("Give {} to the computer", force)))
    grant({place, Controller::veteran, device.replica().notary().key()});
}

void SeatList::drawPlace(Ui& ui, App& app, Rect& column, std::uint8_t place) {
  const Banner& banner = bannerOfPlace(shared(), place);
  const remote::Place held = state().places[place];
  const Side side = state().company ? 0 : shared().setup().players[place].side;

  Rect row = column.cutTop(touchSize, 2);
  ui.expose(row, formatted("{}: {}", banner.name, occupantOf(held)), {Role::paragraph});
  drawShield(ui, row.cutLeft(34, 8).middle(), 28, palette::ofSide(side), iconOf(banner.arms));
  ui.text(row.cutTop(24), banner.name, serif(19, ui.surface.text));
  ui.text(row, occupantOf(held), sans(15, held.holder == nobody ? ui.surface.accent : ui.surface.muted));

  const bool isOver = state().closed || (!state().company && !state().waiting && !shared().inBattle());
  Chips chips(ui, column, seatChipHeight);
  if (!isOver && held.holder == nobody) offerToNewcomer(app, chips, place);
  if (!isOver && table_.device().isHost()) offerToHost(chips, place);
  column.top += 6;
}

void SeatList::drawPerson(Ui& ui, Rect& column, const remote::Bytes& key, const std::string& name, bool there) {
  live::Device& device = table_.device();
  const remote::MemberId member = shared().memberOf(key);
  const bool seated = shared().isSeated(member);
  const bool hosts = member == state().host;
  const bool referees = seated && member == state().referee && hasRefereeship();

  const std::string roles =
      joined({hosts ? "host" : "", referees ? "referee" : "", seated ? "" : "watching", there ? "" : "not here"}, ", ");
  Rect row = column.cutTop(28);
  drawLamp(ui.surface, row.cutLeft(18, 6).middle(), there);
  ui.label(row, joined({name, roles}, " · "), sans(16, ui.surface.text));
  if (!device.isHost() || state().closed) return;

  Chips chips(ui, column, seatChipHeight);
  if (hasRefereeship() && !referees && chips.add("Make referee", Icon::gavel, formatted("Make {} the referee", name)))
    table_.did(device.decide(device.grantFor(remote::refereesPlace, key, name)));
  if (seated && !hosts && chips.add("Make host", Icon::crown, formatted("Make {} the host", name)))
    doubt_ = {"Name a new host?", formatted("{} will grant the seats instead of you, and lead any company.", name),
              "Yes, hand it over", remote::Succession{member}};
}

void SeatList::drawPeople(Ui& ui, Rect& column) {
  const live::Device& device = table_.device();
  caption(ui, column, "At the table");

  // A copy, because a press changes the table.
  const std::vector<remote::TableMember> members = state().members;
  for (remote::MemberId member = 0; member < members.size(); ++member) {
    if (shared().isSeated(member))
      drawPerson(ui, column, members[member].key, members[member].name, device.isThere(member));
  }

  if (!shared().isSeated(device.self()))
    drawPerson(ui, column, device.replica().notary().key(), device.replica().name(), true);
  for (const auto& [key, peer] : device.gathering().peers()) {
    if (peer.isThere() && !device.replica().isSeated(key)) drawPerson(ui, column, key, peer.name, true);
  }
  column.top += 6;
}

void SeatList::draw(Ui& ui, App& app, Rect& column) {
  caption(ui, column, state().company ? "Squads" : "Seats");
  for (std::size_t place = 0; place < state().places.size(); ++place)
    drawPlace(ui, app, column, static_cast<std::uint8_t>(place));

  const bool mayJoin = state().company && table_.device().self() == nobody && !state().closed;
  if (mayJoin && button(ui, column.cutTop(touchSize, 8), "Join with a squad of my own", {.icon = Icon::quill}))
    picker_.open(app, requestToJoinCompany());

  drawPeople(ui, column);
}

void SeatList::drawDialogs(Ui& ui, App& app) {
  picker_.draw(ui, app);
  if (!doubt_) return;

  const std::optional<bool> sure = confirmDialog(ui, {doubt_->title, doubt_->text, "Leave it as it is", doubt_->yes});
  if (sure.value_or(false)) table_.did(table_.device().decide(doubt_->deed));
  if (sure.has_value()) doubt_.reset();
}

void drawLamp(const Surface& surface, Vec at, bool there) {
  Painter::disc(at, 4.5F, there ? surface.done : surface.paper, there ? surface.done : surface.muted, 1.5F);
}

}  // namespace mettle::ui
