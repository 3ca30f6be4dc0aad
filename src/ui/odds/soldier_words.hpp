#pragma once

// Soldiers' rolls and events in words.

#include "games/brigandine/soldier_scene.hpp"
#include "match/match.hpp"
#include "ui/words/log_words.hpp"

namespace mettle::ui {

/// "2d6, each on 4+: attk 2HF against LF"
std::string needOf(const Check& check);
RollWords soldierWords(const brigandine::SoldierScene& scene, const Setup& setup, const Rolled& rolled);
News soldierNews(const brigandine::SoldierScene& scene, const Setup& setup, const Event& event);

}  // namespace mettle::ui
