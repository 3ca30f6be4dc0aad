#pragma once

// The switches of a battle's options, for set-up, the editor and a company. Each is cut from the top of the column.

#include "match/setup.hpp"
#include "ui/kit/ui.hpp"

namespace mettle::ui {

/// The switch between hexes and tape, which takes a rectangle instead. Returns whether it was pressed.
bool pickBoard(Ui& ui, Rect rect, Board& board);
/// `names` are those of no side, of Blue and of Red.
void pickSideOrNone(Ui& ui, Rect& column, std::string_view group, const std::array<std::string_view, 3>& names,
                    std::optional<Side>& side);

void drawMeleeRules(Ui& ui, Rect& column, brigandine::MeleeRules& melee);
/// Man-to-man, initiative and surprise. `together` is for players against monsters.
void drawRoundOptions(Ui& ui, Rect& column, brigandine::Options& options, bool together);
/// B4, B5, B9: what a roster may have beyond the usual.
void drawLiberties(Ui& ui, Rect& column, brigandine::Terms& terms);
void drawFlattening(Ui& ui, Rect& column, brigandine::Flattening& flattening);
void drawLongGame(Ui& ui, Rect& column, bool& longGame);
/// V10: Simple Bravado and the two Short Turns.
void drawCommandRules(Ui& ui, Rect& column, bravado::CommandRules& rules);
void drawSpecialRules(Ui& ui, Rect& column, bravado::Options& options);
/// The referee and real dice, and unless the battle has `begun`, playing without a map.
void drawPlayMode(Ui& ui, Rect& column, PlayMode& playMode, bool begun = false);

void drawOpenArmoury(Ui& ui, Rect& column, brigandine::Terms& terms);

}  // namespace mettle::ui
