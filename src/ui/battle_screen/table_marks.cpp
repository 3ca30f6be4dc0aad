#include "ui/battle_screen/table_marks.hpp"

#include "render/labels.hpp"

namespace mettle::ui {
namespace {

constexpr double pingSeconds = 2.4;

/// Rings that spread from the place, under the name of whoever points.
void drawPing(Ui& ui, const Camera& camera, const Ping& ping, float age) {
  const Vec at = camera.toScreen(ping.at);
  const float widest = std::max(camera.scale() * 1.3F, 36.0F);

  for (const float lead : {0.0F, 0.5F}) {
    const float spread = ui.reducedMotion() ? 0.3F + (lead / 2) : std::fmod((age * 1.25F) + lead, 1.0F);
    Painter::disc(at, widest * spread, palette::none, faded(palette::ink, 1 - spread), 6);
    Painter::disc(at, widest * spread, palette::none, faded(palette::gold, 1.2F - spread), 3);
  }

  drawTag(ui, camera, at, -widest, ping.name, {}, palette::ink);
  ui.expose(Rect::around(at, 1, 1), formatted("{} points at the map", ping.name), {Role::status});
}

}  // namespace

void TableMarks::ping(OpenTable& table, Point at) {
  table.device().courier().say({.kind = remote::TalkKind::ping, .places = {Body{at}}});
}

void TableMarks::share(Ui& ui, OpenTable& table, const Ruler& ruler) {
  constexpr double leastPause = 0.1;
  if (ruler.ends() == sent_) return;

  ui.animate();
  if (Ui::now() < sentAt_ + leastPause) return;

  sent_ = ruler.ends();
  sentAt_ = Ui::now();
  table.device().courier().say({.kind = remote::TalkKind::ruler, .places = sent_});
}

void TableMarks::draw(Ui& ui, MapView& map, OpenTable& table, const Scene& scene) {
  for (const auto& [key, peer] : table.device().gathering().peers()) {
    const Ruler ruler(peer.ruler, scene.field());
    if (peer.isThere() && !ruler.ends().empty()) ruler.draw(ui, map.camera(), scene, peer.name);
  }

  std::erase_if(table.pings, [&](const Ping& ping) {
    return !scene.field().map.contains(cellAt(ping.at)) || Ui::now() > ping.shownAt.value_or(Ui::now()) + pingSeconds;
  });
  for (Ping& ping : table.pings) {
    if (!ping.shownAt) {
      ping.shownAt = Ui::now();
      if (!map.camera().shows(std::array{ping.at})) map.show({ping.at, ping.at});
    }
    drawPing(ui, map.camera(), ping, static_cast<float>(Ui::now() - *ping.shownAt));
    ui.animate();
  }
}

}  // namespace mettle::ui
