#include "analysis/unit_price.hpp"

#include <cmath>

namespace mettle {
namespace {

/// The logarithm of its worth, where plain foot is 0. The weights are a ridge regression on the shipped eras' prices.
double logWorthOf(const bravado::UnitType& type) {
  // In the order of `Kind`, and of `UnitTrait`.
  constexpr std::array ofKind{0.0, -0.06, 0.07, -0.01};
  constexpr std::array ofTrait{0.07, 0.18,  0.05, 0.08, -0.11, 0.07, 0.03, 0.24,
                               0.01, -0.03, 0.01, 0.03, 0.22,  0.24, -0.07};

  double worth = entryFor(type.kind, ofKind) + (0.18 * std::log(type.move / 6.0)) + (0.07 * type.protection);
  for (const bravado::UnitTrait trait : type.traits) worth += entryFor(trait, ofTrait);
  if (type.longRange == 0) return worth + (0.15 * type.melee);

  // Melee counts for less in those who fire.
  const double ranges = (0.19 * std::log1p(type.longRange / 3.0)) + (0.11 * std::log1p(type.shortRange / 3.0));
  return worth + ranges + (0.12 * type.fire) + (0.04 * type.melee);
}

}  // namespace

int suggestedPrice(const bravado::Era& era, const bravado::UnitType& type) {
  // What plain foot would cost, going by each of the others.
  std::vector<double> bases;
  for (const bravado::UnitType& other : era.types) {
    if (other.name != type.name) bases.push_back(other.points / std::exp(logWorthOf(other)));
  }
  std::ranges::sort(bases);

  const double base =
      bases.empty() ? 3.0 * scaleOf(era.tariff) : (bases[bases.size() / 2] + bases[(bases.size() - 1) / 2]) / 2;
  return static_cast<int>(std::lround(std::clamp<double>(base * std::exp(logWorthOf(type)), 1, bravado::maxPoints)));
}

}  // namespace mettle
