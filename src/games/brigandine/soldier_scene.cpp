#include "games/brigandine/soldier_scene.hpp"

#include <utility>

#include "games/brigandine/delve_party.hpp"

namespace mettle::brigandine {
namespace {

/// B24: a fight is noted on whichever of the pair has room, so two pieces can hold twice this many.
constexpr int foesNoted = 3;

bool lists(const Piece& piece, Marker first, PieceId foe) {
  for (int i = 0; i < foesNoted; ++i) {
    if (piece.named(nth(first, i)) == foe) return true;
  }
  return false;
}

/// F3
Length radiusOf(const Soldier& soldier, const Class& soldierClass) {
  const bool wide = isRider(sheetOf(soldier, soldierClass).defenceType) || soldierClass.is(Trait::large);
  return wide || soldier.men > 1 ? cellWidth * 3 / 4 : cellWidth / 2;
}

/// F15
bool breaksDoors(const Soldier& soldier, const Class& soldierClass) {
  for (int slot = 0; slot < soldier.kit.slots(); ++slot) {
    const Family family = armOf(soldier.kit.slot(slot)).family;
    if (family == Family::axe || family == Family::mace) return true;
  }
  return soldierClass.is(Trait::large) || soldierClass.is(Trait::gunpowder);
}

/// F16
Soldier soldierFor(const Actor& extra, const Classes& classes) {
  const Class& kind = classNamed(classes, extra.kind);
  Soldier soldier = newSoldier(kind, extra.name);
  soldier.men = extra.men;
  soldier.rank = extra.rank;
  soldier.captain = extra.leads && extra.men == 1;

  checkSoldier(soldier, kind);
  return soldier;
}

/// D2: no horse goes underground.
void dismount(Kit& kit) {
  kit.mounted = false;
  if (kit.count(Item::lance) > 0) kit.remove(Item::lance);
}

/// B34
void putOn(Piece& piece, const Soldier& soldier) {
  piece.markers.set(Marker::damage, soldier.wear.damage);
  piece.markers.set(Marker::weary, static_cast<int>(soldier.wear.weary));
  for (const Wear::Spent spent : soldier.wear.spent) {
    for (int slot = 0, left = spent.shots; slot < soldier.kit.slots(); ++slot) {
      if (soldier.kit.slot(slot) != spent.item) continue;
      const int shots = std::min(left, armOf(spent.item).shots);
      piece.markers.set(nth(Marker::used0, slot), shots);
      left -= shots;
    }
  }
}

}  // namespace

SoldierScene::SoldierScene(Battlefield battlefield, const Muster& muster)
    : Scene(std::move(battlefield)), melee_(muster.melee), graded_(muster.captains) {
  require(muster.rosters.size() == muster.sides.size(), "each player needs one roster");
  for (const Class& kind : muster.classes) checkNamed(kind.name, [&] { checkClass(kind); });
  std::vector<Fighter> fighters;
  Table table;
  for (const Roster& roster : muster.rosters) {
    checkRoster(roster, muster.classes);
    table.seats.push_back({});
  }
  const auto add = [&](Seat seat, Soldier soldier, const Actor* actor) {
    const Class soldierClass = brigandine::classOf(soldier, muster.classes);
    if (story().isDelve()) dismount(soldier.kit);
    const bool hardy = muster.hardy && soldier.men == 1 && !soldierClass.is(Trait::levy);
    const int hits = sheetOf(soldier, soldierClass).def * (hardy ? 2 : 1);
    if (actor != nullptr) {
      soldier.wear.damage =
          std::max(soldier.wear.damage, static_cast<std::uint8_t>(std::min<int>(actor->hurt, hits - 1)));
      soldier.wear.weary = soldier.wear.weary || actor->weary;
    }

    Piece piece{.body = {{}, radiusOf(soldier, soldierClass)}, .seat = seat, .side = muster.sides[seat]};
    piece.markers.set(Marker::captain, static_cast<int>(muster.captains && soldier.captain));
    putOn(piece, soldier);
    // D11: a monster that the referee adds to a delve has no zone to start in, and waits to be brought on.
    if (story().isDelve() && piece.side == 1 && soldier.arrival > 0) piece.presence = Presence::absent;
    enrol(table, piece, soldier.name, actor, breaksDoors(soldier, soldierClass));
    fighters.push_back({std::move(soldier), soldierClass, hits});
  };
  const auto addArrival = [&](Seat seat, int arrival) {
    int latest = 0;
    for (const Soldier& soldier : muster.rosters[seat].soldiers) {
      latest = std::max<int>(latest, soldier.arrival);
      if (soldier.arrival != arrival) continue;

      add(seat, soldier, arrival == 0 ? story().partOf(soldier.name, muster.sides[seat]) : nullptr);
    }
    return latest;
  };
  inOrderOfArrival(muster.sides, addArrival,
                   [&](Seat seat, const Actor& extra) { add(seat, soldierFor(extra, muster.classes), &extra); });
  fighters_ = std::make_shared<const std::vector<Fighter>>(std::move(fighters));
  setOut(table, cellWidth / 5);
}

Item SoldierScene::inHand(PieceId id) const {
  const int slot = piece(id).markers[Marker::inHand];
  const Item item = soldier(id).kit.slot(slot);
  return shattered(id, slot) || (holdsLight(id) && !needsOneHand(item)) ? Item::bareHands : item;
}

int SoldierScene::men(PieceId id) const {
  return isUnit(id) ? std::max(1, hitsLeft(id) + piece(id).markers[Marker::parting]) : 1;
}

Sheet SoldierScene::sheet(PieceId id) const {
  Sheet sheet = sheetOf(soldier(id), classOf(id), inHand(id), men(id));
  if (piece(id).has(Marker::weary)) {
    sheet.attackType = lighter(sheet.attackType);
    sheet.defenceType = lighter(sheet.defenceType);
  }
  if (piece(id).has(Marker::anointed)) sheet.simul = std::max(sheet.simul, sheet.def);
  return sheet;
}

bool SoldierScene::isInspired(PieceId id) const {
  const auto sings = [&](PieceId ally) { return classOf(ally).is(Trait::sings) && !piece(ally).has(Marker::fought); };
  return piece(id).has(Marker::inspired) && std::ranges::count_if(table().ofSide(piece(id).side), sings) == 1;
}

Check SoldierScene::statCheck(PieceId id, Test test, Die die, int count, std::initializer_list<Factor> steps) const {
  Check check{test};
  for (const Factor step : steps) {
    if (step.amount != 0) check.factors.push_back(step);
  }
  if (piece(id).has(Marker::weary)) check.add(Cause::weary, -1);
  if (piece(id).grade() >= Grade::C) check.add(Cause::shaken, -1);

  const bool isAttack = isShot(test) || test == Test::skirmish || test == Test::blow;
  if (isAttack && isInspired(id)) check.add(Cause::inspired, 1);
  int sum = 0;
  for (const Factor step : check.factors) sum += step.amount;
  check.dice = {stepped(die, sum), static_cast<std::uint8_t>(count), true};
  check.dice.luck = luckOf(soldier(id), classOf(id));
  return check;
}

Check SoldierScene::moraleCheck(PieceId id, Test test) const {
  const int penalty = static_cast<int>(piece(id).has(Marker::grade));
  Check check{test, twoD6, static_cast<std::int8_t>(sheet(id).morale + penalty)};
  if (penalty > 0) check.add(Cause::disorder, -penalty);
  return check;
}

Toughness SoldierScene::toughness(PieceId id) const {
  const Sheet stats = sheet(id);
  if (piece(id).has(Marker::atBay) || leaving(id)) return {.proof = true};
  if (stats.fantastic) return {std::max(1, stats.attk - piece(id).markers[Marker::driven])};
  return {hitsLeft(id), stats.simul, piece(id).markers[Marker::tally]};
}

bool SoldierScene::leaving(PieceId id) const {
  const Piece& self = piece(id);
  return self.has(Marker::driven) && !self.has(Marker::atBay) && self.markers[Marker::driven] >= sheet(id).attk;
}

Losses SoldierScene::losses(Side side) const {
  Losses losses;
  for (PieceId id = 0; id < table().pieces.size(); ++id) {
    if (!piece(id).countsFor(side)) continue;
    const int brought = startingHits(id) - soldier(id).wear.damage;
    losses.of += brought;
    losses.lost += std::max(0, brought - (piece(id).lost() ? 0 : hitsLeft(id)));
  }
  return losses;
}

Objection SoldierScene::judgeAble(PieceId id) const {
  const Piece& self = piece(id);
  if (self.has(Marker::wavering)) return Refusal{"B10", "Wavering peasants do nothing this round."};
  if (self.has(Marker::surprised)) return Refusal{"B17", "A surprised side does nothing until phase 6."};
  if (self.has(Marker::routed))
    return Refusal{"B15", "This soldier fell back from a charge, and does nothing more this round."};
  if (leaving(id)) return Refusal{"B30", "It has been driven off, and is leaving."};
  return {};
}

int SoldierScene::attacksLeft(PieceId id) const {
  if (piece(id).has(Marker::attackSpent) || piece(id).has(Marker::ward)) return 0;
  return std::max(0, sheet(id).attk - piece(id).markers[Marker::attacksMade]);
}

bool SoldierScene::foughtLastRound(PieceId a, PieceId b) const {
  return lists(piece(a), Marker::lastFoe0, b) || lists(piece(b), Marker::lastFoe0, a);
}

std::optional<int> SoldierScene::shotsLeft(PieceId id, int slot) const {
  const int shots = armOf(soldier(id).kit.slot(slot)).shots;
  if (shots == 0) return std::nullopt;
  return std::max(0, shots - piece(id).markers[nth(Marker::used0, slot)]);
}

Objection SoldierScene::judgeDraw(PieceId id, int slot) const {
  const Kit& kit = soldier(id).kit;
  if (slot >= kit.slots() || !goesInHand(kit.slot(slot)))
    return Refusal{"B9", "That is not a weapon that this soldier can take in hand."};
  if (shattered(id, slot)) return Refusal{"B27", "That weapon is shattered."};
  if (slot == piece(id).markers[Marker::inHand]) return Refusal{"B9", "It is already in hand."};
  if (holdsLight(id) && !needsOneHand(kit.slot(slot))) return handIsFull;
  return judgeUse(classOf(id), kit, kit.slot(slot));
}

void SoldierScene::move(PieceId id, Gait gait, const Path& path) {
  if (gait == Gait::moved && engaged(id)) mark(id, Marker::brokeOff);
  happen(Moved::along(id, gait, path));
  mark(id, Marker::moved);
  mark(id, Marker::aimingAt, 0);
  mark(id, Marker::hallowed, 0);
  if (behindStakes(id)) mark(id, Marker::stakes, 2);
}

std::optional<Path> SoldierScene::retreatFrom(PieceId id, PieceId enemy) const {
  return retreat(id, {piece(id).body, halfMove(id), Contact::ignored}, enemy);
}

void SoldierScene::flee(PieceId id) {
  happen(Left{id, Presence::fled});
  markSeat(piece(id).seat, Marker::bloodied);
}

void SoldierScene::fallBackFrom(PieceId id, PieceId enemy) {
  const std::optional<Path> path = retreatFrom(id, enemy);
  if (path) {
    move(id, Gait::fellBack, *path);
  } else {
    flee(id);
  }
}

void SoldierScene::draw(PieceId id, int slot) {
  mark(id, Marker::inHand, slot);
  mark(id, Marker::drew);
  mark(id, Marker::aimingAt, 0);
}

void SoldierScene::spendShot(PieceId id, int slot) {
  const Marker used = nth(Marker::used0, slot);
  if (shotsLeft(id, slot)) mark(id, used, piece(id).markers[used] + 1);
}

void SoldierScene::noteFight(PieceId attacker, PieceId target) {
  for (const PieceId id : {attacker, target}) {
    mark(id, Marker::fought);
    mark(id, Marker::aimingAt, 0);
  }
  if (!manToMan() || lists(piece(attacker), Marker::foe0, target) || lists(piece(target), Marker::foe0, attacker))
    return;
  for (const auto& [self, foe] : {std::pair{attacker, target}, {target, attacker}}) {
    for (int i = 0; i < foesNoted; ++i) {
      if (piece(self).has(nth(Marker::foe0, i))) continue;
      mark(self, nth(Marker::foe0, i), foe + 1);
      return;
    }
  }
}

void SoldierScene::inflict(PieceId target, PieceId by, int hits, bool simultaneous) {
  if (hits == 0 || hitsLeft(target) == 0) return;
  const bool fantastic = classOf(target).is(Trait::fantastic);
  const int damage = fantastic ? 0 : toughness(target).damageFrom(hits);
  harm({target, by, static_cast<std::uint8_t>(hits), static_cast<std::uint8_t>(damage)}, simultaneous);
  if (!fantastic) return;
  mark(target, Marker::driven, std::min(sheet(target).attk, piece(target).markers[Marker::driven] + hits));
  cornerIfTrapped(target);
}

void SoldierScene::harm(const Hit& hit, bool simultaneous) {
  const PieceId target = hit.piece;
  if (hitsLeft(target) == 0) return;
  happen(hit);
  if (hit.damage == 0) return;
  if (hitsLeft(target) == 0 || isUnit(target)) markSeat(piece(target).seat, Marker::bloodied);
  if (simultaneous) {
    mark(target, Marker::parting, piece(target).markers[Marker::parting] + hit.damage);
  } else if (hitsLeft(target) == 0) {
    happen(Left{target, Presence::defeated});
  }
}

void SoldierScene::settle() {
  for (const PieceId id : table().onField()) {
    if (hitsLeft(id) == 0) happen(Left{id, Presence::defeated});
  }
  clear({Marker::parting});
}

void SoldierScene::provoke(PieceId target) {
  if (leaving(target)) mark(target, Marker::atBay);
}

void SoldierScene::cornerIfTrapped(PieceId id) {
  if (!leaving(id)) return;

  const auto enemies = table().enemiesOf(id);
  if (!enemies.empty() && !retreatFrom(id, enemies[0])) mark(id, Marker::atBay);
}

void SoldierScene::dismissDriven() {
  for (const PieceId id : table().onField()) {
    cornerIfTrapped(id);
    if (leaving(id)) flee(id);
  }
}

void SoldierScene::closeRound(PieceId id, bool rested) {
  const Piece& self = piece(id);
  mark(id, Marker::fightRun, self.has(Marker::fought) ? std::min(5, self.markers[Marker::fightRun] + 1) : 0);
  const bool tired = self.has(Marker::charged) || self.markers[Marker::fightRun] == 5;
  if (tired || rested) mark(id, Marker::weary, static_cast<int>(tired));
  for (int i = 0; i < foesNoted; ++i) {
    mark(id, nth(Marker::lastFoe0, i), self.markers[nth(Marker::foe0, i)]);
    mark(id, nth(Marker::foe0, i), 0);
  }
  plantStakes(id);
}

void SoldierScene::plantStakes(PieceId id) {
  const Piece& self = piece(id);
  if (soldier(id).kit.count(Item::stakes) == 0 || self.has(Marker::stakes)) return;

  const auto isSoft = [&] { return groundOf(id) == Terrain::open || groundOf(id) == Terrain::hill; };
  const bool working = !self.has(Marker::moved) && holds({FactKind::digsIn, id}, isSoft);
  mark(id, Marker::stillRun, working ? self.markers[Marker::stillRun] + 1 : 0);
  if (self.markers[Marker::stillRun] >= 2) mark(id, Marker::stakes);
}

void SoldierScene::restore(const Table& table) {
  restorePieces(table);
  for (PieceId id = 0; id < table.pieces.size(); ++id) {
    const Markers& markers = piece(id).markers;
    const int slots = soldier(id).kit.slots();
    require(hitsLeft(id) >= 0, "a piece has more damage than hits");
    require(markers[Marker::parting] <= markers[Marker::damage], "a piece has more parting damage than damage");
    require(!piece(id).present() || hitsLeft(id) > 0 || markers[Marker::parting] > 0,
            "a defeated piece is still on the field");
    require(markers[Marker::inHand] < slots && markers[Marker::aimingWith] < slots, "a piece uses kit that it lacks");
    for (const Marker marker : {Marker::aimingAt, Marker::goadedBy, Marker::follows})
      require(std::cmp_less_equal(markers[marker], table.pieces.size()), "a marker names a piece that is not there");
  }
}

Objection judgeTarget(const SoldierScene& troops, PieceId attacker, PieceId target) {
  if (!troops.onField(target) || troops.piece(target).side == troops.piece(attacker).side) {
    return Refusal{"B11", "The target must be an enemy on the field."};
  }
  if (troops.piece(attacker).has(Marker::ward)) return wardsDoNotFight;
  if (troops.hitsLeft(target) == 0) return Refusal{"B12", "That enemy is already defeated."};

  const Piece& other = troops.piece(target);
  const bool hasShownItself = other.has(Marker::exposed) || other.has(Marker::shot) || other.has(Marker::fought);
  if (troops.story().isDelve() && other.side == 1 && !hasShownItself && !isLit(troops, target))
    return Refusal{"D3", "That is only a shape in the dark, until it is lit or attacks."};
  return {};
}

}  // namespace mettle::brigandine
