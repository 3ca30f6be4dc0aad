// The odds command.
#include "cli/commands.hpp"
#include "games/bravado/command.hpp"

namespace mettle::cli {

Report bravadoOdds(const BravadoOddsRequest& request) {
  const double risk = bravado::riskOfExhaustion(request.number, request.markers, request.pluck);
  return {concat("Exhausted ", fixed(risk * 100, 1), "% of the time"), Json::object({{"exhausted", risk}})};
}

}  // namespace mettle::cli
