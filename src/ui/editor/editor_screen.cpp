// The scenario editor: a canvas, and beside it the map's size, the goals, the forces and the story.
#include "analysis/scenario_checks.hpp"
#include "core/overloaded.hpp"
#include "field/map_editing.hpp"
#include "render/overlays.hpp"
#include "ui/editor/canvas.hpp"
#include "ui/editor/forces_editor.hpp"
#include "ui/forces/table_options.hpp"
#include "ui/kit/containers.hpp"
#include "ui/odds/forecast_panel.hpp"
#include "ui/sharing/sharing.hpp"
#include "ui/shell/editing.hpp"
#include "ui/shell/screens.hpp"

namespace mettle::ui {
namespace {

class EditorScreen final : public Screen {
 public:
  EditorScreen(Scenario scenario, std::string key) : editing_(std::move(scenario), std::move(key)) {
    assess();
    editing_.history.present() = scenario_;
  }

  void draw(Ui& ui, App& app) override {
    Rect screen = ui.screen();
    drawHeader(ui, app, screen);
    const bool beside = screen.width() > screen.height();
    Rect panel = beside ? screen.cutRight(std::clamp(screen.width() * 0.34F, 330.0F, 420.0F))
                        : screen.cutBottom(screen.height() * 0.6F);
    canvas_.draw(ui, app, screen.inset(frameWidth + (beside ? 10.0F : 2.0F)), scenario_.setup.battlefield, pieces_);
    drawFooter(ui, app, footer(panel, 12));
    panel = panel.inset(12, 0);
    panel.top += 8;
    pick(ui, panel.cutTop(touchSize, 8), std::array<std::string_view, 4>{"Map", "Rules", "Forces", "Story"}, tab_);
    scrollArea(ui, panel, concat("editor ", indexOf(tab_)), [&](Rect& column) {
      for (const std::string& problem : problems_) ui.paragraph(column, problem, sans(16, onPanel.harm), 6);
      if (tab_ == Tab::map) drawMapTab(ui, app, column);
      if (tab_ == Tab::rules) drawRulesTab(ui, column);
      if (tab_ == Tab::forces) forces_.draw(ui, app, column, scenario_);
      if (tab_ == Tab::story) drawStoryTab(ui, column);
      if (!problems_.empty()) return;
      forecast_.about(scenario_.setup);
      forecast_.draw(ui, app, column, "Blue");
    });
    forces_.drawDialogs(ui, app, scenario_);
    share_.draw(ui, app);
    // Whether it is a draft is saved with it, and an undo brings other problems.
    const bool edited = editing_.changed();
    if (edited) assess();
    if (editing_.keep(ui, app) && !edited) assess();
  }

 private:
  enum class Tab : std::uint8_t { map, rules, forces, story };

  void assess() {
    problems_ = problemsOf(scenario_.setup);
    scenario_.draft = !problems_.empty();
    pieces_ = {};
    failureOf([&] { pieces_ = sceneOf(newGame(scenario_.setup)).table(); });
  }

  void drawHeader(Ui& ui, App& app, Rect& screen) {
    auto [bar, back] =
        header(ui, screen, "Scenarios", Sign::back, scenario_.setup.title, "Scenario editor", screen.width() - 224);
    if (back) app.go(scenariosScreen());
    if (button(ui, bar.cutRight(touchSize, 4), "Share", {.icon = Icon::share, .text = ""}))
      share_.open(ui, app, scenario_);
    editing_.history.drawButtons(ui, bar);
  }

  void drawFooter(Ui& ui, App& app, Rect bar) const {
    if (!button(ui, bar, "Test it",
                {.look = Look::primary, .icon = Icon::swords, .refusal = problems_.empty() ? "" : problems_[0]}))
      return;
    Match trial(namedApart(forOneScreen(scenario_.setup)), app.newSeed());
    app.visit(
        battleScreen(std::move(trial), {.leave = [](App& shared) { shared.back(); }, .wayBack = "Back to the editor"}));
  }

  void drawMapTab(Ui& ui, App& app, Rect& column) {
    Battlefield& ground = scenario_.setup.battlefield;
    canvas_.drawTools(ui, column);
    caption(ui, column, "Size and board");
    int columns = ground.field.map.columns;
    int rows = ground.field.map.rows;
    numberRow(ui, column, "columns", columns, 12, maxColumns, concat(columns), 2);
    numberRow(ui, column, "rows", rows, 8, maxRows, concat(rows), 2);
    if (columns != ground.field.map.columns || rows != ground.field.map.rows)
      replaceMap(ground, resized(ground.field.map, columns, rows));
    pick(ui, column.cutTop(touchSize, 10), std::array<std::string_view, 2>{"Hexes", "Tape"}, ground.field.board);
    caption(ui, column, "Generate a map");
    Rect row = column.cutTop(touchSize, 8);
    ui.text(row.cutLeft(50), "Seed", sans(17, palette::text));
    bool generates = button(ui, row.cutRight(touchSize, 8), "Another seed", {.icon = Icon::dice, .text = ""});
    if (generates) seed_ = concat(app.newSeed() % 100'000);
    textField(ui, row, "Seed", seed_, sans(17, palette::text), 20);
    Chips chips(ui, column, 38);
    for (const Theme theme : valuesOf<Theme>) {
      if (chips.add(capitalised(wordsFor(theme)), {}, concat("Generate ", nameOf(theme)), theme == theme_))
        std::tie(theme_, generates) = std::pair(theme, true);
    }
    column.top += 6;
    if (!generates) return;
    std::uint64_t seed = 0;
    for (const char letter : trimmed(seed_)) seed = (seed * 10) + static_cast<std::uint8_t>(letter - '0');
    ground.field.map =
        generatedMap(seed, theme_.value_or(Theme::farmland), std::max(columns, 12), std::max(rows, 8), 3);
    ground.landmarks.clear();
  }

  void drawGoals(Ui& ui, Rect& column) {
    Setup& setup = scenario_.setup;
    Goals& goals = setup.battlefield.goals;
    numberRow(ui, column, setup.game() == GameId::brigandine ? "most rounds" : "most turns", goals.limit, 1, maxLimit,
              concat(goals.limit));
    caption(ui, column, "Wins by lasting to the limit");
    if (const auto pressed =
            segmented(ui, column.cutTop(touchSize, 10), std::array<std::string_view, 3>{"The less hurt", "Blue", "Red"},
                      goals.survivor ? *goals.survivor + 1U : 0, "Survivor"))
      goals.survivor = *pressed == 0 ? std::nullopt : std::optional(static_cast<Side>(*pressed - 1));
    if (bool wanted = goals.breakthrough.has_value();
        toggle(ui, column, "A goal zone", "A side wins by bringing pieces into it. Draw it under Map.", wanted))
      goals.breakthrough = wanted ? std::optional(Breakthrough{0, setup.battlefield.zones[1]}) : std::nullopt;
    if (goals.breakthrough) {
      pick(ui, column.cutTop(touchSize, 6), std::array<std::string_view, 2>{"Blue", "Red"}, goals.breakthrough->side,
           "Goal for");
      numberRow(ui, column, "pieces needed", goals.breakthrough->pieces, 1, 64, concat(goals.breakthrough->pieces));
    }
    caption(ui, column, "A piece that must not fall");
    ui.paragraph(column,
                 "Type the name of a piece under Forces, and its side loses if it is defeated. Or leave this empty.",
                 sans(14, palette::muted), 6);
    textField(ui, column.cutTop(touchSize, 10), "Its name", goals.quarry, sans(17, palette::text), maxNameLength);
  }

  void drawRulesTab(Ui& ui, Rect& column) {
    drawGoals(ui, column);
    caption(ui, column, "Options");
    std::visit(Overloaded{[&](brigandine::Forces& forces) { drawRoundOptions(ui, column, forces.options, false); },
                          [&](bravado::Forces& forces) { drawSpecialRules(ui, column, forces.options); },
                          [&](warband::Forces& forces) {
                            drawManToMan(ui, column, forces.options.manToMan);
                            drawCommandRules(ui, column, forces.options.command);
                          }},
               scenario_.setup.forces);
  }

  void drawStoryTab(Ui& ui, Rect& column) {
    caption(ui, column, "Title");
    nameField(ui, column.cutTop(touchSize, 8), "Title", scenario_.setup.title, serif(22, palette::text));
    caption(ui, column, "Briefing");
    textArea(ui, column.cutTop(220, 10), "Briefing", scenario_.setup.briefing, sans(16, palette::text), maxBriefing);
    std::vector<Landmark>& places = scenario_.setup.battlefield.landmarks;
    if (!places.empty()) caption(ui, column, "Place names");
    for (std::size_t i = 0; i < places.size(); ++i)
      nameField(ui, column.cutTop(touchSize, 6), concat("Place name ", i + 1), places[i].name,
                serif(18, palette::text));
  }

  Editing<Scenario> editing_;
  Scenario& scenario_ = editing_.item;
  std::vector<std::string> problems_;
  /// The pieces as they would start.
  Table pieces_;

  Tab tab_ = Tab::map;
  Canvas canvas_;
  ForcesEditor forces_;
  ForecastPanel forecast_;
  ShareDialog share_;
  std::string seed_ = "1";
  std::optional<Theme> theme_;
};

}  // namespace

std::unique_ptr<Screen> editorScreen(Scenario scenario, std::string key) {
  return std::make_unique<EditorScreen>(std::move(scenario), std::move(key));
}

}  // namespace mettle::ui
