#pragma once

#include "ui/battle/deployment_tool.hpp"
#include "ui/battle/move_tool.hpp"
#include "ui/game_views/command_panel.hpp"
#include "ui/game_views/formation.hpp"
#include "ui/odds/bravado_words.hpp"

namespace mettle::ui {

/// Bravado! on the battle screen. bravado_view.cpp has the selection and the map, and bravado_decision.cpp has what
/// the player is asked.
class BravadoView final : public GameView {
 public:
  explicit BravadoView(Battle& battle)
      : battle_(battle), shown_(unitScene()), unhindered_(unitScene()), desk_(battle, ai::urgencyIn(game())) {}

  void update() override;

  Phases phases() const override { return desk_.phases(); }
  void drawOrder(Ui& ui, Rect row) const override { desk_.drawBids(ui, row); }
  void drawForces(Ui& ui, Rect& column, float) override { pick(drawCommands(ui, column, show()), false); }
  void drawSelection(Ui& ui, Rect rect) override { pick(drawCommandStrip(ui, rect, show()), false); }

  PieceId selected() const override { return selected_; }
  PieceId target() const override { return chosen_ ? chosen_->target : nobody; }
  bool grabs(PieceId piece) const override;
  void point(Ui& ui, const Pointing& given) override;
  void drawUnderPieces(Ui& ui, const Camera& camera) override;
  void drawPiece(const Ui& ui, PieceId piece, Vec centre, float radius, float opacity) const override;
  void drawOverPieces(Ui& ui, const Camera& camera) override;
  std::string describe(PieceId piece) const override;

  Decision decision() override;
  const std::vector<Action>& targets() const override { return offers_; }
  OddsTable oddsOf(const Action& attack) const override { return oddsTableOf(game(), attack); }
  void aim(const Action& attack) override { chosen_ = attack; }
  void drawAdvice(Ui& ui, Rect rect) override;
  bool adviceSpreads() const override { return asking() == Asking::bid; }
  void drawCurtain(Ui& ui, std::string_view latest) override { desk_.drawCurtain(ui, latest); }
  void drawOrders(Ui& ui, Rect& column) override;

  RollWords wordsFor(const Rolled& rolled) const override { return commandWords(battle_.match(), rolled); }
  News wordsFor(const Event& event) const override { return commandNews(battle_.match(), event); }

 private:
  /// The shading for a piece that is being looked at.
  struct Survey {
    Region reach;
    Region range;
  };

  const bravado::Game& game() const { return std::get<bravado::Game>(battle_.match().game()); }
  const bravado::UnitScene& unitScene() const { return game().unitScene(); }
  const Field& field() const { return battle_.field(); }
  /// What is being asked, if the battle is ready for an answer.
  Asking asking() const { return battle_.ready() ? game().prompt().asking : Asking::nothing; }
  UnitsOnShow show() const { return {battle_, shown_, selected_, desk_}; }
  bool isOwn(PieceId id) const {
    return battle_.ready() && unitScene().onField(id) && unitScene().piece(id).seat == battle_.viewer();
  }
  const std::string& nameOf(PieceId id) const { return game().nameOf(id); }

  PieceId obviousSelection() const;
  void select(PieceId id);
  void pick(PieceId id, bool adding);
  void pointAtEnemy(Ui& ui, PieceId enemy);
  void pointFacing(Ui& ui, const Pointing& pointing);
  void planFormation();
  /// Why the formation cannot follow the path, if it cannot.
  std::string obstacle() const;
  void commitMove(Ui& ui);
  std::optional<Action> bestAttackOn(PieceId target) const;
  std::optional<Action> attackInMind() const;
  Survey surveyOf(PieceId id) const;
  void drawSurvey(const Camera& camera, PieceId id);
  void drawArcOf(const Camera& camera, PieceId id, Point facing) const;

  void submit(Ui& ui, const Action& action) { battle_.submit(ui, std::array{action}); }
  Choice turning(PieceId id);
  Decision commanderDecision();
  Decision ordersDecision();

  Battle& battle_;
  bravado::UnitScene shown_;
  /// The position without the selected unit's companions, whose places it may move into.
  bravado::UnitScene unhindered_;
  CommandDesk desk_;
  Battle::Seen seen_;
  PieceId selected_ = nobody;
  /// The other units that move with the selected one.
  std::vector<PieceId> companions_;
  bool gathering_ = false;
  PieceId inspected_ = nobody;
  PieceId hovered_ = nobody;
  std::vector<Action> offers_;
  std::optional<Action> chosen_;
  /// The move that would keep a commander with his units.
  std::optional<Action> following_;
  /// The unit being turned, and the facing under the pointer.
  PieceId turning_ = nobody;
  Point facing_;
  std::optional<MoveTool> move_;
  /// The companions' move, and where the selected unit's path ended when it was worked out.
  std::optional<std::pair<Point, FormationMove>> formation_;
  DeploymentTool deployment_;
  std::map<PieceId, Survey> surveys_;
};

}  // namespace mettle::ui
