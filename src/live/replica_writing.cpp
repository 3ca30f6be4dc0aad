// Writing the record, and asking the writer to.
#include "live/replica.hpp"
#include "store/note_format.hpp"

namespace mettle::live {
namespace {

/// An entry that has this much is finished, so that with one more deed it still fits in a message.
constexpr std::size_t fullEntryBytes = std::size_t{12} << 10U;
constexpr std::size_t largestDeedBytes = std::size_t{48} << 10U;

std::size_t bytesOf(const Bytes& note) {
  constexpr std::size_t forSignature = 110;
  return note.data.size() + forSignature;
}

std::size_t bytesOf(const Deed& deed) { return store::toBytes(deed).size(); }

}  // namespace

Objection Replica::submit(const Deed& deed) {
  if (!table_) return Refusal{"F14", "The table has not arrived yet."};
  if (diverged()) return Refusal{"F14", "Play has stopped, because two devices' records differ."};
  if (bytesOf(deed) > largestDeedBytes) return Refusal{"F14", "That is too large to send to the table."};

  const auto comesFirst = [](const WaitingRequest& own) { return own.request.serial != 0; };
  const bool queues =
      std::holds_alternative<campaign::CompanyOrder>(deed) && std::ranges::any_of(ownRequests_, comesFirst);
  if (!writes() || table_->mustWait(deed) || queues) return request(deed);
  return append(*table_, {deed});
}

Objection Replica::overrule(const Deed& deed) {
  if (!table_ || self() != table_->state().host) return submit(deed);
  finishEntry();

  SharedTable next = *table_;
  next.openEpoch(head()->epoch + 1);
  if (const Objection objection = append(std::move(next), {deed})) return objection;

  saved_.diverged = false;
  finishEntry();
  return {};
}

Objection Replica::append(SharedTable table, const EntryLine& line) {
  if (const Objection objection = playLine(table, self(), line)) return objection;

  table_ = std::move(table);
  draft_.push_back(line);
  draftBytes_ += line.deed ? bytesOf(*line.deed) : bytesOf(line.request->note);
  ++version_;

  if (!writes() || draft_.size() == maxEntryLines || draftBytes_ >= fullEntryBytes) finishEntry();
  reviewRequests();
  return {};
}

void Replica::finishEntry() {
  if (draft_.empty()) return;

  table_->noteEntry(self());
  const Mark mark = *head();
  draftBytes_ = 0;

  keep(notary_.sign(Entry{mark.epoch, mark.entries, mark.hash, std::exchange(draft_, {}), table_->position()}));
  written_.push_back(tail_.back());
}

/// It is judged here first, as things will stand once the earlier requests are in.
Objection Replica::request(const Deed& deed) {
  SharedTable trial = *table_;
  std::size_t bytes = bytesOf(deed);
  for (const WaitingRequest& own : ownRequests_) {
    if (!trial.mustWait(own.request.deed)) trial.take(self(), own.request.deed);
    bytes += bytesOf(own.note.note);
  }

  // Room is kept for the requests that play cannot go on without.
  const bool crowded = ownRequests_.size() >= maxRequests / 2 || bytes > largestDeedBytes + fullEntryBytes;
  if (ownRequests_.size() == maxRequests || (crowded && !namesItsMoment(deed)))
    return Refusal{"F14", "Too much is waiting to be taken in already."};
  if (self() == nobody || !trial.mustWait(deed)) {
    if (const Objection objection = trial.take(self(), deed)) return objection;
  }

  Request request{head()->epoch, 0, head()->entries, deed};
  if (!namesItsMoment(deed)) {
    saved_.serial = std::max(saved_.serial, table_->state().members[self()].serial) + 1;
    request.serial = saved_.serial;
  }

  ownRequests_.push_back({notary_.sign(request), request});
  listAsked();
  hasNewRequests_ = true;
  ++version_;
  return {};
}

bool Replica::appendRequest() {
  if (!writes()) return false;

  std::vector<WaitingRequest> own = ownRequests_;
  if (appendFirstOf(own)) return true;
  return std::ranges::any_of(requests_, [&](auto& each) { return appendFirstOf(each.second); });
}

/// Those that are tried are dropped, whatever comes of them. Numbered ones go in their order.
bool Replica::appendFirstOf(std::vector<WaitingRequest>& requests) {
  std::ranges::stable_sort(requests, {}, [](const WaitingRequest& each) { return each.request.serial; });

  while (!requests.empty()) {
    const auto isDue = [&](const WaitingRequest& each) {
      return !isBehind({each.request.epoch, each.request.reached});
    };
    const auto next = std::ranges::find_if(requests, isDue);
    if (next == requests.end() || table_->mustWait(next->request.deed)) return false;

    const WaitingRequest waiting = std::move(*next);
    requests.erase(next);
    const MemberId author = table_->memberOf(waiting.note.author);
    if (author == nobody) continue;

    const SharedTable before = *table_;
    const Objection objection =
        append(before, {.request = AppendedRequest{author, waiting.note.note, waiting.note.signature}});
    if (!objection) {
      tellOf(before, author, waiting.request.deed);
      return true;
    }

    // One that has only been overtaken is nobody's fault.
    const Request& request = waiting.request;
    const bool knewPosition = draft_.empty() && request.epoch == head()->epoch && request.reached == head()->entries;
    if (knewPosition && author != self()) tell(TidingKind::refused, author, objection);
  }
  return false;
}

/// Forgets its requests that are in the record, or that no longer could be.
void Replica::reviewRequests() {
  if (!table_) return;
  reviewClaim();
  if (ownRequests_.empty()) return;

  SharedTable trial = *table_;
  std::erase_if(ownRequests_, [&](const WaitingRequest& own) {
    const Request& request = own.request;
    const bool numbered = request.serial != 0;
    if (self() == nobody || (numbered && request.serial <= table_->state().members[self()].serial)) return true;

    Objection objection = outOfItsMoment;
    if (request.epoch == head()->epoch) {
      if (trial.mustWait(request.deed)) return false;

      SharedTable after = trial;
      objection = after.take(self(), request.deed);
      if (!objection) trial = std::move(after);
    }

    if (objection && numbered) tell(TidingKind::lapsed, self(), objection);
    return objection.has_value();
  });
  listAsked();
}

void Replica::listAsked() {
  asked_.clear();
  for (const WaitingRequest& own : ownRequests_) asked_.push_back(own.request.deed);
}

std::vector<Signed> Replica::requests() const {
  std::vector<Signed> notes;
  notes.reserve(ownRequests_.size() + 1);
  for (const WaitingRequest& own : ownRequests_) notes.push_back(own.note);
  if (claim_) notes.push_back(*saved_.claim);
  return notes;
}

void Replica::claim(Claim claim) {
  claim.tenures = table_->state().tenures;
  claim.reached = head()->entries;
  claim.name = name();

  saved_.claim = notary_.sign(claim);
  claim_ = std::move(claim);
  hasNewRequests_ = true;
  ++version_;
}

void Replica::reviewClaim() {
  if (!claim_) return;

  const TableState& state = table_->state();
  MemberId holder = self();
  if (!claim_->squad) holder = claim_->place < state.places.size() ? state.places[claim_->place].holder : state.referee;

  const bool freedSince = claim_->place < state.places.size() && state.places[claim_->place].freed > claim_->tenures;
  if (holder == nobody && !freedSince) return;

  if (holder != self() && holder != nobody) tell(TidingKind::placeTaken, holder);
  claim_.reset();
  saved_.claim.reset();
}

}  // namespace mettle::live
