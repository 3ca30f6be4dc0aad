#include "ui/map/story_marks.hpp"

namespace mettle::ui {

void drawBadge(const Painter& painter, Vec centre, float radius, Icon icon, Colour colour) {
  Painter::disc(centre, radius, palette::ivory, colour, 1.5F);
  painter.icon(icon, centre, radius * 1.45F, colour);
}

void StoryMarks::drawPlace(const Ui& ui, const Camera& camera, const Zone& zone, Shade shade, Icon sign) {
  if (drawn_ == regions_.size()) regions_.emplace_back();
  drawRegion(camera, regions_[drawn_++].of(zone), shade, 0.7F);

  const Colour colour = shade == Shade::enemyReach ? palette::red : palette::blue;
  drawBadge(ui, camera.toScreen(zone.middle()), std::max(9.0F, camera.scale() * 0.36F), sign, colour);
}

void StoryMarks::draw(Ui& ui, const Camera& camera, const Story& story, const Progress& progress) {
  drawn_ = 0;
  const auto shadeOf = [](Side side) { return side == 0 ? Shade::ownRange : Shade::enemyReach; };

  for (const auto& [side, zone] : story.exits) {
    drawPlace(ui, camera, zone, shadeOf(side), Icon::exit);
    ui.expose(Rect::around(camera.toScreen(zone.middle()), 1, 1), formatted("{}'s way out", colourOfSide(side)),
              {Role::img});
  }
  for (std::size_t index = 0; index < progress.tasks.size(); ++index) {
    const Task& task = story.tasks[index];
    if (progress.tasks[index] == TaskState::open && task.condition.hasPlace())
      drawPlace(ui, camera, task.condition.place, shadeOf(task.side), Icon::target);
  }
  for (std::size_t index = 0; index < progress.triggers.size(); ++index) {
    const Trigger& trigger = story.triggers[index];
    if (!trigger.announced || progress.triggers[index] == TriggerState::fired) continue;

    for (const Effect& effect : trigger.effects) {
      if (effect.then != Then::bring || effect.pieces.empty()) continue;

      const std::size_t first = placeNamed(story.cast, effect.pieces[0]);
      if (first < story.cast.size()) drawPlace(ui, camera, effect.place, shadeOf(story.cast[first].side), Icon::group);
    }
  }

  for (std::size_t index = 0; index < progress.prizes.size(); ++index) {
    if (progress.prizes[index].bearer != nobody) continue;

    const Vec at = camera.toScreen(progress.prizes[index].at);
    const float radius = std::max(8.0F, camera.scale() * 0.38F);
    Painter::disc(at, radius + 3, palette::gold, palette::ink, 1);
    drawBadge(ui, at, radius, Icon::chest);

    const Rect rect = Rect::around(at, 2 * radius, 2 * radius);
    ui.expose(rect, formatted("{}, on the ground", story.prizes[index].name), {Role::img});
  }
}

}  // namespace mettle::ui
