#include "ui/forces/check_roller.hpp"

#include "core/dice_source.hpp"
#include "games/brigandine/checks.hpp"
#include "ui/forces/soldier_card.hpp"
#include "ui/kit/containers.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {

using namespace brigandine;

Faces thrownNow(Ui& ui, Throw dice) {
  ui.sound(Cue::dice);
  std::uint32_t thrown = 0;
  return throwDice(dice, ui.looseDice.next(), thrown);
}

std::string CheckRoller::rollOpposed(Ui& ui, const Roller& roller) const {
  const int own = thrownNow(ui, roller.dice)[0];
  const int other = thrownNow(ui, {against_, 1, true})[0];
  return formatted("{} rolled {} against {}: {}.", roller.name, own, other, own > other ? "passed" : "failed");
}

void CheckRoller::drawRollers(Ui& ui, Rect row, std::span<const Roller> rollers) {
  const bool opposed = kind_ == Kind::opposed;
  Rect odds = row.cutBottom(opposed ? 20 : 0);

  for (std::size_t i = 0; i < rollers.size(); ++i) {
    const Roller& roller = rollers[i];
    if (opposed) {
      const std::string chance = percent(chanceToBeat(roller.dice, against_));
      ui.label(odds.column(i, rollers.size(), 6), chance, sans(15, ui.surface.text), Align::centre);
    }
    if (!button(ui, row.column(i, rollers.size(), 6), formatted("Roll {}", roller.name), {.text = roller.name}))
      continue;

    result_ =
        opposed ? rollOpposed(ui, roller) : formatted("{} rolled {}.", roller.name, int{thrownNow(ui, roller.dice)[0]});
  }
}

void CheckRoller::drawSkill(Ui& ui, Rect& column) {
  numberRow(ui, column, "figures", figures_, 1, mostFigures, concat(figures_));
  numberRow(ui, column, "hits needed", hits_, 1, mostSkillHits, concat(hits_));
  if (!button(ui, column.cutTop(touchSize, 2), formatted("Roll 2d6 · {}", percent(chanceOfSkill(figures_, hits_)))))
    return;

  const int roll = total(thrownNow(ui, twoD6));
  const int scored = skillHits(roll, figures_);
  result_ = formatted("Rolled {}, for {}: {}.", roll, counted(scored, "hit"), scored >= hits_ ? "passed" : "failed");
}

void CheckRoller::draw(Ui& ui, Rect& column, std::span<const Roller> rollers) {
  constexpr std::array<std::string_view, 3> kinds{"Plain roll", "Opposed", "Skill"};
  constexpr std::array hints{"Press a die to roll it.", "It must beat the other die. (B38)",
                             "More figures stand for skill, tools or helpers. (B38)"};

  const auto before = std::pair(kind_, result_);
  if (pick(ui, column.cutTop(touchSize, 6), kinds, kind_, "Check")) result_.clear();
  if (kind_ == Kind::opposed) dieRow(ui, column, "die to beat", against_);

  if (kind_ == Kind::skill) {
    drawSkill(ui, column);
  } else {
    drawRollers(ui, column.cutTop(kind_ == Kind::opposed ? touchSize + 20 : touchSize, 2), rollers);
  }

  const Rect line = column.cutTop(24, 6);
  if (before != std::pair(kind_, result_)) ui.reveal(line);

  const std::string text = result_.empty() ? entryFor(kind_, hints) : result_;
  const Style style = result_.empty() ? sans(14, ui.surface.muted) : serif(19, ui.surface.accent);
  ui.label(line, text, ui.fitted(text, style, line.width(), 12), Align::centre, Role::status);
}

void CheckRoller::drawFor(Ui& ui, Rect& column, const Soldier& soldier, const Class& kind) {
  std::vector<Roller> rollers;
  for (const Stat stat : valuesOf<Stat>) {
    const Die die = soldier.die(stat);
    rollers.push_back({concat(nameOf(stat), ' ', nameOf(die)), checkDiceOf(soldier, kind, stat)});
  }
  draw(ui, column, rollers);
}

}  // namespace mettle::ui
