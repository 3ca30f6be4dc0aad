#pragma once

#include "core/random.hpp"
#include "render/terrain_shader.hpp"
#include "store/library.hpp"
#include "ui/ui.hpp"

namespace mettle::ui {

class App;

class Screen {
 public:
  virtual ~Screen() = default;
  virtual void draw(Ui& ui, App& app) = 0;
};

/// What screens share: the library, the terrain shader, and the way to one another.
class App {
 public:
  explicit App(Platform& platform);

  /// The new screen takes over in the next frame.
  void go(std::unique_ptr<Screen> screen) { next_ = std::move(screen); }
  std::unique_ptr<Screen> takeNext() { return std::move(next_); }

  /// Saves a battle or a roster, and tells the player if that did not go as he would expect.
  template <class Item>
  bool save(Ui& ui, std::string& key, const Item& item) {
    return report(ui, library.save(key, item, clock()));
  }
  /// Deletes an item, and offers to put it back.
  void discard(Ui& ui, const std::string& key, std::string_view name);
  /// Changes whenever an item is deleted or put back.
  int shelfVersion() const { return shelfVersion_; }

  std::uint32_t newSeed() { return static_cast<std::uint32_t>(random.next()); }

  store::Library library;
  TerrainShader terrain;
  Random random;

 private:
  static std::int64_t clock();
  bool report(Ui& ui, store::Saved saved);

  std::unique_ptr<Screen> next_;
  int shelfVersion_ = 0;
  bool failing_ = false;
};

}  // namespace mettle::ui
