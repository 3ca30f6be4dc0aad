#pragma once

#include "ui/game_views/command_panel.hpp"
#include "ui/game_views/formation.hpp"
#include "ui/game_views/selecting_view.hpp"
#include "ui/odds/bravado_words.hpp"

namespace mettle::ui {

/// Bravado! on the battle screen. bravado_view.cpp has the selection and the pointer, bravado_map.cpp what is drawn on
/// the map, and bravado_decision.cpp what the player is asked.
class BravadoView final : public SelectingView {
 public:
  explicit BravadoView(Battle& battle)
      : SelectingView(battle), shown_(unitScene()), unhindered_(unitScene()), desk_(battle, ai::urgencyIn(game())) {}

  Phases phases() const override { return desk_.phases(); }
  void drawOrder(Ui& ui, Rect row) const override { desk_.drawBids(ui, row); }
  void drawForces(Ui& ui, Rect& column) override { pick(drawCommands(ui, column, show()), false); }
  float drawStanding(Ui& ui, Rect row, Seat seat) const override { return desk_.drawStanding(ui, row, seat); }
  void pick(PieceId id) override { pick(id, false); }

  bool grabs(PieceId piece) const override;
  void point(Ui& ui, const Pointing& given) override;
  void drawUnderPieces(Ui& ui, const Camera& camera) override;
  void drawPiece(const Ui& ui, PieceId piece, const Pose& pose) const override;
  void drawOverPieces(Ui& ui, const Camera& camera) override;
  std::string describe(PieceId piece) const override;

  Decision decision() override;
  OddsTable oddsOf(const Action& attack) const override { return oddsTableOf(game(), attack); }
  std::optional<OddsTable> oddsInMind() override;
  void drawNotes(Ui& ui, Rect& column) override;
  bool asksInNotes() const override { return asking() == Asking::bid; }
  void drawCurtain(Ui& ui, std::string_view latest) override { desk_.drawCurtain(ui, latest); }
  void drawOrders(Ui& ui, Rect& column) override;

  using SelectingView::wordsFor;
  RollWords wordsOfRoll(const Rolled& rolled) const override { return commandWords(battle_.match(), rolled); }
  News wordsFor(const Event& event) const override { return commandNews(battle_.match(), event); }

 private:
  /// The shading for a piece that is being looked at.
  struct Survey {
    Gradual<Region> reach;
    Gradual<Region> range;
  };

  /// The move of the selected unit and its companions.
  struct FormationPlan {
    /// Where the selected unit's path ended when it was worked out.
    Point end;
    FormationMove move;
  };

  const bravado::Game& game() const { return std::get<bravado::Game>(battle_.match().game()); }
  const bravado::UnitScene& unitScene() const { return game().unitScene(); }
  const bravado::Era& eraOf(Seat seat) const {
    return std::get<bravado::Forces>(battle_.setup().forces).rosters[seat].era;
  }
  UnitsOnShow show() const { return {battle_, shown_, selected_, desk_}; }
  bool isFriend(PieceId id) const { return shown_.piece(id).side == battle_.setup().players[battle_.viewer()].side; }
  bool mayMove(PieceId id) const { return !game().coursesOf(id).empty(); }
  bool awaitsOrder(PieceId id) const { return asking() == Asking::orders && game().canAct(id); }

  // bravado_view.cpp
  void catchUp() override;
  void beginQuestion() override;
  void prepareSelection() override;
  void cancel() override;
  /// The best of them, if there are two.
  std::optional<Action> attackOn(PieceId enemy) const override;
  PieceId obviousSelection() const;
  PieceId nextUnitToOrder() const;
  void prepareMove(Courses courses);
  bool selectable(PieceId id) const;
  void pick(PieceId id, bool adding);
  void toggleCompanion(PieceId id);
  bool pointsThrough(PieceId id) const;
  void beginDrag(PieceId id);
  /// The units that could still be moved in these orders.
  std::vector<PieceId> unitsToMove() const;
  bool leadsLine(PieceId id) const;
  void dragLine(Pointing& pointing);
  void pointFacing(Ui& ui, const Pointing& pointing);
  void pressPiece(Ui& ui, const Pointing& pointing);
  void pressEnemy(Ui& ui, PieceId enemy);
  void pointPath(Ui& ui, Pointing pointing, bool joining);
  void planFormation();
  /// Why the formation cannot follow the path, if it cannot.
  Remark obstacle() const;
  void commitMove(Ui& ui);

  // bravado_map.cpp
  PieceId pieceToSurvey() const;
  Survey surveyOf(PieceId id) const;
  void drawSurvey(Ui& ui, const Camera& camera, PieceId id);
  void drawCommandRange(const Camera& camera, PieceId commander, const Region& range) const;
  void drawArcOf(const Camera& camera, PieceId id, Point facing) const;
  void drawPlan(Ui& ui, const Camera& camera);
  void drawSmokeAndStraps(const Camera& camera) const;
  Icon ghostIconOf(PieceId id) const;
  void drawCompanionGhosts(const Ui& ui, const Camera& camera) const;
  void drawAttack(const Ui& ui, const Camera& camera, const Action& attack) const;
  void drawPathLabel(Ui& ui, const Camera& camera) const;

  // bravado_decision.cpp
  Choice turning(PieceId id);
  Decision facingDecision();
  Decision confirmationOfMove();
  Decision deploymentDecision();
  Decision commanderDecision();
  Decision ordersDecision();
  void addAttack(Decision& asked, const Action& attack);
  void addForming(Decision& asked);
  void addGrouping(Decision& asked);
  void drawUnitNotes(Ui& ui, Rect& column) const;

  bravado::UnitScene shown_;
  /// The position without the selected unit's companions, whose places it may move into.
  bravado::UnitScene unhindered_;
  CommandDesk desk_;
  /// The other units that move with the selected one.
  std::vector<PieceId> companions_;
  /// Whether pressing a unit adds it to them.
  bool gathering_ = false;
  /// Whether they are together only because their commander is being dragged.
  bool draggingLine_ = false;
  std::optional<FormationPlan> formation_;
  /// The move that would keep a commander with his units.
  std::optional<Action> following_;
  /// The unit being turned, and the facing under the pointer.
  PieceId turning_ = nobody;
  Point facing_;
  std::map<PieceId, Survey> surveys_;
};

}  // namespace mettle::ui
