#pragma once

#include <optional>
#include <vector>

#include "core/bounded.hpp"
#include "field/field.hpp"

namespace mettle {

/// The points that a move goes through after its start: each cell on hexes, the end of each leg on tape.
using Path = Bounded<Point, 32>;
/// F5
inline constexpr std::size_t maxLegs = 8;

/// What contact with an enemy does to a move.
enum class Contact : std::uint8_t {
  stops,    ///< F5: new contact ends the move.
  shunned,  ///< The same, but the move must end out of all contact.
  ignored,  ///< F8: contact stops nothing, but the move must end out of it.
};

/// A piece about to move, and the terms on which it may.
struct Mover {
  Body body;
  Length allowance = 0;
  Contact contact = Contact::stops;
  /// V12: it pays no more for broken ground.
  bool nimble = false;
  /// V11: the move must lie wholly on a road.
  bool roadOnly = false;
  /// V11: if not 0, the move must stay farther than this from every enemy.
  Length keepOff = 0;
};

/// F5
Refusal tooFarForOneMove();

/// What a path comes to.
struct Travel {
  Length cost = 0;
  Objection refusal;
  Length allowance = 0;
  /// Whether the refusal is for its length, with nothing in the way.
  bool tooFar = false;
};

/// F5: the one judge of a piece's paths. It knows the ground and the other pieces around the mover.
class Course {
 public:
  Course(const Field& field, Mover mover);

  void addFriend(Body body);
  void addEnemy(Body body);
  /// V18: a base on which the move may end even in contact.
  void addShelter(Body body) { shelters_.push_back(body); }

  const Field& field() const { return *field_; }
  const Mover& mover() const { return mover_; }
  /// How far the centre could go over open ground: the allowance, but never less than a cell.
  Length span() const { return std::max(mover_.allowance, cellWidth); }

  /// The whole path's cost, and the first thing wrong with it.
  Travel judge(const Path& path) const;

  // The parts of `judge`, for searches.

  /// F4: the cost of one step or leg.
  Length cost(Point from, Point to) const;
  /// Whether a step or leg is clear. Only the last of a path may come into contact.
  Objection judgeLeg(Point from, Point to, bool last) const;
  /// Whether a move may end here.
  Objection judgeEnd(Point at) const;
  /// Whether the mover can pay `price` for a path of this length.
  bool affords(Length price, Length distance) const { return price <= mover_.allowance || distance <= cellWidth; }

 private:
  struct Enemy {
    Body body;
    /// Coming into contact with this one ends the move.
    bool stops = false;
  };

  bool isNear(Body other, Length margin = 0) const;
  Objection judgeTerms(Point from, Point to) const;
  Objection judgeHexStep(Point from, Point to, bool last) const;
  Objection judgeTapeLeg(Point from, Point to, bool last) const;

  const Field* field_;
  Mover mover_;
  std::vector<Body> friends_;
  std::vector<Body> shelters_;
  std::vector<Enemy> enemies_;
  /// On tape, the centres of the impassable cells within reach.
  std::vector<Point> obstacles_;
  bool nearBrokenGround_ = false;
};

/// The terms on which a piece may move, of which a path need meet only one. The first is the ordinary one.
using Courses = std::vector<Course>;
/// The judgement of the first course that allows the path, or else of the ordinary one.
Travel judge(const Courses& courses, const Path& path);

}  // namespace mettle
