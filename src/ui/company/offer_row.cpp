#include "ui/company/offer_row.hpp"

namespace mettle::ui {

bool drawOfferRow(Ui& ui, Rect& column, const OfferRow& offer) {
  Rect words = column;
  const Rect place = words.cutRight(104, 8).cutTop(touchSize);
  ui.label(words.cutTop(24), offer.heading, serif(18, ui.surface.text));
  ui.paragraph(words, offer.change, sans(15, offer.isGain ? ui.surface.accent : ui.surface.muted));

  column.top = std::max(words.top, place.bottom) + 6;
  return button(ui, place, offer.name, {.text = offer.text, .refusal = offer.refusal, .repeats = false});
}

}  // namespace mettle::ui
