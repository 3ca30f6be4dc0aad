// libsodium: Ed25519 for signatures, and XSalsa20-Poly1305 for secrecy.
#pragma once

#include "remote/table_state.hpp"

namespace mettle::live {

using remote::Bytes;

/// A device's keys at one table.
class Signer {
 public:
  explicit Signer(const Digest& secret);

  const Bytes& key() const { return key_; }
  Bytes sign(std::string_view text) const;

 private:
  Bytes key_;
  std::array<unsigned char, 64> secretKey_{};
};

bool isSignedBy(const Bytes& key, std::string_view text, const Bytes& signature);

/// The nonce is a keyed hash of the text, so only a message that is sent again looks like another.
std::string encrypted(std::string_view text, const Digest& key);
/// None unless it was encrypted with this key.
std::optional<std::string> decrypted(std::string_view message, const Digest& key);

}  // namespace mettle::live
