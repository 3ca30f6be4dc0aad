#pragma once

#include "live/shared_table.hpp"

namespace mettle::live {

/// The table from one device, with the secrets that only it has.
class Standpoint {
 public:
  /// `asked` are its deeds that are on their way to the record. All must outlive it.
  Standpoint(const SharedTable& table, MemberId self, const Digest& secret, const std::vector<Deed>& asked)
      : table_(table), self_(self), secret_(secret), asked_(asked) {}

  /// What it owes the table, with no person to ask. With `rollsAlone`, it does not wait for a witness.
  std::vector<Deed> duties(bool rollsAlone) const;

  /// Whether the seat is this device's, and is being asked something that it can answer now.
  bool isAsked(Seat seat) const;
  /// The answer of the seat that is being asked.
  Deed deedFor(Seat seat, const Action& action, bool joined) const;

  /// Shows a copy of the table's match to the people at this device. With `stopped`, they cannot act.
  void show(Match& match, bool stopped) const;
  /// A copy in which the computer can think for the seat, at this level.
  Match forComputer(Seat seat, Controller level) const;

 private:
  void addDutiesOfChance(std::vector<Deed>& duties, bool rollsAlone) const;
  void addDutiesOf(Seat seat, std::vector<Deed>& duties) const;
  Digest chainRoot(std::uint32_t number) const;
  Digest pluckSalt(Seat seat) const;
  std::uint8_t pluckOf(Seat seat) const;
  bool hasBid(Seat seat) const;
  bool owesPromise(Seat seat) const;

  const SharedTable& table_;
  MemberId self_;
  const Digest& secret_;
  const std::vector<Deed>& asked_;
};

}  // namespace mettle::live
