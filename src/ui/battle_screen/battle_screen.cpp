#include "ui/battle_screen/battle_screen.hpp"

#include "core/changes.hpp"
#include "ui/battle_screen/menu_dialog.hpp"
#include "ui/game_views/views.hpp"
#include "ui/kit/containers.hpp"
#include "ui/shell/screens.hpp"
#include "ui/shell/settings.hpp"

namespace mettle::ui {

BattleScreen::BattleScreen(Match match, Keeper keeper, std::size_t seen, bool replay)
    : battle_(std::move(match), std::move(keeper), seen), dialog_(battle_.moveIsReady(), replay) {
  if (replay) replay_.emplace(battle_);
  if (battle_.table() != nullptr) tablePanel_.emplace(*battle_.table());
}

bool BattleScreen::hasReferee() const {
  const std::optional<TableView>& view = battle_.record().atTable;
  return (battle_.setup().playMode.refereed && (!view || view->referee)) || offMap();
}

void BattleScreen::draw(Ui& ui, App& app) {
  if (!replay_) takeKeys(ui);
  catchUp(ui, app);
  // By now it has been saved.
  if (!replay_ && ui.wentBack()) battle_.leave(app);

  const int version = battle_.version();
  drawLayout(ui, app);

  log_.announce(ui);
  drawDialogs(ui, app);
  // What follows from the player's choice is not left to the next frame.
  if (battle_.version() != version) preparing_ = true;
}

GameView& BattleScreen::view() {
  const std::size_t pieces = battle_.match().table().pieces.size();
  if (pieces != piecesInView_) {
    piecesInView_ = pieces;
    view_ = viewOf(battle_);
  }

  view_->update();
  return *view_;
}

const Rolled* BattleScreen::rolling() const { return std::get_if<Rolled>(battle_.playback().acting(battle_.record())); }

void BattleScreen::takeKeys(Ui& ui) {
  const bool undoPressed = !ui.covered() && ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_Z);
  if (undoPressed && battle_.match().canUndo()) battle_.undo();

  if (ui.shortcut(ImGuiKey_Slash)) dialog_.open(Dialog::shortcuts);
  if (ui.shortcut(ImGuiKey_H)) dialog_.open(Dialog::hint);
  if (ui.shortcut(ImGuiKey_L)) dialog_.open(Dialog::log);
  if (ui.shortcut(ImGuiKey_M)) dialog_.open(Dialog::menu);
}

/// Lets the battle go on, and brings all that follows it up to date.
void BattleScreen::catchUp(Ui& ui, App& app) {
  battle_.holdQuestion(false);
  hint_.update(ui, battle_);
  battle_.tick(ui, app);
  holdNewQuestion(ui);
  if (!replay_) app.background = [this] { return workBetweenFrames(); };
  log_.update(battle_, view());

  const bool resultChanged = dialog_.follow({.moveIsReady = battle_.moveIsReady(), .finished = battle_.finished()});
  if (resultChanged) retrospect_ = retrospectOf(battle_.match());

  if (!hasReferee()) referee_.presiding = false;
  if (changes(wasExploring_, battle_.setup().isDelve() && battle_.shown().round == 0)) orders_.startAfresh();
  followCompany(ui, app);
}

/// A question that ends a wait is asked one frame later, and is worked out in between.
void BattleScreen::holdNewQuestion(Ui& ui) {
  const bool ready = battle_.ready();
  preparing_ = !std::exchange(wasReady_, ready) && ready;

  battle_.holdQuestion(preparing_);
  if (preparing_) ui.animate();
}

/// Does a step, and returns whether there was one.
bool BattleScreen::prepareQuestion() { return !replay_ && !offMap() && prompter_.prepare(battle_); }

void BattleScreen::prepare() {
  // Frames wait for one step of play, and for the question that may follow it, but not for the computer to finish.
  const bool played = !replay_ && battle_.work() != Work::none;
  if (played ? battle_.ready() : prepareQuestion()) return;

  preparing_ = false;
  battle_.holdQuestion(false);
  if (!battle_.ready()) return;

  view();
  wasReady_ = true;
}

/// Once play has stopped, the next question is got ready, even while what led up to it is acted out.
Work BattleScreen::workBetweenFrames() {
  if (const Work played = battle_.work(); played != Work::none) return played;
  if (prepareQuestion()) return Work::more;

  prepare();
  return Work::none;
}

void BattleScreen::drawDialogs(Ui& ui, App& app) {
  const bool tableHasDialog = tablePanel_ && dialog_.current() == Dialog::none && tablePanel_->drawOwnDialogs(ui, app);

  // Those that play itself calls for wait for any that the player has opened.
  if (dialog_.current() == Dialog::none && !share_.isOpen() && !tableHasDialog && !replay_) {
    if (viewAsks() && !referee_.presiding) view().drawCurtain(ui, log_.latest());
    if (!referee_.presiding) dice_.draw(ui, battle_, view());
    if (offMap()) offMapDesk_.drawDialogs(ui, app, battle_, view());
    if (battle_.setup().isDelve()) delve_.drawDialogs(ui, battle_, view());
    referee_.drawDialogs(ui, app, battle_, view());
  }

  share_.draw(ui, app);
  paste_.draw(ui, app);

  if (dialog_.current() != Dialog::targets) targetOdds_.clear();
  if (dialog_.current() != Dialog::concede) conceding_.reset();
  const Dialog next = drawDialog(ui, app);
  if (next != dialog_.current()) {
    dialog_.open(next);
    ui.animate();
  }
}

/// Returns the one to draw next.
Dialog BattleScreen::drawDialog(Ui& ui, App& app) {
  const auto unless = [&](bool closed) { return closed ? Dialog::none : dialog_.current(); };

  switch (dialog_.current()) {
    case Dialog::none: break;
    case Dialog::menu: return menuDialog(ui, app, battle_, view());
    case Dialog::concede: return concedeDialog(ui, battle_, conceding_);
    case Dialog::result: return resultDialog(ui, app, battle_, view(), retrospect_);
    case Dialog::log: return unless(log_.drawDialog(ui, battle_));
    case Dialog::targets: return unless(!battle_.ready() || targetsDialog(ui, battle_, view(), targetOdds_));
    case Dialog::settings: return unless(settingsDialog(ui, app));
    case Dialog::shortcuts: return unless(shortcutsDialog(ui));
    case Dialog::table: return drawTableDialog(ui, app);

    // These three only start something that then draws itself.
    case Dialog::hint:
      if (battle_.ready() && !offMap()) hint_.give(ui, battle_);
      break;
    case Dialog::share:
      if (tablePanel_) {
        tablePanel_->openLink(ui, app);
      } else {
        share_.open(ui, app, battle_.record());
      }
      break;
    case Dialog::privateLink: share_.openPrivate(ui, app, battle_.record()); break;
  }
  return Dialog::none;
}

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
