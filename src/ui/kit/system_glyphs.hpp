#pragma once

#include "platform/platform.hpp"
#include "render/painter.hpp"

namespace mettle::ui {

/// Gives the font that was added last whatever glyphs it lacks, from the system's fonts. The platform must outlive it.
void mergeSystemGlyphs(Platform& platform, Face face);

}  // namespace mettle::ui
