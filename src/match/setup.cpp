#include "match/setup.hpp"

namespace mettle {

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
  return brigandine::Game(setup.battlefield, std::get<brigandine::Forces>(setup.forces), sides);
}

void applyOption(Setup& setup, std::string_view name) {
  brigandine::Options& options = std::get<brigandine::Forces>(setup.forces).options;
  if (!sameName(name, "keep-initiative")) {
    throw BadInput(concat("Brigandine has no option \"", name, "\"; it has keep-initiative"));
  }
  options.keepInitiative = true;
}

}  // namespace mettle
