#include "ui/shell/unread_news.hpp"

#include "core/changes.hpp"

namespace mettle::ui {

using campaign::Occasion;

void UnreadNews::follow(const campaign::Company& atTable) {
  if (!changes(lastAtTable_, atTable.news) || atTable.news.empty()) return;

  const bool keepsBattle =
      !unread_.empty() && unread_[0].occasion == Occasion::battle && atTable.occasion != Occasion::battle;
  unread_.resize(keepsBattle ? 1 : 0);
  unread_.push_back({atTable.news, atTable.tally, atTable.occasion, atTable.backupDue});
}

void UnreadNews::showIn(campaign::Company& company) const {
  company.forgetNews();
  if (unread_.empty()) return;

  company.news = unread_[0].lines;
  company.tally = unread_[0].tally;
  company.occasion = unread_[0].occasion;
  company.backupDue = unread_[0].backupDue;
}

void UnreadNews::drop() {
  if (!unread_.empty()) unread_.erase(unread_.begin());
}

}  // namespace mettle::ui
