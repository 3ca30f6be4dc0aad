#pragma once

#include "analysis/plan_editing.hpp"
#include "games/brigandine/delve_party.hpp"
#include "games/brigandine/delve_ways.hpp"
#include "store/document.hpp"
#include "store/standard_kinds.hpp"
#include "support/matches.hpp"

namespace mettle::test {

/// The rooms of `cellarPlan`, and its doors. The first three rooms lie in a row, and a secret door joins the last to
/// the second.
inline constexpr RoomId porch = 0;
inline constexpr RoomId hall = 1;
inline constexpr RoomId vault = 2;
inline constexpr RoomId closet = 3;
inline constexpr DoorId hallDoor = 0;
inline constexpr DoorId vaultDoor = 1;
inline constexpr DoorId closetDoor = 2;

/// A delve for soldiers of these classes, who must bring the cup out of the vault.
inline Setup cellarPlan(const std::vector<std::string>& classes = {"infantryman", "scout"}) {
  Setup setup = setupOf("water-gate", Board::hex, Controller::human, Controller::human);
  Battlefield& ground = setup.battlefield;
  ground.story = {};
  ground.field.map = {28, 12, std::vector(std::size_t{28} * 12, Terrain::rock)};
  ground.zones[0] = {1, 1, 5, 5};
  for (const Zone& floor : {ground.zones[0], Zone{7, 1, 12, 5}, Zone{20, 1, 6, 5}, Zone{7, 7, 6, 3}})
    digRoom(ground, floor);
  for (const Cell cell : {Cell::at(6, 3), Cell::at(19, 3), Cell::at(9, 6)}) cutDoor(ground, cell);

  Plan& plan = ground.story.plan;
  plan.rooms[porch].wayOut = true;
  plan.doors[closetDoor].secret = true;
  plan.finds = {{.name = "The cup", .cell = Cell::at(23, 3), .worth = 40}};
  ground.story.tasks = {{"Bring out the cup", 0, {.when = When::carriesOff, .name = "The cup"}}};

  auto& forces = std::get<brigandine::Forces>(setup.forces);
  forces.rosters[0].soldiers.clear();
  for (const std::string& id : classes) forces.rosters[0].soldiers.push_back(newSoldier(store::shippedNamed(id), id));
  store::completeForces(forces.rosters, forces.classes);
  return setup;
}

inline void addMonster(Setup& setup, const std::string& kind, std::optional<Cell> at, std::uint8_t band = 0) {
  std::vector<Actor>& cast = setup.battlefield.story.cast;
  cast.push_back({.name = concat(kind, cast.size()), .side = 1, .kind = kind, .at = at, .band = band});
  store::completeCast(setup);
}

/// A delve between people, with scripted dice.
class Cellar {
 public:
  explicit Cellar(Setup setup = cellarPlan()) : match(refereed(std::move(setup)), 1) {}

  const brigandine::Combat& troops() const { return match.soldierGame()->combat(); }
  const Chart& chart() const { return troops().chart(); }
  const Piece& piece(PieceId id) const { return troops().piece(id); }
  Terrain ground(int column, int row) const { return troops().field().map.at(Cell::at(column, row)); }

  std::string judge(brigandine::Venture venture, std::size_t subject = 0) const {
    return ruleOf(match.judge(actionOf(venture, subject)));
  }
  brigandine::Undertaking terms(brigandine::Venture venture, std::size_t subject = 0) const {
    return undertakingOf(troops(), actionOf(venture, subject));
  }

  void act(const Action& action) { REQUIRE(ruleOf(match.act(action)) == "allowed"); }
  void roll(const Faces& faces) { REQUIRE(ruleOf(match.enterDice(faces)) == "allowed"); }

  /// With these throws, in order. No wanderers come.
  void venture(brigandine::Venture venture, std::size_t subject = 0, const std::vector<Faces>& throws = {}) {
    act(actionOf(venture, subject));
    for (const Faces& faces : throws) roll(faces);
    while (match.prompt().dice.die == Die::d20) roll({20});
  }

  /// In a fight: everyone does nothing until the round is over. The party has the initiative.
  void idleRound() {
    while (match.prompt().asking == Asking::dice) roll({static_cast<std::uint8_t>(match.prompt().seat == 0 ? 3 : 1)});
    while (match.prompt().isChoice() && !troops().isExploring()) act({Verb::pass});
  }

  void set(Gauge gauge, int value) {
    REQUIRE(ruleOf(match.regauge({gauge, 0, static_cast<std::uint8_t>(value)})) == "allowed");
  }
  void decree(const Ruled& ruled, Point at = {}) { REQUIRE(ruleOf(match.decree(ruled, at)) == "allowed"); }
  void reopen() { match = Match(std::get<Record>(store::fromJson(store::toJson(match.record())))); }

  Match match;

 private:
  static Setup refereed(Setup setup) {
    setup.playMode = {.refereed = true, .realDice = true};
    return setup;
  }
};

}  // namespace mettle::test
