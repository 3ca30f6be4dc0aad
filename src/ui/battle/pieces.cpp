#include "ui/battle/pieces.hpp"

#include "core/sorting.hpp"
#include "games/brigandine/delve_party.hpp"
#include "render/overlays.hpp"

namespace mettle::ui {
namespace {

float lengthOfLegs(Point from, std::span<const Point> path) {
  float sum = 0;
  for (const Point to : path) {
    sum += real(length(to - from));
    from = to;
  }
  return sum;
}

/// A mover slows as he arrives.
Vec alongPath(const Camera& camera, Point from, std::span<const Point> path, float progress) {
  const float eased = 1 - ((1 - progress) * (1 - progress));
  float toGo = lengthOfLegs(from, path) * eased;

  for (const Point to : path) {
    const float leg = real(length(to - from));
    if (toGo < leg) return mix(camera.toScreen(from), camera.toScreen(to), toGo / leg);
    toGo -= leg;
    from = to;
  }
  return camera.toScreen(from);
}

Vec restingPlaceOf(const Camera& camera, const Table& table, PieceId id) {
  return camera.toScreen(table.pieces[id].body.at) + offsetOf(camera, table, id);
}

/// The move that a piece is making while an event is acted out, if any. A party moves all at once.
const Moved* moveOf(const Battle& battle, PieceId id) {
  if (battle.playback().acting(battle.record()) == nullptr) return nullptr;

  const std::span events = std::span(battle.record().events).subspan(battle.playback().shown());
  for (const Event& event : events) {
    const auto* moved = std::get_if<Moved>(&event);
    if (moved == nullptr || (&event != events.data() && moved->gait != Gait::followed)) break;
    if (moved->piece == id) return moved;
  }
  return nullptr;
}

/// Where a piece is drawn while an event is acted out.
Vec placeOf(const Camera& camera, const Battle& battle, PieceId id, const Event* event, float progress) {
  const Table& table = battle.shown();
  if (const Moved* moved = moveOf(battle, id))
    return alongPath(camera, table.pieces[id].body.at, moved->path, progress);

  const Vec home = restingPlaceOf(camera, table, id);
  const auto* hit = std::get_if<Hit>(event);
  if (hit == nullptr || hit->piece != id) return home;

  const float shudder = std::sin(progress * 20) * (1 - progress) * 5;
  return home + Vec{shudder, 0};
}

void drawFlyingArrow(Vec head, Vec shaft) {
  Painter::line(head - shaft, head, palette::ivory, 4);
  Painter::line(head - shaft, head, palette::ink, 2);

  const Vec barb = across(shaft) * 0.15F;
  Painter::shape(std::array{head + (shaft * 0.3F), head + barb, head - barb}, palette::ink);
}

/// An arrow, which arcs, or a ball with its smoke. It arrives as the dice come to rest.
void drawFlight(const Camera& camera, Vec from, Vec to, bool arrow, float share) {
  const float arc = arrow ? lengthOf(to - from) * 0.5F : 0;
  const auto along = [&](float t) { return mix(from, to, t) - Vec{0, arc * t * (1 - t)}; };

  const Vec head = along(share);
  const Vec way = unit(head - along(share - 0.02F)) * std::max(14.0F, camera.scale() * 0.6F);
  if (arrow) {
    drawFlyingArrow(head, way);
    return;
  }

  const float smokeRadius = camera.scale() * (0.2F + (0.4F * share));
  Painter::disc(from + (way * 0.8F), smokeRadius, faded(palette::ivory, 0.9F * (1 - share)));
  Painter::disc(head, 3, palette::ink, palette::ivory);
}

/// Whether it is the one who is set upon who rolls.
bool rolledByDefender(Test test) {
  return test == Test::fire || test == Test::stand || test == Test::taunt || test == Test::defence ||
         test == Test::parry;
}

void drawRingRound(const Camera& camera, Body body, Colour colour, float thickness) {
  Painter::disc(camera.toScreen(body.at), camera.pixels(body.radius) + 4, palette::none, colour, thickness);
}

void actOutRoll(const Camera& camera, const Table& table, const Rolled& rolled, float progress) {
  if (rolled.piece == nobody) return;
  const Body roller = table.pieces[rolled.piece].body;
  drawRingRound(camera, roller, palette::gold, 3);

  if (rolled.target == nobody) return;
  const Body other = table.pieces[rolled.target].body;
  drawRingRound(camera, other, palette::red, 2.5F);

  const Test test = rolled.check.test;
  const Body attacker = rolledByDefender(test) ? other : roller;
  const Body defender = rolledByDefender(test) ? roller : other;

  if (isShot(test) && progress < Playback::tumbling) {
    const bool arrow = test == Test::shot;
    const float share = progress / Playback::tumbling;
    drawFlight(camera, camera.toScreen(attacker.at), camera.toScreen(defender.at), arrow, share);
  } else {
    drawArrow(camera, attacker, defender, palette::ink);
  }
}

/// The damage floats up from the piece.
void actOutHit(const Ui& ui, const Camera& camera, const Table& table, const Hit& hit, float progress) {
  if (hit.damage == 0) return;

  const Body body = table.pieces[hit.piece].body;
  const float offset = -camera.pixels(body.radius) - (14 * progress);
  drawTag(ui, camera, camera.toScreen(body.at), offset, withSign(-hit.damage), {}, palette::red);
}

/// The pieces that have been lost since a person last acted, and have not come back.
std::vector<Left> lostInNews(const Battle& battle) {
  std::vector<Left> fallen;
  if (battle.replaying()) return fallen;

  for (const Event& event : battle.news()) {
    const auto* left = std::get_if<Left>(&event);
    if (left == nullptr) continue;

    std::erase_if(fallen, [&](const Left& earlier) { return earlier.piece == left->piece; });
    if (isLoss(left->how)) fallen.push_back(*left);
  }
  return fallen;
}

/// F17: a prisoner's chains, or a bearer's prize.
void drawBurden(const Ui& ui, const Piece& piece, Vec centre, float radius) {
  const Vec corner = centre + (Vec{0.8F, -0.75F} * radius);
  const float size = std::max(7.0F, radius * 0.55F);
  if (piece.presence == Presence::captive) drawBadge(ui, corner, size, Icon::chains);
  if (piece.has(Marker::laden)) drawBadge(ui, corner, size, Icon::chest, palette::goldLip);
}

/// Returns whether it was pressed through the mirror.
bool exposePiece(Ui& ui, Rect rect, const Battle& battle, const GameView& view, PieceId id) {
  const Seat seat = battle.shown().pieces[id].seat;
  const std::string name = formatted("{} on the map", battle.match().nameOf(id));
  std::string state;
  if (!ui.holdsMirror()) state = formatted("{}. {}", battle.setup().bannerOf(seat).name, view.describe(id));

  return ui.expose(rect, name, {.value = state, .on = id == view.selected()});
}

}  // namespace

void drawFallen(Ui& ui, const Camera& camera, const Battle& battle) {
  const Table& table = battle.shown();
  const std::vector<Left> fallen = lostInNews(battle);
  const float radius = std::max(8.0F, camera.scale() * 0.4F);

  for (const auto& [id, how] : fallen) {
    const Piece& piece = table.pieces[id];
    const Icon icon = how == Presence::fled ? Icon::boots : Icon::grave;
    drawGhost(ui, camera.toScreen(piece.body.at), radius, icon, palette::ofSide(piece.side));
  }

  // More names than these would hide the field.
  const bool tagged = fallen.size() <= 4;
  for (const auto& [id, how] : fallen) {
    const Vec at = camera.toScreen(table.pieces[id].body.at);
    const std::string words = formatted("{}: {}", battle.match().nameOf(id), nameOf(how));

    ui.expose(Rect::around(at, 1, 1), words, {Role::paragraph});
    if (tagged && camera.visible().contains(at)) drawTag(ui, camera, at, radius + 3, words, {}, palette::ink, &table);
  }
}

PieceId drawPieces(Ui& ui, const Camera& camera, const Battle& battle, const GameView& view) {
  const Table& table = battle.shown();
  const Event* event = battle.playback().acting(battle.record());
  const float progress = battle.playback().progress();
  const auto* leaving = std::get_if<Left>(event);

  // Commanders go on top, and large pieces beneath their neighbours.
  auto ids = table.onField();
  for (PieceId id = 0; id < table.pieces.size(); ++id) {
    if (table.pieces[id].presence == Presence::captive) ids.push_back(id);
  }
  sortBy(ids, [&](PieceId id) { return std::tuple(table.pieces[id].commander, -table.pieces[id].body.radius, id); });

  // D3: only a delve has a light.
  const Scene* scene = battle.setup().isDelve() ? &battle.shownScene() : nullptr;

  PieceId pressed = nobody;
  for (const PieceId id : ids) {
    const float radius = radiusOf(camera, battle.field(), table.pieces[id]);
    const Vec centre = placeOf(camera, battle, id, event, progress);
    const bool fading = leaving != nullptr && leaving->piece == id && leaving->how != Presence::onField;
    const bool inView = camera.view().inset(-2 * radius).contains(centre);
    const Vec facing = camera.directionOf(table.pieces[id].facing);
    const float opacity = scene != nullptr && table.pieces[id].side == 1 && !brigandine::isLit(*scene, id) ? 0.55F : 1;
    if (inView) view.drawPiece(ui, id, {centre, radius, fading ? 1 - progress : opacity, facing, true});
    if (scene != nullptr && id == scene->chart()[Gauge::bearer] && !scene->chart().has(Gauge::lightColumn))
      drawBadge(ui, centre + (Vec{0.8F, -0.75F} * radius), std::max(7.0F, radius * 0.55F), Icon::lantern,
                palette::charge);
    if (inView) drawBurden(ui, table.pieces[id], centre, radius);

    const Rect rect = Rect::around(restingPlaceOf(camera, table, id), 2 * radius, 2 * radius);
    if (exposePiece(ui, rect, battle, view, id)) pressed = id;
  }

  if (const auto* rolled = std::get_if<Rolled>(event)) actOutRoll(camera, table, *rolled, progress);
  if (const auto* hit = std::get_if<Hit>(event)) actOutHit(ui, camera, table, *hit, progress);
  return pressed;
}

Point placeShown(const Camera& camera, const Battle& battle, PieceId id) {
  const Point at = battle.shown().pieces[id].body.at;
  const Moved* moved = moveOf(battle, id);
  return moved == nullptr ? at : camera.toPoint(alongPath(camera, at, moved->path, battle.playback().progress()));
}

std::optional<Sight> placeOfAction(const Battle& battle) {
  const Event* event = battle.playback().acting(battle.record());

  const auto* moved = std::get_if<Moved>(event);
  if (moved != nullptr && !moved->path.empty()) return Sight{moved->path.back(), moved->path.back()};

  if (const auto* left = std::get_if<Left>(event); left != nullptr && left->how == Presence::onField) {
    const Point entrance = battle.shown().pieces[left->piece].body.at;
    return Sight{entrance, entrance};
  }
  if (const auto* reshaped = std::get_if<Reshaped>(event))
    return Sight{reshaped->patch.zone().middle(), reshaped->patch.zone().middle()};

  const auto* rolled = std::get_if<Rolled>(event);
  if (rolled == nullptr || rolled->piece == nobody) return std::nullopt;

  const auto& pieces = battle.shown().pieces;
  const PieceId other = rolled->target == nobody ? rolled->piece : rolled->target;
  return Sight{pieces[rolled->piece].body.at, pieces[other].body.at};
}

}  // namespace mettle::ui
