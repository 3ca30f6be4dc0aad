#pragma once

#include "ui/battle/coach.hpp"
#include "ui/battle_screen/dialogs.hpp"
#include "ui/battle_screen/log.hpp"
#include "ui/battle_screen/map_area.hpp"
#include "ui/battle_screen/replay_controls.hpp"
#include "ui/battle_screen/result_dialog.hpp"
#include "ui/referee/off_map_desk.hpp"
#include "ui/referee/real_dice.hpp"
#include "ui/sharing/sharing.hpp"

namespace mettle::ui {

/// The battle screen for any game: phase bar, forces, map, log, advice and decision. Other folders reach it through
/// ui/shell/screens.hpp.
class BattleScreen final : public Screen {
 public:
  BattleScreen(Match match, Keeper keeper, std::size_t seen, bool replay);

  void draw(Ui& ui, App& app) override;

 private:
  // battle_screen.cpp: each frame's steps, and the dialogs.
  /// Caught up with whatever has just been done.
  GameView& view();
  bool offMap() const { return battle_.setup().playMode.offMap; }
  bool hasReferee() const { return battle_.setup().playMode.refereed || offMap(); }
  /// As it was when this frame began.
  bool finished() const { return dialog_.milestones().finished; }
  /// The roll that is being acted out, if one is.
  const Rolled* rolling() const;
  void takeKeys(Ui& ui, App& app);
  void catchUp(Ui& ui, App& app);
  void drawDialogs(Ui& ui, App& app);
  Dialog drawDialog(Ui& ui, App& app);

  // layouts.cpp: where everything goes.
  void drawWide(Ui& ui, App& app, Rect screen);
  void drawWideHeader(Ui& ui, App& app, Rect& screen, float sideWidth);
  void drawWideStrip(Ui& ui, App& app, Rect strip, Rect field);
  void drawCompact(Ui& ui, App& app, Rect screen);
  Rect cutCompactPanel(Rect& screen);
  void drawCompactHeader(Ui& ui, App& app, Rect& screen, const Phases& phases);
  void drawLogUnderMap(Ui& ui, Rect& screen);
  Rect drawHeader(Ui& ui, App& app, Rect& screen, std::string_view title, float titleWidth, float shareWidth);
  Rect drawField(Ui& ui, App& app, Rect rect, bool framed);
  void drawRollOver(Ui& ui, Rect field, const Rolled& rolled);

  // questions.cpp: what the player is asked, and the advice beside it.
  /// Whether the question is one that the game's own view asks.
  bool viewAsks();
  bool adviceSpreads() { return viewAsks() && view().adviceSpreads(); }
  Choice choiceToOpen(std::string label, Dialog dialog);
  void findGroupOrder();
  Decision playersDecision();
  Decision decision(App& app);
  void ask(Ui& ui, App& app, Rect panel, Rect field, bool inOneRow);
  void drawAdvice(Ui& ui, Rect rect);
  void drawRollAdvice(Ui& ui, Rect rect, const Rolled& rolled);

  Battle battle_;
  DialogState dialog_;
  /// It is made afresh when the referee adds a piece, or takes that back.
  std::unique_ptr<GameView> view_;
  std::size_t piecesInView_ = 0;

  MapArea map_;
  OffMapDesk offMapDesk_;
  RefereeDesk referee_;
  RealDice dice_;
  Coach coach_;
  Log log_;
  Hint hint_;
  ShareDialog share_;
  PasteDialog paste_;
  std::optional<ReplayControls> replay_;

  Retrospect retrospect_;
  std::vector<OddsTable> targetOdds_;
  std::optional<Side> conceding_;
  /// What all of the player's pieces can do at once, for the question that was last `seen_`.
  std::optional<Choice> groupOrder_;
  Battle::Seen seen_;
};

}  // namespace mettle::ui
