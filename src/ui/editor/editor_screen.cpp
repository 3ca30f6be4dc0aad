// The scenario editor: a canvas, and beside it the map's size, the goals, the forces and the story.
#include "analysis/scenario_checks.hpp"
#include "render/overlays.hpp"
#include "ui/editor/canvas.hpp"
#include "ui/editor/forces_editor.hpp"
#include "ui/editor/map_maker.hpp"
#include "ui/editor/rules_tab.hpp"
#include "ui/kit/containers.hpp"
#include "ui/odds/forecast_panel.hpp"
#include "ui/sharing/sharing.hpp"
#include "ui/shell/editing.hpp"
#include "ui/shell/screens.hpp"

namespace mettle::ui {
namespace {

void drawStoryTab(Ui& ui, Rect& column, Setup& setup) {
  caption(ui, column, "Title");
  nameField(ui, column.cutTop(touchSize, 8), "Title", setup.title, serif(22, palette::text));

  caption(ui, column, "Briefing");
  textArea(ui, column.cutTop(220, 10), "Briefing", setup.briefing, sans(16, palette::text), maxBriefing);

  std::vector<Landmark>& places = setup.battlefield.landmarks;
  if (!places.empty()) caption(ui, column, "Place names");
  for (std::size_t i = 0; i < places.size(); ++i) {
    const std::string label = formatted("Place name {}", i + 1);
    nameField(ui, column.cutTop(touchSize, 6), label, places[i].name, serif(18, palette::text));
  }
}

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
    const Rect panel = cutPanel(screen, beside);
    const float margin = beside ? 10.0F : 2.0F;
    canvas_.draw(ui, app, screen.inset(frameWidth + margin), scenario_.setup.battlefield, pieces_);
    drawPanel(ui, app, panel);

    forces_.drawDialogs(ui, app, scenario_);
    share_.draw(ui, app);
    keep(ui, app);
  }

 private:
  enum class Tab : std::uint8_t { map, rules, forces, story };

  static Rect cutPanel(Rect& screen, bool beside) {
    if (beside) return screen.cutRight(std::clamp(screen.width() * 0.34F, 330.0F, 420.0F));
    return screen.cutBottom(screen.height() * 0.6F);
  }

  void assess() {
    problems_ = problemsOf(scenario_.setup);
    scenario_.draft = !problems_.empty();

    // A setup that cannot be played shows no pieces.
    pieces_ = {};
    failureOf([&] { pieces_ = sceneOf(newGame(scenario_.setup)).table(); });
  }

  void keep(Ui& ui, App& app) {
    // Whether it is a draft is saved with it, so an edit is assessed first.
    const bool edited = editing_.changed();
    if (edited) assess();

    // An undo brings other problems.
    if (editing_.keep(ui, app) && !edited) assess();
  }

  void test(App& app) const {
    Match trial(namedApart(forOneScreen(scenario_.setup)), app.newSeed());
    const auto leave = [](App& shared) { shared.back(); };
    app.visit(battleScreen(std::move(trial), {.leave = leave, .wayBack = "Back to the editor"}));
  }

  void drawHeader(Ui& ui, App& app, Rect& screen) {
    constexpr float roomForButtons = 224;
    const float titleWidth = screen.width() - roomForButtons;
    auto [bar, back] =
        header(ui, screen, "Scenarios", Sign::back, scenario_.setup.title, "Scenario editor", titleWidth);
    if (back) app.go(scenariosScreen());

    if (button(ui, bar.cutRight(touchSize, 4), "Share", {.icon = Icon::share, .text = ""})) {
      share_.open(ui, app, scenario_);
    }
    editing_.history.drawButtons(ui, bar);
  }

  void drawFooter(Ui& ui, App& app, Rect bar) const {
    Button style{.look = Look::primary, .icon = Icon::swords};
    if (!problems_.empty()) style.refusal = problems_[0];

    if (button(ui, bar, "Test it", style)) test(app);
  }

  void drawPanel(Ui& ui, App& app, Rect panel) {
    drawFooter(ui, app, footer(panel, 12));
    panel = panel.inset(12, 0);
    panel.top += 8;

    constexpr std::array<std::string_view, 4> tabs{"Map", "Rules", "Forces", "Story"};
    pick(ui, panel.cutTop(touchSize, 8), tabs, tab_);

    scrollArea(ui, panel, concat("editor ", indexOf(tab_)), [&](Rect& column) {
      for (const std::string& problem : problems_) ui.paragraph(column, problem, sans(16, onPanel.harm), 6);
      drawTab(ui, app, column);

      if (problems_.empty()) {
        forecast_.about(scenario_.setup);
        forecast_.draw(ui, app, column, "Blue");
      }
    });
  }

  void drawTab(Ui& ui, App& app, Rect& column) {
    switch (tab_) {
      case Tab::map:
        canvas_.drawTools(ui, column);
        mapMaker_.draw(ui, app, column, scenario_.setup.battlefield);
        break;
      case Tab::rules: drawRulesTab(ui, column, scenario_.setup); break;
      case Tab::forces: forces_.draw(ui, app, column, scenario_); break;
      case Tab::story: drawStoryTab(ui, column, scenario_.setup); break;
    }
  }

  Editing<Scenario> editing_;
  Scenario& scenario_ = editing_.item;
  std::vector<std::string> problems_;
  /// The pieces as they would start.
  Table pieces_;

  Tab tab_ = Tab::map;
  Canvas canvas_;
  MapMaker mapMaker_;
  ForcesEditor forces_;
  ForecastPanel forecast_;
  ShareDialog share_;
};

}  // namespace

std::unique_ptr<Screen> editorScreen(Scenario scenario, std::string key) {
  return std::make_unique<EditorScreen>(std::move(scenario), std::move(key));
}

}  // namespace mettle::ui
