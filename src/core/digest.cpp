#include "core/digest.hpp"

#include <blake2.h>

namespace mettle {

std::string Digest::hex() const {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string text;
  for (const std::uint8_t byte : bytes) text += {digits[byte / 16], digits[byte % 16]};
  return text;
}

Digest digestOf(std::string_view text, const Digest& key) {
  Digest digest;
  blake2s(digest.bytes.data(), text.data(), key.bytes.data(), digest.bytes.size(), text.size(), key.bytes.size());
  return digest;
}

}  // namespace mettle
