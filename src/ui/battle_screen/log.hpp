#pragma once

#include "ui/battle/game_view.hpp"

namespace mettle::ui {

/// Every roll so far, with what it needed and what came of it, and the few other things worth telling.
class Log {
 public:
  /// Keeps up with what has been shown, forwards or back.
  void update(const Battle& battle, const GameView& view);

  /// The latest entries. Returns whether the player asked for all of them.
  bool drawPanel(Ui& ui, Rect rect) const;
  /// Returns whether the dialog was closed.
  bool drawDialog(Ui& ui, const Battle& battle) const;
  /// The gist of the last entry.
  std::string latest() const;
  /// Tells a screen reader the latest entry.
  void announce(Ui& ui) const;

 private:
  struct Entry {
    std::string when;
    RollWords words;
    std::string aftermath;
    Throw dice;
    Faces faces;
    Side side = 0;
    /// Its height in the whole log, and the width for which that was found.
    mutable Vec size;

    std::string spoken() const { return joined({words.title, words.detail, words.result, aftermath}, ". "); }
  };

  void read(const Battle& battle, const GameView& view, std::size_t index);
  static void drawEntry(Ui& ui, Rect& column, const Entry& entry, bool whole);

  std::vector<Entry> entries_;
  std::size_t read_ = 0;
  int undone_ = 0;
  std::string when_;
  std::string charge_;
  /// Whether what happens next is the last roll's doing.
  bool inAftermath_ = false;
};

/// The dice of the roll being acted out, tumbling and then at rest, at the top of the map.
void drawRoll(Ui& ui, Rect map, const Rolled& rolled, const RollWords& words, Side side, float progress);

}  // namespace mettle::ui
