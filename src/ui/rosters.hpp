#pragma once

// Squads and armies in lists.

#include "ui/app.hpp"

namespace mettle::ui {

using AnyRoster = std::variant<brigandine::Roster, bravado::Army>;

const Banner& bannerOf(const AnyRoster& roster);
/// "squad" or "army"
std::string_view nounFor(GameId game);

/// A roster that is saved, or ready-made if it has no key.
struct ListedRoster {
  std::string key;
  AnyRoster roster;
};

struct RosterList {
  /// The saved ones, newest first, then the ready-made ones.
  std::vector<ListedRoster> rosters;
  int unreadable = 0;
};
RosterList listRosters(App& app, GameId game);

/// Blank rosters, with suggested names.
brigandine::Roster newSquad(App& app, brigandine::Terms terms = {});
bravado::Army newArmy(App& app, const bravado::Era& era);

/// What a screen wants for one of its seats. The screen waits underneath while the roster is chosen or built.
struct RosterRequest {
  GameId game{};
  Side side = 0;
  /// What a new one starts with.
  brigandine::Terms terms;
  std::optional<bravado::Era> era;
  /// V1: those that other armies bring to its side.
  std::size_t alliedCommanders = 0;
  /// What else this screen has against a roster, if anything.
  std::function<std::string(const AnyRoster&)> objection;
  std::function<void(Ui&, const ListedRoster&)> take;
};

/// The request for a seat of this battle, which has yet to say what is to `take` the roster.
RosterRequest rosterRequestIn(const Setup& setup, Seat seat);
/// Why the roster cannot take the seat; empty if it can. With no request, it is for a side of its own in its usual
/// game.
std::string objectionTo(const AnyRoster& roster, const std::optional<RosterRequest>& request);
/// Visits the builder for this roster.
void visitBuilder(App& app, const ListedRoster& listed, const RosterRequest& request);
/// Puts it in the seat, with captains if the game needs them.
void seatRoster(Setup& setup, Seat seat, const AnyRoster& roster);

/// A roster's arms, name, size and pieces. Unless the table says whether it is `legal`, its own terms do.
/// `kinds` are a battle's own classes, if it has any.
void drawSummary(Ui& ui, Rect rect, const AnyRoster& roster, Side side, std::optional<bool> legal = {},
                 const brigandine::Classes* kinds = nullptr);

void drawHost(Ui& ui, Rect rect, const brigandine::Roster& host, const brigandine::Classes& kinds);

inline constexpr float seatCardHeight = 250;
/// What a player has asked to do about his roster.
enum class SeatWish : std::uint8_t { none, choose, edit };
/// One player's card in a battle's set-up: his roster, and who plays it.
SeatWish drawSeatCard(Ui& ui, Rect rect, std::string_view seatName, const AnyRoster& roster, Side side, bool legal,
                      Controller& controller, const brigandine::Classes* kinds = nullptr);

/// The same for the referee and his monsters. Returns whether he asked to choose them.
bool drawHostCard(Ui& ui, Rect rect, const brigandine::Roster& host, const brigandine::Classes& kinds,
                  Controller& controller, bool mayBeByLink = true);
/// Warband for a squad that has named captains, and otherwise Brigandine.
GameId usualGameOf(const brigandine::Roster& squad);

/// The dialog in which a player chooses his roster.
class RosterPicker {
 public:
  void open(App& app, RosterRequest request);
  /// Opens this or the builder, as a seat's card has asked.
  void grant(App& app, SeatWish wish, const ListedRoster& seated, RosterRequest request);
  void draw(Ui& ui, App& app);

 private:
  std::optional<RosterRequest> request_;
  std::vector<ListedRoster> rosters_;
};

}  // namespace mettle::ui
