// How a unit type looks, and how it is put into words.
#pragma once

#include "field/field.hpp"
#include "games/bravado/era.hpp"
#include "render/stands.hpp"
#include "ui/kit/ui.hpp"

namespace mettle::ui {

Figures figuresOf(const bravado::UnitType& type);
Icon iconOf(const bravado::UnitType& type);
using mettle::iconOf;
/// A unit of this type, in good order and facing up the screen.
Stand standOf(const bravado::UnitType& type);
/// The same for one that has Formed since it last moved, or has not.
Stand standOf(const bravado::UnitType& type, bool settled);
/// Whether its fire leaves smoke.
bool smokes(const bravado::UnitType& type, bravado::Period period);

/// "Foot, light · move 9″ · range 3″ / 12″ · melee −1"
std::string describe(const bravado::UnitType& type, const Field& field);
/// "dug in", "limbered"; empty where its traits make nothing of it.
std::string postureInWords(const bravado::UnitType& type, bool settled);
/// The same for one that has Formed, which is never empty for a type that `settles`: "unlimbered".
std::string settledInWords(const bravado::UnitType& type);
/// What a Form order does for a type that `settles`: "Dig in".
std::string_view deedOfSettling(const bravado::UnitType& type);
/// A line for each trait, with its rule, cut from the top of the column.
void drawTraitRules(Ui& ui, Rect& column, std::span<const bravado::UnitTrait> traits);

}  // namespace mettle::ui
