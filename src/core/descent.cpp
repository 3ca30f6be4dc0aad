#include "core/descent.hpp"

namespace mettle {

void Descent::revise(std::uint16_t hand) {
  ++revision;
  if (!runs.empty() && runs.back().hand == hand) return;

  if (runs.full()) runs.erase(runs.begin());
  runs.push_back({revision, hand});
}

std::uint16_t Descent::handAt(std::uint32_t made) const {
  std::uint16_t hand = 0;
  for (const Run& run : runs) {
    if (run.from <= made) hand = run.hand;
  }
  return hand;
}

Kinship kinshipOf(const Descent& other, const Descent& held, bool alike) {
  if (alike) return Kinship::same;

  const std::uint32_t shared = std::min(other.revision, held.revision);
  if (other.revision == held.revision || other.handAt(shared) != held.handAt(shared)) return Kinship::diverged;
  return other.revision > held.revision ? Kinship::newer : Kinship::older;
}

}  // namespace mettle
