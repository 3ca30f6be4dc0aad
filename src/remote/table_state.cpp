#include "remote/table_state.hpp"

#include "remote/table_protocol.hpp"

namespace mettle::remote {

void checkTableState(const TableState& state, const brigandine::Classes& classes) {
  const auto checkMember = [&](MemberId member) { require(member < state.members.size(), "a member is not there"); };
  const auto checkIfAny = [&](MemberId member) {
    if (member != nobody) checkMember(member);
  };

  checkMember(state.host);
  checkIfAny(state.referee);
  checkIfAny(state.takingBack);
  for (const Place& place : state.places) checkIfAny(place.holder);
  if (state.draw) {
    checkMember(state.draw->roller);
    checkIfAny(state.draw->witness);
    require(state.draw->order ? state.company.has_value() : state.battle.has_value(), "chance is drawn for nothing");
  }

  require(state.waiting.has_value() != (state.battle || state.company), "a table needs one battle or company");
  if (state.waiting) newGame(*state.waiting);
  if (state.company) checkCompany(*state.company, classes);
  if (state.battle) matchAtTable(*state.battle);
  require(!state.company || !state.company->battle || state.battle, "the company's battle is not at the table");
  require(!state.company || !state.battle || state.battle->setup.facts().force == ForceKind::squad,
          "a company's battle is between soldiers");

  const std::size_t seats = state.battle ? state.battle->setup.players.size() : 0;
  require(state.pledges.size() == seats, "each seat needs a pledge");
  for (const SeatPledge& pledge : state.pledges) require(pledge.bid <= 6, "a bid is more than 6");

  std::size_t places = state.waiting ? state.waiting->players.size() : seats;
  if (state.company) places = state.company->squads.size();
  require(state.places.size() == places, "each player needs a place");
}

}  // namespace mettle::remote
