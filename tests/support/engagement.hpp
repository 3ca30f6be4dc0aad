#pragma once

#include "content/shipped.hpp"
#include "games/bravado/game.hpp"
#include "support/boards.hpp"

namespace mettle::test {

/// A unit for a scripted battle. Blue faces east and red west, as nearly as the board lets them.
struct Troop {
  std::string type;
  int column = 0;
  int row = 0;
  bravado::Quality quality = bravado::Quality::trained;
};

/// A game of Bravado! with scripted dice, waiting for the first bids. Each seat has two commanders, then its units.
/// Blue's first commander, piece 0, stands two cells behind its first unit, piece 2; the others are far off.
class Engagement {
 public:
  Engagement(const std::vector<Troop>& blue, const std::vector<Troop>& red, bravado::Options options = {},
             Field field = openField(Board::hex), int seats = 2);

  void roll(const Faces& faces);
  void act(const Action& action);
  std::string judge(const Action& action) const { return ruleOf(game.judge(action)); }
  /// Blue wins the bid on this number and picks piece 0.
  void activate(int number = 2);
  /// Passes to the Bravado test, and throws this.
  void test(int face);
  /// A whole phase in which this commander's player bids 2, does nothing, and throws a 6.
  void idle(PieceId commander);
  /// Changes the position by hand.
  void set(PieceId id, Marker marker, int count = 1);
  void put(PieceId id, int column, int row);
  void face(PieceId id, Point direction);
  void withdraw(PieceId id) {
    edit(id, [](Piece& leaver) { leaver.presence = Presence::withdrawn; });
  }

  Action moveTo(PieceId id, int column, int row) const;
  const Piece& piece(PieceId id) const { return game.table().pieces[id]; }
  int grade(PieceId id) const { return static_cast<int>(game.unitScene().gradeOf(id)); }

  bravado::Game game;

 private:
  template <class Change>
  void edit(PieceId id, Change change) {
    Table table = game.table();
    change(table.pieces[id]);
    game.restore(table, bravado::Step(game.step()));
  }
};

}  // namespace mettle::test
