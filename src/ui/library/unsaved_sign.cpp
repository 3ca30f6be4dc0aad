#include "ui/library/unsaved_sign.hpp"

#include "core/changes.hpp"
#include "store/backup.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/sharing/files.hpp"
#include "ui/shell/screens.hpp"

namespace mettle::ui {
namespace {

void download(Ui& ui, const App& app, const std::vector<std::string>& keys) {
  if (keys.size() == 1 && !failureOf([&] { exportDocument(ui, app.library.peek(keys[0])); })) return;
  exportFile(ui, "unsaved", store::backupOf(app.library, keys));
}

}  // namespace

/// Nothing says when room has been made, so each press is an occasion to find out.
void UnsavedSign::retry(const Ui& ui, App& app) {
  const bool due = changes(triedAt_, ui.input().time) || ui.input().storageChanged;
  if (due && app.library.retry()) app.shelvesChanged();
}

void UnsavedSign::draw(Ui& ui, App& app) {
  retry(ui, app);
  if (const int cleared = app.library.takeCleared(); cleared > 0) {
    ui.inform(
        formatted("Storage was full, so {} left the bin for good to make room.", counted(cleared, "deleted item")));
    app.shelvesChanged();
  }

  const std::vector<std::string> keys = app.library.unsaved();
  if (keys.empty()) return;

  constexpr float height = 52;
  constexpr float buttonWidth = 92;
  ui.strip(height, [&](Rect bar) {
    Painter::box(bar, palette::red);
    bar = bar.inset(8, 4);

    if (button(ui, bar.cutRight(buttonWidth, 6), "Download")) download(ui, app, keys);
    if (button(ui, bar.cutRight(buttonWidth, 8), "Make room")) app.visit(libraryScreen());

    const std::string items = counted(static_cast<int>(keys.size()), "item");
    const std::string whole = formatted("Not saved: {}. Storage is full or switched off, so keep Mettle open.", items);
    const Style style = sans(16, palette::ivory);
    std::string shown = whole;
    if (ui.widthOf(shown, style) >= bar.width()) shown = formatted("Not saved: {}", items);
    if (ui.widthOf(shown, style) >= bar.width()) shown = "Not saved";

    ui.expose(bar, whole, {Role::alert});
    ui.text(bar, shown, style);
    ui.explain(
        bar, "Not saved",
        "Storage is full or switched off. Download your work, or make room, and it is saved at your next press.");
  });
}

}  // namespace mettle::ui
