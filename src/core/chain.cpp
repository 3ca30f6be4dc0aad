#include "core/chain.hpp"

namespace mettle {
namespace {

Digest hashedOver(Digest digest, int times) {
  for (int i = 0; i < times; ++i) digest = digestOf(digest.view());
  return digest;
}

}  // namespace

Digest linkOf(const Digest& root, std::uint16_t number) { return hashedOver(root, chainLength - number); }

bool Chain::take(const Digest& link) {
  if (isSpent() || due <= shown || hashedOver(link, due - shown) != last) return false;

  last = link;
  shown = due++;
  return true;
}

void Chain::passOver() {
  if (!isSpent()) ++due;
}

}  // namespace mettle
