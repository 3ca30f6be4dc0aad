#include "games/brigandine/odds.hpp"

#include "games/brigandine/blow_tables.hpp"

namespace mettle::brigandine {
namespace {

/// Chances below this cannot change a double that is added to 1.
constexpr double negligible = 1e-19;

using Chances = std::array<double, maxDice + 1>;

/// Row n is the chance that k of n dice do something of the given chance.
std::vector<Chances> binomials(int dice, double chance) {
  std::vector<Chances> rows(static_cast<std::size_t>(dice) + 1);
  rows[0][0] = 1;
  for (std::size_t n = 1; n < rows.size(); ++n) {
    for (std::size_t k = 0; k <= n; ++k)
      rows[n][k] = (rows[n - 1][k] * (1 - chance)) + (k > 0 ? rows[n - 1][k - 1] * chance : 0);
  }
  return rows;
}

/// The same, for showing exactly `score` when none shows more.
std::vector<Chances> diceShowing(Throw dice, int score) {
  const double above = chanceAtLeast(dice, score + 1);
  return binomials(dice.count, above == 1 ? 0 : (chanceAtLeast(dice, score) - above) / (1 - above));
}

int highestLikely(Throw dice) {
  int score = sides(std::max(dice.die, dice.luck));
  while (chanceAtLeast(dice, score + 1) > negligible) ++score;
  return score;
}

/// The chance of each `HitCount`, as both sides' dice are revealed from the highest score down.
class Reveal {
 public:
  Reveal(int attackDice, int defenceDice)
      : attack_(attackDice), defence_(defenceDice), now_(indexOf(attackDice + 1, 0, 0)), next_(now_.size()) {
    now_[0] = 1;
  }

  /// `showing[n][k]`: the chance that k of the n dice still hidden show this score.
  void hits(const std::vector<Chances>& showing) {
    advance([&](int hits, int guards, int standing, double chance) {
      for (int more = 0; hits + more <= attack_; ++more) {
        HitCount count(hits, guards, standing);
        count.addHits(more);
        next_[indexOf(hits + more, guards, count.standing())] += chance * at(showing, attack_ - hits, more);
      }
    });
  }
  void guards(const std::vector<Chances>& showing) {
    advance([&](int hits, int guards, int standing, double chance) {
      for (int more = 0; guards + more <= defence_; ++more) {
        next_[indexOf(hits, guards + more, standing)] += chance * at(showing, defence_ - guards, more);
      }
    });
  }

  Chances standing() {
    Chances chances{};
    advance([&](int, int, int standing, double chance) { chances[static_cast<std::size_t>(standing)] += chance; });
    return chances;
  }

 private:
  static double at(const std::vector<Chances>& rows, int n, int k) {
    return rows[static_cast<std::size_t>(n)][static_cast<std::size_t>(k)];
  }
  std::size_t indexOf(int hits, int guards, int standing) const {
    const int index = (((hits * (defence_ + 1)) + guards) * (attack_ + 1)) + standing;
    return static_cast<std::size_t>(index);
  }

  template <class Spread>
  void advance(Spread spread) {
    std::ranges::fill(next_, 0);
    for (int hits = 0; hits <= attack_; ++hits) {
      for (int guards = 0; guards <= defence_; ++guards) {
        for (int standing = std::max(0, hits - guards); standing <= hits; ++standing) {
          const double chance = now_[indexOf(hits, guards, standing)];
          if (chance > negligible) spread(hits, guards, standing, chance);
        }
      }
    }
    now_.swap(next_);
  }

  int attack_;
  int defence_;
  std::vector<double> now_;
  std::vector<double> next_;
};

/// `attackShowing(score)` gives the rows for `Reveal::hits`.
template <class Showing>
Odds defendedOdds(int dice, int top, Showing attackShowing, int need, Throw defence, Toughness target) {
  Reveal reveal(dice, defence.count);
  for (int score = std::max(top, highestLikely(defence)); score >= need; --score) {
    reveal.hits(attackShowing(score));
    reveal.guards(diceShowing(defence, score));
  }
  return oddsOfHits(reveal.standing(), target);
}

}  // namespace

double Odds::expected() const {
  double sum = 0;
  for (std::size_t amount = 1; amount < damage.size(); ++amount) sum += static_cast<double>(amount) * damage[amount];
  return sum;
}

Odds oddsOfHits(std::span<const double> hits, Toughness target) {
  Odds odds{std::vector<double>(static_cast<std::size_t>(target.hitsLeft) + 1)};
  for (std::size_t count = 0; count < hits.size(); ++count) {
    odds.damage[static_cast<std::size_t>(target.damageFrom(static_cast<int>(count)))] += hits[count];
  }
  return odds;
}

Odds oddsOfTries(int tries, double chance, Toughness target) {
  // The last entry stands for that many hits or more.
  std::vector<double> hits(static_cast<std::size_t>(target.enough()) + 1);
  hits[0] = 1;
  for (; tries > 0; --tries) {
    for (std::size_t count = hits.size() - 1; count-- > 0;) {
      hits[count + 1] += hits[count] * chance;
      hits[count] *= 1 - chance;
    }
  }
  return oddsOfHits(hits, target);
}

double chanceOfBlow(const Check& blow, Throw parry) {
  if (blow.need == beyondAnyBlow) return 0;

  double chance = 0;
  for (int taken = highestLikely(parry); taken >= 0; --taken) {
    const int need = blow.need + taken;
    double reaches = chanceAtLeast(Die::d6, need);
    for (int first = 1; first < need; ++first)
      reaches += chanceOfExactly(Die::d6, first) * chanceAtLeast(blow.dice, need - first);
    chance += chanceOfExactly(parry, taken) * reaches;
  }
  return chance;
}

Odds skirmishOdds(Throw attack, int need, Throw defence, Toughness target) {
  if (defence.count == 0) return oddsOfTries(attack.count, chanceAtLeast(attack, need), target);
  const auto showing = [&](int score) { return diceShowing(attack, score); };
  return defendedOdds(attack.count, highestLikely(attack), showing, need, defence, target);
}

Odds skirmishOdds(const Faces& attack, int need, Throw defence, Toughness target) {
  const auto showing = [&](int score) {
    std::vector<Chances> rows(attack.size() + 1);
    for (Chances& row : rows) row[static_cast<std::size_t>(std::ranges::count(attack, score))] = 1;
    return rows;
  };
  const int top = attack.empty() ? 0 : std::ranges::max(attack);
  return defendedOdds(static_cast<int>(attack.size()), top, showing, need, defence, target);
}

Odds missileOdds(std::span<const Check> rolls, Toughness target) {
  const int enough = target.enough();
  std::vector<double> hits(static_cast<std::size_t>(enough) + 1);
  hits[0] = 1;
  for (const Check& roll : rolls) {
    std::vector<double> after(hits.size());
    for (int result = roll.need - 1; result < roll.need + enough; ++result) {
      // The first result stands for every miss, and the last for everything higher.
      const int scored = missileHits(result, roll.need);
      const double chance = (scored == 0 ? 1 : chanceAtLeast(roll.dice, result)) -
                            (scored == enough ? 0 : chanceAtLeast(roll.dice, result + 1));
      for (std::size_t before = 0; before < hits.size(); ++before) {
        after[std::min(before + static_cast<std::size_t>(scored), hits.size() - 1)] += hits[before] * chance;
      }
    }
    hits = std::move(after);
  }
  return oddsOfHits(hits, target);
}

}  // namespace mettle::brigandine
