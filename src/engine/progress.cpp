#include "engine/progress.hpp"

#include "field/map_editing.hpp"

namespace mettle {

Progress progressAtStart(const Story& story) {
  Progress progress;
  for (std::size_t i = 0; i < story.triggers.size(); ++i) progress.triggers.push_back(TriggerState::waiting);
  for (const Task& task : story.tasks)
    progress.tasks.push_back(story.hides(task) ? TaskState::hidden : TaskState::open);
  for (const Prize& prize : story.prizes) progress.prizes.push_back({prize.cell.centre()});
  return progress;
}

Map patched(Map map, const Patches& patches) {
  for (const Patch& patch : patches) fill(map, patch.zone(), patch.terrain);
  return map;
}

}  // namespace mettle
