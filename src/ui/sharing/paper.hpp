#pragma once

// Pages to print, as HTML that fits both A4 and Letter, and plain text for a forum.

#include "store/document.hpp"
#include "ui/kit/ui.hpp"

namespace mettle::ui {

/// Empty for a document that is not a squad, an army or a company.
std::string plainTextOf(const store::Document& document);
/// A squad's or a company's list and cards, or an army's list.
void printDocument(Ui& ui, const store::Document& document);
void printReference(Ui& ui, GameId game);

}  // namespace mettle::ui
