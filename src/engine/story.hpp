#pragma once

// F16 to F18: what a scenario has besides its ground and its rosters. Its parts refer to one another by name.

#include <optional>
#include <string>
#include <vector>

#include "core/ids.hpp"
#include "engine/plan.hpp"
#include "field/zone.hpp"

namespace mettle {

inline constexpr std::size_t maxActors = 64;
inline constexpr std::size_t maxTriggers = 40;
inline constexpr std::size_t maxEffects = 6;
inline constexpr std::size_t maxTasks = 12;
inline constexpr std::size_t maxPrizes = 12;
inline constexpr std::size_t maxSideZones = 8;
inline constexpr std::size_t maxTaleLength = 300;
/// Cells of door or gate on one map, and effects that change ground in one story.
inline constexpr std::size_t maxDoorCells = 120;
inline constexpr std::size_t maxGroundEffects = 60;

enum class Compass : std::uint8_t { north, northEast, east, southEast, south, southWest, west, northWest };
constexpr std::string_view namesOf(Compass) {
  return "north north-east east south-east south south-west west north-west";
}
constexpr Point directionOf(Compass way) {
  return entryFor(way, std::array{Point{1, -2}, Point{4, -3}, Point{1, 0}, Point{1, 3}, Point{-1, 2}, Point{-4, 3},
                                  Point{-1, 0}, Point{-1, -3}});
}

/// A piece that the story places, holds back or brings with it.
struct Actor {
  std::string name;
  Side side = 0;
  /// The id of its class, or the name of its unit type. Empty for the piece of this name in one of the side's rosters.
  std::string kind;
  std::uint8_t men = 1;
  std::uint8_t rank = 1;
  /// A commander, or a captain.
  bool leads = false;

  /// With none, it starts in its side's zone, or arrives where its trigger says.
  std::optional<Cell> at;
  std::optional<Compass> facing;
  /// Hits of damage, or morale grades lost.
  std::uint8_t hurt = 0;
  bool weary = false;
  /// It does nothing until it is freed.
  bool prisoner = false;
  /// It makes no attacks: a cart, or someone to protect.
  bool ward = false;
  /// D8: the number of the band that it wanders a delve with, or 0.
  std::uint8_t band = 0;

  bool operator==(const Actor&) const = default;
  bool isExtra() const { return !kind.empty(); }
};

/// A thing to pick up and carry off.
struct Prize {
  std::string name;
  Cell cell;
  /// The only side that may take it.
  std::optional<Side> side;

  bool operator==(const Prize&) const = default;
};

enum class When : std::uint8_t {
  round,       ///< Round `number` has come.
  enters,      ///< Pieces are in the `place`.
  falls,       ///< Pieces have been defeated, or have fled.
  opens,       ///< A door or gate in the `place` is open or broken.
  takesFlag,   ///< The side holds a flag in the `place`.
  picksUp,     ///< The side has prizes.
  carriesOff,  ///< It has taken them off the field.
  getsOut,     ///< Pieces have withdrawn.
  freed,       ///< Prisoners are free.
  after,       ///< The trigger of this `name` has fired.
};
constexpr std::string_view namesOf(When) {
  return "round enters falls opens takes-flag picks-up carries-off gets-out freed after";
}

/// What triggers and goals wait for. It is about the one piece or prize that it names, or else any `number` of them.
struct Condition {
  When when = When::round;
  Side side = 0;
  std::string name;
  int number = 1;
  Zone place;

  bool operator==(const Condition&) const = default;

  bool hasPlace() const { return when == When::enters || when == When::opens || when == When::takesFlag; }
  bool isAboutPrizes() const { return when == When::picksUp || when == When::carriesOff; }
  bool isAboutPieces() const {
    return when == When::enters || when == When::falls || when == When::getsOut || when == When::freed;
  }
  int needed() const { return name.empty() ? number : 1; }
};

enum class Then : std::uint8_t {
  tell,      ///< Shows the `text`.
  bring,     ///< Brings the `pieces` on at the `place`.
  ground,    ///< Makes the `place` this `terrain`.
  setGoal,   ///< Makes known the goal that `text` names.
  dropGoal,  ///< Takes it away.
  limit,     ///< The battle now ends after `number` more rounds.
  end,       ///< The battle is over, and won by `winner`.
};
constexpr std::string_view namesOf(Then) { return "tell bring ground set-goal drop-goal limit end"; }

struct Effect {
  Then then = Then::tell;
  std::string text;
  std::vector<std::string> pieces;
  Zone place;
  Terrain terrain = Terrain::open;
  int number = 1;
  std::optional<Side> winner;

  bool operator==(const Effect&) const = default;
  bool hasPlace() const { return then == Then::bring || then == Then::ground; }
};

/// Something that happens once.
struct Trigger {
  std::string name;
  Condition condition;
  /// If it is not 0, then once the condition is met a d6 is thrown in each round until it shows this or more.
  std::uint8_t need = 0;
  /// Whether the players, and the computer, are told of it beforehand.
  bool announced = false;
  std::vector<Effect> effects;

  bool operator==(const Trigger&) const = default;
  bool does(Then then) const { return std::ranges::contains(effects, then, &Effect::then); }
};

/// A goal of one side. It wins at once when it has met all that are not optional.
struct Task {
  /// What the players are told, such as "Free the abbot".
  std::string name;
  Side side = 0;
  Condition condition;
  /// An optional one counts as a flag at the limit.
  bool optional = false;

  bool operator==(const Task&) const = default;
};

struct SideZone {
  Side side = 0;
  Zone zone;

  bool operator==(const SideZone&) const = default;
};

struct Story {
  std::vector<Actor> cast;
  std::vector<Prize> prizes;
  std::vector<Trigger> triggers;
  std::vector<Task> tasks;
  /// Where sides may withdraw.
  std::vector<SideZone> exits;
  /// Further deployment zones, for a side that starts split.
  std::vector<SideZone> starts;
  /// F15: the side that has barred the gates against the other.
  std::optional<Side> keeper;
  Plan plan;

  bool operator==(const Story&) const = default;

  /// Blue is then the party, and the limit is in exploration rounds.
  bool isDelve() const { return !plan.rooms.empty(); }

  /// Null if the story says nothing of this piece of a roster.
  const Actor* partOf(std::string_view name, Side side) const;
  /// Whether a trigger brings it on, or sets it. Until then it is unknown to the players.
  bool holdsBack(const Actor& actor) const;
  bool hides(const Task& task) const;
  bool letsOut(Side side) const { return std::ranges::contains(exits, side, &SideZone::side); }
};

/// The place in a list of the first item of this name, or the list's size.
template <class Item>
std::size_t placeNamed(const std::vector<Item>& items, std::string_view name) {
  const auto found = std::ranges::find_if(items, [&](const Item& item) { return sameName(item.name, name); });
  return static_cast<std::size_t>(found - items.begin());
}

/// Calls `visit(condition)` for those of the triggers and of the goals.
template <class AnyStory, class Visit>
void forEachCondition(AnyStory& story, Visit visit) {
  for (auto& trigger : story.triggers) visit(trigger.condition);
  for (auto& task : story.tasks) visit(task.condition);
}

template <class AnyStory, class Visit>
void forEachEffect(AnyStory& story, Visit visit) {
  for (auto& trigger : story.triggers) {
    for (auto& effect : trigger.effects) visit(effect);
  }
}

/// Calls `visit(zone)` for every block of cells that the story uses.
template <class AnyStory, class Visit>
void forEachZone(AnyStory& story, Visit visit) {
  const auto visitPlace = [&](auto& part) {
    if (part.hasPlace()) visit(part.place);
  };
  forEachCondition(story, visitPlace);
  forEachEffect(story, visitPlace);
  for (auto& exit : story.exits) visit(exit.zone);
  for (auto& start : story.starts) visit(start.zone);
  for (auto& room : story.plan.rooms) visit(room.zone);
}

/// Throws BadInput if anything in it is out of bounds. What can merely never happen is no error here.
void checkStory(const Story& story, const Map& map);

}  // namespace mettle
