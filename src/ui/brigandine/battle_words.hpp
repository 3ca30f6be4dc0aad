#pragma once

// Soldiers' rolls and events in words.

#include "games/brigandine/fray.hpp"
#include "ui/battle/game_view.hpp"

namespace mettle::ui {

/// "2d6, each on 4+: attk 2HF against LF"
std::string needOf(const Check& check);
RollWords soldierWords(const brigandine::Fray& fray, const Setup& setup, const Rolled& rolled);
News soldierNews(const brigandine::Fray& fray, const Setup& setup, const Event& event);

}  // namespace mettle::ui
