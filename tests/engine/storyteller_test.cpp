#include "analysis/luck.hpp"
#include "support/skirmish.hpp"
#include "support/tale.hpp"
#include "support/tracker.hpp"

using namespace mettle;
using namespace mettle::test;

namespace {

const Role ann{"Ann", "scout", 5, 4};
const Role rolf{"Rolf", "scout", 18, 8};

std::string trigger(std::string_view name, std::string_view when, std::string_view then, std::string_view more = "") {
  return concat(R"({"name":")", name, R"(","when":{)", when, R"(},"then":[)", then, ']', more, '}');
}

std::string triggers(const std::vector<std::string>& all) { return concat(R"("triggers":[)", joined(all, ","), ']'); }

const std::string tell = R"({"do":"tell","text":"Hark."})";
const std::string orc = R"("pieces":[{"name":"Lurker","side":1,"kind":"orc"}],)";
const std::string bringOrc = R"({"do":"bring","pieces":["Lurker"],"place":)" + placeJson(9, 4) + '}';
const std::string inTheMiddle = R"("is":"enters","place":)" + placeJson(8, 0, 4, 10);
const std::string ambush = orc + triggers({trigger("Ambush", inTheMiddle, bringOrc)});

}  // namespace

TEST_CASE("F18 an ambush is sprung once by a move into its place, and arrives clear of the enemy") {
  for (const Board board : bothBoards) {
    Setup setup = taleOf({ann, {"Bo", "scout", 5, 7}}, {rolf}, ambush);
    setup.battlefield.field.board = board;
    Tale tale(setup);
    CHECK_FALSE(tale.piece("Lurker").known());

    tale.move("Ann", 8, 4);
    CHECK(tale.piece("Lurker").present());
    CHECK_FALSE(tale.match.scene().engaged(tale.id("Lurker")));
    CHECK(length(tale.piece("Lurker").body.at - at(9, 4)) <= cellWidth);
    CHECK_FALSE(tale.match.canUndo());

    tale.reopen();
    tale.move("Bo", 8, 8);
    tale.match.undo();
    tale.move("Bo", 8, 8);
    tale.nextRound();
    CHECK(firingsOf(tale.match, 0) == 1);
  }
}

TEST_CASE("F18 a trigger with a die throws once in each round from its own, until it shows enough") {
  Tale tale(
      taleOf({ann}, {rolf}, orc + triggers({trigger("Late", R"("is":"round","number":2)", bringOrc, R"(,"die":5)")})));

  for (const int face : {4, 5}) {
    CHECK_FALSE(tale.piece("Lurker").known());
    tale.nextRound();
    tale.reopen();
    tale.roll({static_cast<std::uint8_t>(face)});
  }
  CHECK(tale.match.table().round == 3);
  CHECK(tale.piece("Lurker").present());

  tale.nextRound();
  CHECK(tale.match.prompt().isChoice());
  // Its dice are nobody's luck.
  CHECK(fortunesOf(tale.match.record())[0][indexOf(Luck::tests)].rolls == 0);
}

TEST_CASE("F18 triggers wait for a door, a flag, a prisoner, a prize, a withdrawal and a loss") {
  Setup setup = taleOf(
      {{"Ann", "scout", 9, 4}, {"Bo", "scout", 0, 1}, {"Cy", "longbowman", 7, 4}}, {rolf, {"Sam", "scout", 15, 4}},
      R"("pieces":[{"name":"Abbot","side":0,"kind":"traveller","at":[1,1],"prisoner":true}],"prizes":[{"name":"Cup","cell":[0,0]}],)"
      R"("ways-out":[{"side":0,"column":0,"row":0,"columns":1,"rows":10}],)" +
          triggers({trigger("a", R"("is":"opens","place":)" + placeJson(10, 4), tell),
                    trigger("b", R"("is":"takes-flag","place":)" + placeJson(9, 9), tell),
                    trigger("c", R"("is":"freed","name":"abbot")", tell), trigger("d", R"("is":"picks-up")", tell),
                    trigger("e", R"("is":"gets-out")", tell), trigger("f", R"("is":"carries-off","name":"Cup")", tell),
                    trigger("g", R"("is":"falls","name":"Sam")", tell)}),
      walledWith(Terrain::door));
  setup.battlefield.goals.objectives = {Cell::at(9, 9)};
  Tale tale(setup);

  const auto fired = [&] { return std::ranges::count(tale.match.table().progress.triggers, TriggerState::fired); };
  const auto fires = [&](const Action& action, const std::vector<int>& expected) {
    const auto before = fired();
    tale.act(action);
    CHECK(fired() - before == std::ssize(expected));
    for (const int index : expected) CHECK(firingsOf(tale.match, index) == 1);
  };

  fires(tale.atDoor(Verb::open, "Ann"), {0});
  fires(tale.moveTo("Ann", 8, 8), {1});
  fires({Verb::release, tale.id("Bo"), tale.id("Abbot")}, {2});
  fires({Verb::take, tale.id("Bo")}, {3});
  fires({Verb::withdraw, tale.id("Bo")}, {4, 5});

  const Action shot{Verb::shoot, tale.id("Cy"), tale.id("Sam")};
  while (tale.judge(shot) != "allowed") tale.act({Verb::pass});
  fires(shot, {});
  tale.roll({5});
  CHECK(firingsOf(tale.match, 6) == 1);
}

TEST_CASE("F18 whoever is left on ground that cannot be stood on scrambles off it") {
  const std::string flood = R"({"do":"ground","terrain":"water","place":)" + placeJson(8, 3, 2, 3) + '}';
  Tale tale(taleOf({ann}, {rolf}, triggers({trigger("Flood", inTheMiddle, flood)})));
  tale.move("Ann", 8, 4);
  tale.reopen();

  CHECK(tale.ground(9, 5) == Terrain::water);
  CHECK(tale.match.scene().field().terrainAt(tale.piece("Ann").body.at) == Terrain::open);
  CHECK(length(tale.piece("Ann").body.at - at(8, 4)) == cellWidth);
}

TEST_CASE("F18 a prize that is flooded is moved to where it can be picked up") {
  const std::string flood = R"({"do":"ground","terrain":"water","place":)" + placeJson(11, 2, 5, 5) + '}';
  Tale tale(taleOf({ann}, {rolf},
                   R"("prizes":[{"name":"Cup","cell":[13,4]},{"name":"Sword","cell":[10,0]}],)" +
                       triggers({trigger("Flood", inTheMiddle, flood)}),
                   walledWith(Terrain::door)));
  tale.move("Ann", 8, 4);
  tale.reopen();

  const Point cup = tale.match.table().progress.prizes[0].at;
  CHECK(tale.match.scene().field().terrainAt(cup) == Terrain::open);
  CHECK(length(cup - at(13, 4)) <= 3 * cellWidth);
  // One that the scenario has set in a wall stays there.
  CHECK(tale.match.table().progress.prizes[1].at == at(10, 0));
}

TEST_CASE("F18 a trigger moves the limit, or ends the battle") {
  Tale hurried(taleOf({ann}, {rolf}, triggers({trigger("Dusk", inTheMiddle, R"({"do":"limit","rounds":1})")})));
  hurried.move("Ann", 8, 4);
  hurried.nextRound();
  hurried.passOn();
  CHECK(hurried.match.table().over());
  CHECK(hurried.match.table().round == 2);

  Tale doomed(taleOf({ann}, {rolf}, triggers({trigger("Pit", inTheMiddle, R"({"do":"end","winner":1})")})));
  doomed.move("Ann", 8, 4);
  CHECK(doomed.outcome() == Outcome{Ending::fated, 1});
}

TEST_CASE("F18 triggers that set each other off always end, however they are ordered") {
  std::vector<std::string> chain;
  chain.reserve(maxTriggers + 1);
  for (std::size_t i = 0; i < maxTriggers - 3; ++i)
    chain.push_back(trigger(concat(i), concat(R"("is":"after","name":")", i + 1, '"'), tell));
  chain.push_back(trigger(concat(maxTriggers - 3), inTheMiddle, tell));
  chain.push_back(trigger("hen", R"("is":"after","name":"egg")", tell));
  chain.push_back(trigger("egg", R"("is":"after","name":"hen")", tell));

  Tale tale(taleOf({ann}, {rolf}, triggers(chain)));
  tale.move("Ann", 8, 4);
  for (int i = 0; std::cmp_less(i, maxTriggers); ++i)
    CHECK(firingsOf(tale.match, i) == (std::cmp_less(i + 2, maxTriggers) ? 1 : 0));

  chain.push_back(trigger("one too many", inTheMiddle, tell));
  CHECK(mentions(errorOf([&] { taleOf({ann}, {rolf}, triggers(chain)); }), "40"));
}

TEST_CASE("F18 a side wins when it has met every goal that is set, and not dropped") {
  const std::string goals = R"("goals":[{"name":"Scout","side":0,"when":{)" + inTheMiddle +
                            R"(}},{"name":"Report","side":0,"when":{"is":"enters","place":)" + placeJson(0, 0, 6, 10) +
                            "}}],";
  const auto played = [&](std::string_view effect) {
    Tale tale(taleOf({{"Ann", "scout", 7, 4}}, {rolf}, goals + triggers({trigger("News", inTheMiddle, effect)})));
    tale.move("Ann", 8, 4);
    return tale;
  };

  CHECK(played(R"({"do":"drop-goal","goal":"report"})").outcome() == Outcome{Ending::achieved, 0});

  Tale longer = played(R"({"do":"set-goal","goal":"Report"})");
  longer.nextRound();
  longer.move("Ann", 5, 4);
  CHECK(longer.outcome() == Outcome{Ending::achieved, 0});
}

TEST_CASE("F18 an optional goal wins nothing at once, but counts as an objective at the limit") {
  Setup setup =
      taleOf({ann}, {rolf}, R"("goals":[{"name":"Scout","side":0,"optional":true,"when":{)" + inTheMiddle + "}}]");
  setup.battlefield.goals = {.limit = 1, .survivor = 1};
  Tale tale(setup);

  tale.move("Ann", 8, 4);
  CHECK_FALSE(tale.match.table().over());
  tale.passOn();
  CHECK(tale.outcome() == Outcome{Ending::objectives, 0});
}

TEST_CASE("F18 a side with nobody left fights on only for arrivals that are announced") {
  for (const bool announced : {false, true}) {
    Tale tale(taleOf({{"Ann", "longbowman", 5, 4}}, {{"Rolf", "scout", 12, 4}},
                     orc + triggers({trigger("Help", R"("is":"round","number":2)", bringOrc,
                                             announced ? R"(,"announced":true)" : "")})));
    const Action shot{Verb::shoot, tale.id("Ann"), tale.id("Rolf")};
    while (tale.judge(shot) != "allowed") tale.act({Verb::pass});
    tale.act(shot);
    tale.roll({5});
    tale.passOn();

    CHECK(tale.match.table().over() == !announced);
    while (tale.match.awaitsDice()) tale.roll({3});
    CHECK(tale.piece("Lurker").present() == announced);
  }
}

TEST_CASE("F13 F18 at a real table the players say when a place has been entered") {
  Tracker table = atPhase(taleOf({ann}, {rolf}, ambush), brigandine::Phase::firstMove);
  table.act({Verb::pass});
  REQUIRE(table.asked() == "sprung");

  table.tell({{.kind = FactKind::sprung, .other = 0, .answer = 1}});
  CHECK(table.piece(table.match.scene().pieceNamed("Lurker")).present());
  CHECK(firingsOf(table.match, 0) == 1);
}

TEST_CASE("a story that is out of bounds is refused, with the name of the part") {
  const auto errorIn = [](const std::string& story) { return errorOf([&] { taleOf({ann}, {rolf}, story); }); };

  CHECK(
      mentions(errorIn(triggers({trigger("Far", R"("is":"enters","place":)" + placeJson(19, 0, 2, 1), tell)})), "Far"));
  CHECK(mentions(errorIn(R"("pieces":[{"name":"Nessie","side":1,"kind":"kraken"}])"), "kraken"));
  CHECK(mentions(errorIn(triggers({trigger("Odd", R"("is":"sneezes")", tell)})), "takes-flag"));
  CHECK(mentions(
      errorIn(triggers({trigger("Long", inTheMiddle, R"({"do":"tell","text":")" + std::string(301, 'a') + "\"}")})),
      "300"));
}
