#pragma once

#include "ui/battle/game_view.hpp"
#include "ui/battle_screen/log_entry.hpp"

namespace mettle::ui {

/// Every roll so far, with what it needed and what came of it, and the few other things worth telling.
/// It words only the latest events of a long battle, and more as the player scrolls back.
class Log {
 public:
  /// Keeps up with what has been shown, forwards or back.
  void update(const Battle& battle, const GameView& view);

  /// The latest entries, as a card in the bottom left corner of the room. Returns where it is, which is nowhere while
  /// there are none.
  Rect drawCard(Ui& ui, Rect room);
  /// The most of the room that the card can take as it is now.
  Rect reserveIn(Rect room) const;
  /// Returns whether the dialog was closed.
  bool drawDialog(Ui& ui, const Battle& battle);
  /// The gist of the last entry.
  std::string latest() const;
  /// Its outcome first, for a line that may be cut short.
  std::string latestInBrief() const;
  /// Tells a screen reader the latest entry.
  void announce(Ui& ui) const;

 private:
  void startAgain(const Battle& battle, const GameView& view);
  void read(const Battle& battle, const GameView& view, const Event& event);
  void addRoll(const Battle& battle, const GameView& view, const Rolled& rolled);
  void tellRollOff(const Battle& battle, const Rolled& rolled);
  void addNews(News news);
  /// The latest entry that is no aside. There must be entries.
  std::vector<LogEntry>::const_reverse_iterator headline() const;
  void drawLatest(Ui& ui, Rect& column) const;
  void drawAll(Ui& ui, Rect& column) const;

  std::vector<LogEntry> entries_;
  /// The events from `first_` up to `read_` have been read.
  std::size_t first_ = 0;
  std::size_t read_ = 0;
  /// How many to read on starting again.
  std::size_t depth_ = 200;
  bool wantsEarlier_ = false;
  int undone_ = 0;
  std::string when_;
  /// The last news that merges, with its time.
  std::string lastMerging_;
  /// Whether what happens next is the last roll's doing.
  bool inAftermath_ = false;
  /// V3: the seats that have thrown so far in a roll-off, and what each threw.
  std::vector<std::pair<Seat, int>> rollOff_;
  /// F14: whether the next roll could have been foreseen.
  bool unwitnessed_ = false;
  bool folded_ = false;
};

}  // namespace mettle::ui
