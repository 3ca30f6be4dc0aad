#include "ui/library/item_dialog.hpp"

#include "remote/link.hpp"
#include "store/backup.hpp"
#include "ui/kit/containers.hpp"
#include "ui/sharing/files.hpp"
#include "ui/shell/screens.hpp"

namespace mettle::ui {

ItemDialog::ItemDialog(App& app, Listing listing) : listing_(std::move(listing)) {
  failureOf([&] { document_ = app.library.open(listing_.key); });
}

bool ItemDialog::offer(Ui& ui, Rect& column, std::string_view name, const Remark& refusal) {
  const std::size_t place = offered_++ % 2;
  if (place == 0) row_ = column.cutTop(touchSize, 8);

  const bool pressed = button(ui, row_.column(place, 2, 8), name, {.refusal = refusal});
  done_ = done_ || pressed;
  return pressed;
}

void ItemDialog::drawUnreadable(Ui& ui, const App& app, Rect& column) {
  const std::string about = formatted(
      "{}. An export holds it exactly as it is stored, for repair or for a later version.", listing_.standing);
  ui.paragraph(column, about, sans(16, ui.surface.text), 12);

  if (offer(ui, column, "Export")) exportFile(ui, listing_.key, store::backupOf(app.library, std::array{listing_.key}));
}

void ItemDialog::drawName(Ui& ui, App& app, Rect& column) {
  const auto save = [&](auto& item) {
    if constexpr (requires { item.descent; }) {
      app.revise(ui, listing_.key, item);
    } else {
      app.save(ui, listing_.key, *document_);
    }
  };

  const std::size_t limit = listing_.byLink || app.visiting() ? 0 : maxNameLength;
  if (nameField(ui, column.cutTop(touchSize, 10), "Name", store::titleOf(*document_), serif(22, ui.surface.text),
                limit))
    std::visit(save, *document_);

  if (listing_.byLink)
    ui.paragraph(column, "Its players share its name. An export holds your key, so keep it to yourself.",
                 sans(14, ui.surface.muted), 8);
}

void ItemDialog::drawUses(Ui& ui, App& app, Rect& column, ShareDialog& share) {
  const Remark noCopy = listing_.byLink ? "A game with friends has one history. Branch from its replay instead." : "";
  if (offer(ui, column, "Copy", noCopy)) saveCopy(ui, app, *document_);
  if (offer(ui, column, "Export")) exportDocument(ui, *document_);
  if (offer(ui, column, "Share")) share.open(ui, app, *document_);

  const auto* record = std::get_if<Record>(&*document_);
  if (record != nullptr && offer(ui, column, "Replay")) app.visit(replayScreen(remote::matchOf(*record)));

  const auto* scenario = std::get_if<Scenario>(&*document_);
  if (scenario != nullptr && offer(ui, column, "Edit")) app.go(editorScreen(*scenario, listing_.key));
}

bool ItemDialog::draw(Ui& ui, App& app, ShareDialog& share) {
  const Contents contents = [&](Rect& column) {
    offered_ = 0;

    if (!document_) {
      drawUnreadable(ui, app, column);
    } else if (app.visiting()) {
      drawName(ui, app, column);
      if (offer(ui, column, "Export")) exportDocument(ui, *document_);
    } else {
      drawName(ui, app, column);
      drawUses(ui, app, column, share);
    }

    if (offer(ui, column, "Delete")) app.discard(ui, listing_.key, document_ ? store::titleOf(*document_) : "it");
  };

  const bool closed = dialog(ui, listing_.kind, 460, contents);
  return !closed && !done_;
}

}  // namespace mettle::ui
