#include "remote/answer_gate.hpp"

#include "remote/commitments.hpp"
#include "remote/link_order.hpp"

namespace mettle::remote {

bool AnswerGate::isHolders(Seat seat) const { return endOf(record_.setup, seat) == link_.holder; }

void AnswerGate::give(const Answer& answer) {
  take(answer);
  record_.ownEnd->answers.push_back(answer);
}

bool AnswerGate::playOn() {
  if (!mustHandOver(match_)) {
    if (match_.prompt().asking == Asking::dice) record_.events.emplace_back(Ruled{Ruling::unwitnessed});
    return controls_.playOn(isDelegated(match_));
  }

  link_.holder = otherEnd(link_.holder);
  link_.owesLink = false;
  link_.shared = false;
  ++link_.move;
  record_.undo.clear();
  return true;
}

void AnswerGate::take(const Answer& answer) {
  using enum AnswerKind;
  const std::optional<AnswerKind> due = owed(match_);
  const bool automatic = std::ranges::contains(std::array{nonce, reveal, audit, chain, share}, answer.kind);
  require(answer.kind == promise || (automatic ? due == answer.kind : !due), "it does things out of order");

  if (answer.kind != act) record_.undo.clear();
  switch (answer.kind) {
    case act:
    case commit: takeChoice(answer); break;
    case promise: takePromise(answer.digest); break;
    case nonce: takeNonce(answer.digest); break;
    case chain: takeChain(answer.digest); break;
    case share: takeShare(answer.digest); break;
    case reveal: takeReveal(answer.action.value, answer.digest); break;
    case audit: takeAudit(answer.digest); break;
    case delegate: link_.of(link_.holder).delegates = answer.action.value != 0; break;
  }
}

void AnswerGate::takeChoice(const Answer& answer) {
  require(asksHolder(match_) && !mustHandOver(match_), "it answers for the wrong side");
  const Seat seat = match_.prompt().seat;
  const bool hidden = answer.kind == AnswerKind::commit;
  const Action action = hidden ? Action{.verb = Verb::bid, .value = 1} : answer.action;

  if (const Objection objection = match_.judgeInPublic(action)) throw BadInput(breachOf("it", *objection));
  require(action.verb != Verb::concede || action.value == record_.setup.players[seat].side,
          "it concedes for the wrong side");

  if (action.verb != Verb::bid) {
    if (action.verb == Verb::concede) voidBids();
    controls_.apply(action);
    return;
  }

  ++record_.decisions;
  record_.undo.clear();
  if (hidden) {
    link_.pledges[seat].commitment = answer.digest;
  } else {
    openBid(seat, action.value);
  }
}

void AnswerGate::takeReveal(int bid, const Digest& salt) {
  const Seat seat = match_.prompt().seat;
  require(bid >= 1 && bid <= 6 && link_.pledges[seat].commitment == commitmentOf(slotOf(link_, seat), bid, salt),
          "the bid that it reveals is not the one that was sealed");
  openBid(seat, bid);
}

/// V3: the game hears of no bid until all are in the open.
void AnswerGate::openBid(Seat seat, int bid) {
  link_.pledges[seat].bid = static_cast<std::uint8_t>(bid);
  if (nextToPledge(match_) != nobody) return;

  Revealed revealed;
  std::ranges::transform(link_.pledges, revealed.bids.begin(), &Pledge::bid);
  voidBids();
  ++link_.reveals;
  controls_.reveal(revealed);
}

void AnswerGate::voidBids() {
  for (Pledge& pledge : link_.pledges) pledge = {.spentBefore = pledge.spentBefore};
  record_.secrets.bids = {};
}

/// One who recovers may have seen the other's bid, so both bid afresh.
void AnswerGate::takePromise(const Digest& promise) {
  Party& own = link_.of(link_.holder);
  require(own.recoveries < 200, "a seat has been recovered too often");
  own = {.promise = promise,
         .delegates = own.delegates,
         .recoveries = static_cast<std::uint8_t>(own.recoveries + (own.promise ? 1 : 0))};
  link_.shared = false;

  voidBids();
  for (Seat seat = 0; seat < link_.pledges.size(); ++seat) {
    if (isHolders(seat))
      link_.pledges[seat].spentBefore = static_cast<std::uint8_t>(match_.table().seats[seat][Marker::pluckSpent]);
  }
}

/// The first two nonces also make the first dice. The host's was promised by the battle's id, so neither end could
/// choose them.
void AnswerGate::takeNonce(const Digest& nonce) {
  const bool promised =
      link_.holder == End::host && link_.of(End::host).recoveries == 0 && link_.of(End::guest).recoveries == 0;
  require(!promised || battleIdOf(nonce) == link_.id, "its share in the dice is not the one that was promised");
  link_.of(otherEnd(link_.holder)).nonce = nonce;

  const std::optional<Digest>& earlier = link_.of(link_.holder).nonce;
  if (earlier && !link_.seeded) {
    link_.seeded = true;
    record_.seed = digestOf(earlier->hex(), nonce).number();
  }
  countPluck();
}

/// Whoever anchors a chain could choose it to suit, so it has no part in the dice until his next move.
void AnswerGate::takeChain(const Digest& anchor) {
  Party& own = link_.of(link_.holder);
  own.chain = Chain{anchor};
  ++own.chains;
  link_.shared = true;
}

/// F14: a move's dice come from its player's next link and the last that his friend sent.
void AnswerGate::takeShare(const Digest& link) {
  require(link_.of(link_.holder).chain->take(link), "its share in the dice is not the one that was promised");

  record_.seed = chanceOf(link, link_.of(otherEnd(link_.holder)).chain->last).number();
  link_.shared = true;
}

void AnswerGate::countPluck() {
  record_.secrets.pluck = {};
  if (!record_.ownEnd) return;

  const std::optional<Digest>& nonce = link_.of(record_.ownEnd->end).nonce;
  for (Seat seat = 0; nonce && seat < link_.pledges.size(); ++seat) {
    if (match_.isLocal(seat))
      record_.secrets.pluck[seat] =
          static_cast<std::uint8_t>(stockOf(match_.table(), seat, pluckSaltOf(record_.ownEnd->key), *nonce));
  }
}

void AnswerGate::takeAudit(const Digest& salt) {
  Party& own = link_.of(link_.holder);
  require(own.promise == promiseOf(salt), "the salt of its pluck is not the one that was promised");

  for (Seat seat = 0; seat < link_.pledges.size(); ++seat) {
    const int stock = stockOf(match_.table(), seat, salt, own.nonce.value_or(Digest{}));
    const int allowed = std::max<int>(stock, link_.pledges[seat].spentBefore);
    require(!isHolders(seat) || match_.table().seats[seat][Marker::pluckSpent] <= allowed,
            "its side spent more pluck than it had");
  }

  own.audited = true;
  link_.owesLink = true;
}

}  // namespace mettle::remote
