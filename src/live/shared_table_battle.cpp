// Answers to the game, undo, the referee and take-backs.
#include "live/shared_table.hpp"
#include "remote/table_protocol.hpp"

namespace mettle::live {
namespace {

constexpr Refusal noBattle{"F14", "No battle is being fought."};

}  // namespace

void SharedTable::beginBattle(Setup setup) {
  match_ = matchAtTable(Match(std::move(setup), 0).record());
  ++state_.battles;
  state_.takingBack = nobody;

  state_.pledges.clear();
  for (Seat seat = 0; seat < match_->setup().players.size(); ++seat)
    state_.pledges.push_back({.place = seat, .tenure = ++state_.tenures});
}

Objection SharedTable::apply(MemberId author, const Played& deed) {
  if (!inBattle()) return noBattle;
  if (deed.action.verb == Verb::concede) return concede(author, deed.action);
  if (state_.draw) return diceComeFirst;

  const Prompt asked = match_->prompt();
  if (!asked.isChoice() || asked.asking == Asking::bid) return outOfItsMoment;
  if (holderOf(asked.seat) != author) return notYourSeat;
  if (const Objection objection = match_->judgeInPublic(deed.action)) return objection;
  if (deed.action.verb == Verb::pluck && !state_.pledges[asked.seat].nonce) return outOfItsMoment;

  const MatchControls controls(*match_);
  if (plays(author, asked.seat) && !(deed.joined && match_->canUndo())) controls.mark();
  controls.apply(deed.action);
  state_.takingBack = nobody;

  const Prompt next = match_->prompt();
  const bool passesOn = !next.isChoice() || next.asking == Asking::bid || next.seat != asked.seat;
  if (passesOn) record().undo.clear();
  return {};
}

Objection SharedTable::judgeConceding(MemberId member, Side side) const {
  const auto fightsForIt = [&](MemberId who) {
    for (Seat seat = 0; seat < state_.pledges.size(); ++seat) {
      if (plays(who, seat) && match_->setup().players[seat].side == side) return true;
    }
    return false;
  };
  if (!fightsForIt(member)) return Refusal{"F11", "You can concede only for your own side."};

  // The leader's own squad may be sitting out.
  if (state_.company && member != state_.host && fightsForIt(state_.host))
    return Refusal{"F14", "Only the leader can concede for the company."};
  return {};
}

Objection SharedTable::concede(MemberId author, const Action& action) {
  if (const Objection objection = judgeConceding(author, action.value)) return objection;

  abandonDraw();
  voidBids();
  MatchControls(*match_).apply(action);
  record().undo.clear();
  return {};
}

bool SharedTable::mayUndo(MemberId member) const {
  return inBattle() && !state_.draw && match_->canUndo() && plays(member, match_->prompt().seat);
}

Objection SharedTable::apply(MemberId author, const Undone&) {
  if (!mayUndo(author)) return Refusal{"F14", "The question has passed on, so that needs a take-back."};

  match_->undo();
  state_.takingBack = nobody;
  return {};
}

Objection SharedTable::apply(MemberId author, const Refereeing& deed) {
  if (!match_ || (state_.company && !state_.company->battle)) return noBattle;
  if (author != state_.referee || !match_->setup().playMode.refereed)
    return Refusal{"F12", "Only the referee can do that."};

  const bool takesBack = std::holds_alternative<TakingBack>(deed.amendment);
  bool isNeutral = true;
  for (Seat seat = 0; seat < state_.pledges.size(); ++seat) {
    if (plays(author, seat) && !match_->setup().isReferee(seat)) isNeutral = !hasOpponent(author);
  }
  if (takesBack && !isNeutral) return Refusal{"F14", "You have a side in this battle, so ask for a take-back."};
  if (std::ranges::any_of(state_.pledges, &SeatPledge::audited)) return Refusal{"F14", "The battle is over."};

  if (const Objection objection = match_->amend(deed.amendment)) return objection;
  require(match_->setup().players.size() == state_.pledges.size(), "the number of players has changed");

  voidBids();
  record().undo.clear();
  state_.takingBack = nobody;
  return {};
}

bool SharedTable::hasOpponent(MemberId member) const {
  for (MemberId other = 0; other < state_.members.size(); ++other) {
    if (areOpponents(member, other)) return true;
  }
  return false;
}

/// Whatever has been done since goes with it.
Objection SharedTable::takeBackActionOf(MemberId member) {
  while (!match_->takeBack(0)) {
    if (plays(member, match_->prompt().seat)) return {};
  }
  return Refusal{"F14", "You have no action to take back."};
}

Objection SharedTable::apply(MemberId author, const TakeBack& deed) {
  if (!inBattle()) return noBattle;
  if (deed.decisions != record().decisions) return Refusal{"F14", "Play has gone on since that was asked."};

  if (deed.step == TakeBackStep::ask) {
    if (!hasOpponent(author)) return Refusal{"F14", "With no opponent to consent, only a referee can take it back."};
    state_.takingBack = author;
    return SharedTable(*this).takeBackActionOf(author);
  }

  const MemberId asker = std::exchange(state_.takingBack, nobody);
  if (asker == nobody) return outOfItsMoment;
  if (deed.step == TakeBackStep::refuse && author == asker) return {};
  if (!areOpponents(author, asker)) return Refusal{"F14", "A take-back needs an opponent's consent."};
  if (deed.step == TakeBackStep::refuse) return {};

  if (const Objection objection = takeBackActionOf(asker)) return objection;
  record().events.back() = Ruled{Ruling::consented};
  voidBids();
  return {};
}

}  // namespace mettle::live
