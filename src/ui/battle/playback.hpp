#pragma once

#include "match/record.hpp"
#include "ui/kit/sound.hpp"

namespace mettle::ui {

/// How quickly events are acted out.
struct Tempo {
  /// What each event's usual time is multiplied by. At 0 none takes any.
  float slowness = 1;
  /// Whether each event only appears, briefly, as it ends.
  bool reducedMotion = false;
};

/// Shows a record's events one after another at a pace that can be followed. The rules never wait for it.
class Playback {
 public:
  /// What a call of `advance` leaves for the screen to do.
  struct Effects {
    bool wantsFrame = false;
    std::vector<Cue> sounds;
  };

  /// The share of a roll's time in which its dice are still tumbling.
  static constexpr float tumbling = 0.42F;

  Playback(const Record& record, std::size_t shown) { jumpTo(record, shown); }

  /// The table as the player has seen it so far.
  const Table& table() const { return table_; }
  /// How many events that is.
  std::size_t shown() const { return shown_; }
  bool caughtUp(const Record& record) const { return shown_ == record.events.size(); }

  /// The event being acted out, which is not yet in `table()`, and how far it has got from 0 to 1.
  const Event* acting(const Record& record) const { return started_ ? &record.events[shown_] : nullptr; }
  float progress() const { return progress_; }

  /// Goes on towards showing `until` events, or all of them. `now` is in seconds, on any clock that never goes back.
  Effects advance(const Record& record, std::size_t until, double now, Tempo tempo);
  void jumpTo(const Record& record, std::size_t shown);
  /// Also the way back after an undo.
  void jumpToEnd(const Record& record) { jumpTo(record, SIZE_MAX); }

  /// The counts of events at which a replay can rest: before each that takes time to show, and at the end.
  static std::vector<std::size_t> stopsOf(const Record& record);

 private:
  Table table_;
  std::size_t shown_ = 0;
  /// When the event that is being acted out began.
  std::optional<double> started_;
  float progress_ = 0;
};

}  // namespace mettle::ui
