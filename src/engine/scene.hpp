#pragma once

#include <functional>
#include <initializer_list>
#include <memory>
#include <utility>

#include "engine/battlefield.hpp"
#include "engine/event.hpp"
#include "engine/fact.hpp"

namespace mettle {

inline constexpr Refusal wardsDoNotFight{"F16", "This piece is here to be protected, and does not fight."};

/// A table on its battlefield, and the only way for rules to change it: by events, which it keeps as news.
class Scene {
 public:
  explicit Scene(Battlefield battlefield, bool piecesBlockSight = false)
      : battlefield_(std::make_shared<const Battlefield>(std::move(battlefield))),
        field_(battlefield_, &battlefield_->field),
        piecesBlockSight_(piecesBlockSight) {}

  /// As the scenario has it.
  const Battlefield& battlefield() const { return *battlefield_; }
  const Story& story() const { return battlefield_->story; }
  /// As it now is. The reference lasts until the ground changes.
  const Field& field() const { return *field_; }
  const Table& table() const { return table_; }
  /// The last round or turn; in a delve, the last exploration round.
  int deadline() const { return table_.progress.limit > 0 ? table_.progress.limit : battlefield_->goals.limit; }
  /// The same, but a fight in a delve has none to speak of.
  int limit() const { return story().isDelve() ? maxLimit : deadline(); }

  // For a delve.

  const Plan& plan() const { return story().plan; }
  const Chart& chart() const { return table_.progress.chart; }
  const Room& partysRoom() const { return plan().rooms[chart()[Gauge::room]]; }
  bool isExploring() const { return story().isDelve() && table_.round == 0; }
  /// Makes no event when nothing would change. The value is kept from 0 to 255.
  void gauge(Gauge which, std::size_t index, int value);
  void gauge(Gauge which, int value) { gauge(which, 0, value); }

  /// The round that a story goes by.
  int storyRound() const { return story().isDelve() ? chart()[Gauge::time] : table_.round; }
  const Piece& piece(PieceId id) const { return table_.pieces[id]; }
  bool onField(PieceId id) const { return id < table_.pieces.size() && piece(id).present(); }

  /// The piece that the story means by a name, or `nobody`.
  PieceId pieceNamed(std::string_view name) const;
  /// What the story says of a piece; null if nothing.
  const Actor* partOf(PieceId id) const { return (*parts_)[id].actor; }
  /// F15: whether it is good at breaking doors.
  bool isStout(PieceId id) const { return (*parts_)[id].stout; }
  /// F17: what is left of a move to a piece that may be laden.
  Length underLoad(PieceId id, Length move) const {
    return piece(id).has(Marker::laden) ? std::max(move * 2 / 3 / field().inch, 1) * field().inch : move;
  }

  /// For a copy on which the computer imagines the future: from now on, only announced triggers fire.
  void forgetSecrets() { keepsSecrets_ = false; }
  bool keepsSecrets() const { return keepsSecrets_; }
  bool knowsOf(const Trigger& trigger) const { return keepsSecrets_ || trigger.announced; }

  /// F13: whether the pieces are on a real table. The rules then measure nothing: a player vouches for the range, sight
  /// and path of what he orders, and all else is asked for.
  bool offMap() const { return battlefield_->offMap; }
  /// The answer to a question of fact. `measure` gives the map's; the one that `fact` comes with is the usual.
  template <class Measure>
  std::uint8_t ask(Fact fact, Measure measure) const {
    if (!offMap()) fact.answer = static_cast<std::uint8_t>(measure());
    fact.moment = static_cast<std::uint16_t>(moves_[0] + moves_[1]);
    return witness_ ? witness_->answer(fact) : fact.answer;
  }
  template <class Measure>
  bool holds(Fact fact, Measure measure) const {
    return ask(fact, measure) != 0;
  }
  /// Puts every question to this witness from now on, with so many moves counted.
  void consult(std::shared_ptr<Witness> witness, MoveCounts moves);
  const MoveCounts& moves() const { return moves_; }

  // Facts that the games share.
  /// F4
  bool inCover(PieceId id) const;
  bool onBrokenGround(PieceId id) const;
  /// V5, W3
  bool inCommand(PieceId id, PieceId commander, Length commandRange) const;
  /// F8: the path by which it would fall back from an enemy on these terms; none if it is trapped.
  std::optional<Path> retreat(PieceId id, Mover mover, PieceId enemy) const;

  // Measurements, for a map only.
  Terrain groundOf(PieceId id) const { return field().terrainAt(piece(id).body.at); }
  Length range(PieceId a, PieceId b) const { return field().range(piece(a).body, piece(b).body); }
  bool inContact(PieceId a, PieceId b) const { return field().inContact(piece(a).body, piece(b).body); }
  /// Whether it is known to be in contact with any enemy.
  bool engaged(PieceId id) const;
  /// F7, V14: a cell that blocks sight between two points, leaving aside the pieces that stand on them.
  std::optional<Cell> sightBlocker(Point from, Point to) const;
  /// The ground and pieces that a move by this piece has to deal with.
  Course courseFor(PieceId id, Mover mover) const;

  void happen(const Event& event);
  /// These three make no event when nothing would change.
  void mark(PieceId id, Marker marker, int count = 1);
  void markSeat(Seat seat, Marker marker, int count = 1);
  void clear(std::initializer_list<Marker> markers);

  /// Appends the events since the last call.
  void moveNewsTo(Events& history);
  const Events& news() const { return news_; }

  /// Sets out a new battle's pieces in their default deployment (F11). Throws BadInput if a zone is too small.
  void setOut(const Table& table, Length spacing);
  /// Puts back a position of the same battle. Throws BadInput if it is not one.
  void restorePieces(const Table& table);
  /// Shows a position that is known to be of this battle, such as one that events have led to.
  void show(const Table& table);
  /// For asking "what if" of a copy: these change the table with no event.
  void suppose(PieceId id, Point at) { table_.pieces[id].body.at = at; }
  void suppose(PieceId id, Marker marker, int count) { table_.pieces[id].markers.set(marker, count); }
  void suppose(PieceId id, const Piece& piece) { table_.pieces[id] = piece; }
  void supposeOfSeat(Seat seat, Marker marker, int count) { table_.seats[seat].set(marker, count); }
  void forgetNews() { news_.clear(); }

 protected:
  /// Adds a piece to a table that is being made, with whatever the scenario says of it.
  void enrol(Table& table, Piece piece, std::string_view name, const Actor* actor, bool breaksDoors);
  /// Calls `enrolFor`, which adds a seat's pieces of one arrival and returns the seat's latest, and `enrolExtra` for
  /// each piece that the story brings with it. Those that the referee adds come last, so that no id changes.
  void inOrderOfArrival(std::span<const Side> sides, const std::function<int(Seat, int arrival)>& enrolFor,
                        const std::function<void(Seat, const Actor&)>& enrolExtra) const;

 private:
  struct Part {
    std::string name;
    const Actor* actor = nullptr;
    bool stout = false;
  };

  void surveyGround();
  void checkProgress(const Table& table) const;

  std::shared_ptr<const Battlefield> battlefield_;
  std::shared_ptr<const Field> field_;
  /// One for each piece. It grows only while the scene is being made.
  std::shared_ptr<std::vector<Part>> parts_ = std::make_shared<std::vector<Part>>();
  bool piecesBlockSight_;
  bool keepsSecrets_ = true;
  Table table_;
  Events news_;
  std::shared_ptr<Witness> witness_;
  MoveCounts moves_{};
};

}  // namespace mettle
