// F13: a battle that is played on the map is played again through the tracker, whose questions the map answers.
#include <set>

#include "ai/players.hpp"
#include "content/made_up.hpp"
#include "core/dice_source.hpp"
#include "store/document.hpp"
#include "support/matches.hpp"
#include "support/skirmish.hpp"

using namespace mettle;
using namespace mettle::test;

namespace {

/// Notes what the map answers.
struct Surveyor final : Witness {
  std::uint8_t answer(const Fact& asked) override {
    facts.push_back(asked);
    return asked.answer;
  }
  Facts facts;
};

int movesIn(const Match& match) {
  return static_cast<int>(std::ranges::count_if(match.record().events, [&](const Event& event) {
    const auto* moved = std::get_if<Moved>(&event);
    return moved != nullptr && moved->gait != Gait::placed && !match.table().pieces[moved->piece].commander;
  }));
}

/// Every roll with its reasons, every hit and departure, each change of a lasting state, and the end.
Events resultsOf(const Match& match) {
  Events results;
  std::ranges::copy_if(match.record().events, std::back_inserter(results), [](const Event& event) {
    if (const auto* marked = std::get_if<Marked>(&event)) {
      using enum Marker;
      return Bounded<Marker, 8>{grade, exhausted, weary, stakes, gunEmpty, atBay, commanded}.contains(marked->marker);
    }
    return std::holds_alternative<Rolled>(event) || std::holds_alternative<Hit>(event) ||
           std::holds_alternative<Left>(event) || std::holds_alternative<Ended>(event);
  });
  return results;
}

/// Where play has stopped. The tracker also stops for players whom the map knows to have nothing to do.
auto stopOf(const Match& match) {
  const Prompt asked = match.prompt();
  // B24: man-to-man goes round the players more than once.
  const auto struck = match.table().where([](const Piece& piece) { return piece.has(Marker::struckAt); });
  return std::tuple(match.table().round, match.table().phase, asked.asking, asked.seat, asked.piece, struck);
}

class Replay {
 public:
  Replay(const Setup& setup, std::uint32_t seed, std::set<FactKind>& kindsAsked)
      : map_(forPeople(setup, false), seed),
        tracker_(forPeople(setup, true), seed),
        seed_(seed),
        kindsAsked_(kindsAsked) {}

  void run(bool wild) {
    while (!map_.table().over()) {
      const Prompt asked = map_.prompt();
      if (asked.asking == Asking::dice) {
        throwForBoth();
      } else {
        actForBoth(wild);
      }
    }

    catchUp();
    REQUIRE(resultsOf(tracker_) == resultsOf(map_));
  }

 private:
  static Setup forPeople(Setup setup, bool offMap) {
    for (Player& player : setup.players) player.controller = Controller::human;
    setup.playMode = {.realDice = true, .offMap = offMap};
    return setup;
  }

  /// Takes the step on a copy of the map's game, to hear what it finds out.
  void survey(const GameStep& step) {
    AnyGame game = map_.game();
    std::visit([&](auto& each) { each.consult(surveyor_, map_.scene().moves()); }, game);
    takeStep(game, step);
    promptOf(game);
  }

  void answerFromTheMap() {
    while (tracker_.awaitsFacts()) {
      if (++questions_ % 16 == 0)
        tracker_ = Match(std::get<Record>(store::fromCompact(store::toCompact(tracker_.record()))));

      const MoveCounts recent = tracker_.record().testimony.moves;
      Fact question = tracker_.trial().questions.at(0);
      Fact onMap = question;
      onMap.moment = static_cast<std::uint16_t>(question.moment + movesIn(tracker_) - recent[0] - recent[1]);

      // What the map has yet to work out is in the roll that it is waiting for.
      if (map_.prompt().asking == Asking::dice) survey({.kind = StepKind::dice, .faces = nextFaces()});
      const auto found = std::find_if(surveyor_->facts.rbegin(), surveyor_->facts.rend(),
                                      [&](const Fact& fact) { return fact.asksTheSame(onMap); });

      // The map does not look for the line of fire of an archer whom it has seen run or break off.
      const bool known = found != surveyor_->facts.rend();
      CAPTURE(std::string(nameOf(question.kind)));
      REQUIRE((known || question.kind == FactKind::clearShot));

      kindsAsked_.insert(question.kind);
      question.answer = known ? found->answer : 0;
      REQUIRE_FALSE(tracker_.tell(std::array{question}));
    }
  }

  void catchUp() {
    for (answerFromTheMap(); stopOf(tracker_) != stopOf(map_); answerFromTheMap())
      REQUIRE(ruleOf(tracker_.act({Verb::pass})) == "allowed");
  }

  Faces nextFaces() const {
    std::uint32_t thrown = thrown_;
    return throwDice(map_.prompt().dice, seed_, thrown);
  }

  void throwForBoth() {
    catchUp();
    REQUIRE(tracker_.prompt().dice == map_.prompt().dice);

    const Faces faces = nextFaces();
    thrown_ += 100;
    survey({.kind = StepKind::dice, .faces = faces});
    REQUIRE_FALSE(map_.enterDice(faces));
    REQUIRE_FALSE(tracker_.enterDice(faces));
  }

  void actForBoth(bool wild) {
    catchUp();
    const Prompt asked = map_.prompt();
    Random random(seed_, map_.record().decisions);
    const ai::View view{asked.seat, map_.pluckLeft(asked.seat), random};
    const auto choose = [&](const auto& game) {
      return wild && random.oneIn(3) ? ai::randomChoice(game, view) : ai::sensibleChoice(game, view);
    };
    Action action = std::visit(choose, map_.game());

    if (action.verb != Verb::bid) survey({StepKind::action, action});
    REQUIRE_FALSE(map_.act(action));

    // Places, facings and commanders' moves are the players' own business.
    if (action.verb == Verb::place || action.verb == Verb::face) return;
    if (asked.asking == Asking::commanderMove) action = {Verb::pass};
    if (!isFieldAction(action.verb)) action.path.clear();
    REQUIRE(ruleOf(tracker_.act(action)) == "allowed");
  }

  Match map_;
  Match tracker_;
  std::uint32_t seed_;
  std::uint32_t thrown_ = 0;
  int questions_ = 0;
  std::shared_ptr<Surveyor> surveyor_ = std::make_shared<Surveyor>();
  std::set<FactKind>& kindsAsked_;
};

/// Gunners with no arquebus, since other battles seldom see a grenade.
Setup battleOfGrenadiers() {
  Setup setup = setupOf("alder-ford", Board::hex, Controller::human, Controller::human);
  auto& forces = std::get<brigandine::Forces>(setup.forces);
  forces.classes = {shipped("artillerist")};

  for (brigandine::Roster& roster : forces.rosters) {
    roster.soldiers = {Man("artillerist", 0, 0).soldier, Man("artillerist", 0, 0).soldier};
    for (brigandine::Soldier& soldier : roster.soldiers) soldier.kit.inHand = brigandine::Item::dagger;
  }
  return setup;
}

/// No shipped scenario has a goal that is met by entering a place.
Setup raceToTheRiver() {
  Setup setup = setupOf("alder-ford", Board::hex, Controller::human, Controller::human);
  setup.battlefield.story.tasks = {
      {"Reach the river", 0, {.when = When::enters, .number = 2, .place = {12, 0, 6, 20}}}};
  return setup;
}

}  // namespace

TEST_CASE("F13 a battle replayed through the tracker, with the map's answers, has the same results") {
  std::set<FactKind> kindsAsked;

  for (const Scenario& scenario : content::shippedScenarios()) {
    for (std::uint32_t seed = 0; seed < 4; ++seed) {
      CAPTURE(scenario.id);
      CAPTURE(seed);
      Setup setup = scenario.setup;
      setup.battlefield.field.board = seed == 3 ? Board::tape : Board::hex;
      if (seed == 2) setup.battlefield.goals.limit = 3;
      if (seed == 1 && setup.facts().force == ForceKind::squad) applyOption(setup, "man-to-man");
      Replay(setup, seed, kindsAsked).run(seed % 2 == 1);
    }
  }

  for (std::uint32_t seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const GameId game = valuesOf<GameId>[seed % countOf<GameId>];
    Replay(content::madeUpBattle(game, Board::hex, seed % 4 == 0, random), seed, kindsAsked).run(seed % 2 == 1);
  }

  for (std::uint32_t seed = 0; seed < 4; ++seed) Replay(battleOfGrenadiers(), seed, kindsAsked).run(true);
  Replay(raceToTheRiver(), 1, kindsAsked).run(false);

  for (const FactKind kind : valuesOf<FactKind>) {
    CAPTURE(std::string(nameOf(kind)));
    CHECK(kindsAsked.contains(kind));
  }
}
