#include "ui/table/table_panel.hpp"

#include <ranges>

#include "ui/kit/containers.hpp"
#include "ui/table/ways_in.hpp"
#include "ui/words/table_words.hpp"

namespace mettle::ui {

void TablePanel::drawLinks(Ui& ui, App& app, Rect& column) {
  ui.paragraph(column, troubleOf(table_.device()), sans(16, ui.surface.harm), 8);

  if (!table_.goesByLinks()) {
    const bool isOpen = !table_.table()->state().closed;
    if (isOpen && button(ui, column.cutTop(touchSize, 10), "Invite a friend", {.icon = Icon::share})) openLink(ui, app);
    return;
  }

  ui.paragraph(column, "Moves go by links for now. Send yours to everyone, and open each that comes back.",
               sans(15, ui.surface.muted), 6);
  const Rect row = column.cutTop(touchSize, 10);
  if (button(ui, row.column(0, 2, 8), "Send a link", {.icon = Icon::share})) openLink(ui, app);
  if (button(ui, row.column(1, 2, 8), "Open a link", {.icon = Icon::rings})) openPaste();
}

/// The latest line is first, next to the field, so that the field keeps still.
void TablePanel::drawChat(Ui& ui, Rect& column) {
  constexpr std::size_t mostShown = 8;
  if (table_.goesByLinks()) return;
  table_.hasUnreadChat = false;

  caption(ui, column, "Chat");
  Rect row = column.cutTop(touchSize, 6);
  const bool pressed = button(ui, row.cutRight(72, 8), "Send");
  textField(ui, row, "Say something", typed_, sans(16, ui.surface.text), remote::maxChatLength);

  if ((pressed || ui.enteredText()) && !trimmed(typed_).empty()) {
    table_.device().courier().say({.kind = remote::TalkKind::chat, .text = std::string(trimmed(typed_))});
    typed_.clear();
  }

  const std::span chat = table_.chat();
  for (const live::Said& said : chat.last(std::min(chat.size(), mostShown)) | std::views::reverse)
    ui.paragraph(column, formatted("{}: {}", said.name, said.talk.text), sans(16, ui.surface.text), 2);
  column.top += 8;
}

void TablePanel::drawWaysOut(Ui& ui, App& app, Rect& column) {
  if (ui.platform().mayAskToNotify() && button(ui, column.cutTop(touchSize, 8), "Notify me when it is my move"))
    ui.platform().askToNotify();

  if (table_.table()->state().closed) ui.paragraph(column, "This table has closed.", sans(16, ui.surface.text), 8);
  if (button(ui, column.cutTop(touchSize, 8), "Go on at one screen")) playAtOneScreen(ui, app, table_);

  const bool mayClose = table_.device().isHost() && !table_.table()->state().closed;
  if (mayClose && button(ui, column.cutTop(touchSize, 8), "Close the table")) closing_ = true;
}

void TablePanel::drawContents(Ui& ui, App& app, Rect& column) {
  drawLinks(ui, app, column);

  // Before the battle it is the seats that matter.
  const bool seatsFirst = table_.table()->state().waiting || !table_.table()->isSeated(table_.device().self());
  if (seatsFirst) seats_.draw(ui, app, column);
  drawChat(ui, column);
  if (!seatsFirst) seats_.draw(ui, app, column);

  drawWaysOut(ui, app, column);
}

void TablePanel::drawClosing(Ui& ui) {
  if (!closing_) return;

  const std::string text =
      joined({"Nobody can play at it again. Everyone keeps the game as it stands, to go on with at one screen.",
              table_.table()->holdsPluck() ? "Pluck is then rolled again, less what has been spent." : "",
              "The relays forget it once all who have sat at it have had it."},
             " ");
  const Question question{.title = "Close the table?", .text = text, .no = "Keep it open", .yes = "Yes, close it"};
  const std::optional<bool> sure = confirmDialog(ui, question);
  closing_ = !sure.has_value();

  if (sure.value_or(false)) table_.did(table_.device().decide(remote::Closing{}));
}

bool TablePanel::hasOwnDialog() const { return share_.isOpen() || paste_.isOpen() || closing_ || seats_.hasDialog(); }

bool TablePanel::drawOwnDialogs(Ui& ui, App& app) {
  const bool open = hasOwnDialog();
  share_.draw(ui, app);
  paste_.draw(ui, app);
  seats_.drawDialogs(ui, app);
  drawClosing(ui);
  return open;
}

bool TablePanel::drawAsDialog(Ui& ui, App& app, const std::function<void(Rect& bar)>& tools) {
  if (drawOwnDialogs(ui, app)) return true;

  const Contents contents = [&](Rect& column) { drawContents(ui, app, column); };
  return !dialog(ui, "The table", 520, contents, onParchment, tools);
}

bool tableButton(Ui& ui, Rect rect, const OpenTable& table) {
  const bool pressed = button(ui, rect, "The table", {.look = Look::quiet, .icon = Icon::chat, .text = ""});

  const bool inTrouble = !troubleOf(table.device()).empty();
  if (table.hasUnreadChat || inTrouble)
    Painter::disc(rect.middle() + Vec{11, -10}, 5, inTrouble ? onPanel.harm : palette::gold, palette::ground, 1.5F);
  return pressed;
}

}  // namespace mettle::ui
