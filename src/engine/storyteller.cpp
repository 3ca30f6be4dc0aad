#include "engine/storyteller.hpp"

#include "engine/deployment.hpp"
#include "engine/field_actions.hpp"
#include "engine/victory.hpp"

namespace mettle {
namespace {

std::uint8_t byteOf(std::size_t index) { return static_cast<std::uint8_t>(index); }

/// Its own place if it has one; otherwise the free cell of the zone that is nearest to its middle, or else near that.
std::optional<Point> entranceOf(const Scene& scene, PieceId id, const Zone& zone) {
  const Field& field = scene.field();
  if (scene.piece(id).has(Marker::posted))
    return freePlaceNear(field, scene.table(), id, scene.piece(id).body.at, true);

  std::vector<Cell> cells = zone.cells();
  std::ranges::stable_sort(cells, {}, [&](Cell cell) { return norm(cell.centre() - zone.middle()); });
  const auto isFree = [&](Cell cell) { return !judgeStanding(field, scene.table(), id, cell.centre()); };
  const auto free = std::ranges::find_if(cells, isFree);
  return freePlaceNear(field, scene.table(), id, (free == cells.end() ? cells[0] : *free).centre(), true);
}

void faceTheEnemy(Scene& scene, PieceId id) {
  const Piece& piece = scene.piece(id);
  const auto enemies = scene.table().enemiesOf(id);
  if (piece.facing == Point{} || enemies.empty() || scene.partOf(id)->facing) return;

  const PieceId nearest = std::ranges::min(enemies, {}, [&](PieceId enemy) { return scene.range(id, enemy); });
  scene.happen(Turned{id, scene.field().facingTowards(scene.piece(nearest).body.at - piece.body.at)});
}

void bringOn(Scene& scene, PieceId id, const Zone& zone) {
  if (id == nobody || scene.piece(id).known() || scene.partOf(id) == nullptr) return;

  if (!scene.offMap()) {
    const std::optional<Point> place = entranceOf(scene, id, zone);
    if (!place) return;

    scene.happen(Moved{id, Gait::placed, {*place}});
    faceTheEnemy(scene, id);
  }
  scene.happen(Left{id, scene.partOf(id)->prisoner ? Presence::captive : Presence::onField});
}

/// A prize that is left where nobody could stand goes to the nearest place where someone could.
void salvagePrizes(Scene& scene, const Zone& changed) {
  const auto isFirm = [&](Point at) { return !scene.field().judgeGround({at}); };
  const auto isFree = [&](Point at) {
    const auto standsThere = [&](const Piece& piece) {
      return piece.inSight() && scene.field().overlap(piece.body, {at});
    };
    return isFirm(at) && std::ranges::none_of(scene.table().pieces, standsThere);
  };

  for (std::size_t index = 0; index < scene.story().prizes.size(); ++index) {
    const PrizeState prize = scene.table().progress.prizes[index];
    if (prize.bearer != nobody || !changed.contains(cellAt(prize.at)) || isFirm(prize.at)) continue;

    if (const std::optional<Point> place = placeNear(scene.field().map, prize.at, isFree))
      scene.happen(Carried{byteOf(index), {*place}});
  }
}

/// Whoever can no longer stand where he is scrambles to the nearest place where he can.
void reshape(Scene& scene, const Effect& effect) {
  scene.happen(Reshaped{Patch::of(effect.place, effect.terrain)});

  for (PieceId id = 0; id < scene.table().pieces.size() && !scene.offMap(); ++id) {
    const Piece& piece = scene.piece(id);
    if (!piece.inSight() || !scene.field().judgeGround(piece.body)) continue;

    if (const std::optional<Point> place = freePlaceNear(scene.field(), scene.table(), id, piece.body.at, true)) {
      scene.happen(Moved{id, Gait::placed, {*place}});
    } else {
      scene.happen(Left{id, Presence::fled});
      scene.happen(Ended{{Ending::fated}});
    }
  }
  if (!scene.offMap() && !scene.table().over()) salvagePrizes(scene, effect.place);
}

void changeGoal(Scene& scene, const Effect& effect) {
  const std::size_t task = placeNamed(scene.story().tasks, effect.text);
  if (task == scene.story().tasks.size()) return;

  const TaskState state = scene.table().progress.tasks[task];
  if (effect.then == Then::setGoal && state == TaskState::hidden) scene.happen(Tasked{byteOf(task), TaskState::open});
  if (effect.then == Then::dropGoal && state == TaskState::open) scene.happen(Tasked{byteOf(task), TaskState::dropped});
}

void bringAbout(Scene& scene, const Effect& effect) {
  switch (effect.then) {
    case Then::tell: break;  // The words are read from the trigger.
    case Then::bring:
      for (const std::string& name : effect.pieces) bringOn(scene, scene.pieceNamed(name), effect.place);
      break;
    case Then::ground: reshape(scene, effect); break;
    case Then::setGoal:
    case Then::dropGoal: changeGoal(scene, effect); break;
    case Then::limit:
      scene.happen(Limited{static_cast<std::uint8_t>(std::clamp(scene.storyRound() + effect.number, 1, maxLimit))});
      break;
    case Then::end: scene.happen(Ended{{Ending::fated, effect.winner.value_or(nobody)}}); break;
  }
}

void fire(Scene& scene, std::size_t trigger) {
  scene.happen(Triggered{byteOf(trigger), TriggerState::fired});
  for (const Effect& effect : scene.story().triggers[trigger].effects) {
    if (!scene.table().over()) bringAbout(scene, effect);
  }
}

/// Returns whether any has fired.
bool fireTriggers(Scene& scene, Movers movers) {
  bool fired = false;
  for (std::size_t index = 0; index < scene.story().triggers.size() && !scene.table().over(); ++index) {
    const Trigger& trigger = scene.story().triggers[index];
    const bool waiting = scene.table().progress.triggers[index] == TriggerState::waiting && scene.knowsOf(trigger);
    if (!waiting || !isMet(scene, trigger.condition, movers, {.kind = FactKind::sprung, .other = byteOf(index)}))
      continue;

    if (trigger.need > 0) {
      scene.happen(Triggered{byteOf(index), TriggerState::due});
    } else {
      fire(scene, index);
      fired = true;
    }
  }
  return fired;
}

void judgeTasks(Scene& scene, Movers movers) {
  std::array<bool, 2> hasMet{};
  std::array<bool, 2> hasMore{};
  for (std::size_t index = 0; index < scene.story().tasks.size(); ++index) {
    const Task& task = scene.story().tasks[index];
    const auto state = [&] { return scene.table().progress.tasks[index]; };
    if (state() == TaskState::open &&
        isMet(scene, task.condition, movers, {.kind = FactKind::arrived, .other = byteOf(index)}))
      scene.happen(Tasked{byteOf(index), TaskState::met});

    if (!task.optional && state() == TaskState::met) hasMet[task.side] = true;
    if (!task.optional && state() == TaskState::open) hasMore[task.side] = true;
  }

  const std::array beaten{hasMet[1] && !hasMore[1], hasMet[0] && !hasMore[0]};
  if (const std::optional<Outcome> outcome = outcomeOfDefeat(Ending::achieved, beaten)) scene.happen(Ended{*outcome});
}

}  // namespace

void unfoldStory(Scene& scene, Movers movers) {
  if ((scene.table().round == 0 && !scene.isExploring()) || scene.table().over()) return;

  dropPrizes(scene);
  while (fireTriggers(scene, movers)) {
  }
  // D10: nothing is achieved in a delve until the room is quiet.
  const bool isContested = scene.story().isDelve() && !(scene.isExploring() && scene.table().ofSide(1).empty());
  if (!scene.table().over() && !isContested) judgeTasks(scene, movers);
}

Prompt storyPrompt(const Scene& scene) {
  if (const std::optional<Battering>& blow = scene.table().progress.battering)
    return {Asking::dice, scene.piece(blow->piece).seat, blow->piece, twoD6};
  return {Asking::dice, 0, nobody, oneD6};
}

void rollForStory(Scene& scene, const Faces& faces) {
  const Progress& progress = scene.table().progress;
  if (const std::optional<Battering> blow = progress.battering) {
    rollBattering(scene, *blow, faces);
    return;
  }

  const auto index =
      static_cast<std::size_t>(std::ranges::find(progress.triggers, TriggerState::due) - progress.triggers.begin());
  const Trigger& trigger = scene.story().triggers[index];
  const bool comes = faces[0] >= trigger.need && scene.knowsOf(trigger);
  const Check check{Test::chance, oneD6, static_cast<std::int8_t>(trigger.need)};
  scene.happen(Rolled{0, nobody, nobody, check, faces, static_cast<std::uint8_t>(comes)});

  if (comes) {
    fire(scene, index);
  } else {
    scene.happen(Triggered{byteOf(index), TriggerState::missed});
  }
}

bool expectsArrivals(const Scene& scene, Side side) {
  const auto isAwaited = [&](const std::string& name) {
    const PieceId id = scene.pieceNamed(name);
    return id != nobody && scene.piece(id).side == side && !scene.piece(id).known();
  };
  const auto brings = [&](const Effect& effect) {
    return effect.then == Then::bring && std::ranges::any_of(effect.pieces, isAwaited);
  };

  for (std::size_t index = 0; index < scene.story().triggers.size(); ++index) {
    const Trigger& trigger = scene.story().triggers[index];
    const TriggerState state = scene.table().progress.triggers[index];
    const bool isOnlyAWait = state != TriggerState::waiting || trigger.condition.when == When::round;
    const bool toCome = trigger.announced && isOnlyAWait && state != TriggerState::fired;
    if (toCome && std::ranges::any_of(trigger.effects, brings)) return true;
  }
  return false;
}

}  // namespace mettle
