#pragma once

#include <string>
#include <vector>

namespace mettle::relay {

/// The relays in a text, parted by spaces or commas. Throws BadInput if one is no relay's address.
std::vector<std::string> addressesIn(std::string_view text);

/// Throws BadInput unless it is a relay's address that a program opened from this site may connect to. `site` is empty
/// outside a browser.
void checkReachable(std::string_view address, std::string_view site = {});

}  // namespace mettle::relay
