#pragma once

#include "support/club.hpp"

namespace mettle::test {

/// A device at a table, and a note that it is about to be sent by the other player.
struct TableSample {
  remote::SavedTable reader;
  Digest writersSecret;
  std::string note;
};

/// From the lobby to the end of a battle in each game, and from a company's road.
const std::vector<TableSample>& tableSamples();

}  // namespace mettle::test
