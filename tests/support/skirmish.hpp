#pragma once

#include "content/shipped.hpp"
#include "games/brigandine/game.hpp"
#include "support/boards.hpp"

namespace mettle::test {

using namespace brigandine;

inline const Class& shipped(std::string_view id) { return store::shippedNamed(id); }

/// A soldier for a scripted battle, and where he stands.
struct Man {
  Man(std::string_view classId, int column, int row)
      : soldier(newSoldier(shipped(classId), std::string(classId))), place(at(column, row)) {}

  Man rank(int value) && {
    soldier.rank = static_cast<std::uint8_t>(value);
    return *this;
  }
  Man men(int value) && {
    soldier.men = static_cast<std::uint8_t>(value);
    return *this;
  }
  Man die(Stat stat, Die value) && {
    soldier.stats[indexOf(stat)].die = value;
    return *this;
  }
  Man holding(Item item) && {
    if (soldier.kit.count(item) == 0) soldier.kit.add(item);
    soldier.kit.wield(item);
    return *this;
  }

  Man carrying(Item item) && {
    soldier.kit.add(item);
    return *this;
  }
  Man wearing(Armour armour) && {
    soldier.kit.armour = armour;
    return *this;
  }
  Man onFoot() && {
    soldier.kit.mounted = false;
    return *this;
  }
  Man captain() && {
    soldier.captain = true;
    return *this;
  }

  Soldier soldier;
  Point place;
};

std::vector<Roster> rostersOf(const std::vector<Man>& blue, const std::vector<Man>& red);
/// The table with each of them where he stands.
Table placed(Table table, const std::vector<Man>& blue, const std::vector<Man>& red);

/// A game of Brigandine with scripted dice, waiting for the first initiative roll. Blue is seat 0 and has the
/// first piece ids.
class Skirmish {
 public:
  Skirmish(const std::vector<Man>& blue, const std::vector<Man>& red, Field field = openField(Board::hex),
           Goals goals = {}, Options options = {});

  /// Answers the prompt with these faces, which must be what it asks for.
  void roll(const Faces& faces);
  void initiative(int blue, int red);
  void act(const Action& action);
  std::string judge(const Action& action) const { return ruleOf(game.judge(action)); }
  /// Passes every choice until the phase is reached, or dice are asked for.
  void passTo(Phase phase);
  /// Passes to the end of the round.
  void nextRound() { passTo(Phase::reactions); }

  /// These set the scene, and are no part of play.
  void set(PieceId id, Marker marker, int count = 1);
  void order(Seat seat, StandingOrder order);

  Action moveTo(PieceId id, int column, int row) const;
  const Piece& piece(PieceId id) const { return game.table().pieces[id]; }
  int hitsLeft(PieceId id) const { return game.combat().hitsLeft(id); }
  Throw asked() const { return game.prompt().dice; }
  PieceId roller() const { return game.prompt().piece; }
  /// The roll that an attack is waiting for.
  Check awaited() const { return game.combat().awaitedCheck(); }
  /// The last roll that was made.
  Rolled lastRoll();

  Game game;

 private:
  Events events_;
};

}  // namespace mettle::test
