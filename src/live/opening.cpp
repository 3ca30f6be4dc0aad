#include "live/opening.hpp"

#include "live/crypto.hpp"

namespace mettle::live {
namespace {

Record recordAtOneScreen(Record record, std::uint32_t seed) {
  record.setup = forOneScreen(std::move(record.setup));
  const Record fresh = Match(record.setup, seed).record();

  record.atTable.reset();
  record.seed = seed;
  record.diceThrown = fresh.diceThrown;
  record.secrets = fresh.secrets;
  record.undo.clear();
  return record;
}

}  // namespace

const std::string& titleOf(const Subject& subject) {
  const auto* setup = std::get_if<Setup>(&subject);
  return setup != nullptr ? setup->title : std::get<campaign::Company>(subject).name;
}

SavedTable hostedTable(Subject subject, const Newcomer& host, std::vector<std::string> relays) {
  require(relays.size() <= maxRelays, "a table has at most four relays");
  for (const std::string& relay : relays) require(relay.size() <= maxRelayLength, "a relay's address is too long");

  Invitation invitation{.title = titleOf(subject),
                        .key = digestOf("table key", host.secret),
                        .founder = Signer(host.secret).key(),
                        .relays = std::move(relays)};

  const TableMember founder{invitation.founder, host.name};
  const SharedTable table = std::visit([&](auto& each) { return SharedTable(std::move(each), founder); }, subject);
  return {std::move(invitation), host.secret, host.name, table.stored()};
}

void checkVersion(const Invitation& invitation) {
  require(invitation.rules <= rulesVersion, "the table has a newer version of Mettle; update Mettle to sit down");
  require(invitation.rules == rulesVersion,
          "the table has an older version of Mettle; ask its host to update, and to send the link again");
}

SavedTable joinedTable(Invitation invitation, const Newcomer& guest) {
  checkVersion(invitation);
  invitation.notes.clear();
  return {std::move(invitation), guest.secret, guest.name};
}

store::Document atOneScreen(const SharedTable& table, std::uint32_t seed) {
  const TableState& state = table.state();
  if (state.closed) seed = state.head.hash.number();
  if (state.waiting) return Match(forOneScreen(*state.waiting), seed).record();
  if (!state.company) return recordAtOneScreen(table.match()->record(), seed);

  campaign::Company company = *state.company;
  company.seed = seed;
  if (!company.battle) return company;

  // The table's moves in this battle are a change that a copy taken earlier in it lacks.
  company.battle = recordAtOneScreen(table.match()->record(), seed);
  company.descent.revise(static_cast<std::uint16_t>(state.head.hash.number() | 1U));
  return company;
}

}  // namespace mettle::live
