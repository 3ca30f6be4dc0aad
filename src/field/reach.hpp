#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "field/course.hpp"

namespace mettle {

/// A place where a move can end.
struct Place {
  Point at;
  Length cost = 0;
};

/// F6: everywhere that a piece can go, and how. Every path that it gives passes `Course::judge`.
///
/// It is a cheapest-first search over a lattice. On hexes the lattice is the cells. On tape it is finer, and a
/// node may be joined straight to its neighbour's parent, so paths run at any angle and bend only where they must.
class Reach {
 public:
  /// How finely a tape board is searched: `coarse` suits a player that only wants some good places, and `rough`, which
  /// has only the cells' centres, one that is imagining a move.
  enum class Detail : std::uint8_t { rough, coarse, fine };

  explicit Reach(Course course, Detail detail = Detail::fine);

  const Course& course() const { return course_; }
  /// The distance between neighbouring points of the lattice, which includes every cell's centre.
  Length pitch() const { return pitch_; }

  /// The lattice points where a move can end: on hexes, all such places. The mover's own place is not one.
  std::vector<Place> places() const;
  bool contains(Point at) const;
  /// The cheapest path found to any point, on the lattice or not.
  std::optional<Path> pathTo(Point at) const;

 private:
  static constexpr Length unreached = INT32_MAX;
  static constexpr int start = 0;

  struct Node {
    Point at;
    Length cost = unreached;
    int parent = start;
    /// The last parent offered, which need not be judged again.
    int offered = -1;
    std::uint8_t legs = 0;
    bool settled = false;
    /// Whether a path may go on from here.
    bool open = true;
  };

  class Frontier;

  void searchHexes();
  void searchTape();
  void offer(int parent, Node& node) const;
  void join(int parent, Node& node, Length cost) const;
  int indexOf(Cell lattice) const;
  Cell latticeAt(Point at) const;
  Node arrivalAt(Point at) const;
  bool endsAt(const Node& node) const;
  const Node& nodeAt(int index) const { return nodes_[static_cast<std::size_t>(index)]; }

  Course course_;
  Length pitch_;
  Cell middle_;
  int radius_;
  /// The mover's own place, then the lattice row by row.
  std::vector<Node> nodes_;
};

/// Everywhere that a piece can go by any of its courses.
class Reaches {
 public:
  explicit Reaches(Courses courses, Reach::Detail detail = Reach::Detail::fine);

  const Courses& courses() const { return courses_; }
  const Reach& ordinary() const { return reaches_.front(); }
  /// The one that goes farthest, whose lattice covers them all.
  const Reach& widest() const;

  std::vector<Point> places() const;
  bool contains(Point at) const;
  std::optional<Path> pathTo(Point at) const;

 private:
  Courses courses_;
  std::vector<Reach> reaches_;
};

}  // namespace mettle
