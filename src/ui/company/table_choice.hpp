#pragma once

#include "ui/kit/choice.hpp"
#include "ui/shell/open_table.hpp"

namespace mettle::ui {

/// What holds a company up at its live table, if anything does. It takes the place of the road's own choices.
std::optional<Choice> holdUpAt(OpenTable& table);

}  // namespace mettle::ui
