#pragma once

#include "render/lamplight.hpp"
#include "render/recording.hpp"
#include "ui/battle/game_view.hpp"

namespace mettle::ui {

/// Exploring, on the battle screen: what the party is asked between fights, and the light and marks on the map.
/// delve_desk.cpp has the parchment, delve_map.cpp the map, and party_dialog.cpp the party's order and load.
class DelveDesk {
 public:
  /// Whether the player is being asked where to go next.
  static bool asks(const Battle& battle) { return battle.ready() && battle.match().scene().isExploring(); }

  // While it asks.
  Decision decision(Battle& battle);
  void drawNotes(Ui& ui, Rect& column, Battle& battle);
  /// A press on a door or a room picks it, and another takes the gold button's step there.
  void point(Ui& ui, Battle& battle, const Pointing& pointing);
  void drawDialogs(Ui& ui, Battle& battle, const GameView& view);

  /// The gloom and the light, and what the party has found.
  void drawOnMap(Ui& ui, const Camera& camera, Battle& battle);

  /// Where the camera should go besides the party's room, if anywhere.
  std::optional<Point> placeInMind(const Battle& battle) const;

 private:
  /// A door, or a room, which is the party's own unless another has been picked.
  struct Focus {
    DoorId door = nobody;
    RoomId room = nobody;

    bool operator==(const Focus&) const = default;
  };

  /// A venture as the parchment offers it.
  struct Offer {
    Action action;
    std::string label;
    std::string terms;
    /// Empty if no die is thrown.
    std::string chance;
  };

  /// What is on the parchment. It is worked out when the question or the focus changes.
  struct Page {
    std::vector<std::pair<std::string, Focus>> tabs;
    std::string text;
    std::vector<Offer> offers;
    std::optional<Offer> gold;
    std::string warning;
  };

  // delve_desk.cpp
  void catchUp(const Battle& battle);
  void attend(const Battle& battle, Focus focus);
  void take(Ui& ui, Battle& battle, const Action& action);
  void press(Ui& ui, Battle& battle, Focus focus);

  // delve_map.cpp
  void drawDoors(Ui& ui, const Camera& camera, Battle& battle);

  // party_dialog.cpp
  void drawParty(Ui& ui, Rect& column, Battle& battle, const GameView& view);

  Battle::Seen seen_;
  Focus focus_;
  /// Where the party was when it was last asked, and how many fights it had had.
  RoomId room_ = nobody;
  std::uint8_t fights_ = 0;
  Page page_;
  bool showsParty_ = false;
  bool asksToLeave_ = false;
  Lamplight lamplight_;
  Recording furniture_;
  Rect furnishedBoard_;
  Battle::Seen furnishedAt_;
};

/// D1, D3, D8: time, light, rations and the alarm, in one row.
void drawSupplies(Ui& ui, Rect row, const Battle& battle);

}  // namespace mettle::ui
