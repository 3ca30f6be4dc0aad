// The odds commands.
#include "games/brigandine/odds.hpp"

#include <charconv>
#include <chrono>

#include "cli/arguments.hpp"
#include "cli/commands.hpp"
#include "games/bravado/command.hpp"
#include "games/brigandine/checks.hpp"

namespace mettle::cli {

using namespace brigandine;

namespace {

/// A class stat in the game's notation, such as 4MF/2.
struct Notation {
  int count = 0;
  Type type{};
  int simul = 1;
};

Notation notation(std::string_view option, std::string_view given) {
  const auto number = [](std::string_view digits) {
    int value = 0;
    const char* end = std::to_address(digits.end());
    return std::from_chars(std::to_address(digits.begin()), end, value).ptr == end && value <= 12 ? value : 0;
  };
  const std::string_view text = trimmed(given);
  const std::size_t letters = std::min(text.find_first_not_of("0123456789"), text.size());
  const std::size_t slash = std::min(text.find('/'), text.size());
  const std::optional<Type> type = valueNamed<Type>(text.substr(letters, slash - letters));
  const Notation parsed{number(text.substr(0, letters)), type.value_or(Type{}),
                        slash == text.size() ? 1 : number(text.substr(slash + 1))};
  if (!type || parsed.count < 1 || parsed.simul < 1) {
    throw BadInput(concat(option, ": \"", given, "\" is not a number from 1 to 12 and a type, such as 2HF or 4MF/2"));
  }
  return parsed;
}

Report successReport(double chance) {
  return {concat("Succeeds ", fixed(chance * 100, 1), "% of the time"), Json::object({{"success", chance}})};
}

template <class Work>
Report damageReport(Work work) {
  const auto start = std::chrono::steady_clock::now();
  const Odds odds = work();
  const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
  std::vector<std::string> lines;
  lines.reserve(odds.damage.size());
  for (const double chance : odds.damage)
    lines.push_back(concat(lines.size(), " damage: ", fixed(chance * 100, 2), '%'));
  return {joined(lines, "\n"),
          Json::object({{"damage", Json::list({odds.damage.begin(), odds.damage.end()})}, {"ms", taken.count()}})};
}

}  // namespace

Report skirmishOdds(const AttackOddsRequest& request) {
  const Notation attk = notation("--attk", request.attk);
  const Notation def = notation("--def", request.def);
  const SkirmishCell cell = skirmishCell(attk.type, def.type);
  const Throw attack{argument<Die>("--atk", request.die), static_cast<std::uint8_t>(cell.dicePerAttk * attk.count),
                     true};
  const Throw defence = request.defend.empty() ? noDefence
                                               : Throw{argument<Die>("--defend", request.defend),
                                                       static_cast<std::uint8_t>(def.count), true};
  return damageReport([&] { return brigandine::skirmishOdds(attack, cell.need, defence, {def.count, def.simul}); });
}

Report missileOdds(const AttackOddsRequest& request) {
  const Notation def = notation("--def", request.def);
  const int need = missileNeed(request.firing, request.unarmoured ? Column::unarmoured : columnOf(weightOf(def.type)));
  const std::array rolls{
      Check{Test::shot, {argument<Die>("--aim", request.die), 1, true}, static_cast<std::int8_t>(need)}};
  return damageReport([&] { return brigandine::missileOdds(rolls, {def.count, def.simul}); });
}

Report opposedOdds(const CheckOddsRequest& request) {
  return successReport(
      chanceToBeat({argument<Die>("--die", request.die), 1, true}, argument<Die>("--against", request.against)));
}

Report skillOdds(const CheckOddsRequest& request) {
  return successReport(chanceOfSkill(request.figures, request.hits));
}

Report bravadoOdds(const BravadoOddsRequest& request) {
  const double risk = bravado::riskOfExhaustion(request.number, request.markers, request.pluck);
  return {concat("Exhausted ", fixed(risk * 100, 1), "% of the time"), Json::object({{"exhausted", risk}})};
}

}  // namespace mettle::cli
