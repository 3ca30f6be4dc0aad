#include "remote/link_order.hpp"

namespace mettle::remote {
namespace {

bool asksPerson(const Match& match, const Prompt& asked) {
  return asked.isChoice() && isPerson(match.setup().players[asked.seat].controller);
}

}  // namespace

End endOf(const Setup& setup, Seat seat) {
  return setup.players[seat].controller == Controller::guest ? End::guest : End::host;
}

bool hasPledged(const Match& match, Seat seat) {
  const Pledge& pledge = match.record().link->pledges[seat];
  return pledge.commitment || pledge.bid != 0;
}

Seat nextToPledge(const Match& match) {
  const LinkState& link = *match.record().link;
  Seat next = nobody;
  int mostUrgent = 0;

  for (Seat seat = 0; seat < link.pledges.size(); ++seat) {
    if (link.pledges[seat].bid != 0 || !match.commandGame()->bids(seat)) continue;

    const int urgency = (hasPledged(match, seat) ? 1 : 3) + (endOf(match.setup(), seat) == link.holder ? 1 : 0);
    if (urgency <= mostUrgent) continue;
    next = seat;
    mostUrgent = urgency;
  }
  return next;
}

std::optional<AnswerKind> owed(const Match& match) {
  const LinkState& link = *match.record().link;
  const Party& own = link.of(link.holder);
  const Party& other = link.of(otherEnd(link.holder));

  if (!own.promise) return AnswerKind::promise;

  // A battle that was begun in version 1 has no chains, and keeps its one seed.
  if (link.hashedAs >= 2 && !link.shared && !match.table().over()) {
    const bool canShare = own.chain && !own.chain->isSpent() && other.chain;
    return canShare ? AnswerKind::share : AnswerKind::chain;
  }
  if (other.promise && !other.nonce) return AnswerKind::nonce;
  if (!own.nonce) return std::nullopt;

  if (match.table().over()) {
    // With no pluck to show, one audit is enough to carry the result across.
    const bool auditDue = !own.audited && (match.setup().facts().hasBids || !other.audited);
    return auditDue ? std::optional(AnswerKind::audit) : std::nullopt;
  }

  const Prompt asked = match.prompt();
  const bool revealDue = asked.asking == Asking::bid && hasPledged(match, asked.seat) && asksHolder(match);
  return revealDue ? std::optional(AnswerKind::reveal) : std::nullopt;
}

bool asksHolder(const Match& match) {
  const Prompt asked = match.prompt();
  return asksPerson(match, asked) && endOf(match.setup(), asked.seat) == match.record().link->holder;
}

bool isDelegated(const Match& match) {
  const Prompt asked = match.prompt();
  if (asked.asking != Asking::shots && asked.asking != Asking::melee && asked.asking != Asking::declaration)
    return false;

  const LinkState& link = *match.record().link;
  const End end = endOf(match.setup(), asked.seat);
  return end != link.holder && link.of(end).delegates;
}

bool mustHandOver(const Match& match) {
  const LinkState& link = *match.record().link;
  const Prompt asked = match.prompt();
  const bool asksOtherEnd = asksPerson(match, asked) && !asksHolder(match);

  // No die is thrown and no bid made until both ends have had their share in the dice and the pluck.
  if (!link.of(link.holder).nonce) return asked.asking != Asking::deployment || asksOtherEnd;
  return match.table().over() ? link.owesLink : asksOtherEnd && !isDelegated(match);
}

}  // namespace mettle::remote
