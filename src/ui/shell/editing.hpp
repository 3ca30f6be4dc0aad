#pragma once

#include "ui/kit/history.hpp"
#include "ui/shell/app.hpp"

namespace mettle::ui {

/// An item that is open in a builder or an editor. The screen changes it freely. Each change is then saved and can be
/// undone, and nothing is saved until there is one.
template <class Item>
class Editing {
 public:
  /// `key` is where it is saved, or empty if it is not.
  Editing(Item opened, std::string savedAs) : item(std::move(opened)), key(std::move(savedAs)), history(item) {}

  bool changed() const { return item != history.present(); }

  /// Call last in each frame. Returns whether the item has changed in it.
  bool keep(Ui& ui, App& app) {
    if (!stored_) stored_ = app.library.lastSeen(key);

    if (changed()) {
      save(ui, app, item);
      history.add(ui, item);
      return true;
    }
    if (!history.step()) return false;

    // To other copies, an undo is one more change.
    Item& earlier = history.present();
    earlier.id = item.id;
    earlier.descent = item.descent;
    save(ui, app, earlier);
    item = earlier;
    return true;
  }

  Item item;
  std::string key;
  History<Item> history;

 private:
  /// It becomes a copy if another window has saved over what this was made from.
  void save(Ui& ui, App& app, Item& revised) {
    app.library.lastSeen(key) = stored_.value_or("");
    app.revise(ui, key, revised);
    stored_ = app.library.lastSeen(key);
  }

  /// The text in storage that `item` goes on from.
  std::optional<std::string> stored_;
};

}  // namespace mettle::ui
