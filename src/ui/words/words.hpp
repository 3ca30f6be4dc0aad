#pragma once

// The battle in words.

#include "campaign/company.hpp"
#include "match/match.hpp"

namespace mettle::ui {

/// Said once at each end, with the invitation.
inline constexpr std::string_view whatLinksCannotPrevent =
    "Bids and pluck stay secret, and a changed bid, die or move is caught. With no server, nothing can stop a player "
    "from trying a move on a copy to see that move's dice, or from walking away. Later moves' dice cannot be foreseen.";

/// The seats of the people at this screen.
Bounded<Seat, maxSeats> localSeats(const Match& match);
/// Whether it is a battle by link in which no seat is this device's.
bool isOnlooker(const Match& match);
/// For a battle by link, the names of the banners at one end, joined.
std::string nameOfEnd(const Match& match, End end);

/// "Bravado!"
std::string_view titleOf(GameId game);
/// "battle" or "delve"
inline std::string_view nounFor(const Setup& setup) { return setup.isDelve() ? "delve" : "battle"; }
/// "round" or "turn"
std::string_view roundWord(const Setup& setup);
/// "Round 3", or "Deployment".
std::string roundOf(const Setup& setup, int round);
/// "Round 3 · your move"
std::string standingOf(const Match& match);
/// "Day 12 · The Orc Hills"
std::string standingOf(const campaign::Company& company);
/// For a move by link: names the battle, the move and who is to act.
std::string lineFor(const Match& match);
/// "Victory", or "Victory for The Lily Band".
std::string verdictOf(const Match& match);
/// Why it ended so.
std::string reasonOf(const Match& match);
/// F11: how the battle is won.
std::string goalsOf(const Setup& setup);
/// The same at some point in its story. What is only announced, and no goal, is left out if it must be `brief`.
std::string goalsOf(const Setup& setup, const Progress& progress, bool brief = false);

/// The history that led up to an event, which must be one of the record's own and no copy.
inline std::span<const Event> eventsBefore(const Record& record, const Event& event) {
  return {record.events.data(), &event};
}

/// "3, 5"
std::string facesInWords(const Faces& faces);
/// "75%", never rounding a possibility into a certainty.
std::string percent(double chance);
/// "2.5", for a number that is not negative.
std::string tenths(double number);
/// "Woods: costs double, blocks sight, gives cover"
std::string describe(Terrain terrain);

}  // namespace mettle::ui
