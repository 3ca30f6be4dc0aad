#include "ui/battle/playback.hpp"

#include <algorithm>

#include "core/overloaded.hpp"

namespace mettle::ui {
namespace {

float secondsForMove(const Moved& moved, const Table& table) {
  constexpr float secondsPerCell = 0.09F;
  if (moved.gait == Gait::placed || moved.gait == Gait::followed || moved.path.empty()) return 0;

  const Length distance = length(moved.path.back() - table.pieces[moved.piece].body.at);
  return std::clamp(secondsPerCell * static_cast<float>(distance) / cellWidth, 0.15F, 0.6F);
}

float secondsForRoll(const Rolled& rolled) {
  const bool isInPassing =
      rolled.check.test == Test::resistance || (rolled.check.test == Test::wander && rolled.successes > 0);
  if (isInPassing) return 0.4F;

  const bool brief = rolled.target == nobody || rolled.check.test == Test::blow;
  return brief ? 0.8F : 1.1F;
}

float usualSecondsFor(const Event& event, const Table& table) {
  const Overloaded seconds{
      [&](const Moved& moved) { return secondsForMove(moved, table); },
      [](const Rolled& rolled) { return secondsForRoll(rolled); },
      [](const Revealed&) { return 1.3F; },
      [](const Hit&) { return 0.35F; },
      [](const Left&) { return 0.35F; },
      [](const Reshaped&) { return 0.25F; },
      [](const Triggered& triggered) { return triggered.state == TriggerState::fired ? 0.5F : 0.0F; },
      [](const auto&) { return 0.0F; },
  };
  return std::visit(seconds, event);
}

float secondsFor(const Event& event, const Table& table, Tempo tempo) {
  constexpr float longestWithoutMotion = 0.1F;

  float seconds = usualSecondsFor(event, table);
  if (tempo.reducedMotion) seconds = std::min(seconds, longestWithoutMotion);
  return seconds * tempo.slowness;
}

std::optional<Cue> cueFor(const Event& event) {
  if (const auto* rolled = std::get_if<Rolled>(&event)) return isShot(rolled->check.test) ? Cue::arrow : Cue::dice;

  const auto* moved = std::get_if<Moved>(&event);
  if (moved != nullptr && moved->gait != Gait::placed) return Cue::step;

  if (std::holds_alternative<Revealed>(event)) return Cue::dice;
  if (std::holds_alternative<Hit>(event)) return Cue::hit;
  if (const auto* left = std::get_if<Left>(&event)) return isLoss(left->how) ? Cue::fall : Cue::step;
  if (std::holds_alternative<Reshaped>(event)) return Cue::step;
  if (std::holds_alternative<Ended>(event)) return Cue::horn;
  return std::nullopt;
}

}  // namespace

std::vector<std::size_t> Playback::stopsOf(const Record& record) {
  std::vector<std::size_t> stops;
  for (std::size_t i = 0; i < record.events.size(); ++i) {
    if (usualSecondsFor(record.events[i], record.base) > 0) stops.push_back(i);
  }

  stops.push_back(record.events.size());
  return stops;
}

Playback::Effects Playback::advance(const Record& record, std::size_t until, double now, Tempo tempo) {
  Effects effects;
  while (!caughtUp(record) && shown_ < until) {
    effects.wantsFrame = true;
    const Event& event = record.events[shown_];
    const float seconds = secondsFor(event, table_, tempo);

    if (!started_) {
      started_ = now;
      // What takes no time makes no sound, except the end of the battle.
      const std::optional<Cue> cue = cueFor(event);
      if (cue && (seconds > 0 || cue == Cue::horn)) effects.sounds.push_back(*cue);
    }

    const auto elapsed = static_cast<float>(now - *started_);
    if (elapsed < seconds) {
      progress_ = tempo.reducedMotion ? 1 : elapsed / seconds;
      break;
    }

    applyEvent(table_, event);
    ++shown_;
    started_.reset();
  }
  return effects;
}

void Playback::jumpTo(const Record& record, std::size_t shown) {
  shown_ = std::min(shown, record.events.size());
  table_ = record.tableAfter(shown_);
  started_.reset();
}

}  // namespace mettle::ui
