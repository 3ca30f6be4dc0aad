// Squads and armies: in lists, at a glance, on the cards of a set-up, and on their way to a seat.
#pragma once

#include <map>

#include "games/all/game_facts.hpp"
#include "ui/shell/app.hpp"
#include "ui/shell/roster_request.hpp"

namespace mettle::ui {

// Any roster, and lists of them (rosters.cpp).

const Banner& bannerOf(const AnyRoster& roster);
ForceKind forceKindOf(const AnyRoster& roster);
/// "squad" or "army"
std::string_view nounFor(ForceKind kind);
/// Warband for a squad that has named captains, and otherwise Brigandine.
GameId usualGameOf(const brigandine::Roster& squad);
GameId usualGameOf(const AnyRoster& roster);

/// The saved rosters of one kind, newest first, and the ready-made ones. A saved one is read only when it is asked for.
class RosterList {
 public:
  /// So many of the newest are always shown, wherever they lie, which puts them within reach of the keyboard.
  static constexpr std::size_t alwaysShown = 40;

  RosterList() = default;
  RosterList(const App& app, ForceKind kind);

  std::size_t savedCount() const { return keys_.size(); }
  /// Null if it cannot be read. It lasts until the next call.
  const ListedRoster* saved(App& app, std::size_t index);
  /// The same, but null too for one beyond the newest whose place is out of view.
  const ListedRoster* shownAt(const Ui& ui, Rect place, App& app, std::size_t index);
  const std::vector<ListedRoster>& readyMade() const { return readyMade_; }

 private:
  std::vector<std::string> keys_;
  std::map<std::size_t, std::optional<ListedRoster>> read_;
  std::vector<ListedRoster> readyMade_;
};
/// None if it cannot be read as a roster.
std::optional<ListedRoster> savedRoster(App& app, const std::string& key);

/// Blank rosters, with suggested names.
brigandine::Roster newSquad(App& app, brigandine::Terms terms = {});
bravado::Army newArmy(App& app, const bravado::Era& era);
/// A squad takes the `terms`. An army takes the `era`, or else the usual one.
AnyRoster newRoster(App& app, ForceKind kind, brigandine::Terms terms = {},
                    const std::optional<bravado::Era>& era = {});

// At a glance (roster_summary.cpp).

/// A roster's arms, name, size and pieces. Unless the table says whether it is `legal`, its own terms do.
/// `kinds` are a battle's own classes, if it has any.
void drawSummary(Ui& ui, Rect rect, const AnyRoster& roster, Side side, std::optional<bool> legal = {},
                 const brigandine::Classes* kinds = nullptr);
void drawHorde(Ui& ui, Rect rect, const brigandine::Roster& horde, const brigandine::Classes& kinds);

/// A force's shield, which changes when pressed, and its name.
void bannerEditor(Ui& ui, Rect row, std::string_view label, Banner& banner);

// The cards of a set-up (seat_card.cpp).

inline constexpr float seatCardHeight = 250;
/// What a player has asked to do about his roster.
enum class SeatWish : std::uint8_t { none, choose, edit };

/// One player's card in a battle's set-up: his roster, and who plays it.
SeatWish drawSeatCard(Ui& ui, Rect rect, std::string_view seatName, const AnyRoster& roster, Side side, bool legal,
                      Controller& controller, const brigandine::Classes* kinds = nullptr);
/// For a delve, whose monsters are a secret: only who plays them.
void drawRefereeCard(Ui& ui, Rect rect, Controller& controller);
/// The same for the referee and his monsters. Returns whether he asked to choose them.
bool drawHordeCard(Ui& ui, Rect rect, const brigandine::Roster& horde, const brigandine::Classes& kinds,
                   Controller& controller, bool mayBeByLink = true);

// Getting a roster for a seat (roster_request.cpp).

/// The request for a seat of this battle, which has yet to say what is to `take` the roster.
RosterRequest rosterRequestIn(const Setup& setup, Seat seat);
/// Why the roster cannot take the seat; empty if it can. With no request, it is for a side of its own in its usual
/// game.
Remark objectionTo(const AnyRoster& roster, const std::optional<RosterRequest>& request);
/// The builder of squads or of armies, open on this roster.
std::unique_ptr<Screen> builderFor(const ListedRoster& listed, const std::optional<RosterRequest>& request = {});
/// Visits the builder for this roster.
void visitBuilder(App& app, const ListedRoster& listed, const RosterRequest& request);
/// Puts it in the seat, with captains if the game needs them.
void seatRoster(Setup& setup, Seat seat, const AnyRoster& roster);

/// The dialog in which a player chooses his roster.
class RosterPicker {
 public:
  void open(App& app, RosterRequest request);
  bool isOpen() const { return request_.has_value(); }
  /// Opens this or the builder, as a seat's card has asked.
  void grant(App& app, SeatWish wish, const ListedRoster& seated, RosterRequest request);
  void draw(Ui& ui, App& app);

 private:
  std::optional<RosterRequest> request_;
  RosterList rosters_;
};

}  // namespace mettle::ui
