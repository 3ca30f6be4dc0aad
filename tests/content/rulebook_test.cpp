#include "content/rulebook.hpp"

#include "core/embedded.hpp"
#include "support/boards.hpp"

using namespace mettle;
using namespace mettle::content;

TEST_CASE("the tables in the rulebook's file are the engine's; `mettle-cli rulebook` prints the file as it should be") {
  CHECK((rulebookText() == bytesOf(assetFiles(), "rulebook.md")));
}

TEST_CASE("the rulebook has every rule, and each begins by saying whose it is") {
  std::string ids;
  for (const Rule& rule : rulebook()) {
    if (rule.id.empty()) continue;
    ids += rule.id;
    CHECK(rule.passages[0].authority != Authority::none);
    for (const Passage& passage : rule.passages)
      CHECK((passage.authority != Authority::none || passage.listed || !passage.table.empty()));
  }
  std::string expected;
  for (const auto& [letter, last] : {std::pair{'F', 19}, {'B', 42}, {'D', 11}, {'V', 21}, {'W', 8}}) {
    for (int number = 1; number <= last; ++number) expected += concat(letter, number);
  }
  CHECK(ids == expected);
}

TEST_CASE("a search finds rules by id, title, text and table, in any letter case") {
  const auto first = [](std::string_view query) { return searchRules(query).at(0).rule->id; };
  CHECK(first(" b15 ") == "B15");
  CHECK(first("PARRYING") == "B27");
  CHECK(first("stakes longbow taunt") == "B10");
  CHECK(first("charging") == "B15");
  CHECK(first("follow-through") == "B15");
  CHECK(first("parries") == "B27");
  CHECK(first("cynocephalus") == "B31");
  CHECK(first("cover") == "F4");
  CHECK(searchRules("no such thing as a zeppelin").empty());
  CHECK(searchRules("").size() == rulebook().size());
}

TEST_CASE("the rules that a text cites are found, and other words are not") {
  CHECK(rulesCitedIn("Bad luck, B99. (B6, W3) B6's") == std::vector<std::string_view>{"B6", "W3"});
}
