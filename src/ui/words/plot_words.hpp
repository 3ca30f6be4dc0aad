#pragma once

// A scenario's story in words: for its editor, its briefing, its buttons and the log.

#include "match/match.hpp"
#include "ui/words/log_words.hpp"

namespace mettle::ui {

/// "at the west edge", "near Alder Ford" or "at column 4, row 7"
std::string whereIs(const Battlefield& battlefield, const Zone& place);

/// A clause, such as "2 Blue pieces withdraw".
std::string wordsOfCondition(const Setup& setup, const Condition& condition);
/// A sentence, such as "When round 3 comes: Orc 1 comes on at the north edge." It leaves out any text that is shown.
std::string wordsOfTrigger(const Setup& setup, const Trigger& trigger);
/// A name as it is written after other words: "the relic" for "The relic", but "The Ditchers" as it is.
std::string inSentence(std::string name);

/// The text that a trigger shows or, if it has none, what it does.
std::string taleOf(const Setup& setup, const Trigger& trigger);

/// What the players may know at this point in a story, as sentences: its goals; and its ways out, gates and announced
/// triggers.
std::vector<std::string> tasksOf(const Setup& setup, const Progress& progress);
std::vector<std::string> noticesOf(const Setup& setup, const Progress& progress);

/// "Open the gate", "Free Wystan" or "Withdraw Hugh"
std::string labelOfFieldAction(const Match& match, const Action& action);

constexpr bool isOfStory(Test test) { return test == Test::batter || test == Test::chance || isOfDelve(test); }
RollWords storyRollWords(const Match& match, const Rolled& rolled);
/// Empty for an event that is not the story's. It must be one of the match's own record.
News storyNews(const Match& match, const Event& event);

}  // namespace mettle::ui
