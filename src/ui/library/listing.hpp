#pragma once

#include "render/tokens.hpp"
#include "ui/shell/app.hpp"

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
  /// A campaign, an invitation or a battle that can be played on here, and one that waits for someone at this screen.
  bool inPlay = false;
  bool yourMove = false;
  /// A battle that is over, and has another after it in its series.
  bool hasSequel = false;
  /// Whether other devices share its history, by link or at a table.
  bool byLink = false;
  /// For a table.
  bool isCompany = false;
  /// Its picture: a map with pieces on it, or else an icon.
  std::optional<Map> map;
  std::vector<std::pair<Spot, Side>> pieces;
  Icon icon = Icon::skull;
};

Listing listingOf(const App& app, const std::string& key);
Listing listingOf(store::Document document);
std::vector<Listing> listingsOf(const App& app, store::Shelf shelf);
inline constexpr float listingHeight = 88;
/// Its picture and words, on a card that has been drawn. Returns whether it was pressed.
bool drawListing(Ui& ui, Rect row, const Listing& listing, Role role = Role::button);
/// Whether the key is of a battle, an invitation to one, a campaign or a live table.
bool isPlayed(std::string_view key);

/// A flat colour for small maps.
Colour colourOf(Terrain terrain);

/// Saves it as a thing of its own, under a title that nothing else on its shelf has. Returns its key.
std::string saveApart(Ui& ui, App& app, store::Document document, std::uint32_t id);
/// The same, with "(copy)" after its name.
void saveCopy(Ui& ui, App& app, store::Document document);

}  // namespace mettle::ui
