#include "ui/library/bin_panel.hpp"

#include "core/changes.hpp"
#include "ui/kit/containers.hpp"

namespace mettle::ui {

void BinPanel::draw(Ui& ui, App& app, Rect& column) {
  if (changes(version_, app.shelfVersion())) {
    keys_ = app.library.binned();
    listings_.clear();
  }

  const std::string about = formatted(
      "What you delete or replace stays here for {} days, or until storage needs its room.", store::daysInBin);
  ui.paragraph(column, keys_.empty() ? "The bin is empty. " + about : about, sans(16, palette::muted), 10);
  for (const std::string& key : keys_) drawRow(ui, app, column.cutTop(listingHeight, 8), key);

  if (!keys_.empty() && button(ui, column.cutTop(touchSize, 12).cutRight(160), "Empty the bin")) emptying_ = true;
}

void BinPanel::drawRow(Ui& ui, App& app, Rect row, const std::string& key) {
  if (row.clippedTo(ui.screen().inset(0, -100)).empty()) return;

  if (!listings_.contains(key)) {
    const std::int64_t daysGone = (App::clock() - store::binnedAt(key)) / store::dayInMilliseconds;
    const auto daysLeft = static_cast<int>(std::clamp<std::int64_t>(store::daysInBin - daysGone, 1, store::daysInBin));
    listings_[key] = listingOf(app, key);
    listings_[key].standing =
        app.library.isHeld(key) ? "Only until Mettle is closed" : formatted("{} left", counted(daysLeft, "day"));
    listings_[key].yourMove = false;
  }

  const Listing& listing = listings_[key];
  drawCard(ui, row, false);
  const Rect place = Rect::around(row.cutRight(108).middle(), 88, touchSize);
  if (button(ui, place, concat("Put back ", listing.title), {.text = "Put back", .repeats = false})) {
    ui.inform(formatted("{} is back in the library.", listing.title));
    app.putBack(ui, key);
  }
  if (drawListing(ui, row, listing)) ui.inform("Put it back to open it.");
}

void BinPanel::drawDialog(Ui& ui, App& app) {
  if (!emptying_) return;

  const std::string items = counted(static_cast<int>(keys_.size()), "item");
  const std::optional<bool> sure = confirmDialog(
      ui, {"Empty the bin?", formatted("{} will be gone for good.", items), "Keep them", "Yes, empty it"});
  emptying_ = !sure.has_value();
  if (!sure.value_or(false)) return;

  for (const std::string& key : keys_) app.library.erase(key);
  app.shelvesChanged();
}

}  // namespace mettle::ui
