// Lays out the battle screen for any game: tracker, forces, map, log, advice and decision.
#include "core/changes.hpp"
#include "render/overlays.hpp"
#include "ui/battle/coach.hpp"
#include "ui/battle/decision_panel.hpp"
#include "ui/battle/group_orders.hpp"
#include "ui/battle/phase_bar.hpp"
#include "ui/battle_screen/dialogs.hpp"
#include "ui/battle_screen/log.hpp"
#include "ui/battle_screen/map_area.hpp"
#include "ui/battle_screen/replay_controls.hpp"
#include "ui/kit/containers.hpp"
#include "ui/referee/off_map_desk.hpp"
#include "ui/referee/real_dice.hpp"
#include "ui/sharing/sharing.hpp"
#include "ui/shell/screens.hpp"
#include "ui/shell/settings.hpp"
#include "ui/words/story.hpp"
#include "ui/words/words.hpp"

namespace mettle::ui {
namespace {

class BattleScreen final : public Screen {
 public:
  BattleScreen(Match match, Keeper keeper, std::size_t seen, bool replay)
      : battle_(std::move(match), std::move(keeper), seen), moveIsReady_(battle_.moveIsReady()) {
    if (replay) replay_.emplace(battle_);
  }

  void draw(Ui& ui, App& app) override {
    if (!ui.covered() && ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_Z) && battle_.match().canUndo() && !replay_)
      battle_.undo();
    for (const auto& [key, opens] : {std::pair{ImGuiKey_Slash, Dialog::shortcuts},
                                     {ImGuiKey_H, Dialog::hint},
                                     {ImGuiKey_L, Dialog::log},
                                     {ImGuiKey_M, Dialog::menu}}) {
      if (!replay_ && ui.shortcut(key)) dialog_ = opens;
    }
    if (!replay_ && ui.wentBack()) battle_.leave(app);
    hint_.update(ui, battle_);
    battle_.tick(ui, app);
    log_.update(battle_, view());
    if (changes(moveIsReady_, battle_.moveIsReady()) && moveIsReady_ && !battle_.finished()) dialog_ = Dialog::share;
    if (changes(finished_, battle_.finished()) && !replay_) {
      dialog_ = finished_ ? Dialog::result : Dialog::none;
      outcome_ = {fortunesOf(battle_.record()), storyOf(battle_.match())};
    }
    referee_.presiding = referee_.presiding && (battle_.setup().playMode.refereed || offMap());

    const Rect screen = ui.screen();
    screen.width() >= 1080 && screen.height() >= 600 ? drawWide(ui, app, screen) : drawCompact(ui, app, screen);
    log_.announce(ui);
    drawDialogs(ui, app);
  }

 private:
  /// Caught up with whatever has just been done.
  GameView& view() {
    if (changes(pieces_, battle_.match().table().pieces.size()))
      view_ = entryFor(battle_.setup().game(), std::array{brigandineView, bravadoView, warbandView})(battle_);
    view_->update();
    return *view_;
  }
  bool offMap() const { return battle_.setup().playMode.offMap; }
  /// Whether the question is one that the game's own view asks.
  bool viewAsks() { return battle_.ready() && !(offMap() && table_.decision(battle_, view())); }
  bool spreading() { return viewAsks() && view().adviceSpreads(); }

  std::string roundLine() const {
    const int round = battle_.shown().round;
    const std::string limit = round == 0 ? "" : concat(" of ", battle_.setup().battlefield.goals.limit);
    return concat(replay_ ? "Replay · " : "", roundOf(battle_.setup(), round), limit);
  }

  /// Returns the room that is left in the bar.
  Rect drawHeader(Ui& ui, App& app, Rect& screen, std::string_view title, float width, float shareWidth) {
    auto [bar, pressed] = header(ui, screen, replay_ ? "Leave the replay" : "Menu", replay_ ? Sign::back : Sign::menu,
                                 title, roundLine(), width);
    if (pressed) replay_ ? app.back() : void(dialog_ = Dialog::menu);
    if (!replay_ && button(ui, bar.cutRight(shareWidth, 4), "Share",
                           {.icon = Icon::share, .text = shareWidth > touchSize ? "Share" : ""}))
      dialog_ = Dialog::share;
    return bar;
  }

  void drawWide(Ui& ui, App& app, Rect screen) {
    const float side = screen.width() < 1400 ? 288 : 312;
    Rect bar = drawHeader(ui, app, screen, battle_.setup().title, side - 44, screen.width() < 1200 ? touchSize : 96);
    if (!replay_ && !offMap() && button(ui, bar.cutRight(56, 4), "Hint", {.refusal = battle_.whyNotReady()}))
      dialog_ = Dialog::hint;
    if (button(ui, bar.cutRight(touchSize, 4), "Rulebook", {.icon = Icon::book, .text = ""})) ui.openRule("");
    if (button(ui, bar.cutRight(touchSize, 12), "Dice log", {.icon = Icon::dice, .text = ""})) dialog_ = Dialog::log;
    drawPhases(ui, bar.inset(0, 4), view().phases());

    screen = screen.inset(12);
    Rect forces = screen.cutLeft(side, 12);
    Rect strip = screen.cutBottom(screen.height() > 700 ? 184 : 164, 12);
    const Rect field = drawField(ui, app, screen, true);
    view().drawOrder(ui, forces.cutTop(36, 8));
    scrollArea(ui, forces, "forces", [&](Rect& column) { view().drawForces(ui, column, forces.height()); });
    const Rect panel = strip.cutRight(std::clamp(strip.width() * 0.26F, 230.0F, 320.0F), 12);
    const float width =
        spreading() ? std::min(strip.width(), 640.0F) : std::clamp(strip.width() * 0.56F, 340.0F, 560.0F);
    drawAdvice(ui, strip.cutRight(strip.width() - width < (spreading() ? 280.0F : 200.0F) ? strip.width() : width, 12));
    if (!strip.empty() && log_.drawPanel(ui, strip)) dialog_ = Dialog::log;
    replay_ ? replay_->draw(ui, app, panel) : ask(ui, app, panel, field, false);
  }

  void drawCompact(Ui& ui, App& app, Rect screen) {
    const bool sideways = screen.width() > screen.height() * 1.15F;
    const bool selection = !spreading() && !offMap();
    const float height = offMap() && !viewAsks() ? 216 : std::min(336.0F, screen.height() * 0.46F);
    Rect panel =
        sideways ? screen.cutRight(std::clamp(screen.width() * 0.42F, 300.0F, 400.0F)) : screen.cutBottom(height);
    const Phases phases = view().phases();
    const std::string title = phases.current && !finished_ ? phases.names[*phases.current] : battle_.setup().title;
    Rect bar = drawHeader(ui, app, screen, title, screen.width() - 224, touchSize);
    if (button(ui, bar.cutRight(touchSize, 4), "Dice log", {.icon = Icon::dice, .text = ""})) dialog_ = Dialog::log;
    if (button(ui, bar.cutRight(touchSize, 4), "Forces", {.icon = Icon::barbute, .text = ""})) dialog_ = Dialog::forces;
    Rect track = screen.cutTop(32);
    // On an upright tablet the log takes the height that the board leaves.
    const Map& map = battle_.field().map;
    const float spare = screen.height() - (screen.width() * real(map.rows * rowHeight / map.columns)) - 8;
    if (!ui.narrow() && !offMap() && spare > 140 &&
        log_.drawPanel(ui, screen.cutBottom(std::min(spare, 300.0F)).inset(12, 8)))
      dialog_ = Dialog::log;
    const Rect field = drawField(ui, app, screen, false);
    Painter::box(track, palette::panel);
    track = track.inset(12, 0);
    view().drawOrder(ui, track.cutRight(116, 8).inset(0, 2));
    drawPhases(ui, track.inset(0, 11), phases);

    Painter::box(panel, palette::panel);
    panel = panel.inset(12, 10);
    if (selection) view().drawSelection(ui, panel.cutTop(72, 6));
    replay_ ? replay_->draw(ui, app, panel.cutBottom(88, 6)) : ask(ui, app, panel.cutBottom(78, 6), field, true);
    drawAdvice(ui, panel.cutTop(std::min(panel.height(), 260.0F)));
  }

  /// The map, or what stands in its place. Returns where it is.
  Rect drawField(Ui& ui, App& app, Rect rect, bool framed) {
    if (battle_.setup().playMode.coached && !replay_ && !finished_) coach_.draw(ui, rect, battle_, view());
    if (offMap()) {
      Rect list = rect.inset(framed ? 0 : 12, 0);
      list.bottom -= touchSize + 12;
      table_.drawPieces(ui, list, battle_, view(), referee_);
    } else {
      map_.draw(ui, app, rect, framed, battle_, view(), referee_, hint_);
      rect = map_.room();
    }
    if (const auto* rolled = std::get_if<Rolled>(battle_.playback().acting(battle_.record())))
      drawRoll(ui, !offMap() && map_.actionIsHigh(battle_) ? Rect(rect).cutBottom(124) : rect, *rolled,
               view().wordsFor(*rolled), battle_.setup().players[rolled->seat].side, battle_.playback().progress());
    return rect;
  }

  void drawAdvice(Ui& ui, Rect rect) {
    const On parchment(ui, onParchment);
    drawSheet(rect);
    Rect inner = rect.inset(rect.height() < 150 ? 14 : 18, rect.height() < 150 ? 9 : 12);
    const Clip clip(rect.inset(6));
    const auto say = [&](std::string_view title, std::string_view text) {
      ui.text(inner.cutTop(25, 2), title, serif(21, palette::ink));
      ui.paragraph(inner, text, sans(15, palette::fadedInk));
    };
    const auto* rolled = std::get_if<Rolled>(battle_.playback().acting(battle_.record()));
    if (viewAsks()) {
      view().drawAdvice(ui, inner);
    } else if (battle_.ready()) {
      ui.lines(inner, log_.latest(), serif(16, palette::ink), 2);
      inner.top += 4;
      ui.paragraph(inner, OffMapDesk::reminder(battle_), sans(15, palette::fadedInk));
    } else if (rolled == nullptr) {
      finished_ ? say(verdictOf(battle_.match()), reasonOf(battle_.match())) : say("To win", goalsOf(battle_.setup()));
    } else if (const RollWords words = view().wordsFor(*rolled);
               !rolled->check.dice.explodes && rolled->check.need > 0) {
      // A test that is passed or failed shows its odds while the dice are in the air.
      const auto sideOf = [&](Seat seat) { return battle_.setup().players[seat].side; };
      drawOdds(ui, inner,
               oddsOfTest(rolled->check, words.title, words.detail, words.rule,
                          sideOf(rolled->seat) != sideOf(battle_.viewer())));
    } else {
      say(words.title, words.detail);
    }
  }

  Decision playersDecision() {
    if (!viewAsks()) return *table_.decision(battle_, view());
    Decision asked = view().decision();
    if (offMap()) {
      asked.extras.clear();
      return asked;
    }
    if (battle_.changeSince(seen_) == Battle::Change::question) {
      const Asking asking = battle_.match().prompt().asking;
      const bool attacks = asking == Asking::shots || asking == Asking::melee || asking == Asking::orders;
      together_.reset();
      if (asking == Asking::moves || asking == Asking::orders) together_ = advanceAll(battle_);
      if (attacks && hasSeveralAttacks(battle_.match())) together_ = attackAll(battle_);
    }
    if (!asked.open) return asked;
    if (view().targets().size() > 1)
      asked.extras.insert(asked.extras.begin(),
                          {.label = "Targets", .take = [this](Ui&) { dialog_ = Dialog::targets; }, .key = ImGuiKey_T});
    if (together_) asked.extras.push_back(*together_);
    return asked;
  }

  Decision decision(App& app) {
    if (referee_.presiding) return referee_.decision(app, battle_);
    if (battle_.ready()) return playersDecision();
    if (battle_.awaitsDice()) return {"Your dice", "", {"Throw the dice", [this](Ui&) { dice_.open(); }, Icon::dice}};
    if (finished_) return {"The battle is over", "", {"See the result", [this](Ui&) { dialog_ = Dialog::result; }}};
    if (moveIsReady_) {
      return {"Your friend's move",
              "Send your link, then open the reply.",
              {"Open the reply", [this](Ui&) { paste_.open(); }, Icon::rings},
              Choice{"Your link", [this](Ui&) { dialog_ = Dialog::share; }}};
    }
    if (!battle_.match().holdsMove() && !battle_.record().ownEnd) return {"Looking on", "Neither seat is yours."};
    // Skipping is not where the gold button will be, so that one click too many cannot end the player's turn.
    return {"Play goes on…", "", {}, Choice{"Skip", [this](Ui&) { battle_.skip(); }}};
  }

  void ask(Ui& ui, App& app, Rect panel, Rect field, bool inOneRow) {
    Decision asked = decision(app);
    if ((battle_.setup().playMode.refereed || offMap()) && !referee_.presiding)
      asked.extras.insert(asked.extras.begin(), {"Referee", [this](Ui&) { referee_.presiding = true; }});
    map_.cover(ui, drawExtras(ui, offMap() ? Rect{} : map_.rail(), field, asked.extras));
    drawDecision(ui, panel, inOneRow, asked, battle_);
  }

  void drawDialogs(Ui& ui, App& app) {
    if (dialog_ == Dialog::none && !share_.isOpen() && !replay_) {
      if (viewAsks() && !referee_.presiding) view().drawCurtain(ui, log_.latest());
      if (!referee_.presiding) dice_.draw(ui, battle_, view());
      table_.drawDialogs(ui, battle_, view());
      referee_.drawDialogs(ui, app, battle_, view());
    }
    share_.draw(ui, app);
    paste_.draw(ui, app);
    if (dialog_ != Dialog::targets) targetOdds_.clear();
    const Dialog next = drawDialog(ui, app);
    if (std::exchange(dialog_, next) != next) ui.animate();
  }

  /// Returns the one to draw next.
  Dialog drawDialog(Ui& ui, App& app) {
    const auto unless = [&](bool closed) { return closed ? Dialog::none : dialog_; };
    switch (dialog_) {
      case Dialog::none: break;
      case Dialog::menu: return menuDialog(ui, app, battle_, view());
      case Dialog::concede: return concedeDialog(ui, battle_);
      case Dialog::log: return unless(log_.drawDialog(ui, battle_));
      case Dialog::result: return resultDialog(ui, app, battle_, view(), outcome_);
      case Dialog::targets: return unless(!battle_.ready() || targetsDialog(ui, battle_, view(), targetOdds_));
      case Dialog::settings: return unless(settingsDialog(ui, app));
      case Dialog::shortcuts: return unless(shortcutsDialog(ui));
      case Dialog::forces:
        return unless(
            dialog(ui, "Forces", 420, [&](Rect& column) { view().drawForces(ui, column, FLT_MAX); }, onPanel));
      case Dialog::hint:
        if (battle_.ready() && !offMap()) hint_.give(ui, battle_);
        break;
      case Dialog::share: share_.open(ui, app, battle_.record()); break;
      case Dialog::privateLink: share_.openPrivate(ui, app, battle_.record()); break;
    }
    return Dialog::none;
  }

  Battle battle_;
  /// It is made afresh when the referee adds to the pieces.
  std::unique_ptr<GameView> view_;
  std::size_t pieces_ = 0;
  MapArea map_;
  OffMapDesk table_;
  RefereeDesk referee_;
  RealDice dice_;
  Coach coach_;
  Log log_;
  Hint hint_;
  ShareDialog share_;
  PasteDialog paste_;
  std::optional<ReplayControls> replay_;
  Retrospect outcome_;
  std::vector<OddsTable> targetOdds_;
  /// What all of the player's pieces can do at once, for the question that was last `seen_`.
  std::optional<Choice> together_;
  Battle::Seen seen_;
  Dialog dialog_ = Dialog::none;
  bool moveIsReady_;
  bool finished_ = false;
};

}  // namespace

std::unique_ptr<Screen> battleScreen(Match match, std::string key, std::size_t seen) {
  const bool fresh = key.empty();
  const auto save = [key = std::move(key)](Ui& ui, App& app, const Record& record) mutable {
    app.save(ui, key, record);
  };
  return std::make_unique<BattleScreen>(std::move(match), Keeper{.save = save, .fresh = fresh}, seen, false);
}

std::unique_ptr<Screen> battleScreen(Match match, Keeper keeper) {
  return std::make_unique<BattleScreen>(std::move(match), std::move(keeper), SIZE_MAX, false);
}

std::unique_ptr<Screen> replayScreen(Match match) {
  return std::make_unique<BattleScreen>(std::move(match), Keeper{}, 0, true);
}

}  // namespace mettle::ui
