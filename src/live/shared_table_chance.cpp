// F14: chance comes of two links, the roller's and then his witness's.
#include "live/shared_table.hpp"

namespace mettle::live {

/// The witness is an opponent if there is one, and of those that are alike, one who has been answering.
void SharedTable::openDraw(MemberId roller, std::optional<campaign::CompanyOrder> order) {
  if (!isSeated(roller)) roller = state_.host;

  std::vector<MemberId> others;
  for (MemberId member = 0; member < state_.members.size(); ++member) {
    if (member != roller && isSeated(member)) others.push_back(member);
  }
  const auto unfitness = [&](MemberId member) {
    return std::pair(!areOpponents(roller, member), state_.members[member].away);
  };

  const MemberId witness = others.empty() ? nobody : std::ranges::min(others, {}, unfitness);
  state_.draw = Draw{roller, witness, std::nullopt, std::move(order)};
}

/// The witness may have sent a link that never reached the record, so that one is never used.
void SharedTable::abandonDraw() {
  if (!state_.draw) return;

  const Draw draw = *std::exchange(state_.draw, std::nullopt);
  ++state_.draws;
  if (!draw.first || draw.witness == nobody) return;
  if (std::optional<Chain>& chain = state_.members[draw.witness].chain) chain->passOver();
}

void SharedTable::restartDraw() {
  if (!state_.draw) return;

  Draw draw = *state_.draw;
  abandonDraw();
  openDraw(draw.roller, std::move(draw.order));
}

void SharedTable::finishDraw(const Digest& chance, bool witnessed) {
  const Draw draw = *std::exchange(state_.draw, std::nullopt);
  ++state_.draws;
  if (draw.order) {
    finishOrder(*draw.order, chance, witnessed);
    return;
  }

  bool settlesPluck = false;
  for (SeatPledge& pledge : state_.pledges) {
    if (!pledge.promise || pledge.nonce) continue;
    pledge.nonce = chance;
    settlesPluck = true;
  }
  if (settlesPluck && !witnessed) addToLog({Ruling::pluckUnwitnessed});

  record().seed = chance.number();
  while (match_->prompt().asking == Asking::dice) {
    if (!witnessed) addToLog({Ruling::unwitnessed});
    MatchControls(*match_).playOn();
  }
}

/// A witness who had seen the roller's link could pick a chain to suit.
Objection SharedTable::apply(MemberId author, const NewChain& deed) {
  TableMember& member = state_.members[author];
  const bool hasSeenLink = state_.draw && state_.draw->first && state_.draw->witness == author;
  if (member.hasChain() || hasSeenLink || deed.number != member.chains + 1) return outOfItsMoment;

  member.chain = Chain{deed.anchor};
  member.chains = deed.number;
  return {};
}

Objection SharedTable::apply(MemberId author, const Share& deed) {
  if (!state_.draw || deed.draw != state_.draws) return outOfItsMoment;

  Draw& draw = *state_.draw;
  if (author != (draw.first ? draw.witness : draw.roller)) return outOfItsMoment;

  std::optional<Chain>& chain = state_.members[author].chain;
  if (!chain || !chain->take(deed.link))
    return Refusal{"F14", "That share in the dice is not the one that was promised."};

  if (draw.first) {
    finishDraw(chanceOf(*draw.first, deed.link), true);
    return {};
  }

  draw.first = deed.link;
  if (draw.witness == nobody) rollAlone();
  return {};
}

Objection SharedTable::apply(MemberId author, const RollAlone&) {
  if (!state_.draw || !state_.draw->first || author != state_.draw->roller) return outOfItsMoment;

  rollAlone();
  return {};
}

/// The dice come of what the witness last sent.
void SharedTable::rollAlone() {
  const Draw& draw = *state_.draw;
  Digest lastSent;

  if (draw.witness != nobody) {
    TableMember& witness = state_.members[draw.witness];
    witness.away = true;
    if (witness.chain) {
      lastSent = witness.chain->last;
      witness.chain->passOver();
    }
  }
  finishDraw(chanceOf(*draw.first, lastSent), false);
}

}  // namespace mettle::live
