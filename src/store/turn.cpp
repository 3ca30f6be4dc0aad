#include "store/turn.hpp"

#include "core/overloaded.hpp"
#include "store/content.hpp"

namespace mettle::store {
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
          .post = record.post};
}

Digest hashOf(const Record& record) { return digestOf(toPinned(positionOf(record), record.post->hashedAs)); }

void check(const Banner& banner, const Verdict& verdict) {
  if (verdict)
    throw BadInput(concat(banner.name, " breaks rule ", verdict->rule, ": ",
                          verdict->reason.substr(0, verdict->reason.size() - 1)));
}

void seat(brigandine::Forces& forces, Seat seat, const brigandine::Roster& roster) {
  require(!isHost(forces.rosters[seat], forces.classes), "the referee's monsters cannot be changed");
  checkRoster(roster, shippedClasses());
  check(roster.banner, judgeRoster(roster, shippedClasses(), forces.options.terms));
  forces.rosters[seat] = roster;
  completeForces(forces.rosters, forces.classes);
}

void seat(warband::Forces& forces, Seat seat, const brigandine::Roster& roster) {
  checkRoster(roster, shippedClasses());
  check(roster.banner, judgeWarband(roster, shippedClasses(), forces.options));
  forces.rosters[seat] = roster;
  completeForces(forces.rosters, forces.classes);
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
  record.mailbox->seen = seen;
  record.mailbox->answers.clear();
  return {receipt, {}, Match(std::move(record)), eventsBefore};
}

Received replayed(const Record& local, const Turn& turn) {
  Match match(local);
  if (local.post->inviting())
    match = match.reseated(withGuests(local.setup, turn.position.setup.forces), local.mailbox->answers);
  const std::size_t before = match.record().events.size();
  match.replay(turn.answers);
  const Digest claimed = hashOf(turn.position);
  require(hashOf(match.record()) == claimed, "its moves and dice do not lead to the position that it shows");
  return taken(Receipt::continued, match.record(), claimed, before);
}

}  // namespace

Turn turnOf(const Record& record) {
  return {rulesVersion, positionOf(record), record.mailbox->seen, record.mailbox->answers};
}

Record forOnlookers(Record record) {
  record.mailbox.reset();
  record.secrets = {};
  record.undo.clear();
  return record;
}

Setup withGuests(Setup setup, const AnyForces& forces) {
  require(forces.index() == setup.forces.index(), "the forces are of another game");
  std::visit(
      [&](auto& own) {
        const auto& brought = std::get<std::decay_t<decltype(own)>>(forces).rosters;
        require(brought.size() == own.rosters.size(), "the number of players has changed");
        for (Seat guest = 0; guest < brought.size(); ++guest) {
          if (setup.players[guest].controller == Controller::guest && brought[guest] != own.rosters[guest])
            seat(own, guest, brought[guest]);
        }
      },
      setup.forces);
  return setup;
}

Received receive(const Record& local, const Turn& turn) {
  const Post& here = *local.post;
  const Post& there = *turn.position.post;
  const bool waiting = here.holder != local.mailbox->end;
  if (there.move < here.move) return {Receipt::old};
  if (there.move == here.move)
    return {hashOf(turn.position) == (waiting ? hashOf(local) : local.mailbox->seen) ? Receipt::known
                                                                                     : Receipt::forked};
  if (there.move > here.move + 1) return {Receipt::ahead};
  if (!waiting || turn.before != hashOf(local)) return {Receipt::forked};
  try {
    return replayed(local, turn);
  } catch (const BadInput& error) {
    if (turn.rules == rulesVersion || there.holder != local.mailbox->end) return {Receipt::doctored, error.what()};
  }
  Record record = turn.position;
  record.mailbox = local.mailbox;
  record.mailbox->unchecked = true;
  record.secrets.bids = local.secrets.bids;
  return taken(Receipt::unchecked, std::move(record), hashOf(turn.position), 0);
}

Match joined(const Turn& invitation, const AnyForces& forces, const Digest& key) {
  Match match = Match(invitation.position).reseated(withGuests(invitation.position.setup, forces), invitation.answers);
  match.takeSeat(key, hashOf(invitation.position));
  return match;
}

Match recovered(const Turn& turn, const Digest& key) {
  Match match(turn.position);
  match.takeSeat(key, hashOf(turn.position));
  return match;
}

}  // namespace mettle::store
