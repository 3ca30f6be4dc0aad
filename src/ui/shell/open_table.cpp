#include "ui/shell/open_table.hpp"

#include "core/changes.hpp"
#include "live/opening.hpp"
#include "relay/address.hpp"

namespace mettle::ui {
namespace {

void tellOf(Ui& ui, const live::Tiding& tiding) {
  const auto& [kind, who, objection] = tiding;

  switch (kind) {
    case live::TidingKind::refused:
      ui.alert(
          {formatted("A move by {} was refused, and changed nothing. {}", who, objection->reason), objection->rule});
      break;
    case live::TidingKind::lapsed:
      ui.alert(
          {formatted("The table moved on before your request reached it. {}", objection->reason), objection->rule});
      break;
    case live::TidingKind::placeTaken: ui.alert(formatted("{} took that seat first.", who)); break;
    case live::TidingKind::takeBackRefused: ui.inform(formatted("{} did not allow the take-back.", who)); break;
    case live::TidingKind::corrected: ui.inform(formatted("{} corrected the company's books.", who)); break;
    case live::TidingKind::trusted:
      ui.alert(formatted("The table now stands as {} has it. The moves in between could not be checked here.", who));
      break;
  }
}

}  // namespace

std::shared_ptr<OpenTable> OpenTable::open(Ui& ui, App& app, remote::SavedTable saved, std::string key) {
  for (const std::string& address : saved.invitation.relays)
    relay::checkReachable(address, ui.platform().site().value_or(""));

  // A window is at one table at a time.
  if (const std::shared_ptr<OpenTable> earlier = app.table.lock()) earlier->leave();

  auto table = std::make_shared<OpenTable>(ui, app, std::move(saved), std::move(key));
  app.table = table;
  table->session_.publish();
  return table;
}

OpenTable::OpenTable(Ui& ui, App& app, remote::SavedTable saved, std::string key)
    : ui_(ui),
      app_(app),
      key_(std::move(key)),
      session_(std::move(saved), std::bind_front(&OpenTable::save, this), ui.platform().doorbell()) {
  // Its invitation will need the site's address.
  ui.platform().siteRelays();
}

void OpenTable::leave() {
  session_.leave();
  if (std::exchange(wanted_, false)) ui_.platform().callForAttention("");
  if (app_.table.lock().get() == this) app_.table.reset();
}

bool OpenTable::save(const remote::SavedTable& saved) {
  if (app_.library.changedElsewhere(key_)) return false;

  app_.library.save(key_, saved, App::clock());
  return true;
}

Work OpenTable::work() {
  constexpr double slice = 0.002;
  if (changes(shelfVersion_, app_.shelfVersion()) && app_.library.changedElsewhere(key_)) session_.giveWay();

  const bool more = session_.work(slice);
  if (const std::optional<double> seconds = session_.secondsToAlarm()) ui_.platform().setAlarm(*seconds);
  if (table() != nullptr && table()->state().company) companyNews.follow(*table()->state().company);
  callIfWanted();

  const live::Courier& courier = device().courier();
  const Appearance now{
      device().replica().version(),
      device().gathering().version(),
      courier.connection(),
      {courier.isSettling(), courier.hasUnsent(), courier.needsTrust(), courier.isOverdue(), isSuperseded()}};
  const bool changed = changes(appearance_, now);

  if (tellNews() || changed) return more ? Work::moreAndNews : Work::news;
  return more ? Work::more : Work::none;
}

/// Returns whether there was any.
bool OpenTable::tellNews() {
  const std::vector<live::Tiding> tidings = device().replica().takeTidings();
  const std::vector<live::SharedTable> branches = device().replica().takeBranches();

  for (live::Said& said : device().gathering().takeSaid()) hear(std::move(said));
  for (const live::Tiding& tiding : tidings) tellOf(ui_, tiding);
  for (const live::SharedTable& branch : branches) keepBranch(branch);
  return !tidings.empty() || !branches.empty();
}

void OpenTable::hear(live::Said said) {
  constexpr std::size_t mostPings = 16;
  constexpr std::size_t mostLines = 100;

  // A name at the table is the one that the host let in, and nobody else may pass for it.
  const remote::MemberId member = table() != nullptr ? table()->memberOf(said.author) : nobody;
  said.name = member != nobody ? table()->state().members[member].name : formatted("{} (watching)", said.name);

  if (said.talk.kind == remote::TalkKind::ping) {
    if (pings.size() == mostPings) pings.erase(pings.begin());
    if (!said.talk.places.empty()) pings.push_back({said.name, said.talk.places[0].at});
    return;
  }

  if (said.author != device().replica().notary().key()) {
    hasUnreadChat = true;
    ui_.inform(formatted("{}: {}", said.name, said.talk.text));
  }
  if (chat_.size() == mostLines) chat_.erase(chat_.begin());
  chat_.push_back(std::move(said));
}

void OpenTable::keepBranch(const live::SharedTable& branch) {
  store::Document document = live::atOneScreen(branch, app_.newSeed());
  std::string& title = store::titleOf(document);
  title = app_.library.unusedTitle(store::shelfFor(document), suffixed(title, " (branch)", maxNameLength));

  std::string key;
  app_.save(ui_, key, document);
  ui_.alert(
      formatted("Two records of this table differ. The one that is not played on is in your library, as {}.", title));
}

void OpenTable::callIfWanted() {
  const remote::MemberId asker = table() != nullptr ? table()->state().takingBack : nobody;
  const bool askedToConsent = asker != nobody && table()->areOpponents(asker, device().self());
  if (!changes(wanted_, !isSuperseded() && (device().awaitsPerson() || askedToConsent))) return;

  ui_.platform().callForAttention(wanted_ ? formatted("Your move at {}", device().replica().invitation().title) : "");
}

bool OpenTable::did(const Objection& objection) {
  if (objection) ui_.alert(objection);
  ui_.animate();
  return !objection;
}

bool OpenTable::goesByLinks() const {
  const live::Connection connection = device().courier().connection();
  return connection == live::Connection::none || connection == live::Connection::unreachable;
}

remote::Invitation OpenTable::linkToSend() {
  session_.publish();

  remote::Invitation invitation = device().replica().invitation();
  if (goesByLinks()) invitation.notes = device().courier().notesToCarry();
  return invitation;
}

}  // namespace mettle::ui
