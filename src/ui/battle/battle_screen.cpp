// Lays out the battle screen for any game: tracker, forces, map, log, advice and decision.
#include "render/overlays.hpp"
#include "ui/battle/deployment_tool.hpp"
#include "ui/battle/dialogs.hpp"
#include "ui/battle/hint.hpp"
#include "ui/battle/log.hpp"
#include "ui/battle/odds_panel.hpp"
#include "ui/battle/pieces.hpp"
#include "ui/battle/replay_controls.hpp"
#include "ui/battle/ruler.hpp"
#include "ui/battle/tracker.hpp"
#include "ui/battle/words.hpp"
#include "ui/containers.hpp"
#include "ui/screens.hpp"
#include "ui/sharing.hpp"

namespace mettle::ui {
namespace {

class BattleScreen final : public Screen {
 public:
  BattleScreen(Match match, std::string key, std::size_t seen, bool replay)
      : battle_(std::move(match), std::move(key), seen),
        view_(std::array{brigandineView, bravadoView, warbandView}[indexOf(battle_.setup().game())](battle_)),
        posted_(battle_.posted()) {
    if (replay) replay_.emplace(battle_);
  }

  void draw(Ui& ui, App& app) override {
    if (!ui.covered() && ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_Z) && battle_.match().canUndo() && !replay_)
      battle_.undo();
    hint_.update(ui, battle_);
    battle_.tick(ui, app);
    view_->update();
    log_.update(battle_, *view_);
    if (std::exchange(posted_, battle_.posted()) != posted_ && posted_ && !battle_.finished()) dialog_ = Dialog::share;
    if (std::exchange(finished_, battle_.finished()) != finished_ && !replay_) {
      dialog_ = finished_ ? Dialog::result : Dialog::none;
      fortunes_ = fortunesOf(battle_.record());
    }

    const Rect screen = ui.screen();
    if (screen.width() >= 1080 && screen.height() >= 600) {
      drawWide(ui, app, screen);
    } else {
      drawCompact(ui, app, screen);
    }
    log_.announce(ui);
    drawDialogs(ui, app);
  }

 private:
  std::string roundLine() const {
    const int round = battle_.shown().round;
    const std::string limit = round == 0 ? "" : concat(" of ", battle_.setup().battlefield.goals.limit);
    return concat(replay_ ? "Replay · " : "", roundOf(battle_.setup(), round), limit,
                  battle_.saved() ? "" : " · not saved");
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

  bool spreading() const { return battle_.ready() && view_->adviceSpreads(); }

  void drawWide(Ui& ui, App& app, Rect screen) {
    const float side = screen.width() < 1400 ? 288 : 312;
    Rect bar = drawHeader(ui, app, screen, battle_.setup().title, side - 44, 96);
    if (!replay_ && button(ui, bar.cutRight(56, 4), "Hint",
                           {.refusal = battle_.whyNotReady()}))
      dialog_ = Dialog::hint;
    if (button(ui, bar.cutRight(touchSize, 12), "Rulebook", {.icon = Icon::book, .text = ""})) ui.openRule("");
    drawPhases(ui, bar.inset(0, 4), view_->phases());

    screen = screen.inset(12);
    Rect forces = screen.cutLeft(side, 12);
    Rect strip = screen.cutBottom(screen.height() > 700 ? 184 : 164, 12);
    drawMap(ui, app, screen.inset(frameWidth), true);
    view_->drawOrder(ui, forces.cutTop(36, 8));
    scrollArea(ui, forces, "forces", [&](Rect& column) { view_->drawForces(ui, column, forces.height()); });
    const Rect decision = strip.cutRight(std::clamp(strip.width() * 0.26F, 230.0F, 320.0F), 12);
    const float width =
        spreading() ? std::min(strip.width(), 640.0F) : std::clamp(strip.width() * 0.56F, 340.0F, 560.0F);
    drawAdvice(ui, strip.cutRight(strip.width() - width < 200 ? strip.width() : width, 12));
    if (!strip.empty() && log_.drawPanel(ui, strip)) dialog_ = Dialog::log;
    replay_ ? replay_->draw(ui, app, decision) : drawDecision(ui, decision, false);
  }

  void drawCompact(Ui& ui, App& app, Rect screen) {
    const bool sideways = screen.width() > screen.height() * 1.15F;
    Rect panel = sideways ? screen.cutRight(std::clamp(screen.width() * 0.42F, 300.0F, 400.0F))
                          : screen.cutBottom(std::min(336.0F, screen.height() * 0.46F));
    const Phases phases = view_->phases();
    const std::string title = phases.current && !finished_ ? phases.names[*phases.current] : battle_.setup().title;
    Rect bar = drawHeader(ui, app, screen, title, screen.width() - 224, touchSize);
    if (button(ui, bar.cutRight(touchSize, 4), "Dice log", {.icon = Icon::dice, .text = ""})) dialog_ = Dialog::log;
    if (button(ui, bar.cutRight(touchSize, 4), "Forces", {.icon = Icon::flag, .text = ""})) dialog_ = Dialog::forces;
    Rect track = screen.cutTop(32);
    drawMap(ui, app, screen, false);
    Painter::box(track, palette::panel);
    track = track.inset(12, 0);
    view_->drawOrder(ui, track.cutRight(116, 8).inset(0, 2));
    drawPhases(ui, track.inset(0, 11), phases);

    Painter::box(panel, palette::panel);
    panel = panel.inset(12, 10);
    if (!spreading()) view_->drawSelection(ui, panel.cutTop(72, 6));
    replay_ ? replay_->draw(ui, app, panel.cutBottom(88, 6)) : drawDecision(ui, panel.cutBottom(78, 6), true);
    drawAdvice(ui, panel.cutTop(std::min(panel.height(), 260.0F)));
  }

  void followAction() {
    if (const std::optional<Sight> action = placeOfAction(battle_); action && !battle_.ready()) map_.show(*action);
    const auto wanted = battle_.ready() ? std::pair(view_->selected(), view_->target()) : std::pair(nobody, nobody);
    if (std::exchange(followed_, wanted) == wanted || wanted.first == nobody) return;
    const auto& pieces = battle_.shown().pieces;
    map_.show({pieces[wanted.first].body.at, pieces[wanted.second == nobody ? wanted.first : wanted.second].body.at});
  }

  void drawExtras(Ui& ui, const std::vector<Choice>& extras) {
    const Rect map = map_.camera().view().inset(8);
    const auto widthOf = [&](const Choice& choice) {
      return std::min(ui.widthOf(choice.label, sans(16, 0)), 170.0F) + 26;
    };
    float width = -6;
    for (const Choice& choice : extras) width += widthOf(choice) + 6;
    const float squeeze = std::min(1.0F, map.width() / std::max(width, 1.0F));
    Rect row = Rect::at({map.right - (width * squeeze), map.bottom - touchSize}, width * squeeze, touchSize);
    map_.cover(row);
    for (const Choice& choice : extras) {
      if (button(ui, row.cutLeft(widthOf(choice) * squeeze, 6 * squeeze), choice.label,
                 {.refusal = choice.refusal, .on = choice.on}))
        choice.take(ui);
    }
  }

  void drawMap(Ui& ui, App& app, Rect rect, bool framed) {
    if (!ui.covered() && ImGui::IsKeyPressed(ImGuiKey_Escape, false)) measuring_ = false;
    followAction();
    const Pointing pointing =
        map_.takeInput(ui, rect, battle_, [&](PieceId id) { return measuring_ || view_->grabs(id); });
    if (measuring_) {
      ruler_.takeInput(pointing, battle_);
    } else {
      ruler_ = {};
      if (pointing.clicked && !battle_.ready()) battle_.skip();
    }
    view_->point(ui, measuring_ ? Pointing{} : pointing);
    view_->update();

    const Camera& camera = map_.camera();
    PieceId pressed = nobody;
    {
      const Clip clip(camera.visible());
      map_.drawGround(ui, app, battle_);
      if (const auto& goal = battle_.setup().battlefield.goals.breakthrough)
        drawRegion(camera, regionOf(goal->zone), Shade::range);
      drawTerrainNote(ui, pointing);
      view_->drawUnderPieces(ui, camera);
      hint_.draw(camera, battle_);
      pressed = drawPieces(ui, camera, battle_, *view_);
      measuring_ ? ruler_.draw(ui, camera, battle_.match().scene()) : view_->drawOverPieces(ui, camera);
    }
    if (framed) drawFrame(camera);
    map_.drawTools(ui, measuring_);
    if (const auto* rolled = std::get_if<Rolled>(battle_.playback().acting(battle_.record()))) {
      drawRoll(ui, camera.view(), *rolled, view_->wordsFor(*rolled), battle_.setup().players[rolled->seat].side,
               battle_.playback().progress());
    }
    if (pressed != nobody)
      view_->point(ui,
                   {.at = battle_.shown().pieces[pressed].body.at, .over = pressed, .clicked = true, .proposes = true});
    view_->update();
  }

  /// F4: roads, hedges and houses are drawn narrower than the cell that counts, so the cell is shown.
  void drawTerrainNote(const Ui& ui, const Pointing& pointing) const {
    const Map& map = battle_.field().map;
    if (!pointing.at || !map.contains(cellAt(*pointing.at)) || map.at(cellAt(*pointing.at)) == Terrain::open) return;
    const Camera& camera = map_.camera();
    drawCell(camera, cellAt(*pointing.at), faded(palette::ivory, 0.18F), faded(palette::ink, 0.55F));
    drawTag(ui, camera, {camera.visible().left, camera.visible().bottom}, -4, describe(map.at(cellAt(*pointing.at))));
  }

  void drawAdvice(Ui& ui, Rect rect) {
    view_->update();
    const On parchment(ui, onParchment);
    drawSheet(rect);
    Rect inner = rect.inset(rect.height() < 150 ? 14 : 18, rect.height() < 150 ? 9 : 12);
    const Clip clip(rect.inset(6));
    if (battle_.ready()) {
      view_->drawAdvice(ui, inner);
      return;
    }
    if (const auto* rolled = std::get_if<Rolled>(battle_.playback().acting(battle_.record()))) {
      const RollWords words = view_->wordsFor(*rolled);
      // A test that is passed or failed shows its odds while the dice are in the air.
      if (!rolled->check.dice.explodes && rolled->check.need > 0) {
        drawOdds(ui, inner, oddsOfTest(rolled->check, words.title, words.detail, words.rule));
        return;
      }
      ui.text(inner.cutTop(25, 2), words.title, serif(21, palette::ink));
      ui.paragraph(inner, words.detail, sans(15, palette::fadedInk));
      return;
    }
    ui.text(inner.cutTop(25, 2), finished_ ? verdictOf(battle_.match()) : "To win", serif(21, palette::ink));
    ui.paragraph(inner, finished_ ? reasonOf(battle_.match()) : goalsOf(battle_.setup()), sans(15, palette::fadedInk));
  }

  Decision decision() {
    view_->update();
    if (battle_.ready()) return view_->decision();
    if (finished_) return {"The battle is over", "", {"See the result", [this](Ui&) { dialog_ = Dialog::result; }}};
    if (posted_) {
      return {"Your friend's move",
              "Send your link, then open the reply.",
              {"Open the reply", [this](Ui&) { paste_.open(); }, Icon::rings},
              Choice{"Your link", [this](Ui&) { dialog_ = Dialog::share; }}};
    }
    if (!battle_.match().holdsMove() && !battle_.record().mailbox) return {"Looking on", "Neither seat is yours."};
    // Skipping is not where the gold button will be, so that one click too many cannot end the player's turn.
    return {"Play goes on…", "", {}, Choice{"Skip", [this](Ui&) { battle_.skip(); }}};
  }

  void drawDecision(Ui& ui, Rect rect, bool inOneRow) {
    const Decision asked = decision();
    const Seat seat = battle_.viewer();
    const bool named = battle_.ready() && battle_.shared();
    const std::string heading =
        named ? concat(asked.heading, " · ", battle_.setup().bannerOf(seat).name) : asked.heading;
    const Colour colour = named ? onPanel.ofSide(battle_.setup().players[seat].side) : palette::text;
    Rect line = rect.cutTop(24);
    line.left += ui.label(line, heading, serif(inOneRow || named ? 17 : 21, colour), Align::left, Role::status) + 8;
    Rect buttons = rect.cutBottom(inOneRow ? 52 : 44, 8);
    const Rect undo = inOneRow ? buttons.cutLeft(52, 8) : buttons.cutLeft(asked.secondary ? 92 : buttons.width(), 8);
    const Rect secondary = inOneRow && asked.secondary ? buttons.cutRight(84, 8) : buttons;
    const Rect primary = inOneRow ? buttons : rect.cutBottom(rect.height() > 84 ? 60 : 54, 2);
    const Rect hint = inOneRow ? line : rect;
    ui.label(hint, asked.hint, sans(14, palette::muted));
    if (ui.widthOf(asked.hint, sans(14, 0)) > hint.width()) ui.explain(hint, asked.heading, asked.hint);

    const auto offer = [&](Rect place, const Choice& choice, Look look) {
      if (button(ui, place, choice.label, {.look = look, .icon = choice.icon, .refusal = choice.refusal}))
        choice.take(ui);
    };
    drawExtras(ui, asked.extras);
    if (asked.primary.take) offer(primary, asked.primary, Look::primary);
    if (asked.secondary) offer(secondary, *asked.secondary, Look::plain);
    const std::string barrier =
        battle_.match().canUndo() ? "" : "There is nothing to undo since the last roll of the dice.";
    if (button(ui, undo, "Undo", {.sign = Sign::undo, .text = inOneRow ? "" : "Undo", .refusal = barrier}))
      battle_.undo();
  }

  void drawDialogs(Ui& ui, App& app) {
    view_->update();
    if (dialog_ == Dialog::none && !share_.isOpen()) view_->drawCurtain(ui, log_.latest());
    share_.draw(ui, app);
    paste_.draw(ui, app);
    const Dialog next = drawDialog(ui, app);
    if (std::exchange(dialog_, next) != next) ui.animate();
  }

  /// Returns the one to draw next.
  Dialog drawDialog(Ui& ui, App& app) {
    const auto unless = [&](bool closed) { return closed ? Dialog::none : dialog_; };
    switch (dialog_) {
      case Dialog::none: break;
      case Dialog::menu: return menuDialog(ui, app, battle_, *view_);
      case Dialog::concede: return concedeDialog(ui, battle_);
      case Dialog::log: return unless(log_.drawDialog(ui, battle_));
      case Dialog::result: return resultDialog(ui, app, battle_, *view_, fortunes_);
      case Dialog::forces:
        return unless(
            dialog(ui, "Forces", 420, [&](Rect& column) { view_->drawForces(ui, column, FLT_MAX); }, onPanel));
      case Dialog::hint:
        if (battle_.ready()) hint_.give(ui, battle_);
        break;
      case Dialog::share: share_.open(ui, app, battle_.record()); break;
      case Dialog::privateLink: share_.openPrivate(ui, app, battle_.record()); break;
    }
    return Dialog::none;
  }

  Battle battle_;
  std::unique_ptr<GameView> view_;
  MapView map_;
  Ruler ruler_;
  Log log_;
  Hint hint_;
  ShareDialog share_;
  PasteDialog paste_;
  std::optional<ReplayControls> replay_;
  Fortunes fortunes_;
  Dialog dialog_ = Dialog::none;
  std::pair<PieceId, PieceId> followed_{nobody, nobody};
  bool posted_;
  bool measuring_ = false;
  bool finished_ = false;
};

}  // namespace

std::unique_ptr<Screen> battleScreen(Match match, std::string key, std::size_t seen) {
  return std::make_unique<BattleScreen>(std::move(match), std::move(key), seen, false);
}

std::unique_ptr<Screen> replayScreen(Match match) {
  return std::make_unique<BattleScreen>(std::move(match), "", 0, true);
}

}  // namespace mettle::ui
