// The screen that makes up a field, and an enemy to suit a squad, an army or a warband.
#include "content/armies.hpp"
#include "content/quick_battle.hpp"
#include "content/shipped.hpp"
#include "ui/forces/era_picker.hpp"
#include "ui/forces/rosters.hpp"
#include "ui/forces/table_options.hpp"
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
  /// Each game begins with the first squad that may fight in it, or with a mixed army.
  explicit QuickBattleScreen(App& app) : seed_(app.newSeed()) {
    RosterList squads(app, ForceKind::squad);
    for (const GameId game : {GameId::warband, GameId::brigandine}) {
      game_ = game;
      takeFirstFit(app, squads);
    }

    musterIn(app, store::usualEra());
    begin();
  }

  void draw(Ui& ui, App& app) override {
    if (sizing_ && sizing_->sized()) setup_ = std::exchange(sizing_, nullptr)->setup();

    bool changed = drawPage(ui, app);
    picker_.draw(ui, app);
    if (const std::optional<EraEdit> edit = eras_.drawEditor(ui, app)) {
      musterIn(app, edit->era);
      changed = true;
    }

    if (changed) {
      begin();
      ui.animate();
    }
    if (sizing_) app.background = [sizing = sizing_] { return workOn(*sizing); };
  }

 private:
  static constexpr float leastCellWidth = 340;

  AnyRoster& force() { return forces_[indexOf(game_)]; }
  const AnyRoster& force() const { return forces_[indexOf(game_)]; }

  Remark objectionToForce() const { return objectionTo(force(), RosterRequest{.game = game_}); }

  Remark whyNotStart() const {
    if (Remark objection = objectionToForce(); !objection.empty()) return objection;
    if (sizing_) return "The enemy is still being sized to your squad.";
    return {};
  }

  void takeFirstFit(App& app, RosterList& squads) {
    const auto takes = [&](const ListedRoster& listed) {
      force() = listed.roster;
      return usualGameOf(force()) == game_ && objectionToForce().empty();
    };

    for (std::size_t i = 0; i < std::min(squads.savedCount(), RosterList::alwaysShown); ++i) {
      if (const ListedRoster* listed = squads.saved(app, i); listed != nullptr && takes(*listed)) return;
    }
    for (const ListedRoster& listed : squads.readyMade()) {
      if (takes(listed)) return;
    }
  }

  void musterIn(App& app, const bravado::Era& era) {
    forces_[indexOf(GameId::bravado)] = content::mixedArmy(era, content::usualPointsOf(era), app.random);
  }

  void begin() {
    sizing_.reset();
    if (const auto* army = std::get_if<bravado::Army>(&force())) {
      setup_ = content::quickBattleOfArmies(*army, board_, difficulty_, seed_);
    } else if (const auto& squad = std::get<brigandine::Roster>(force()); game_ == GameId::warband) {
      setup_ = content::quickBattleOfBands(squad, board_, difficulty_, seed_);
    } else {
      sizing_ = std::make_shared<Sizing>(content::quickBattle(squad, board_, difficulty_, seed_));
      setup_ = sizing_->setup();
    }
  }

  /// Returns whether a choice was changed.
  bool drawPage(Ui& ui, App& app) {
    constexpr float widestPage = 900;
    Rect screen = ui.screen();
    if (header(ui, screen, "Home", Sign::back, "Quick battle", setup_.title).pressed) app.go(homeScreen());

    const float margin = marginOf(screen, widestPage);
    Rect bar = footer(screen, margin);
    const Rect start = bar.cutRight(ui.narrow() ? bar.width() : 300);
    if (startButton(ui, start, whyNotStart())) startBattle(ui, app, setup_);

    bool changed = false;
    scrollArea(ui, screen.inset(margin, 0), "quick", [&](Rect& column) { changed = drawChoices(ui, app, column); });
    return changed;
  }

  /// Returns whether one was changed.
  bool drawChoices(Ui& ui, App& app, Rect& column) {
    column.top += 12;
    bool changed = drawGameAndEra(ui, app, column);
    changed |= drawField(ui, app, column);
    changed |= drawSwitches(ui, column);
    drawForces(ui, app, column);

    if (!sizing_ && objectionToForce().empty()) {
      forecast_.about(setup_);
      forecast_.draw(ui, app, column, setup_.nameOfSide(0));
    }
    return changed;
  }

  /// Returns whether one was pressed.
  bool drawGameAndEra(Ui& ui, App& app, Rect& column) {
    std::array<std::string_view, countOf<GameId>> titles;
    std::ranges::transform(gameFacts, titles.begin(), &GameFacts::title);
    const bool newGame = pick(ui, column.cutTop(touchSize, 10), titles, game_);

    const auto* army = std::get_if<bravado::Army>(&force());
    if (army == nullptr) return newGame;

    const std::optional<bravado::Era> era = eras_.draw(ui, app, column, army->era, army->era);
    if (era) musterIn(app, *era);
    return newGame || era;
  }

  /// Returns whether another was asked for.
  bool drawField(Ui& ui, App& app, Rect& column) {
    const float heightOfTheRest = game_ == GameId::bravado ? 530 : 500;
    const float spareHeight = ui.screen().height() - heightOfTheRest;
    const float height = ui.narrow() ? 150 : std::clamp(spareHeight, 150.0F, 380.0F);
    const Rect picture = column.cutTop(height, 10);
    picture_.drawWhole(ui, app, picture, setup_.battlefield.field);
    if (!setup_.briefing.empty()) ui.paragraph(column, setup_.briefing, sans(16, palette::muted), 8);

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
        drawOwnForce(ui, app, rect);
      } else {
        drawEnemy(ui, rect);
      }
    });
  }

  void drawOwnForce(Ui& ui, App& app, Rect rect) {
    const std::string name = concat("Choose another ", nounFor(forceKindOf(force())));
    if (ui.press(rect, name, {.value = bannerOf(force()).name})) {
      const auto take = [this](Ui&, const ListedRoster& listed) {
        force() = listed.roster;
        begin();
      };
      RosterRequest request{.game = game_, .take = take};
      if (game_ == GameId::warband) request.terms = warband::Options{}.terms;
      if (const auto* army = std::get_if<bravado::Army>(&force())) request.era = army->era;
      picker_.open(app, std::move(request));
    }

    drawCard(ui, rect, false);
    drawSummary(ui, rect.inset(16, 12), force(), 0);
  }

  void drawEnemy(Ui& ui, Rect rect) const {
    Painter::box(rect, palette::panel, 8, palette::hairline);
    const Rect inner = rect.inset(16, 12);

    if (sizing_) {
      ui.label(rect, "Sizing the enemy to your squad…", sans(17, palette::muted), Align::centre, Role::status);
    } else if (const auto* monsters = std::get_if<brigandine::Forces>(&setup_.forces)) {
      drawHorde(ui, inner, monsters->rosters[1], monsters->classes);
    } else {
      drawSummary(ui, inner, std::visit([](const auto& all) -> AnyRoster { return all.rosters[1]; }, setup_.forces), 1);
    }
  }

  std::uint32_t seed_;
  GameId game_ = GameId::brigandine;
  /// The player's, for each game.
  std::array<AnyRoster, countOf<GameId>> forces_;
  Board board_ = Board::hex;
  Difficulty difficulty_ = Difficulty::even;

  /// The battle on show, whose enemy is the final one unless it is being sized.
  Setup setup_;
  std::shared_ptr<Sizing> sizing_;

  EraPicker eras_;
  MapPicture picture_;
  RosterPicker picker_;
  ForecastPanel forecast_;
};

}  // namespace

std::unique_ptr<Screen> quickBattleScreen(App& app) { return std::make_unique<QuickBattleScreen>(app); }

}  // namespace mettle::ui
