// The scenario editor: a canvas, and beside it the map's size, the goals, the forces and the story.
#include "analysis/scenario_checks.hpp"
#include "analysis/story_checks.hpp"
#include "core/changes.hpp"
#include "render/overlays.hpp"
#include "ui/editor/canvas.hpp"
#include "ui/editor/forces_editor.hpp"
#include "ui/editor/map_maker.hpp"
#include "ui/editor/rules_tab.hpp"
#include "ui/editor/story_tab.hpp"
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
    if (!battle().isDelve()) return;

    tab_ = Tab::story;
    story_.showPlan();
  }

  void draw(Ui& ui, App& app) override {
    Rect screen = ui.screen();
    drawHeader(ui, app, screen);

    const bool beside = screen.width() > screen.height();
    const Rect panel = cutPanel(screen, beside);
    const float margin = beside ? 10.0F : 2.0F;
    canvas_.draw(ui, app, screen.inset(frameWidth + margin), battle().battlefield, pieces_, tab_ == Tab::map);
    drawPanel(ui, app, panel);

    forces_.drawDialogs(ui, app, battle());
    story_.drawDialogs(ui, battle());
    share_.draw(ui, app);
    keep(ui, app);
  }

 private:
  enum class Tab : std::uint8_t { map, rules, forces, story };

  static Rect cutPanel(Rect& screen, bool beside) {
    if (beside) return screen.cutRight(std::clamp(screen.width() * 0.34F, 330.0F, 420.0F));
    return screen.cutBottom(screen.height() * 0.6F);
  }

  /// The one of the series that is being edited.
  Setup& battle() { return battleOf(scenario_.setup, number_); }

  void assess() {
    // An undo may have taken a battle away.
    number_ = std::min(number_, scenario_.setup.later.size() + 1);
    // What was put aside in one battle of a series must not come back in another.
    if (changes(assessed_, number_)) forces_ = {};
    problems_ = problemsOf(scenario_.setup);
    scenario_.draft = !problems_.empty();

    deadEnds_ = deadEndsOf(battle());
    std::ranges::copy(deadEndsOfSeries(scenario_.setup), std::back_inserter(deadEnds_));

    // A setup that cannot be played shows no pieces.
    pieces_ = {};
    failureOf([&] { pieces_ = sceneOf(newGame(onItsOwn(battle()))).table(); });
  }

  /// An edit that would pass one of the format's limits is not made, since the scenario could not be opened again.
  void refuseWhatCannotBeSaved(Ui& ui) {
    const auto failure = editing_.changed() ? failureOf([&] { checkBattlefield(battle().battlefield); }) : std::nullopt;
    if (!failure) return;

    ui.alert(formatted("That is not done: {}.", *failure));
    scenario_ = editing_.history.present();
  }

  void keep(Ui& ui, App& app) {
    // Whether it is a draft is saved with it, so an edit is assessed first.
    refuseWhatCannotBeSaved(ui);
    const bool edited = editing_.changed();
    if (edited) completeDoors(battle().battlefield);
    if (edited || assessed_ != number_) assess();

    // An undo brings other problems.
    if (editing_.keep(ui, app) && !edited) assess();
  }

  void test(App& app) {
    Match trial(namedApart(forOneScreen(onItsOwn(battle()))), app.newSeed());
    const auto leave = [](App& shared) { shared.back(); };
    app.visit(battleScreen(std::move(trial), {.leave = leave, .wayBack = "Back to the editor"}));
  }

  void drawHeader(Ui& ui, App& app, Rect& screen) {
    constexpr float roomForButtons = 224;
    const float titleWidth = screen.width() - roomForButtons;
    const std::size_t battles = scenario_.setup.later.size() + 1;
    const std::string subtitle = battles == 1 ? "Scenario editor" : formatted("Battle {} of {}", number_, battles);
    auto [bar, back] = header(ui, screen, "Scenarios", Sign::back, battle().title, subtitle, titleWidth);
    if (back) app.go(scenariosScreen());

    if (button(ui, bar.cutRight(touchSize, 4), "Share", {.icon = Icon::share, .text = ""})) {
      share_.open(ui, app, scenario_);
    }
    editing_.history.drawButtons(ui, bar);
  }

  void drawFooter(Ui& ui, App& app, Rect bar) {
    Button style{.look = Look::primary, .icon = Icon::swords};
    if (!problems_.empty()) style.refusal = problems_[0];

    if (button(ui, bar, "Test it", style)) test(app);
  }

  void drawPanel(Ui& ui, App& app, Rect panel) {
    drawFooter(ui, app, footer(panel, 12));
    panel = panel.inset(12, 0);
    panel.top += 8;
    if (!deadEnds_.empty()) {
      const std::string warning = formatted("{} can never happen: see the foot of this list.",
                                            counted(static_cast<int>(deadEnds_.size()), "thing"));
      ui.label(panel.cutBottom(24), warning, sans(14, palette::gold));
    }

    constexpr std::array<std::string_view, 4> tabs{"Map", "Rules", "Forces", "Story"};
    pick(ui, panel.cutTop(touchSize, 8), tabs, tab_);

    if (tab_ == Tab::story) story_.drawParts(ui, panel.cutTop(touchSize, 8), canvas_, battle().isDelve());

    // What is wrong comes after the story, so that it does not move what is being pressed there.
    scrollArea(ui, panel, concat("editor ", indexOf(tab_), ' ', story_.part()), [&](Rect& column) {
      if (tab_ != Tab::story) drawProblems(ui, column);
      drawTab(ui, app, column);
      if (tab_ == Tab::story) drawProblems(ui, column);

      if (!deadEnds_.empty()) caption(ui, column, "What can never happen");
      for (const std::string& deadEnd : deadEnds_) ui.paragraph(column, deadEnd, sans(16, palette::gold), 6);

      if (problems_.empty()) {
        forecast_.about(onItsOwn(battle()));
        forecast_.draw(ui, app, column, "Blue");
      }
    });
  }

  void drawProblems(Ui& ui, Rect& column) const {
    for (const std::string& problem : problems_) ui.paragraph(column, problem, sans(16, onPanel.harm), 6);
  }

  void drawTab(Ui& ui, App& app, Rect& column) {
    switch (tab_) {
      case Tab::map:
        canvas_.drawTools(ui, column);
        mapMaker_.draw(ui, app, column, battle().battlefield);
        break;
      case Tab::rules: drawRulesTab(ui, column, battle()); break;
      case Tab::forces: forces_.draw(ui, app, column, scenario_.kind, battle()); break;
      case Tab::story: story_.draw(ui, app, column, canvas_, scenario_.setup, number_); break;
    }
  }

  Editing<Scenario> editing_;
  Scenario& scenario_ = editing_.item;
  /// The battle that is being edited, and the one that was last assessed.
  std::size_t number_ = 1;
  std::size_t assessed_ = 1;
  std::vector<std::string> problems_;
  std::vector<std::string> deadEnds_;
  /// The pieces as they would start.
  Table pieces_;

  Tab tab_ = Tab::map;
  Canvas canvas_;
  MapMaker mapMaker_;
  ForcesEditor forces_;
  StoryTab story_;
  ForecastPanel forecast_;
  ShareDialog share_;
};

}  // namespace

std::unique_ptr<Screen> editorScreen(Scenario scenario, std::string key) {
  return std::make_unique<EditorScreen>(std::move(scenario), std::move(key));
}

}  // namespace mettle::ui
