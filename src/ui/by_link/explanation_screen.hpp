#pragma once

#include "exchange/link_moves.hpp"
#include "ui/shell/app.hpp"

namespace mettle::ui {

/// This device's copy of a battle, and what a link is to it.
struct LocalCopy {
  std::string key;
  Record record;
  exchange::Received received;
};

/// Says why a link does not continue a battle here, and what can be done.
std::unique_ptr<Screen> explanationScreen(store::LinkMove linkMove, std::optional<LocalCopy> copy);

}  // namespace mettle::ui
