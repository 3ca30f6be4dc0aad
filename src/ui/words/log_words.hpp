// What the log says of a roll or an event. Each game supplies the words.
#pragma once

#include <string>

namespace mettle::ui {

/// How a roll is told in the log and on the map.
struct RollWords {
  std::string title;
  /// "Needs 4+"
  std::string need;
  /// What it needed, and why.
  std::string detail;
  std::string result;
  /// Whether it went well for the one who rolled.
  bool success = false;
  std::string_view rule;
};

/// How an event that is not a roll is told in the log.
struct News {
  /// Empty for most events.
  std::string text;
  std::string_view rule;
  /// Whether it is the doing of the roll before it.
  bool consequence = false;
  /// Whether it is said only once when it comes twice running, as each leg of one charge does.
  bool merges = false;
};

}  // namespace mettle::ui
