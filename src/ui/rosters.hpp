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

/// A roster's arms, name, size and pieces. Unless the table says whether it is `legal`, its own terms do.
/// `kinds` are a battle's own classes, if it has any.
void drawSummary(Ui& ui, Rect rect, const AnyRoster& roster, Side side, std::optional<bool> legal = {},
                 const brigandine::Classes* kinds = nullptr);

void drawHost(Ui& ui, Rect rect, const brigandine::Roster& host, const brigandine::Classes& kinds);

inline constexpr float seatCardHeight = 250;
/// One player's card in a battle's set-up: his roster, and who plays it. Returns whether he asked for another roster.
bool drawSeatCard(Ui& ui, Rect rect, std::string_view seatName, const AnyRoster& roster, Side side, bool legal,
                  Controller& controller, const brigandine::Classes* kinds = nullptr);

/// The same for the referee and his monsters. Returns whether he asked to choose them.
bool drawHostCard(Ui& ui, Rect rect, const brigandine::Roster& host, const brigandine::Classes& kinds,
                  Controller& controller, bool mayBeByLink = true);
/// Warband for a squad that has named captains, and otherwise Brigandine.
GameId usualGameOf(const brigandine::Roster& squad);

/// The dialog in which a player chooses his roster.
class RosterPicker {
 public:
  void open(std::vector<ListedRoster> rosters, GameId game, Side side);
  /// Returns the roster once one is picked. `muster` is called if he would rather make a new one.
  std::optional<AnyRoster> draw(Ui& ui, const std::function<void()>& muster);

 private:
  std::optional<std::vector<ListedRoster>> rosters_;
  GameId game_{};
  Side side_ = 0;
};

}  // namespace mettle::ui
