#pragma once

#include "match/luck.hpp"
#include "ui/battle/game_view.hpp"

namespace mettle::ui {

/// What the battle screen shows next.
enum class Dialog : std::uint8_t { none, menu, concede, log, forces, result, share, privateLink, hint };

/// The goals, standing orders, the way home, and conceding.
Dialog menuDialog(Ui& ui, App& app, Battle& battle, GameView& view);
Dialog concedeDialog(Ui& ui, Battle& battle);
/// Who won and why, how the dice fell, and what became of everyone.
Dialog resultDialog(Ui& ui, App& app, const Battle& battle, const GameView& view, const Fortunes& fortunes);

}  // namespace mettle::ui
