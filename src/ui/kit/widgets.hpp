#pragma once

#include <span>

#include "core/text.hpp"
#include "ui/kit/ui.hpp"

namespace mettle::ui {

/// The least that a finger can hit.
inline constexpr float touchSize = 44;
/// The gold button that ends a dialog.
inline constexpr float mainButtonHeight = 54;

/// Small signs that are drawn with lines.
enum class Sign : std::uint8_t {
  none,
  menu,
  back,
  forward,
  undo,
  redo,
  plus,
  minus,
  close,
  fit,
  frame,
  up,
  down,
  ruler,
  more,
  play,
  pause
};
void drawSign(Sign sign, Vec centre, Colour colour);

/// What is left on each side of a page that is at most so wide.
inline float marginOf(Rect screen, float widest) { return std::max(12.0F, (screen.width() - widest) / 2); }

/// A tile has its icon above its words.
enum class Look : std::uint8_t { plain, primary, solid, quiet, tile };

struct Button {
  Look look = Look::plain;
  std::optional<Icon> icon;
  Sign sign = Sign::none;
  /// What is written on it, if not its name. Empty text leaves only the icon or sign.
  std::optional<std::string_view> text;
  /// Why it cannot be used now. It is then dimmed, and pressing it says why.
  Remark refusal;
  bool on = false;
  ClickTask clickTask = ClickTask::none;
  std::string_view parcel;
  /// The key that presses it. Enter presses the gold button.
  ImGuiKey key = ImGuiKey_None;
  /// As in `Control`. The gold button never does.
  bool repeats = true;
};
bool button(Ui& ui, Rect rect, std::string_view name, const Button& style = {});
/// A button that puts text on the clipboard. Returns whether that is done; a browser says so later, in `Input::copied`.
bool copyButton(Ui& ui, Rect rect, std::string_view name, const std::string& text, Look look = Look::plain);
/// The body of the gold button. Shrinks the rectangle to its face.
void drawGold(Rect& rect, Touch touch);

/// A rule's id, which opens the rulebook at it, cut from the right of the row.
void ruleTag(Ui& ui, Rect& row, std::string_view id);

/// A rounded panel, for something that can be pressed. A chosen one is parchment; returns the surface to draw its
/// contents on.
Surface drawCard(Ui& ui, Rect rect, bool chosen);
/// A sheet of parchment with a fine inner rule.
void drawSheet(Rect rect);

/// A row with a tick box, cut from the top of the column. Returns whether it changed.
bool toggle(Ui& ui, Rect& column, std::string_view name, std::string_view detail, bool& value);
/// Side-by-side choices of which one is on. Returns the one that was pressed.
std::optional<std::size_t> segmented(Ui& ui, Rect rect, std::span<const std::string_view> names, std::size_t chosen,
                                     std::string_view group = {});
template <class E, std::size_t N>
bool pick(Ui& ui, Rect rect, const std::array<std::string_view, N>& names, E& value, std::string_view group = {}) {
  const std::optional<std::size_t> pressed = segmented(ui, rect, names, indexOf(value), group);
  if constexpr (std::is_enum_v<E>) static_assert(hasCount<E, N>, "each value needs a name");
  if (pressed) value = static_cast<E>(*pressed);
  return pressed.has_value();
}
/// A value between a minus and a plus. Returns −1, 0 or 1.
int stepper(Ui& ui, Rect rect, std::string_view name, std::string_view shown);

/// A track with a knob, from 0 to `most`, and ticks at `marks`. Returns where it has been dragged to.
std::optional<std::size_t> slider(Ui& ui, Rect rect, std::string_view name, std::size_t value, std::size_t most,
                                  std::span<const std::size_t> marks);

/// Lays pills out in rows, cut from the top of a column.
class Chips {
 public:
  Chips(Ui& ui, Rect& column, float height = 36) : ui_(ui), column_(column), height_(height) {}

  /// A `name` that is empty makes a chip that cannot be pressed.
  bool add(std::string_view text, std::optional<Icon> icon, std::string_view name, bool on = false,
           const Remark& refusal = {});
  Rect last() const { return last_; }

  /// Whether the second press of a double click counts.
  bool repeats = true;

 private:
  Ui& ui_;
  Rect& column_;
  float height_;
  Rect row_;
  Rect last_;
};

/// A field for one line of text. Returns whether the text changed. A `limit` of 0 makes it read-only.
bool textField(Ui& ui, Rect rect, std::string_view name, std::string& text, Style style, std::size_t limit);
/// The same, taking the focus when it appears. On a touch screen it does not, since a keyboard would cover the rest.
bool focusedField(Ui& ui, Rect rect, std::string_view name, std::string& text, Style style, std::size_t limit);
/// The same for a text with line breaks.
bool textArea(Ui& ui, Rect rect, std::string_view name, std::string& text, Style style, std::size_t limit);
/// A field for a name, which is kept trimmed and is left as it was while the field is empty.
bool nameField(Ui& ui, Rect rect, std::string_view label, std::string& name, Style style,
               std::size_t limit = maxNameLength);

/// A row with a name and a stepper, cut from the top of the column. It keeps the value from `low` to `high`.
template <class Number>
void numberRow(Ui& ui, Rect& column, std::string_view name, Number& value, int low, int high, std::string_view shown,
               int step = 1, std::string_view group = {}) {
  Rect row = column.cutTop(touchSize, 6);
  const int change = stepper(ui, row.cutRight(150), joined({std::string(group), std::string(name)}, " "), shown);
  if (change != 0) value = static_cast<Number>(std::clamp(value + (change * step), low, high));
  ui.text(row, capitalised(std::string(name)), sans(17, ui.surface.text));
}

/// The bar along the bottom of a screen, for its gold button. Returns the room inside it.
Rect footer(Rect& screen, float margin);

/// The bar across the top of a screen, with a button at its left. Returns what is left of the bar for other things.
struct Header {
  Rect rest;
  bool pressed = false;
};
Header header(Ui& ui, Rect& screen, std::string_view name, Sign sign, std::string_view title, std::string_view subtitle,
              float titleWidth = 0, float height = 60);

}  // namespace mettle::ui
