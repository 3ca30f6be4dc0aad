#include "ui/battle_screen/roll_banner.hpp"

#include "render/dice_art.hpp"
#include "ui/battle/playback.hpp"

namespace mettle::ui {
namespace {

/// The die at `index`, in a row with `pitch` from each to the next.
void drawTumblingDie(Ui& ui, Rect row, float pitch, const Rolled& rolled, std::size_t index, Side side,
                     float progress) {
  const float count = real(rolled.faces.size());
  const auto die = rolled.check.dice.dieAt(index);

  // Each die comes to rest a little after the one before.
  const float restsAt = Playback::tumbling * (0.7F + (0.3F * real(index + 1) / count));
  const float settled = std::min(1.0F, progress / restsAt);
  const float spin = (1 - settled) * (1 - settled);

  int face = rolled.faces[index];
  if (settled < 1) {
    // The faces that flicker by only have to look like chance.
    const int flicker = (static_cast<int>(settled * 7) * 5) + static_cast<int>(index);
    face = 1 + (flicker % std::max(1, sides(die)));
  }

  const float offset = pitch * (real(index) - ((count - 1) / 2));
  const float bounce = 8 * spin * std::abs(std::sin(settled * 9));
  const Vec at{row.middle().x + offset, row.middle().y - bounce};
  drawFace(ui, at, pitch * 0.84F, die, face, palette::ofSide(side), palette::ivory, spin * 9);
}

}  // namespace

void drawRollBanner(Ui& ui, Rect room, const Rolled& rolled, const RollWords& words, Side side, float progress) {
  constexpr float margin = 10;
  constexpr float height = rollBannerRoom - (2 * margin);
  const Style title = serif(18, palette::text);

  const float count = real(rolled.faces.size());
  const float widest = std::min(room.width() - 130, 460.0F);
  const float pitch = std::min(42.0F, (widest - 24) / std::max(count, 1.0F));
  const float contents = std::max({count * pitch, ui.widthOf(words.title, title), 130.0F});
  const float width = std::min(widest, contents + 32);

  Rect rect = Rect::at({std::round(room.middle().x - (width / 2)), room.top + margin}, width, height);
  Painter::box(rect, faded(palette::panel, 0.95F), 10, palette::outline);
  rect = rect.inset(8, 6);
  ui.text(rect.cutTop(24), words.title, title, Align::centre);

  const bool landed = progress >= Playback::tumbling;
  const std::string& line = landed && !words.result.empty() ? words.result : words.need;
  const Colour colour = landed && words.success ? onPanel.done : palette::muted;
  ui.text(rect.cutBottom(22), line, sans(16, colour), Align::centre);

  for (std::size_t i = 0; i < rolled.faces.size(); ++i) drawTumblingDie(ui, rect, pitch, rolled, i, side, progress);
}

}  // namespace mettle::ui
