#include "cli/scenario_argument.hpp"

#include "analysis/scenario_checks.hpp"
#include "content/shipped.hpp"
#include "store/files.hpp"

namespace mettle::cli {

Setup setupFrom(const std::string& idOrFile) {
  if (!store::isFile(idOrFile)) return content::scenarioNamed(idOrFile).setup;

  const store::Document document = store::openLinkOrFile(idOrFile);
  if (const auto* record = std::get_if<Record>(&document)) return record->setup;
  require(std::holds_alternative<Scenario>(document), "that is neither a scenario nor a battle");

  const Setup& setup = std::get<Scenario>(document).setup;
  const std::vector<std::string> problems = problemsOnItsBoard(setup);
  if (!problems.empty()) throw BadInput(concat(idOrFile, " cannot be played. ", joined(problems, " ")));
  return setup;
}

}  // namespace mettle::cli
