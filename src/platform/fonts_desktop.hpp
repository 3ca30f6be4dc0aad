#pragma once

#include <optional>

#include "platform/glyph.hpp"

namespace mettle {

/// From whichever installed font has it, as Fontconfig chooses.
std::optional<Glyph> installedGlyph(char32_t character, int pixels, bool bold);

}  // namespace mettle
