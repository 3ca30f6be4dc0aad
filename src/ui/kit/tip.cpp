// The explanation that a term shows on hover or tap.
#include "ui/kit/ui.hpp"

namespace mettle::ui {
namespace {

constexpr Style tipStyle = sans(15, palette::ink);
constexpr float ruleLinkHeight = 36;

}  // namespace

void Ui::explain(Rect rect, std::string_view title, const Remark& remark) {
  if (!hovering(rect) || ImGui::IsMouseDown(0) || tip_.pinned) return;

  const bool pressed = pointerClicked() && !strayPress();
  if (byTouch() && !pressed) return;

  const bool pins = pressed && (byTouch() || !remark.rule.empty());
  tip_ = {rect, std::string(title), remark, pins};
  if (pins) animate();
}

Rect Ui::tipRect() const {
  const float width = std::min(290.0F, screen_.width() - 16);
  const float linkRoom = tip_.remark.rule.empty() ? 0 : ruleLinkHeight - 8;
  const float height = heightOf(tip_.remark.cited(), tipStyle, width - 24) + 44 + linkRoom;

  const Rect anchor = tip_.anchor;
  const bool fitsAbove = anchor.top > height + 16;
  const Vec corner{anchor.middle().x - (width / 2), fitsAbove ? anchor.top - height - 6 : anchor.bottom + 6};
  return Rect::at(corner, width, height).keptIn(screen_.inset(8));
}

/// A press pins an explanation, and then its rule can be reached. It stays until the pointer goes elsewhere.
void Ui::takeTipInput() {
  const Vec pointer = ImGui::GetMousePos();
  const bool onTip = tip_.pinned && tipRect().inset(-8).contains(pointer);
  const bool left = ImGui::IsMouseClicked(0) || (!byTouch() && !tip_.anchor.contains(pointer));
  if (!tip_.pinned || (left && !onTip)) tip_ = {};

  const std::string rule = tip_.remark.rule;
  if (!rule.empty() && press(tipRect().cutBottom(ruleLinkHeight), formatted("Read rule {}", rule))) {
    openRule(rule);
    tip_ = {};
  }
  if (tip_.pinned && press(tipRect(), "Close the note")) tip_ = {};
}

void Ui::drawTip() {
  if (tip_.remark.empty()) return;

  const Rect rect = tipRect();
  box(rect.inset(-2).moved({0, 3}), faded(palette::black, 0.35F), 8);
  box(rect, palette::ivory, 6, palette::fadedInk);

  Rect column = rect.inset(12, 9);
  const std::string cited = tip_.remark.cited();
  text(column.cutTop(24, 1), tip_.title, serif(18, palette::ink));
  for (const std::string_view line : wrapped(cited, tipStyle, column.width()))
    text(column.cutTop(tipStyle.leading()), line, tipStyle);

  const std::string& rule = tip_.remark.rule;
  if (!rule.empty() && tip_.pinned) {
    text(column.cutBottom(22), formatted("Read rule {} →", rule), serif(17, palette::blue));
  } else if (!rule.empty()) {
    text(column.cutBottom(22), "Click for its rule", sans(14, palette::fadedInk));
  }
  expose(rect, formatted("{}: {}", tip_.title, cited), {Role::status});
}

}  // namespace mettle::ui
