#pragma once

#include "store/link.hpp"
#include "ui/kit/qr_code.hpp"
#include "ui/shell/app.hpp"

namespace mettle::ui {

/// The dialog that gives a document as a link, a QR code or a file.
class ShareDialog {
 public:
  /// For a battle by link this gives the move that is there to be sent, or else the position, and never the key.
  void open(const Ui& ui, const App& app, const store::Document& document);
  /// The private link, which moves this end's seats to another device.
  void openPrivate(const Ui& ui, const App& app, const Record& record);
  bool isOpen() const { return document_.has_value(); }
  void draw(Ui& ui, App& app);

 private:
  void openInvitation(const Ui& ui, const App& app, const remote::Invitation& invitation);
  void openBattle(const Ui& ui, const App& app, const Record& record);
  void openBattleByLink(const Ui& ui, const App& app, const Record& record);
  void show(const Ui& ui, const App& app, store::Document document, std::string title, std::string about);
  void makeLink(const Ui& ui, const App& app);

  void drawContents(Ui& ui, App& app, Rect& column);
  void drawSeatUnsaved(Ui& ui, Rect& column);
  void drawLink(Ui& ui, App& app, Rect& column);
  void drawSite(Ui& ui, App& app, Rect& column);
  void drawWaysToSend(Ui& ui, Rect& column);
  void drawCodeButton(Ui& ui, Rect rect);
  void drawPaperButtons(Ui& ui, Rect row);

  /// What the link is for, and what it had to leave out.
  std::string aboutLink() const;
  bool isForTable() const { return std::holds_alternative<remote::Invitation>(*document_); }
  bool tooLong() const { return link_.address.size() >= store::longestLink; }

  std::optional<store::Document> document_;
  std::string title_;
  std::string about_;
  /// The line of text that goes with a move.
  std::string line_;
  /// A force as plain text.
  std::string plain_;
  store::Link link_;
  /// A battle by link that storage has refused. Its move is held back until it is safe.
  std::optional<Record> unsavedSeat_;
  std::optional<QrCode> code_;
  /// What came of copying, which is shown in place of the link's length.
  std::string outcome_;
};

/// The dialog that takes a pasted link, or a file.
class PasteDialog {
 public:
  void open() { text_.emplace(); }
  bool isOpen() const { return text_.has_value(); }

  void draw(Ui& ui, App& app);

 private:
  std::optional<std::string> text_;
};

}  // namespace mettle::ui
