#include "ui/battle_screen/tale_card.hpp"

#include "ui/kit/containers.hpp"
#include "ui/words/plot_words.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {

void TaleCard::follow(const Battle& battle) {
  const std::size_t shown = battle.playback().shown();
  // In a delve it stays until time passes, or until a fight's first round is over.
  const Table& table = battle.shown();
  const int now =
      battle.setup().isDelve() ? 2 * (table.progress.chart[Gauge::time] + std::max(table.round - 1, 0)) : table.round;
  if (shown < toldAt_ || now > (toldAt_ == 0 ? 0 : round_ + 1)) tale_.clear();

  for (read_ = std::min(read_, shown); read_ < shown; ++read_) {
    const auto* triggered = std::get_if<Triggered>(&battle.record().events[read_]);
    if (triggered == nullptr || triggered->state != TriggerState::fired) continue;

    const std::string tale = taleOf(battle.setup(), battle.setup().battlefield.story.triggers[triggered->trigger]);
    if (tale.empty()) continue;

    // Triggers that set each other off are told together.
    constexpr std::size_t atOnce = 12;
    tale_ = read_ < toldAt_ + atOnce && tale_.size() < maxTaleLength ? joined({tale_, tale}, "\n") : tale;
    toldAt_ = read_ + 1;
    round_ = now;
  }
}

Rect TaleCard::draw(Ui& ui, Rect room, const Battle& battle) {
  constexpr float widest = 480;
  constexpr float margin = 12;
  // A phone's folded sheet has no room for the goals.
  const bool opening = !std::exchange(hasBegun_, true) && battle.shown().round == 0;
  if (opening && battle.setup().isDelve()) {
    tale_ = battle.setup().briefing;
  } else if (opening && ui.narrow() && !battle.shown().progress.tasks.empty())
    tale_ = goalsOf(battle.setup(), battle.shown().progress, true);

  follow(battle);
  place_ = {};
  if (tale_.empty()) return place_;

  const Style style = serif(ui.narrow() ? 16 : 18, palette::ink);
  Rect card = room.inset(std::max(0.0F, (room.width() - widest) / 2), 0);
  const float textHeight = ui.heightOf(tale_, style, card.width() - margin - touchSize);
  card = card.cutTop(std::max(touchSize, textHeight + (2 * margin)));

  const On parchment(ui, onParchment);
  drawSheet(card);
  Rect inner = card;
  const Rect corner = inner.cutRight(touchSize).cutTop(touchSize);
  inner.left += margin;
  inner.top += margin;
  ui.paragraph(inner, tale_, style);

  if (button(ui, corner, "Put the story away", {.look = Look::quiet, .sign = Sign::close, .text = ""})) tale_.clear();
  place_ = card;
  return place_;
}

}  // namespace mettle::ui
