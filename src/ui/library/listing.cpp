#include "ui/library/listing.hpp"

#include "content/shipped.hpp"
#include "core/overloaded.hpp"
#include "remote/link.hpp"
#include "store/copies.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {
namespace {

void describe(Listing& listing, const Match& match) {
  listing.byLink = match.record().link.has_value();
  listing.kind = concat(titleOf(match.setup().game()), listing.byLink ? " by link" : "");
  listing.standing = standingOf(match);
  listing.inPlay = !match.table().over() && !isOnlooker(match);
  listing.yourMove = listing.inPlay && match.holdsMove();
  listing.map = match.scene().field().map;
  for (const PieceId id : match.table().onField())
    listing.pieces.emplace_back(spotOf(match.table().pieces[id].body.at), match.table().pieces[id].side);
}

void describe(Listing& listing, store::Document document) {
  const auto say = [&](std::string kind, std::string standing, Icon icon) {
    std::tie(listing.kind, listing.standing, listing.icon) = std::tuple(std::move(kind), std::move(standing), icon);
  };
  const auto count = [](const auto& things, std::string_view noun) {
    return counted(static_cast<int>(things.size()), noun);
  };
  listing.title = store::titleOf(document);
  std::visit(Overloaded{
                 [&](Record& record) { describe(listing, remote::matchOf(std::move(record))); },
                 [&](Scenario& scenario) {
                   say(concat(titleOf(scenario.setup.game()), " scenario"),
                       concat(count(scenario.setup.players, "player"), scenario.draft ? " · not yet playable" : ""),
                       Icon::map);
                   listing.map = scenario.setup.battlefield.field.map;
                 },
                 [&](brigandine::Roster& squad) {
                   say("Squad",
                       concat(count(squad.soldiers, "piece"), " · ",
                              counted(pointsOf(squad, store::shippedClasses()), "point")),
                       iconOf(squad.banner.arms));
                 },
                 [&](bravado::Army& army) {
                   say("Army", concat(count(army.units, "unit"), " · ", army.era.name), iconOf(army.banner.arms));
                 },
                 [&](bravado::Era& era) { say("Era", count(era.types, "unit type"), Icon::musket); },
                 [&](brigandine::Class& monster) { say("Monster", "In the bestiary", iconOf(monster.emblem)); },
                 [&](campaign::Company& company) {
                   say("Campaign", concat(standingOf(company), " · ", counted(company.battles, "battle")),
                       iconOf(company.squads[0].banner.arms));
                   listing.inPlay = true;
                 },
                 [&](store::LinkMove& invitation) {
                   describe(listing, remote::matchOf(std::move(invitation.position)));
                   listing.standing = "An invitation · yours to join";
                   listing.inPlay = listing.yourMove = true;
                 },
             },
             document);
}

}  // namespace

Colour colourOf(Terrain terrain) {
  switch (terrain) {
    case Terrain::open: return rgb(0xE6DDB4);
    case Terrain::woods: return rgb(0x6F8F5E);
    case Terrain::hill: return rgb(0xD2B678);
    case Terrain::building: return rgb(0xB5613F);
    case Terrain::road: return rgb(0xAE8B5A);
    case Terrain::water: return rgb(0x709EA5);
    case Terrain::ford: return rgb(0xB4D0CA);
    case Terrain::hedge: return rgb(0x47623D);
    default: return rgb(0xB0A590);
  }
}

bool isPlayed(std::string_view key) {
  const std::optional<store::Shelf> shelf = store::shelfOf(key);
  return shelf == store::Shelf::battles || shelf == store::Shelf::invitations || shelf == store::Shelf::campaigns;
}

Listing listingOf(const App& app, const std::string& key) {
  Listing listing{.key = key, .savedAt = app.library.savedAt(key)};
  const auto failure = failureOf([&] {
    describe(listing, app.library.peek(key));
    listing.readable = true;
  });
  if (failure) {
    listing.title = "This cannot be read";
    listing.kind = capitalised(wordsFor(store::shelfOf(store::unbinnedKey(key)).value_or(store::Shelf{})));
    listing.standing = std::string_view(*failure).find("link") == std::string_view::npos
                           ? capitalised(*failure)
                           : "It is damaged, and is kept for export";
  }
  return listing;
}

Listing listingOf(store::Document document) {
  Listing listing{.readable = true};
  describe(listing, std::move(document));
  return listing;
}

namespace {

void drawPicture(const Ui& ui, Rect rect, const Listing& listing) {
  if (!listing.map) {
    drawShield(ui, rect.middle(), 44, listing.readable ? palette::blue : palette::hairline, listing.icon);
    return;
  }
  const Map& map = *listing.map;
  const float scale = std::min(rect.width() / (real(map.columns) + 0.5F), rect.height() / real(map.rows * rowHeight));
  const Vec cell = Vec{1, real(rowHeight)} * scale;
  rect = Rect::around(rect.middle(), cell.x * (real(map.columns) + 0.5F), cell.y * real(map.rows));
  Painter::box(rect, colourOf(Terrain::open));
  const auto placeOf = [&](Spot spot) { return rect.min() + (cell / 2) + (Vec{real(spot.x), real(spot.y)} * scale); };
  for (int row = 0; row < map.rows; ++row) {
    for (int column = 0; column < map.columns; ++column) {
      const Cell here = Cell::at(column, row);
      if (map.at(here) != Terrain::open)
        Painter::box(Rect::around(placeOf(spotOf(here.centre())), cell.x, cell.y), colourOf(map.at(here)));
    }
  }
  for (const auto& [spot, side] : listing.pieces)
    Painter::disc(placeOf(spot), 2.6F, palette::ofSide(side), palette::rimOfSide(side), 0.6F);
}

std::string ageOf(const Listing& listing) {
  if (listing.savedAt == 0) return {};
  const auto minutes =
      static_cast<int>(std::clamp<std::int64_t>((App::clock() - listing.savedAt) / 60'000, 0, INT32_MAX));
  for (const auto& [length, noun] :
       {std::pair{525'960, "year"}, {43'830, "month"}, {1440, "day"}, {60, "hour"}, {1, "minute"}}) {
    if (minutes >= length) return concat(counted(minutes / length, noun), " ago");
  }
  return "just now";
}

}  // namespace

std::vector<Listing> listingsOf(const App& app, store::Shelf shelf) {
  std::vector<Listing> listings;
  for (const std::string& key : app.library.keys(shelf)) listings.push_back(listingOf(app, key));
  return listings;
}

bool drawListing(Ui& ui, Rect row, const Listing& listing, Role role) {
  const std::string when = joined({listing.kind, ageOf(listing)}, " · ");
  const bool pressed = ui.press(row, listing.title, {role, concat(listing.standing, ". ", when)}).clicked;
  if (row.clippedTo(Clip::current()).empty()) return pressed;
  Rect inner = row.inset(8, 10);
  drawPicture(ui, inner.cutLeft(ui.narrow() ? 84 : 108, 12), listing);
  ui.text(inner.cutTop(26), listing.title, serif(20, palette::text));
  ui.text(inner.cutTop(21), listing.standing,
          sans(15, listing.readable ? (listing.yourMove ? palette::gold : palette::text) : onPanel.harm));
  ui.text(inner, when, sans(14, palette::muted));
  return pressed;
}

std::string saveApart(Ui& ui, App& app, store::Document document) {
  store::makeSeparate(document, app.newSeed());
  std::string& title = store::titleOf(document);
  title = app.library.unusedTitle(store::shelfFor(document), title);

  std::string key;
  app.save(ui, key, document);
  app.shelvesChanged();
  return key;
}

void saveCopy(Ui& ui, App& app, store::Document document) {
  std::string& title = store::titleOf(document);
  title = suffixed(title, " (copy)", maxNameLength);
  saveApart(ui, app, std::move(document));
}

}  // namespace mettle::ui
