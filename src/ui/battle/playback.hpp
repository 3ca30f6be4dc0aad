#pragma once

#include "match/record.hpp"
#include "ui/kit/ui.hpp"

namespace mettle::ui {

/// Shows a record's events one after another at a pace that can be followed. The rules never wait for it.
class Playback {
 public:
  Playback(const Record& record, std::size_t shown) { jumpTo(record, shown); }

  /// The table as the player has seen it so far.
  const Table& table() const { return table_; }
  /// How many events that is.
  std::size_t shown() const { return shown_; }
  bool caughtUp(const Record& record) const { return shown_ == record.events.size(); }

  /// The event being acted out, which is not yet in `table()`, and how far it has got from 0 to 1.
  const Event* acting(const Record& record) const { return started_ ? &record.events[shown_] : nullptr; }
  float progress() const { return progress_; }
  /// The share of a roll's time in which its dice are still tumbling.
  static constexpr float tumbling = 0.42F;

  /// Goes on until this many events have been shown, or all of them.
  void advance(Ui& ui, const Record& record, std::size_t until);
  void jumpTo(const Record& record, std::size_t shown);
  /// Also the way back after an undo.
  void jumpToEnd(const Record& record) { jumpTo(record, SIZE_MAX); }
  /// The counts of events at which a replay can rest: before each that takes time to show, and at the end.
  static std::vector<std::size_t> stopsOf(const Record& record);

 private:
  Table table_;
  std::size_t shown_ = 0;
  std::optional<double> started_;
  float progress_ = 0;
};

}  // namespace mettle::ui
