#include "analysis/luck.hpp"

#include <cmath>

namespace mettle {
namespace {

using brigandine::Odds;

/// Results beyond this are too rare to move an average.
constexpr brigandine::Toughness counting{48};

Odds once(double chance) { return {{1 - chance, chance}}; }

/// The chance of each result of one die.
Odds facesOf(Throw dice) {
  Odds odds;
  for (int face = 0; face <= counting.hitsLeft; ++face) {
    odds.damage.push_back(dice.explodes ? chanceOfExactly(dice, face)
                                        : static_cast<double>(canShow(dice, 0, face)) / std::max(1, sides(dice.die)));
  }
  return odds;
}

/// The hits that a defence might have cancelled, of those in the attack before it.
Odds cancelledOf(const Rolled& attack, Throw defence) {
  const int hits = brigandine::skirmishHits(attack.faces, attack.check.need);
  Odds odds = brigandine::skirmishOdds(attack.faces, attack.check.need, defence, {hits});
  std::ranges::reverse(odds.damage);
  return odds;
}

std::pair<Luck, Odds> oddsOf(const Rolled& rolled, const Rolled* before) {
  const Check& check = rolled.check;
  switch (check.test) {
    case Test::initiative:
    case Test::rollOff: return {Luck::initiative, facesOf(check.dice)};
    case Test::crush: return {Luck::attacks, facesOf(check.dice)};
    case Test::shot:
    case Test::artillery: return {Luck::attacks, brigandine::missileOdds({&check, 1}, counting)};
    case Test::skirmish:
      return {Luck::attacks, brigandine::skirmishOdds(check.dice, check.need, brigandine::noDefence, counting)};
    case Test::blow: return {Luck::attacks, once(brigandine::chanceOfBlow(check))};
    case Test::fantasy: return {Luck::attacks, once(chanceOnPlainD6(check.dice.count, check.need))};
    case Test::chance:
    case Test::resistance:
    case Test::trap:
    case Test::wander: return {Luck::tests, {}};
    case Test::listen:
    case Test::scout:
    case Test::search:
    case Test::force: return {Luck::tests, once(chanceAtLeast(check.dice, check.need))};
    case Test::parry: return {Luck::defences, once(chanceAtLeast(check.dice, check.need))};
    case Test::defence: return {Luck::defences, before != nullptr ? cancelledOf(*before, check.dice) : Odds{}};
    default: return {Luck::tests, once(chanceOnPlainD6(check.dice.count, check.need))};
  }
}

/// What one roll adds to the fortune of its kind, whatever its dice show.
struct Prospect {
  Luck kind{};
  bool counts = false;
  double mean = 0;
  double variance = 0;
};

Prospect prospectOf(const Rolled& rolled, const Rolled* before) {
  const auto [kind, odds] = oddsOf(rolled, before);
  Prospect prospect{kind, !odds.damage.empty(), odds.expected()};

  for (std::size_t result = 0; result < odds.damage.size(); ++result) {
    const double off = static_cast<double>(result) - prospect.mean;
    prospect.variance += odds.damage[result] * off * off;
  }
  return prospect;
}

/// A battle makes the same few checks over and over, so each is worked out once.
class Prospects {
 public:
  Prospect of(const Rolled& rolled, const Rolled* before) {
    constexpr std::size_t mostKept = 200;
    const auto known = std::ranges::find(known_, rolled.check, &Known::first);
    if (known != known_.end()) return known->second;

    const Prospect prospect = prospectOf(rolled, before);
    const bool dependsOnAttack = rolled.check.test == Test::defence;
    if (!dependsOnAttack && known_.size() < mostKept) known_.emplace_back(rolled.check, prospect);
    return prospect;
  }

 private:
  using Known = std::pair<Check, Prospect>;
  std::vector<Known> known_;
};

}  // namespace

double Fortune::luck() const { return variance > 1e-9 ? (actual - expected) / std::sqrt(variance) : 0; }

Fortunes fortunesOf(const Record& record) {
  Fortunes fortunes;
  Prospects prospects;
  const Rolled* before = nullptr;
  for (const Event& event : record.events) {
    const auto* rolled = std::get_if<Rolled>(&event);
    if (rolled == nullptr) continue;

    const auto [kind, counts, mean, variance] = prospects.of(*rolled, before);
    before = rolled->check.test == Test::skirmish ? rolled : nullptr;
    if (!counts) continue;

    Fortune& fortune = fortunes[record.setup.players[rolled->seat].side][indexOf(kind)];
    ++fortune.rolls;
    fortune.actual += kind == Luck::initiative ? total(rolled->faces) : rolled->successes;
    fortune.expected += mean;
    fortune.variance += variance;
  }
  return fortunes;
}

}  // namespace mettle
