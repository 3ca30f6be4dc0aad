#pragma once

// The HTML of a printed page.

#include "content/rulebook.hpp"
#include "games/all/game_facts.hpp"
#include "ui/kit/ui.hpp"

namespace mettle::ui {

std::string escaped(std::string_view text);
/// `tag` may have attributes.
std::string element(std::string_view tag, std::string_view html);
std::string textElement(std::string_view tag, std::string_view text);
std::string htmlOf(const content::Grid& grid, std::string_view tag = "table");
std::string tickBox(bool ticked);

/// It ends with the credit that is due for the game's rules.
void printPage(Ui& ui, GameId game, std::string_view title, std::string_view bodyTag, std::string_view html);

}  // namespace mettle::ui
