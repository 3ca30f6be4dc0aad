#pragma once

#include "ui/battle/deployment_tool.hpp"
#include "ui/battle/move_tool.hpp"
#include "ui/game_views/forces_panel.hpp"
#include "ui/game_views/threat.hpp"
#include "ui/odds/odds_panel.hpp"
#include "ui/odds/soldier_words.hpp"

namespace mettle::ui {

/// Soldiers on the battle screen, in any game: selecting, moving and attacking. soldiers_view.cpp has the selection and
/// the map, and soldiers_decision.cpp has what the player is asked. A game adds its own order of play.
class SoldiersView : public GameView {
 public:
  explicit SoldiersView(Battle& battle) : battle_(battle), shown_(combat()) {}

  void update() override;
  void drawSelection(Ui& ui, Rect rect) override { pick(drawSelectedSoldier(ui, rect, show())); }
  PieceId selected() const override { return selected_; }
  PieceId target() const override { return chosen_ ? chosen_->target : nobody; }
  bool grabs(PieceId piece) const override;
  void point(Ui& ui, const Pointing& pointing) override;
  void drawUnderPieces(Ui& ui, const Camera& camera) override;
  void drawPiece(const Ui& ui, PieceId piece, Vec centre, float radius, float opacity) const override;
  void drawOverPieces(Ui& ui, const Camera& camera) override;
  std::string describe(PieceId piece) const override { return words_[piece].whole; }
  const std::vector<Action>& targets() const override { return offers_; }
  OddsTable oddsOf(const Action& attack) const override;
  void aim(const Action& attack) override { chosen_ = attack; }
  void drawAdvice(Ui& ui, Rect rect) override;
  RollWords wordsFor(const Rolled& rolled) const override { return soldierWords(shown_, battle_.setup(), rolled); }
  News wordsFor(const Event& event) const override { return soldierNews(shown_, battle_.setup(), event); }

 protected:
  /// The piece to select for a new question.
  virtual PieceId obviousSelection() = 0;
  /// Whether the viewer may select this piece of his own now.
  virtual bool selectable(PieceId id) const;
  /// The offer that the gold button takes unless the player picks another.
  virtual std::optional<Action> obviousOffer() const;
  /// The attack that the selected piece would usually make on an enemy now, for saying why it cannot.
  virtual Verb usualAttack() const = 0;
  /// Whether the path being chosen leaves it an attack before the enemy's next move.
  virtual bool attacksAfterMove() const = 0;
  /// What to tell the player about the selected piece, when there are no odds to show.
  virtual std::string advice() const = 0;

  Battle& battle() const { return battle_; }
  const brigandine::SoldierGame& soldiers() const { return *battle_.match().soldierGame(); }
  const brigandine::Combat& combat() const { return soldiers().combat(); }
  SoldiersOnShow show() const { return {battle_, shown_, soldiers(), words_, selected_, inspected_}; }
  /// What is being asked, if the battle is ready for an answer.
  Asking asking() const { return battle_.ready() ? battle_.match().prompt().asking : Asking::nothing; }
  Objection judge(const Action& action) const { return battle_.match().judge(action); }
  bool isOwn(PieceId id) const {
    return battle_.ready() && combat().onField(id) && combat().piece(id).seat == battle_.viewer();
  }
  const std::string& nameOf(PieceId id) const { return combat().soldier(id).name; }
  const std::optional<MoveTool>& move() const { return move_; }
  const std::vector<Action>& offers() const { return offers_; }
  void pick(PieceId id);

  /// The decision about the selected piece, whose player can finish with `done`.
  Decision soldierDecision(std::string heading, Choice done);
  Decision resistDecision();
  /// B28
  void drawStandingOrder(Ui& ui, Rect& column);

 private:
  /// The odds and dangers of the path or attack in mind, kept until that changes.
  struct Prospect {
    Action about;
    std::optional<OddsTable> odds;
    std::vector<Danger> dangers;
  };

  void select(PieceId id);
  void pointAtEnemy(Ui& ui, const Pointing& pointing, const Action& attack);
  void commit(Ui& ui, const Action& action);
  void commitMove(Ui& ui) { commit(ui, {.verb = Verb::move, .piece = selected_, .path = move_->path()}); }
  /// The change of weapon that an action calls for, if the game allows it.
  std::optional<Action> drawFor(const Action& action) const;
  /// What pressing this enemy would do, if it would not be to walk up to him.
  std::optional<Action> attackOn(PieceId target) const;
  /// The attack that the advice is about.
  std::optional<Action> attackInMind() const;
  /// Whether a path is being shown. One that is refused gives way to a chosen attack.
  bool walking() const { return move_ && !move_->path().empty() && (move_->legal() || move_->proposed() || !chosen_); }
  void drawThreat(const Camera& camera);
  void drawPlan(Ui& ui, const Camera& camera);
  void drawLegendOfShades(Ui& ui, const Camera& camera) const;
  void drawName(const Ui& ui, const Camera& camera, PieceId id) const;

  std::string labelOf(const Action& attack) const;
  void addAlternatives(Decision& asked);
  const Prospect& prospect();
  std::optional<OddsTable> oddsAfterMove(const brigandine::Combat& there) const;
  void drawWeapons(Ui& ui, Rect& column);

  Battle& battle_;
  brigandine::SoldierScene shown_;
  std::vector<PieceWords> words_;
  Battle::Seen seen_;
  PieceId selected_ = nobody;
  PieceId inspected_ = nobody;
  PieceId hovered_ = nobody;
  std::vector<Action> offers_;
  /// The enemies whom the selected piece could walk up to.
  std::vector<PieceId> reachable_;
  std::optional<Action> chosen_;
  std::optional<Action> bestCharge_;
  std::optional<MoveTool> move_;
  Region chargeBand_;
  DeploymentTool deployment_;
  std::optional<Threat> threat_;
  std::optional<Prospect> prospect_;
};

}  // namespace mettle::ui
