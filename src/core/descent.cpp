#include "core/descent.hpp"

namespace mettle {

void Descent::revise(std::uint16_t hand) {
  ++revision;
  if (!runs.empty() && runs.back().hand == hand) return;

  if (runs.full()) runs.erase(runs.begin());
  runs.push_back({revision, hand});
}

Descent::Run Descent::runAt(std::uint32_t made) const {
  Run found;
  for (const Run& run : runs) {
    if (run.from <= made) found = run;
  }
  return found;
}

Kinship kinshipOf(const Descent& other, const Descent& held, bool alike) {
  if (alike) return Kinship::same;

  const std::uint32_t shared = std::min(other.revision, held.revision);
  if (other.revision == held.revision || other.runAt(shared) != held.runAt(shared)) return Kinship::diverged;
  return other.revision > held.revision ? Kinship::newer : Kinship::older;
}

}  // namespace mettle
