#pragma once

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
  /// Lesser choices, along the bottom of the map.
  std::vector<Choice> extras;
  /// Whether the player is free to give any order, and so could give one to all his pieces.
  bool open = false;

  /// Gives the gold button to this choice, and makes the one that had it the second.
  void prefer(Choice choice) {
    secondary = std::move(primary);
    primary = std::move(choice);
  }
};

/// The steps of a round, for the phase bar.
struct Phases {
  std::vector<std::string> names;
  /// None before the first round.
  std::optional<std::size_t> current;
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
  virtual void drawForces(Ui& ui, Rect& column, float room) = 0;
  /// The selected piece and its fellows, for a small screen.
  virtual void drawSelection(Ui& ui, Rect rect) = 0;

  // The map.
  virtual PieceId selected() const = 0;
  /// The target that the selected piece has in mind, which the camera keeps in view with it.
  virtual PieceId target() const = 0;
  virtual bool grabs(PieceId piece) const = 0;
  virtual void point(Ui& ui, const Pointing& pointing) = 0;
  virtual void drawUnderPieces(Ui& ui, const Camera& camera) = 0;
  virtual void drawPiece(const Ui& ui, PieceId piece, Vec centre, float radius, float opacity) const = 0;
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
  /// On parchment: the odds, or whatever else helps with it.
  virtual void drawAdvice(Ui& ui, Rect rect) = 0;
  /// Whether the advice needs the room of the panel beside it as well.
  virtual bool adviceSpreads() const { return false; }
  /// A dialog that keeps a secret until the right player is looking. `latest` is the last thing in the log.
  virtual void drawCurtain(Ui& /*ui*/, std::string_view /*latest*/) {}
  /// The viewer's standing choices, in the menu.
  virtual void drawOrders(Ui& ui, Rect& column) = 0;

  // The log.
  virtual RollWords wordsFor(const Rolled& rolled) const = 0;
  virtual News wordsFor(const Event& event) const = 0;
};

/// A label over a piece on the map.
void tagPiece(const Ui& ui, const Camera& camera, const Battle& battle, PieceId id, std::string_view text,
              std::string_view detail, Colour fill);

}  // namespace mettle::ui
