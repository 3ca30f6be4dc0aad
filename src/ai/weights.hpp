#pragma once

#include <string>

#include "ai/features.hpp"

namespace mettle::ai {

using Weights = std::array<Features, countOf<Topic>>;

/// Adds lines of "topic feature thousandths". Throws BadInput at one that is not.
void readWeights(Weights& weights, std::string_view text);
std::string textOf(const Weights& weights, Topic first, Topic last);

enum class Level : std::uint8_t { veteran, marshal };
constexpr std::string_view namesOf(Level) { return "veteran marshal"; }
/// Those in weights/, which `mettle-cli tune` makes.
const Weights& weightsOf(Level level);

}  // namespace mettle::ai
