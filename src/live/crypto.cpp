// Only the library's portable code is built, and none of its random numbers are used, so it needs no `sodium_init`.
#include "live/crypto.hpp"

#include <sodium/crypto_secretbox.h>
#include <sodium/crypto_sign_ed25519.h>

namespace mettle::live {
namespace {

constexpr std::size_t sentNonceBytes = sizeof(Digest);

const unsigned char* bytesIn(std::string_view text) { return reinterpret_cast<const unsigned char*>(text.data()); }
unsigned char* roomIn(std::string& text) { return reinterpret_cast<unsigned char*>(text.data()); }

/// The 32 bytes that the library wants, for one purpose.
std::string widened(std::string_view purpose, const Digest& secret) {
  return concat(digestOf(concat(purpose, 0), secret).view(), digestOf(concat(purpose, 1), secret).view());
}

std::string wholeNonce(std::string_view sent) {
  std::string nonce(sent);
  nonce.resize(crypto_secretbox_NONCEBYTES);
  return nonce;
}

}  // namespace

Signer::Signer(const Digest& secret) : key_{std::string(crypto_sign_ed25519_PUBLICKEYBYTES, '\0')} {
  crypto_sign_ed25519_seed_keypair(roomIn(key_.data), secretKey_.data(), bytesIn(widened("signing ", secret)));
}

Bytes Signer::sign(std::string_view text) const {
  Bytes signature{std::string(crypto_sign_ed25519_BYTES, '\0')};
  crypto_sign_ed25519_detached(roomIn(signature.data), nullptr, bytesIn(text), text.size(), secretKey_.data());
  return signature;
}

bool isSignedBy(const Bytes& key, std::string_view text, const Bytes& signature) {
  if (key.data.size() != crypto_sign_ed25519_PUBLICKEYBYTES || signature.data.size() != crypto_sign_ed25519_BYTES)
    return false;
  return crypto_sign_ed25519_verify_detached(bytesIn(signature.data), bytesIn(text), text.size(), bytesIn(key.data)) ==
         0;
}

std::string encrypted(std::string_view text, const Digest& key) {
  const Digest nonce = digestOf(text, digestOf("nonces", key));
  std::string box(text.size() + crypto_secretbox_MACBYTES, '\0');

  crypto_secretbox_easy(roomIn(box), bytesIn(text), text.size(), bytesIn(wholeNonce(nonce.view())),
                        bytesIn(widened("secrecy ", key)));
  return concat(nonce.view(), box);
}

std::optional<std::string> decrypted(std::string_view message, const Digest& key) {
  if (message.size() < sentNonceBytes + crypto_secretbox_MACBYTES) return std::nullopt;

  const std::string nonce = wholeNonce(message.substr(0, sentNonceBytes));
  const std::string_view box = message.substr(sentNonceBytes);
  std::string text(box.size() - crypto_secretbox_MACBYTES, '\0');

  const int status = crypto_secretbox_open_easy(roomIn(text), bytesIn(box), box.size(), bytesIn(nonce),
                                                bytesIn(widened("secrecy ", key)));
  if (status != 0) return std::nullopt;
  return text;
}

}  // namespace mettle::live
