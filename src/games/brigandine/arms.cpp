#include "games/brigandine/arms.hpp"

namespace mettle::brigandine {

void Kit::add(Item item) {
  if (inHand == Item::bareHands && goesInHand(item)) {
    inHand = item;
    return;
  }
  carried.push_back(item);
  std::rotate(std::upper_bound(carried.begin(), carried.end() - 1, item), carried.end() - 1, carried.end());
}

void Kit::remove(Item item) {
  if (inHand == item) {
    inHand = Item::bareHands;
    const Item* next = std::ranges::find_if(carried, goesInHand);
    if (next != carried.end()) wield(*next);
  } else if (carried.contains(item)) {
    carried.erase(std::ranges::find(carried, item));
  }
}

void Kit::wield(Item item) {
  if (!carried.contains(item) || !goesInHand(item)) return;
  carried.erase(std::ranges::find(carried, item));
  const Item sheathed = inHand;
  inHand = item;
  if (sheathed != Item::bareHands) add(sheathed);
}

}  // namespace mettle::brigandine
