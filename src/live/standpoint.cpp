#include "live/standpoint.hpp"

namespace mettle::live {

Digest Standpoint::chainRoot(std::uint32_t number) const {
  return chainRootOf(secret_, concat(table_.state().head.epoch, ' ', number));
}

Digest Standpoint::pluckSalt(Seat seat) const {
  return digestOf(concat("tenure ", table_.state().pledges[seat].tenure), pluckSaltOf(secret_));
}

std::uint8_t Standpoint::pluckOf(Seat seat) const {
  const std::optional<Digest>& nonce = table_.state().pledges[seat].nonce;
  if (!nonce) return 0;
  return static_cast<std::uint8_t>(stockOf(table_.match()->table(), seat, pluckSalt(seat), *nonce));
}

bool Standpoint::owesPromise(Seat seat) const { return table_.holdsPluck() && !table_.state().pledges[seat].promise; }

std::vector<Deed> Standpoint::duties(bool rollsAlone) const {
  std::vector<Deed> duties;
  const TableState& state = table_.state();
  if (!table_.isSeated(self_) || state.closed) return duties;

  for (Seat seat = 0; seat < state.pledges.size(); ++seat) {
    if (table_.holderOf(seat) == self_) addDutiesOf(seat, duties);
  }
  addDutiesOfChance(duties, rollsAlone);

  const bool battleIsOver = state.company && state.company->battle && !table_.inBattle();
  if (battleIsOver && self_ == state.host && !state.draw)
    duties.emplace_back(campaign::CompanyOrder{campaign::CompanyVerb::settle});
  return duties;
}

void Standpoint::addDutiesOf(Seat seat, std::vector<Deed>& duties) const {
  const TableState& state = table_.state();
  const SeatPledge& pledge = state.pledges[seat];

  if (owesPromise(seat)) duties.emplace_back(PluckPromise{seat, pledge.tenure, promiseOf(pluckSalt(seat))});
  if (!table_.inBattle() && !pledge.audited) duties.emplace_back(Audit{seat, pledge.tenure, pluckSalt(seat)});
  if (!pledge.sealed || pledge.bid != 0 || !table_.othersHaveBid(seat)) return;

  // A sealed bid need not be kept, since the salt's owner can find it again.
  const BidSlot slot = table_.bidSlotOf(seat);
  const Digest salt = bidSaltOf(slot, secret_);
  for (std::uint8_t bid = 1; bid <= 6; ++bid) {
    if (commitmentOf(slot, bid, salt) == pledge.sealed) duties.emplace_back(OpenBid{seat, state.biddings, bid, salt});
  }
}

void Standpoint::addDutiesOfChance(std::vector<Deed>& duties, bool rollsAlone) const {
  const TableState& state = table_.state();
  const TableMember& self = state.members[self_];

  if (!self.hasChain()) duties.emplace_back(NewChain{self.chains + 1, linkOf(chainRoot(self.chains + 1), 0)});
  if (!state.draw) return;

  const Draw& draw = *state.draw;
  const bool rolls = draw.roller == self_;
  if (rolls && draw.first && rollsAlone) duties.emplace_back(RollAlone{});

  const bool witnessIsReady = draw.witness == nobody || state.members[draw.witness].hasChain() || rollsAlone;
  const bool linkIsDue = draw.first ? draw.witness == self_ : rolls && witnessIsReady;
  if (linkIsDue && self.hasChain())
    duties.emplace_back(Share{state.draws, linkOf(chainRoot(self.chains), self.chain->due)});
}

bool Standpoint::hasBid(Seat seat) const {
  const auto isItsBid = [&](const Deed& deed) {
    const auto* sealed = std::get_if<SealedBid>(&deed);
    const auto* open = std::get_if<OpenBid>(&deed);
    return (sealed != nullptr && sealed->seat == seat) || (open != nullptr && open->seat == seat);
  };
  return table_.hasBid(seat) || std::ranges::any_of(asked_, isItsBid);
}

bool Standpoint::isAsked(Seat seat) const {
  const TableState& state = table_.state();
  if (self_ == nobody || !table_.inBattle() || state.closed || state.draw) return false;
  if (table_.holderOf(seat) != self_ || owesPromise(seat)) return false;

  const Prompt asked = table_.match()->prompt();
  if (asked.asking != Asking::bid) return asked.isChoice() && asked.seat == seat;
  return table_.takesBids() && std::ranges::contains(table_.bidders(), seat) && !hasBid(seat);
}

Deed Standpoint::deedFor(Seat seat, const Action& action, bool joined) const {
  if (action.verb != Verb::bid) return Played{action, joined};

  const std::uint32_t bidding = table_.state().biddings;
  if (table_.othersHaveBid(seat)) return OpenBid{seat, bidding, action.value};

  const BidSlot slot = table_.bidSlotOf(seat);
  return SealedBid{seat, bidding, commitmentOf(slot, action.value, bidSaltOf(slot, secret_))};
}

void Standpoint::show(Match& match, bool stopped) const {
  Record& record = MatchControls(match).record();
  TableView view{.referee = self_ != nobody && table_.state().referee == self_};
  record.secrets = {};

  for (Seat seat = 0; seat < table_.state().pledges.size(); ++seat) {
    const MemberId holder = table_.holderOf(seat);
    const bool local = table_.plays(self_, seat);
    view.players[seat] = {holder == nobody ? "" : table_.state().members[holder].name, local, hasBid(seat)};

    if (local) record.secrets.pluck[seat] = pluckOf(seat);
    if (local && !stopped && isAsked(seat)) view.atRest = true;
  }

  record.atTable = std::move(view);
  if (stopped || !table_.mayUndo(self_)) record.undo.clear();
}

Match Standpoint::forComputer(Seat seat, Controller level) const {
  Match match = *table_.match();
  Record& record = MatchControls(match).record();

  record.setup.players[seat].controller = level;
  record.atTable->players[seat].local = true;
  record.secrets.pluck[seat] = pluckOf(seat);
  // The battle's own seed is known to all, and would give the computer's bid away.
  record.seed = digestOf(concat("mind ", table_.state().biddings, ' ', seat), secret_).number();
  return match;
}

}  // namespace mettle::live
