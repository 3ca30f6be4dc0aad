#pragma once

#include "core/random.hpp"
#include "render/terrain_shader.hpp"
#include "store/library.hpp"
#include "ui/kit/ui.hpp"

namespace mettle::ui {

class App;
class OpenTable;

class Screen {
 public:
  virtual ~Screen() = default;
  virtual void draw(Ui& ui, App& app) = 0;
  /// Whether it has something to work out before it is next drawn, which that would otherwise have to.
  virtual bool isPreparing() const { return false; }
  /// Does a step of that.
  virtual void prepare() {}
};

/// What screens share: the library, the terrain shader, and the way to one another.
class App {
 public:
  explicit App(Platform& platform);

  /// The new screen takes over in the next frame.
  void go(std::unique_ptr<Screen> screen) { change_ = {std::move(screen), screens_.size()}; }
  /// The same, but this screen waits underneath for `back`.
  void visit(std::unique_ptr<Screen> screen) { change_ = {std::move(screen), 0}; }
  void back() { change_ = {nullptr, 1}; }
  /// Whether there is a screen to go `back` to.
  bool visiting() const { return screens_.size() > 1; }
  /// The screen to draw in this frame.
  Screen& screen(Ui& ui);
  /// The one that takes over in the next frame, or else the present one.
  Screen& latestScreen() const { return change_.next ? *change_.next : *screens_.back(); }

  /// Saves an item, and tells the player if another window had changed it. One that storage refuses stays in the
  /// library's memory, and the shell shows that it does.
  template <class Item>
  void save(Ui& ui, std::string& key, const Item& item) {
    report(ui, library.save(key, item, clock()));
  }

  /// The same for something that can be shared and has just been changed, which makes it newer than its other copies.
  template <class Item>
  void revise(Ui& ui, std::string& key, Item& item) {
    if constexpr (std::is_integral_v<decltype(item.id)>) {
      if (item.id == 0) item.id = newSeed() | 1U;
    }

    const std::uint16_t hand = handFor(key);
    item.descent.revise(hand);
    save(ui, key, item);
    hands_[key] = hand;
  }

  /// Saves something that has come from outside, unless it is there already. Returns its key.
  std::string keep(Ui& ui, const store::Document& document);
  /// Puts another copy in an item's place, and the item in the bin.
  void replace(Ui& ui, std::string& key, const store::Document& document);
  /// Takes an item out of the bin, or says that it is no longer there.
  void putBack(Ui& ui, const std::string& binnedKey);
  /// Moves an item to the bin, and offers to put it back.
  void discard(Ui& ui, const std::string& key, std::string_view name);
  /// Every readable item of one kind, newest first, with its key.
  template <class Item>
  std::vector<std::pair<std::string, Item>> all(store::Shelf shelf) {
    std::vector<std::pair<std::string, Item>> items;
    for (std::string& key : library.keys(shelf)) {
      failureOf([&] {
        store::Document document = library.open(key);
        if (Item* item = std::get_if<Item>(&document)) items.emplace_back(std::move(key), std::move(*item));
      });
    }
    return items;
  }
  /// Changes whenever the library has, other than by a screen's saving what it shows.
  int shelfVersion() const { return shelfVersion_; }
  void shelvesChanged() { ++shelfVersion_; }

  /// Milliseconds since 1970.
  static std::int64_t clock();

  std::uint32_t newSeed() { return static_cast<std::uint32_t>(random.next()); }

  /// One step of what the screen has for doing between frames. It must be set again in each frame.
  std::function<Work()> background;
  /// The live table that a screen has open, if one has.
  std::weak_ptr<OpenTable> table;
  store::Library library;
  TerrainShader terrain;
  Random random;

 private:
  static void report(Ui& ui, store::Saved saved);
  std::uint16_t handFor(const std::string& key);

  struct Change {
    std::unique_ptr<Screen> next;
    std::size_t closing = 0;
  };

  std::vector<std::unique_ptr<Screen>> screens_;
  Change change_;
  int shelfVersion_ = 0;
  /// What this window signs its changes to each item with.
  std::map<std::string, std::uint16_t> hands_;
};

}  // namespace mettle::ui
