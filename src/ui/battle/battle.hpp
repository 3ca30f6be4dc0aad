#pragma once

#include "ui/battle/battle_state.hpp"
#include "ui/shell/app.hpp"
#include "ui/shell/keeper.hpp"

namespace mettle::ui {

/// A match on the screen. To its state it adds the clock, the saving, the sounds, and an alert for each refusal.
class Battle : public BattleState {
 public:
  /// The events after the first `seen` are acted out.
  Battle(Match match, Keeper keeper, std::size_t seen);

  const Keeper& keeper() const { return keeper_; }
  void leave(App& app) const;
  /// The live table that it is played at, or null.
  OpenTable* table() const { return keeper_.table.get(); }

  /// Call in each frame. It lets the computer play a little, saves if that is due, and acts out what has happened.
  void tick(Ui& ui, App& app);
  /// A step of the dice or the computer, between frames.
  Work work();

  /// Takes a person's actions as one step that can be undone. If one is refused, it says why and stops there.
  void submit(Ui& ui, std::span<const Action> actions);
  void enterDice(Ui& ui, const std::optional<Faces>& faces);
  void tell(Ui& ui, std::span<const Fact> facts);
  /// The referee's word. Says why if that is refused, and returns whether it was not.
  bool amend(Ui& ui, const Amendment& amendment);

 private:
  void playSlice(Ui& ui);

  Keeper keeper_;
};

}  // namespace mettle::ui
