#pragma once

#include "ui/sharing/sharing.hpp"
#include "ui/table/seat_list.hpp"

namespace mettle::ui {

/// All that a live table has besides its game: the link, the chat, the seats and the ways out. It is a page in the
/// lobby, and a dialog everywhere else.
class TablePanel {
 public:
  /// The table must outlive it.
  explicit TablePanel(OpenTable& table) : table_(table), seats_(table) {}

  SeatList& seats() { return seats_; }
  void openLink(const Ui& ui, const App& app) { share_.open(ui, app, table_.linkToSend()); }
  void openPaste() { paste_.open(); }
  bool hasOwnDialog() const;

  /// The table must have arrived.
  void drawContents(Ui& ui, App& app, Rect& column);
  /// Call last in each frame. Returns whether one of its own dialogs is open.
  bool drawOwnDialogs(Ui& ui, App& app);
  /// The whole of it as a dialog, which gives way to those. Returns whether it is still open. `tools` is as for
  /// `dialog`.
  bool drawAsDialog(Ui& ui, App& app, const std::function<void(Rect& bar)>& tools = {});

 private:
  void drawLinks(Ui& ui, App& app, Rect& column);
  void drawChat(Ui& ui, Rect& column);
  void drawWaysOut(Ui& ui, App& app, Rect& column);
  void drawClosing(Ui& ui);

  OpenTable& table_;
  SeatList seats_;
  ShareDialog share_;
  PasteDialog paste_;
  std::string typed_;
  bool closing_ = false;
};

/// The button that opens that dialog, with a mark while there is chat to read. Returns whether it was pressed.
bool tableButton(Ui& ui, Rect rect, const OpenTable& table);

}  // namespace mettle::ui
