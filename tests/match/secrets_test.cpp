#include "store/link.hpp"
#include "support/companies.hpp"

using namespace mettle;
using namespace mettle::test;

namespace {

Action bidOf(int number) { return {.verb = Verb::bid, .value = static_cast<std::uint8_t>(number)}; }

Match atFirstBid(Controller second) {
  Match match(setupOf("two-abbeys", Board::hex, Controller::human, second), 9);
  while (match.prompt().asking == Asking::deployment) {
    REQUIRE_FALSE(match.act({Verb::pass}));
    playOn(match);
  }
  return match;
}

}  // namespace

TEST_CASE("V3 whether I bid 1 or 5, the table, the log and the link are the same until the reveal") {
  Match low = atFirstBid(Controller::human);
  Match high = low;
  REQUIRE_FALSE(low.act(bidOf(1)));
  REQUIRE_FALSE(high.act(bidOf(5)));
  CHECK(low.prompt() == Prompt{Asking::bid, 1});
  CHECK(low.table() == high.table());
  CHECK(low.record().events == high.record().events);
  CHECK(store::linkTo(low.record(), "").address == store::linkTo(high.record(), "").address);
  CHECK_FALSE(high.canUndo());

  Match reloaded(std::get<Record>(store::fromCompact(store::toCompact(high.record()))));
  REQUIRE_FALSE(reloaded.act(bidOf(2)));
  CHECK(reloaded.table().seats[0][Marker::bid] == 5);
  CHECK_FALSE(reloaded.canUndo());
}

TEST_CASE("V3 a company's link holds no sealed bid of its battle") {
  Match match(setupOf("reeves-mill", Board::hex, Controller::human, Controller::human), 1);
  for (const Action& action : {Action{Verb::pass}, Action{Verb::pass}, bidOf(5)}) REQUIRE_FALSE(match.act(action));
  campaign::Company company = twoSquads();
  company.battle = match.record();
  REQUIRE(company.battle->secrets.bids[0] == 5);
  const auto sent = std::get<campaign::Company>(store::fromLink(store::linkTo(company, "").address));
  CHECK(sent.battle->secrets.bids[0] == 0);
}

TEST_CASE("V3 the computer's bid depends on neither my bid nor my pluck") {
  int daring = 0;
  for (int steps = 60; steps < 260; steps += 4) {
    Match source(setupOf("two-abbeys", Board::hex, Controller::recruit, Controller::recruit), 9);
    playOn(source, steps);
    while (source.prompt() != Prompt{Asking::bid, 0} && source.advance()) {
    }
    if (source.table().over()) break;
    const auto answerTo = [&](int mine) {
      Record record = source.record();
      record.setup.players[0].controller = Controller::human;
      record.secrets.pluck[0] = static_cast<std::uint8_t>(mine);
      Match match(record);
      REQUIRE_FALSE(match.act(bidOf(mine)));
      match.advance();
      return match.table().seats[1][Marker::bid];
    };
    CHECK(answerTo(1) == answerTo(5));
    daring += static_cast<int>(answerTo(1) > 1);
  }
  CHECK(daring > 0);
}

TEST_CASE("V2 V7 a player with no pluck is asked like any other, and cannot spend what he has not got") {
  Record record = atFirstBid(Controller::human).record();
  CHECK((record.secrets.pluck[0] >= 3 && record.secrets.pluck[0] <= 9));
  record.secrets.pluck[0] = 0;
  record.base.pieces[0].markers.set(Marker::activations, 1);
  Match match(record);
  for (const Action& action : {bidOf(6), bidOf(1), Action{Verb::pick, 0}, Action{Verb::pass}, Action{Verb::pass}})
    REQUIRE_FALSE(match.act(action));
  playOn(match);
  CHECK(match.prompt().asking == Asking::pluck);
  CHECK(ruleOf(match.judge({Verb::pluck})) == "V2");
}

TEST_CASE("random play ends under every combination of alternative rules, with two, three and four players") {
  using namespace bravado;
  std::uint32_t seed = 0;
  for (const std::size_t players : {2U, 3U, 4U}) {
    for (const TurnEnd turnEnd : valuesOf<TurnEnd>) {
      for (unsigned bits = 0; bits < 32; ++bits) {
        const auto on = [&](unsigned bit) { return ((bits >> bit) & 1U) != 0; };
        Setup setup = setupOf("four-banners", on(4) ? Board::tape : Board::hex, Controller::random,
                              seed % 8 == 0 ? Controller::recruit : Controller::random);
        auto& forces = std::get<Forces>(setup.forces);
        forces.options = {{on(0), turnEnd}, on(1), on(2), on(3)};
        forces.rosters.resize(players);
        setup.players.resize(players);
        Match match(setup, ++seed);
        playOn(match);
        REQUIRE(match.table().over());
        REQUIRE(Match(match.record()).table() == match.table());
      }
    }
  }
}

TEST_CASE(
    "between two recruits a usual Bravado! game lasts three turns or more and 15 to 45 phases, and is decided by "
    "fighting") {
  constexpr int games = 12;
  int phases = 0;
  int fought = 0;
  int turns = 0;
  for (std::uint32_t game = 0; game < games; ++game) {
    Match match(setupOf(game % 2 == 0 ? "two-abbeys" : "turnpike-heath", bothBoards[game / 2 % 2], Controller::recruit,
                        Controller::recruit),
                game);
    playOn(match);
    turns += match.table().round;
    phases += static_cast<int>(std::ranges::count_if(
        match.record().events, [](const Event& event) { return std::holds_alternative<Revealed>(event); }));
    fought += static_cast<int>(match.table().outcome.ending == Ending::broken);
  }
  CHECK((phases >= 15 * games && phases <= 45 * games));
  CHECK(turns >= 3 * games);
  CHECK(fought > games * 2 / 3);
}
