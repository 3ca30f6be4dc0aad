#include "ui/words/table_words.hpp"

#include "ui/words/words.hpp"

namespace mettle::ui {

const Banner& bannerOfPlace(const live::SharedTable& table, std::size_t place) {
  const remote::TableState& state = table.state();
  if (state.company) return state.company->squads[place].banner;
  return table.setup().bannerOf(static_cast<Seat>(place));
}

std::vector<remote::MemberId> membersAwaitedAt(const live::Device& device) {
  const live::SharedTable& table = *device.table();
  std::vector<remote::MemberId> members = table.awaited();

  // What this device has sent is waiting for the writer, as may be what the others have.
  const bool isAwaited = device.self() != nobody && std::ranges::contains(members, device.self());
  if (isAwaited && !device.replica().asked().empty()) return {table.writer()};
  return members;
}

std::string awaitedAt(const live::Device& device) {
  const live::SharedTable& table = *device.table();
  const remote::MemberId self = device.self();

  std::vector<std::string> names;
  for (const remote::MemberId member : membersAwaitedAt(device)) {
    if (member == nobody) {
      names.emplace_back("a player to sit down");
    } else if (member != self) {
      names.push_back(table.state().members[member].name);
    }
  }
  return joined(names, " and ");
}

std::string standingOf(const live::Device& device) {
  const live::SharedTable* table = device.table();
  if (table == nullptr) return "An invitation · yours to join";

  const remote::TableState& state = table->state();
  if (state.waiting) return "Waiting for friends to sit down";
  if (state.company && !table->inBattle()) return standingOf(*state.company);

  Match match = *table->match();
  device.standpoint().show(match, false);
  if (!table->inBattle()) return verdictOf(match);

  const std::string round = roundOf(match.setup(), match.table().round);
  if (state.closed) return formatted("{} · closed", round);
  if (device.replica().diverged()) return formatted("{} · stopped", round);
  if (match.holdsMove()) return formatted("{} · your move", round);

  const std::string awaited = awaitedAt(device);
  return formatted("{} · waiting for {}", round, awaited.empty() ? "you" : awaited);
}

std::string troubleOf(const live::Device& device) {
  const live::Courier& courier = device.courier();
  if (courier.connection() == live::Connection::unreachable)
    return courier.hasUnsent() ? "Unsent: no relay can be reached." : "No relay can be reached.";
  if (courier.connection() == live::Connection::connected && courier.hasUnsent())
    return "Unsent: the relay does not answer.";

  for (const auto& [key, rules] : device.gathering().otherRules()) {
    const remote::MemberId member = device.table()->memberOf(key);
    if (member == nobody) continue;

    const std::string& name = device.table()->state().members[member].name;
    if (rules > rulesVersion) return formatted("{} has a newer Mettle. Update yours to play on.", name);
    return formatted("{} has an older Mettle, and must update.", name);
  }

  const live::SharedTable* table = device.table();
  const auto isOrder = [](const remote::Deed& deed) {
    return std::holds_alternative<campaign::CompanyOrder>(deed) || std::holds_alternative<remote::Refereeing>(deed);
  };
  if (std::ranges::any_of(device.replica().asked(), isOrder) && !device.isThere(table->writer()))
    return formatted("Your orders wait for {}, who is away.", table->state().members[table->writer()].name);
  return {};
}

std::string extentOfTakeBack(live::SharedTable table, remote::MemberId asker) {
  const auto rollsSoFar = [&] {
    const auto isRoll = [](const Event& event) { return std::holds_alternative<Rolled>(event); };
    return static_cast<int>(std::ranges::count_if(table.match()->record().events, isRoll));
  };
  const std::uint32_t decisions = table.match()->record().decisions;
  const int rolls = rollsSoFar();

  // It is tried on this copy, with the consent of the first opponent.
  table.take(asker, remote::TakeBack{remote::TakeBackStep::ask, decisions});
  for (remote::MemberId other = 0; other < table.state().members.size(); ++other) {
    if (!table.areOpponents(asker, other)) continue;

    table.take(other, remote::TakeBack{remote::TakeBackStep::allow, decisions});
    break;
  }

  const Match& after = *table.match();
  return formatted("{} and {} go, back to {}.",
                   counted(static_cast<int>(decisions - after.record().decisions), "choice"),
                   counted(rolls - rollsSoFar(), "roll"), roundOf(after.setup(), after.table().round));
}

}  // namespace mettle::ui
