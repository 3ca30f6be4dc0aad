#include "content/quick_battle.hpp"
#include "content/shipped.hpp"
#include "ui/forces/rosters.hpp"
#include "ui/kit/containers.hpp"
#include "ui/map/map_picture.hpp"
#include "ui/odds/forecast_panel.hpp"
#include "ui/shell/screens.hpp"

namespace mettle::ui {
namespace {

class QuickBattleScreen final : public Screen {
 public:
  explicit QuickBattleScreen(App& app) : seed_(app.newSeed()) {
    for (const ListedRoster& listed : listRosters(app, GameId::brigandine).rosters) {
      squad_ = std::get<brigandine::Roster>(listed.roster);
      if (!judge()) break;
    }
    begin();
  }

  void draw(Ui& ui, App& app) override {
    if (!setup_ || (battle_->sized() && !sized_)) setup_ = battle_->setup();
    sized_ = battle_->sized();
    Rect screen = ui.screen();
    if (header(ui, screen, "Home", Sign::back, "Quick battle", setup_->title).pressed) app.go(homeScreen());
    const float margin = marginOf(screen, 900);
    Rect bar = footer(screen, margin);
    const std::string refusal =
        judge() ? refusalText(judge()) : (sized_ ? "" : "The enemy is still being sized to your squad.");
    if (button(ui, bar.cutRight(ui.narrow() ? bar.width() : 300), "Start the battle",
               {.look = Look::primary, .icon = Icon::swords, .refusal = refusal}))
      startBattle(ui, app, *setup_);
    bool changed = false;
    scrollArea(ui, screen.inset(margin, 0), "quick", [&](Rect& column) { changed = drawChoices(ui, app, column); });
    picker_.draw(ui, app);
    if (changed) begin();
    if (!setup_) ui.animate();
    if (!battle_->sized())
      app.background = [battle = battle_] {
        return battle->step() ? (battle->sized() ? Work::news : Work::more) : Work::none;
      };
  }

 private:
  Objection judge() const {
    return squad_.soldiers.empty() ? Refusal{"B3", "The squad has no soldiers."}
                                   : judgeRoster(squad_, store::shippedClasses(), squad_.terms);
  }

  void bring(const ListedRoster& listed) {
    squad_ = std::get<brigandine::Roster>(listed.roster);
    begin();
  }

  void begin() {
    battle_ = std::make_shared<Sizing>(content::quickBattle(squad_, board_, difficulty_, seed_));
    setup_.reset();
    sized_ = false;
  }

  /// Returns whether one was changed.
  bool drawChoices(Ui& ui, App& app, Rect& column) {
    column.top += 12;
    Rect picture = column.cutTop(ui.narrow() ? 150 : std::clamp(ui.screen().height() - 500, 150.0F, 380.0F), 10);
    picture_.drawWhole(ui, app, picture, setup_->battlefield.field);
    bool changed =
        button(ui, picture.inset(8).cutBottom(touchSize).cutRight(150), "Another field", {.icon = Icon::dice});
    if (changed) seed_ = app.newSeed();
    grid(column, 2, 340, touchSize, [&](std::size_t i, Rect rect) {
      changed |= i == 0 ? pick(ui, rect, std::array<std::string_view, 3>{"Easy", "Even", "Hard"}, difficulty_)
                        : pick(ui, rect, std::array<std::string_view, 2>{"Hexes", "Tape"}, board_);
    });
    const auto& forces = std::get<brigandine::Forces>(setup_->forces);
    grid(column, 2, 340, 98, [&](std::size_t i, Rect rect) {
      if (i == 0 && ui.press(rect, "Choose another squad", {.value = squad_.banner.name}))
        picker_.open(app,
                     {.game = GameId::brigandine, .take = [this](Ui&, const ListedRoster& listed) { bring(listed); }});
      i == 0 ? void(drawCard(ui, rect, false)) : Painter::box(rect, palette::panel, 8, palette::hairline);
      if (i == 0) {
        drawSummary(ui, rect.inset(16, 12), squad_, 0);
      } else if (sized_) {
        drawHorde(ui, rect.inset(16, 12), forces.rosters[1], forces.classes);
      } else {
        ui.label(rect, "Sizing the enemy to your squad…", sans(17, palette::muted), Align::centre, Role::status);
      }
    });
    if (sized_) {
      forecast_.about(*setup_);
      forecast_.draw(ui, app, column, squad_.banner.name);
    }
    return changed;
  }

  std::uint32_t seed_;
  brigandine::Roster squad_;
  Board board_ = Board::hex;
  Difficulty difficulty_ = Difficulty::even;
  std::shared_ptr<Sizing> battle_;
  std::optional<Setup> setup_;
  bool sized_ = false;
  MapPicture picture_;
  RosterPicker picker_;
  ForecastPanel forecast_;
};

}  // namespace

std::unique_ptr<Screen> quickBattleScreen(App& app) { return std::make_unique<QuickBattleScreen>(app); }

}  // namespace mettle::ui
