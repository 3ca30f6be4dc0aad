#include "ui/shell/unread_news.hpp"

#include "support/companies.hpp"

namespace mettle::test {
namespace {

TEST_CASE("a player at a table reads what came of a battle first, whatever the leader has done since") {
  campaign::Company atTable = twoSquads();
  campaign::Company shown = atTable;
  ui::UnreadNews unread;
  const auto tellOnly = [&](std::string_view line) {
    atTable.forgetNews();
    atTable.tell(line);
    unread.follow(atTable);
  };

  report(atTable, campaign::Fortune::won, {{1, campaign::Fate::stood}});
  unread.follow(atTable);
  const std::vector<std::string> tally = atTable.tally;
  tellOnly("A ford");
  tellOnly("Home again");

  unread.showIn(shown);
  CHECK(shown.occasion == campaign::Occasion::battle);
  CHECK(shown.tally == tally);

  unread.drop();
  unread.showIn(shown);
  CHECK(shown.news == std::vector<std::string>{"Home again"});

  unread.drop();
  unread.follow(atTable);
  unread.showIn(shown);
  CHECK(shown.news.empty());
}

}  // namespace
}  // namespace mettle::test
