#include "ui/sharing.hpp"

#include "ui/containers.hpp"
#include "ui/screens.hpp"

namespace mettle::ui {

void ShareDialog::open(const Ui& ui, const store::Document& document) {
  const std::optional<std::string> site = ui.platform().site();
  link_ = store::linkTo(document, site.value_or(std::string(store::defaultSite)));
  about_ = std::holds_alternative<Record>(document) ? "The link holds the whole battle as it stands, with every seat. "
                                                      "Whoever opens it gets a copy to play on from."
                                                    : "The link holds all of it. Whoever opens it gets a copy.";
  if (const auto* record = std::get_if<Record>(&document);
      record != nullptr && record->setup.game() != GameId::brigandine) {
    about_ += " That includes every player's stock of pluck, but no sealed bid.";
  }
  if (link_->abridged) about_ += " Earlier history was left out to keep it short.";
  if (link_->address.size() >= store::longestLink)
    about_ += " It is too long for some chat services; mail will carry it.";
  if (!site) about_ += " Your friend can paste it into Open a link, in the browser or on the desktop.";
  outcome_.clear();
}

void ShareDialog::draw(Ui& ui) {
  if (!link_) return;
  if (ui.input().copied)
    outcome_ = *ui.input().copied ? "Copied." : "The browser refused. Select the link and copy it yourself.";
  const bool closed = dialog(ui, "Send a link", 520, [&](Rect& column) {
    ui.paragraph(column, about_, sans(16, ui.surface.text), 12);
    textField(ui, column.cutTop(touchSize, 4), "Link", link_->address, sans(16, ui.surface.text), 0);
    ui.label(column.cutTop(26, 6),
             outcome_.empty() ? concat(link_->address.size(), " characters. Nothing is sent to any server.") : outcome_,
             sans(14, ui.surface.muted), Align::left, Role::status);
    if (button(ui, column.cutTop(54), "Copy the link", {.look = Look::primary, .copies = link_->address}) &&
        !ui.platform().hasPage()) {
      ImGui::SetClipboardText(link_->address.c_str());
      outcome_ = "Copied.";
    }
  });
  if (closed) link_.reset();
}

void PasteDialog::draw(Ui& ui, App& app) {
  if (!text_) return;
  const bool closed = dialog(ui, "Open a link", 520, [&](Rect& column) {
    ui.paragraph(
        column,
        "Paste a link to a battle or a roster. It opens as a new item, and changes nothing that you have saved.",
        sans(16, ui.surface.text), 12);
    textField(ui, column.cutTop(touchSize, 14), "Link", *text_, sans(16, ui.surface.text), 1'000'000);
    if (button(ui, column.cutTop(54), "Open", {.look = Look::primary})) receive(ui, app, *text_);
  });
  if (closed) text_.reset();
}

}  // namespace mettle::ui
