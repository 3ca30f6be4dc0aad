// The table commands: the computer takes a seat at a live table.
#include <condition_variable>
#include <iostream>
#include <mutex>

#include "cli/arguments.hpp"
#include "cli/commands.hpp"
#include "cli/scenario_argument.hpp"
#include "live/opening.hpp"
#include "live/session.hpp"
#include "relay/address.hpp"
#include "store/files.hpp"
#include "store/link.hpp"

namespace mettle::cli {
namespace {

using Moment = std::chrono::steady_clock::time_point;

/// Lets the relays' threads wake this one.
class Bell {
 public:
  void ring() {
    const std::scoped_lock lock(mutex_);
    rung_ = true;
    signal_.notify_one();
  }

  void wait(double seconds) {
    std::unique_lock lock(mutex_);
    signal_.wait_for(lock, std::chrono::duration<double>(seconds), [&] { return rung_; });
    rung_ = false;
  }

 private:
  std::mutex mutex_;
  std::condition_variable signal_;
  bool rung_ = false;
};

/// Whether the condition has now held for so many seconds on end.
bool hasLasted(std::optional<Moment>& since, bool holds, int seconds) {
  const Moment now = std::chrono::steady_clock::now();
  since = holds ? since.value_or(now) : std::optional<Moment>();
  return since && now - *since >= std::chrono::seconds(seconds);
}

void claimSeat(live::Device& device) {
  if (device.table()->isSeated(device.self()) || device.replica().ownClaim() || device.isStopped()) return;

  const std::optional<std::uint8_t> free = device.table()->firstFreePlace();
  require(free.has_value(), "every seat at that table is taken");
  device.replica().claim({*free});
}

void reportTidings(live::Device& device) {
  for (const live::Tiding& tiding : device.replica().takeTidings()) {
    if (tiding.kind == live::TidingKind::refused)
      std::cerr << "mettle-cli: " << breachOf(tiding.who, *tiding.objection) << '\n';
  }
  require(!device.replica().diverged(), "play has stopped, because two devices' records differ");
}

/// Plays until the table closes. If another player is not there to see the end, it leaves without him.
Report playAt(remote::SavedTable saved, const TableRequest& request) {
  constexpr int secondsToLinger = 10;
  const auto level = argument<Controller>("--seat", request.seat);

  Bell bell;
  const auto keepsNothing = [](const remote::SavedTable&) { return true; };
  live::Session session(std::move(saved), keepsNothing, [&] { bell.ring(); }, {level, request.pause / 1000.0});
  live::Device& device = session.device();

  std::optional<Moment> cutOffSince;
  std::optional<Moment> emptySince;
  std::optional<Moment> overSince;
  for (;;) {
    while (session.work(0.05)) {
    }
    reportTidings(device);

    const live::SharedTable* table = device.table();
    const bool cutOff = device.courier().connection() != live::Connection::connected;
    require(!hasLasted(cutOffSince, cutOff, request.patience), "no relay can be reached");
    require(!hasLasted(emptySince, !cutOff && table == nullptr, request.patience), "nobody has that table open");

    if (table != nullptr) {
      require(!table->state().company, "the computer cannot run a company's squad from here");
      const bool over = table->match() != nullptr && !table->inBattle();
      if (over && (table->state().closed || hasLasted(overSince, true, secondsToLinger))) break;

      require(!table->state().closed, "the host has closed the table");
      claimSeat(device);
    }
    if (!session.work(0)) bell.wait(std::min(session.secondsToAlarm().value_or(1), 1.0));
  }

  if (request.traffic) std::cerr << session.bytesMoved() << " bytes\n";
  const std::string signature = formatted("{:08x}", store::signatureOf(device.table()->match()->record().events, 0));
  return {Json::object({{"over", true}, {"signature", signature}}).text()};
}

live::Newcomer computerOf(const TableRequest& request) {
  const auto level = argument<Controller>("--seat", request.seat);
  require(!isPerson(level), "--seat: only the computer can play here");
  return {capitalised(std::string(nameOf(level))), live::newSecret()};
}

}  // namespace

Report hostTable(const TableRequest& request) {
  Setup setup = setupFrom(request.source);
  if (!request.board.empty()) setup.battlefield.field.board = argument<Board>("--board", request.board);

  setup.playMode = {};
  for (Player& player : setup.players) player.controller = Controller::remote;
  setup.players[0].controller = Controller::human;

  const std::vector<std::string> relays = relay::addressesIn(joined(request.relays, " "));
  require(!relays.empty(), "--relay: give a relay's address");
  remote::SavedTable saved = live::hostedTable(namedApart(std::move(setup)), computerOf(request), relays);

  std::cout << store::linkTo(saved.invitation, request.site).address << '\n' << std::flush;
  return playAt(std::move(saved), request);
}

Report joinTable(const TableRequest& request) {
  const store::Document document = store::openLinkOrFile(request.source);
  const auto* invitation = std::get_if<remote::Invitation>(&document);
  require(invitation != nullptr, "that is not an invitation to a live table");
  require(!invitation->relays.empty(), "that table has no relay, and goes by links");

  return playAt(live::joinedTable(*invitation, computerOf(request)), request);
}

}  // namespace mettle::cli
