#pragma once

// Pages to print, as HTML that fits both A4 and Letter, and plain text for a forum.

#include "store/document.hpp"
#include "ui/kit/ui.hpp"

namespace mettle::ui {

/// Empty for a document that is not a squad, an army, a company or a monster.
std::string plainTextOf(const store::Document& document);
/// A squad's or a company's list and cards, an army's list, or a monster's card.
void printDocument(Ui& ui, const store::Document& document);
/// A list of them, and a card for each.
void printMonsters(Ui& ui, std::span<const brigandine::Class> kinds);

}  // namespace mettle::ui
