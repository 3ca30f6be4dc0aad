#include "relay/address.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <span>

#include "core/refusal.hpp"
#include "core/text.hpp"

namespace mettle::relay {
namespace {

constexpr std::string_view schemeEnd = "://";

/// With its port, if it has one.
std::string_view authorityOf(std::string_view address) {
  address.remove_prefix(address.find(schemeEnd) + schemeEnd.size());
  return address.substr(0, address.find('/'));
}

bool isLoopback(std::string_view authority) {
  const auto is = [&](std::string_view host) { return authority == host || authority.starts_with(concat(host, ':')); };
  return std::ranges::any_of(std::array{"localhost", "127.0.0.1", "[::1]"}, is);
}

}  // namespace

std::vector<std::string> addressesIn(std::string_view text) {
  std::vector<std::string> addresses;

  for (const std::string_view typed : split(text, ", \t\r\n")) {
    // A phone's keyboard capitalises the first letter.
    std::string address(typed);
    for (char& letter : std::span(address).first(std::min(address.find(':'), address.size())))
      letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));

    checkReachable(address);
    if (!std::ranges::contains(addresses, address)) addresses.push_back(std::move(address));
  }
  return addresses;
}

void checkReachable(std::string_view address, std::string_view site) {
  const bool plain = address.starts_with("ws://");
  const bool hasScheme = plain || address.starts_with("wss://");
  if (!hasScheme || authorityOf(address).empty() || authorityOf(address).contains('@'))
    throw BadInput(formatted("\"{}\" is not a relay's address, such as wss://relay.example.org/mqtt", address));

  if (plain && site.starts_with("https:") && !isLoopback(authorityOf(address))) {
    throw BadInput(
        formatted("a page that came by HTTPS may not connect to {}; it needs a wss:// relay, or open Mettle "
                  "from the relay's own network address",
                  address));
  }
}

}  // namespace mettle::relay
