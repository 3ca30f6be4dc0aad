#include "ui/battle/pieces.hpp"

#include "render/overlays.hpp"

namespace mettle::ui {
namespace {

Vec alongPath(const Camera& camera, Point start, const Path& path, float share) {
  float left = 0;
  Point from = start;
  for (const Point to : path) left += real(length(to - std::exchange(from, to)));
  left *= 1 - ((1 - share) * (1 - share));
  from = start;
  for (const Point to : path) {
    const float leg = real(length(to - from));
    if (left < leg) return mix(camera.toScreen(from), camera.toScreen(to), left / leg);
    left -= leg;
    from = to;
  }
  return camera.toScreen(from);
}

/// Where a piece is drawn while an event is acted out.
Vec placeOf(const Camera& camera, const Table& table, PieceId id, const Event* event, float progress) {
  const Vec home = camera.toScreen(table.pieces[id].body.at) + offsetOf(camera, table, id);
  if (const auto* moved = std::get_if<Moved>(event); moved != nullptr && moved->piece == id) {
    return alongPath(camera, table.pieces[id].body.at, moved->path, progress);
  }
  if (const auto* hit = std::get_if<Hit>(event); hit != nullptr && hit->piece == id) {
    return home + Vec{std::sin(progress * 20) * (1 - progress) * 5, 0};
  }
  return home;
}

/// An arrow or a ball, which arrives as the dice come to rest.
void drawFlight(const Camera& camera, Vec from, Vec to, bool arrow, float share) {
  const auto along = [&](float t) {
    return mix(from, to, t) - Vec{0, arrow ? lengthOf(to - from) * 0.5F * t * (1 - t) : 0};
  };
  const Vec head = along(share);
  const Vec way = unit(head - along(share - 0.02F)) * std::max(14.0F, camera.scale() * 0.6F);
  if (arrow) {
    Painter::line(head - way, head, palette::ivory, 4);
    Painter::line(head - way, head, palette::ink, 2);
    Painter::shape(std::array{head + (way * 0.3F), head + (across(way) * 0.15F), head - (across(way) * 0.15F)},
                   palette::ink);
    return;
  }
  Painter::disc(from + (way * 0.8F), camera.scale() * (0.2F + (0.4F * share)),
                faded(palette::ivory, 0.9F * (1 - share)));
  Painter::disc(head, 3, palette::ink, palette::ivory);
}

void drawAction(const Ui& ui, const Camera& camera, const Table& table, const Event* event, float progress) {
  if (const auto* rolled = std::get_if<Rolled>(event); rolled != nullptr && rolled->piece != nobody) {
    const Body actor = table.pieces[rolled->piece].body;
    Painter::disc(camera.toScreen(actor.at), camera.pixels(actor.radius) + 4, palette::none, palette::gold, 3);
    if (rolled->target == nobody) return;
    const Body target = table.pieces[rolled->target].body;
    Painter::disc(camera.toScreen(target.at), camera.pixels(target.radius) + 4, palette::none, palette::red, 2.5F);
    // For these it is the one who is set upon who rolls.
    const Test test = rolled->check.test;
    if (isShot(test) && progress < Playback::tumbling) {
      const Vec roller = camera.toScreen(actor.at);
      const Vec other = camera.toScreen(target.at);
      drawFlight(camera, test == Test::fire ? other : roller, test == Test::fire ? roller : other, test == Test::shot,
                 progress / Playback::tumbling);
      return;
    }
    test == Test::fire || test == Test::stand || test == Test::taunt || test == Test::defence || test == Test::parry
        ? drawArrow(camera, target, actor, palette::ink)
        : drawArrow(camera, actor, target, palette::ink);
  }
  if (const auto* hit = std::get_if<Hit>(event); hit != nullptr && hit->damage > 0) {
    const Body body = table.pieces[hit->piece].body;
    drawTag(ui, camera, camera.toScreen(body.at), -camera.pixels(body.radius) - (14 * progress), withSign(-hit->damage),
            {}, palette::red);
  }
}

}  // namespace

void drawFallen(Ui& ui, const Camera& camera, const Battle& battle) {
  const Table& table = battle.shown();
  std::vector<Left> fallen;
  for (const Event& event : battle.replaying() ? std::span<const Event>() : battle.news()) {
    const auto* left = std::get_if<Left>(&event);
    if (left == nullptr) continue;
    std::erase_if(fallen, [&](const Left& earlier) { return earlier.piece == left->piece; });
    if (left->how != Presence::onField) fallen.push_back(*left);
  }
  const float radius = std::max(8.0F, camera.scale() * 0.4F);
  for (const auto& [id, how] : fallen) {
    drawGhost(ui, camera.toScreen(table.pieces[id].body.at), radius, how == Presence::fled ? Icon::boots : Icon::grave,
              palette::ofSide(table.pieces[id].side));
  }
  for (const auto& [id, how] : fallen) {
    const Vec at = camera.toScreen(table.pieces[id].body.at);
    const std::string words = concat(battle.match().nameOf(id), ": ", nameOf(how));
    ui.expose(Rect::around(at, 1, 1), words, {Role::paragraph});
    // More names than these would hide the field.
    if (fallen.size() <= 4 && camera.visible().contains(at))
      drawTag(ui, camera, at, radius + 3, words, {}, palette::ink, &table);
  }
}

PieceId drawPieces(Ui& ui, const Camera& camera, const Battle& battle, const GameView& view) {
  const Table& table = battle.shown();
  const Event* event = battle.playback().acting(battle.record());
  const float progress = battle.playback().progress();
  const auto* leaving = std::get_if<Left>(event);
  PieceId pressed = nobody;
  auto ids = table.onField();
  std::ranges::sort(ids, {}, [&](PieceId id) { return std::pair(table.pieces[id].commander, id); });
  for (const PieceId id : ids) {
    const Piece& piece = table.pieces[id];
    const float radius = radiusOf(camera, battle.field(), piece);
    const Vec centre = placeOf(camera, table, id, event, progress);
    if (camera.view().inset(-2 * radius).contains(centre)) {
      view.drawPiece(ui, id, centre, radius, leaving != nullptr && leaving->piece == id ? 1 - progress : 1);
    }
    const Rect rect =
        Rect::around(camera.toScreen(piece.body.at) + offsetOf(camera, table, id), 2 * radius, 2 * radius);
    const std::string state = concat(battle.setup().bannerOf(piece.seat).name, ". ", view.describe(id));
    if (ui.expose(rect, concat(battle.match().nameOf(id), " on the map"),
                  {.value = state, .on = id == view.selected()}))
      pressed = id;
  }
  drawAction(ui, camera, table, event, progress);
  return pressed;
}

std::optional<Sight> placeOfAction(const Battle& battle) {
  const Event* event = battle.playback().acting(battle.record());
  if (const auto* moved = std::get_if<Moved>(event); moved != nullptr && !moved->path.empty())
    return Sight{moved->path.back(), moved->path.back()};
  const auto* rolled = std::get_if<Rolled>(event);
  if (rolled == nullptr || rolled->piece == nobody) return std::nullopt;
  const auto& pieces = battle.shown().pieces;
  return Sight{pieces[rolled->piece].body.at,
               pieces[rolled->target == nobody ? rolled->piece : rolled->target].body.at};
}

}  // namespace mettle::ui
