#include "ui/battle_screen/log.hpp"

#include <ranges>

#include "ui/kit/containers.hpp"
#include "ui/referee/referee_desk.hpp"
#include "ui/words/plot_words.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {
namespace {

constexpr float tallestLogCard = 98;
constexpr std::string_view noDiceYet = "No dice have been thrown yet.";

/// The next order has begun, a commander's phase has ended, or a piece has come on.
bool startsAfresh(const Event& event) {
  if (const auto* left = std::get_if<Left>(&event)) return left->how == Presence::onField;

  const auto* marked = std::get_if<Marked>(&event);
  return marked != nullptr && (marked->marker == Marker::activations || marked->marker == Marker::done);
}

/// The round, and the phase if it has a name.
std::string timeOf(const Began& began, const Setup& setup, const GameView& view) {
  const std::vector<std::string> phases = view.phases().names;
  const bool named = began.phase >= 1 && began.phase <= phases.size();
  const std::string phase = named ? phases[began.phase - 1U] : "";

  return joined({roundOf(setup, began.round), phase}, " · ");
}

}  // namespace

void Log::update(const Battle& battle, const GameView& view) {
  const std::size_t shown = battle.playback().shown();
  const bool wentBack = shown < read_ || battle.undone() != undone_;
  const bool leapt = shown > read_ + depth_;
  if (wentBack || leapt || wantsEarlier_ || read_ == 0) startAgain(battle, view);

  for (; read_ < shown; ++read_) read(battle, view, battle.record().events[read_]);
}

void Log::startAgain(const Battle& battle, const GameView& view) {
  const std::size_t shown = battle.playback().shown();
  if (std::exchange(wantsEarlier_, false)) depth_ = 2 * (shown - std::min(first_, shown));

  entries_.clear();
  lastMerging_.clear();
  rollOff_.clear();
  inAftermath_ = unwitnessed_ = false;
  undone_ = battle.undone();
  first_ = read_ = shown - std::min(shown, depth_);

  when_ = roundOf(battle.setup(), battle.record().base.round);
  for (const Event& event : std::span(battle.record().events).first(first_) | std::views::reverse) {
    const auto* began = std::get_if<Began>(&event);
    if (began == nullptr) continue;

    when_ = timeOf(*began, battle.setup(), view);
    break;
  }
}

void Log::read(const Battle& battle, const GameView& view, const Event& event) {
  if (const auto* began = std::get_if<Began>(&event)) {
    when_ = timeOf(*began, battle.setup(), view);
    rollOff_.clear();
    inAftermath_ = false;
  } else if (const auto* rolled = std::get_if<Rolled>(&event)) {
    addRoll(battle, view, *rolled);
  } else if (event == Event(Ruled{Ruling::unwitnessed})) {
    unwitnessed_ = true;
  } else if (const auto* ruled = std::get_if<Ruled>(&event)) {
    const std::string_view rule =
        ruled->ruling < Ruling::unwitnessed || ruled->ruling == Ruling::charted ? "F12" : "F14";
    entries_.push_back({when_, {.title = wordsOfRuling(battle.match(), *ruled), .rule = rule}});
    inAftermath_ = false;
  } else if (News news = storyNews(battle.match(), event); !news.text.empty()) {
    const std::size_t before = entries_.size();
    addNews(std::move(news));
    if (entries_.size() > before) entries_.back().isAside = std::holds_alternative<Triggered>(event);
  } else if (startsAfresh(event)) {
    inAftermath_ = false;
  } else {
    addNews(view.wordsFor(event));
  }
}

void Log::addRoll(const Battle& battle, const GameView& view, const Rolled& rolled) {
  entries_.push_back({.when = when_,
                      .words = view.wordsFor(rolled),
                      .dice = rolled.check.dice,
                      .faces = rolled.faces,
                      .side = battle.setup().players[rolled.seat].side,
                      .isAside = rolled.check.test == Test::wander && rolled.successes > 0});
  inAftermath_ = true;

  if (rolled.check.test == Test::rollOff) tellRollOff(battle, rolled);
  if (std::exchange(unwitnessed_, false)) {
    std::string& detail = entries_.back().words.detail;
    detail = joined({"No witness", detail}, " · ");
  }
}

/// Each throw after the first says who is ahead, since it may be the only one on show.
void Log::tellRollOff(const Battle& battle, const Rolled& rolled) {
  using Thrown = std::pair<Seat, int>;
  if (std::ranges::contains(rollOff_, rolled.seat, &Thrown::first)) rollOff_.clear();
  rollOff_.emplace_back(rolled.seat, total(rolled.faces));
  if (rollOff_.size() == 1) return;

  std::ranges::stable_sort(rollOff_, std::greater{}, &Thrown::second);
  const auto [leader, highest] = rollOff_[0];
  if (rollOff_.size() > 2) entries_[entries_.size() - 2].words.title = "The roll-off goes on";

  LogEntry& entry = entries_.back();
  entry.words.detail = formatted("Thrown by {}. {}", battle.setup().bannerOf(rolled.seat).name, entry.words.detail);
  entry.words.result = formatted("{} to {}", highest, rollOff_[1].second);

  if (highest == rollOff_[1].second) {
    entry.words.title = "The roll-off is tied";
  } else {
    entry.words.title = formatted("Roll-off to {}", battle.setup().bannerOf(leader).name);
    entry.side = battle.setup().players[leader].side;
  }
}

void Log::addNews(News news) {
  if (news.text.empty()) return;

  // A charge that goes on is told once.
  if (news.merges) {
    std::string key = when_ + news.text;
    if (key == lastMerging_) return;
    lastMerging_ = std::move(key);
  }

  if (inAftermath_ && news.consequence) {
    std::string& aftermath = entries_.back().aftermath;
    aftermath = joined({aftermath, news.text}, ". ");
  } else {
    entries_.push_back({when_, {.title = std::move(news.text), .rule = news.rule}});
    inAftermath_ = false;
  }
}

std::vector<LogEntry>::const_reverse_iterator Log::headline() const {
  const auto entry = std::ranges::find(entries_.rbegin(), entries_.rend(), false, &LogEntry::isAside);
  return entry == entries_.rend() ? entries_.rbegin() : entry;
}

/// The very latest, and in a tall window the roll before it, if both fit.
void Log::drawLatest(Ui& ui, Rect& column) const {
  const float top = column.top;
  drawLogEntry(ui, column, *headline(), false);

  const auto roll = std::find_if(headline() + 1, entries_.rend(), std::mem_fn(&LogEntry::hasDice));
  const bool roomForTwo = ui.screen().height() >= 800;
  if (roll == entries_.rend() || !roomForTwo) return;

  const Contents contents = [&](Rect& room) { drawLogEntry(ui, room, *roll, false); };
  if (column.top - top + heightOf(ui, column.width(), contents) <= tallestLogCard) contents(column);
}

Rect Log::reserveIn(Rect room) const {
  if (folded_) return room.cutBottom(touchSize).cutLeft(touchSize);
  return room.cutBottom(tallestLogCard).cutLeft(std::min(room.width(), 360.0F));
}

Rect Log::drawCard(Ui& ui, Rect room) {
  if (entries_.empty()) return {};

  Rect card = reserveIn(room);
  if (folded_) {
    if (button(ui, card, "Show the last roll", {.icon = Icon::dice, .text = ""})) folded_ = false;
    return card;
  }

  Rect column{card.left + 10, 0, card.right - touchSize, 0};
  const Contents contents = [&](Rect& inner) { drawLatest(ui, inner); };
  card.top = card.bottom - std::max(touchSize, heightOf(ui, column.width(), contents));
  Painter::box(card, palette::panel, 8, palette::hairline);

  const Rect corner = Rect(card).cutRight(touchSize).cutBottom(touchSize);
  if (button(ui, corner, "Fold the last roll", {.look = Look::quiet, .sign = Sign::back, .text = ""})) folded_ = true;

  column.top = card.top;
  column.bottom = card.bottom;
  contents(column);
  return card;
}

/// The latest first, under a caption for each phase.
void Log::drawAll(Ui& ui, Rect& column) const {
  for (auto entry = entries_.rbegin(); entry != entries_.rend(); ++entry) {
    const bool newPhase = entry == entries_.rbegin() || entry->when != std::prev(entry)->when;
    if (newPhase) {
      column.top += 6;
      caption(ui, column, entry->when);
    }

    // One that is out of view is passed over, once its height is known.
    const float top = column.top;
    const bool measured = entry->size.x == column.width();
    if (measured && Clip::hides(Rect(column).cutTop(entry->size.y))) {
      column.top += entry->size.y;
    } else {
      drawLogEntry(ui, column, *entry, true);
    }
    entry->size = {column.width(), column.top - top};
  }
}

bool Log::drawDialog(Ui& ui, const Battle& battle) {
  return dialog(ui, "Dice log", 640, [&](Rect& column) {
    drawAll(ui, column);

    const bool nearsEnd = column.top < 2 * ui.screen().height();
    if (first_ > 0 && nearsEnd) {
      wantsEarlier_ = true;
      ui.animate();
    }
    column.top += 8;

    const Colour muted = ui.surface.muted;
    if (battle.record().abridged)
      ui.paragraph(column, "Earlier history was left out of the link that this battle came by.", sans(15, muted));
    if (entries_.empty()) ui.paragraph(column, noDiceYet, sans(16, muted));
  });
}

std::string Log::latest() const {
  if (entries_.empty()) return {};

  const LogEntry& last = *headline();
  return asSentence(joined({last.words.title, last.words.result, last.aftermath}, ". "));
}

std::string Log::latestInBrief() const {
  if (entries_.empty()) return {};

  const LogEntry& last = *headline();
  return joined({last.aftermath.empty() ? last.words.result : last.aftermath, last.words.title}, " · ");
}

void Log::announce(Ui& ui) const {
  if (!entries_.empty()) ui.expose(Rect::at({}, 1, 1), entries_.back().spoken(), {Role::status});
}

}  // namespace mettle::ui
