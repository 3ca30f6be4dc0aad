#pragma once

#include "render/labels.hpp"
#include "render/tokens.hpp"
#include "ui/battle/battle.hpp"
#include "ui/kit/choice.hpp"
#include "ui/map/map_view.hpp"
#include "ui/odds/odds_panel.hpp"
#include "ui/words/log_words.hpp"

namespace mettle::ui {

/// The choice that submits an action, and is refused if the action would be.
Choice choiceOf(Battle& battle, std::string label, const Action& action, std::optional<Icon> icon = std::nullopt);

/// What the player is being asked.
struct Decision {
  std::string heading;
  std::string hint;
  /// The gold button: the sensible thing.
  Choice primary;
  std::optional<Choice> secondary;
  /// Lesser choices, above those two.
  std::vector<Choice> extras;
  /// Whether the player is free to give any order, and so could give one to all his pieces.
  bool open = false;

  /// Whether the gold button ends the player's moves or orders.
  bool finishes = false;
  /// Whether the hint tells of a danger.
  bool warns = false;

  /// Gives the gold button to this choice, and makes the one that had it the second.
  void prefer(Choice choice) {
    secondary = std::move(primary);
    primary = std::move(choice);
    finishes = false;
  }
};

/// The steps of a round, for the phase bar.
struct Phases {
  std::vector<std::string> names;
  /// None before the first round.
  std::optional<std::size_t> current;
};

/// How a piece is to be drawn.
struct Pose {
  Vec centre;
  float radius = 0;
  float opacity = 1;
  /// The way that it faces on the screen, if it has a front.
  Vec facing{0, -1};
  /// On a card, every piece is the same size.
  bool onMap = false;
};

/// All of the battle screen that differs from game to game. A view draws from `Battle::shown()`, asks the game's own
/// judge what is legal, and changes things only by `Battle::submit`.
class GameView {
 public:
  virtual ~GameView() = default;

  /// Catches up with the battle. It is called before anything is drawn, and again after anything that may have acted.
  virtual void update() = 0;

  // The phase bar, and the forces.
  virtual Phases phases() const = 0;
  /// The order of play, in one row.
  virtual void drawOrder(Ui& ui, Rect row) const = 0;
  virtual void drawForces(Ui& ui, Rect& column) = 0;
  /// What a player has left to play with, in the room beside his name. Returns the width taken from its right.
  virtual float drawStanding(Ui& /*ui*/, Rect /*row*/, Seat /*seat*/) const { return 0; }
  /// Selects or inspects a piece, as pressing its card does.
  virtual void pick(PieceId piece) = 0;

  // The map.
  virtual PieceId selected() const = 0;
  /// The target that the selected piece has in mind, which the camera keeps in view with it.
  virtual PieceId target() const = 0;
  virtual bool grabs(PieceId piece) const = 0;
  virtual void point(Ui& ui, const Pointing& pointing) = 0;
  virtual void drawUnderPieces(Ui& ui, const Camera& camera) = 0;
  virtual void drawPiece(const Ui& ui, PieceId piece, const Pose& pose) const = 0;
  virtual void drawOverPieces(Ui& ui, const Camera& camera) = 0;
  /// A piece's class and state, in a few words.
  virtual std::string describe(PieceId piece) const = 0;

  // The decision, while the battle is ready for one.
  virtual Decision decision() = 0;
  /// The attacks that the selected piece has, and the odds of one.
  virtual const std::vector<Action>& targets() const = 0;
  virtual OddsTable oddsOf(const Action& attack) const = 0;
  /// Makes it the one that the gold button takes.
  virtual void aim(const Action& attack) = 0;
  /// The odds of what the player has in mind, if it has any.
  virtual std::optional<OddsTable> oddsInMind() = 0;
  /// Whatever helps with the decision when there are none, cut from the top of the column.
  virtual void drawNotes(Ui& ui, Rect& column) = 0;
  /// Whether the notes hold part of the question, and so cannot be folded away.
  virtual bool asksInNotes() const { return false; }
  /// A dialog that keeps a secret until the right player is looking. `latest` is the last thing in the log.
  virtual void drawCurtain(Ui& /*ui*/, std::string_view /*latest*/) {}
  /// The viewer's standing choices, in the menu.
  virtual void drawOrders(Ui& ui, Rect& column) = 0;

  // The log.
  virtual RollWords wordsFor(const Rolled& rolled) const = 0;
  /// The event must be one of the record's own, since its words may depend on those before it.
  virtual News wordsFor(const Event& event) const = 0;
};

/// A label over a piece on the map.
void tagPiece(const Ui& ui, const Camera& camera, const Battle& battle, PieceId id, std::string_view text,
              std::string_view detail, Colour fill);

}  // namespace mettle::ui
