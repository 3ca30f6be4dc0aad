// The rulebook: a list that can be searched, and one rule at a time.
#include "content/rulebook.hpp"
#include "core/changes.hpp"
#include "ui/kit/containers.hpp"
#include "ui/sharing/paper.hpp"
#include "ui/shell/screens.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {
namespace {

using content::Authority;
using content::Rule;

constexpr Style cellStyle = sans(15, palette::ink);

/// Some of a table's columns, after its first.
void drawColumns(Ui& ui, Rect& column, const content::Grid& table, const std::vector<float>& widths, std::size_t from,
                 std::size_t to) {
  float used = widths[0];
  for (std::size_t i = from; i < to; ++i) used += widths[i];
  const float spare = std::clamp((column.width() - used) / real(to - from + 1), 0.0F, 24.0F);
  for (const std::vector<std::string>& cells : table) {
    const bool heading = &cells == table.data();
    Rect row = column.cutTop(26).cutLeft(std::min(column.width(), used + (spare * real(to - from + 1))));
    if (row.clippedTo(Clip::current()).empty()) continue;
    if ((&cells - table.data()) % 2 == 1) Painter::box(row, faded(palette::well, 0.7F));
    std::vector<std::string> spoken{cells[0]};
    for (std::size_t i = from; i < to; ++i)
      spoken.push_back(heading || cells[i].empty() ? cells[i] : concat(table[0][i], ' ', cells[i]));
    ui.expose(row, joined(spoken, ", "), {Role::paragraph});
    const Style style = heading ? sans(15, palette::fadedInk) : cellStyle;
    ui.text(row.cutLeft(widths[0] + spare).inset(6, 0), cells[0], heading ? style : serif(15, palette::ink));
    for (std::size_t i = from; i < to; ++i)
      ui.text(row.cutLeft(std::min(row.width(), widths[i] + spare)), cells[i], style, Align::centre);
  }
  column.top += 12;
}

/// A table that is too wide goes on in further blocks, each with the first column again.
void drawTable(Ui& ui, Rect& column, const content::Grid& table) {
  std::vector<float> widths(table[0].size());
  for (const std::vector<std::string>& cells : table) {
    for (std::size_t i = 0; i < cells.size(); ++i)
      widths[i] = std::max(widths[i], ui.widthOf(cells[i], i == 0 ? serif(15, 0) : cellStyle) + 14);
  }
  for (std::size_t from = 1, to = 1; from < widths.size(); from = to) {
    for (float used = widths[0]; to < widths.size() && (to == from || used + widths[to] <= column.width()); ++to)
      used += widths[to];
    drawColumns(ui, column, table, widths, from, to);
  }
}

/// Published rules stand against a solid bar, and rulings against a dashed one.
void drawPassages(Ui& ui, Rect& column, const Rule& rule) {
  Authority authority = Authority::none;
  for (const content::Passage& passage : rule.passages) {
    if (!passage.table.empty()) {
      drawTable(ui, column, passage.table);
      continue;
    }
    const bool turns = passage.authority != Authority::none && changes(authority, passage.authority);
    const Colour colour = authority == Authority::published ? palette::blue : palette::charge;
    const float top = column.top;
    Rect text = column;
    if (authority != Authority::none) text.left += 14;
    if (turns)
      ui.label(text.cutTop(22), authority == Authority::published ? "Published" : "Our ruling", capitals(colour));
    if (passage.listed) Painter::disc({text.cutLeft(16).left + 4, text.top + 12}, 2.5F, palette::ink);
    ui.paragraph(text, passage.text, sans(17, palette::ink), 8);
    const std::array bar{Vec{column.left + 1.5F, top + 2}, Vec{column.left + 1.5F, text.top - 4}};
    if (authority == Authority::published) Painter::polyline(bar, colour, 3);
    if (authority == Authority::ruling) Painter::dashed(bar, colour, 3, 5);
    column.top = text.top + 2;
  }
}

const Rule* ruleNamed(std::string_view id) {
  const auto found = std::ranges::find(content::rulebook(), id, &Rule::id);
  return found == content::rulebook().end() ? content::rulebook().data() : &*found;
}

class RulebookScreen final : public Screen {
 public:
  explicit RulebookScreen(std::string_view id) : rule_(ruleNamed(id)), reading_(!id.empty()), direct_(reading_) {}

  void draw(Ui& ui, App& app) override {
    Rect screen = ui.screen();
    const bool both = screen.width() >= 860;
    const bool toList = !both && reading_ && !direct_;
    auto [bar, back] = header(ui, screen, "Back", Sign::back, "Rulebook", reading_ || both ? rule_->chapter : "");
    if (back || (!ImGui::GetIO().WantTextInput && ImGui::IsKeyPressed(ImGuiKey_Escape, false)))
      toList ? void(reading_ = false) : app.back();
    if (!both && reading_ && button(ui, bar.cutRight(110), "All rules", {.icon = Icon::book}))
      reading_ = direct_ = false;
    screen = screen.inset(marginOf(screen, 1300), 0);
    screen.top += 12;
    if (both || !reading_) drawList(ui, both ? screen.cutLeft(310, 20) : screen, both);
    if (both || reading_)
      scrollArea(ui, screen, concat("rule ", rule_->id), [&](Rect& column) { drawRule(ui, column); });
  }

 private:
  void show(const Rule* rule) {
    rule_ = rule;
    reading_ = true;
  }

  void drawList(Ui& ui, Rect rect, bool marks) {
    Rect search = rect.cutTop(touchSize, 8);
    ui.text(search.cutLeft(58), "Search", sans(16, palette::muted));
    if (textField(ui, search, "Search the rules", query_, sans(17, palette::text), 60)) {
      found_ = content::searchRules(query_);
      if (!found_.empty()) rule_ = found_[0].rule;
    }
    const bool searching = !trimmed(query_).empty();
    if (found_.empty())
      ui.label(rect.cutTop(30), "No rule has all of those words.", sans(16, palette::muted), Align::left, Role::status);
    scrollArea(ui, rect, concat("rules ", query_), [&](Rect& column) {
      std::string_view chapter;

      for (const auto& [rule, context] : found_) {
        if (!searching && changes(chapter, rule->chapter)) caption(ui, column, chapter);
        const Rect whole = column.cutTop(searching ? 58 : touchSize, 4);
        if (ui.press(whole, joined({rule->id, rule->title}, " "), {.value = context, .on = rule == rule_})) show(rule);
        if (std::exchange(reveal_, reveal_ && rule != rule_) && rule == rule_) ui.reveal(whole.inset(0, -100));
        if (whole.clippedTo(Clip::current()).empty()) continue;
        const On background(ui, drawCard(ui, whole, marks && rule == rule_));
        Rect row = whole.inset(12, 6);
        if (searching)
          ui.text(row.cutBottom(20), context.empty() ? rule->chapter : context, sans(14, ui.surface.muted));
        if (!rule->id.empty()) ui.text(row.cutLeft(40), rule->id, sans(15, ui.surface.accent));
        ui.text(row, rule->title, serif(18, ui.surface.text));
      }
      if (searching) return;
      caption(ui, column, "For the table");
      for (const GameId game : valuesOf<GameId>) {
        if (button(ui, column.cutTop(touchSize, 4), concat("Print ", titleOf(game), " on one page"),
                   {.icon = Icon::quill}))
          printReference(ui, game);
      }
    });
  }

  void drawRule(Ui& ui, Rect& column) {
    const Rule& rule = *rule_;
    sheet(ui, column, [&](Rect& inner) {
      ui.label(inner.cutTop(38, 6), joined({rule.id, rule.title}, " · "), serif(ui.narrow() ? 22 : 28, palette::ink),
               Align::left, Role::heading);
      drawPassages(ui, inner, rule);
      Chips cited(ui, inner, 38);
      std::string text;
      for (const content::Passage& passage : rule.passages) text += concat(passage.text, ' ');
      for (const std::string_view id : content::rulesCitedIn(text)) {
        const std::string name = concat("See ", id, ' ', ruleNamed(id)->title);
        if (cited.add(name, Icon::book, name)) turnTo(ruleNamed(id));
      }
    });
    const Rect row = column.cutTop(touchSize, 12);
    if (&rule != content::rulebook().data() &&
        button(ui, row.column(0, 2, 8), "Previous rule", {.sign = Sign::back, .text = (&rule - 1)->title}))
      turnTo(&rule - 1);
    if (&rule != &content::rulebook().back() &&
        button(ui, row.column(1, 2, 8), "Next rule", {.sign = Sign::forward, .text = (&rule + 1)->title}))
      turnTo(&rule + 1);
  }

  void turnTo(const Rule* rule) {
    show(rule);
    reveal_ = true;
  }

  const Rule* rule_;
  /// On a narrow screen: whether the rule is showing instead of the list, and whether the list was never seen.
  bool reading_;
  bool direct_;
  /// Whether the list has yet to scroll to the rule.
  bool reveal_ = true;
  std::string query_;
  std::vector<content::Finding> found_ = content::searchRules("");
};

}  // namespace

std::unique_ptr<Screen> rulebookScreen(std::string_view rule) { return std::make_unique<RulebookScreen>(rule); }

}  // namespace mettle::ui
