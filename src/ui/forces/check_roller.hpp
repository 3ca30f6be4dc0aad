#pragma once

#include "games/brigandine/soldier.hpp"
#include "ui/kit/ui.hpp"

namespace mettle::ui {

/// Dice that belong to no battle.
Faces thrownNow(Ui& ui, Throw dice);

/// B38: plain rolls and both kinds of check, with their odds, for a real table.
class CheckRoller {
 public:
  /// One of the dice that may be rolled.
  struct Roller {
    std::string name;
    Throw dice;
  };

  /// Both are cut from the top of the column.
  void draw(Ui& ui, Rect& column, std::span<const Roller> rollers);
  void drawFor(Ui& ui, Rect& column, const brigandine::Soldier& soldier, const brigandine::Class& kind);

 private:
  enum class Kind : std::uint8_t { plain, opposed, skill };

  void drawRollers(Ui& ui, Rect row, std::span<const Roller> rollers);
  void drawSkill(Ui& ui, Rect& column);
  std::string rollOpposed(Ui& ui, const Roller& roller) const;

  Kind kind_ = Kind::plain;
  Die against_ = Die::d6;
  int figures_ = 1;
  int hits_ = 2;
  /// What came of the last roll.
  std::string result_;
};

}  // namespace mettle::ui
