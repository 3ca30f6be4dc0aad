#pragma once

#include "games/brigandine/delve_ventures.hpp"

namespace mettle::brigandine {

/// The dice that exploring waits for.
enum class DelveRoll : std::uint8_t { resistance, check, blade, wander, ambush };
constexpr std::string_view namesOf(DelveRoll) { return "resistance check blade wander ambush"; }

/// A venture that is under way.
struct DelveStep {
  DelveRoll roll{};
  Venture venture{};
  std::uint8_t subject = 0;
  /// D4: what the other die has shown.
  std::uint8_t toBeat = 0;
  /// D8: the rounds that have gone by, for which wanderers have yet to be thrown.
  std::uint8_t owed = 0;

  bool operator==(const DelveStep&) const = default;
};

/// Carries out a party's ventures. It stops for dice, and `step` is empty when it needs none.
class Explorer {
 public:
  Explorer(SoldierScene& troops, std::optional<DelveStep>& step) : troops_(troops), step_(step) {}

  /// For an action that `judgeVenture` allows.
  void begin(const Action& action);
  void applyDice(const Faces& faces);
  /// Whatever follows by itself, once no dice are asked for and no enemy is on the table.
  void settle();

 private:
  const Chart& chart() const { return troops_.chart(); }
  RoomId here() const { return chart()[Gauge::room]; }

  void await(DelveRoll roll);
  void spend(int rounds);
  void walkTo(RoomId room, Cell cell);
  bool setsOffTrap();
  void rollCheck(const Faces& faces);
  void rollWound(const Faces& faces);
  void rollWander(const Faces& faces);
  void conclude(bool succeeded, int roll);
  void concludeAtDoor(const Undertaking& job, bool succeeded, int roll);
  void goThrough(DoorId door);
  void uncover();
  void rest();
  void disarm(bool succeeded, int roll);
  void take(FindId id);
  void arrange(const Undertaking& job);
  void finish();

  SoldierScene& troops_;
  std::optional<DelveStep>& step_;
  /// The venture, for as long as one call lasts.
  DelveStep now_;
  bool waits_ = false;
};

Prompt delvePrompt(const SoldierScene& troops, const std::optional<DelveStep>& step);

/// Throws BadInput unless a loaded step can be gone on with.
void checkDelveStep(const SoldierScene& troops, const DelveStep& step);

}  // namespace mettle::brigandine
