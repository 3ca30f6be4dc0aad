#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace mettle {

/// A 128-bit BLAKE2s hash, or a secret of the same size.
struct Digest {
  std::array<std::uint8_t, 16> bytes{};
  bool operator==(const Digest&) const = default;

  /// Its first four bytes, as a number.
  std::uint32_t number() const {
    return bytes[0] | (bytes[1] << 8U) | (bytes[2] << 16U) | (std::uint32_t{bytes[3]} << 24U);
  }
  std::string_view view() const { return {reinterpret_cast<const char*>(bytes.data()), bytes.size()}; }
  std::string hex() const;
};

/// Two hexadecimal digits for each byte, and back. Throws BadInput if they are not.
std::string hexOf(std::string_view bytes);
std::string bytesOfHex(std::string_view digits);

/// The hash of a text under a key, which may be left at zeros.
Digest digestOf(std::string_view text, const Digest& key = {});

}  // namespace mettle
