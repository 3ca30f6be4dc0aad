#include "remote/link.hpp"

#include "remote/answer_gate.hpp"
#include "remote/commitments.hpp"

namespace mettle::remote {
namespace {

/// The other half of a link's room is kept for finishing the move.
bool isCrowded(const Record& record) { return record.ownEnd->answers.size() >= maxAnswers / 2; }

Answer answerOwed(const Match& match, AnswerKind kind) {
  const Record& record = match.record();
  const LinkState& link = *record.link;
  const Digest& key = record.ownEnd->key;
  const Seat seat = match.prompt().seat;

  const Party& own = link.of(link.holder);

  switch (kind) {
    case AnswerKind::chain: return {kind, {}, linkOf(chainRootOf(key, concat(own.chains + 1)), 0)};
    case AnswerKind::share: return {kind, {}, linkOf(chainRootOf(key, concat(own.chains)), own.chain->due)};
    case AnswerKind::nonce: return {kind, {}, nonceOf(key, link.of(otherEnd(link.holder)).recoveries)};
    case AnswerKind::reveal: return {kind, {.value = record.secrets.bids[seat]}, bidSaltOf(slotOf(link, seat), key)};
    case AnswerKind::audit: return {kind, {}, pluckSaltOf(key)};
    default: return {kind, {}, promiseOf(pluckSaltOf(key))};
  }
}

bool otherEndHasYetToBid(const Match& match) {
  const LinkState& link = *match.record().link;
  for (Seat seat = 0; seat < link.pledges.size(); ++seat) {
    if (endOf(match.setup(), seat) != link.holder && match.commandGame()->bids(seat) && !hasPledged(match, seat))
      return true;
  }
  return false;
}

void checkOwnEnd(const Match& match) {
  const Record& record = match.record();
  const LinkState& link = *record.link;
  const Digest& key = record.ownEnd->key;

  for (Seat seat = 0; seat < link.pledges.size(); ++seat) {
    const Pledge& pledge = link.pledges[seat];
    if (!pledge.commitment || pledge.bid > 0 || !match.isLocal(seat)) continue;

    const int bid = record.secrets.bids[seat];
    require(bid > 0 && pledge.commitment == commitmentOf(slotOf(link, seat), bid, bidSaltOf(slotOf(link, seat), key)),
            "a sealed bid is not the one that was sent");
  }
  require(link.of(record.ownEnd->end).promise == promiseOf(pluckSaltOf(key)), "the key is not this seat's");
}

class ByLink final : public Protocol {
 public:
  void open(Match& match) const override {
    const LinkState& link = *match.record().link;
    checkSeatsByLink(match.setup());
    require(link.hashedAs >= 1 && link.hashedAs <= formatVersion, "its positions are hashed in no known version");
    require(link.pledges.size() == match.setup().players.size(), "a battle by link needs a pledge for each seat");
    require(link.of(End::host).promise.has_value(), "the host has made no promise");
    for (const Pledge& pledge : link.pledges) require(pledge.bid <= 6, "a bid is more than 6");

    if (match.record().ownEnd) checkOwnEnd(match);
    AnswerGate(match).countPluck();
  }

  bool isLocal(const Match& match, Seat seat) const override {
    const std::optional<OwnEnd>& own = match.record().ownEnd;
    return isPerson(match.setup().players[seat].controller) && own && own->end == endOf(match.setup(), seat);
  }

  bool holdsMove(const Match& match) const override {
    const Record& record = match.record();
    return record.ownEnd && record.ownEnd->end == record.link->holder;
  }

  bool isAtRest(const Match& match) const override { return holdsMove(match) && !owed(match) && !mustHandOver(match); }
  bool hasBid(const Match& match, Seat seat) const override { return hasPledged(match, seat); }
  Seat nextBidder(const Match& match) const override { return nextToPledge(match); }

  Objection judge(const Match& match, const Action& action) const override {
    if (match.table().over()) return {};
    if (!match.awaitsPerson()) return Refusal{"F10", notYourMove};

    const Prompt asked = match.prompt();
    if (action.verb == Verb::concede && action.value != match.setup().players[asked.seat].side)
      return Refusal{"F11", "You can concede only for your own side."};

    const bool finishing = action.verb == Verb::pass || action.verb == Verb::bid;
    if (isCrowded(match.record()) && !finishing && asked.asking == Asking::deployment)
      return Refusal{"F10", "That is as many changes as one link can carry."};
    return {};
  }

  /// A bid is hidden only if the other end has yet to make one.
  void take(Match& match, const Action& action) const override {
    if (action.verb != Verb::bid || !otherEndHasYetToBid(match)) {
      AnswerGate(match).give({AnswerKind::act, action});
      return;
    }

    Record& record = MatchControls(match).record();
    const Seat seat = match.prompt().seat;
    const Digest salt = bidSaltOf(slotOf(*record.link, seat), record.ownEnd->key);
    record.secrets.bids[seat] = action.value;
    AnswerGate(match).give({AnswerKind::commit, {}, commitmentOf(slotOf(*record.link, seat), action.value, salt)});
  }

  bool advance(Match& match) const override {
    if (!holdsMove(match)) return false;

    const std::optional<AnswerKind> due = owed(match);
    if (!due) return AnswerGate(match).playOn();
    AnswerGate(match).give(answerOwed(match, *due));
    return true;
  }
};

const ByLink byLink;

/// Its dice and its pluck will come from both ends' nonces.
Match unseeded(Setup setup) {
  Match match(std::move(setup), 0);
  Record& record = MatchControls(match).record();
  record.secrets = {};
  record.diceThrown = 0;
  return match;
}

void putOnLink(Match& match, const LinkState& link, const std::optional<OwnEnd>& own) {
  const MatchControls controls(match);
  controls.record().undo.clear();
  controls.record().link = link;
  controls.record().ownEnd = own;
  controls.use(byLink);
}

}  // namespace

Match matchOf(Record record) {
  const Protocol& protocol = record.link ? byLink : oneDevice();
  return Match(std::move(record), protocol);
}

Match hosted(Setup setup, const Digest& key) {
  Match match = unseeded(std::move(setup));
  checkSeatsByLink(match.setup());

  LinkState link{.id = battleIdOf(nonceOf(key, 0))};
  link.of(End::host).promise = promiseOf(pluckSaltOf(key));
  while (link.pledges.size() < match.table().seats.size()) link.pledges.push_back({});

  putOnLink(match, link, OwnEnd{End::host, key});
  return match;
}

Match reseated(const Match& invitation, Setup setup, std::span<const Answer> deployment) {
  Match match = unseeded(std::move(setup));
  const auto deploying = [&] { return match.prompt().asking == Asking::deployment; };

  // The host deployed before he knew whom he would face. A place that is now taken is lost.
  for (const Answer& answer : deployment) {
    while (deploying() && match.advance()) {
    }
    const bool asksHost = deploying() && endOf(match.setup(), match.prompt().seat) == End::host;
    if (answer.kind == AnswerKind::act && asksHost) match.act(answer.action);
  }

  putOnLink(match, *invitation.record().link, invitation.record().ownEnd);
  return match;
}

void takeSeat(Match& match, const Digest& key, const Digest& seen) {
  Record& record = MatchControls(match).record();
  record.ownEnd = OwnEnd{record.link->holder, key, seen};
  record.secrets = {};

  AnswerGate(match).give({.kind = AnswerKind::promise, .digest = promiseOf(pluckSaltOf(key))});
}

void delegate(Match& match, bool delegates) {
  if (!match.holdsMove() || owed(match) || isCrowded(match.record())) return;
  AnswerGate(match).give({AnswerKind::delegate, {.value = static_cast<std::uint8_t>(delegates)}});
}

void replay(Match& match, std::span<const Answer> answers) {
  AnswerGate gate(match);
  const End sender = match.record().link->holder;
  const auto senderHasMove = [&] { return match.record().link->holder == sender; };
  const auto playOn = [&] {
    while (senderHasMove() && !owed(match) && gate.playOn()) {
    }
  };

  for (const Answer& answer : answers) {
    // These two may come before anything else has happened.
    if (answer.kind != AnswerKind::promise && answer.kind != AnswerKind::delegate) playOn();
    require(senderHasMove(), "it answers for the wrong side");
    gate.take(answer);
  }

  playOn();
  require(!senderHasMove(), "its move is not finished");
}

}  // namespace mettle::remote
