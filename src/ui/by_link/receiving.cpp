#include "ui/by_link/receiving.hpp"

#include "remote/link.hpp"
#include "ui/kit/containers.hpp"
#include "ui/shell/screens.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {
namespace {

using exchange::Receipt;

/// This device's copy of a battle, and what a link is to it.
struct Copy {
  std::string key;
  Record record;
  exchange::Received received;
};

/// Two windows can leave two copies, so the link goes to the one that it suits best.
std::optional<Copy> copyFor(App& app, const store::LinkMove& turn) {
  std::optional<Copy> best;
  const auto consider = [&](const std::string& key, const store::Document& document) {
    const auto* record = std::get_if<Record>(&document);
    if (record == nullptr || !record->ownEnd || record->link->id != turn.position.link->id) return;
    exchange::Received received = exchange::receive(*record, turn);
    // A copy that has gone further makes the link old, whatever it is to one that was left behind.
    const bool same =
        best && best->record.ownEnd->end == record->ownEnd->end && best->record.link->move != record->link->move;
    if (!best || (same ? record->link->move > best->record.link->move : received.receipt < best->received.receipt))
      best = {key, *record, std::move(received)};
  };

  for (const std::string& key : app.library.keysOf(*turn.position.link)) {
    // The library lists one that cannot be read.
    failureOf([&] { consider(key, app.library.open(key)); });
  }
  return best;
}

/// Says why a link does not continue a battle here, and what can be done.
class ExplanationScreen final : public Screen {
 public:
  ExplanationScreen(store::LinkMove turn, std::optional<Copy> copy)
      : turn_(std::move(turn)), copy_(std::move(copy)), line_(lineFor(remote::matchOf(turn_.position))) {}

  void draw(Ui& ui, App& app) override {
    Rect screen = ui.screen();
    if (header(ui, screen, "Home", Sign::back, turn_.position.setup.title, "A battle by link").pressed)
      app.go(homeScreen());
    scrollArea(ui, screen.inset(marginOf(screen, 580), 0), "letter", [&](Rect& column) {
      column.top += 24;
      sheet(ui, column, [&](Rect& inner) { drawSheetOf(ui, app, inner); });
    });
    if (askingSide_) askingSide_ = !drawWhichSide(ui, app);
  }

 private:
  std::pair<std::string_view, std::string> words() const {
    if (!copy_)
      return {"Your seat is not here",
              "This browser has no key to that battle. If you began it on another device or in the installed app, "
              "paste the link into Open a link there, or bring your seat here with Menu, Move your seat."};
    const int here = copy_->record.link->move;
    switch (copy_->received.receipt) {
      case Receipt::old:
        return {"An old link",
                concat("The battle has gone on since then, to move ", here, ". Look for a later message.")};
      case Receipt::ahead:
        return {"Moves are missing", concat("Your copy is at move ", here,
                                            ". If you have played on another device since, carry on there, or bring "
                                            "your seat back with Menu, Move your seat.")};
      case Receipt::forked:
        return {"Another history",
                "This link goes on from a position that your copy never had. One of you has played a move twice, from "
                "a backup or in a second window. Send your last link again, and ask for an answer to that."};
      default:
        return {"A doctored link",
                concat("This is not an honest move: ", copy_->received.fault, ". Ask for the move again.")};
    }
  }

  bool recoverable() const {
    if (!copy_) return !turn_.position.base.over();
    const Receipt receipt = copy_->received.receipt;
    return (receipt == Receipt::ahead || receipt == Receipt::forked) &&
           turn_.position.link->holder == copy_->record.ownEnd->end;
  }

  void drawSheetOf(Ui& ui, App& app, Rect& column) {
    const auto [title, text] = words();
    ui.label(column.cutTop(36, 2), title, serif(28, ui.surface.text), Align::left, Role::heading);
    ui.paragraph(column, line_, serif(17, ui.surface.accent), 8);
    ui.paragraph(column, concat(text, " Nothing saved here was changed."), sans(17, ui.surface.text), 14);
    if (button(ui, column.cutTop(54), copy_ ? "Open your copy" : "Look at the battle", {.look = Look::primary}))
      copy_ ? openDocument(ui, app, copy_->record, copy_->key)
            : app.visit(replayScreen(remote::matchOf(turn_.position)));
    if (!recoverable()) return;
    column.top += 16;
    caption(ui, column, "If your own copy is lost");
    ui.paragraph(column,
                 "You can take your seat again from this link, on trust. Your friend will be told. Any bids are made "
                 "afresh, and your pluck is rolled again, less what you have spent.",
                 sans(15, ui.surface.muted), 8);
    if (!button(ui, column.cutTop(touchSize), "Recover my seat")) return;

    askingSide_ = !copy_;
    if (copy_) recover(ui, app);
  }

  /// With no copy here, nothing tells a player's own last link from his friend's. Returns whether it is done with.
  bool drawWhichSide(Ui& ui, App& app) const {
    const Match match = remote::matchOf(turn_.position);
    const End addressed = turn_.position.link->holder;
    std::optional<End> own;

    const bool closed = dialog(ui, "Which side is yours?", 440, [&](Rect& column) {
      for (const End end : valuesOf<End>) {
        if (button(ui, column.cutTop(50, 8), concat("I play ", nameOfEnd(match, end)))) own = end;
      }
    });

    if (own == addressed) recover(ui, app);
    if (own == otherEnd(addressed))
      ui.alert("Then this is a link that you sent. Recover your seat from your friend's reply to it.");
    return closed || own;
  }

  void recover(Ui& ui, App& app) const {
    const auto failure = failureOf([&] { app.go(battleScreen(exchange::recovered(turn_, App::newKey()), "")); });
    if (failure) ui.alert(concat("It cannot be recovered: ", *failure, '.'));
  }

  store::LinkMove turn_;
  std::optional<Copy> copy_;
  std::string line_;
  bool askingSide_ = false;
};

void continueWith(Ui& ui, App& app, Copy copy) {
  Match match = std::move(*copy.received.match);
  const End other = otherEnd(match.record().ownEnd->end);
  if (match.record().link->of(other).recoveries != copy.record.link->of(other).recoveries) {
    ui.alert(concat(nameOfEnd(match, other),
                    " has recovered the seat with a new key. Any bids are made afresh, and that side's pluck is rolled "
                    "again, less what it has spent."));
  }
  if (copy.received.receipt == Receipt::unchecked) {
    ui.alert(
        "This move was made with another version of Mettle, so it could not be checked. It is taken on trust, and your "
        "earlier copy is kept.");
    copy.key.clear();
  }
  app.save(ui, copy.key, match.record());
  app.go(battleScreen(std::move(match), copy.key, copy.received.eventsBefore));
}

}  // namespace

bool delegationToggle(Ui& ui, Rect& column, bool& delegates) {
  return toggle(ui, column, "Attack for me while I am away",
                "Your soldiers take their best shots and blows during your friend's move, which saves links. You still "
                "make every move.",
                delegates);
}

void receiveMove(Ui& ui, App& app, store::LinkMove turn) {
  std::optional<Copy> copy = copyFor(app, turn);
  if (const auto binned = app.library.binnedKeysOf(*turn.position.link); !copy && !binned.empty()) {
    app.putBack(ui, binned[0]);
    ui.inform("You had deleted this battle, and it has been put back from the bin.");
    copy = copyFor(app, turn);
  }

  if (!copy && turn.position.link->inviting()) {
    std::string key = app.keep(ui, turn);
    app.go(invitationScreen(std::move(turn), std::move(key)));
  } else if (copy && copy->received.match) {
    continueWith(ui, app, std::move(*copy));
  } else if (copy && copy->received.receipt == Receipt::known) {
    ui.inform(copy->record.link->holder == copy->record.ownEnd->end
                  ? "You have opened this move before. Here is the battle as you left it."
                  : "That is your own link. It is for your friend to open.");
    openDocument(ui, app, std::move(copy->record), copy->key);
  } else {
    app.go(std::make_unique<ExplanationScreen>(std::move(turn), std::move(copy)));
  }
}

}  // namespace mettle::ui
