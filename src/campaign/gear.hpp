#pragma once

// B8, B9, B40: pieces of kit, what they cost, and what they would do for a soldier.

#include "games/brigandine/roster.hpp"

namespace mettle::campaign {

/// One thing in the armoury: an item, a suit of armour or a horse.
struct Gear {
  brigandine::Item item = brigandine::Item::bareHands;
  brigandine::Armour armour = brigandine::Armour::none;
  bool horse = false;

  bool operator==(const Gear&) const = default;
  std::string name() const;
  bool isOneThing() const {
    return (item != brigandine::Item::bareHands) + (armour != brigandine::Armour::none) + horse == 1;
  }
};

/// B8: as it is once it is back in the armoury, where a suit of plate is nobody's fit.
Gear stowed(Gear gear);
/// B8: the base's armourer fits a suit of plate to the one who wears it.
void fitArmour(brigandine::Kit& kit);

/// What he carries, wears and rides.
std::vector<Gear> gearOf(const brigandine::Kit& kit);
std::vector<Gear> everyKindOfGear();

/// B40: in coins. The market pays half.
int priceOf(Gear gear);
inline int resaleOf(Gear gear) { return priceOf(gear) / 2; }

inline constexpr Refusal unitSharesKit{"B9", "One piece of kit will not arm a whole unit."};

/// A soldier with one more piece of gear.
struct Fitting {
  Objection refusal;
  /// A weapon that is better than the one in his hand takes its place.
  brigandine::Kit kit;
  /// "def 2MF → 2HF"
  std::string change;
  /// Whether something improves, and nothing gets worse.
  bool isGain = false;
};
/// Away from the base, a suit of plate is not fitted (B8).
Fitting fittingOf(const brigandine::Soldier& soldier, const brigandine::Class& kind, Gear gear, bool atBase);

}  // namespace mettle::campaign
