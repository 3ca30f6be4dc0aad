#include "ui/app.hpp"

#include <chrono>
#include <random>

#include "ui/library/files.hpp"

namespace mettle::ui {

App::App(Platform& platform)
    : library(platform.storage()), terrain(platform.glslVersion()), random(std::random_device{}()) {}

Screen& App::screen(Ui& ui) {
  Change change = std::exchange(change_, {});
  if (change.next || change.closing > 0) ui.animate();
  screens_.resize(screens_.size() - change.closing);
  if (change.next) screens_.push_back(std::move(change.next));
  return *screens_.back();
}

std::int64_t App::clock() {
  return std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::system_clock::now().time_since_epoch())
      .count();
}

Digest App::newKey() {
  std::random_device source;
  Digest key;
  for (std::uint8_t& byte : key.bytes) byte = static_cast<std::uint8_t>(source());
  return key;
}

void App::report(Ui& ui, store::Saved saved) {
  if (saved == store::Saved::no && !unsaved_) {
    const auto download = [this, &ui] {
      if (unsaved_) exportDocument(ui, *this, *unsaved_);
    };
    ui.alert("Not saved: storage is full or switched off. The last save is unharmed.", {"Download", download});
  }
  if (saved == store::Saved::asCopy)
    ui.alert("This was changed in another window, so your version is now saved as a copy. Both are kept.");
}

std::string App::keep(Ui& ui, const store::Document& document) {
  std::string key = library.find(document);
  key.empty() ? void(save(ui, key, document)) : void(library.open(key));
  return key;
}

void App::discard(Ui& ui, const std::string& key, std::string_view name) {
  ++shelfVersion_;
  ui.inform(concat("Deleted ", name, '.'), [this, &ui, key, text = library.remove(key)] {
    if (!library.putBack(key, text)) ui.alert("It could not be put back: storage is full or switched off.");
    ++shelfVersion_;
  });
}

}  // namespace mettle::ui
