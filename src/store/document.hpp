#pragma once

#include <string>
#include <variant>

#include "remote/table_state.hpp"
#include "store/format.hpp"

namespace mettle::store {

/// One move of a battle played by link.
struct LinkMove {
  std::uint16_t rules = rulesVersion;
  /// Where the move left the battle, with no history and no secrets.
  Record position;
  /// The hash of the position that it began from, and all that was done from there.
  Digest before;
  std::vector<Answer> answers;
};

/// Anything that can be saved, exported or shared.
using Document = std::variant<Record, brigandine::Roster, Scenario, bravado::Army, bravado::Era, brigandine::Class,
                              campaign::Company, LinkMove, remote::SavedTable, remote::Invitation>;

/// The largest file, and the most that a link may unpack to.
inline constexpr std::size_t maxDocumentBytes = std::size_t{32} << 20U;

inline void checkSize(std::uintmax_t bytes) {
  require(bytes <= maxDocumentBytes, "it is larger than the limit of 32 MB");
}

/// What it is called.
std::string& titleOf(Document& document);

std::string toJson(const Document& document);
std::string toCompact(const Document& document);
/// The same as for a `Document`, without copying the record into one.
std::string toCompact(const Record& record);
/// For hashing: the members that this format version had, in bytes that no later version changes.
std::string toPinned(const Record& record, std::uint16_t version);

/// These check every bound and invariant, and throw BadInput naming the first that fails.
Document fromJson(std::string_view text);
Document fromCompact(std::string_view bytes);

/// Folds a battle's events into a running checksum, which is equal wherever the same games are played.
std::uint32_t signatureOf(const Events& events, std::uint32_t signature);

}  // namespace mettle::store
