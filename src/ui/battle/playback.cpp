#include "ui/battle/playback.hpp"

#include "core/overloaded.hpp"

namespace mettle::ui {
namespace {

float secondsFor(const Event& event, const Table& table) {
  return std::visit(
      Overloaded{
          [&](const Moved& moved) {
            if (moved.gait == Gait::placed || moved.path.empty()) return 0.0F;
            const Length distance = length(moved.path.back() - table.pieces[moved.piece].body.at);
            return std::clamp(0.09F * real(distance) / cellWidth, 0.15F, 0.6F);
          },
          [](const Rolled& rolled) { return rolled.target == nobody || rolled.check.test == Test::blow ? 0.8F : 1.1F; },
          [](const Revealed&) { return 1.3F; },
          [](const Hit&) { return 0.35F; },
          [](const Left&) { return 0.35F; },
          [](const auto&) { return 0.0F; },
      },
      event);
}

std::optional<Cue> cueFor(const Event& event) {
  if (const auto* rolled = std::get_if<Rolled>(&event)) return isShot(rolled->check.test) ? Cue::arrow : Cue::dice;
  if (const auto* moved = std::get_if<Moved>(&event); moved != nullptr && moved->gait != Gait::placed) return Cue::step;
  if (std::holds_alternative<Revealed>(event)) return Cue::dice;
  if (std::holds_alternative<Hit>(event)) return Cue::hit;
  if (std::holds_alternative<Left>(event)) return Cue::fall;
  return std::holds_alternative<Ended>(event) ? std::optional(Cue::horn) : std::nullopt;
}

}  // namespace

std::vector<std::size_t> Playback::stopsOf(const Record& record) {
  std::vector<std::size_t> stops;
  for (std::size_t i = 0; i < record.events.size(); ++i) {
    if (secondsFor(record.events[i], record.base) > 0) stops.push_back(i);
  }
  stops.push_back(record.events.size());
  return stops;
}

void Playback::advance(Ui& ui, const Record& record, std::size_t until) {
  while (!caughtUp(record) && shown_ < until) {
    ui.animate();
    const Event& event = record.events[shown_];
    const float seconds = std::min(secondsFor(event, table_), ui.reducedMotion() ? 0.1F : 9.0F) *
                          entryFor(ui.preferences.pace, std::array{1.6F, 1.0F, 0.5F, 0.0F});
    if (const std::optional<Cue> cue = cueFor(event); cue && !started_ && (seconds > 0 || cue == Cue::horn))
      ui.sound(*cue);
    if (!started_) started_ = Ui::now();
    if (const float elapsed = real(Ui::now() - *started_); elapsed < seconds) {
      progress_ = ui.reducedMotion() ? 1 : elapsed / seconds;
      return;
    }
    applyEvent(table_, event);
    ++shown_;
    started_.reset();
  }
}

void Playback::jumpTo(const Record& record, std::size_t shown) {
  shown_ = std::min(shown, record.events.size());
  table_ = record.tableAfter(shown_);
  started_.reset();
}

}  // namespace mettle::ui
