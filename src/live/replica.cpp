// Reading the record.
#include "live/replica.hpp"

#include "store/note_format.hpp"

namespace mettle::live {
namespace {

/// Entries that do not yet follow on. Devices that are not known to have a seat share half of this room.
constexpr std::size_t mostWaitingBytes = std::size_t{1} << 20U;
constexpr std::size_t mostWaitingEntries = 2048;
constexpr std::size_t mostAskers = 2 * maxTableMembers;
constexpr std::size_t mostTidings = 32;
/// However far all have got, so many entries are kept, to compare records by.
constexpr std::size_t leastKeptEntries = 16;

/// None if it is of another kind, or cannot be read by this version.
template <class Kind>
std::optional<Kind> contentsOf(const Bytes& note) {
  std::optional<Kind> contents;
  failureOf([&] {
    Note read = store::noteFrom(note.data);
    if (Kind* kind = std::get_if<Kind>(&read)) contents = std::move(*kind);
  });
  return contents;
}

}  // namespace

/// Notes that were made under other rules are left out, and the position stands without them.
Replica::Replica(SavedTable saved) : saved_(std::move(saved)), notary_(saved_.invitation, saved_.secret) {
  saved_.invitation.rules = rulesVersion;
  if (saved_.state) table_.emplace(*std::exchange(saved_.state, std::nullopt));

  for (const Signed& note : std::exchange(saved_.tail, {})) {
    if (const auto entry = contentsOf<Entry>(note.note))
      tail_.push_back({{entry->epoch, entry->number, digestOf(note.note.data)}, note});
  }
  for (const Signed& note : std::exchange(saved_.requests, {})) {
    if (const auto request = contentsOf<Request>(note.note)) ownRequests_.push_back({note, *request});
  }
  if (saved_.claim) claim_ = contentsOf<Claim>(saved_.claim->note);
  reviewRequests();
}

SavedTable Replica::saved() const {
  SavedTable saved = saved_;
  if (table_) saved.state = table_->stored();
  for (const KeptEntry& entry : tail_) saved.tail.push_back(entry.note);
  for (const WaitingRequest& own : ownRequests_) saved.requests.push_back(own.note);
  return saved;
}

std::optional<Mark> Replica::head() const {
  if (!table_) return std::nullopt;
  return table_->state().head;
}

void Replica::take(const Signed& note, Entry entry) {
  finishEntry();
  if (!isBehind({entry.epoch, entry.number})) return;

  const auto [first, last] = waiting_.equal_range(entry.previous.view());
  const bool known = std::any_of(first, last, [&](const auto& other) { return other.second.note.note == note.note; });
  const bool follows = table_ && entry.previous == head()->hash;
  const std::size_t share = isSeated(note.author) ? 1 : 2;
  const bool hasRoom = waiting_.size() < mostWaitingEntries / share && waitingBytes_ < mostWaitingBytes / share;
  if (known || (!hasRoom && !follows)) return;

  compare(note.author, {entry.epoch, entry.number - 1, entry.previous});
  waitingBytes_ += note.note.data.size();
  std::string previous(entry.previous.view());
  waiting_.emplace(std::move(previous), WaitingEntry{note, std::move(entry)});
  playWaitingEntries();
}

void Replica::playWaitingEntries() {
  const std::uint32_t before = version_;

  while (table_) {
    const auto next = waiting_.find(head()->hash.view());
    if (next == waiting_.end()) break;

    const WaitingEntry waiting = std::move(waiting_.extract(next).mapped());
    waitingBytes_ -= waiting.note.note.data.size();
    play(waiting);
  }
  if (version_ == before) return;

  std::erase_if(waiting_, [&](const auto& each) {
    const bool passed = !isBehind({each.second.entry.epoch, each.second.entry.number});
    if (passed) waitingBytes_ -= each.second.note.note.data.size();
    return passed;
  });
  reviewRequests();
}

void Replica::play(const WaitingEntry& waiting) {
  const auto& [note, entry] = waiting;
  const Mark last = *head();
  const MemberId writer = table_->memberOf(note.author);
  const bool opensEpoch = entry.epoch > last.epoch;
  if (writer == nobody || entry.number != last.entries + 1 || entry.epoch < last.epoch) return;
  if (entry.lines.empty() || (diverged() && !opensEpoch)) return;

  // 1. Play it on a copy.
  SharedTable next = *table_;
  if (opensEpoch) next.openEpoch(entry.epoch);
  for (const EntryLine& line : entry.lines) {
    Objection objection = Refusal{"F14", "It was another device's turn to act."};
    if (writer == (opensEpoch ? table_->state().host : next.writer())) objection = playLine(next, writer, line);
    if (!objection) continue;

    tell(TidingKind::refused, writer, objection);
    return;
  }

  // 2. See that it leads where its writer says.
  next.noteEntry(writer);
  if (next.position() != entry.position) {
    diverge();
    return;
  }

  // 3. Take it.
  const SharedTable before = std::exchange(*table_, std::move(next));
  if (opensEpoch) saved_.diverged = false;
  keep(note);
  for (const EntryLine& line : entry.lines) {
    if (line.deed) tellOf(before, writer, *line.deed);
    if (line.request) tellOf(before, line.request->author, contentsOf<Request>(line.request->note)->deed);
  }
}

Objection Replica::playLine(SharedTable& table, MemberId writer, const EntryLine& line) const {
  if (line.deed) return table.take(writer, *line.deed);

  const auto& [author, note, signature] = *line.request;
  const std::vector<TableMember>& members = table.state().members;
  const std::optional<Request> request = contentsOf<Request>(note);
  if (author >= members.size() || !request || !notary_.isGenuine({members[author].key, note, signature}))
    return Refusal{"F14", "That was put in another player's name."};

  const bool fresh = namesItsMoment(request->deed) || request->serial > members[author].serial;
  if (!fresh || request->epoch != table.state().head.epoch) return outOfItsMoment;

  table.noteRequest(author, *request);
  return table.take(author, request->deed);
}

/// The tail goes back as far as any seated device may need.
void Replica::keep(const Signed& note) {
  table_->setHash(digestOf(note.note.data));
  tail_.push_back({*head(), note});
  ++version_;

  const std::uint32_t allHave = table_->state().waiting ? 0 : table_->reachedByAllBut(self());

  const std::size_t needed = std::clamp<std::size_t>(head()->entries - allHave, leastKeptEntries, maxKeptEntries);
  if (tail_.size() > needed) tail_.erase(tail_.begin(), tail_.end() - static_cast<std::ptrdiff_t>(needed));
}

void Replica::take(const Signed& note, Request request) {
  const bool hasRoom = requests_.size() < mostAskers || requests_.contains(note.author) || isSeated(note.author);
  if (note.author == notary_.key() || !hasRoom) return;

  std::vector<WaitingRequest>& requests = requests_[note.author];
  if (std::ranges::any_of(requests, [&](const WaitingRequest& other) { return other.note.note == note.note; })) return;

  // The oldest are the likeliest to have been appended by another writer.
  const bool small = note.note.data.size() < mostWaitingBytes / mostAskers / maxRequests;
  if (!small && !isSeated(note.author)) return;
  if (requests.size() == maxRequests) requests.erase(requests.begin());
  requests.push_back({note, std::move(request)});
}

void Replica::take(const Signed& note, Claim claim) {
  if (claims_.size() == mostAskers) claims_.erase(claims_.begin());
  claims_[note.author] = std::move(claim);
}

void Replica::compare(const Bytes& author, const Mark& mark) {
  const auto contradicts = [&](const Mark& own) {
    return own.epoch == mark.epoch && own.entries == mark.entries && own.hash != mark.hash;
  };
  if (!isSeated(author) || mark.epoch != head()->epoch) return;

  finishEntry();
  if (contradicts(*head()) || std::ranges::any_of(tail_, contradicts, &KeptEntry::mark)) diverge();
}

void Replica::diverge() {
  finishEntry();
  if (!std::exchange(saved_.diverged, true)) ++version_;
}

bool Replica::hasGap() const {
  return std::ranges::any_of(waiting_, [&](const auto& each) { return isSeated(each.second.note.author); });
}

void Replica::tellOf(const SharedTable& before, MemberId author, const Deed& deed) {
  const auto* order = std::get_if<campaign::CompanyOrder>(&deed);
  if (order != nullptr && order->corrected && author != self()) tell(TidingKind::corrected, author);

  const auto* answer = std::get_if<TakeBack>(&deed);
  if (answer != nullptr && answer->step == TakeBackStep::refuse && before.state().takingBack == self() &&
      author != self())
    tell(TidingKind::takeBackRefused, author);
}

void Replica::tell(TidingKind kind, MemberId who, Objection objection) {
  if (tidings_.size() == mostTidings) return;
  tidings_.push_back({kind, who == nobody ? "" : table_->state().members[who].name, objection});
}

}  // namespace mettle::live
