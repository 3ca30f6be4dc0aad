// The host's deeds: granting places, naming a successor and closing the table.
#include "exchange/link_moves.hpp"
#include "live/shared_table.hpp"

namespace mettle::live {
namespace {

constexpr Refusal onlyTheHost{"F14", "Only the host can do that."};

}  // namespace

Objection SharedTable::apply(MemberId author, const Grant& deed) {
  if (author != state_.host) return onlyTheHost;
  if (deed.place >= state_.places.size() && deed.place != refereesPlace) return outOfItsMoment;
  if (deed.forces && (!state_.waiting || deed.place == refereesPlace))
    return Refusal{"F14", "A roster can be brought only before the battle begins."};

  const bool frees = deed.key.data.empty();
  MemberId holder = frees ? nobody : memberOf(deed.key);
  if (!frees && holder == nobody) {
    if (state_.members.size() == maxTableMembers) return Refusal{"F14", "This table has seated as many as it can."};
    holder = admit(deed);
  }

  const std::vector<MemberId> before = holders();
  if (deed.place == refereesPlace) {
    state_.referee = holder;
  } else {
    givePlace(deed, holder);
  }
  reseat(before);
  return {};
}

MemberId SharedTable::admit(const Grant& grant) {
  const auto isTaken = [&](const std::string& name) {
    return std::ranges::contains(state_.members, name, &TableMember::name);
  };

  state_.members.push_back({.key = grant.key,
                            .name = unusedName(grant.name, maxNameLength, isTaken),
                            .sponsor = state_.host,
                            .warrant = grant.warrant,
                            .reached = std::min(grant.reached, state_.head.entries)});
  return static_cast<MemberId>(state_.members.size() - 1);
}

void SharedTable::givePlace(const Grant& grant, MemberId holder) {
  const bool toPerson = isPerson(grant.controller) || holder == nobody;
  const Controller controller = toPerson ? Controller::remote : grant.controller;

  Place& place = state_.places[grant.place];
  const MemberId earlier = place.holder;
  place = {holder, controller, holder == nobody ? ++state_.tenures : place.freed};

  if (state_.waiting) state_.waiting->players[grant.place].controller = controller;
  if (grant.forces) {
    exchange::bringRoster(*state_.waiting, grant.place, *grant.forces);
    nameApart(*state_.waiting, grant.place);
    newGame(*state_.waiting);
  }
  for (Seat seat = 0; seat < state_.pledges.size(); ++seat) {
    if (state_.pledges[seat].place == grant.place) record().setup.players[seat].controller = controller;
  }

  // F10: the refereeship goes with the monsters, unless the host has given it apart.
  if (state_.company || state_.referee != earlier) return;
  if (setup().isReferee(grant.place)) state_.referee = toPerson ? holder : nobody;
}

std::optional<std::uint8_t> SharedTable::firstFreePlace() const {
  const auto free = std::ranges::find(state_.places, nobody, &Place::holder);
  if (free == state_.places.end()) return std::nullopt;
  return static_cast<std::uint8_t>(free - state_.places.begin());
}

std::uint32_t SharedTable::reachedByAllBut(MemberId self) const {
  std::uint32_t reached = state_.head.entries;
  for (MemberId member = 0; member < state_.members.size(); ++member) {
    if (member != self && isSeated(member)) reached = std::min(reached, state_.members[member].reached);
  }
  return reached;
}

std::vector<MemberId> SharedTable::holders() const {
  std::vector<MemberId> all;
  all.reserve(state_.pledges.size());
  for (Seat seat = 0; seat < state_.pledges.size(); ++seat) all.push_back(holderOf(seat));
  return all;
}

/// A seat's secrets stay on the device that has lost it. So bids are void, and its pluck is rolled again.
void SharedTable::reseat(const std::vector<MemberId>& before) {
  for (Seat seat = 0; inBattle() && seat < before.size(); ++seat) {
    if (holderOf(seat) == before[seat]) continue;

    SeatPledge& pledge = state_.pledges[seat];
    const auto spent = static_cast<std::uint8_t>(match_->table().seats[seat][Marker::pluckSpent]);
    pledge = {.place = pledge.place, .tenure = ++state_.tenures, .spentBefore = spent};
    voidBids();
    state_.takingBack = nobody;
    if (holderOf(seat) != nobody) addToLog({.ruling = Ruling::reseated, .count = seat});
  }

  const std::optional<Draw>& draw = state_.draw;
  if (draw && (!isSeated(draw->roller) || (draw->witness != nobody && !isSeated(draw->witness)))) restartDraw();
}

Objection SharedTable::apply(MemberId author, const Succession& deed) {
  if (author != state_.host) return onlyTheHost;
  if (!isSeated(deed.host)) return Refusal{"F14", "The host must have a seat."};

  const std::vector<MemberId> before = holders();
  state_.host = deed.host;
  reseat(before);
  return {};
}

Objection SharedTable::apply(MemberId author, const Closing&) {
  if (author != state_.host) return onlyTheHost;

  state_.closed = true;
  return {};
}

}  // namespace mettle::live
