#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/names.hpp"

namespace mettle {

/// What a widget is, by its ARIA role. Everything after a dialog is inside it.
enum class Role : std::uint8_t {
  button,
  checkbox,
  radio,
  textbox,
  heading,
  paragraph,
  status,
  alert,
  listitem,
  img,
  dialog
};
constexpr std::string_view namesOf(Role) {
  return "button checkbox radio textbox heading paragraph status alert listitem img dialog";
}

/// What a button does that a browser allows only inside the click itself.
enum class ClickTask : std::uint8_t { none, copy, share, chooseFile };
constexpr std::string_view namesOf(ClickTask) { return "none copy share choose-file"; }

/// One widget, as screen readers, the keyboard and tests meet it.
struct MirrorNode {
  std::uint32_t id = 0;
  Role role = Role::paragraph;
  std::string name;
  /// A text field's text, or more about any other widget.
  std::string value;
  /// For a text field: whether it takes the focus when it appears.
  bool on = false;
  /// A button that will only say why not, or a text field that cannot be changed.
  bool disabled = false;
  ClickTask clickTask = ClickTask::none;
  /// What it copies or shares.
  std::string parcel;
  /// The most characters that a text field takes.
  int limit = 0;
  /// Whether it takes line breaks.
  bool multiline = false;
  /// Left, top, width and height in CSS pixels.
  std::array<int, 4> box{};
  /// How a text field's text looks. On the web the page draws it while it has the focus.
  bool serif = false;
  int textSize = 0;
  std::uint32_t textColour = 0;

  bool operator==(const MirrorNode&) const = default;
};

using Mirror = std::vector<MirrorNode>;

}  // namespace mettle
