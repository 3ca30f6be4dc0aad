#include "ui/by_link/explanation_screen.hpp"

#include "live/session.hpp"
#include "remote/link.hpp"
#include "ui/kit/containers.hpp"
#include "ui/shell/screens.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {
namespace {

using exchange::Receipt;

struct LinkTrouble {
  std::string_view title;
  std::string text;
};

LinkTrouble troubleWith(const std::optional<LocalCopy>& copy) {
  if (!copy) {
    return {"Your seat is not here",
            "This browser has no key to that battle. If you began it on another device or in the installed app, "
            "paste the link into Open a link there, or bring your seat here with Menu, Move your seat."};
  }

  const int here = copy->record.link->move;
  switch (copy->received.receipt) {
    case Receipt::old:
      return {"An old link",
              formatted("The battle has gone on since then, to move {}. Look for a later message.", here)};
    case Receipt::ahead:
      return {"Moves are missing",
              formatted("Your copy is at move {}. If you have played on another device since, carry on there, or bring "
                        "your seat back with Menu, Move your seat.",
                        here)};
    case Receipt::forked:
      return {"Another history",
              "This link goes on from a position that your copy never had. One of you has played a move twice, from "
              "a backup or in a second window. Send your last link again, and ask for an answer to that."};
    case Receipt::doctored:
    // These three open the battle, and do not come here.
    case Receipt::continued:
    case Receipt::unchecked:
    case Receipt::known: break;
  }

  return {"A doctored link",
          formatted("This is not an honest move: {}. Ask for the move again.", copy->received.fault)};
}

class ExplanationScreen final : public Screen {
 public:
  ExplanationScreen(store::LinkMove linkMove, std::optional<LocalCopy> copy)
      : linkMove_(std::move(linkMove)),
        copy_(std::move(copy)),
        linked_(remote::matchOf(linkMove_.position)),
        line_(lineFor(linked_)) {}

  void draw(Ui& ui, App& app) override {
    constexpr float widestPage = 580;
    Rect screen = ui.screen();
    const std::string& title = linkMove_.position.setup.title;
    if (header(ui, screen, "Home", Sign::back, title, "A battle by link").pressed) app.go(homeScreen());

    scrollArea(ui, screen.inset(marginOf(screen, widestPage), 0), "letter", [&](Rect& column) {
      column.top += 24;
      sheet(ui, column, [&](Rect& inner) {
        drawTrouble(ui, app, inner);
        if (recoverable()) drawRecovery(ui, app, inner);
      });
    });

    if (askingSide_) askingSide_ = !drawWhichSide(ui, app);
  }

 private:
  /// The end that the link was sent to.
  End addressee() const { return linkMove_.position.link->holder; }

  bool recoverable() const {
    if (!copy_) return !linkMove_.position.base.over();

    const Receipt receipt = copy_->received.receipt;
    const bool outOfStep = receipt == Receipt::ahead || receipt == Receipt::forked;
    return outOfStep && addressee() == copy_->record.ownEnd->end;
  }

  void drawTrouble(Ui& ui, App& app, Rect& column) const {
    const LinkTrouble trouble = troubleWith(copy_);
    ui.label(column.cutTop(36, 2), trouble.title, serif(28, ui.surface.text), Align::left, Role::heading);
    ui.paragraph(column, line_, serif(17, ui.surface.accent), 8);
    ui.paragraph(column, formatted("{} Nothing saved here was changed.", trouble.text), sans(17, ui.surface.text), 14);

    const Rect rect = column.cutTop(54);
    const Button gold{.look = Look::primary};
    if (copy_) {
      if (button(ui, rect, "Open your copy", gold)) openDocument(ui, app, copy_->record, copy_->key);
    } else {
      if (button(ui, rect, "Look at the battle", gold)) app.visit(replayScreen(linked_));
    }
  }

  void drawRecovery(Ui& ui, App& app, Rect& column) {
    column.top += 16;
    caption(ui, column, "If your own copy is lost");
    ui.paragraph(column,
                 "You can take your seat again from this link, on trust. Your friend will be told. Any bids are made "
                 "afresh, and your pluck is rolled again, less what you have spent.",
                 sans(15, ui.surface.muted), 8);
    if (!button(ui, column.cutTop(touchSize), "Recover my seat")) return;

    if (copy_) {
      recover(ui, app);
    } else {
      askingSide_ = true;
    }
  }

  /// With no copy here, nothing tells a player's own last link from his friend's. Returns whether it is done with.
  bool drawWhichSide(Ui& ui, App& app) const {
    std::optional<End> own;

    const bool closed = dialog(ui, "Which side is yours?", 440, [&](Rect& column) {
      for (const End end : valuesOf<End>) {
        if (button(ui, column.cutTop(50, 8), formatted("I play {}", nameOfEnd(linked_, end)))) own = end;
      }
    });
    if (!own) return closed;

    if (*own == addressee()) {
      recover(ui, app);
    } else {
      ui.alert("Then this is a link that you sent. Recover your seat from your friend's reply to it.");
    }
    return true;
  }

  void recover(Ui& ui, App& app) const {
    const auto failure =
        failureOf([&] { app.go(battleScreen(exchange::recovered(linkMove_, live::newSecret()), "")); });
    if (failure) ui.alert(formatted("It cannot be recovered: {}.", *failure));
  }

  store::LinkMove linkMove_;
  std::optional<LocalCopy> copy_;
  /// The battle as the link has it.
  Match linked_;
  std::string line_;
  bool askingSide_ = false;
};

}  // namespace

std::unique_ptr<Screen> explanationScreen(store::LinkMove linkMove, std::optional<LocalCopy> copy) {
  return std::make_unique<ExplanationScreen>(std::move(linkMove), std::move(copy));
}

}  // namespace mettle::ui
