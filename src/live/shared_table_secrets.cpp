// V2, V3: bids and pluck, which stay on their own devices behind commitments.
#include "live/shared_table.hpp"

namespace mettle::live {

std::vector<Seat> SharedTable::bidders() const {
  std::vector<Seat> seats;
  if (!match_ || promptOf(match_->game()).asking != Asking::bid) return seats;

  for (Seat seat = 0; seat < state_.pledges.size(); ++seat) {
    if (match_->commandGame()->bids(seat)) seats.push_back(seat);
  }
  return seats;
}

bool SharedTable::takesBids() const {
  const std::vector<Seat> seats = bidders();
  const auto hasPluck = [&](Seat seat) { return state_.pledges[seat].nonce.has_value(); };
  return !seats.empty() && !state_.draw && std::ranges::all_of(seats, hasPluck);
}

bool SharedTable::othersHaveBid(Seat seat) const {
  return std::ranges::all_of(bidders(), [&](Seat other) { return other == seat || hasBid(other); });
}

BidSlot SharedTable::bidSlotOf(Seat seat) const {
  return {digestOf(concat(state_.members[0].key.data, state_.head.epoch)), state_.biddings, seat};
}

Objection SharedTable::judgeBidder(MemberId author, Seat seat, std::uint32_t bidding) const {
  if (!takesBids() || bidding != state_.biddings || !std::ranges::contains(bidders(), seat)) return outOfItsMoment;
  return holderOf(seat) == author ? Objection{} : notYourSeat;
}

Objection SharedTable::apply(MemberId author, const SealedBid& deed) {
  if (const Objection objection = judgeBidder(author, deed.seat, deed.bidding)) return objection;
  if (hasBid(deed.seat)) return Refusal{"V3", "That seat has bid already."};

  state_.pledges[deed.seat].sealed = deed.commitment;
  return {};
}

/// The game hears of no bid until all are in the open.
Objection SharedTable::apply(MemberId author, const OpenBid& deed) {
  if (const Objection objection = judgeBidder(author, deed.seat, deed.bidding)) return objection;
  if (const Objection objection = match_->judgeInPublic({.verb = Verb::bid, .value = deed.bid})) return objection;

  SeatPledge& pledge = state_.pledges[deed.seat];
  if (pledge.bid != 0 || !othersHaveBid(deed.seat)) return outOfItsMoment;
  if (pledge.sealed && pledge.sealed != commitmentOf(bidSlotOf(deed.seat), deed.bid, deed.salt))
    return Refusal{"V3", "The bid that is revealed is not the one that was sealed."};
  pledge.bid = deed.bid;

  const std::vector<Seat> seats = bidders();
  if (std::ranges::any_of(seats, [&](Seat seat) { return state_.pledges[seat].bid == 0; })) return {};

  Revealed revealed;
  std::ranges::transform(state_.pledges, revealed.bids.begin(), &SeatPledge::bid);
  voidBids();
  state_.takingBack = nobody;
  record().decisions += static_cast<std::uint32_t>(seats.size());
  MatchControls(*match_).reveal(revealed);
  return {};
}

void SharedTable::voidBids() {
  ++state_.biddings;
  for (SeatPledge& pledge : state_.pledges) {
    pledge.sealed.reset();
    pledge.bid = 0;
  }
}

Objection SharedTable::judgeTenure(MemberId author, Seat seat, std::uint32_t tenure) const {
  if (seat >= state_.pledges.size() || state_.pledges[seat].tenure != tenure) return outOfItsMoment;
  return holderOf(seat) == author ? Objection{} : notYourSeat;
}

/// It must come before any link of the draw that will go with it.
Objection SharedTable::apply(MemberId author, const PluckPromise& deed) {
  if (const Objection objection = judgeTenure(author, deed.seat, deed.tenure)) return objection;

  SeatPledge& pledge = state_.pledges[deed.seat];
  if (!inBattle() || pledge.promise || (state_.draw && state_.draw->first)) return outOfItsMoment;

  pledge.promise = deed.promise;
  return {};
}

bool SharedTable::pluckWantsChance() const {
  const Prompt asked = match_->prompt();
  const std::vector<Seat> seats = asked.asking == Asking::pluck ? std::vector{asked.seat} : bidders();

  const auto hasPromised = [&](Seat seat) { return state_.pledges[seat].promise.has_value(); };
  const auto hasPluck = [&](Seat seat) { return state_.pledges[seat].nonce.has_value(); };
  return std::ranges::all_of(seats, hasPromised) && !std::ranges::all_of(seats, hasPluck);
}

Objection SharedTable::apply(MemberId author, const Audit& deed) {
  if (const Objection objection = judgeTenure(author, deed.seat, deed.tenure)) return objection;

  SeatPledge& pledge = state_.pledges[deed.seat];
  if (inBattle() || pledge.audited) return outOfItsMoment;

  if (pledge.nonce) {
    if (pledge.promise != promiseOf(deed.salt)) return Refusal{"V2", "That is not the pluck that was promised."};

    const int stock = stockOf(match_->table(), deed.seat, deed.salt, *pledge.nonce);
    if (match_->table().seats[deed.seat][Marker::pluckSpent] > std::max<int>(stock, pledge.spentBefore))
      return Refusal{"V2", "That seat has spent more pluck than it had."};
  }

  pledge.audited = true;
  return {};
}

}  // namespace mettle::live
