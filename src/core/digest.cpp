#include "core/digest.hpp"

#include <blake2.h>

#include <charconv>

#include "core/refusal.hpp"

namespace mettle {

std::string Digest::hex() const { return hexOf(view()); }

std::string hexOf(std::string_view bytes) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string text;
  for (const char letter : bytes) {
    const auto byte = static_cast<std::uint8_t>(letter);
    text += {digits[byte / 16], digits[byte % 16]};
  }
  return text;
}

std::string bytesOfHex(std::string_view digits) {
  constexpr const char* fault = "expected hexadecimal digits, two for each byte";
  require(digits.size() % 2 == 0, fault);

  std::string bytes;
  for (std::size_t at = 0; at < digits.size(); at += 2) {
    std::uint8_t byte = 0;
    const char* end = digits.data() + at + 2;
    require(std::from_chars(end - 2, end, byte, 16).ptr == end, fault);
    bytes += static_cast<char>(byte);
  }
  return bytes;
}

Digest digestOf(std::string_view text, const Digest& key) {
  Digest digest;
  blake2s(digest.bytes.data(), text.data(), key.bytes.data(), digest.bytes.size(), text.size(), key.bytes.size());
  return digest;
}

}  // namespace mettle
