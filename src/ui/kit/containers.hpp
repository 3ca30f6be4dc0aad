#pragma once

#include "ui/kit/widgets.hpp"

namespace mettle::ui {

/// Draws its contents by cutting them from the top of a column of any height.
using Contents = std::function<void(Rect& column)>;

/// An area that scrolls by wheel, by dragging and after the keyboard's focus.
void scrollArea(Ui& ui, Rect view, std::string_view name, const Contents& contents);
/// How tall the contents are at this width.
float heightOf(Ui& ui, float width, const Contents& contents);
/// A sheet of parchment as tall as its contents, or `least`, cut from the top of the column.
void sheet(Ui& ui, Rect& column, const Contents& contents, float least = 0);

/// A parchment dialog over the screen, or a bottom sheet on a phone. Returns whether it was asked to close.
/// `tools` cuts buttons from the right of its title bar.
bool dialog(Ui& ui, std::string_view title, float width, const Contents& contents, const Surface& surface = onParchment,
            const std::function<void(Rect& bar)>& tools = {});

/// A question about something that cannot be undone. The gold button leaves things as they are.
struct Question {
  std::string_view title;
  std::string text;
  std::string_view no;
  std::string_view yes;
  std::optional<Icon> icon;
  /// Whatever has to be settled with it, above the text.
  Contents details;
};
/// Returns the answer, once there is one.
std::optional<bool> confirmDialog(Ui& ui, const Question& question);

/// Covers the screen until its one button, which `button` draws, is pressed. It cannot be closed otherwise.
void curtain(Ui& ui, std::string_view title, std::string_view text, std::string_view news,
             const std::function<void(Rect)>& button);

/// A small heading in spaced capitals, cut from the top of the column.
void caption(Ui& ui, Rect& column, std::string_view text);

/// Lays `count` cells of one height out in as many columns as fit, cut from the top of the column.
void grid(Rect& column, std::size_t count, float leastWidth, float height,
          const std::function<void(std::size_t, Rect)>& cell);

}  // namespace mettle::ui
