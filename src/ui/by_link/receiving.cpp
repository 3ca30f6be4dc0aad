#include "ui/by_link/receiving.hpp"

#include "remote/link.hpp"
#include "ui/by_link/explanation_screen.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/shell/screens.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {
namespace {

/// Whether a link suits one copy better than another.
bool suitsBetter(const LocalCopy& copy, const LocalCopy& other) {
  const bool sameEnd = copy.record.ownEnd->end == other.record.ownEnd->end;
  const auto reached = copy.record.link->move;
  const auto otherReached = other.record.link->move;

  // A copy that has gone further makes the link old, whatever it is to one that was left behind.
  if (sameEnd && reached != otherReached) return reached > otherReached;
  return copy.received.receipt < other.received.receipt;
}

/// What is saved under the key, if it is a player's copy of the link's battle. Throws BadInput if it cannot be read.
std::optional<LocalCopy> copyUnder(App& app, const std::string& key, const store::LinkMove& linkMove) {
  const store::Document document = app.library.open(key);
  const auto* record = std::get_if<Record>(&document);
  if (record == nullptr || !record->ownEnd) return std::nullopt;
  if (record->link->id != linkMove.position.link->id) return std::nullopt;

  return LocalCopy{key, *record, exchange::receive(*record, linkMove)};
}

/// Two windows can leave two copies, so the link goes to the one that it suits best.
std::optional<LocalCopy> copyFor(App& app, const store::LinkMove& linkMove) {
  std::optional<LocalCopy> best;

  for (const std::string& key : app.library.keysOf(*linkMove.position.link)) {
    // The library lists one that cannot be read.
    failureOf([&] {
      std::optional<LocalCopy> copy = copyUnder(app, key, linkMove);
      if (copy && (!best || suitsBetter(*copy, *best))) best = std::move(copy);
    });
  }
  return best;
}

/// The same, but if the only copy is in the bin, it is put back.
std::optional<LocalCopy> copyEvenFromBin(Ui& ui, App& app, const store::LinkMove& linkMove) {
  std::optional<LocalCopy> copy = copyFor(app, linkMove);
  const auto binned = app.library.binnedKeysOf(*linkMove.position.link);
  if (copy || binned.empty()) return copy;

  app.putBack(ui, binned[0]);
  ui.inform("You had deleted this battle, and it has been put back from the bin.");
  return copyFor(app, linkMove);
}

void continueWith(Ui& ui, App& app, LocalCopy copy) {
  Match match = std::move(*copy.received.match);

  const End other = otherEnd(match.record().ownEnd->end);
  const bool otherRecovered = match.record().link->of(other).recoveries != copy.record.link->of(other).recoveries;
  if (otherRecovered) {
    ui.alert(
        formatted("{} has recovered the seat with a new key. Any bids are made afresh, and that side's pluck is rolled "
                  "again, less what it has spent.",
                  nameOfEnd(match, other)));
  }

  if (copy.received.receipt == exchange::Receipt::unchecked) {
    ui.alert(
        "This move was made with another version of Mettle, so it could not be checked. It is taken on trust, and your "
        "earlier copy is kept.");
    copy.key.clear();
  }

  app.save(ui, copy.key, match.record());
  app.go(battleScreen(std::move(match), copy.key, copy.received.eventsBefore));
}

/// For a link that says only where the battle already stands.
void reopenCopy(Ui& ui, App& app, LocalCopy copy) {
  const bool ownMove = copy.record.link->holder == copy.record.ownEnd->end;
  if (ownMove) {
    ui.inform("You have opened this move before. Here is the battle as you left it.");
  } else {
    ui.inform("That is your own link. It is for your friend to open.");
  }

  openDocument(ui, app, std::move(copy.record), copy.key);
}

}  // namespace

bool offersDelegation(GameId game) {
  switch (game) {
    case GameId::brigandine: return true;
    case GameId::bravado:
    case GameId::warband: break;
  }
  return false;
}

bool delegationToggle(Ui& ui, Rect& column, bool& delegates) {
  return toggle(ui, column, "Attack for me while I am away",
                "Your soldiers take their best shots and blows during your friend's move, which saves links. You still "
                "make every move.",
                delegates);
}

void receiveMove(Ui& ui, App& app, store::LinkMove linkMove) {
  std::optional<LocalCopy> copy = copyEvenFromBin(ui, app, linkMove);

  if (!copy && linkMove.position.link->inviting()) {
    std::string key = app.keep(ui, linkMove);
    app.go(invitationScreen(std::move(linkMove), std::move(key)));
  } else if (copy && copy->received.match) {
    continueWith(ui, app, std::move(*copy));
  } else if (copy && copy->received.receipt == exchange::Receipt::known) {
    reopenCopy(ui, app, std::move(*copy));
  } else {
    app.go(explanationScreen(std::move(linkMove), std::move(copy)));
  }
}

}  // namespace mettle::ui
