#include "core/changes.hpp"
#include "remote/link.hpp"
#include "store/backup.hpp"
#include "ui/kit/containers.hpp"
#include "ui/library/bin_panel.hpp"
#include "ui/library/listing.hpp"
#include "ui/sharing/files.hpp"
#include "ui/sharing/sharing.hpp"
#include "ui/shell/screens.hpp"

namespace mettle::ui {
namespace {

enum class Filter : std::uint8_t { all, battles, forces, scenarios, bin };

bool passes(Filter filter, const std::string& key) {
  Filter own = Filter::forces;
  if (isPlayed(key)) own = Filter::battles;
  if (store::shelfOf(key) == store::Shelf::scenarios) own = Filter::scenarios;
  return filter == Filter::all || filter == own;
}

void saveRenamed(Ui& ui, App& app, std::string& key, store::Document& document) {
  std::visit(
      [&](auto& item) {
        if constexpr (requires { item.descent; }) {
          app.revise(ui, key, item);
        } else {
          app.save(ui, key, document);
        }
      },
      document);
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
        return;
      }

      const float top = column.top;
      for (const std::string& key : keys_) {
        if (passes(filter_, key)) drawRow(ui, app, column.cutTop(88, 8), key);
      }
      if (column.top == top)
        ui.paragraph(column, "Nothing is here yet. Battles and rosters are saved by themselves as you play.",
                     sans(17, palette::muted), 12, Align::centre);
      if (ui.platform().hasPage())
        ui.paragraph(
            column,
            "These are kept in this browser only, and a browser may clear them. Export everything now and then.",
            sans(14, palette::muted), 12, Align::centre);
    });
    if (chosen_ && drawItemDialog(ui, app)) {
      chosen_.reset();
      app.shelvesChanged();
    }
    share_.draw(ui, app);
    bin_.drawDialog(ui, app);
    if (version_ != app.shelfVersion()) ui.animate();
  }

 private:
  /// The item whose dialog is open.
  struct Chosen {
    Listing listing;
    std::optional<store::Document> document;
  };

  void drawTop(Ui& ui, App& app, Rect& column) {
    Rect row = column.cutTop(touchSize, 10);
    const Rect tabs =
        ui.narrow() ? std::exchange(row, column.cutTop(touchSize, 10)) : row.cutLeft(row.width() * 0.55F, 16);
    pick(ui, tabs, std::array<std::string_view, 5>{"All", "Battles", "Forces", "Scenarios", "Bin"}, filter_);
    importButton(ui, row.column(0, 2, 8), "Import a file");
    if (button(ui, row.column(1, 2, 8), "Export everything",
               {.refusal = keys_.empty() ? "There is nothing to export yet." : ""}))
      exportFile(ui, "library", store::backupOf(app.library, app.library.everyKey()));
  }

  void drawRow(Ui& ui, App& app, Rect row, const std::string& key) {
    // Only those in view are read, so a long list opens at once.
    if (row.clippedTo(ui.screen().inset(0, -100)).empty()) return;
    if (!listings_.contains(key)) {
      listings_[key] = listingOf(app, key);
      if (app.library.isHeld(key)) listings_[key].kind.insert(0, "Not saved · ");
    }
    const Listing& listing = listings_[key];
    drawCard(ui, row, false);
    Rect inner = row.inset(8, 10);
    const bool more = button(ui, inner.cutRight(touchSize, 4), concat("More for ", listing.title),
                             {.look = Look::quiet, .sign = Sign::more, .text = ""});
    const bool opened = drawListing(ui, {row.left, row.top, inner.right + 8, row.bottom}, listing);
    if (opened && listing.readable) {
      openItem(ui, app, key);
    } else if (opened || more) {
      choose(app, listing);
    }
  }

  void choose(App& app, const Listing& listing) {
    chosen_ = {listing};
    const auto failure = failureOf([&] { chosen_->document = app.library.open(listing.key); });
    if (failure) chosen_->listing.readable = false;
  }

  /// Returns whether it is done with.
  bool drawItemDialog(Ui& ui, App& app) {
    Listing& listing = chosen_->listing;
    std::optional<store::Document>& document = chosen_->document;
    bool done = false;
    const bool closed = dialog(ui, listing.kind, 460, [&](Rect& column) {
      Rect row;
      std::size_t count = 0;
      const auto offer = [&](std::string_view name, const std::string& refusal = {}) {
        if (count % 2 == 0) row = column.cutTop(touchSize, 8);
        const bool pressed = button(ui, row.column(count++ % 2, 2, 8), name, {.refusal = refusal});
        done = done || pressed;
        return pressed;
      };
      if (!document) {
        ui.paragraph(column,
                     concat(listing.standing,
                            ". An export holds it exactly as it is stored, for repair or for a later version."),
                     sans(16, ui.surface.text), 12);
        if (offer("Export")) exportFile(ui, listing.key, store::backupOf(app.library, std::array{listing.key}));
      } else {
        const Rect field = column.cutTop(touchSize, 10);
        if (nameField(ui, field, "Name", store::titleOf(*document), serif(22, ui.surface.text),
                      listing.byLink ? 0 : maxNameLength))
          saveRenamed(ui, app, listing.key, *document);
        if (listing.byLink)
          ui.paragraph(column, "Both ends share its name. An export holds your key, so keep it to yourself.",
                       sans(14, ui.surface.muted), 8);
        if (offer("Copy", listing.byLink ? "A battle by link has one history. Branch from its replay instead." : ""))
          saveCopy(ui, app, *document);
        if (offer("Export")) exportDocument(ui, *document);
        if (offer("Share")) share_.open(ui, app, *document);
        if (const auto* record = std::get_if<Record>(&*document); record != nullptr && offer("Replay"))
          app.visit(replayScreen(remote::matchOf(*record)));
        if (const auto* scenario = std::get_if<Scenario>(&*document); scenario != nullptr && offer("Edit"))
          app.go(editorScreen(*scenario, listing.key));
      }
      if (offer("Delete")) app.discard(ui, listing.key, document ? store::titleOf(*document) : "it");
    });
    return closed || done;
  }

  int version_ = -1;
  Filter filter_ = Filter::all;
  std::vector<std::string> keys_;
  std::map<std::string, Listing> listings_;
  std::optional<Chosen> chosen_;
  ShareDialog share_;
  BinPanel bin_;
};

}  // namespace

std::unique_ptr<Screen> libraryScreen() { return std::make_unique<LibraryScreen>(); }

}  // namespace mettle::ui
