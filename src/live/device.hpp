#pragma once

#include "live/courier.hpp"
#include "live/standpoint.hpp"

namespace mettle::live {

/// How the computer plays at a device, besides in the seats that the table has given it.
struct Autopilot {
  /// It answers for the device's own seats too.
  std::optional<Controller> standIn;
  /// The seconds that it waits before each answer.
  double pause = 0;
};

/// One device at a live table: what its person does, and all that it does by itself. It has no clock, storage or
/// network of its own; a `Session` gives it those.
class Device {
 public:
  /// `chance` keeps two windows that open at once apart.
  Device(SavedTable saved, double now, std::uint32_t chance, Autopilot autopilot = {});
  Device(const Device&) = delete;
  Device& operator=(const Device&) = delete;

  Replica& replica() { return replica_; }
  const Replica& replica() const { return replica_; }
  Courier& courier() { return courier_; }
  const Courier& courier() const { return courier_; }
  Gathering& gathering() { return gathering_; }
  const Gathering& gathering() const { return gathering_; }

  const SharedTable* table() const { return replica_.table(); }
  MemberId self() const { return replica_.self(); }
  bool isHost() const { return table() != nullptr && self() == table()->state().host; }
  bool isThere(MemberId member) const;
  /// The table must have arrived.
  Standpoint standpoint() const { return {*table(), self(), replica_.secret(), replica_.asked()}; }
  /// Whether it can do nothing for now, whoever is asked.
  bool isStopped() const;
  /// Whether a person here is being asked something.
  bool awaitsPerson() const;

  /// Whether its dice wait for a witness who is not there, or does not answer.
  bool isHeldUpByWitness() const;

  // What its person does.
  Objection answer(Seat seat, const Action& action, bool joined = false);
  Objection submit(const Deed& deed);
  /// For the host. If the writer is not there to append it, it opens a new epoch.
  Objection decide(const Deed& deed);
  /// For the host, when records differ: play goes on from his.
  Objection insist() { return decide(Succession{self()}); }
  /// For the host: a place for a device that is here, or for the computer on his own.
  Grant grantFor(std::uint8_t place, const Bytes& key, const std::string& name) const;
  /// Plays on without the present witness, and without him again for as long as he is not there.
  void rollAlone();

  /// Does one thing that needs no person, or a slice of the computer's thought. Returns whether there was any.
  bool step(double now);
  std::optional<double> nextAlarm() const;

 private:
  bool rollsAlone();
  bool doDuty();
  bool answerClaims();
  void answerClaim(const Bytes& key, const Claim& claim);
  bool think(double now);

  Replica replica_;
  Gathering gathering_;
  Courier courier_;
  Autopilot autopilot_;

  /// The witness who is not waited for, and the draw in which that was chosen.
  std::optional<std::pair<MemberId, std::uint32_t>> goingOnWithout_;
  /// The replica's version when it last had no duty.
  std::optional<std::uint32_t> dutiesDoneAt_;

  /// The computer's own copy of the question that it is thinking about.
  struct Thought {
    Match match;
    Seat seat;
    std::uint32_t version;
    double notBefore;
  };
  std::optional<Thought> thought_;
};

}  // namespace mettle::live
