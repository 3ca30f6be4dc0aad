#include "games/brigandine/missiles.hpp"
#include "support/cellar.hpp"

using namespace mettle;
using namespace mettle::brigandine;
using namespace mettle::test;
using enum Venture;

namespace {

Setup withHallDoor(Fastening fastening, const std::vector<std::string>& classes = {"infantryman", "scout"}) {
  Setup setup = cellarPlan(classes);
  setup.battlefield.story.plan.doors[hallDoor].fastening = fastening;
  return setup;
}

Setup withOrcAt(int column) {
  Setup setup = cellarPlan();
  addMonster(setup, "orc", Cell::at(column, 3));
  return setup;
}

Setup withTrapInPorch(Trap trap, const std::vector<std::string>& classes = {"infantryman", "artillerist"}) {
  Setup setup = cellarPlan(classes);
  setup.battlefield.story.plan.rooms[porch].trap = trap;
  return setup;
}

constexpr PieceId orc = 2;

}  // namespace

TEST_CASE("D1: entering takes a round, known ground a round for 40 cells, and the sixth round in a row tires") {
  Setup setup = cellarPlan();
  addMonster(setup, "orc", Cell::at(24, 3));
  Cellar cellar(setup);
  cellar.venture(enter, hallDoor);
  CHECK(cellar.chart()[Gauge::time] == 1);

  // The rooms' middles are ten cells apart.
  for (int trip = 0; trip < 3; ++trip) cellar.venture(go, trip % 2 == 0 ? porch : hall);
  CHECK(cellar.chart()[Gauge::time] == 1);
  CHECK(cellar.terms(go, hall).rounds == 1);
  while (cellar.chart()[Gauge::time] < 5) cellar.venture(go, cellar.chart()[Gauge::room] == hall ? porch : hall);

  Cellar rested = cellar;
  rested.venture(rest);
  rested.venture(enter, vaultDoor);
  CHECK(!rested.piece(0).has(Marker::weary));

  cellar.venture(enter, vaultDoor);
  CHECK(cellar.piece(0).has(Marker::weary));
}

TEST_CASE("D6: a save whose dice are for a door of another room is refused") {
  Cellar cellar;
  cellar.venture(enter, hallDoor);
  cellar.venture(go, porch);
  Record record = cellar.match.record();
  std::get<Step>(record.step).delve = DelveStep{DelveRoll::check, listen, vaultDoor};

  CHECK(mentions(errorOf([&] { Match{record}; }), "a door of another room"));
}

TEST_CASE("D1: a rest eats a ration only if it heals, and the delve is fled when its time is up") {
  Cellar cellar;
  cellar.venture(rest);
  CHECK(cellar.chart()[Gauge::rations] == 3);

  cellar.decree({Ruling::marked, 0, Marker::damage, 1});
  cellar.venture(rest);
  CHECK(cellar.chart()[Gauge::rations] == 2);
  CHECK(cellar.troops().hitsLeft(0) == 2);

  cellar.set(Gauge::time, cellar.troops().deadline() - 1);
  cellar.venture(rest);
  CHECK(cellar.match.table().outcome == Outcome{Ending::survived, 1});
}

TEST_CASE("D2: the party moves as one, in its order, on foot, and only over known ground") {
  Cellar cellar(cellarPlan({"scout", "knight"}));
  CHECK(partyOf(cellar.troops()) == brigandine::Party{1, 0});
  CHECK(!cellar.troops().soldier(1).kit.mounted);
  CHECK(cellar.judge(go, hall) == "D2");
  CHECK(ruleOf(cellar.match.judge({Verb::move, 0})) == "D2");

  cellar.venture(lead, 0);
  CHECK(partyOf(cellar.troops()) == brigandine::Party{0, 1});

  cellar.venture(enter, hallDoor);
  cellar.venture(go, porch);
  cellar.venture(enter, vaultDoor);
  for (const PieceId id : {0, 1}) CHECK(cellar.troops().plan().roomAt(cellAt(cellar.piece(id).body.at)) == vault);
}

TEST_CASE("D2: the leader is asked, and each player throws for his own") {
  Setup setup = cellarPlan({"artillerist"});
  std::vector<Roster>& rosters = std::get<Forces>(setup.forces).rosters;
  rosters.insert(rosters.begin() + 1, content::readyMadeSquads()[2]);
  setup.players.insert(setup.players.begin(), {0});

  Cellar cellar(setup);
  cellar.act(actionOf(listen, hallDoor));
  cellar.roll({1});
  CHECK(cellar.match.prompt().seat == 1);
  cellar.roll({1});

  CHECK(cellar.match.prompt() == Prompt{Asking::exploring, 0});
  CHECK(cellar.judge(appoint, 2) == "D2");
  cellar.venture(appoint, 1);
  CHECK(cellar.match.prompt() == Prompt{Asking::exploring, 1});
}

TEST_CASE("D3: the light takes a hand, burns a flask in 12 rounds, and without it the party can only go back") {
  Cellar cellar;
  CHECK(cellar.troops().inHand(1) == Item::shortSword);
  CHECK(ruleOf(cellar.troops().judgeDraw(1, 0)) == "D3");
  cellar.venture(bear, 0);
  CHECK(cellar.troops().inHand(0) == Item::mace);
  CHECK(cellar.troops().inHand(1) == Item::selfBow);

  for (int round = 0; round < 12; ++round) cellar.venture(rest);
  CHECK(cellar.chart()[Gauge::flasks] == 2);
  CHECK(cellar.chart()[Gauge::flame] == 12);

  cellar.set(Gauge::flasks, 0);
  cellar.set(Gauge::flame, 1);
  cellar.venture(enter, hallDoor);
  CHECK(cellar.judge(enter, vaultDoor) == "D3");
  CHECK(cellar.judge(search) == "D3");
  CHECK(cellar.judge(go, porch) == "allowed");
}

TEST_CASE("D3: a monster beyond the light is no target until it attacks, and a light that is set down stays") {
  Cellar cellar(withOrcAt(17));
  cellar.venture(enter, hallDoor, {{3}, {1}});
  CHECK(ruleOf(judgeTarget(cellar.troops(), 0, orc)) == "D3");
  CHECK(ruleOf(judgeTarget(cellar.troops(), orc, 0)) == "allowed");

  SoldierScene attacked = cellar.troops();
  attacked.suppose(orc, Marker::shot, 1);
  CHECK(ruleOf(judgeTarget(attacked, 0, orc)) == "allowed");

  Action settingDown = actionOf(setDown);
  settingDown.piece = 1;
  const Point left = cellar.piece(1).body.at;
  cellar.act(settingDown);
  CHECK(cellar.troops().inHand(1) == Item::selfBow);

  cellar.decree({Ruling::moved, 1}, at(16, 2));
  CHECK(lightOf(cellar.match.table())->at == left);
  cellar.decree({Ruling::moved, orc}, at(11, 3));
  CHECK(ruleOf(judgeTarget(cellar.troops(), 0, orc)) == "allowed");
}

TEST_CASE("D4 D6: a stuck door must be beaten, not matched, and each try costs a round") {
  Cellar cellar(withHallDoor(Fastening::stuck));
  CHECK(cellar.judge(enter, hallDoor) == "D6");
  CHECK(cellar.terms(force, hallDoor).check->dice.die == Die::d8);

  cellar.venture(force, hallDoor, {{4}, {4}});
  CHECK(cellar.chart()[Gauge::room] == porch);
  CHECK(cellar.chart()[Gauge::alarm] == 1);

  cellar.act(actionOf(force, hallDoor));
  cellar.roll({4});
  cellar.reopen();
  cellar.roll({5});
  CHECK(cellar.chart()[Gauge::room] == hall);
  CHECK(cellar.chart()[Gauge::time] == 2);
}

TEST_CASE("D5 D6: a lock takes 2 hits at once from the skilled, and a door 4 in all from an axe") {
  Cellar unskilled(withHallDoor(Fastening::locked, {"scout"}));
  for (const Venture way : {force, pick, unlock, smash, blast}) CHECK(unskilled.judge(way, hallDoor) == "D6");

  Cellar thief(withHallDoor(Fastening::locked, {"thief"}));
  CHECK(thief.terms(pick, hallDoor).chance() == doctest::Approx(30.0 / 36));
  thief.venture(pick, hallDoor, {{2, 2}});
  CHECK(thief.chart()[Gauge::room] == porch);
  thief.venture(pick, hallDoor, {{2, 3}});
  CHECK(thief.chart()[Gauge::room] == hall);
  CHECK(thief.chart()[Gauge::alarm] == 0);

  Cellar axe(withHallDoor(Fastening::locked, {"longbowman"}));
  axe.venture(smash, hallDoor, {{4, 5}});
  CHECK(axe.terms(smash, hallDoor).hits == 1);
  axe.venture(smash, hallDoor, {{2, 3}});
  CHECK(axe.ground(6, 3) == Terrain::brokenDoor);
  CHECK(alarmLevel(axe.chart()) == 2);
}

TEST_CASE("D6: a grenade or a key opens a door, an Artillerist hears nothing, and a bar lifts from its far side") {
  Cellar gunner(withHallDoor(Fastening::barred, {"artillerist"}));
  CHECK(gunner.judge(listen, hallDoor) == "D6");
  CHECK(fasteningFrom(gunner.troops(), hallDoor, porch) == Fastening::barred);
  CHECK(fasteningFrom(gunner.troops(), hallDoor, hall) == Fastening::none);
  gunner.venture(blast, hallDoor);
  CHECK(gunner.chart()[Gauge::room] == hall);
  CHECK(gunner.troops().shotsLeft(0, 1) == 0);

  Setup keyed = withHallDoor(Fastening::locked);
  keyed.battlefield.story.plan.finds.push_back({.name = "A key", .cell = Cell::at(2, 2), .stuff = Stuff::key});
  Cellar cellar(keyed);
  cellar.venture(take, 1);
  cellar.venture(unlock, hallDoor);
  CHECK(cellar.chart()[Gauge::room] == hall);
  CHECK(keyCarried(cellar.troops()) == nobody);
}

TEST_CASE("D7: a room is searched once, with the same odds whatever is there, and that finds its secret door") {
  Cellar cellar;
  const double odds = cellar.terms(search).chance();
  cellar.venture(enter, hallDoor);
  CHECK(cellar.terms(search).chance() == odds);
  CHECK(cellar.ground(9, 6) == Terrain::wall);
  CHECK(cellar.judge(enter, closetDoor) == "D2");

  Cellar unlucky = cellar;
  unlucky.venture(search, 0, {{3}, {3}});
  CHECK(unlucky.ground(9, 6) == Terrain::wall);
  CHECK(unlucky.judge(search) == "D7");

  cellar.venture(search, 0, {{3}, {4}});
  CHECK(cellar.ground(9, 6) == Terrain::door);
  CHECK(cellar.judge(enter, closetDoor) == "allowed");
}

TEST_CASE("D7: a trap stops the party once, with a blade for its first man or with a bell") {
  Cellar blade(withTrapInPorch(Trap::blade));
  blade.venture(enter, hallDoor, {{3}});
  CHECK(blade.troops().hitsLeft(0) == 1);
  CHECK(blade.chart()[Gauge::room] == porch);
  blade.venture(enter, hallDoor);
  CHECK(blade.chart()[Gauge::room] == hall);

  Cellar bell(withTrapInPorch(Trap::bell));
  bell.venture(enter, hallDoor);
  CHECK(alarmLevel(bell.chart()) == 1);
  CHECK(bell.chart().has(Gauge::warned, hall));
}

TEST_CASE("D7: the roll to disarm is hidden, and a low one does nothing or sets the trap off") {
  Cellar found(withTrapInPorch(Trap::blade));
  found.venture(search, 0, {{1}, {5}});
  const auto afterDisarming = [&](const std::vector<Faces>& throws) {
    Cellar cellar = found;
    cellar.venture(disarm, 0, throws);
    return cellar;
  };
  const auto rollsIn = [](const Cellar& cellar) {
    return std::ranges::count_if(cellar.match.record().events,
                                 [](const Event& event) { return std::holds_alternative<Rolled>(event); });
  };

  Cellar jammed = afterDisarming({{2, 3}});
  CHECK(rollsIn(jammed) == rollsIn(found));
  jammed.venture(enter, hallDoor);
  CHECK(jammed.chart()[Gauge::room] == hall);

  Cellar fiddled = afterDisarming({{2, 2}});
  fiddled.venture(enter, hallDoor, {{6}});
  CHECK(fiddled.troops().hitsLeft(0) == 1);
  CHECK(afterDisarming({{1, 2}, {6}}).troops().hitsLeft(0) == 1);

  found.venture(spring);
  found.venture(enter, hallDoor);
  CHECK(found.troops().hitsLeft(0) == 2);
  CHECK(found.chart()[Gauge::alarm] == 2);
}

TEST_CASE("D8: monsters are surprised if they have been spied on or are asleep, unless they have been warned") {
  const auto isSurprised = [](Cellar cellar) {
    cellar.venture(enter, hallDoor);
    return cellar.piece(orc).has(Marker::surprised);
  };
  Setup setup = withOrcAt(11);
  CHECK(!isSurprised(Cellar(setup)));

  for (const Venture way : {listen, scout}) {
    Cellar cellar(setup);
    cellar.venture(way, hallDoor, {{2}, {3}});
    CHECK(isSurprised(cellar));
  }

  setup.battlefield.story.plan.rooms[hall].asleep = true;
  Cellar sleeping(setup);
  CHECK(isSurprised(sleeping));
  sleeping.venture(scout, hallDoor, {{3}, {3}});
  CHECK(!isSurprised(sleeping));
}

TEST_CASE("D8: wanderers come on a d20 no higher than the alarm, and a rest lowers it") {
  Setup setup = cellarPlan();
  addMonster(setup, "orc", std::nullopt, 1);
  Cellar cellar(setup);
  cellar.set(Gauge::alarm, 8);

  cellar.venture(rest, 0, {{3}});
  CHECK(cellar.chart()[Gauge::alarm] == 7);
  CHECK(cellar.troops().isExploring());

  cellar.venture(rest, 0, {{2}});
  CHECK(cellar.piece(orc).present());
  CHECK(cellar.match.table().round == 1);
}

TEST_CASE("D9: a fight is on the same map, wounds last, arrows are fetched, and it takes a round") {
  Cellar cellar(withOrcAt(11));
  CHECK(!cellar.piece(orc).known());
  cellar.venture(enter, hallDoor, {{3}, {1}});
  CHECK(cellar.match.prompt().asking == Asking::moves);

  cellar.decree({Ruling::moved, 0}, at(18, 3));
  CHECK(ruleOf(cellar.match.judge({.verb = Verb::open, .piece = 0, .path = {at(19, 3)}})) == "D9");

  cellar.decree({Ruling::marked, 0, Marker::damage, 1});
  cellar.decree({Ruling::marked, 1, Marker::used0, 4});
  cellar.decree({Ruling::removed, orc});
  CHECK(cellar.match.prompt().asking == Asking::exploring);
  CHECK(cellar.troops().hitsLeft(0) == 1);
  CHECK(cellar.troops().shotsLeft(1, 0) == 15);
  CHECK(cellar.chart()[Gauge::time] == 2);
  CHECK(cellar.troops().losses(1).of == 0);
}

TEST_CASE("D9: after two rounds with no attack, monsters leave a room that the party is in, and raise the alarm") {
  Cellar cellar(withOrcAt(17));
  cellar.venture(enter, hallDoor);
  cellar.idleRound();
  CHECK(!cellar.troops().isExploring());
  cellar.idleRound();
  CHECK(cellar.troops().isExploring());
  CHECK(cellar.piece(orc).presence == Presence::fled);
  CHECK(alarmLevel(cellar.chart()) == 1);
}

TEST_CASE("D9: those who withdraw gather in the last quiet room, and the monsters keep theirs") {
  Cellar cellar(withOrcAt(17));
  cellar.venture(enter, hallDoor, {{3}, {1}});
  CHECK(ruleOf(cellar.match.judge({Verb::withdraw, 0})) == "D9");

  for (const PieceId id : {0, 1}) {
    cellar.decree({Ruling::moved, id}, at(3, 2 + id));
    cellar.act({Verb::withdraw, id});
  }
  CHECK(cellar.chart()[Gauge::room] == porch);
  CHECK(partyOf(cellar.troops()).size() == 2);
  CHECK(cellar.judge(go, hall) == "D2");

  cellar.reopen();
  cellar.venture(enter, hallDoor);
  CHECK(cellar.piece(orc).present());
  CHECK(!cellar.piece(orc).has(Marker::surprised));
}

TEST_CASE("D9: those within earshot, beyond an open way, come when the second round ends") {
  Setup setup = withOrcAt(9);
  addMonster(setup, "orc", Cell::at(24, 3));
  setup.battlefield.field.map.set(Cell::at(19, 3), Terrain::floor);
  Cellar cellar(setup);
  cellar.venture(enter, hallDoor, {{3}, {1}});

  for (int round = 1; round <= 2; ++round) {
    CHECK(!cellar.piece(3).known());
    if (round == 2) cellar.roll({3});
    if (round == 2) cellar.roll({1});
    cellar.decree({Ruling::marked, orc, Marker::shot, 1});
    cellar.idleRound();
  }
  CHECK(cellar.piece(3).present());
}

TEST_CASE(
    "D10: treasure competes for slots; the delve is won by its goal, fled without it, and lost with nobody left") {
  Setup setup = cellarPlan();
  setup.battlefield.story.plan.finds[0].bulk = 3;
  Cellar cellar(setup);
  Cellar faint = cellar;
  faint.venture(leave);
  CHECK(faint.match.table().outcome == Outcome{Ending::withdrew, 1});

  cellar.venture(enter, hallDoor);
  cellar.venture(enter, vaultDoor);
  CHECK(cellar.judge(leave) == "D10");
  CHECK(cellar.judge(take, 0) == "D10");
  cellar.venture(spill);
  cellar.venture(take, 0);
  CHECK(worthCarried(cellar.troops()) == 40);

  Cellar doomed = cellar;
  for (const PieceId id : {0, 1}) doomed.decree({Ruling::removed, id});
  CHECK(doomed.match.table().outcome == Outcome{Ending::lastStanding, 1});

  cellar.venture(go, porch);
  CHECK(!cellar.match.table().over());
  cellar.venture(leave);
  CHECK(cellar.match.table().outcome == Outcome{Ending::achieved, 0});
}

TEST_CASE("D11: the referee can show a room, undo never leaves one shown, and a player cannot peep and undo") {
  Cellar cellar;
  CHECK(cellar.ground(10, 3) == Terrain::rock);
  REQUIRE(!cellar.match.regauge({Gauge::mapped, hall, 1}));
  CHECK(cellar.ground(10, 3) == Terrain::floor);
  cellar.match.undo();
  CHECK(cellar.ground(10, 3) == Terrain::rock);
  CHECK(ruleOf(cellar.match.regauge({Gauge::mapped, 9, 1})) == "F12");

  cellar.venture(bear, 0);
  CHECK(cellar.match.canUndo());
  cellar.venture(enter, hallDoor);
  CHECK(!cellar.match.canUndo());
}

TEST_CASE("D11: a monster that the referee adds comes upon the party, and begins a fight") {
  Cellar cellar;
  Forces forces = std::get<Forces>(cellar.match.setup().forces);
  forces.classes.push_back(store::shippedNamed("ogre"));
  forces.rosters[1].soldiers.emplace_back(newSoldier(forces.classes.back(), "Grum")).arrival = 1;
  REQUIRE(ruleOf(cellar.match.reinforce(forces)) == "allowed");

  cellar.reopen();
  CHECK(cellar.match.table().ofSide(1).size() == 1);
  CHECK(!cellar.troops().isExploring());
}

TEST_CASE("B37: underground, a Priest's vision shows who is beyond a door, and three blessings raise the newly dead") {
  Setup setup = cellarPlan({"infantryman", "priest"});
  std::get<Forces>(setup.forces).rosters[0].soldiers[1].rank = 3;
  addMonster(setup, "orc", Cell::at(11, 3));
  Cellar cellar(setup);
  cellar.venture(scry, hallDoor);
  CHECK(cellar.chart().has(Gauge::spied, hall));

  cellar.venture(enter, hallDoor, {{3}});
  cellar.decree({Ruling::removed, 0});
  cellar.decree({Ruling::removed, orc});
  Cellar late = cellar;
  late.venture(rest);
  CHECK(late.judge(Venture::raise, 0) == "B37");

  cellar.venture(Venture::raise, 0);
  CHECK(cellar.piece(0).present());
  CHECK(cellar.piece(1).markers[Marker::blessings] == 4);
}
