// The commands about soldiers: sheet and roll.
#include "analysis/encounter.hpp"
#include "cli/arguments.hpp"
#include "cli/commands.hpp"
#include "content/shipped.hpp"

namespace mettle::cli {

using namespace brigandine;

Report sheet(const SheetRequest& request) {
  const Class& soldierClass = store::shippedNamed(request.classId);
  Soldier soldier = newSoldier(soldierClass, "");
  soldier.rank = static_cast<std::uint8_t>(request.rank);
  soldier.kit.mounted = soldier.kit.mounted && !request.onFoot;
  checkSoldier(soldier, soldierClass);
  const Sheet stats = sheetOf(soldier, soldierClass);
  const std::string fc = stats.fc ? wordsFor(*stats.fc) : "";
  const bool monster = soldierClass.monster.has_value();
  return {
      concat(soldierClass.name, monster ? "" : concat(", rank ", request.rank, ", ", counted(stats.points, "point")),
             "\nattk ", stats.attkNotation(), ", def ", stats.defNotation(), ", #firing ", stats.firing, ", morale ",
             stats.morale, ", ½mv ", stats.halfMove, fc.empty() ? "" : ", FC ", fc),
      Json::object({{"points", monster ? Json() : Json(stats.points)},
                    {"attk", stats.attkNotation()},
                    {"def", stats.defNotation()},
                    {"firing", stats.firing},
                    {"morale", stats.morale},
                    {"half_move", stats.halfMove},
                    {"fc", fc.empty() ? Json() : Json(fc)}})};
}

Report roll(const RollRequest& request) {
  const auto flattening = argument<Flattening>("--flatten", request.flatten);
  std::array<int, countOf<Die>> counts{};
  std::uint32_t thrown = 0;
  for (int i = 0; i < request.count; ++i) {
    ++counts[indexOf(rolledStat(request.seed, thrown, flattening).die)];
  }
  std::vector<std::string> lines;
  std::vector<std::pair<std::string_view, Json>> members;
  for (const Die die : valuesOf<Die>) {
    if (chanceOfStatDie(die, flattening) == 0) continue;
    const int count = counts[indexOf(die)];
    const double share = static_cast<double>(count) / request.count;
    lines.push_back(concat(nameOf(die), ' ', std::string(static_cast<std::size_t>(share * 50), '#'), ' ', count, " (",
                           fixed(share * 100, 1), "%)"));
    members.emplace_back(nameOf(die), count);
  }
  return {joined(lines, "\n"), Json::object(members)};
}

}  // namespace mettle::cli
