#pragma once

#include "engine/event.hpp"
#include "ui/kit/ui.hpp"
#include "ui/words/log_words.hpp"

namespace mettle::ui {

/// The height that the banner needs, with its margins.
inline constexpr float rollBannerRoom = 124;

/// The dice of the roll being acted out, tumbling and then at rest, at the top of `room`.
void drawRollBanner(Ui& ui, Rect room, const Rolled& rolled, const RollWords& words, Side side, float progress);

}  // namespace mettle::ui
