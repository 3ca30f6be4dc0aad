// The screen that makes up a field, and an enemy to suit a squad.
#include "content/quick_battle.hpp"
#include "content/shipped.hpp"
#include "ui/forces/rosters.hpp"
#include "ui/kit/containers.hpp"
#include "ui/map/map_picture.hpp"
#include "ui/odds/forecast_panel.hpp"
#include "ui/setup/setup_screen.hpp"
#include "ui/shell/screens.hpp"

namespace mettle::ui {
namespace {

/// One step of the sizing, between frames.
Work workOn(Sizing& sizing) {
  if (!sizing.step()) return Work::none;
  return sizing.sized() ? Work::news : Work::more;
}

class QuickBattleScreen final : public Screen {
 public:
  /// It begins with the first squad that may fight.
  explicit QuickBattleScreen(App& app) : seed_(app.newSeed()) {
    for (const ListedRoster& listed : listRosters(app, GameId::brigandine).rosters) {
      squad_ = std::get<brigandine::Roster>(listed.roster);
      if (!judgeSquad()) break;
    }

    begin();
  }

  void draw(Ui& ui, App& app) override {
    const bool newlySized = sizing_->sized() && !sized_;
    if (!setup_ || newlySized) setup_ = sizing_->setup();
    sized_ = sizing_->sized();

    const bool changed = drawPage(ui, app);
    picker_.draw(ui, app);
    if (changed) begin();

    if (!setup_) ui.animate();
    if (!sizing_->sized()) app.background = [sizing = sizing_] { return workOn(*sizing); };
  }

 private:
  static constexpr float leastCellWidth = 340;

  Objection judgeSquad() const {
    if (squad_.soldiers.empty()) return Refusal{"B3", "The squad has no soldiers."};
    return judgeRoster(squad_, store::shippedClasses(), squad_.terms);
  }

  Remark whyNotStart() const {
    if (const Objection objection = judgeSquad()) return objection;
    if (!sized_) return "The enemy is still being sized to your squad.";
    return {};
  }

  void bring(const ListedRoster& listed) {
    squad_ = std::get<brigandine::Roster>(listed.roster);
    begin();
  }

  void begin() {
    sizing_ = std::make_shared<Sizing>(content::quickBattle(squad_, board_, difficulty_, seed_));
    setup_.reset();
    sized_ = false;
  }

  /// Returns whether a choice was changed.
  bool drawPage(Ui& ui, App& app) {
    constexpr float widestPage = 900;
    Rect screen = ui.screen();
    if (header(ui, screen, "Home", Sign::back, "Quick battle", setup_->title).pressed) app.go(homeScreen());

    const float margin = marginOf(screen, widestPage);
    Rect bar = footer(screen, margin);
    const Rect start = bar.cutRight(ui.narrow() ? bar.width() : 300);
    if (startButton(ui, start, whyNotStart())) startBattle(ui, app, *setup_);

    bool changed = false;
    scrollArea(ui, screen.inset(margin, 0), "quick", [&](Rect& column) { changed = drawChoices(ui, app, column); });
    return changed;
  }

  /// Returns whether one was changed.
  bool drawChoices(Ui& ui, App& app, Rect& column) {
    column.top += 12;
    const bool newField = drawField(ui, app, column);
    const bool switched = drawSwitches(ui, column);
    drawForces(ui, app, column);

    if (sized_) {
      forecast_.about(*setup_);
      forecast_.draw(ui, app, column, squad_.banner.name);
    }
    return newField || switched;
  }

  /// Returns whether another was asked for.
  bool drawField(Ui& ui, App& app, Rect& column) {
    constexpr float heightOfTheRest = 500;
    const float spareHeight = ui.screen().height() - heightOfTheRest;
    const float height = ui.narrow() ? 150 : std::clamp(spareHeight, 150.0F, 380.0F);
    const Rect picture = column.cutTop(height, 10);
    picture_.drawWhole(ui, app, picture, setup_->battlefield.field);

    const Rect corner = picture.inset(8).cutBottom(touchSize).cutRight(150);
    if (!button(ui, corner, "Another field", {.icon = Icon::dice})) return false;

    seed_ = app.newSeed();
    return true;
  }

  /// Returns whether one was pressed.
  bool drawSwitches(Ui& ui, Rect& column) {
    bool pressed = false;

    grid(column, 2, leastCellWidth, touchSize, [&](std::size_t i, Rect rect) {
      if (i == 0) {
        pressed |= pick(ui, rect, std::array<std::string_view, 3>{"Easy", "Even", "Hard"}, difficulty_);
      } else {
        pressed |= pickBoard(ui, rect, board_);
      }
    });
    return pressed;
  }

  void drawForces(Ui& ui, App& app, Rect& column) {
    constexpr float cardHeight = 98;

    grid(column, 2, leastCellWidth, cardHeight, [&](std::size_t i, Rect rect) {
      if (i == 0) {
        drawSquad(ui, app, rect);
      } else {
        drawEnemy(ui, rect);
      }
    });
  }

  void drawSquad(Ui& ui, App& app, Rect rect) {
    if (ui.press(rect, "Choose another squad", {.value = squad_.banner.name})) {
      const auto take = [this](Ui&, const ListedRoster& listed) { bring(listed); };
      picker_.open(app, {.game = GameId::brigandine, .take = take});
    }

    drawCard(ui, rect, false);
    drawSummary(ui, rect.inset(16, 12), squad_, 0);
  }

  void drawEnemy(Ui& ui, Rect rect) const {
    Painter::box(rect, palette::panel, 8, palette::hairline);

    if (sized_) {
      const auto& forces = std::get<brigandine::Forces>(setup_->forces);
      drawHorde(ui, rect.inset(16, 12), forces.rosters[1], forces.classes);
    } else {
      ui.label(rect, "Sizing the enemy to your squad…", sans(17, palette::muted), Align::centre, Role::status);
    }
  }

  std::uint32_t seed_;
  brigandine::Roster squad_;
  Board board_ = Board::hex;
  Difficulty difficulty_ = Difficulty::even;

  std::shared_ptr<Sizing> sizing_;
  /// The battle on show; empty from a change of choice until the next frame.
  std::optional<Setup> setup_;
  /// Whether its enemy is the final one.
  bool sized_ = false;

  MapPicture picture_;
  RosterPicker picker_;
  ForecastPanel forecast_;
};

}  // namespace

std::unique_ptr<Screen> quickBattleScreen(App& app) { return std::make_unique<QuickBattleScreen>(app); }

}  // namespace mettle::ui
