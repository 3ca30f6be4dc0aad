#include "store/link.hpp"

#include "store/files.hpp"
#include "support/matches.hpp"

using namespace mettle;
using namespace mettle::content;
using namespace mettle::store;
using namespace mettle::test;

namespace {

constexpr std::string_view site = "https://example.org/games/mettle/";

std::string rosterLink() { return linkTo(readyMadeSquads()[0], site).address; }

std::string withEvery(const std::string& text, std::size_t run, std::string_view filler) {
  std::string broken;
  for (std::size_t at = 0; at < text.size(); at += run) broken += concat(text.substr(at, run), filler);
  return broken;
}

}  // namespace

TEST_CASE(
    "a link is under 1,900 characters a battle at any point of any shipped scenario, and opens the same position") {
  for (const Scenario& scenario : shippedScenarios()) {
    for (const Board board : bothBoards) {
      Match match(setupOf(scenario.id, board, Controller::recruit, Controller::recruit), 6);
      for (bool more = true; more; playOn(match, 25)) {
        more = !match.table().over();
        const Link link = linkTo(match.record(), site);
        REQUIRE(link.address.size() < longestLink * (1 + scenario.setup.later.size()));
        const Match opened(std::get<Record>(fromLink(link.address)));
        REQUIRE(opened.table() == match.table());
        REQUIRE(opened.record().step == match.record().step);
        REQUIRE(link.abridged == (opened.record().events.size() < match.record().events.size()));
      }
    }
  }
}

TEST_CASE("a 12-point roster's link is under 300 characters") {
  for (const brigandine::Roster& roster : readyMadeSquads()) CHECK(linkTo(roster, site).address.size() < 300);
}

TEST_CASE("every truncation of a link is refused as incomplete") {
  const std::string link = rosterLink();
  for (std::size_t length = 1; length < link.size(); ++length) {
    REQUIRE(mentions(errorOf([&] { fromLink(link.substr(0, length)); }), "incomplete"));
  }
}

TEST_CASE("a link with a character changed is refused, or means the same") {
  const std::string link = rosterLink();
  int refused = 0;
  for (std::size_t at = site.size() + 1; at < link.size(); ++at) {
    std::string damaged = link;
    damaged[at] = damaged[at] == 'x' ? 'y' : 'x';
    const std::string error =
        errorOf([&] { REQUIRE(std::get<brigandine::Roster>(fromLink(damaged)) == readyMadeSquads()[0]); });
    refused += static_cast<int>(error != "accepted");
  }
  // Only the hyphens and the filling at the end can change harmlessly.
  CHECK(refused > static_cast<int>(link.size() - site.size()) - 16);
}

TEST_CASE("a file or a link opens from UTF-16, and other slips of saving name their remedy") {
  const auto inUtf16 = [](std::string_view latin1) {
    std::string bytes = "\xFF\xFE";
    for (const char letter : latin1) bytes += {letter, '\0'};
    return bytes;
  };
  const std::string latin1 = "{\"version\": 1, \"mettle\": \"roster\", \"name\": \"Ren\xE9\", \"soldiers\": []}\r\n";

  CHECK(std::get<brigandine::Roster>(fromText(decoded(inUtf16(latin1)))).banner.name == "René");
  CHECK(std::get<brigandine::Roster>(fromText(decoded(inUtf16(rosterLink())))) == readyMadeSquads()[0]);
  CHECK(mentions(errorOf([&] { fromText(decoded(latin1)); }), "line 1 is not in UTF-8; save the file again"));
  CHECK(mentions(errorOf([] { fromText("{ ”version”: 1 }"); }), "curly quotation mark; replace each"));
  CHECK(mentions(errorOf([] { fromText("{ \"version\": 1,\n\"name\": “Ann” }"); }), "line 2 has a curly"));
}

TEST_CASE("a message quotes a wrong word as it was typed, but for control characters") {
  const auto errorFor = [](std::string_view arms) {
    return errorOf(
        [&] { fromText(concat(R"({"version": 1, "mettle": "roster", "name": "A", "arms": ")", arms, "\"}")); });
  };

  CHECK(mentions(errorFor("lion’s"), "\"lion’s\" is not one of"));
  CHECK(mentions(errorFor("li\\u001bon"), "\"li?on\" is not one of"));
}

TEST_CASE("a briefing keeps its paragraphs in a scenario's file and in a battle's link") {
  Scenario scenario = shippedScenarios()[0];
  scenario.setup.briefing = "One.\r\n\r\nTwo.";
  const Setup setup = std::get<Scenario>(fromJson(toJson(scenario))).setup;

  CHECK(setup.briefing == "One.\n\nTwo.");
  CHECK(std::get<Record>(fromLink(linkTo(Match(setup, 1).record(), site).address)).setup.briefing == setup.briefing);
}

TEST_CASE("an error in a scenario names the squad and the soldier, or the zone") {
  Scenario scenario = scenarioNamed("alder-ford");
  std::get<brigandine::Forces>(scenario.setup.forces).rosters[1].soldiers[1].rank = 9;
  CHECK(mentions(errorOf([&] { fromJson(toJson(scenario)); }), "The Boar Hunters: Fulk: the Scout has ranks"));

  scenario = scenarioNamed("alder-ford");
  scenario.setup.battlefield.zones[1].column = 90;
  CHECK(mentions(errorOf([&] { fromJson(toJson(scenario)); }), "Red's deployment zone"));
}

TEST_CASE("a link still opens after what chat and mail do to it") {
  const std::string link = rosterLink();
  const std::string payload = link.substr(site.size() + 1);
  for (const std::string& mangled : {
           withEvery(link, 34, "\r\n"),
           withEvery(link, 40, "\n> > "),
           withEvery(link, 50, "=\r\n"),
           withEvery(link, 45, "%20"),
           withEvery(link, 30, "\xE2\x80\x8B"),
           concat("Game #3, your move: <", link, ">. See you in #general!"),
           concat("[my squad](", link, "), have a look"),
           concat(site, "?utm_source=chat&fbclid=Mt1#", payload),
           concat(link, "?utm_source=chat"),
           concat("https://example.net/out?url=https%3A%2F%2Fexample.org%2F%23", payload, "&data=05"),
           concat("https://example.net/out?url=example.org%252F%2523", payload),
           concat("\xEF\xBB\xBF  ", payload, '\n'),
           concat("My move: ", link, "\n\nOn Monday you wrote:\n> ", linkTo(readyMadeSquads()[1], site).address),
           concat('<', link, '|', link.substr(0, site.size() + 24), "…>"),
           concat('[', link.substr(0, site.size() + 24), "…](", link, ')'),
           concat("https://example.net/v3/__", site, '*', payload, "__;Iw!!abc$"),
           concat("From Mt. Ash {with \"love\"}: ", site, "-23", payload),
       }) {
    CAPTURE(mangled);
    CHECK(std::get<brigandine::Roster>(fromText(mangled)) == readyMadeSquads()[0]);
  }
}

TEST_CASE("the far items of a long list are read like the first, and a fault in one is named") {
  Record record = Match(setupOf("alder-ford", Board::hex, Controller::human, Controller::human), 1).record();
  record.events.assign(1500, SeatMarked{0, Marker::initiative, 3});
  record.events.emplace_back(SeatMarked{0, Marker::initiative, 77});

  std::string text = toJson(record);
  CHECK(std::get<Record>(fromJson(text)).events == record.events);

  text.replace(text.rfind(":77"), 3, ":777");
  CHECK(mentions(errorOf([&] { fromJson(text); }), "events[1500].count: 777 is not from 0 to 255"));
}
