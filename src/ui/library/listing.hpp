#pragma once

#include "render/tokens.hpp"
#include "ui/app.hpp"

namespace mettle::ui {

/// What a list says and shows of a saved item.
struct Listing {
  std::string key;
  std::string title;
  /// What kind of thing it is.
  std::string kind;
  /// Where it stands, what it holds, or why it cannot be read.
  std::string standing;
  std::int64_t savedAt = 0;
  bool readable = false;
  /// A campaign or a battle that is not over, and one that waits for someone at this screen.
  bool inPlay = false;
  bool yourMove = false;
  bool byLink = false;
  /// Its picture: a map with pieces on it, or else an icon.
  std::optional<Map> map;
  std::vector<std::pair<Spot, Side>> pieces;
  Icon icon = Icon::skull;
};

Listing listingOf(const App& app, const std::string& key);
Listing listingOf(store::Document document);
std::vector<Listing> listingsOf(const App& app, store::Shelf shelf);
/// Its picture and words, on a card that has been drawn. Returns whether it was pressed.
bool drawListing(Ui& ui, Rect row, const Listing& listing);
/// A flat colour for small maps.
Colour colourOf(Terrain terrain);

/// Saves it again, with "(copy)" after its name.
void saveCopy(Ui& ui, App& app, store::Document document);

}  // namespace mettle::ui
