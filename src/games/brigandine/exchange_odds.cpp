#include "games/brigandine/exchange_odds.hpp"

#include <utility>

namespace mettle::brigandine {
namespace {

/// All that an exchange can change.
struct State {
  Piece opener;
  Piece other;
  CombatStep step;
  bool operator==(const State&) const = default;
};

/// Measures what one piece loses.
class Yardstick {
 public:
  Yardstick(const Combat& combat, PieceId id, bool onTable)
      : marker_(combat.classOf(id).is(Trait::fantastic) && !onTable ? Marker::driven : Marker::damage),
        before_(combat.piece(id).markers[marker_]),
        odds_{std::vector<double>(
            1U + static_cast<std::size_t>(onTable ? combat.hitsLeft(id) : combat.toughness(id).hitsLeft))} {}

  void add(const Piece& after, double chance) {
    odds_.damage[std::min(static_cast<std::size_t>(after.markers[marker_] - before_), odds_.damage.size() - 1)] +=
        chance;
  }
  const Odds& odds() const { return odds_; }

 private:
  Marker marker_;
  int before_;
  Odds odds_;
};

/// Follows every course of an exchange a roll at a time, joining those that have come to the same state.
class OutcomeTree {
 public:
  OutcomeTree(const Combat& combat, bool resists, FailToStand loseNerve)
      : start_(combat),
        combat_(combat),
        loseNerve_(loseNerve),
        onset_(combat.step().onset),
        resists_(resists),
        other_(combat, onset_.other, meleeOf(combat, onset_.opener, onset_.other, onset_.fantasy) == Melee::fantasy),
        opener_(combat, onset_.opener, meleeOf(combat, onset_.other, onset_.opener, false) == Melee::fantasy) {
    const Seat own = combat.piece(onset_.opener).seat;
    if (combat.table().seats[own][Marker::standingOrder] == static_cast<int>(StandingOrder::ask))
      order(own, StandingOrder::best);
    order(combat.piece(onset_.other).seat, resists ? StandingOrder::always : StandingOrder::never);
  }

  ExchangeOdds run() {
    const int shatteredBefore = combat_.piece(onset_.other).markers[Marker::shattered];
    double shattered = 0;
    keep(1);
    while (!next_.empty()) {
      for (const auto& [state, chance] : std::exchange(next_, {})) {
        from_ = &state;
        chance_ = chance;
        rewind();
        if (!combat_.paused() || combat_.nextStriker() != nobody) {
          spread();
          continue;
        }
        other_.add(state.other, chance);
        opener_.add(state.opener, chance);
        if (state.other.markers[Marker::shattered] != shatteredBefore) shattered += chance;
      }
    }
    return {other_.odds(), opener_.odds(), shattered, resisted_};
  }

 private:
  void order(Seat seat, StandingOrder order) {
    combat_.supposeOfSeat(seat, Marker::standingOrder, static_cast<int>(order));
  }

  void rewind() {
    combat_.suppose(onset_.opener, from_->opener);
    combat_.suppose(onset_.other, from_->other);
    combat_.suppose(from_->step);
    combat_.forgetNews();
  }

  void keep(double chance) {
    const State state{combat_.piece(onset_.opener), combat_.piece(onset_.other), combat_.step()};
    const auto same = std::ranges::find(next_, state, &std::pair<State, double>::first);
    if (same == next_.end()) {
      next_.emplace_back(state, chance);
    } else {
      same->second += chance;
    }
  }

  template <class Outcome>
  void branch(double chance, Outcome outcome) {
    if (chance <= 0) return;
    outcome();
    keep(chance_ * chance);
    rewind();
  }

  void spread() {
    switch (combat_.step().beat) {
      case Beat::attack: spreadAttack(); break;
      case Beat::blow: spreadBlow(); break;
      case Beat::fantasy: spreadFantasy(); break;
      default: spreadPause();
    }
  }

  /// W5
  bool owesCheck(PieceId id) const {
    return loseNerve_ != nullptr && combat_.onField(id) && combat_.hitsLeft(id) < start_.hitsLeft(id) &&
           !combat_.piece(id).has(Marker::tested) && !combat_.fearless(id);
  }

  void spreadPause() {
    const PieceId id = owesCheck(onset_.other) ? onset_.other : onset_.opener;
    if (!owesCheck(id)) {
      branch(1, [&] { combat_.goOn(); });
      return;
    }
    const double holds = chanceOnTwoD6(combat_.moraleCheck(id, Test::nerve).need);
    branch(holds, [&] { combat_.suppose(id, Marker::tested, 1); });
    branch(1 - holds, [&] {
      combat_.suppose(id, Marker::tested, 1);
      loseNerve_(combat_, id);
    });
  }

  void spreadAttack() {
    const Check check = combat_.awaitedCheck();
    const PieceId struck = combat_.struck();
    const bool defends = resists_ && combat_.mayDefend();
    resisted_ = resisted_ || defends;

    const Toughness counting{combat_.toughness(struck).enough()};
    std::vector<double> hits =
        skirmishOdds(check.dice, check.need, defends ? defenceCheck(combat_, struck).dice : noDefence, counting).damage;
    // With no hit to cancel he does not defend, and so keeps his attack.
    const double missed = defends ? skirmishOdds(check.dice, check.need, noDefence, counting).damage[0] : 0;
    hits[0] -= missed;
    branch(missed, [&] { combat_.landHits(0, false); });
    for (std::size_t count = 0; count < hits.size(); ++count)
      branch(hits[count], [&] { combat_.landHits(static_cast<int>(count), defends); });
  }

  void spreadBlow() {
    resisted_ = resisted_ || (combat_.step().parrying && combat_.struck() == onset_.other);

    std::vector<double> hits = hitsOfBlow(combat_, combat_.step().striker, combat_.struck(), combat_.step().parrying);
    const double missed = 1 - chanceOfBlow(combat_.awaitedCheck());
    hits[0] -= missed;
    branch(missed, [&] { combat_.landBlow(false, 0); });
    for (std::size_t count = 0; count < hits.size(); ++count)
      branch(hits[count], [&] { combat_.landBlow(true, static_cast<int>(count)); });
  }

  void spreadFantasy() {
    const double strikes = chanceOnTwoD6(combat_.awaitedCheck().need);
    const std::optional<Check> answer = combat_.answerCheck();
    const double answers = answer ? chanceOnTwoD6(answer->need) : 0;
    for (const bool home : {false, true}) {
      for (const bool back : {false, true})
        branch((home ? strikes : 1 - strikes) * (back ? answers : 1 - answers),
               [&] { combat_.landFantasy(home, back); });
    }
  }

  const Combat& start_;
  Combat combat_;
  FailToStand loseNerve_;
  Onset onset_;
  bool resists_;
  bool resisted_ = false;
  Yardstick other_;
  Yardstick opener_;
  std::vector<std::pair<State, double>> next_;
  const State* from_ = nullptr;
  double chance_ = 1;
};

void mix(Odds& odds, const Odds& other, double share) {
  for (std::size_t amount = 0; amount < odds.damage.size(); ++amount)
    odds.damage[amount] += share * ((amount < other.damage.size() ? other.damage[amount] : 0) - odds.damage[amount]);
}

}  // namespace

ExchangeOdds oddsOfExchange(const Combat& combat, bool resists, FailToStand loseNerve) {
  return OutcomeTree(combat, resists, loseNerve).run();
}

ChargeOdds oddsOfCharge(const Combat& combat, bool resists, FailToStand failToStand) {
  const PieceId target = combat.step().onset.other;
  const FailToStand loseNerve = combat.graded() ? failToStand : nullptr;
  if (!combat.piece(target).has(Marker::mustCheck) || combat.piece(target).has(Marker::tested))
    return {oddsOfExchange(combat, resists, loseNerve)};
  Combat failed = combat;
  failed.suppose(target, Marker::tested, static_cast<int>(combat.graded()));
  ChargeOdds odds{oddsOfExchange(failed, resists, loseNerve)};
  odds.stand = combat.moraleCheck(target, Test::stand);
  const double fails = 1 - chanceOnTwoD6(odds.stand->need);

  failToStand(failed, target);
  if (failed.busy() && failed.nextStriker() == nobody) failed.goOn();
  const bool caught = failed.busy() && failed.step().onset.other == target;
  const ExchangeOdds after = caught ? oddsOfExchange(failed, resists, loseNerve) : ExchangeOdds{{{1}}, {{1}}};
  mix(odds.exchange.other, after.other, fails);
  mix(odds.exchange.opener, after.opener, fails);
  odds.exchange.shattered += fails * (after.shattered - odds.exchange.shattered);
  odds.escapes = caught ? 0 : fails;
  if (failed.busy() && !caught) odds.meetsInstead = failed.step().onset.other;
  return odds;
}

}  // namespace mettle::brigandine
