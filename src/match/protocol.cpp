#include "match/protocol.hpp"

#include "match/match.hpp"

namespace mettle {
namespace {

class OneDevice final : public Protocol {
 public:
  void open(Match& match) const override {
    require(!match.record().link, "a battle by link cannot be played at one screen");
    require(!match.record().ownEnd, "a battle that is not played by link has a key");
  }

  bool isLocal(const Match& match, Seat seat) const override {
    return isPerson(match.setup().players[seat].controller);
  }
  bool holdsMove(const Match&) const override { return true; }
  bool isAtRest(const Match&) const override { return true; }

  bool hasBid(const Match& match, Seat seat) const override { return match.record().secrets.bids[seat] != 0; }

  Seat nextBidder(const Match& match) const override {
    for (Seat seat = 0; seat < match.table().seats.size(); ++seat) {
      if (!hasBid(match, seat) && match.commandGame()->bids(seat)) return seat;
    }
    return nobody;
  }

  Objection judge(const Match&, const Action&) const override { return {}; }
  void take(Match& match, const Action& action) const override { MatchControls(match).apply(action); }
  bool advance(Match& match) const override { return MatchControls(match).playOn(); }
};

}  // namespace

const Protocol& oneDevice() {
  static const OneDevice protocol;
  return protocol;
}

Record& MatchControls::record() const { return match_.record_; }

void MatchControls::use(const Protocol& protocol) const { match_.protocol_ = &protocol; }

void MatchControls::apply(const Action& action) const { match_.apply(action); }

void MatchControls::reveal(const Revealed& bids) const {
  gameAs<bravado::CommandGame>(match_.game_)->reveal(bids);
  match_.takeNews();
}

bool MatchControls::playOn(bool standsIn) const { return match_.playOn(standsIn); }

std::optional<Action> MatchControls::think() const { return match_.think(); }

void MatchControls::mark() const { match_.mark(); }

}  // namespace mettle
