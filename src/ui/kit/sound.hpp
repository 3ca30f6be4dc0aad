#pragma once

#include <cstdint>
#include <vector>

namespace mettle::ui {

enum class Cue : std::uint8_t { step, dice, arrow, hit, fall, horn };

/// A short, quiet sound, at `sampleRate`.
std::vector<float> samplesOf(Cue cue);

}  // namespace mettle::ui
