#pragma once

// F13: the rules' questions about a real table, in words.

#include "match/match.hpp"

namespace mettle::ui {

struct FactWords {
  struct Answer {
    std::uint8_t value = 0;
    std::string label;
  };

  /// What it is asked under, with others of its kind. Empty for one that speaks for itself.
  std::string heading;
  /// A switch has one, which is yes. Otherwise exactly one is chosen.
  std::vector<Answer> answers;
};

/// `table` has those who could be named in an answer. The two pieces of an `attack` are called by their parts in it.
FactWords wordsOfFact(const Match& match, const Table& table, const Fact& fact, const Action& attack = {});

}  // namespace mettle::ui
