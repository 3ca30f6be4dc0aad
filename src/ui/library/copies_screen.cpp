// Asks what is to become of something that arrives when the library has another copy of it.
#include "store/copies.hpp"
#include "ui/kit/containers.hpp"
#include "ui/library/listing.hpp"
#include "ui/shell/screens.hpp"

namespace mettle::ui {
namespace {

enum class Resolution : std::uint8_t { replace, keepBoth, keepOwn };

struct CopyWords {
  std::string_view title;
  std::string_view text;
  /// The gold button's.
  Resolution sensible{};
};

CopyWords wordsAbout(Kinship kinship) {
  if (kinship == Kinship::newer)
    return {"A newer copy", "It has everything that yours has, and later changes.", Resolution::replace};
  if (kinship == Kinship::older)
    return {"An older copy", "Yours has been changed since this one.", Resolution::keepOwn};
  return {"Two different copies", "Each may have changes that the other lacks.", Resolution::keepBoth};
}

class CopiesScreen final : public Screen {
 public:
  CopiesScreen(const App& app, store::Document arrival, store::Relative own)
      : arrival_(std::move(arrival)), own_(std::move(own)), listings_{listingOf(app, own_.key), listingOf(arrival_)} {}

  void draw(Ui& ui, App& app) override {
    Rect screen = ui.screen();
    header(ui, screen, "Home", Sign::back, listings_[0].title, listings_[0].kind);

    const CopyWords words = wordsAbout(own_.kinship);
    std::optional<Resolution> chosen;
    const Contents contents = [&](Rect& column) {
      ui.paragraph(column, words.text, sans(17, palette::text), 8);
      drawCopy(ui, column, "Yours", listings_[0]);
      drawCopy(ui, column, "The one that has come", listings_[1]);

      if (button(ui, column.cutTop(54, 8), labelOf(words.sensible), {.look = Look::primary})) chosen = words.sensible;
      for (const Resolution other : {Resolution::replace, Resolution::keepBoth, Resolution::keepOwn}) {
        if (other != words.sensible && button(ui, column.cutTop(touchSize, 8), labelOf(other))) chosen = other;
      }
      ui.paragraph(column, "A copy that is replaced goes to the library's bin.", sans(14, palette::muted));
    };
    if (dialog(ui, words.title, 520, contents, onPanel)) chosen = Resolution::keepOwn;

    if (!chosen) return;
    // Another window may have deleted the copy meanwhile.
    if (!tryToOpen(ui, [&] { resolve(ui, app, *chosen); })) app.go(homeScreen());
  }

 private:
  std::string_view labelOf(Resolution resolution) const {
    const char* replace = own_.kinship == Kinship::newer ? "Update my copy" : "Replace mine with it";
    return entryFor(resolution, std::array{replace, "Keep both", "Keep only mine"});
  }

  static void drawCopy(Ui& ui, Rect& column, std::string_view whose, const Listing& listing) {
    caption(ui, column, whose);
    const Rect row = column.cutTop(listingHeight, 8);
    Painter::box(row, palette::panel, 8, palette::hairline);
    drawListing(ui, row, listing, Role::paragraph);
  }

  void resolve(Ui& ui, App& app, Resolution resolution) const {
    std::string key = own_.key;
    if (resolution == Resolution::keepBoth) key = saveApart(ui, app, arrival_, store::keptApartId(arrival_));
    if (resolution == Resolution::replace) app.replace(ui, key, store::replacedBy(app.library.open(key), arrival_));

    // Settling which copy of a scenario to keep is no wish to fight it.
    store::Document kept = app.library.open(key);
    if (auto* scenario = std::get_if<Scenario>(&kept)) {
      app.go(editorScreen(std::move(*scenario), key));
    } else {
      openDocument(ui, app, std::move(kept), key);
    }
  }

  store::Document arrival_;
  store::Relative own_;
  std::array<Listing, 2> listings_;
};

}  // namespace

std::unique_ptr<Screen> copiesScreen(const App& app, store::Document arrival, store::Relative own) {
  return std::make_unique<CopiesScreen>(app, std::move(arrival), std::move(own));
}

}  // namespace mettle::ui
