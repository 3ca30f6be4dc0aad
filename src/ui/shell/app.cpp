#include "ui/shell/app.hpp"

#include <chrono>
#include <random>

namespace mettle::ui {

App::App(Platform& platform)
    : library(platform.storage()), terrain(platform.glslVersion()), random(std::random_device{}()) {}

Screen& App::screen(Ui& ui) {
  Change change = std::exchange(change_, {});
  if (change.next || change.closing > 0) ui.changeScreen();
  // The screen that was visited may have saved what the one underneath lists.
  if (!change.next && change.closing > 0) shelvesChanged();
  screens_.resize(screens_.size() - change.closing);
  if (change.next) screens_.push_back(std::move(change.next));
  return *screens_.back();
}

std::int64_t App::clock() {
  return std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::system_clock::now().time_since_epoch())
      .count();
}

void App::report(Ui& ui, store::Saved saved) {
  ui.animate();
  if (saved == store::Saved::asCopy)
    ui.alert("This was changed in another window, so your version is now saved as a copy. Both are kept.");
}

std::uint16_t App::handFor(const std::string& key) {
  const auto known = hands_.find(key);
  return known != hands_.end() ? known->second : static_cast<std::uint16_t>(random.between(1, UINT16_MAX));
}

std::string App::keep(Ui& ui, const store::Document& document) {
  std::string key = library.find(document);
  if (key.empty()) {
    save(ui, key, document);
  } else {
    library.open(key);
  }
  return key;
}

void App::replace(Ui& ui, std::string& key, const store::Document& document) {
  const std::string binned = library.discard(key, clock());
  hands_.erase(key);
  save(ui, key, document);

  if (library.isHeld(binned))
    ui.alert(
        "Storage has no room to keep your earlier copy. Put it back from the library's bin before Mettle is closed, or "
        "it is gone.");
}

void App::putBack(Ui& ui, const std::string& binnedKey) {
  const auto failure = failureOf([&] { require(library.putBack(binnedKey), "it is no longer in the bin"); });
  if (failure) ui.alert(asSentence(*failure));
  hands_.clear();
  shelvesChanged();
}

void App::discard(Ui& ui, const std::string& key, std::string_view name) {
  const std::string binned = library.discard(key, clock());
  shelvesChanged();

  std::string news = formatted("Deleted {}. It stays in the library's bin for {} days.", name, store::daysInBin);
  if (library.isHeld(binned))
    news = formatted("Deleted {}. With storage full, the bin keeps it only until Mettle is closed.", name);
  ui.inform(news, [this, &ui, binned] { putBack(ui, binned); });
}

}  // namespace mettle::ui
