#pragma once

#include "match/off_map.hpp"
#include "ui/battle/game_view.hpp"
#include "ui/odds/odds_panel.hpp"

namespace mettle::ui {

/// The kinds of attack that a piece could make off the map, now or once its player's turn of this phase comes.
std::vector<Verb> attacksOffMap(const Match& match, PieceId id);

/// An attack between two pieces on a real table. Each fact that a map would supply is a switch.
class AttackDialog {
 public:
  AttackDialog(const Match& match, PieceId attacker);
  /// Returns whether it is still open.
  bool draw(Ui& ui, Battle& battle, const GameView& view);

 private:
  struct Plan {
    Action attack;
    Facts facts;
    bool far = false;
    bool movedFirst = false;
    /// The slot of his kit, unless it is the obvious one.
    std::optional<std::uint8_t> weapon;
    /// For the attacker and the target.
    std::array<bool, 2> led{};

    bool operator==(const Plan&) const = default;
  };

  void aimAt(const Match& match, PieceId target);
  int weaponOf(const Match& match) const;
  /// Sets the two out, and gives the action.
  Objection prepare(Match& match, Action& attack) const;
  void drawFacts(Ui& ui, Rect& column, const Match& match);

  Plan plan_;
  /// What `odds_` and `refusal_` are for.
  std::optional<Plan> tried_;
  OddsTable odds_;
  Objection refusal_;
};

}  // namespace mettle::ui
