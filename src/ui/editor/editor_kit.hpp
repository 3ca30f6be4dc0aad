#pragma once

// The few controls that the editor's panels share. Each is cut from the top of a column.

#include "ui/editor/canvas.hpp"
#include "ui/kit/containers.hpp"

namespace mettle::ui {

/// A chip for each label, named "`group` label". Returns the one that was pressed.
std::optional<std::size_t> chipRow(Ui& ui, Rect& column, std::string_view group, const std::vector<std::string>& labels,
                                   const std::function<bool(std::size_t)>& isOn);

/// The same for the values of an enumeration.
template <Named E>
std::optional<E> chipsOf(Ui& ui, Rect& column, std::string_view group, std::optional<E> chosen) {
  std::vector<std::string> labels;
  labels.reserve(countOf<E>);
  for (const E value : valuesOf<E>) labels.push_back(wordsFor(value));

  const auto pressed = chipRow(ui, column, group, labels, [&](std::size_t i) { return valuesOf<E>[i] == chosen; });
  return pressed.transform([](std::size_t i) { return valuesOf<E>[i]; });
}

/// Returns whether one was pressed.
template <Named E>
bool pickChip(Ui& ui, Rect& column, std::string_view group, E& value) {
  const std::optional<E> pressed = chipsOf(ui, column, group, std::optional(value));
  value = pressed.value_or(value);
  return pressed.has_value();
}

void pickSide(Ui& ui, Rect& column, std::string_view group, Side& side);
void helpText(Ui& ui, Rect& column, std::string_view text);

/// One item of a list that shows only one in full. Returns whether this is that one. It is `open` until it is pressed
/// again, and `removed` is set if its cross is.
struct Fold {
  std::string title;
  std::string detail;
  Icon icon{};
  bool removable = true;
};
bool drawFold(Ui& ui, Rect& column, const Fold& fold, std::size_t index, std::optional<std::size_t>& open,
              std::optional<std::size_t>& removed);

/// Takes the removed item out of the list, if there is one.
template <class Item>
void removeFolded(std::vector<Item>& items, std::optional<std::size_t> removed, std::optional<std::size_t>& open) {
  if (!removed) return;

  items.erase(items.begin() + static_cast<std::ptrdiff_t>(*removed));
  open.reset();
}

/// The button under a list, which is refused once that is full.
bool addButton(Ui& ui, Rect& column, std::string_view name, std::size_t count, std::size_t most);

/// A field for a name that no other may have. Returns the new name, if there is one.
std::optional<std::string> renameField(Ui& ui, Rect& column, std::string_view label, const std::string& name,
                                       const std::function<bool(const std::string&)>& taken);

/// Finds a place again, in the battlefield as it is when the map is marked. Null if it has gone.
using PlaceFinder = std::function<Zone*(Battlefield&)>;
/// Says where a place is, and offers to mark it on the map or along an edge. `group` tells its buttons from others'.
void placeRow(Ui& ui, Rect& column, Canvas& canvas, Battlefield& battlefield, const std::string& group,
              const PlaceFinder& find);

}  // namespace mettle::ui
