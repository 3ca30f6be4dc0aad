#pragma once

#include <map>

#include "live/notary.hpp"
#include "live/shared_table.hpp"
#include "live/tiding.hpp"

namespace mettle::live {

/// An entry that is in the record.
struct KeptEntry {
  Mark mark;
  Signed note;
};

/// One device's copy of a table's record. It appends entries while the device is the writer, and otherwise plays
/// through the judge those that come, in whatever order and however often. It knows nothing of relays or time.
class Replica {
 public:
  explicit Replica(SavedTable saved);

  /// `finishEntry` must have been called since the last deed.
  SavedTable saved() const;
  /// It rises with every change that should be saved.
  std::uint32_t version() const { return version_; }

  const Invitation& invitation() const { return saved_.invitation; }
  const Digest& secret() const { return saved_.secret; }
  const std::string& name() const { return saved_.name; }
  std::uint32_t sitting() const { return saved_.sitting; }
  const Notary& notary() const { return notary_; }

  /// Null until the table has arrived.
  const SharedTable* table() const { return table_ ? &*table_ : nullptr; }
  std::optional<Mark> head() const;
  MemberId self() const { return table_ ? table_->memberOf(notary_.key()) : nobody; }
  bool isSeated(const Bytes& key) const { return table_ && table_->isSeated(table_->memberOf(key)); }
  bool isBehind(const Mark& mark) const { return !table_ || table_->state().head.isBehind(mark); }
  bool writes() const { return table_ && !diverged() && self() == table_->writer(); }
  bool diverged() const { return saved_.diverged; }
  const std::vector<KeptEntry>& tail() const { return tail_; }

  // This device's deeds, in replica_writing.cpp.
  /// Appends it, or else asks the writer to.
  Objection submit(const Deed& deed);
  /// The host appends it in a new epoch, whoever the writer is.
  Objection overrule(const Deed& deed);
  /// While it is the writer, appends one request that has come, or one of its own. Returns whether it did.
  bool appendRequest();
  /// Deeds are gathered into one entry until this is called.
  void finishEntry();
  /// The entries that it has finished since this was last asked.
  std::vector<KeptEntry> takeWritten() { return std::exchange(written_, {}); }

  /// Its requests that are on their way, as deeds and as notes. The notes include its claim.
  const std::vector<Deed>& asked() const { return asked_; }
  std::vector<Signed> requests() const;
  /// Whether there has been a new one since this was last asked.
  bool takeNewRequests() { return std::exchange(hasNewRequests_, false); }
  void claim(Claim claim);
  const std::optional<Claim>& ownClaim() const { return claim_; }

  // What comes from other devices, once its signature has been checked.
  void take(const Signed& note, Entry entry);
  void take(const Signed& note, Request request);
  void take(const Signed& note, Claim claim);
  /// Stops play if a seated device's record has another entry where this one has one.
  void compare(const Bytes& author, const Mark& mark);
  void diverge();
  /// The claims that have come, for the host to answer.
  std::map<Bytes, Claim> takeClaims() { return std::exchange(claims_, {}); }

  /// Whether it holds entries that do not yet follow on.
  bool hasGap() const;

  // Whole states, in replica_snapshots.cpp.
  void offer(const Bytes& author, TableState state);
  /// Whether one that is further on has been offered, and who offers the furthest.
  std::optional<std::string> offerer() const;
  /// Takes the furthest that needs no trust from a player, or with `trusting` the furthest of all.
  void adoptOffer(bool trusting);

  /// Records that play has left behind, for the library to keep.
  std::vector<SharedTable> takeBranches() { return std::exchange(branches_, {}); }
  std::vector<Tiding> takeTidings() { return std::exchange(tidings_, {}); }

 private:
  struct WaitingEntry {
    Signed note;
    Entry entry;
  };
  struct WaitingRequest {
    Signed note;
    Request request;
  };

  // replica.cpp
  void playWaitingEntries();
  void play(const WaitingEntry& waiting);
  Objection playLine(SharedTable& table, MemberId writer, const EntryLine& line) const;
  void keep(const Signed& note);
  void tellOf(const SharedTable& before, MemberId author, const Deed& deed);
  void tell(TidingKind kind, MemberId who, Objection objection = {});

  // replica_writing.cpp
  Objection append(SharedTable table, const EntryLine& line);
  Objection request(const Deed& deed);
  bool appendFirstOf(std::vector<WaitingRequest>& requests);
  void reviewRequests();
  void reviewClaim();
  void listAsked();

  // replica_snapshots.cpp
  void adopt(TableState state);

  /// Its state, tail and requests are taken out of it, into the members below.
  SavedTable saved_;
  Notary notary_;
  std::optional<SharedTable> table_;
  std::vector<KeptEntry> tail_;
  std::uint32_t version_ = 0;

  /// The lines of the entry that is being written, which `table_` has taken already.
  std::vector<EntryLine> draft_;
  std::size_t draftBytes_ = 0;
  std::vector<KeptEntry> written_;

  std::vector<WaitingRequest> ownRequests_;
  std::vector<Deed> asked_;
  std::optional<Claim> claim_;
  bool hasNewRequests_ = false;

  /// By the hash of the entry that each follows.
  std::multimap<std::string, WaitingEntry, std::less<>> waiting_;
  std::size_t waitingBytes_ = 0;
  std::map<Bytes, std::vector<WaitingRequest>> requests_;
  std::map<Bytes, Claim> claims_;
  std::map<Bytes, TableState> offers_;
  bool keptOtherRecord_ = false;

  std::vector<SharedTable> branches_;
  std::vector<Tiding> tidings_;
};

}  // namespace mettle::live
