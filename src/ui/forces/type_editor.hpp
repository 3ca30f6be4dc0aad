#pragma once

#include "games/bravado/era.hpp"
#include "ui/kit/ui.hpp"

namespace mettle::ui {

/// A name that is being typed may pass through another type's, so a clash gets a number and is not refused.
std::string unusedTypeName(const bravado::Era& era, std::string_view name, const bravado::UnitType* own = nullptr);
/// A row with a distance and its stepper.
void inchesRow(Ui& ui, Rect& column, std::string_view name, std::uint8_t& value);

/// Everything about one of the era's types, cut from the top of the column. The price of one that `isNew` follows the
/// suggestion until it is changed by hand.
void drawTypeEditor(Ui& ui, Rect& column, const bravado::Era& era, bravado::UnitType& type, bool isNew);

}  // namespace mettle::ui
