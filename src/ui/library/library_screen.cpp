// Everything saved. When it is visited to make room, the screen underneath may have any item open, so items can then
// only be exported and deleted.
#include "core/changes.hpp"
#include "store/backup.hpp"
#include "ui/kit/containers.hpp"
#include "ui/library/bin_panel.hpp"
#include "ui/library/item_dialog.hpp"
#include "ui/sharing/files.hpp"
#include "ui/shell/screens.hpp"

namespace mettle::ui {
namespace {

enum class Filter : std::uint8_t { all, battles, forces, scenarios, bin };

Filter filterOf(const std::string& key) {
  if (isPlayed(key)) return Filter::battles;
  return store::shelfOf(key) == store::Shelf::scenarios ? Filter::scenarios : Filter::forces;
}

class LibraryScreen final : public Screen {
 public:
  void draw(Ui& ui, App& app) override {
    if (changes(version_, app.shelfVersion())) {
      keys_ = app.library.items();
      listings_.clear();
    }

    Rect screen = ui.screen();
    const std::string count = counted(static_cast<int>(keys_.size()), "item");
    if (header(ui, screen, app.visiting() ? "Back" : "Home", Sign::back, "Library", count).pressed) goBackOrHome(app);

    scrollArea(ui, screen.inset(marginOf(screen, 820), 0), "library", [&](Rect& column) {
      column.top += 12;
      drawTop(ui, app, column);

      if (filter_ == Filter::bin) {
        bin_.draw(ui, app, column);
      } else {
        drawItems(ui, app, column);
      }
    });

    drawDialogs(ui, app);
    if (version_ != app.shelfVersion()) ui.animate();
  }

 private:
  void drawTop(Ui& ui, const App& app, Rect& column) {
    Rect row = column.cutTop(touchSize, 10);
    const Rect tabs = ui.narrow() ? row : row.cutLeft(row.width() * 0.55F, 16);
    pick(ui, tabs, std::array<std::string_view, 5>{"All", "Battles", "Forces", "Scenarios", "Bin"}, filter_);

    if (ui.narrow()) row = column.cutTop(touchSize, 10);
    importButton(ui, row.column(0, 2, 8), "Import a file");

    const Remark refusal = keys_.empty() ? "There is nothing to export yet." : "";
    if (button(ui, row.column(1, 2, 8), "Export everything", {.refusal = refusal}))
      exportFile(ui, "library", store::backupOf(app.library, app.library.everyKey()));
  }

  void drawItems(Ui& ui, App& app, Rect& column) {
    const float top = column.top;
    for (const std::string& key : keys_) {
      if (filter_ == Filter::all || filter_ == filterOf(key)) drawRow(ui, app, column.cutTop(listingHeight, 8), key);
    }

    if (column.top == top)
      ui.paragraph(column, "Nothing is here yet. Battles and rosters are saved by themselves as you play.",
                   sans(17, palette::muted), 12, Align::centre);
    if (ui.platform().hasPage())
      ui.paragraph(column,
                   "These are kept in this browser only, and a browser may clear them. Export everything now and then.",
                   sans(14, palette::muted), 12, Align::centre);
  }

  const Listing& listingFor(const App& app, const std::string& key) {
    constexpr std::size_t mostKept = 200;
    if (!listings_.contains(key)) {
      if (listings_.size() >= mostKept) listings_.clear();
      listings_[key] = listingOf(app, key);
      if (app.library.isHeld(key)) listings_[key].kind.insert(0, "Not saved · ");
    }
    return listings_[key];
  }

  void drawRow(Ui& ui, App& app, Rect row, const std::string& key) {
    // Only those in view are read, so a long list opens at once.
    if (row.clippedTo(ui.screen().inset(0, -100)).empty()) return;

    const Listing& listing = listingFor(app, key);
    drawCard(ui, row, false);
    Rect inner = row.inset(8, 10);
    const bool more = button(ui, inner.cutRight(touchSize, 4), formatted("More for {}", listing.title),
                             {.look = Look::quiet, .sign = Sign::more, .text = ""});
    const bool pressed = drawListing(ui, {row.left, row.top, inner.right + 8, row.bottom}, listing);

    if (pressed && listing.readable && !app.visiting()) {
      openItem(ui, app, key);
    } else if (pressed || more) {
      item_.emplace(app, listing);
    }
  }

  void drawDialogs(Ui& ui, App& app) {
    if (item_ && !item_->draw(ui, app, share_)) {
      item_.reset();
      app.shelvesChanged();
    }

    share_.draw(ui, app);
    bin_.drawDialog(ui, app);
  }

  int version_ = -1;
  Filter filter_ = Filter::all;
  std::vector<std::string> keys_;
  std::map<std::string, Listing> listings_;

  std::optional<ItemDialog> item_;
  ShareDialog share_;
  BinPanel bin_;
};

}  // namespace

std::unique_ptr<Screen> libraryScreen() { return std::make_unique<LibraryScreen>(); }

}  // namespace mettle::ui
