// An exchange of attacks between two pieces: skirmish (B22, B23), man-to-man (B24 to B27) or Fantasy Combat (B29).
#include <utility>

#include "games/brigandine/combat.hpp"

namespace mettle::brigandine {

void Combat::engage(const Onset& onset) {
  provoke(onset.other);
  step_ = {Beat::pause, onset};

  // B24: when one strikes first, nothing happens at the same moment.
  const auto [opener, other] = std::pair(onset.opener, onset.other);
  if (meleeOf(*this, opener, other, onset.fantasy) == Melee::blows &&
      (hasAdvantage(*this, opener, other) || hasAdvantage(*this, other, opener)))
    step_.onset.tied = 0;
}

bool Combat::canStrike(PieceId id) const {
  const PieceId foe = id == step_.onset.opener ? step_.onset.other : step_.onset.opener;
  return onField(id) && !judgeTarget(*this, id, foe) && !leaving(foe) && !judgeAttack(*this, id, foe, false);
}

PieceId Combat::nextStriker() const {
  const Onset& onset = step_.onset;
  const auto firstOf = [&](PieceId first, PieceId second) {
    if (canStrike(first)) return first;
    return second != nobody && canStrike(second) ? second : nobody;
  };
  if (step_.striker == nobody) {
    const bool forestalled = meleeOf(*this, onset.opener, onset.other, onset.fantasy) == Melee::blows &&
                             hasAdvantage(*this, onset.other, onset.opener) &&
                             piece(onset.other).named(Marker::struckAt) != onset.opener;
    return forestalled ? firstOf(onset.other, onset.opener) : firstOf(onset.opener, nobody);
  }
  if (onset.bout) return firstOf(struck(), step_.striker);
  return step_.striker == onset.other ? firstOf(onset.opener, nobody) : nobody;
}

void Combat::goOn() {
  const PieceId next = nextStriker();
  if (next == nobody) {
    endExchange(false);
  } else {
    beginAttack(next);
  }
}

void Combat::beginAttack(PieceId id) {
  step_.striker = id;
  const PieceId target = struck();
  const bool fantasy = id == step_.onset.opener ? step_.onset.fantasy : fantasyIsBest(*this, id, target);
  const Melee style = meleeOf(*this, id, target, fantasy);
  noteFight(id, target);
  if (manToMan()) mark(id, Marker::struckAt, target + 1);
  if (style != Melee::blows) {
    mark(id, Marker::attackSpent);
    step_.beat = style == Melee::fantasy ? Beat::fantasy : Beat::attack;
    return;
  }
  const Markers& markers = piece(id).markers;
  step_.count = static_cast<std::uint8_t>(std::max(0, blowsOf(*this, id, target) - markers[Marker::blowsOwed]));
  mark(id, Marker::attacksMade, markers[Marker::attacksMade] + 1);
  mark(id, Marker::blowsOwed, 0);
  nextBlow();
}

/// B28
void Combat::offer(Beat choice) {
  step_.beat = choice;
  const auto order = static_cast<StandingOrder>(table().seats[piece(struck()).seat][Marker::standingOrder]);
  if (order != StandingOrder::ask)
    resist(order == StandingOrder::best ? resistingIsBest() : order == StandingOrder::always);
}

bool Combat::resistingIsBest() const {
  return step_.beat == Beat::parryChoice ? parryingIsBest(*this, step_.striker, struck(), step_.count)
                                         : defendingIsBest(*this, step_.striker, struck(), step_.faces);
}

void Combat::resist(bool does) {
  if (step_.beat == Beat::parryChoice) {
    step_.parrying = does;
    step_.beat = Beat::blow;
  } else if (does) {
    step_.beat = Beat::defence;
  } else {
    landHits(skirmishHits(step_.faces, awaitedCheck().need), false);
  }
}

bool Combat::mayDefend() const {
  return step_.onset.ahead && step_.striker == step_.onset.opener && canDefend(*this, struck());
}

void Combat::rollAttack(const Faces& faces) {
  const Check check = awaitedCheck();
  const int hits = skirmishHits(faces, check.need);
  record(check, faces, hits);
  step_.faces = faces;
  if (hits > 0 && mayDefend()) {
    offer(Beat::defenceChoice);
  } else {
    landHits(hits, false);
  }
}

void Combat::rollDefence(const Faces& faces) {
  const int need = skirmishCheck(*this, step_.striker, struck()).need;
  const int standing = skirmishHits(step_.faces, need, faces);
  Check check = awaitedCheck();
  // The log shows the lowest score that cancels anything.
  check.need = highestResult + 1;
  for (const int face : step_.faces) {
    if (face >= need) check.need = static_cast<std::int8_t>(std::min<int>(check.need, face + 1));
  }
  record(check, faces, skirmishHits(step_.faces, need) - standing);
  landHits(standing, true);
}

void Combat::landHits(int hits, bool defended) {
  if (defended && !defendsFreely(*this, step_.striker, struck())) mark(struck(), Marker::attackSpent);
  inflict(struck(), step_.striker, hits, simultaneous(struck()));
  step_.faces.clear();
  step_.beat = Beat::pause;
}

void Combat::nextBlow() {
  step_.parrying = false;
  step_.faces.clear();
  if (step_.count == 0 || judgeTarget(*this, step_.striker, struck()) || leaving(struck())) {
    step_.count = 0;
    step_.beat = Beat::pause;
  } else if (guardOf(*this, step_.striker, struck()) == Guard::none) {
    step_.beat = Beat::blow;
  } else {
    offer(Beat::parryChoice);
  }
}

/// A blow that misses anyway needs no DEF die.
void Combat::rollBlow(const Faces& faces) {
  const Check check = awaitedCheck();
  const bool reached = total(faces) >= check.need;
  record(check, faces, static_cast<int>(reached));
  if (!reached || !step_.parrying) {
    landBlow(reached, static_cast<int>(reached));
    return;
  }
  step_.faces = faces;
  step_.beat = Beat::parry;
}

void Combat::rollParry(const Faces& faces) {
  Check check = awaitedCheck();
  const int margin = total(step_.faces) - blowCheck(*this, step_.striker, struck()).need;
  check.need = static_cast<std::int8_t>(std::min(margin, highestResult) + 1);
  const bool stopped = faces[0] >= check.need;
  record(check, faces, static_cast<int>(stopped));
  if (!stopped && guardOf(*this, step_.striker, struck()) == Guard::crushes) {
    step_.beat = Beat::crush;
  } else {
    landBlow(true, static_cast<int>(!stopped));
  }
}

void Combat::landBlow(bool reached, int hits) {
  const PieceId target = struck();
  const Markers& markers = piece(target).markers;
  const Guard guard = step_.parrying ? guardOf(*this, step_.striker, target) : Guard::none;
  if (guard > Guard::riposte || (guard == Guard::riposte && hits > 0)) {
    // The blow that he gave up comes out of his next attack, and may be the last of it.
    const bool last = markers[Marker::blowsOwed] + 1 >= blowsOf(*this, target, step_.striker);
    if (last) mark(target, Marker::attacksMade, markers[Marker::attacksMade] + 1);
    mark(target, Marker::blowsOwed, last ? 0 : markers[Marker::blowsOwed] + 1);
  }
  if (guard > Guard::riposte && reached)
    mark(target, Marker::shattered, markers[Marker::shattered] | (1 << markers[Marker::inHand]));
  inflict(target, step_.striker, hits, simultaneous(target));
  step_.count = static_cast<std::uint8_t>(std::max(0, step_.count - 1));
  nextBlow();
}

std::optional<Check> Combat::answerCheck() const {
  return judgeAttack(*this, struck(), step_.striker, true) ? std::nullopt
                                                           : fantasyInMelee(*this, struck(), step_.striker);
}

/// Neither roll takes effect until both are made.
void Combat::rollFantasy(const Faces& faces) {
  const Check check = awaitedCheck();
  const bool success = total(faces) >= check.need;
  record(check, faces, static_cast<int>(success));
  if (step_.beat == Beat::answer) {
    landFantasy(step_.count > 0, success);
  } else if (answerCheck()) {
    step_.count = static_cast<std::uint8_t>(success);
    step_.beat = Beat::answer;
  } else {
    landFantasy(success, false);
  }
}

void Combat::landFantasy(bool struckHome, bool answered) {
  mark(struck(), Marker::attackSpent);
  if (struckHome) wound(struck(), step_.striker, false);
  if (answered) wound(step_.striker, struck(), false);
  step_.count = 0;
  step_.beat = Beat::pause;
}

/// `parted`: whether the other has already fallen back.
void Combat::endExchange(bool parted) {
  const CombatStep ended = std::exchange(step_, {});
  const auto [opener, other] = std::pair(ended.onset.opener, ended.onset.other);
  if (ended.onset.bout && piece(other).has(Marker::attacksMade)) mark(other, Marker::attackSpent);
  const bool gaveGround = ended.striker != nobody && giveGround(other, opener);
  if (!ended.charge || !onField(opener)) return;

  const bool gone = parted || gaveGround || !onField(other);
  if (gone && piece(opener).grade() < Grade::D) followThrough(opener, *ended.charge);
  if (busy()) return;
  mark(opener, Marker::charged, 2);
  mark(opener, Marker::attackSpent);
}

}  // namespace mettle::brigandine
