// The ways into a live table, and the way out of one.
#pragma once

#include "live/shared_table.hpp"
#include "store/document.hpp"

namespace mettle::live {

/// A person at a device. `secret` must be random, and used at one table only.
struct Newcomer {
  std::string name;
  Digest secret;
};

using Subject = std::variant<Setup, campaign::Company>;
const std::string& titleOf(const Subject& subject);

/// A new table, at its host's device. Throws BadInput if it cannot be played.
SavedTable hostedTable(Subject subject, const Newcomer& host, std::vector<std::string> relays);

/// Throws BadInput, saying who must update, unless this version can play at the table.
void checkVersion(const Invitation& invitation);
/// The table at a friend's device, before anything has arrived. The invitation's notes are left for the device to take.
SavedTable joinedTable(Invitation invitation, const Newcomer& guest);

/// The table's battle or company as it stands, for one screen. Bids are void, and pluck and dice are new. Those
/// of a closed table come from the table and not from `seed`, so that every player has the same game.
store::Document atOneScreen(const SharedTable& table, std::uint32_t seed);

}  // namespace mettle::live
