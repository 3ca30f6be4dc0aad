#include "ui/company/battle_picture.hpp"

#include "campaign/foes.hpp"
#include "render/overlays.hpp"
#include "render/tokens.hpp"
#include "ui/company/faces.hpp"
#include "ui/shell/screens.hpp"

namespace mettle::ui {

BattlePicture::BattlePicture(const Record& record, const campaign::Lore& lore) : match_(record) {
  std::size_t moment = record.events.size();
  for (std::size_t index = 0; index < record.events.size(); ++index) {
    const auto* left = std::get_if<Left>(&record.events[index]);
    if (left == nullptr || left->how != Presence::defeated) continue;

    moment = index;
    falling_ = left->piece;
    if (campaign::isChief(match_.soldierGame()->combat().soldier(falling_).name, lore)) break;
  }
  table_ = record.tableAfter(moment);
}

void BattlePicture::draw(Ui& ui, App& app, Rect rect, const CompanyDesk& desk) {
  if (Clip::hides(rect)) return;

  const brigandine::SoldierScene& troops = match_.soldierGame()->combat();
  const Point focus = table_.pieces[falling_ == nobody ? 0 : falling_].body.at;

  // Whoever struck him may be a bowshot away.
  Point other = focus;
  const auto distance = [&](PieceId id) { return length(table_.pieces[id].body.at - focus); };
  if (falling_ != nobody && !table_.enemiesOf(falling_).empty())
    other = table_.pieces[std::ranges::min(table_.enemiesOf(falling_), {}, distance)].body.at;

  const float apart = real(length(other - focus)) / cellWidth;
  const float cellPixels = std::min(30.0F, rect.height() / (apart + 4));
  const Spot middle = spotOf({(focus.q + other.q) / 2, (focus.r + other.r) / 2});
  const Camera& camera =
      picture_.draw(ui, app, rect.inset(frameWidth), troops.field(), middle, rect.width() / cellPixels);
  drawFrame(camera);

  const Clip clip(rect.inset(frameWidth));
  if (falling_ != nobody)
    Painter::shape(Painter::polygon(camera.toScreen(focus), 24, 8), palette::yellow, palette::ink);
  for (const PieceId id : table_.onField()) {
    const Vec at = camera.toScreen(table_.pieces[id].body.at);
    if (const campaign::Member* member = desk.company.find(troops.soldier(id).number)) {
      drawPortrait(ui, at, 17, portraitOf(desk, *member));
    } else {
      drawToken(ui, at, 14, {table_.pieces[id].side, iconOf(troops.classOf(id).emblem)});
    }
  }

  const Rect replay = rect.inset(frameWidth + 6).cutBottom(touchSize).cutRight(104);
  if (falling_ != nobody) {
    const std::string text = formatted("Round {}: {} falls", table_.round, troops.soldier(falling_).name);
    const Style style = serif(15, palette::ivory);
    const Rect tag = rect.inset(frameWidth + 6).cutTop(24).cutLeft(ui.widthOf(text, style) + 20);
    Painter::box(tag, palette::ink, 12);
    ui.label(tag, text, style, Align::centre);
  }
  if (button(ui, replay, "See the battle again", {.look = Look::solid, .text = "See again"}))
    app.visit(battleScreen(match_, {.leave = [](App& shared) { shared.back(); }, .wayBack = "Back to the chronicle"}));
}

}  // namespace mettle::ui
