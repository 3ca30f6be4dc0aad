#include "live/shared_table.hpp"

#include <ranges>

#include "remote/table_protocol.hpp"
#include "store/note_format.hpp"

namespace mettle::live {
namespace {

template <class... Kinds>
bool isOneOf(const Deed& deed) {
  return (std::holds_alternative<Kinds>(deed) || ...);
}

}  // namespace

bool namesItsMoment(const Deed& deed) {
  return isOneOf<SealedBid, OpenBid, PluckPromise, Audit, NewChain, Share>(deed);
}

SharedTable::SharedTable(TableState state) : state_(std::move(state)) {
  if (state_.battle) match_ = matchAtTable(*std::exchange(state_.battle, std::nullopt));
}

SharedTable::SharedTable(Setup setup, const TableMember& host) : state_{.members = {host}} {
  if (setup.playMode.refereed) state_.referee = 0;

  for (Seat seat = 0; seat < setup.players.size(); ++seat) {
    Controller& controller = setup.players[seat].controller;
    const bool forFriend = isPerson(controller) && controller != Controller::human;
    const MemberId holder = forFriend ? nobody : 0;

    // F10: whoever moves the monsters is the referee.
    if (isPerson(controller) && setup.isReferee(seat)) {
      setup.playMode.refereed = true;
      state_.referee = holder;
    }
    if (isPerson(controller)) controller = Controller::remote;
    state_.places.push_back({holder, controller});
  }

  matchAtTable(Match(setup, 0).record());
  state_.waiting = std::move(setup);
  goOn(0);
}

SharedTable::SharedTable(campaign::Company company, const TableMember& host) : state_{.members = {host}, .referee = 0} {
  require(!company.battle, "the company must finish its battle first");

  state_.places.resize(company.squads.size());
  state_.places[0].holder = 0;
  state_.company = std::move(company);
}

TableState SharedTable::stored() const {
  TableState state = state_;
  if (match_) state.battle = match_->record();
  return state;
}

std::uint32_t SharedTable::position() const {
  TableState state = state_;
  state.head.hash = {};

  if (match_) {
    const Record& record = match_->record();
    state.battle = {.setup = record.setup, .decisions = record.decisions, .base = match_->table(), .step = record.step};
  }
  // With its top bit set it is always stored in five bytes, so that no entry's length depends on it.
  return digestOf(store::toBytes(state)).number() | (1U << 31U);
}

MemberId SharedTable::memberOf(const Bytes& key) const {
  const auto found = std::ranges::find(state_.members, key, &TableMember::key);
  return found == state_.members.end() ? nobody : static_cast<MemberId>(found - state_.members.begin());
}

bool SharedTable::isSeated(MemberId member) const {
  if (member == nobody) return false;
  return member == state_.host || member == state_.referee ||
         std::ranges::contains(state_.places, member, &Place::holder);
}

/// A company's leader plays whatever nobody else does.
MemberId SharedTable::holderOf(Seat seat) const {
  if (!state_.company) return state_.places[seat].holder;
  if (!isPerson(match_->setup().players[seat].controller)) return state_.host;

  const std::size_t place = state_.pledges[seat].place;
  const MemberId holder = place < state_.places.size() ? state_.places[place].holder : state_.referee;
  return holder == nobody ? state_.host : holder;
}

bool SharedTable::plays(MemberId member, Seat seat) const {
  return member != nobody && holderOf(seat) == member && isPerson(match_->setup().players[seat].controller);
}

bool SharedTable::areOpponents(MemberId one, MemberId other) const {
  if (!inBattle() || one == other) return false;

  const std::vector<Player>& players = match_->setup().players;
  for (Seat own = 0; own < players.size(); ++own) {
    for (Seat seat = 0; seat < players.size(); ++seat) {
      if (plays(one, own) && plays(other, seat) && players[own].side != players[seat].side) return true;
    }
  }
  return false;
}

MemberId SharedTable::writer() const {
  if (state_.draw) return state_.draw->roller;
  if (!inBattle()) return state_.host;

  const Seat asked = bidders().empty() ? match_->prompt().seat : bidders()[0];
  return holderOf(asked) == nobody ? state_.host : holderOf(asked);
}

std::vector<MemberId> SharedTable::awaited() const {
  if (state_.closed) return {};
  if (state_.waiting) return {nobody};

  if (const std::optional<Draw>& draw = state_.draw) {
    const bool forWitness = draw->witness != nobody && (draw->first || !state_.members[draw->witness].hasChain());
    return {forWitness ? draw->witness : draw->roller};
  }
  if (!inBattle()) return state_.company ? std::vector{state_.host} : std::vector<MemberId>{};
  if (bidders().empty()) return {holderOf(match_->prompt().seat)};

  std::vector<MemberId> members;
  for (const Seat seat : bidders()) {
    const SeatPledge& pledge = state_.pledges[seat];
    const bool owesBid = pledge.bid == 0 && (!pledge.sealed || othersHaveBid(seat));
    const bool owes = takesBids() ? owesBid : !pledge.promise;
    if (owes && !std::ranges::contains(members, holderOf(seat))) members.push_back(holderOf(seat));
  }
  return members;
}

bool SharedTable::mustWait(const Deed& deed) const {
  return state_.draw && isOneOf<campaign::CompanyOrder, Refereeing, TakeBack>(deed);
}

Objection SharedTable::take(MemberId author, const Deed& deed) {
  if (state_.closed) return Refusal{"F14", "The table is closed."};
  if (!isSeated(author)) return Refusal{"F14", "Without a seat, you can only watch, point and chat."};
  if (mustWait(deed)) return diceComeFirst;

  const MemberId lastWriter = writer();
  state_.members[author].away = false;

  Objection objection;
  const auto failure = failureOf([&] {
    objection = std::visit([&](const auto& each) { return apply(author, each); }, deed);
    if (!objection) goOn(lastWriter);
  });
  return failure ? Refusal{"F14", "That brings something that this table does not allow."} : objection;
}

/// What follows by itself from a deed.
void SharedTable::goOn(MemberId lastWriter) {
  if (state_.waiting && !std::ranges::contains(state_.places, nobody, &Place::holder))
    beginBattle(*std::exchange(state_.waiting, std::nullopt));
  if (!match_) return;

  if (!state_.draw && inBattle() && (match_->prompt().asking == Asking::dice || pluckWantsChance()))
    openDraw(lastWriter);

  const auto hasSeenEnd = [&](Seat seat) { return state_.pledges[seat].audited || holderOf(seat) == nobody; };
  const auto seats = std::views::iota(Seat{0}, static_cast<Seat>(state_.pledges.size()));
  if (!state_.company && std::ranges::all_of(seats, hasSeenEnd) && !inBattle()) state_.closed = true;
}

/// What comes before such a mark cannot be undone.
void SharedTable::addToLog(Ruled mark) {
  record().undo.clear();
  record().events.emplace_back(mark);
}

void SharedTable::openEpoch(std::uint32_t epoch) {
  state_.head.epoch = epoch;
  state_.epochBegan = state_.head.entries + 1;

  for (TableMember& member : state_.members) member.chain.reset();
  voidBids();
  if (state_.draw) state_.draw->roller = state_.host;
  restartDraw();
}

void SharedTable::noteRequest(MemberId author, const Request& request) {
  TableMember& member = state_.members[author];
  member.serial = std::max(member.serial, request.serial);
  member.reached = std::max(member.reached, std::min(request.reached, state_.head.entries));
}

void SharedTable::noteEntry(MemberId writer) { state_.members[writer].reached = ++state_.head.entries; }

}  // namespace mettle::live
