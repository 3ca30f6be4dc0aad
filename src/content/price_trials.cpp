#include "content/price_trials.hpp"

#include <cmath>
#include <ranges>

#include "content/armies.hpp"
#include "content/made_up.hpp"

namespace mettle::content {
namespace {

/// The log-odds of winning rise about this much for each unit of the logarithm of an army's points.
constexpr double oddsForPoints = 4.5;
/// A type is made as cheap as it can be without scoring more than these, which leave room for chance below the limit.
constexpr Showing roughAim{0.53, 0.54};
/// One price that is still out of bounds is moved less far, since that disturbs the others.
constexpr Showing closeAim{0.56, 0.58};
constexpr int usualPrice = 40;

int pointsOfUnits(const bravado::Army& army) {
  int points = 0;
  for (const bravado::Unit& unit : army.units) points += army.era.find(unit.type)->points;
  return points;
}

/// Adds units of the type, or a mix if it is null, up to so many points on average.
void spendUpTo(int points, const bravado::UnitType* type, bravado::Army& army, Random& random) {
  while (army.units.size() < bravado::maxUnits) {
    const bravado::UnitType& next = type != nullptr ? *type : *mostWanted(army, bravado::maxPoints, random);
    if (random.below(next.points) >= points - pointsOfUnits(army)) return;
    addUnit(army, next);
  }
}

void shuffleUnits(bravado::Army& army, Random& random) {
  for (std::size_t i = 1; i < army.units.size(); ++i)
    std::swap(army.units[i], army.units[static_cast<std::size_t>(random.below(static_cast<int>(i) + 1))]);
}

double scoreIn(Trial trial, const bravado::Era& era, const bravado::UnitType& type, Board board, int games,
               Random& random) {
  double sum = 0;
  for (int game = 0; game < games; ++game) {
    Setup setup = battleOf(trial, era, type, board, random);
    const auto own = static_cast<Side>(game % 2);
    std::vector<bravado::Army>& armies = std::get<bravado::Forces>(setup.forces).rosters;
    std::swap(armies[0], armies[own]);
    setup.leaveTo({Controller::veteran, Controller::veteran});

    Match match(std::move(setup), static_cast<std::uint32_t>(random.next()));
    while (match.advance()) {
    }
    sum += scoreOf(match.table().outcome, own);
  }
  return sum / games;
}

double logOdds(double score) {
  score = std::clamp(score, 0.03, 0.97);
  return std::log(score / (1 - score));
}

/// The logarithm of the factor on its price that would bring the higher of its two scores to the aim.
double riseFor(Showing showing, Showing aim) {
  // A quarter of an army tells less, and its figure is the noisier for that.
  const double forQuarter = 3 * (logOdds(showing.quarter) - logOdds(aim.quarter)) / oddsForPoints;
  const double forAlone = (logOdds(showing.alone) - logOdds(aim.alone)) / oddsForPoints;
  return std::clamp(std::max(forQuarter, forAlone), -0.5, 0.5);
}

std::uint8_t roundedPrice(double price) {
  return static_cast<std::uint8_t>(std::clamp(static_cast<int>(std::lround(price)), 1, bravado::maxPoints));
}

}  // namespace

Setup battleOf(Trial trial, const bravado::Era& era, const bravado::UnitType& type, Board board, Random& random) {
  const int flags = random.below(4);
  Setup setup = madeUpGround(GameId::bravado, board, flags, random);
  const int points = usualPointsOf(era);

  bravado::Army tried{{"Trial"}, era, {.units = bravado::maxUnits}};
  for (int i = 0; i < bravado::usualCommanders; ++i) addCommander(tried, random);
  bravado::Army mixed = tried;
  spendUpTo(points, nullptr, mixed, random);
  shuffleUnits(mixed, random);

  if (trial == Trial::quarter) {
    tried.units = mixed.units;
    while (4 * pointsOfUnits(tried) > (3 * points) + (2 * era.find(tried.units.back().type)->points))
      tried.units.pop_back();
  }
  spendUpTo(points, &type, tried, random);
  formUp(tried);
  formUp(mixed);

  setup.forces = bravado::Forces{bravado::usualOptions, {std::move(tried), std::move(mixed)}};
  return setup;
}

Showing showingOf(const bravado::Era& era, const bravado::UnitType& type, Board board, int games, Random& random) {
  const double alone = scoreIn(Trial::alone, era, type, board, games, random);
  return {alone, scoreIn(Trial::quarter, era, type, board, games, random)};
}

int fairerPrice(int points, Showing showing) {
  const int wanted = roundedPrice(points * std::exp(riseFor(showing, closeAim)));
  return roundedPrice(showing.isTooCheap() ? std::max(wanted, points + 1) : std::min(wanted, points - 1));
}

bravado::Era repriced(bravado::Era era, std::span<const Showing> showings, double gain) {
  std::vector<double> prices;
  double sum = 0;
  int shares = 0;
  for (const auto& [type, showing] : std::views::zip(era.types, showings)) {
    prices.push_back(type.points * std::exp(gain * riseFor(showing, roughAim)));
    sum += shareOf(type) * prices.back();
    shares += shareOf(type);
  }

  for (const auto& [type, price] : std::views::zip(era.types, prices))
    type.points = roundedPrice(price * usualPrice * shares / sum);
  era.tariff = bravado::Tariff::fine;
  return era;
}

}  // namespace mettle::content
