#include "exchange/link_moves.hpp"

#include "remote/link.hpp"
#include "store/standard_kinds.hpp"

namespace mettle::exchange {
namespace {

/// Where the battle stands, as both ends know it.
Record positionOf(const Record& record) {
  return {.setup = record.setup,
          .seed = record.seed,
          .diceThrown = record.diceThrown,
          .decisions = record.decisions,
          .base = record.tableAfter(record.events.size()),
          .abridged = true,
          .step = record.step,
          .link = record.link};
}

Digest hashOf(const Record& record) { return digestOf(store::toPinned(positionOf(record), record.link->hashedAs)); }

void check(const Banner& banner, const Objection& objection) {
  if (objection) throw BadInput(breachOf(banner.name, *objection));
}

void seat(brigandine::Forces& forces, Seat seat, const brigandine::Roster& roster) {
  require(!isHorde(forces.rosters[seat], forces.classes), "the referee's monsters cannot be changed");
  checkRoster(roster, store::shippedClasses());
  check(roster.banner, judgeRoster(roster, store::shippedClasses(), forces.options.terms));
  forces.rosters[seat] = roster;
  store::completeForces(forces.rosters, forces.classes);
}

void seat(warband::Forces& forces, Seat seat, const brigandine::Roster& roster) {
  checkRoster(roster, store::shippedClasses());
  check(roster.banner, judgeWarband(roster, store::shippedClasses(), forces.options));
  forces.rosters[seat] = roster;
  store::completeForces(forces.rosters, forces.classes);
}

/// An army takes the table's era and terms, and may cost no more than the dearest that the host set out.
void seat(bravado::Forces& forces, Seat seat, bravado::Army army) {
  army.era = forces.rosters[seat].era;
  army.terms = forces.rosters[seat].terms;
  checkArmy(army);
  check(army.banner, judgeArmy(army, army.terms));
  const auto dearer = [&](const bravado::Army& other) { return pointsOf(army) > pointsOf(other); };
  if (army.terms.budget == 0 && std::ranges::all_of(forces.rosters, dearer))
    check(army.banner, Refusal{"V1", "It costs more than any army in the invitation."});
  forces.rosters[seat] = std::move(army);
}

Received taken(Receipt receipt, Record record, const Digest& seen, std::size_t eventsBefore) {
  record.ownEnd->seen = seen;
  record.ownEnd->answers.clear();
  return {receipt, {}, remote::matchOf(std::move(record)), eventsBefore};
}

Received replayed(const Record& local, const LinkMove& turn) {
  Match match = remote::matchOf(local);
  if (local.link->inviting())
    match = remote::reseated(match, withGuests(local.setup, turn.position.setup.forces), local.ownEnd->answers);
  const std::size_t before = match.record().events.size();
  remote::replay(match, turn.answers);
  const Digest claimed = hashOf(turn.position);
  require(hashOf(match.record()) == claimed, "its moves and dice do not lead to the position that it shows");
  return taken(Receipt::continued, match.record(), claimed, before);
}

}  // namespace

LinkMove moveOf(const Record& record) {
  return {rulesVersion, positionOf(record), record.ownEnd->seen, record.ownEnd->answers};
}

Record forOnlookers(Record record) {
  record.ownEnd.reset();
  record.secrets = {};
  record.undo.clear();
  return record;
}

void bringRoster(Setup& setup, Seat place, const AnyForces& forces) {
  require(forces.index() == setup.forces.index(), "the forces are of another game");
  std::visit(
      [&](auto& own) {
        const auto& brought = std::get<std::decay_t<decltype(own)>>(forces).rosters;
        require(brought.size() == own.rosters.size(), "the number of players has changed");
        if (brought[place] != own.rosters[place]) seat(own, place, brought[place]);
      },
      setup.forces);
}

Setup withGuests(Setup setup, const AnyForces& forces) {
  for (Seat guest = 0; guest < setup.players.size(); ++guest) {
    if (setup.players[guest].controller == Controller::guest) bringRoster(setup, guest, forces);
  }
  return setup;
}

Received receive(const Record& local, const LinkMove& turn) {
  const LinkState& here = *local.link;
  const LinkState& there = *turn.position.link;
  const bool waiting = here.holder != local.ownEnd->end;
  if (there.move < here.move) return {Receipt::old};
  if (there.move == here.move)
    return {hashOf(turn.position) == (waiting ? hashOf(local) : local.ownEnd->seen) ? Receipt::known : Receipt::forked};
  if (there.move > here.move + 1) return {Receipt::ahead};
  if (!waiting || turn.before != hashOf(local)) return {Receipt::forked};
  try {
    return replayed(local, turn);
  } catch (const BadInput& error) {
    if (turn.rules == rulesVersion || there.holder != local.ownEnd->end) return {Receipt::doctored, error.what()};
  }
  Record record = turn.position;
  record.ownEnd = local.ownEnd;
  record.ownEnd->unchecked = true;
  record.secrets.bids = local.secrets.bids;
  return taken(Receipt::unchecked, std::move(record), hashOf(turn.position), 0);
}

Match joined(const LinkMove& invitation, const AnyForces& forces, const Digest& key) {
  Match match = remote::reseated(remote::matchOf(invitation.position), withGuests(invitation.position.setup, forces),
                                 invitation.answers);
  remote::takeSeat(match, key, hashOf(invitation.position));
  return match;
}

Match recovered(const LinkMove& turn, const Digest& key) {
  Match match = remote::matchOf(turn.position);
  remote::takeSeat(match, key, hashOf(turn.position));
  return match;
}

}  // namespace mettle::exchange
