// The gate for the dice and choices of an attack, and shots (B20, B21).
#include "games/brigandine/combat.hpp"

#include <utility>

namespace mettle::brigandine {

PieceId Combat::roller() const {
  const Beat beat = step_.beat;
  const bool answering = beat == Beat::defenceChoice || beat == Beat::defence || beat == Beat::parryChoice ||
                         beat == Beat::parry || beat == Beat::answer;
  return answering ? struck() : step_.striker;
}

Prompt Combat::prompt() const {
  const Seat seat = piece(roller()).seat;
  if (step_.beat == Beat::defenceChoice || step_.beat == Beat::parryChoice) return {Asking::defence, seat, roller()};
  return {Asking::dice, seat, roller(), awaitedCheck().dice};
}

Objection Combat::judge(const Action& action) const {
  if (action.verb == Verb::standingOrder)
    return action.value < countOf<StandingOrder> ? Objection{} : Refusal{"B28", "There is no such standing order."};
  if (!busy()) return Refusal{"B23", "There is no hit to cancel."};
  return action.verb == Verb::defend || action.verb == Verb::pass ? Objection{}
                                                                  : Refusal{"B23", "The defender must answer first."};
}

void Combat::apply(const Action& action, Seat seat) {
  if (action.verb == Verb::standingOrder) {
    markSeat(seat, Marker::standingOrder, action.value);
  } else {
    resist(action.verb == Verb::defend);
  }
}

Check Combat::awaitedCheck() const {
  const PieceId striker = step_.striker;
  switch (step_.beat) {
    case Beat::shot: return volleysOf(*this, shotInFlight())[step_.count];
    case Beat::misfire: return {Test::misfire, oneD6, 2};
    case Beat::defence: return defenceCheck(*this, struck());
    case Beat::parryChoice:
    case Beat::blow: return blowCheck(*this, striker, struck());
    case Beat::parry: return parryCheck(*this, struck());
    case Beat::crush: return crushCheck(*this, striker);
    case Beat::fantasy: return fantasyInMelee(*this, striker, struck()).value_or(Check{});
    case Beat::answer: return answerCheck().value_or(Check{});
    default: return skirmishCheck(*this, striker, struck());
  }
}

void Combat::applyDice(const Faces& faces) {
  switch (step_.beat) {
    case Beat::shot: rollShot(faces); break;
    case Beat::misfire:
      record(awaitedCheck(), faces, static_cast<int>(faces[0] > 1));
      if (faces[0] == 1) inflict(step_.striker, nobody, 1, false);
      endShot();
      break;
    case Beat::attack: rollAttack(faces); break;
    case Beat::defence: rollDefence(faces); break;
    case Beat::blow: rollBlow(faces); break;
    case Beat::parry: rollParry(faces); break;
    case Beat::crush:
      record(awaitedCheck(), faces, faces[0]);
      landBlow(true, faces[0]);
      break;
    default: rollFantasy(faces); break;
  }
}

void Combat::record(const Check& check, const Faces& faces, int successes) {
  const PieceId id = roller();
  const PieceId other = id == step_.striker ? struck() : step_.striker;
  happen(Rolled{piece(id).seat, id, check.test == Test::misfire ? nobody : other, check, faces,
                static_cast<std::uint8_t>(successes)});
}

bool Combat::simultaneous(PieceId target) const { return ((step_.onset.tied >> piece(target).seat) & 1) != 0; }

/// B10. Returns whether it did.
bool Combat::giveGround(PieceId target, PieceId attacker) {
  const bool gives = onField(target) && hitsLeft(target) > 0 && piece(target).has(Marker::wavering);
  if (gives) fallBackFrom(target, attacker);
  return gives;
}

void Combat::shoot(const Shot& shot, std::uint8_t tied) {
  provoke(shot.target);
  step_ = {.beat = Beat::shot,
           .onset = {.opener = shot.shooter, .other = shot.target, .fantasy = shot.fantasy, .tied = tied},
           .striker = shot.shooter,
           .slot = static_cast<std::uint8_t>(shot.slot),
           .fellows = shot.fellows};
}

Shot Combat::shotInFlight() const {
  return {step_.onset.opener, step_.onset.other, step_.slot, step_.onset.fantasy, step_.fellows};
}

void Combat::rollShot(const Faces& faces) {
  const Shot shot = shotInFlight();
  const Volleys volleys = volleysOf(*this, shot);
  const Check& check = volleys[step_.count];
  const bool onTable = check.test == Test::fantasy;
  const int hits = onTable ? static_cast<int>(total(faces) >= check.need) : missileHits(faces[0], check.need);
  record(check, faces, hits);
  for (const PieceId id : hits > 0 ? struckBy(*this, shot) : Bounded<PieceId, maxPieces>{})
    if (onTable) {
      wound(id, shot.shooter, simultaneous(id));
    } else {
      inflict(id, shot.shooter, hits, simultaneous(id));
    }
  if (check.test == Test::artillery && faces[0] == 1) {
    step_.beat = Beat::misfire;
  } else if (++step_.count == volleys.size() || judgeTarget(*this, shot.shooter, shot.target)) {
    endShot();
  }
}

void Combat::endShot() {
  const Shot shot = shotInFlight();
  for (const PieceId id : archersOf(shot)) {
    const int slot = id == shot.shooter ? shot.slot : piece(id).markers[Marker::inHand];
    const Item item = soldier(id).kit.slot(slot);

    spendShot(id, slot);
    mark(id, Marker::shot);
    if (item == Item::crossbow) mark(id, Marker::crossbowEmpty);
    if (item == Item::arquebus) mark(id, Marker::gunEmpty);
  }

  giveGround(shot.target, shot.shooter);
  step_ = {};
}

void Combat::restore(const Table& table, const CombatStep& step) {
  SoldierScene::restore(table);
  for (const Markers& seat : table.seats)
    require(std::cmp_less(seat[Marker::standingOrder], countOf<StandingOrder>), "there is no such standing order");
  step_ = step;
  if (busy() && !table.over()) checkStep();
}

void Combat::checkStep() const {
  const auto [opener, other] = std::pair(step_.onset.opener, step_.onset.other);
  const std::size_t pieces = table().pieces.size();
  require(opener < pieces && other < pieces && piece(opener).side != piece(other).side,
          "an attack is not between two enemies");
  require(step_.striker == opener || step_.striker == other || (paused() && step_.striker == nobody),
          "an attack is made by a bystander");
  require(step_.slot < soldier(opener).kit.slots(), "a shot uses kit that its piece lacks");
  for (const PieceId fellow : step_.fellows) require(onField(fellow), "an archer is not on the field");
  if (step_.charge && !offMap()) {
    const auto [origin, heading, left] = *step_.charge;
    require(
        left >= 0 && left <= chargeMove(opener) && field().holds({origin, 0}) && field().snapped(heading) != Point{},
        "a charge has no possible line");
  }
  if (paused() || step_.beat == Beat::misfire) return;
  require(onField(step_.striker) && !judgeTarget(*this, step_.striker, struck()),
          "an attack's pieces are not on the field");
  for (const int face : step_.faces) require(face <= highestResult, "a die shows more than 99");
  if (step_.beat == Beat::shot)
    require(step_.count < volleysOf(*this, shotInFlight()).size(), "there is no such volley");
  if (step_.beat == Beat::fantasy)
    require(fantasyInMelee(*this, step_.striker, struck()).has_value(), "a piece has no FC type");
  if (step_.beat == Beat::answer) require(answerCheck().has_value(), "a piece has no FC type");
}

Shot shotOf(const SoldierScene& troops, const Action& action) {
  Shot shot = shotInHand(troops, action.piece, action.target);
  if (troops.soldier(action.piece).kit.slot(action.value) == Item::grenade) shot.slot = action.value;
  shot.fantasy = action.fantasy;
  return shot;
}

Shot SoldierGame::volleyOf(const SoldierScene& troops, const Action& action) const {
  return inItsUnit(troops, shotOf(troops, action), [this](PieceId id) { return mayShoot(id); });
}

/// B14, B21, W3
bool SoldierGame::attacksAfter(PieceId id, const Path& path, Item weapon) const {
  if (armOf(weapon).family == Family::gunpowder) return false;
  if (combat().engaged(id) && !sneaks(combat(), id)) return false;
  return leavesTimeToAttack(id, path);
}

void addOffers(const SoldierScene& troops, Action attack, const std::function<Objection(const Action&)>& judge,
               std::vector<Action>& offers) {
  const bool shooting = isByMissile(attack.verb);
  const Kit& kit = troops.soldier(attack.piece).kit;
  const int held = troops.piece(attack.piece).markers[Marker::inHand];
  // A second grenade is not a second choice.
  Item offered = Item::bareHands;
  for (int slot = 0; slot < (shooting ? kit.slots() : 1); ++slot) {
    if (shooting && ((slot != held && kit.slot(slot) != Item::grenade) || kit.slot(slot) == offered)) continue;
    attack.value = static_cast<std::uint8_t>(slot);
    attack.fantasy = false;
    if (judge(attack)) continue;
    offered = kit.slot(slot);
    offers.push_back(attack);
    attack.fantasy = true;
    if (!takesFantasy(troops, attack.target, false) && !judge(attack)) offers.push_back(attack);
  }
}

}  // namespace mettle::brigandine
