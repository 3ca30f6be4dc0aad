#include "match/setup.hpp"

namespace mettle {
namespace {

enum class BravadoOption : std::uint8_t { published, simple, efficiency, shortTurn, shortAggressive, oneOrder, dash };
constexpr std::string_view namesOf(BravadoOption) {
  return "published simple-bravado command-efficiency short-turn short-aggressive-turn one-order-a-turn dash";
}

void applyOption(bravado::Options& options, std::string_view name) {
  const std::optional<BravadoOption> option = valueNamed<BravadoOption>(name);
  if (!option) throw BadInput(concat("Bravado! has no option \"", name, "\"; it has ", namesOf(BravadoOption{})));
  const auto endTurns = [&](bravado::TurnEnd how) {
    const bravado::TurnEnd before = std::exchange(options.command.turnEnd, how);
    require(before == bravado::TurnEnd::whole || before == how,
            "short-turn and short-aggressive-turn exclude each other");
  };
  switch (*option) {
    case BravadoOption::published: options = {.scale = options.scale}; break;
    case BravadoOption::simple: options.command.simple = true; break;
    case BravadoOption::efficiency: options.efficiency = true; break;
    case BravadoOption::shortTurn: endTurns(bravado::TurnEnd::shortTurn); break;
    case BravadoOption::shortAggressive: endTurns(bravado::TurnEnd::shortAggressive); break;
    case BravadoOption::oneOrder: options.oneOrder = true; break;
    case BravadoOption::dash: options.dash = true; break;
  }
}

void applyOption(brigandine::Options& options, std::string_view name) {
  if (!sameName(name, "keep-initiative"))
    throw BadInput(concat("Brigandine has no option \"", name, "\"; it has keep-initiative"));
  options.keepInitiative = true;
}

}  // namespace

const Banner& Setup::bannerOf(Seat seat) const {
  return std::visit([&](const auto& all) -> const Banner& { return all.rosters[seat].banner; }, forces);
}

std::string Setup::nameOfSide(Side side) const {
  std::vector<std::string> names;
  for (Seat seat = 0; seat < players.size(); ++seat) {
    if (players[seat].side == side) names.push_back(bannerOf(seat).name);
  }
  return joined(names, " and ");
}

AnyGame newGame(const Setup& setup) {
  checkBattlefield(setup.battlefield);
  std::vector<Side> sides;
  for (const Player& player : setup.players) {
    require(player.side <= 1, "a player's side must be 0 or 1");
    sides.push_back(player.side);
  }
  for (const Side side : {Side{0}, Side{1}}) {
    const auto count = std::ranges::count(sides, side);
    require(count >= 1 && count <= maxSeatsASide, "each side has one to four players");
  }
  if (const auto* armies = std::get_if<bravado::Forces>(&setup.forces))
    return bravado::Game(setup.battlefield, *armies, sides);
  return brigandine::Game(setup.battlefield, std::get<brigandine::Forces>(setup.forces), sides);
}

void applyOption(Setup& setup, std::string_view name) {
  std::visit([&](auto& forces) { applyOption(forces.options, name); }, setup.forces);
}

}  // namespace mettle
