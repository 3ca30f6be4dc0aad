#include "engine/conditions.hpp"

#include "engine/victory.hpp"

namespace mettle {
namespace {

template <class Test>
bool enoughPieces(const Scene& scene, const Condition& condition, Test test) {
  return std::ranges::count_if(piecesMeant(scene, condition), test) >= condition.needed();
}

bool haveEntered(const Scene& scene, const Condition& condition, Movers movers, Fact question) {
  const auto mayHaveCome = [&](PieceId id) { return scene.onField(id) && movers[scene.piece(id).side]; };
  const auto isThere = [&](PieceId id) {
    // D2: a party that is in a room is in every part of it.
    if (scene.isExploring() && scene.onField(id)) return condition.place.overlaps(scene.partysRoom().zone);
    return scene.onField(id) && condition.place.contains(scene.field().map.clamped(cellAt(scene.piece(id).body.at)));
  };

  return enoughPieces(scene, condition, mayHaveCome) &&
         scene.holds(question, [&] { return enoughPieces(scene, condition, isThere); });
}

bool holdsFlag(const Scene& scene, const Condition& condition) {
  const std::vector<Cell>& flags = scene.battlefield().goals.objectives;
  for (std::size_t flag = 0; flag < flags.size(); ++flag) {
    if (condition.place.contains(flags[flag]) && askHolder(scene, flag) == condition.side) return true;
  }
  return false;
}

bool isAnyDoorOpen(const Map& map, const Zone& place) {
  return std::ranges::any_of(place.cells(),
                             [&](Cell cell) { return isDoorway(map.at(cell)) && !isShutDoor(map.at(cell)); });
}

/// D10: a delve's prizes are its treasure.
bool hasTreasure(const Scene& scene, const Condition& condition) {
  int had = 0;
  for (FindId id = 0; id < scene.plan().finds.size(); ++id)
    had +=
        static_cast<int>(means(condition, scene.plan().finds[id]) && scene.chart().stateOf(id) == FindState::carried);

  const bool isOut = scene.isExploring() && scene.table().ofSide(0).empty();
  return had >= condition.needed() && condition.side == 0 && (condition.when == When::picksUp || isOut);
}

bool hasPrizes(const Scene& scene, const Condition& condition) {
  if (scene.story().isDelve()) return hasTreasure(scene, condition);

  const auto isHad = [&](std::uint8_t prize) {
    const PieceId bearer = scene.table().progress.prizes[prize].bearer;
    if (bearer == nobody || scene.piece(bearer).side != condition.side) return false;

    return condition.when == When::picksUp || scene.piece(bearer).presence == Presence::withdrawn;
  };
  return std::ranges::count_if(prizesMeant(scene.story(), condition), isHad) >= condition.needed();
}

bool hasFired(const Scene& scene, std::string_view name) {
  const std::size_t trigger = placeNamed(scene.story().triggers, name);
  return trigger < scene.story().triggers.size() && scene.table().progress.triggers[trigger] == TriggerState::fired;
}

}  // namespace

Bounded<PieceId, maxPieces> piecesMeant(const Scene& scene, const Condition& condition) {
  Bounded<PieceId, maxPieces> ids;
  if (!condition.name.empty()) {
    if (const PieceId id = scene.pieceNamed(condition.name); id != nobody) ids.push_back(id);
    return ids;
  }

  for (PieceId id = 0; id < scene.table().pieces.size(); ++id) {
    if (scene.piece(id).side == condition.side && !scene.piece(id).commander) ids.push_back(id);
  }
  return ids;
}

Bounded<std::uint8_t, maxPrizes> prizesMeant(const Story& story, const Condition& condition) {
  Bounded<std::uint8_t, maxPrizes> prizes;
  for (std::size_t prize = 0; prize < story.prizes.size(); ++prize) {
    if (condition.name.empty() || sameName(condition.name, story.prizes[prize].name))
      prizes.push_back(static_cast<std::uint8_t>(prize));
  }
  return prizes;
}

bool means(const Condition& condition, const Find& find) {
  return condition.name.empty() ? find.stuff == Stuff::treasure : sameName(condition.name, find.name);
}

bool isMet(const Scene& scene, const Condition& condition, Movers movers, Fact question) {
  const auto isLost = [&](PieceId id) { return scene.piece(id).lost(); };
  const auto isOut = [&](PieceId id) { return scene.piece(id).presence == Presence::withdrawn; };
  const auto isFreed = [&](PieceId id) {
    const Piece& piece = scene.piece(id);
    const bool wasHeld = scene.partOf(id) != nullptr && scene.partOf(id)->prisoner;
    return wasHeld && piece.known() && piece.presence != Presence::captive;
  };

  switch (condition.when) {
    case When::round: return scene.storyRound() >= condition.number;
    case When::enters: return (movers[0] || movers[1]) && haveEntered(scene, condition, movers, question);
    case When::falls: return enoughPieces(scene, condition, isLost);
    case When::opens: return isAnyDoorOpen(scene.field().map, condition.place);
    case When::takesFlag: return movers[condition.side] && holdsFlag(scene, condition);
    case When::picksUp:
    case When::carriesOff: return hasPrizes(scene, condition);
    case When::getsOut: return enoughPieces(scene, condition, isOut);
    case When::freed: return enoughPieces(scene, condition, isFreed);
    case When::after: return hasFired(scene, condition.name);
  }
  std::unreachable();
}

}  // namespace mettle
