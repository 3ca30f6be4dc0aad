#pragma once

#include <variant>
#include <vector>

#include "core/dice.hpp"
#include "engine/battlefield.hpp"
#include "engine/table.hpp"
#include "field/course.hpp"

namespace mettle {

/// A phase began.
struct Began {
  std::uint16_t round = 0;
  std::uint8_t phase = 0;

  bool operator==(const Began&) const = default;
};

/// D2: a party's first piece has `marched`, and the rest have `followed` at the same time.
enum class Gait : std::uint8_t { placed, moved, fellBack, charged, marched, followed };
constexpr std::string_view namesOf(Gait) { return "placed moved fell-back charged marched followed"; }

struct Moved {
  PieceId piece = 0;
  Gait gait = Gait::moved;
  /// Not a `Path`, whose room for 32 points would make every event three times as large.
  std::vector<Point> path;

  bool operator==(const Moved&) const = default;
  static Moved along(PieceId piece, Gait gait, const Path& path) { return {piece, gait, {path.begin(), path.end()}}; }
};

/// What dice are thrown for.
enum class Test : std::uint8_t {
  initiative,
  morale,
  waver,
  shot,
  artillery,
  misfire,
  skirmish,
  defence,
  rollOff,
  bravado,
  fire,
  melee,
  stand,
  taunt,
  blow,
  parry,
  crush,
  fantasy,
  nerve,
  batter,
  chance,
  // From here on, in a delve.
  resistance,  ///< D4: the die that has to be beaten.
  listen,
  scout,
  search,
  force,
  pick,
  smash,
  trap,
  wander,

  evade,  ///< V20
};
constexpr std::string_view namesOf(Test) {
  return "initiative morale waver shot artillery misfire skirmish defence roll-off bravado fire melee stand taunt blow "
         "parry crush fantasy nerve batter chance resistance listen scout search force pick smash trap wander evade";
}

constexpr bool isOfDelve(Test test) { return test >= Test::resistance && test <= Test::wander; }
constexpr bool isShot(Test test) { return test == Test::shot || test == Test::artillery || test == Test::fire; }

/// Something that decided which dice were thrown, or what they needed.
enum class Cause : std::uint8_t {
  weapon,       ///< The item used.
  firing,       ///< Total #firing.
  column,       ///< B20's column.
  attk,         ///< Total #attk.
  attackType,   ///< B22's row.
  defenceType,  ///< B22's column.
  asFoot,       ///< A rider counted as foot.
  verySmall,    ///< AIM was rolled for ATK.
  weaponClass,  ///< B26's row.
  harness,      ///< B26's column.
  bracket,      ///< B26's number in brackets was used: 1 for a shield, 0 for a rider's plate.
  fantasyRow,
  fantasyColumn,
  // For these, the amount is a bonus or penalty.
  weary,
  shaken,
  longRange,
  cover,
  bareHands,
  activationMarkers,
  quality,
  disorder,
  commander,
  formed,
  flank,
  lightOrArmoured,
  unsteadyFirer,
  closeArtillery,
  dash,
  meleeValue,
  charging,
  ground,
  stakes,
  // These say more of where the number came from.
  weaponRow,  ///< The item whose row of B26's table by weapon was used.
  archers,    ///< B20: how many men shot together.
  inspired,   ///< B37: a bonus.
  // V14, V20, V21: bonuses and penalties.
  fireValue,
  protection,
  antiArmour,
  dugIn,
  shieldwall,
  drilled,
  unwieldy,
  impetuous,
  fearsomeEnemy,
  faster,
  rating,
  // V15: these take away a melee value.
  spears,
  brokenGround,
};
constexpr std::string_view namesOf(Cause) {
  return "weapon firing column attk attack-type defence-type as-foot very-small weapon-class harness bracket "
         "fantasy-row fantasy-column weary shaken long-range cover bare-hands activation-markers "
         "quality disorder commander formed flank light-or-armoured unsteady-firer close-artillery dash melee-value "
         "charging ground stakes weapon-row archers inspired fire-value protection anti-armour dug-in shieldwall "
         "drilled unwieldy impetuous fearsome-enemy faster rating spears broken-ground";
}

struct Factor {
  Cause cause{};
  std::int8_t amount = 0;

  bool operator==(const Factor&) const = default;
};

/// A roll before it is made: the dice, what they need, and why.
struct Check {
  Test test{};
  Throw dice;
  std::int8_t need = 0;
  Bounded<Factor, 14> factors;

  bool operator==(const Check&) const = default;
  void add(Cause cause, int amount) { factors.push_back({cause, static_cast<std::int8_t>(amount)}); }
};

struct Rolled {
  Seat seat = 0;
  PieceId piece = nobody;
  PieceId target = nobody;
  Check check;
  Faces faces;
  /// Hits scored or cancelled, or 1 for a test that was passed.
  std::uint8_t successes = 0;

  bool operator==(const Rolled&) const = default;
};

/// Hits went on a piece's tally, and `damage` of the tally came off its hits.
struct Hit {
  PieceId piece = 0;
  PieceId by = nobody;
  std::uint8_t hits = 0;
  std::uint8_t damage = 0;

  bool operator==(const Hit&) const = default;
};

struct Left {
  PieceId piece = 0;
  Presence how = Presence::defeated;

  bool operator==(const Left&) const = default;
};

struct Marked {
  PieceId piece = 0;
  Marker marker{};
  std::uint8_t count = 1;

  bool operator==(const Marked&) const = default;
};

struct SeatMarked {
  Seat seat = 0;
  Marker marker{};
  std::uint8_t count = 1;

  bool operator==(const SeatMarked&) const = default;
};

/// These markers were taken from every piece and seat.
struct Cleared {
  Bounded<Marker, 24> markers;

  bool operator==(const Cleared&) const = default;
};

struct Turned {
  PieceId piece = 0;
  Point facing;

  bool operator==(const Turned&) const = default;
};

/// V3: every seat's bid, shown at once; 0 for one that made none.
struct Revealed {
  std::array<std::uint8_t, maxSeats> bids{};

  bool operator==(const Revealed&) const = default;
};

struct Ended {
  Outcome outcome;

  bool operator==(const Ended&) const = default;
};

enum class Ruling : std::uint8_t {
  agreed,
  moved,
  removed,
  returned,
  added,
  marked,
  skipped,
  tookBack,
  // F14: these are not the referee's, but marks of play between devices.
  unwitnessed,       ///< The next roll could have been foreseen.
  pluckUnwitnessed,  ///< So could a stock of pluck.
  reseated,          ///< The seat `count` has changed hands.
  consented,         ///< An action was taken back, by an opponent's leave.

  charted,  ///< D11: the referee has changed how a delve stands.
};
constexpr std::string_view namesOf(Ruling) {
  return "agreed moved removed returned added marked skipped took-back unwitnessed pluck-unwitnessed reseated "
         "consented charted";
}

/// The referee stepped in. What he changed is in the events that follow.
struct Ruled {
  Ruling ruling{};
  PieceId piece = nobody;
  Marker marker{};
  std::uint8_t count = 0;

  bool operator==(const Ruled&) const = default;
};

/// Terrain was replaced: by a piece at a door, or by a trigger.
struct Reshaped {
  Patch patch;
  PieceId by = nobody;

  bool operator==(const Reshaped&) const = default;
};

struct Triggered {
  std::uint8_t trigger = 0;
  TriggerState state = TriggerState::fired;

  bool operator==(const Triggered&) const = default;
};

struct Tasked {
  std::uint8_t task = 0;
  TaskState state = TaskState::met;

  bool operator==(const Tasked&) const = default;
};

/// A prize was picked up or dropped.
struct Carried {
  std::uint8_t prize = 0;
  PrizeState state;

  bool operator==(const Carried&) const = default;
};

/// The battle has a new last round.
struct Limited {
  std::uint8_t limit = 1;

  bool operator==(const Limited&) const = default;
};

/// A fact about the battle, which can be applied and told without the rules. New kinds go at the end.
using Event = std::variant<Began, Moved, Rolled, Hit, Left, Marked, SeatMarked, Cleared, Ended, Turned, Revealed, Ruled,
                           Reshaped, Triggered, Tasked, Carried, Limited, Battering, Gauged>;
using Events = std::vector<Event>;

void applyEvent(Table& table, const Event& event);
/// Throws BadInput unless a loaded event can be applied to this table.
void checkEvent(const Battlefield& battlefield, const Table& table, const Event& event);

}  // namespace mettle
