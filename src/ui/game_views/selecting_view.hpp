#pragma once

#include "ui/battle/deployment_tool.hpp"
#include "ui/battle/hazards.hpp"
#include "ui/battle/move_tool.hpp"

namespace mettle::ui {

/// What the views of all games share: the player selects one of his pieces, and then gives it a path or aims it at an
/// enemy. Any other piece can be hovered over or inspected.
class SelectingView : public GameView {
 public:
  using GameView::wordsFor;
  void update() final;
  PieceId selected() const final { return selected_; }
  PieceId target() const final { return chosen_ ? chosen_->target : nobody; }
  const std::vector<Action>& targets() const final { return offers_; }
  void aim(const Action& attack) final { chosen_ = attack; }
  RollWords wordsFor(const Rolled& rolled) const final;

 protected:
  explicit SelectingView(Battle& battle) : battle_(battle) {}

  // What a game supplies.
  /// Called whenever more of the battle has been shown.
  virtual void catchUp() = 0;
  /// Called after that for a new question, or when there is no longer one. It must `select`, if only `nobody`.
  virtual void beginQuestion() = 0;
  /// Works out `move_`, `offers_` and `chosen_`, which have been cleared, for a new selection. That may be `nobody`.
  virtual void prepareSelection() = 0;
  /// For any roll but those of a story, which are alike in every game.
  virtual RollWords wordsOfRoll(const Rolled& rolled) const = 0;
  /// Drops whatever else the Escape key puts an end to.
  virtual void cancel() {}
  /// The selected piece's attack on this piece, if it has one.
  virtual std::optional<Action> attackOn(PieceId enemy) const = 0;
  /// Whether a path is being shown.
  virtual bool walking() const { return move_ && !move_->path().empty(); }

  /// What is being asked, if the battle is ready for an answer.
  Asking asking() const;
  /// Whether it is on the field, and belongs to the player who is being asked.
  bool isOwn(PieceId id) const;
  const Field& field() const { return battle_.field(); }
  const std::string& nameOf(PieceId id) const { return battle_.match().nameOf(id); }
  std::string goals() const;
  void submit(Ui& ui, const Action& action) { battle_.submit(ui, std::array{action}); }

  /// Starts afresh with this piece, even if it is selected already.
  void select(PieceId id);
  void toggleInspection(PieceId id);
  /// Call first in `point`. It notes what is hovered over, and answers the Escape key.
  void followPointer(const Ui& ui, const Pointing& pointing);

  /// The selected piece's move along the path that is being shown.
  Action plannedMove() const { return {.verb = Verb::move, .piece = selected_, .path = move_->path()}; }
  /// The attack on the enemy under the pointer, or else the chosen one.
  std::optional<Action> attackPointedAt() const;
  /// The same, unless a path is being shown in its place.
  std::optional<Action> attackInMind() const;
  bool isOffered(PieceId enemy) const;
  /// The ring of an enemy who is offered, while this is the attack that is marked.
  static Aim ringOf(PieceId enemy, const std::optional<Action>& attack);
  /// The piece that is hovered over or inspected, unless a path or the tag of an attack on it is being shown.
  PieceId pieceToName(const std::optional<Action>& attack) const;
  /// Marks the cells of the selected piece's reach where it could be attacked.
  void drawHazards(Ui& ui, const Camera& camera, Icon signOfShot);
  /// Their line in a legend, if they have been drawn.
  void addHazardsTo(Legend& legend) const;
  /// On the map, and for a screen reader.
  void showLegend(Ui& ui, const Camera& camera, const Legend& legend) const;
  /// The pale blue disc under a piece that can take an order.
  static void drawOrderRing(Vec centre, float radius);

  Battle& battle_;
  PieceId selected_ = nobody;
  /// A piece that was pressed but cannot be selected.
  PieceId inspected_ = nobody;
  PieceId hovered_ = nobody;
  /// What the selected piece can do besides moving, and which of those the gold button takes.
  std::vector<Action> offers_;
  std::optional<Action> chosen_;
  /// None unless the selected piece may move.
  std::optional<MoveTool> move_;
  DeploymentTool deployment_;

 private:
  using MarkedCells = std::vector<std::pair<Cell, Hazard>>;
  Gradual<MarkedCells> findHazards() const;

  Battle::Seen seen_;
  /// Found when they are first drawn.
  std::optional<Gradual<MarkedCells>> hazards_;
};

}  // namespace mettle::ui
