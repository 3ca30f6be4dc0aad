#pragma once

#include "engine/event.hpp"
#include "ui/kit/ui.hpp"
#include "ui/words/log_words.hpp"

namespace mettle::ui {

/// A roll and what came of it, or a piece of news, which has only a title and a rule.
struct LogEntry {
  /// The round and the phase.
  std::string when;
  RollWords words;
  std::string aftermath;
  Throw dice;
  Faces faces;
  Side side = 0;
  /// Whether it says too little, or is shown elsewhere, to take the place of the entry before it.
  bool isAside = false;
  /// Its height in the whole log, and the width for which that was found.
  mutable Vec size;

  bool hasDice() const { return !faces.empty(); }
  std::string spoken() const;
};

/// Cut from the top of the column: `whole`, or shortened for the panel.
void drawLogEntry(Ui& ui, Rect& column, const LogEntry& entry, bool whole);

}  // namespace mettle::ui
