// The part of a match that is played by link: whose move it is, and the promises that keep both ends honest.
#include <utility>

#include "match/match.hpp"

namespace mettle {
namespace {

Digest saltOf(const Digest& key) { return digestOf("pluck", key); }
Digest promiseOf(const Digest& salt) { return digestOf("promise", salt); }
Digest nonceOf(const Digest& key, int recoveries) { return digestOf(concat("nonce ", recoveries), key); }
Digest idOf(const Digest& nonce) { return digestOf("battle", nonce); }

/// Says which bid this is, so that no commitment can stand for another.
std::string bidLabel(const Post& post, Seat seat) {
  return concat("bid ", post.id.hex(), ' ', post.reveals, ' ', seat);
}
Digest bidSaltOf(const Post& post, Seat seat, const Digest& key) { return digestOf(bidLabel(post, seat), key); }
Digest commitmentOf(const Post& post, Seat seat, int bid, const Digest& salt) {
  return digestOf(concat(bidLabel(post, seat), ' ', bid), salt);
}

/// V2
int stockOf(const Table& table, Seat seat, const Digest& salt, const Digest& nonce) {
  int stock = 0;
  for (PieceId id = 0; id < table.pieces.size(); ++id) {
    if (table.pieces[id].seat == seat && table.pieces[id].beganLeading())
      stock += bravado::pluckFor(1 + static_cast<int>(digestOf(concat(nonce.hex(), ' ', id), salt).number() % 6));
  }
  return stock;
}

}  // namespace

Match Match::hosted(Setup setup, const Digest& key) {
  Match match(std::move(setup), 0);
  Post post{.id = idOf(nonceOf(key, 0))};
  post.of(End::host).promise = promiseOf(saltOf(key));
  while (post.pledges.size() < match.table().seats.size()) post.pledges.push_back({});
  match.record_.post = post;
  match.record_.mailbox = Mailbox{End::host, key};
  match.record_.secrets = {};
  match.record_.diceThrown = 0;
  match.checkPost();
  return match;
}

void Match::checkPost() const {
  const std::optional<Post>& post = record_.post;
  require(post || !record_.mailbox, "a battle that is not played by link has a key");
  if (!post) return;
  checkSeatsByLink(setup());
  require(post->hashedAs >= 1 && post->hashedAs <= formatVersion, "its positions are hashed in no known version");
  require(post->pledges.size() == setup().players.size(), "a battle by link needs a pledge for each seat");
  require(post->of(End::host).promise.has_value(), "the host has made no promise");
  for (Seat seat = 0; seat < post->pledges.size(); ++seat) {
    const Pledge& pledge = post->pledges[seat];
    require(pledge.bid <= 6, "a bid is more than 6");
    if (!pledge.commitment || pledge.bid > 0 || !isLocal(seat)) continue;
    const int bid = record_.secrets.bids[seat];
    require(
        bid > 0 && pledge.commitment == commitmentOf(*post, seat, bid, bidSaltOf(*post, seat, record_.mailbox->key)),
        "a sealed bid is not the one that was sent");
  }
  if (!record_.mailbox) return;
  require(post->of(record_.mailbox->end).promise == promiseOf(saltOf(record_.mailbox->key)),
          "the key is not this seat's");
}

End Match::endOf(Seat seat) const {
  return setup().players[seat].controller == Controller::guest ? End::guest : End::host;
}

bool Match::isLocal(Seat seat) const {
  return isPerson(setup().players[seat].controller) &&
         (!record_.post || (record_.mailbox && record_.mailbox->end == endOf(seat)));
}

bool Match::holdsMove() const {
  return !record_.post || (record_.mailbox && record_.mailbox->end == record_.post->holder);
}

void Match::takeSeat(const Digest& key, const Digest& seen) {
  record_.mailbox = Mailbox{record_.post->holder, key, seen};
  record_.secrets = {};
  give({.deed = Deed::promise, .digest = promiseOf(saltOf(key))});
}

void Match::delegate(bool delegates) {
  if (!holdsMove() || owed() || record_.mailbox->answers.size() >= maxAnswers / 2) return;
  give({Deed::delegate, {.value = static_cast<std::uint8_t>(delegates)}});
}

Match Match::reseated(Setup setup, std::span<const Answer> deployment) const {
  Match match(std::move(setup), 0);
  match.record_.secrets = {};
  match.record_.diceThrown = 0;
  // The host deployed before he knew whom he would face. A place that is now taken is lost.
  for (const Answer& answer : deployment) {
    while (match.prompt().asking == Asking::deployment && match.advance()) {
    }
    const bool his = match.prompt().asking == Asking::deployment && match.endOf(match.prompt().seat) == End::host;
    if (answer.deed == Deed::act && his) match.act(answer.action);
  }
  match.record_.undo.clear();
  match.record_.post = record_.post;
  match.record_.mailbox = record_.mailbox;
  return match;
}

/// What the end with the move must do before play goes on, which both ends can tell.
std::optional<Deed> Match::owed() const {
  const Post& post = *record_.post;
  const Party& own = post.of(post.holder);
  const Party& other = post.of(otherEnd(post.holder));
  if (!own.promise) return Deed::promise;
  if (other.promise && !other.nonce) return Deed::nonce;
  if (!own.nonce) return std::nullopt;
  if (table().over())
    return !own.audited && (commandGame() != nullptr || !other.audited) ? std::optional(Deed::audit) : std::nullopt;
  const Prompt asked = prompt();
  return asked.asking == Asking::bid && hasBid(asked.seat) && endOf(asked.seat) == post.holder
             ? std::optional(Deed::reveal)
             : std::nullopt;
}

Answer Match::answerOwed(Deed deed) const {
  const Post& post = *record_.post;
  const Digest& key = record_.mailbox->key;
  const Seat seat = prompt().seat;
  switch (deed) {
    case Deed::nonce: return {deed, {}, nonceOf(key, post.of(otherEnd(post.holder)).recoveries)};
    case Deed::reveal: return {deed, {.value = record_.secrets.bids[seat]}, bidSaltOf(post, seat, key)};
    case Deed::audit: return {deed, {}, saltOf(key)};
    default: return {deed, {}, promiseOf(saltOf(key))};
  }
}

bool Match::delegated(const Prompt& asked) const {
  const bool attack =
      asked.asking == Asking::shots || asked.asking == Asking::melee || asked.asking == Asking::declaration;
  return record_.post && attack && endOf(asked.seat) != record_.post->holder &&
         record_.post->of(endOf(asked.seat)).delegates;
}

bool Match::mustHandOver() const {
  const Post& post = *record_.post;
  const Prompt asked = prompt();
  const bool person = asked.isChoice() && isPerson(setup().players[asked.seat].controller);
  const bool own = person && endOf(asked.seat) == post.holder;
  // No die is thrown and no bid made until both ends have had their share in the dice and the pluck.
  if (!post.of(post.holder).nonce) return asked.asking != Asking::deployment || (person && !own);
  return table().over() ? post.owesLink : person && !own && !delegated(asked);
}

void Match::handOver() {
  Post& post = *record_.post;
  post.holder = otherEnd(post.holder);
  post.owesLink = false;
  ++post.move;
  record_.undo.clear();
}

/// A bid is hidden only if the other end has yet to make one.
Answer Match::answerFor(const Action& action) {
  const Post& post = *record_.post;
  bool hides = false;
  for (Seat seat = 0; action.verb == Verb::bid && seat < post.pledges.size(); ++seat)
    hides = hides || (endOf(seat) != post.holder && commandGame()->bids(seat) && !hasBid(seat));
  if (!hides) return {Deed::act, action};
  const Seat seat = prompt().seat;
  record_.secrets.bids[seat] = action.value;
  return {Deed::commit, {}, commitmentOf(post, seat, action.value, bidSaltOf(post, seat, record_.mailbox->key))};
}

void Match::give(const Answer& answer) {
  take(answer);
  record_.mailbox->answers.push_back(answer);
}

void Match::replay(std::span<const Answer> answers) {
  const End sender = record_.post->holder;
  const auto playOn = [&] {
    while (record_.post->holder == sender && !owed() && advanceInPublic()) {
    }
  };
  for (const Answer& answer : answers) {
    // These two may come before anything else has happened.
    if (answer.deed != Deed::promise && answer.deed != Deed::delegate) playOn();
    require(record_.post->holder == sender, "it answers for the wrong side");
    take(answer);
  }
  playOn();
  require(record_.post->holder != sender, "its move is not finished");
}

/// The one gate for both ends. Throws BadInput, and so only for an answer that came by link.
void Match::take(const Answer& answer) {
  Post& post = *record_.post;
  const std::optional<Deed> due = owed();
  const bool automatic = answer.deed == Deed::nonce || answer.deed == Deed::reveal || answer.deed == Deed::audit;
  require(answer.deed == Deed::promise || (automatic ? due == answer.deed : !due), "it does things out of order");
  if (answer.deed != Deed::act) record_.undo.clear();
  switch (answer.deed) {
    case Deed::promise: takePromise(answer.digest); break;
    case Deed::nonce: takeNonce(answer.digest); break;
    case Deed::audit: takeAudit(answer.digest); break;
    case Deed::delegate: post.of(post.holder).delegates = answer.action.value != 0; break;
    case Deed::reveal: {
      const Seat seat = prompt().seat;
      const int bid = answer.action.value;
      require(bid >= 1 && bid <= 6 && post.pledges[seat].commitment == commitmentOf(post, seat, bid, answer.digest),
              "the bid that it reveals is not the one that was sealed");
      openBid(seat, bid);
      break;
    }
    default: takeChoice(answer);
  }
}

void Match::takeChoice(const Answer& answer) {
  Post& post = *record_.post;
  const Prompt asked = prompt();
  require(asked.isChoice() && isPerson(setup().players[asked.seat].controller) && endOf(asked.seat) == post.holder &&
              !mustHandOver(),
          "it answers for the wrong side");
  const Action action = answer.deed == Deed::commit ? Action{.verb = Verb::bid, .value = 1} : answer.action;
  if (const Verdict verdict = judgeInPublic(action))
    throw BadInput(
        concat("it breaks rule ", verdict->rule, ": ", verdict->reason.substr(0, verdict->reason.size() - 1)));
  require(action.verb != Verb::concede || action.value == setup().players[asked.seat].side,
          "it concedes for the wrong side");
  if (action.verb != Verb::bid) {
    if (action.verb == Verb::concede) voidBids();
    apply(action);
    return;
  }
  ++record_.decisions;
  record_.undo.clear();
  answer.deed == Deed::commit ? void(post.pledges[asked.seat].commitment = answer.digest)
                              : openBid(asked.seat, action.value);
}

/// V3: the game hears of no bid until all are in the open.
void Match::openBid(Seat seat, int bid) {
  Post& post = *record_.post;
  post.pledges[seat].bid = static_cast<std::uint8_t>(bid);
  if (nextBidder() != nobody) return;
  Revealed revealed;
  std::ranges::transform(post.pledges, revealed.bids.begin(), &Pledge::bid);
  voidBids();
  ++post.reveals;
  gameAs<bravado::CommandGame>(game_)->reveal(revealed);
  takeNews();
}

void Match::voidBids() {
  for (Pledge& pledge : record_.post->pledges) pledge = {.spentBefore = pledge.spentBefore};
  record_.secrets.bids = {};
}

/// One who recovers may have seen the other's bid, so both bid afresh.
void Match::takePromise(const Digest& promise) {
  Post& post = *record_.post;
  Party& own = post.of(post.holder);
  require(own.recoveries < 200, "a seat has been recovered too often");
  own = {.promise = promise,
         .delegates = own.delegates,
         .recoveries = static_cast<std::uint8_t>(own.recoveries + (own.promise ? 1 : 0))};
  voidBids();
  for (Seat seat = 0; seat < post.pledges.size(); ++seat) {
    if (endOf(seat) == post.holder)
      post.pledges[seat].spentBefore = static_cast<std::uint8_t>(table().seats[seat][Marker::pluckSpent]);
  }
}

/// The first two nonces also make the dice. The host's was promised by the battle's id, so neither end could choose
/// them.
void Match::takeNonce(const Digest& nonce) {
  Post& post = *record_.post;
  const End receiver = otherEnd(post.holder);
  const bool first =
      post.holder == End::host && post.of(End::host).recoveries == 0 && post.of(End::guest).recoveries == 0;
  require(!first || idOf(nonce) == post.id, "its share in the dice is not the one that was promised");
  post.of(receiver).nonce = nonce;
  if (const std::optional<Digest>& earlier = post.of(post.holder).nonce; earlier && !std::exchange(post.seeded, true))
    record_.seed = digestOf(earlier->hex(), nonce).number();
  countPluck();
}

void Match::countPluck() {
  record_.secrets.pluck = {};
  const std::optional<Digest> nonce = record_.mailbox ? record_.post->of(record_.mailbox->end).nonce : std::nullopt;
  for (Seat seat = 0; nonce && seat < table().seats.size(); ++seat) {
    if (isLocal(seat))
      record_.secrets.pluck[seat] =
          static_cast<std::uint8_t>(stockOf(table(), seat, saltOf(record_.mailbox->key), *nonce));
  }
}

void Match::takeAudit(const Digest& salt) {
  Post& post = *record_.post;
  Party& own = post.of(post.holder);
  require(own.promise == promiseOf(salt), "the salt of its pluck is not the one that was promised");
  for (Seat seat = 0; seat < post.pledges.size(); ++seat) {
    const int allowed =
        std::max<int>(stockOf(table(), seat, salt, own.nonce.value_or(Digest{})), post.pledges[seat].spentBefore);
    require(endOf(seat) != post.holder || table().seats[seat][Marker::pluckSpent] <= allowed,
            "its side spent more pluck than it had");
  }
  own.audited = post.owesLink = true;
}

}  // namespace mettle
