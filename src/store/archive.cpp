#include "store/archive.hpp"

#include <utf8.h>

namespace mettle::store {

bool enterMember(TwoWayArchive& archive, const MemberTerms& terms, bool wanted, bool optional) {
  // Someone who adds a newer member to a file by hand need not change its version.
  const bool known = archive.version >= terms.firstVersion || (archive.loading && archive.format.isText());
  if (known && archive.format.beginMember(terms.name, wanted)) {
    if (terms.dense) archive.format.keepItemsOnOneLine();
    return true;
  }

  if (archive.loading && !optional) throw BadInput(concat('"', terms.name, "\" is missing"));
  return false;
}

void checkCount(std::size_t count, std::size_t limit) {
  if (count > limit) throw BadInput(concat("a list has ", count, " items, and the limit is ", limit));
}

void checkText(std::string_view text, std::size_t limit) {
  require(utf8::is_valid(text.begin(), text.end()), "a text is not UTF-8");
  require(std::ranges::none_of(text, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }),
          "a text has a line break or another control character");
  if (static_cast<std::size_t>(utf8::distance(text.begin(), text.end())) > limit) {
    throw BadInput(concat("a text is longer than ", limit, " characters"));
  }
}

void checkParagraphs(std::string& text, std::size_t limit) {
  std::erase(text, '\r');

  std::string oneLine = text;
  std::ranges::replace(oneLine, '\n', ' ');
  checkText(oneLine, limit);
}

}  // namespace mettle::store
