#include "match/record.hpp"

namespace mettle {

Table Record::tableAfter(std::size_t count) const {
  Table table = base;
  for (std::size_t i = 0; i < count; ++i) applyEvent(table, events[i]);
  return table;
}

bool Record::isOver() const {
  return base.over() ||
         std::ranges::any_of(events, [](const Event& event) { return std::holds_alternative<Ended>(event); });
}

Record abridged(const Record& record, std::size_t kept) {
  Record shorter = record;
  if (kept >= record.events.size()) return shorter;
  const std::size_t dropped = record.events.size() - kept;
  shorter.base = record.tableAfter(dropped);
  shorter.abridged = true;
  shorter.events.erase(shorter.events.begin(), shorter.events.end() - static_cast<std::ptrdiff_t>(kept));
  for (std::vector<Bookmark>* bookmarks : {&shorter.undo, &shorter.rounds, &shorter.recall}) {
    std::erase_if(*bookmarks, [&](const Bookmark& bookmark) { return bookmark.events < dropped; });
    for (Bookmark& bookmark : *bookmarks) bookmark.events -= static_cast<std::uint32_t>(dropped);
  }
  return shorter;
}

}  // namespace mettle
