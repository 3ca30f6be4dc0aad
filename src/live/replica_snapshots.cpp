// Whole states. A newcomer starts from one. A seated device takes one only if the host has opened an epoch that it
// cannot otherwise reach, or if its player says so, because nothing in one has been through this device's judge.
#include "live/replica.hpp"

namespace mettle::live {

void Replica::offer(const Bytes& author, TableState state) {
  if (!notary_.isVouchedFor(author, state)) return;
  finishEntry();

  if (!table_) {
    adopt(std::move(state));
  } else if (diverged() && state.head.epoch == head()->epoch) {
    if (state.head == head() || !isSeated(author) || std::exchange(keptOtherRecord_, true)) return;
    branches_.emplace_back(std::move(state));
  } else if (isBehind(state.head) && offers_.size() < maxTableMembers) {
    const auto earlier = offers_.find(author);
    if (earlier == offers_.end() || earlier->second.head.isBehind(state.head)) offers_[author] = std::move(state);
  }
}

std::optional<std::string> Replica::offerer() const {
  std::optional<std::string> name;
  std::optional<Mark> furthest = head();

  for (const auto& [author, state] : offers_) {
    if (!furthest->isBehind(state.head)) continue;
    furthest = state.head;
    name = std::ranges::find(state.members, author, &TableMember::key)->name;
  }
  return name;
}

void Replica::adoptOffer(bool trusting) {
  std::erase_if(offers_, [&](const auto& each) { return !isBehind(each.second.head); });
  if (offers_.empty()) return;
  finishEntry();

  const bool seated = table_->isSeated(self());
  auto best = offers_.end();
  for (auto each = offers_.begin(); each != offers_.end(); ++each) {
    const auto& [author, state] = *each;
    const bool hostsEpoch = table_->memberOf(author) == table_->state().host && state.head.epoch > head()->epoch;
    const bool acceptable = trusting || !seated || hostsEpoch || author == notary_.key();
    if (acceptable && (best == offers_.end() || best->second.head.isBehind(state.head))) best = each;
  }
  if (best == offers_.end()) return;

  auto offer = offers_.extract(best);
  const TableState& state = offer.mapped();
  const bool leavesEntries = state.head.epoch > head()->epoch && head()->entries >= state.epochBegan;
  if (seated && (leavesEntries || diverged())) branches_.push_back(*table_);

  adopt(std::move(offer.mapped()));
  if (seated && offer.key() != notary_.key()) tell(TidingKind::trusted, table_->memberOf(offer.key()));
}

void Replica::adopt(TableState state) {
  table_.emplace(std::move(state));
  tail_.clear();
  saved_.diverged = false;
  keptOtherRecord_ = false;
  ++version_;

  reviewRequests();
  playWaitingEntries();
}

}  // namespace mettle::live
