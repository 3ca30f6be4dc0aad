#pragma once

// The parts of a soldier's card, shared by the builder and the battle. Each term explains itself on hover or tap.

#include "games/brigandine/soldier.hpp"
#include "render/tokens.hpp"
#include "ui/kit/widgets.hpp"

namespace mettle::ui {

Icon iconOf(brigandine::Item item);
/// "Poll axe"
std::string nameOfItem(brigandine::Item item);
/// "Leather", or "No armour".
std::string nameOfArmour(brigandine::Armour armour);

/// Its rank, or its range and ammunition.
Remark remarkOnItem(brigandine::Item item);

std::string_view aboutTrait(brigandine::Trait trait);
/// What sets a class apart, in a sentence or two.
std::string aboutClass(const brigandine::Class& soldierClass);
std::string_view aboutStat(brigandine::Stat stat);

/// The letter on a piece's token: "Sir Miles" has M, and "Orc 12" has its number.
std::string initialOf(std::string_view name);

/// "Infantryman · rank 1", or "Peasant Levy · 3 men".
std::string classLine(const brigandine::Soldier& soldier, const brigandine::Class& soldierClass, int men);

/// "attk 2HF · def 4MF/2 · …", on as many lines as it takes, cut from the top of the column.
void drawClassStats(Ui& ui, Rect& column, const brigandine::Sheet& sheet, bool shoots, Align align = Align::left);
/// The four stat dice in a row, with their names beside them or, in a tall row, below.
void drawStatDice(Ui& ui, Rect row, const brigandine::Stats& stats);
/// A row with a die's name and a stepper, cut from the top of the column. Returns whether it changed.
bool dieRow(Ui& ui, Rect& column, std::string_view name, Die& die, std::string_view group = {});
/// A small shield for each hit, hollow once it is lost. Returns the width taken from the right of the row.
float drawHits(Ui& ui, Rect row, int left, int of, Side side);

bool carriesMissiles(const brigandine::Kit& kit);

}  // namespace mettle::ui
