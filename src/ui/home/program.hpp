#pragma once

#include "platform/platform.hpp"

namespace mettle::ui {

/// The whole program: one screen at a time.
std::unique_ptr<Program> newShell(Platform& platform);

}  // namespace mettle::ui
