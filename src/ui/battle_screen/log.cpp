#include "ui/battle_screen/log.hpp"

#include "render/dice_art.hpp"
#include "ui/kit/containers.hpp"
#include "ui/referee/referee_desk.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {
namespace {

/// The next order has begun, a commander's phase has ended, or a piece has come on.
bool startsAfresh(const Event& event) {
  if (const auto* left = std::get_if<Left>(&event)) return left->how == Presence::onField;
  const auto* marked = std::get_if<Marked>(&event);
  return marked != nullptr && (marked->marker == Marker::activations || marked->marker == Marker::done);
}

}  // namespace

void Log::update(const Battle& battle, const GameView& view) {
  const std::size_t shown = battle.playback().shown();
  if (shown < read_ || battle.undone() != undone_) *this = {};
  undone_ = battle.undone();
  if (read_ == 0) when_ = roundOf(battle.setup(), battle.record().base.round);
  for (; read_ < shown; ++read_) read(battle, view, read_);
}

void Log::read(const Battle& battle, const GameView& view, std::size_t index) {
  const Event& event = battle.record().events[index];
  if (const auto* began = std::get_if<Began>(&event)) {
    const std::vector<std::string> phases = view.phases().names;
    when_ = joined(
        {roundOf(battle.setup(), began->round), began->phase - 1U < phases.size() ? phases[began->phase - 1U] : ""},
        " · ");
    inAftermath_ = false;
  } else if (const auto* rolled = std::get_if<Rolled>(&event)) {
    entries_.push_back({when_,
                        view.wordsFor(*rolled),
                        {},
                        rolled->check.dice,
                        rolled->faces,
                        battle.setup().players[rolled->seat].side});
    inAftermath_ = true;
  } else if (const auto* ruled = std::get_if<Ruled>(&event)) {
    entries_.push_back({when_, {.title = wordsOfRuling(battle.match(), *ruled), .rule = "F12"}});
    inAftermath_ = false;
  } else if (startsAfresh(event)) {
    inAftermath_ = false;
  } else if (News news = view.wordsFor(event); !news.text.empty()) {
    // A charge that goes on is told once.
    if (!entries_.empty() && news.rule == "B15" && std::exchange(charge_, when_ + news.text) == charge_) return;
    if (inAftermath_ && news.consequence) {
      entries_.back().aftermath = joined({entries_.back().aftermath, news.text}, ". ");
    } else {
      entries_.push_back({when_, {.title = std::move(news.text), .rule = news.rule}});
      inAftermath_ = false;
    }
  }
}

void Log::drawEntry(Ui& ui, Rect& column, const Entry& entry, bool whole) {
  const Surface& surface = ui.surface;
  const Style small = sans(14, surface.muted);
  const float indent = column.width() < 340 ? 54 : 68;
  // The rule's tag has the right edge, under the result if there is one.
  const float width = column.width() - indent - 40;
  std::vector<std::pair<std::string_view, Style>> lines;
  // An entry without dice is only its title, which may run on.
  const std::vector<std::string_view> title =
      ui.wrapped(entry.words.title, sans(15, 0), entry.faces.empty() ? width : FLT_MAX);
  for (std::size_t i = 1; i < title.size(); ++i) lines.emplace_back(title[i], sans(15, surface.text));
  // In the panel the reasons keep to one line, so that both halves of an exchange fit.
  for (const std::string_view line : ui.wrapped(entry.words.detail, small, whole ? width : FLT_MAX))
    lines.emplace_back(line, small);
  for (const std::string_view line : ui.wrapped(entry.aftermath, small, width))
    lines.emplace_back(line, sans(14, surface.text));
  if (!whole) lines.resize(std::min<std::size_t>(lines.size(), 5));
  const Rect row = column.cutTop(std::max(entry.faces.empty() ? 0.0F : 40.0F, 29 + (17 * real(lines.size()))));
  if (row.clippedTo(Clip::current()).empty()) return;
  const std::string dice = entry.faces.empty() ? "" : concat(" Dice: ", facesInWords(entry.faces), '.');
  ui.expose(row, concat(entry.spoken(), '.', dice), {Role::paragraph});
  if (!whole && !entry.faces.empty())
    ui.explain(Rect(row).cutLeft(row.width() - 44), entry.words.title,
               concat(entry.when, ". ", entry.words.detail, '.', dice));
  Painter::box({row.left, row.bottom - 1, row.right, row.bottom}, faded(surface.line, 0.6F));
  Rect inner = row.inset(0, 4);
  drawFaces(ui, inner.cutLeft(indent - 8, 8).inset(0, 1), 28, entry.dice, entry.faces, palette::ivory, palette::ink);
  Rect top = inner.cutTop(20);
  Rect corner = entry.faces.empty() ? top : top.moved({0, 20});
  ruleTag(ui, corner, entry.words.rule);
  if (entry.faces.empty()) top = corner;
  top.right -=
      ui.text(top, entry.words.result, serif(16, entry.words.success ? surface.done : surface.muted), Align::right) +
      (entry.faces.empty() ? 0.0F : 8.0F);
  ui.text(top, title.empty() ? "" : title[0],
          sans(15, entry.faces.empty() ? surface.text : surface.ofSide(entry.side)));
  for (const auto& [line, style] : lines) ui.text(inner.cutTop(17).cutLeft(width + 1), line, style);
}

bool Log::drawPanel(Ui& ui, Rect rect) const {
  Painter::box(rect, palette::panel, 8, palette::hairline);
  Rect column = rect.inset(14, 4);
  Rect top = column.cutTop(30);
  const bool all = button(ui, top.cutRight(76).moved({8, 0}), "Show all", {.look = Look::quiet});
  ui.label(top, "Dice log", capitals(palette::muted), Align::left, Role::heading);
  for (std::size_t i = entries_.size(); i-- > 0;) {
    // Only the very latest entry may be without dice, or small news would crowd the rolls out.
    if (entries_[i].faces.empty() && i + 1 < entries_.size()) continue;
    if (heightOf(ui, column.width(), [&](Rect& trial) { drawEntry(ui, trial, entries_[i], false); }) >
        column.height() + 2)
      break;
    drawEntry(ui, column, entries_[i], false);
  }
  if (entries_.empty()) ui.text(column.cutTop(30), "No dice have been thrown yet.", sans(15, palette::muted));
  return all;
}

bool Log::drawDialog(Ui& ui, const Battle& battle) const {
  return dialog(ui, "Dice log", 640, [&](Rect& column) {
    for (std::size_t i = entries_.size(); i-- > 0;) {
      if (i + 1 == entries_.size() || entries_[i].when != entries_[i + 1].when) {
        column.top += 6;
        caption(ui, column, entries_[i].when);
      }
      const Entry& entry = entries_[i];
      const float top = column.top;
      const bool hidden = entry.size.x == column.width() && Clip::hides(Rect(column).cutTop(entry.size.y));
      hidden ? void(column.top += entry.size.y) : drawEntry(ui, column, entry, true);
      entry.size = {column.width(), column.top - top};
    }
    column.top += 8;
    if (battle.record().abridged)
      ui.paragraph(column, "Earlier history was left out of the link that this battle came by.",
                   sans(15, ui.surface.muted));
    if (entries_.empty()) ui.paragraph(column, "No dice have been thrown yet.", sans(16, ui.surface.muted));
  });
}

std::string Log::latest() const {
  if (entries_.empty()) return {};
  return joined({entries_.back().words.title, entries_.back().words.result, entries_.back().aftermath}, ". ") + '.';
}

void Log::announce(Ui& ui) const {
  if (!entries_.empty()) ui.expose(Rect::at({}, 1, 1), entries_.back().spoken(), {Role::status});
}

void drawRoll(Ui& ui, Rect map, const Rolled& rolled, const RollWords& words, Side side, float progress) {
  const float count = real(rolled.faces.size());
  const float room = std::min(map.width() - 130, 460.0F);
  const float pitch = std::min(42.0F, (room - 24) / std::max(count, 1.0F));
  const Style title = serif(18, palette::text);
  const std::string objection = progress < Playback::tumbling || words.result.empty() ? words.need : words.result;
  const float width = std::min(room, std::max({count * pitch, ui.widthOf(words.title, title), 130.0F}) + 32);
  Rect rect = Rect::at({std::round(map.middle().x - (width / 2)), map.top + 10}, width, 104);
  Painter::box(rect, faded(palette::panel, 0.95F), 10, palette::outline);
  rect = rect.inset(8, 6);
  ui.text(rect.cutTop(24), words.title, title, Align::centre);
  ui.text(rect.cutBottom(22), objection,
          sans(16, progress >= Playback::tumbling && words.success ? onPanel.done : palette::muted), Align::centre);
  for (std::size_t i = 0; i < rolled.faces.size(); ++i) {
    // Each die comes to rest a little after the one before.
    const float rest = std::min(1.0F, progress / (Playback::tumbling * (0.7F + (0.3F * real(i + 1) / count))));
    const float spin = (1 - rest) * (1 - rest);
    const int top = std::max(1, sides(rolled.check.dice.dieAt(i)));
    const int face = rest < 1 ? 1 + ((static_cast<int>(rest * 7) * 5 + static_cast<int>(i)) % top) : rolled.faces[i];
    const Vec at{rect.middle().x + (pitch * (real(i) - ((count - 1) / 2))),
                 rect.middle().y - (8 * spin * std::abs(std::sin(rest * 9)))};
    drawFace(ui, at, pitch * 0.84F, rolled.check.dice.dieAt(i), face, palette::ofSide(side), palette::ivory, spin * 9);
  }
}

}  // namespace mettle::ui
