#pragma once

#include "ui/editor/editor_kit.hpp"

namespace mettle::ui {

/// Finds a condition again, in the battlefield as it then is. Null if it has gone.
using ConditionFinder = std::function<Condition*(Battlefield&)>;

/// What a trigger or a goal waits for. Cut from the top of the column.
void drawCondition(Ui& ui, Rect& column, Canvas& canvas, Setup& setup, const ConditionFinder& find);

/// A small block in the middle of the map, for a place that has yet to be marked.
Zone placeToBeginWith(const Map& map);

/// The names of a list's items.
template <class Item>
std::vector<std::string> namesIn(const std::vector<Item>& items) {
  std::vector<std::string> names(items.size());
  std::ranges::transform(items, names.begin(), &Item::name);
  return names;
}

/// Whether an item of the list has this name.
template <class Item>
std::function<bool(const std::string&)> takenIn(const std::vector<Item>& items) {
  return [&items](const std::string& name) { return placeNamed(items, name) < items.size(); };
}

/// Chips for choosing one of some names. With a label for `any`, that comes first, and is the empty name.
void pickName(Ui& ui, Rect& column, std::string_view group, std::vector<std::string> names, std::string& name,
              std::string_view any = {});

}  // namespace mettle::ui
