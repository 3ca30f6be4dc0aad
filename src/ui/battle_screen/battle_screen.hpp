#pragma once

#include "ui/battle/coach.hpp"
#include "ui/battle/prompter.hpp"
#include "ui/battle_screen/dialogs.hpp"
#include "ui/battle_screen/forces_card.hpp"
#include "ui/battle_screen/log.hpp"
#include "ui/battle_screen/map_area.hpp"
#include "ui/battle_screen/orders_card.hpp"
#include "ui/battle_screen/replay_controls.hpp"
#include "ui/battle_screen/result_dialog.hpp"
#include "ui/battle_screen/tale_card.hpp"
#include "ui/delve/delve_desk.hpp"
#include "ui/referee/off_map_desk.hpp"
#include "ui/referee/real_dice.hpp"
#include "ui/sharing/sharing.hpp"
#include "ui/table/table_panel.hpp"

namespace mettle::ui {

/// The battle screen for any game: a bar, and the map with its cards. Other folders reach it through
/// ui/shell/screens.hpp.
class BattleScreen final : public Screen {
 public:
  BattleScreen(Match match, Keeper keeper, std::size_t seen, bool replay);

  void draw(Ui& ui, App& app) override;
  bool isPreparing() const override { return preparing_; }
  void prepare() override;

 private:
  // battle_screen.cpp: each frame's steps, and the dialogs.
  /// Caught up with whatever has just been done.
  GameView& view();
  bool offMap() const { return battle_.setup().playMode.offMap; }
  /// Whether someone at this screen has a referee's powers.
  bool hasReferee() const;
  bool isCoached() const { return battle_.setup().playMode.coached && !replay_ && !finished(); }
  /// As it was when this frame began.
  bool finished() const { return dialog_.milestones().finished; }
  /// The roll that is being acted out, if one is.
  const Rolled* rolling() const;
  void takeKeys(Ui& ui);
  void catchUp(Ui& ui, App& app);
  void holdNewQuestion(Ui& ui);
  bool prepareQuestion();
  Work workBetweenFrames();
  void drawDialogs(Ui& ui, App& app);
  Dialog drawDialog(Ui& ui, App& app);

  // layouts.cpp: where everything goes.
  void drawLayout(Ui& ui, App& app);
  void drawMapWithCards(Ui& ui, App& app, Rect field);
  void drawTableWithCards(Ui& ui, App& app, Rect field);
  void drawWithSheet(Ui& ui, App& app, Rect field, Berth berth);
  void drawMap(Ui& ui, App& app, MapStage stage);
  void drawRollOver(Ui& ui, Rect field);
  /// Notes what lies over the map, for the next frame's pointer and labels.
  void noteCovers(Ui& ui, const std::vector<Rect>& covers);

  // top_bar.cpp
  void drawTopBar(Ui& ui, App& app, Rect& screen, Berth berth);
  void drawWideBar(Ui& ui, Rect bar);
  /// Sharing, the log and, if asked for, the map's tools. They are cut from the right of the row.
  void drawBarButtons(Ui& ui, Rect& row, bool withTools);
  /// On a small screen, one line for the last roll and for how the sides stand.
  void drawTicker(Ui& ui, Rect row);
  /// What has no other room on a small screen.
  void drawMore(Ui& ui, Rect& column);

  // questions.cpp: what the player is asked, and the advice beside it.
  /// Whether the question is one that the game's own view asks.
  bool viewAsks();
  Choice choiceToOpen(std::string label, Dialog dialog);
  Decision playersDecision(Ui& ui);
  Decision decision(Ui& ui, App& app);
  void addAdvice(Ui& ui, Orders& orders);
  void addAdviceOnRoll(Ui& ui, Orders& orders, const Rolled& rolled);
  /// Returns where the parchment is.
  Rect ask(Ui& ui, App& app, Rect room, Berth berth);

  // at_table.cpp: for a live table.
  /// Of the card that shows who is there; 0 with no table.
  float widthOfTableCard() const;
  void drawTableCard(Ui& ui, Rect card);
  void drawPointButton(Ui& ui, Rect rect);
  Dialog drawTableDialog(Ui& ui, App& app);
  void followCompany(Ui& ui, App& app);
  std::optional<Decision> tablesDecision(App& app);
  std::optional<Decision> takeBackDecision();
  Decision waitingDecision(App& app);

  Battle battle_;
  DialogState dialog_;
  /// It is made afresh when the referee adds a piece, or takes that back.
  std::unique_ptr<GameView> view_;
  std::size_t piecesInView_ = 0;

  MapArea map_;
  OrdersCard orders_;
  ForcesCard forces_;
  std::vector<Rect> covers_;
  OffMapDesk offMapDesk_;
  DelveDesk delve_;
  bool wasExploring_ = false;
  RefereeDesk referee_;
  RealDice dice_;
  Coach coach_;
  TaleCard tale_{battle_};
  Log log_;
  Hint hint_;
  ShareDialog share_;
  PasteDialog paste_;
  std::optional<ReplayControls> replay_;
  std::optional<TablePanel> tablePanel_;

  Retrospect retrospect_;
  std::vector<OddsTable> targetOdds_;
  std::optional<Side> conceding_;
  Prompter prompter_;
  bool preparing_ = true;
  /// Whether the battle was ready when it was last drawn or prepared.
  bool wasReady_ = true;
  Battle::Seen seen_;
};

}  // namespace mettle::ui
