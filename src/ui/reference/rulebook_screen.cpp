// The rulebook: a list that can be searched, and one rule at a time.
#include "content/rulebook.hpp"
#include "ui/kit/containers.hpp"
#include "ui/reference/rule_text.hpp"
#include "ui/sharing/reference_sheet.hpp"
#include "ui/shell/screens.hpp"

namespace mettle::ui {
namespace {

using content::Rule;

/// The preface, if there is no such rule.
const Rule* ruleNamed(std::string_view id) {
  const std::vector<Rule>& rules = content::rulebook();
  const auto found = std::ranges::find(rules, id, &Rule::id);
  return found == rules.end() ? &rules.front() : &*found;
}

void drawPrintButtons(Ui& ui, Rect& column) {
  caption(ui, column, "For the table");

  for (const GameId game : valuesOf<GameId>) {
    const std::string name = formatted("Print {} on one page", factsOf(game).title);
    if (button(ui, column.cutTop(touchSize, 4), name, {.icon = Icon::quill})) printReference(ui, game);
  }
}

class RulebookScreen final : public Screen {
 public:
  explicit RulebookScreen(std::string_view id) : rule_(ruleNamed(id)), reading_(!id.empty()), direct_(reading_) {}

  void draw(Ui& ui, App& app) override {
    constexpr float leastForBoth = 860;
    constexpr float listWidth = 310;
    Rect screen = ui.screen();
    const bool both = screen.width() >= leastForBoth;
    drawHeader(ui, app, screen, both);

    screen = screen.inset(marginOf(screen, 1300), 0);
    screen.top += 12;
    if (both) {
      drawList(ui, screen.cutLeft(listWidth, 20), true);
    } else if (!reading_) {
      drawList(ui, screen, false);
    }

    if (both || reading_) {
      scrollArea(ui, screen, concat("rule ", rule_->id), [&](Rect& column) { drawRule(ui, column, *rule_); });
    }
  }

 private:
  bool searching() const { return !trimmed(query_).empty(); }

  void show(const Rule* rule) {
    rule_ = rule;
    reading_ = true;
  }

  /// Shows a rule that was not chosen from the list, which has to follow.
  void turnTo(const Rule* rule) {
    show(rule);
    reveal_ = true;
  }

  /// `both` is whether the list and the rule are side by side.
  void drawHeader(Ui& ui, App& app, Rect& screen, bool both) {
    const std::string chapter = reading_ || both ? rule_->chapter : "";
    auto [bar, back] = header(ui, screen, "Back", Sign::back, "Rulebook", chapter);

    const bool escapes = !ImGui::GetIO().WantTextInput && ImGui::IsKeyPressed(ImGuiKey_Escape, false);
    if (back || escapes) {
      const bool cameFromList = !both && reading_ && !direct_;
      if (cameFromList) {
        reading_ = false;
      } else {
        app.back();
      }
    }

    const bool listHidden = !both && reading_;
    if (listHidden && button(ui, bar.cutRight(110), "All rules", {.icon = Icon::book})) {
      reading_ = false;
      direct_ = false;
    }
  }

  void drawSearch(Ui& ui, Rect row) {
    ui.text(row.cutLeft(58), "Search", sans(16, palette::muted));
    if (!textField(ui, row, "Search the rules", query_, sans(17, palette::text), 60)) return;

    found_ = content::searchRules(query_);
    if (!found_.empty()) rule_ = found_[0].rule;
  }

  /// `marks` is whether the rule that is showing stands out.
  void drawList(Ui& ui, Rect rect, bool marks) {
    drawSearch(ui, rect.cutTop(touchSize, 8));
    if (found_.empty()) {
      ui.label(rect.cutTop(30), "No rule has all of those words.", sans(16, palette::muted), Align::left, Role::status);
    }

    scrollArea(ui, rect, concat("rules ", query_), [&](Rect& column) {
      if (searching()) {
        drawMatches(ui, column, marks);
      } else {
        drawChapters(ui, column, marks);
        drawPrintButtons(ui, column);
      }
    });
  }

  void drawMatches(Ui& ui, Rect& column, bool marks) {
    constexpr float heightWithContext = 58;
    for (const content::Finding& finding : found_) drawEntry(ui, column.cutTop(heightWithContext, 4), finding, marks);
  }

  void drawChapters(Ui& ui, Rect& column, bool marks) {
    std::string_view chapter;

    for (const content::Finding& finding : found_) {
      if (finding.rule->chapter != chapter) {
        chapter = finding.rule->chapter;
        caption(ui, column, chapter);
      }
      drawEntry(ui, column.cutTop(touchSize, 4), finding, marks);
    }
  }

  void drawEntry(Ui& ui, Rect rect, const content::Finding& finding, bool marks) {
    const auto& [rule, context] = finding;
    const std::string name = joined({rule->id, rule->title}, " ");
    if (ui.press(rect, name, {.value = context, .on = rule == rule_})) show(rule);

    if (reveal_ && rule == rule_) {
      reveal_ = false;
      ui.reveal(rect.inset(0, -100));
    }
    if (Clip::hides(rect)) return;

    const On background(ui, drawCard(ui, rect, marks && rule == rule_));
    Rect row = rect.inset(12, 6);
    if (searching()) {
      const std::string_view detail = context.empty() ? rule->chapter : context;
      ui.text(row.cutBottom(20), detail, sans(14, ui.surface.muted));
    }
    if (!rule->id.empty()) ui.text(row.cutLeft(40), rule->id, sans(15, ui.surface.accent));
    ui.text(row, rule->title, serif(18, ui.surface.text));
  }

  void drawRule(Ui& ui, Rect& column, const Rule& rule) {
    sheet(ui, column, [&](Rect& inner) {
      const Style style = serif(ui.narrow() ? 22 : 28, palette::ink);
      ui.label(inner.cutTop(38, 6), joined({rule.id, rule.title}, " · "), style, Align::left, Role::heading);

      drawPassages(ui, inner, rule);
      drawCitations(ui, inner, rule);
    });

    drawNeighbours(ui, column.cutTop(touchSize, 12), rule);
  }

  void drawCitations(Ui& ui, Rect& column, const Rule& rule) {
    std::string text;
    for (const content::Passage& passage : rule.passages) text += concat(passage.text, ' ');

    Chips chips(ui, column, 38);
    for (const std::string_view id : content::rulesCitedIn(text)) {
      const Rule* cited = ruleNamed(id);
      const std::string name = formatted("See {} {}", id, cited->title);
      if (chips.add(name, Icon::book, name)) turnTo(cited);
    }
  }

  void drawNeighbours(Ui& ui, Rect row, const Rule& rule) {
    const std::vector<Rule>& rules = content::rulebook();

    if (&rule != &rules.front()) {
      const Rule* previous = &rule - 1;
      const Button style{.sign = Sign::back, .text = previous->title};
      if (button(ui, row.column(0, 2, 8), "Previous rule", style)) turnTo(previous);
    }

    if (&rule != &rules.back()) {
      const Rule* next = &rule + 1;
      const Button style{.sign = Sign::forward, .text = next->title};
      if (button(ui, row.column(1, 2, 8), "Next rule", style)) turnTo(next);
    }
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
