#pragma once

#include "remote/commitments.hpp"
#include "remote/table_notes.hpp"

namespace mettle::live {

using namespace remote;

/// F14: the table as every device has it, and the one judge of every deed. It holds no secrets and is the same
/// wherever the same deeds have been taken.
class SharedTable {
 public:
  /// The state must have been checked.
  explicit SharedTable(TableState state);
  /// A new table, at which friends' seats are free and the rest are the host's. Throws BadInput if it cannot be played.
  SharedTable(Setup setup, const TableMember& host);
  /// The host leads, and has the first squad.
  SharedTable(campaign::Company company, const TableMember& host);

  /// All but the battle, which is in `match`.
  const TableState& state() const { return state_; }
  /// The battle that is being fought or was last. It has no seat here.
  const Match* match() const { return match_ ? &*match_ : nullptr; }
  bool inBattle() const { return match_ && !match_->table().over(); }
  /// That of the battle, begun or not. A company may have none.
  const Setup& setup() const { return state_.waiting ? *state_.waiting : match_->setup(); }
  TableState stored() const;
  /// A checksum of where things stand, whatever has led there.
  std::uint32_t position() const;

  MemberId memberOf(const Bytes& key) const;
  /// Whether it is the host or the referee, or has a place.
  bool isSeated(MemberId member) const;
  /// The first place that nobody has.
  std::optional<std::uint8_t> firstFreePlace() const;
  /// How many entries every seated member but this one is known to have had.
  std::uint32_t reachedByAllBut(MemberId self) const;
  /// The device that answers for a seat of the battle, if any does.
  MemberId holderOf(Seat seat) const;
  /// Whether that is this one, and a person answers there.
  bool plays(MemberId member, Seat seat) const;
  bool areOpponents(MemberId one, MemberId other) const;
  /// The one device that may append to the record.
  MemberId writer() const;

  /// The devices that play is waiting for. A seat that is free counts as `nobody`.
  std::vector<MemberId> awaited() const;

  /// V3: the seats that bid in this phase, or none if no bids are asked for.
  std::vector<Seat> bidders() const;
  /// Whether bids are asked for, and each bidder's pluck is settled.
  bool takesBids() const;
  bool hasBid(Seat seat) const { return state_.pledges[seat].sealed || state_.pledges[seat].bid != 0; }
  bool othersHaveBid(Seat seat) const;
  BidSlot bidSlotOf(Seat seat) const;
  /// Whether it is in a battle in which each device keeps its own pluck secret.
  bool holdsPluck() const { return inBattle() && setup().facts().hasBids; }
  bool mayUndo(MemberId member) const;
  Objection judgeConceding(MemberId member, Side side) const;
  /// Whether the deed cannot be judged until the present draw is over.
  bool mustWait(const Deed& deed) const;

  /// A refusal may leave the table half changed, so call it on a copy.
  Objection take(MemberId author, const Deed& deed);

  // The record's own book-keeping.
  /// Whatever may have been shown on a branch that is left behind is void: bids, links and any draw.
  void openEpoch(std::uint32_t epoch);
  void noteRequest(MemberId author, const Request& request);
  void noteEntry(MemberId writer);
  void setHash(const Digest& hash) { state_.head.hash = hash; }

 private:
  void goOn(MemberId lastWriter);
  Record& record() { return MatchControls(*match_).record(); }
  void addToLog(Ruled mark);

  // shared_table_battle.cpp
  void beginBattle(Setup setup);
  Objection apply(MemberId author, const Played& deed);
  Objection concede(MemberId author, const Action& action);
  Objection apply(MemberId author, const Undone& deed);
  Objection apply(MemberId author, const Refereeing& deed);
  Objection apply(MemberId author, const TakeBack& deed);
  bool hasOpponent(MemberId member) const;
  Objection takeBackActionOf(MemberId member);

  // shared_table_secrets.cpp
  Objection judgeBidder(MemberId author, Seat seat, std::uint32_t bidding) const;
  Objection apply(MemberId author, const SealedBid& deed);
  Objection apply(MemberId author, const OpenBid& deed);
  void voidBids();
  Objection judgeTenure(MemberId author, Seat seat, std::uint32_t tenure) const;
  Objection apply(MemberId author, const PluckPromise& deed);
  Objection apply(MemberId author, const Audit& deed);
  bool pluckWantsChance() const;

  // shared_table_chance.cpp
  void openDraw(MemberId roller, std::optional<campaign::CompanyOrder> order = {});
  void abandonDraw();
  void restartDraw();
  void finishDraw(const Digest& chance, bool witnessed);
  Objection apply(MemberId author, const NewChain& deed);
  Objection apply(MemberId author, const Share& deed);
  Objection apply(MemberId author, const RollAlone& deed);
  void rollAlone();

  // shared_table_places.cpp
  Objection apply(MemberId author, const Grant& deed);
  Objection apply(MemberId author, const Succession& deed);
  Objection apply(MemberId author, const Closing& deed);
  MemberId admit(const Grant& grant);
  void givePlace(const Grant& grant, MemberId holder);
  std::vector<MemberId> holders() const;
  void reseat(const std::vector<MemberId>& before);

  // shared_table_company.cpp
  Objection apply(MemberId author, const campaign::CompanyOrder& order);
  Objection tryOrder(campaign::Company& company, campaign::CompanyOrder order) const;
  void takeCompany(campaign::Company company);
  void finishOrder(const campaign::CompanyOrder& order, const Digest& chance, bool witnessed);
  void beginCompanysBattle();

  TableState state_;
  std::optional<Match> match_;
};

/// Whether it names the one moment that it is for, and so can never be done twice.
bool namesItsMoment(const Deed& deed);

inline constexpr Refusal notYourSeat{"F14", "That seat is another player's."};
inline constexpr Refusal outOfItsMoment{"F14", "That is not what the table is waiting for."};
inline constexpr Refusal diceComeFirst{"F14", "The dice must be thrown first."};

}  // namespace mettle::live
