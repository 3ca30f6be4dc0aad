#include "live/device.hpp"

namespace mettle::live {
namespace {

SavedTable inNewSitting(SavedTable saved, std::uint32_t chance) {
  constexpr std::uint32_t tieBreakers = 4096;
  saved.sitting = (((saved.sitting / tieBreakers) + 1) * tieBreakers) + (chance % tieBreakers);
  return saved;
}

}  // namespace

Device::Device(SavedTable saved, double now, std::uint32_t chance, Autopilot autopilot)
    : replica_(inNewSitting(std::move(saved), chance)), courier_(replica_, gathering_, now), autopilot_(autopilot) {}

bool Device::isThere(MemberId member) const {
  return member != nobody && (member == self() || gathering_.isThere(table()->state().members[member].key));
}

bool Device::isStopped() const {
  return table() == nullptr || replica_.diverged() || courier_.isSettling() || courier_.laterSitting();
}

bool Device::awaitsPerson() const {
  if (isStopped()) return false;

  for (Seat seat = 0; seat < table()->state().pledges.size(); ++seat) {
    if (table()->plays(self(), seat) && standpoint().isAsked(seat)) return true;
  }
  return false;
}

bool Device::isHeldUpByWitness() const {
  const std::optional<Draw>& draw = table()->state().draw;
  return draw && draw->roller == self() && (!isThere(draw->witness) || courier_.isOverdue());
}

Objection Device::answer(Seat seat, const Action& action, bool joined) {
  if (action.verb != Verb::concede && (isStopped() || !standpoint().isAsked(seat))) return Refusal{"F14", notYourMove};
  return submit(standpoint().deedFor(seat, action, joined));
}

Objection Device::submit(const Deed& deed) {
  if (courier_.isSettling()) return Refusal{"F14", "Wait a moment, while this device catches up with the table."};
  return replica_.submit(deed);
}

Objection Device::decide(const Deed& deed) {
  const bool cannotWait = isHost() && !courier_.isSettling() && (replica_.diverged() || !isThere(table()->writer()));
  return cannotWait ? replica_.overrule(deed) : submit(deed);
}

Grant Device::grantFor(std::uint8_t place, const Bytes& key, const std::string& name) const {
  if (table()->memberOf(key) != nobody) return {.place = place, .key = key};
  return {.place = place, .key = key, .name = name, .warrant = replica_.notary().warrantFor(key)};
}

void Device::rollAlone() {
  const TableState& state = table()->state();
  if (state.draw) goingOnWithout_.emplace(state.draw->witness, state.draws);
  dutiesDoneAt_.reset();
}

bool Device::rollsAlone() {
  if (courier_.connection() == Connection::none) return true;
  if (!goingOnWithout_) return false;

  const TableState& state = table()->state();
  const auto [witness, draw] = *goingOnWithout_;
  if (draw != state.draws && isThere(witness)) goingOnWithout_.reset();
  return goingOnWithout_ && state.draw && state.draw->witness == witness;
}

bool Device::step(double now) {
  courier_.catchUp(now);
  if (isStopped()) {
    thought_.reset();
    return false;
  }
  return replica_.appendRequest() || doDuty() || answerClaims() || think(now);
}

bool Device::doDuty() {
  if (dutiesDoneAt_ == replica_.version()) return false;

  // One that is on its way already is refused, like one whose moment has not come.
  for (const Deed& duty : standpoint().duties(rollsAlone())) {
    if (!replica_.submit(duty)) return true;
  }
  dutiesDoneAt_ = replica_.version();
  return false;
}

/// A free place goes to the first who claims it.
bool Device::answerClaims() {
  if (!isHost() || table()->state().draw) return false;

  const std::map<Bytes, Claim> claims = replica_.takeClaims();
  for (const auto& [key, claim] : claims) answerClaim(key, claim);
  return !claims.empty();
}

void Device::answerClaim(const Bytes& key, const Claim& claim) {
  std::uint8_t place = claim.place;
  if (claim.squad) {
    if (table()->memberOf(key) != nobody || !replica_.writes()) return;
    if (submit(campaign::CompanyOrder{.verb = campaign::CompanyVerb::join, .squad = claim.squad})) return;
    place = static_cast<std::uint8_t>(table()->state().places.size() - 1);
  }

  const TableState& state = table()->state();
  const auto isAboutPlace = [&](const Deed& deed) {
    const auto* grant = std::get_if<Grant>(&deed);
    return grant != nullptr && grant->place == place;
  };
  const bool isFree =
      place < state.places.size() && state.places[place].holder == nobody && state.places[place].freed <= claim.tenures;
  if ((!isFree && !claim.squad) || std::ranges::any_of(replica_.asked(), isAboutPlace)) return;

  Grant grant = grantFor(place, key, claim.name);
  grant.reached = claim.reached;
  if (state.waiting) grant.forces = claim.forces;
  decide(grant);
}

bool Device::think(double now) {
  if (thought_ && thought_->version != replica_.version()) thought_.reset();

  for (Seat seat = 0; !thought_ && seat < table()->state().pledges.size(); ++seat) {
    const Controller own = table()->match()->setup().players[seat].controller;
    const std::optional<Controller> level = isPerson(own) ? autopilot_.standIn : own;
    if (level && standpoint().isAsked(seat))
      thought_ = {standpoint().forComputer(seat, *level), seat, replica_.version(), now + autopilot_.pause};
  }
  if (!thought_ || now < thought_->notBefore) return false;

  const std::optional<Action> action = MatchControls(thought_->match).think();
  if (!action) return true;

  if (const Objection objection = answer(std::exchange(thought_, std::nullopt)->seat, *action))
    throw std::logic_error(breachOf("the computer", *objection));
  return true;
}

std::optional<double> Device::nextAlarm() const {
  const std::optional<double> alarm = courier_.nextAlarm();
  if (!thought_) return alarm;
  return std::min(alarm.value_or(thought_->notBefore), thought_->notBefore);
}

}  // namespace mettle::live
