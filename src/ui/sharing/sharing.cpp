#include "ui/sharing/sharing.hpp"

#include "exchange/link_moves.hpp"
#include "remote/link.hpp"
#include "ui/kit/containers.hpp"
#include "ui/sharing/files.hpp"
#include "ui/sharing/paper.hpp"
#include "ui/shell/screens.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {
namespace {

/// The site that a link opens on: the platform's own, or else the one that the player has typed, or else a default.
std::string siteOf(const Ui& ui, const App& app) {
  if (const std::optional<std::string> site = ui.platform().site()) return *site;

  std::string typed(trimmed(app.library.setting("site")));
  if (typed.empty()) return ui.platform().origin().value_or(std::string(store::defaultSite));

  const bool hasScheme = typed.contains("://");
  if (!hasScheme) typed.insert(0, "https://");
  return typed;
}

std::string aboutCopyOf(const store::Document& document) {
  const auto* squad = std::get_if<brigandine::Roster>(&document);
  if (squad != nullptr && squad->loan) {
    return "Opened where the company is kept, this link asks to approve any changes. Anywhere else it opens the "
           "squad.";
  }
  return "Whoever opens the link gets a copy, or is asked whether to update their own.";
}

}  // namespace

void ShareDialog::open(const Ui& ui, const App& app, const store::Document& document) {
  const auto* record = std::get_if<Record>(&document);
  if (const auto* table = std::get_if<remote::SavedTable>(&document)) {
    openInvitation(ui, app, table->invitation);
  } else if (const auto* invitation = std::get_if<remote::Invitation>(&document)) {
    openInvitation(ui, app, *invitation);
  } else if (record == nullptr) {
    show(ui, app, document, "Send a link", aboutCopyOf(document));
  } else if (record->link) {
    openBattleByLink(ui, app, *record);
  } else {
    openBattle(ui, app, *record);
  }
}

void ShareDialog::openInvitation(const Ui& ui, const App& app, const remote::Invitation& invitation) {
  if (invitation.notes.empty()) {
    show(ui, app, invitation, "Invite your friends",
         "One link serves everyone. Whoever opens it can take a free seat, or watch, so send it only to friends.");
  } else {
    show(ui, app, invitation, "Send your link",
         "It holds all that your friends may lack. Send it to each of them, and open the links that come back.");
  }
}

void ShareDialog::openBattle(const Ui& ui, const App& app, const Record& record) {
  std::string about =
      "The link holds the whole battle as it stands, with every seat. Whoever opens it gets a copy to play on from.";
  if (record.setup.facts().hasBids) about += " That includes every player's stock of pluck, but no sealed bid.";

  show(ui, app, record, "Send a link", std::move(about));
}

void ShareDialog::openBattleByLink(const Ui& ui, const App& app, const Record& record) {
  const Match match = remote::matchOf(record);
  const bool moveIsFinished = record.ownEnd && !match.holdsMove();
  if (!moveIsFinished) {
    show(ui, app, exchange::forOnlookers(record), "Show the battle",
         "This link is for looking at, and holds no secrets. The link for your friend comes when your move is "
         "finished.");
    return;
  }

  const std::string about = "Send this to your friend, and open the link that comes back.";
  if (record.link->inviting()) {
    show(ui, app, exchange::moveOf(record), "Invite a friend", formatted("{} {}", about, whatLinksCannotPrevent));
  } else {
    show(ui, app, exchange::moveOf(record), "Send your move", about);
  }

  line_ = lineFor(match);
  unsavedSeat_ = record;
}

void ShareDialog::openPrivate(const Ui& ui, const App& app, const Record& record) {
  show(ui, app, record, "Move your seat",
       "This link holds your key, your pluck and any sealed bid. Open it on your other device, play on only there, and "
       "show it to nobody.");
}

void ShareDialog::show(const Ui& ui, const App& app, store::Document document, std::string title, std::string about) {
  *this = {};
  document_ = store::withoutSealedBids(std::move(document));
  title_ = std::move(title);
  about_ = std::move(about);

  plain_ = plainTextOf(*document_);
  makeLink(ui, app);
}

void ShareDialog::makeLink(const Ui& ui, const App& app) {
  // On a club's network, the host's own address for the site is not the one that his friends need.
  const std::string forFriends = isForTable() ? ui.platform().siteRelays().value_or(SiteRelays{}).site : "";

  link_ = store::linkTo(*document_, forFriends.empty() ? siteOf(ui, app) : forFriends);
  code_.reset();
  outcome_.clear();
}

std::string ShareDialog::aboutLink() const {
  const bool isMove = !line_.empty();
  if (!link_.abridged || isMove) return about_;

  if (std::holds_alternative<campaign::Company>(*document_))
    return formatted("{} To keep it short, it leaves out the soldiers' deeds; a file has them all.", about_);
  return formatted("{} Earlier history was left out to keep it short.", about_);
}

void ShareDialog::drawSite(Ui& ui, App& app, Rect& column) {
  constexpr std::size_t longestSite = 100;
  caption(ui, column, "The site that it opens on");

  std::string site = app.library.setting("site");
  if (textField(ui, column.cutTop(touchSize, 8), "Site address", site, sans(16, ui.surface.text), longestSite)) {
    app.library.set("site", site);
    makeLink(ui, app);
  }
  if (trimmed(site).empty() && !ui.platform().origin())
    ui.paragraph(column, "With no site, your friend pastes the link into Open a link.", sans(14, ui.surface.muted), 8);
}

void ShareDialog::drawLink(Ui& ui, App& app, Rect& column) {
  ui.paragraph(column, aboutLink(), sans(16, ui.surface.text), 10);
  if (tooLong())
    ui.paragraph(column, "It is too long for most chat services, so send it as a file.", sans(16, ui.surface.harm), 10);
  ui.paragraph(column, line_, serif(17, ui.surface.accent), 6);

  constexpr std::size_t readOnly = 0;
  if (!ui.platform().site()) drawSite(ui, app, column);
  textField(ui, column.cutTop(touchSize, 4), "Link", link_.address, sans(16, ui.surface.text), readOnly);

  std::string status = outcome_;
  if (status.empty() && !isForTable())
    status = formatted("{} characters. Nothing is sent to any server.", link_.address.size());
  ui.label(column.cutTop(26, 6), status, sans(14, ui.surface.muted), Align::left, Role::status);
}

void ShareDialog::drawSeatUnsaved(Ui& ui, Rect& column) {
  ui.paragraph(column,
               "This battle is not saved, and neither is your key to it. If Mettle closed now, you could not take your "
               "friend's reply. The link comes once you have made room, or have your seat in a file.",
               sans(17, ui.surface.text), 12);
  if (!button(ui, column.cutTop(mainButtonHeight), "Download my seat", {.look = Look::primary})) return;

  exportDocument(ui, *unsavedSeat_);
  unsavedSeat_.reset();
}

void ShareDialog::drawCodeButton(Ui& ui, Rect rect) {
  Button style{.on = code_.has_value()};
  if (tooLong()) style.refusal = "It is too long for a QR code.";
  if (!button(ui, rect, "QR code", style)) return;

  if (code_) {
    code_.reset();
  } else {
    code_.emplace(link_.address);
  }
}

void ShareDialog::drawWaysToSend(Ui& ui, Rect& column) {
  const std::string message = joined({line_, link_.address}, "\n");
  const bool hasShareButton = ui.platform().hasShareSheet() && !tooLong();
  const std::size_t inRow = hasShareButton ? 3 : 2;
  const Rect goldRect = column.cutTop(mainButtonHeight, 8);
  const Rect row = column.cutTop(touchSize);

  // Copying has the gold button, but changes places with saving if the link is too long.
  struct Place {
    Rect rect;
    Look look;
  };
  Place copying{goldRect, Look::primary};
  Place saving{row.column(0, inRow, 8), Look::plain};
  if (tooLong()) std::swap(copying, saving);

  if (copyButton(ui, copying.rect, "Copy the link", message, copying.look)) outcome_ = "Copied.";
  if (button(ui, saving.rect, "Save as a file", {.look = saving.look})) exportDocument(ui, *document_);
  drawCodeButton(ui, row.column(1, inRow, 8));

  if (hasShareButton) {
    const Button style{.icon = Icon::share, .clickTask = ClickTask::share, .parcel = message};
    button(ui, row.column(2, inRow, 8), "Send with…", style);
  }
}

void ShareDialog::drawPaperButtons(Ui& ui, Rect row) {
  if (button(ui, row.column(0, 2, 8), "Print")) printDocument(ui, *document_);
  if (copyButton(ui, row.column(1, 2, 8), "Copy as text", plain_)) outcome_ = "Copied.";
}

void ShareDialog::drawContents(Ui& ui, App& app, Rect& column) {
  if (unsavedSeat_) {
    drawSeatUnsaved(ui, column);
    return;
  }

  if (code_) {
    constexpr float roomForTheRest = 250;
    constexpr float smallestCode = 200;
    const float size = std::min(std::max(ui.screen().height() - roomForTheRest, smallestCode), column.width());
    code_->draw(ui, column.cutTop(size, 8));
  } else {
    drawLink(ui, app, column);
  }
  drawWaysToSend(ui, column);

  if (!plain_.empty()) {
    column.top += 8;
    drawPaperButtons(ui, column.cutTop(touchSize));
  }
}

void ShareDialog::draw(Ui& ui, App& app) {
  if (!document_) return;

  if (unsavedSeat_ && !app.library.isUnsaved(*unsavedSeat_->link)) unsavedSeat_.reset();
  if (const std::optional<bool> copied = ui.input().copied)
    outcome_ = *copied ? "Copied." : "The browser refused. Select the link and copy it yourself.";

  const bool closed = dialog(ui, title_, 540, [&](Rect& column) { drawContents(ui, app, column); });
  if (closed) document_.reset();
}

void PasteDialog::draw(Ui& ui, App& app) {
  if (!text_) return;

  constexpr std::size_t longestText = 1'000'000;
  constexpr std::string_view about =
      "Paste a link, with or without the message round it. A friend's move continues its battle, and anything else "
      "opens as a new item.";

  bool opened = false;
  const bool closed = dialog(ui, "Open a link", 520, [&](Rect& column) {
    ui.paragraph(column, about, sans(16, ui.surface.text), 12);
    focusedField(ui, column.cutTop(touchSize, 14), "Link", *text_, sans(16, ui.surface.text), longestText);

    const bool entered = ui.enteredText() && !text_->empty();
    if (button(ui, column.cutTop(mainButtonHeight, 8), "Open", {.look = Look::primary}) || entered)
      opened = receive(ui, app, *text_);
    importButton(ui, column.cutTop(touchSize), "Open a file instead");
  });
  if (closed || opened) text_.reset();
}

}  // namespace mettle::ui
