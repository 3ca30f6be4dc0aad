// The desktop's file dialog. SDL2 has none.
#include "core/files.hpp"
#include "ui/containers.hpp"
#include "ui/library/files.hpp"
#include "ui/screens.hpp"

namespace mettle::ui {
namespace {

namespace fs = std::filesystem;

fs::path firstFolder(const App& app) {
  std::error_code error;
  const fs::path last = app.library.setting("folder");
  return fs::is_directory(last, error) ? last : fs::current_path(error);
}

class FileScreen final : public Screen {
 public:
  /// With a text it saves that, and without one it opens a file.
  FileScreen(const fs::path& folder, std::string name, std::optional<std::string> text)
      : name_(std::move(name)), text_(std::move(text)) {
    enter(folder);
  }

  void draw(Ui& ui, App& app) override {
    Rect screen = ui.screen();
    if (header(ui, screen, "Cancel", Sign::back, text_ ? "Save a file" : "Open a file", folder_.string(),
               screen.width() - 90)
            .pressed)
      app.back();
    const float margin = marginOf(screen, 720);
    Rect bar = footer(screen, margin);
    std::error_code error;
    const fs::path path = folder_ / trimmed(name_);
    const bool replaces = text_ && fs::is_regular_file(path, error);
    if (button(ui, bar.cutRight(140, 8), text_ ? (replaces ? "Replace" : "Save") : "Open", {.look = Look::primary}))
      choose(ui, app, path);
    textField(ui, bar.inset(0, 4), "File name", name_, sans(17, palette::text), 1000);
    std::optional<Entry> pressed;
    scrollArea(ui, screen.inset(margin, 8), folder_.string(), [&](Rect& column) {
      for (const Entry& entry : entries_) {
        const Rect row = column.cutTop(touchSize, 2);
        if (row.clippedTo(Clip::current()).empty()) continue;
        if (ui.press(row, entry.name)) pressed = entry;
        const Surface surface = drawCard(ui, row, entry.name == name_);
        ui.text(row.inset(14, 0), concat(entry.name, entry.isFile ? "" : "/"),
                sans(17, entry.isFile ? surface.text : surface.accent));
      }
    });
    if (pressed) pressed->isFile&& text_ ? void(name_ = pressed->name) : choose(ui, app, folder_ / pressed->name);
  }

 private:
  struct Entry {
    bool isFile = false;
    std::string name;
    auto operator<=>(const Entry&) const = default;
  };

  void enter(const fs::path& folder) {
    std::error_code error;
    folder_ = fs::weakly_canonical(folder, error);
    entries_ = {{false, ".."}};
    for (fs::directory_iterator entry(folder_, error); entry != fs::directory_iterator(); entry.increment(error)) {
      const std::string name = entry->path().filename().string();
      if (!name.starts_with('.')) entries_.push_back({!entry->is_directory(error), name});
    }
    std::ranges::sort(entries_);
  }

  void choose(Ui& ui, App& app, const fs::path& path) {
    std::error_code error;
    if (fs::is_directory(path, error)) {
      enter(path);
      return;
    }
    app.library.set("folder", path.parent_path().string());
    const auto failure = failureOf([&] {
      if (!text_) {
        receive(ui, app, contentsOf(path));
        return;
      }
      if (!replaceFile(path, *text_)) throw BadInput(concat("cannot write \"", path.string(), '"'));
      ui.inform(concat("Saved as ", path.string()));
      app.back();
    });
    if (failure) ui.alert(concat(capitalised(*failure), '.'));
  }

  fs::path folder_;
  std::vector<Entry> entries_;
  std::string name_;
  std::optional<std::string> text_;
};

}  // namespace

void saveFileAs(Ui&, App& app, const std::string& name, std::string text) {
  app.visit(std::make_unique<FileScreen>(firstFolder(app), name, std::move(text)));
}

void askForFile(App& app) { app.visit(std::make_unique<FileScreen>(firstFolder(app), "", std::nullopt)); }

}  // namespace mettle::ui
