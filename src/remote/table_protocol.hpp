// A battle at a live table. The table takes every answer itself, and a screen is given a copy of the match to ask.
#pragma once

#include "match/match.hpp"

namespace mettle::remote {

/// The battle as it looks from a device that has no seat. Throws BadInput unless the record holds together.
Match matchAtTable(Record record);

}  // namespace mettle::remote
