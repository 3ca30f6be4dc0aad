#include "ui/battle_screen/director.hpp"

#include "core/changes.hpp"
#include "engine/deployment.hpp"
#include "ui/battle/pieces.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {
namespace {

/// Cells of this width are comfortable.
constexpr float playableScale = 36;

bool isSmall(const Camera& camera) { return std::min(camera.room().width(), camera.room().height()) <= 420; }

/// Cells narrower than this are too small to play on. A finger and a small screen need more than a mouse does.
float leastPlayableScale(const Camera& camera) { return isSmall(camera) ? 30 : 22; }

/// Every piece; the goals too, unless the screen is small; and in deployment, all the ground that the player may use.
std::vector<Point> placesThatMatter(const Battle& battle, const Camera& camera) {
  const Table& table = battle.shown();
  const Battlefield& battlefield = battle.setup().battlefield;

  std::vector<Point> places;
  for (const PieceId id : table.onField()) places.push_back(table.pieces[id].body.at);
  if (battlefield.story.isDelve()) {
    // With room to spare, some of what lies round the party's room is seen too.
    Zone room = battle.shownScene().partysRoom().zone.grown();
    if (!isSmall(camera) && table.round == 0) room = room.grown();
    for (const int column : {room.column, room.column + (room.columns / 2), room.column + room.columns - 1}) {
      for (int row = room.row; row < room.row + room.rows; ++row) places.push_back(Cell::at(column, row).centre());
    }
    return places;
  }

  if (!isSmall(camera)) {
    for (const Cell objective : battlefield.goals.objectives) places.push_back(objective.centre());
    if (const auto& goal = battlefield.goals.breakthrough) places.push_back(goal->zone.middle());
    for (const Piece& piece : table.pieces) {
      if (piece.presence == Presence::captive) places.push_back(piece.body.at);
    }
    for (const PrizeState& prize : table.progress.prizes) {
      if (prize.bearer == nobody) places.push_back(prize.at);
    }
  }
  if (table.round > 0 && !places.empty()) return places;

  const Zone& zone = battlefield.zones[battle.setup().players[battle.viewer()].side];
  for (const int column : {zone.column, zone.column + zone.columns - 1}) {
    for (const int row : {zone.row, zone.row + zone.rows - 1}) places.push_back(Cell::at(column, row).centre());
  }
  return places;
}

}  // namespace

Rotation rotationFor(const Battle& battle, Rect screen) {
  // A delve's doors are named by the compass.
  if (battle.setup().isDelve()) return Rotation::none;

  const bool upright = screen.height() > screen.width();
  if (!upright && battle.setup().facts().force != ForceKind::army) return Rotation::none;

  // At a shared screen it is the first player's view, so that the field does not spin between turns.
  const auto seats = localSeats(battle.match());
  const Side side = seats.empty() ? 0 : battle.setup().players[seats[0]].side;
  return rotationToRaise(forwardOf(battle.setup().battlefield, side));
}

void Director::direct(MapView& map, const Battle& battle, const GameView& view, const Hint& hint,
                      std::optional<Point> door) {
  const MapStage& stage = map.camera().stage();
  const bool resized = changes(view_, std::optional(stage.view));
  const bool handedBack = changes(steered_, map.steered()) && !steered_;
  const bool roomChanged = changes(room_, stage.room);
  const bool cardsChanged = changes(reserved_, stage.reserved);
  const bool newQuestion =
      battle.changeSince(seen_) == Battle::Change::question && (battle.ready() || battle.finished());
  const bool newPhase =
      (newQuestion || battle.replaying()) && changes(phase_, {battle.shown().round, battle.shown().phase});

  const bool newRoom = battle.setup().isDelve() && changes(partysRoom_, battle.shownScene().chart()[Gauge::room]);

  const bool startsAfresh = handedBack || ((resized || newRoom) && !steered_);
  const bool stageChanged = resized || handedBack || roomChanged || cardsChanged;

  if (startsAfresh) map.frame(map.camera().framingOf(placesThatMatter(battle, map.camera())), resized);
  if (stageChanged || newQuestion || newPhase) {
    if (!steered_) frameForces(map, battle, view.selected(), !startsAfresh && (newPhase || cardsChanged));
    if (!steered_ || !newQuestion) followed_ = {nobody, nobody};
  }
  followAction(map, battle, view, hint);
  if (changes(door_, door) && door) map.show({*door, *door});
}

void Director::frameForces(MapView& map, const Battle& battle, PieceId selected, bool mayCloseIn) {
  const Camera& camera = map.camera();
  const std::vector<Point> places = placesThatMatter(battle, map.camera());
  const bool allInView = camera.shows(places);
  const bool opening = battle.shown().round <= 1;
  const bool tooSmall = camera.scale() < leastPlayableScale(camera) && !opening;
  if (allInView && !mayCloseIn && !tooSmall) return;

  // Forces that are too far apart to be played in one view are followed piece by piece.
  const Camera::Framing best = camera.framingOf(places);
  if (best.scale < leastPlayableScale(camera) && !opening) {
    const auto own = battle.shown().ofSeat(battle.viewer());
    if (!tooSmall || own.empty()) return;

    const Point place = battle.shown().pieces[selected == nobody ? own[0] : selected].body.at;
    const Camera::Framing close = camera.framingOf(std::array{place});
    map.frame({close.centre, std::min(close.scale, playableScale)}, false);
    return;
  }

  // A small gain is not worth moving the ground from under the player's eye.
  const bool worthClosingIn = best.scale > camera.scale() * (camera.scale() < playableScale ? 1.08F : 1.2F);
  if (!allInView || worthClosingIn) map.frame(best, false);
}

void Director::followAction(MapView& map, const Battle& battle, const GameView& view, const Hint& hint) {
  if (changes(hinted_, hint.sight(battle)) && hinted_) map.show(*hinted_);

  if (!battle.ready()) {
    if (const std::optional<Sight> action = placeOfAction(battle)) map.show(*action);
    followed_ = {nobody, nobody};
    return;
  }

  const PieceId selected = view.selected();
  const PieceId target = view.target();
  if (!changes(followed_, {selected, target}) || selected == nobody) return;

  const auto& pieces = battle.shown().pieces;
  map.show({pieces[selected].body.at, pieces[target == nobody ? selected : target].body.at});
}

}  // namespace mettle::ui
