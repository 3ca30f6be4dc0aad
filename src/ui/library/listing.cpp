#include "ui/library/listing.hpp"

#include "match/series.hpp"
#include "remote/link.hpp"
#include "store/copies.hpp"
#include "store/link.hpp"
#include "store/standard_kinds.hpp"
#include "ui/words/table_words.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {
namespace {

template <class Things>
std::string numberOf(const Things& things, std::string_view noun) {
  return counted(static_cast<int>(things.size()), noun);
}

void addPicture(Listing& listing, const Match& match) {
  listing.map = match.scene().field().map;
  for (const PieceId id : match.table().onField()) {
    const Piece& piece = match.table().pieces[id];
    listing.pieces.emplace_back(spotOf(piece.body.at), piece.side);
  }
}

void describe(Listing& listing, Record& record) {
  const Match match = remote::matchOf(std::move(record));
  const std::string_view game = match.setup().facts().title;
  listing.byLink = match.record().link.has_value();
  listing.kind = listing.byLink ? formatted("{} by link", game) : std::string(game);

  listing.standing = standingOf(match);
  listing.inPlay = !match.table().over() && !isOnlooker(match);
  listing.yourMove = listing.inPlay && match.holdsMove();
  listing.hasSequel = nextBattle(match).has_value();
  addPicture(listing, match);
}

/// As it stood when it was last open here. Nothing is connected to.
void describe(Listing& listing, remote::SavedTable& saved) {
  saved.invitation.relays.clear();
  const live::Device device(std::move(saved), 0, 0);
  const live::SharedTable* table = device.table();

  listing.byLink = true;
  listing.kind = "Live table";
  listing.icon = Icon::rings;
  listing.standing = standingOf(device);
  listing.yourMove = device.awaitsPerson();
  // One that has not been found may have closed long ago.
  if (table == nullptr) return;

  const remote::TableState& state = table->state();
  listing.isCompany = state.company.has_value();
  listing.inPlay = state.waiting || state.company || table->inBattle();
  if (state.waiting) listing.map = mapAtStart(state.waiting->battlefield);
  if (table->match() != nullptr && (table->inBattle() || !state.company)) addPicture(listing, *table->match());
}

void describe(Listing& listing, const remote::Invitation&) { listing.kind = "Invitation"; }

void describe(Listing& listing, store::LinkMove& invitation) {
  describe(listing, invitation.position);
  listing.standing = "An invitation · yours to join";
  listing.inPlay = true;
  listing.yourMove = true;
}

void describe(Listing& listing, const Scenario& scenario) {
  listing.kind = formatted("{} scenario", scenario.setup.facts().title);
  listing.standing = numberOf(scenario.setup.players, "player");
  if (const std::size_t later = scenario.setup.later.size(); later > 0)
    listing.standing = formatted("{} · a series of {}", listing.standing, later + 1);
  if (scenario.draft) listing.standing += " · not yet playable";
  listing.map = mapAtStart(scenario.setup.battlefield);
}

void describe(Listing& listing, const brigandine::Roster& squad) {
  const int points = pointsOf(squad, store::shippedClasses());
  listing.kind = "Squad";
  listing.standing = formatted("{} · {}", numberOf(squad.soldiers, "piece"), counted(points, "point"));
  listing.icon = iconOf(squad.banner.arms);
}

void describe(Listing& listing, const bravado::Army& army) {
  listing.kind = "Army";
  listing.standing = formatted("{} · {}", numberOf(army.units, "unit"), army.era.name);
  listing.icon = iconOf(army.banner.arms);
}

void describe(Listing& listing, const bravado::Era& era) {
  listing.kind = "Era";
  listing.standing = numberOf(era.types, "unit type");
  listing.icon = Icon::musket;
}

void describe(Listing& listing, const brigandine::Class& monster) {
  listing.kind = monster.monster ? "Monster" : "Class";
  listing.standing = "In the bestiary";
  listing.icon = iconOf(monster.emblem);
}

void describe(Listing& listing, const campaign::Company& company) {
  listing.kind = "Campaign";
  listing.standing = formatted("{} · {}", standingOf(company), counted(company.battles, "battle"));
  listing.icon = iconOf(company.squads[0].banner.arms);
  listing.inPlay = true;
}

Listing unreadable(const App& app, const std::string& key, const std::string& failure) {
  const store::Shelf shelf = store::shelfOf(store::unbinnedKey(key)).value_or(store::Shelf{});
  Listing listing{.title = "This cannot be read", .kind = capitalised(wordsFor(shelf))};

  // What the reader says of a broken payload is meant for someone who was sent a link.
  const bool damaged = failureOf([&] { store::unpacked(app.library.stored(key)); }).has_value();
  listing.standing = damaged ? "It is damaged, and is kept for export" : capitalised(failure);
  return listing;
}

/// A lent squad's new name would go back to its company as its player's own change. The title of a battle by link is
/// part of what both ends must agree on.
bool mayBeRetitled(const store::Document& document) {
  if (const auto* squad = std::get_if<brigandine::Roster>(&document)) return !squad->loan;
  const auto* battle = std::get_if<Record>(&document);
  return battle == nullptr || !battle->link;
}

}  // namespace

bool isPlayed(std::string_view key) {
  const std::optional<store::Shelf> shelf = store::shelfOf(key);
  using enum store::Shelf;
  return shelf == battles || shelf == invitations || shelf == campaigns || shelf == tables;
}

Listing listingOf(store::Document document) {
  Listing listing{.title = store::titleOf(document), .readable = true};
  std::visit([&](auto& item) { describe(listing, item); }, document);
  return listing;
}

Listing listingOf(const App& app, const std::string& key) {
  Listing listing;
  if (const auto failure = failureOf([&] { listing = listingOf(app.library.peek(key)); }))
    listing = unreadable(app, key, *failure);

  if (store::isCopy(key)) listing.kind.insert(0, "Copy · ");
  listing.key = key;
  listing.savedAt = app.library.savedAt(key);
  return listing;
}

std::vector<Listing> listingsOf(const App& app, store::Shelf shelf) {
  std::vector<Listing> listings;
  for (const std::string& key : app.library.keys(shelf)) listings.push_back(listingOf(app, key));
  return listings;
}

std::string saveApart(Ui& ui, App& app, store::Document document, std::uint32_t id) {
  store::makeSeparate(document, id);

  std::string& title = store::titleOf(document);
  if (mayBeRetitled(document)) title = app.library.unusedTitle(store::shelfFor(document), title);

  std::string key;
  app.save(ui, key, document);
  app.shelvesChanged();
  return key;
}

void saveCopy(Ui& ui, App& app, store::Document document) {
  std::string& title = store::titleOf(document);
  title = suffixed(title, " (copy)", maxNameLength);
  saveApart(ui, app, std::move(document), app.newSeed());
}

}  // namespace mettle::ui
