#pragma once

#include <vector>

#include "core/ids.hpp"
#include "core/refusal.hpp"
#include "games/brigandine/soldier.hpp"

namespace mettle::brigandine {

inline constexpr int usualBudget = 12;
inline constexpr int maxBudget = 200;
inline constexpr Refusal handsAreFull{"B9", "A soldier carries at most five items besides the weapon in hand."};

/// What the players have agreed that a roster may hold.
struct Terms {
  /// B3
  std::uint8_t budget = usualBudget;
  /// B5: soldiers above the first rank.
  bool ranks = false;
  /// B9
  bool openArmoury = false;
  /// B4: dice set by the referee.
  bool setDice = false;
  /// B4
  Flattening flattening = Flattening::none;
  /// B36: those, and any that a referee has made.
  bool optionalClasses = false;

  bool operator==(const Terms&) const = default;
};

/// Whose squad it is, for one that a player has taken home from a company.
struct Loan {
  std::uint32_t company = 0;
  /// The player's number in it.
  std::uint8_t player = 0;
  std::string companyName;

  /// The squad as it was taken home, which tells its player's changes from what has happened in the company since.
  /// Version 1 did not keep it.
  std::optional<Banner> banner;
  std::vector<Soldier> soldiers;
  /// B34: the points' worth of recruits that the company had on offer for him.
  std::uint8_t recruits = usualBudget;

  bool operator==(const Loan&) const = default;
};

/// B4: a soldier being made. His stats are rolled or taken in the roster's order, before or after his class is picked.
struct Enlistment {
  struct Settled {
    StatDie die;
    /// The 4d2, if it was rolled.
    Faces faces;

    bool operator==(const Settled&) const = default;
  };

  std::string classId;
  std::string name;
  /// In the order of rolling.
  std::vector<Settled> stats;
  /// As a soldier's.
  std::optional<Class> ownClass;

  bool operator==(const Enlistment&) const = default;
  const Class& classIn(const Classes& classes) const { return ownClass ? *ownClass : classNamed(classes, classId); }
  bool begun() const { return !classId.empty() || !stats.empty(); }
  bool complete() const { return stats.size() == countOf<Stat>; }
};

/// One player's squad.
struct Roster {
  Banner banner;
  /// The terms that it was built on. A battle judges it by its own.
  Terms terms;
  /// B4: the order in which stats are rolled.
  std::array<Stat, countOf<Stat>> order = valuesOf<Stat>;
  std::vector<Soldier> soldiers;
  std::optional<Loan> loan;
  Enlistment enlisting;
  /// The same in every copy; 0 until it is first changed.
  std::uint32_t id = 0;
  Descent descent;

  bool operator==(const Roster&) const = default;
};

/// Terms that allow whatever either does.
Terms widest(const Terms& a, const Terms& b);
/// Those that the terms allow.
Classes allowedBy(const Terms& terms, Classes classes);

bool isUsed(const Class& kind, const std::vector<Roster>& rosters);

int pointsOf(const Roster& roster, const Classes& classes);
/// Whether it is the referee's: a roster with monsters in it.
bool isHorde(const Roster& roster, const Classes& classes);

/// B6 to B10: whether a soldier of this class, so armoured and mounted, can fight with the item.
Objection judgeUse(const Class& soldierClass, const Kit& kit, Item item);
/// B4 to B10: the first rule that a soldier breaks.
Objection judgeSoldier(const Soldier& soldier, const Class& soldierClass, const Terms& terms);
/// B3, B10: whether the roster's size is allowed, whatever its soldiers are like.
Objection judgeNumbers(const Roster& roster, const Classes& classes, const Terms& terms);
/// The first rule that a roster or any of its soldiers breaks. The builder, set-up and imports all ask this.
Objection judgeRoster(const Roster& roster, const Classes& classes, const Terms& terms);

/// Throws BadInput if a loaded roster cannot be read as one. It may still break rules, and then it is flagged.
void checkRoster(const Roster& roster, const Classes& classes);

}  // namespace mettle::brigandine
