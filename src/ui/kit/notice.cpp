// The message that lies over the screen until the next press.
#include "ui/kit/ui.hpp"

namespace mettle::ui {
namespace {

constexpr Style noticeStyle = sans(16, palette::ivory);
constexpr float noticeButtonWidth = 96;

Rect buttonOf(Rect notice) { return notice.cutRight(noticeButtonWidth); }

}  // namespace

std::string Ui::Notice::button() const {
  if (remedy.take) return remedy.label;
  return remark.rule.empty() ? "" : formatted("Rule {}", remark.rule);
}

std::string Ui::Notice::shown() const { return remedy.take ? remark.cited() : remark.text; }

Rect Ui::noticeRect() const {
  constexpr float widest = 560;
  const std::string shown = notice_.shown();
  const float margins = 32 + (notice_.button().empty() ? 0 : noticeButtonWidth);
  const float room = std::min(widest, screen_.width() - 24) - margins;

  const float width = std::min(widthOf(shown, noticeStyle) + 2, room);
  const float height = std::max(48.0F, heightOf(shown, noticeStyle, width) + 22);
  const float left = std::round((screen_.width() - width - margins) / 2);
  // At the top its button could lie over a tall dialog's way out.
  const float top = dialogShown_ && !narrow() ? screen_.bottom - height - 6 : 6;
  return Rect::at({left, top}, std::round(width + margins), height);
}

/// The notice is drawn last but lies on top, so it takes its input first.
void Ui::takeNoticeInput() {
  // Back is a press like any other, and may leave the screen that the notice's button would act on.
  if (input_->back) notice_ = {};
  if (notice_.remark.empty()) return;

  const Notice notice = notice_;
  const Rect rect = noticeRect();
  const std::string button = notice.button();
  expose(rect, notice.remark.cited(), {notice.role});

  if (!button.empty() && press(buttonOf(rect), button)) {
    notice_ = {};
    if (notice.remedy.take) {
      notice.remedy.take();
    } else {
      openRule(notice.remark.rule);
    }
    return;
  }

  const bool onButton = !button.empty() && hovering(buttonOf(rect));
  const bool pressedElsewhere = ImGui::IsMouseClicked(0) && !secondPress_ && !onButton;
  if (pressedElsewhere || input_->activated != 0) notice_ = {};
}

void Ui::drawNotice() {
  if (notice_.remark.empty()) return;

  const Rect rect = noticeRect();
  const bool alerts = notice_.role == Role::alert;
  box(rect.inset(-2).moved({0, 3}), faded(palette::black, 0.35F), 10);
  box(rect, alerts ? palette::red : palette::raised, 8, faded(palette::ivory, 0.6F));

  Rect column = rect.inset(16, 0);
  if (const std::string button = notice_.button(); !button.empty()) {
    column.right -= noticeButtonWidth;
    text(buttonOf(rect), button, serif(18, alerts ? palette::tape : palette::gold), Align::centre);
  }

  const std::string shown = notice_.shown();
  const std::vector<std::string_view> lines = wrapped(shown, noticeStyle, column.width() + 1);
  column.top += (rect.height() - (real(lines.size()) * noticeStyle.leading())) / 2;
  for (const std::string_view line : lines) text(column.cutTop(noticeStyle.leading()), line, noticeStyle);
}

}  // namespace mettle::ui
