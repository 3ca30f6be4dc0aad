#include "remote/table_protocol.hpp"

namespace mettle::remote {
namespace {

class AtTable final : public Protocol {
 public:
  void open(Match& match) const override {
    const PlayMode mode = match.setup().playMode;
    require(!match.record().link && !match.record().ownEnd, "a battle at a table is not played by link");
    require(!mode.realDice && !mode.offMap && !mode.coached, "a live table has a map and throws its own dice");
  }

  bool isLocal(const Match& match, Seat seat) const override { return viewOf(match).players[seat].local; }
  bool holdsMove(const Match& match) const override { return viewOf(match).atRest; }
  bool isAtRest(const Match& match) const override { return viewOf(match).atRest; }
  bool hasBid(const Match& match, Seat seat) const override { return viewOf(match).players[seat].hasBid; }

  /// All bid at once, so each device is asked for its own first. A seat is named until the last bid is in the open.
  Seat nextBidder(const Match& match) const override {
    std::vector<Seat> bidders;
    for (Seat seat = 0; seat < match.table().seats.size(); ++seat) {
      if (match.commandGame()->bids(seat)) bidders.push_back(seat);
    }
    if (bidders.empty()) return nobody;
    return std::ranges::min(bidders, {},
                            [&](Seat seat) { return std::pair(hasBid(match, seat), !isLocal(match, seat)); });
  }

  Objection judge(const Match& match, const Action& action) const override {
    const bool mayAnswer = match.table().over() || action.verb == Verb::concede || match.awaitsPerson();
    return mayAnswer ? Objection{} : Refusal{"F14", notYourMove};
  }

  void take(Match&, const Action&) const override { throw std::logic_error("only the table can take an answer"); }
  bool advance(Match&) const override { return false; }

 private:
  static const TableView& viewOf(const Match& match) { return *match.record().atTable; }
};

const AtTable atTable;

}  // namespace

Match matchAtTable(Record record) {
  record.atTable.emplace();
  record.secrets = {};
  return Match(std::move(record), atTable);
}

}  // namespace mettle::remote
