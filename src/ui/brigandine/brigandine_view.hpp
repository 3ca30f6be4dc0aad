#pragma once

#include "ui/battle/deployment_tool.hpp"
#include "ui/battle/move_tool.hpp"
#include "ui/brigandine/battle_words.hpp"
#include "ui/brigandine/forces_panel.hpp"
#include "ui/brigandine/threat.hpp"

namespace mettle::ui {

/// Brigandine on the battle screen. brigandine_view.cpp has the selection and the map, and brigandine_decision.cpp
/// has what the player is asked.
class BrigandineView final : public GameView {
 public:
  explicit BrigandineView(Battle& battle) : battle_(battle), shown_(game().fray()) {}

  void update() override;

  Phases phases() const override;
  void drawOrder(Ui& ui, Rect row) const override { drawInitiative(ui, row, show()); }
  void drawForces(Ui& ui, Rect& column, float room) override { pick(drawSquads(ui, column, room, show())); }
  void drawSelection(Ui& ui, Rect rect) override { pick(drawSelectedSoldier(ui, rect, show())); }

  PieceId selected() const override { return selected_; }
  PieceId target() const override { return chosen_ ? chosen_->target : nobody; }
  bool grabs(PieceId piece) const override;
  void point(Ui& ui, const Pointing& pointing) override;
  void drawUnderPieces(Ui& ui, const Camera& camera) override;
  void drawPiece(const Ui& ui, PieceId piece, Vec centre, float radius, float opacity) const override;
  void drawOverPieces(Ui& ui, const Camera& camera) override;
  std::string describe(PieceId piece) const override;

  Decision decision() override;
  void drawAdvice(Ui& ui, Rect rect) override;
  void drawOrders(Ui& ui, Rect& column) override;

  RollWords wordsFor(const Rolled& rolled) const override { return wordsForRoll(shown_, battle_.setup(), rolled); }
  std::string wordsFor(const Event& event) const override { return wordsForEvent(shown_, battle_.setup(), event); }

 private:
  const brigandine::Game& game() const { return std::get<brigandine::Game>(battle_.match().game()); }
  const brigandine::Fray& fray() const { return game().fray(); }
  const Field& field() const { return battle_.field(); }
  FrayOnShow show() const { return {battle_, shown_, game(), selected_, inspected_}; }
  /// What is being asked, if the battle is ready for an answer.
  Asking asking() const { return battle_.ready() ? game().prompt().asking : Asking::nothing; }
  bool attacking() const {
    return asking() == Asking::shots || asking() == Asking::melee || asking() == Asking::declaration;
  }
  bool isOwn(PieceId id) const {
    return battle_.ready() && fray().onField(id) && fray().piece(id).seat == game().prompt().seat;
  }
  const std::string& nameOf(PieceId id) const { return game().nameOf(id); }

  void select(PieceId id);
  void pick(PieceId id);

  void pointAttack(Ui& ui, const Pointing& pointing);
  void commitMove(Ui& ui);
  /// The selected piece's attack on this target, legal or not.
  Action attackOn(PieceId target) const;
  /// The attack that the advice and the gold button are about.
  std::optional<Action> attackInMind() const;

  void submit(Ui& ui, const Action& action) { battle_.submit(ui, std::array{action}); }
  void endMoves(Ui& ui);
  Decision moveDecision();
  Decision attackDecision();
  OddsTable oddsOfAttack(const Action& action) const;
  std::optional<OddsTable> oddsAfterMove() const;
  void drawWeapons(Ui& ui, Rect& column);

  Battle& battle_;
  brigandine::Fray shown_;
  Battle::Seen seen_;
  /// The round, phase and seat that the selection was made for.
  std::tuple<int, int, Seat> turn_;
  PieceId selected_ = nobody;
  PieceId inspected_ = nobody;
  PieceId hovered_ = nobody;
  std::vector<Action> offers_;
  std::optional<Action> chosen_;

  std::optional<MoveTool> move_;
  DeploymentTool deployment_;
  std::optional<Threat> threat_;
};

}  // namespace mettle::ui
