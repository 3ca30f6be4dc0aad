#include "match/setup.hpp"

namespace mettle {
namespace {

/// F19: a series only goes forwards, and so it ends.
void checkSequels(const Sequels& sequels, std::size_t battles) {
  for (const std::size_t next : {sequels.won, sequels.lost})
    require(next == 0 || (next > sequels.number && next <= battles),
            "a battle's sequel must be a later one of its series");
}

/// A table option: its name, and how it is switched on.
using Switch = std::pair<std::string_view, std::function<void()>>;

std::vector<Switch> switchesOf(bravado::CommandRules& rules) {
  const auto endTurns = [&rules](bravado::TurnEnd how) {
    const bravado::TurnEnd before = std::exchange(rules.turnEnd, how);
    require(before == bravado::TurnEnd::whole || before == how,
            "short-turn and short-aggressive-turn exclude each other");
  };
  return {{"simple-bravado", [&] { rules.simple = true; }},
          {"short-turn", [=] { endTurns(bravado::TurnEnd::shortTurn); }},
          {"short-aggressive-turn", [=] { endTurns(bravado::TurnEnd::shortAggressive); }}};
}

std::vector<Switch> switchesOf(bravado::Options& options) {
  std::vector<Switch> switches = switchesOf(options.command);
  switches.insert(switches.end(), {{"published", [&] { options = {.scale = options.scale}; }},
                                   {"command-efficiency", [&] { options.efficiency = true; }},
                                   {"one-order-a-turn", [&] { options.oneOrder = true; }},
                                   {"dash", [&] { options.dash = true; }}});
  return switches;
}

std::vector<Switch> switchesOf(brigandine::MeleeRules& melee) {
  return {{"man-to-man", [&] { melee.manToMan = true; }},
          {"man-to-man-by-opponent", [&] { melee.manToMan = melee.byOpponent = true; }},
          {"man-to-man-by-weapon", [&] { melee.manToMan = melee.byWeapon = true; }}};
}

std::vector<Switch> switchesOf(brigandine::Options& options) {
  std::vector<Switch> switches{{"keep-initiative", [&] { options.keepInitiative = true; }}};
  std::ranges::copy(switchesOf(options.melee), std::back_inserter(switches));
  return switches;
}

std::vector<Switch> switchesOf(warband::Options& options) {
  std::vector<Switch> switches = switchesOf(options.command);
  std::ranges::copy(switchesOf(options.melee), std::back_inserter(switches));
  switches.emplace_back("quick-game", [&] { options.longGame = false; });
  return switches;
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

void Setup::leaveTo(std::array<Controller, 2> computers) {
  playMode = {};
  for (Player& player : players) player.controller = computers[player.side == 0 ? 0 : 1];
}

bool Setup::isReferee(Seat seat) const {
  if (isDelve()) return players[seat].side == 1;

  const auto* soldiers = std::get_if<brigandine::Forces>(&forces);
  return soldiers != nullptr && isHorde(soldiers->rosters[seat], soldiers->classes);
}

Soldiery soldieryOf(AnyForces& forces) {
  return std::visit(
      [](auto& all) {
        if constexpr (requires { all.classes; }) return Soldiery{&all.rosters, &all.classes};
        return Soldiery{};
      },
      forces);
}

AnyGame newGame(const Setup& setup) {
  checkBattlefield(setup.battlefield);
  checkSequels(setup.sequels, setup.later.size() + 1);

  std::vector<Side> sides;
  for (const Player& player : setup.players) {
    require(player.side <= 1, "a player's side must be 0 or 1");
    sides.push_back(player.side);
  }
  for (const Side side : {Side{0}, Side{1}}) {
    const auto count = std::ranges::count(sides, side);
    require(count >= 1 && count <= maxSeatsASide, "each side has one to four players");
  }
  require(!setup.isDelve() || setup.game() == GameId::brigandine, "a delve is a game of Brigandine");

  Battlefield ground = setup.battlefield;
  ground.offMap = setup.playMode.offMap;
  return newGame(std::move(ground), setup.forces, sides);
}

void checkSeatsByLink(const Setup& setup) {
  const auto here = std::ranges::count(setup.players, Controller::human, &Player::controller);
  const auto away = std::ranges::count(setup.players, Controller::guest, &Player::controller);

  require(here > 0 && away > 0, "a battle by link needs a person at this screen and one by link");
  require(setup.playMode == PlayMode{}, "a battle by link has no referee and no real dice");
  require(!setup.facts().hasBids || here + away == std::ssize(setup.players),
          "by link the computer cannot keep its bids secret, so every seat needs a person");
}

Setup forOneScreen(Setup setup) {
  for (Player& player : setup.players)
    player.controller = isPerson(player.controller) ? Controller::human : player.controller;
  return setup;
}

Setup forRealTable(Setup setup) {
  for (Player& player : setup.players) player.controller = Controller::human;
  return setup;
}

namespace {

void checkDraft(const Setup& setup) {
  checkBattlefield(setup.battlefield);
  require(setup.players.size() >= 2, "each side has one to four players");
  for (const Player& player : setup.players) require(player.side <= 1, "a player's side must be 0 or 1");
  std::visit(
      [&](const auto& forces) {
        require(forces.rosters.size() == setup.players.size(), "each player needs one roster");
        if constexpr (requires { forces.classes; }) {
          std::ranges::for_each(forces.classes, brigandine::checkClass);
          for (const brigandine::Roster& roster : forces.rosters) checkRoster(roster, forces.classes);
        } else {
          std::ranges::for_each(forces.rosters, bravado::checkArmy);
        }
      },
      setup.forces);
}

}  // namespace

void checkScenario(const Scenario& scenario) {
  const Setup& first = scenario.setup;
  for (std::size_t number = 1; number <= first.later.size() + 1; ++number) {
    checkNamed(number == 1 ? "" : concat("battle ", number), [&] {
      const Setup& setup = battleOf(first, number);
      checkSequels(setup.sequels, first.later.size() + 1);
      checkDraft(setup);
      if (!scenario.draft) newGame(onItsOwn(setup));
    });
  }
}

Setup onItsOwn(Setup setup) {
  setup.sequels = {};
  setup.later.clear();
  return setup;
}

void applyOption(Setup& setup, std::string_view name) {
  std::vector<std::string> names;
  for (const auto& [known, switchOn] :
       std::visit([](auto& forces) { return switchesOf(forces.options); }, setup.forces)) {
    if (sameName(known, name)) {
      switchOn();
      return;
    }
    names.emplace_back(known);
  }
  throw BadInput(concat(nameOf(setup.game()), " has no option \"", name, "\"; it has ", joined(names, ", ")));
}

}  // namespace mettle
