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

std::string siteOf(const Ui& ui, const App& app) {
  const std::string typed(trimmed(app.library.setting("site")));
  if (const std::optional<std::string> site = ui.platform().site()) return *site;
  if (typed.empty()) return ui.platform().origin().value_or(std::string(store::defaultSite));
  return typed.find("://") == std::string::npos ? "https://" + typed : typed;
}

}  // namespace

void ShareDialog::open(const Ui& ui, const App& app, const store::Document& document) {
  const auto* record = std::get_if<Record>(&document);
  if (record == nullptr) {
    const auto* squad = std::get_if<brigandine::Roster>(&document);
    const bool loaned = squad != nullptr && squad->loan;
    show(ui, app, document, "Send a link",
         loaned ? "Opened where the company is kept, this link asks to approve any changes. Anywhere else it opens the "
                  "squad."
                : "Whoever opens the link gets a copy, or is asked whether to update their own.");
  } else if (!record->link) {
    show(ui, app, document, "Send a link",
         concat("The link holds the whole battle as it stands, with every seat. Whoever opens it gets a copy to play "
                "on from.",
                record->setup.game() == GameId::brigandine
                    ? ""
                    : " That includes every player's stock of pluck, but no sealed bid."));
  } else if (const Match match = remote::matchOf(*record); record->ownEnd && !match.holdsMove()) {
    const bool inviting = record->link->inviting();
    show(ui, app, exchange::moveOf(*record), inviting ? "Invite a friend" : "Send your move",
         inviting ? concat("Send this to your friend, and open the link that comes back. ", whatLinksCannotPrevent)
                  : "Send this to your friend, and open the link that comes back.");
    line_ = lineFor(match);
    unsavedSeat_ = *record;
  } else {
    show(ui, app, exchange::forOnlookers(*record), "Show the battle",
         "This link is for looking at, and holds no secrets. The link for your friend comes when your move is "
         "finished.");
  }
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
  link_ = store::linkTo(*document_, siteOf(ui, app));
  code_.reset();
  outcome_.clear();
}

void ShareDialog::drawLink(Ui& ui, App& app, Rect& column) {
  const std::string_view cut = std::holds_alternative<campaign::Company>(*document_)
                                   ? " To keep it short, it leaves out the soldiers' deeds; a file has them all."
                                   : " Earlier history was left out to keep it short.";
  ui.paragraph(column, concat(about_, link_.abridged && line_.empty() ? cut : ""), sans(16, ui.surface.text), 10);
  if (tooLong())
    ui.paragraph(column, "It is too long for most chat services, so send it as a file.", sans(16, ui.surface.harm), 10);
  ui.paragraph(column, line_, serif(17, ui.surface.accent), 6);
  if (!ui.platform().site()) {
    caption(ui, column, "The site that it opens on");
    std::string site = app.library.setting("site");
    if (textField(ui, column.cutTop(touchSize, 8), "Site address", site, sans(16, ui.surface.text), 100)) {
      app.library.set("site", site);
      makeLink(ui, app);
    }
  }
  textField(ui, column.cutTop(touchSize, 4), "Link", link_.address, sans(16, ui.surface.text), 0);
  ui.label(column.cutTop(26, 6),
           outcome_.empty() ? concat(link_.address.size(), " characters. Nothing is sent to any server.") : outcome_,
           sans(14, ui.surface.muted), Align::left, Role::status);
}

void ShareDialog::drawSeatUnsaved(Ui& ui, Rect& column) {
  ui.paragraph(column,
               "This battle is not saved, and neither is your key to it. If Mettle closed now, you could not take your "
               "friend's reply. The link comes once you have made room, or have your seat in a file.",
               sans(17, ui.surface.text), 12);
  if (!button(ui, column.cutTop(54), "Download my seat", {.look = Look::primary})) return;

  exportDocument(ui, *std::exchange(unsavedSeat_, std::nullopt));
}

void ShareDialog::draw(Ui& ui, App& app) {
  if (!document_) return;

  if (unsavedSeat_ && !app.library.isUnsaved(*unsavedSeat_->link)) unsavedSeat_.reset();
  if (ui.input().copied)
    outcome_ = *ui.input().copied ? "Copied." : "The browser refused. Select the link and copy it yourself.";
  const bool closed = dialog(ui, title_, 540, [&](Rect& column) {
    if (unsavedSeat_) {
      drawSeatUnsaved(ui, column);
      return;
    }

    code_ ? code_->draw(ui, column.cutTop(std::clamp(ui.screen().height() - 250, 200.0F, column.width()), 8))
          : drawLink(ui, app, column);
    const std::string message = joined({line_, link_.address}, "\n");
    const Rect first = column.cutTop(54, 8);
    const Rect row = column.cutTop(touchSize);
    const bool shares = ui.platform().hasShareSheet() && !tooLong();
    const std::size_t others = shares ? 3 : 2;
    if (copyButton(ui, tooLong() ? row.column(0, others, 8) : first, "Copy the link", message,
                   tooLong() ? Look::plain : Look::primary))
      outcome_ = "Copied.";
    if (button(ui, tooLong() ? first : row.column(0, others, 8), "Save as a file",
               {.look = tooLong() ? Look::primary : Look::plain}))
      exportDocument(ui, *document_);
    if (button(ui, row.column(1, others, 8), "QR code",
               {.refusal = tooLong() ? "It is too long for a QR code." : "", .on = code_.has_value()}))
      code_ ? code_.reset() : void(code_.emplace(link_.address));
    if (shares)
      button(ui, row.column(2, others, 8), "Send with…",
             {.icon = Icon::share, .clickTask = ClickTask::share, .parcel = message});
    if (plain_.empty()) return;
    column.top += 8;
    const Rect paper = column.cutTop(touchSize);
    if (button(ui, paper.column(0, 2, 8), "Print")) printDocument(ui, *document_);
    if (copyButton(ui, paper.column(1, 2, 8), "Copy as text", plain_)) outcome_ = "Copied.";
  });
  if (closed) document_.reset();
}

void PasteDialog::draw(Ui& ui, App& app) {
  if (!text_) return;
  const bool closed = dialog(ui, "Open a link", 520, [&](Rect& column) {
    ui.paragraph(column,
                 "Paste a link, with or without the message round it. A friend's move continues its battle, and "
                 "anything else opens as a new item.",
                 sans(16, ui.surface.text), 12);
    textField(ui, column.cutTop(touchSize, 14), "Link", *text_, sans(16, ui.surface.text), 1'000'000);
    if (button(ui, column.cutTop(54, 8), "Open", {.look = Look::primary})) receive(ui, app, *text_);
    importButton(ui, column.cutTop(touchSize), "Open a file instead");
  });
  if (closed) text_.reset();
}

}  // namespace mettle::ui
