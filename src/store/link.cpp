// A payload is "Mt", four base-62 digits that count the blocks, and the blocks: 11 digits for each 8 bytes.
// The bytes are the unpacked size in 4 bytes, then a zlib stream, whose checksum guards the whole.
#include "store/link.hpp"

#include <zlib.h>

#include <charconv>

namespace mettle::store {
namespace {

constexpr std::string_view alphabet = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr std::string_view magic = "Mt";
constexpr std::size_t countDigits = 4;
constexpr std::size_t blockDigits = 11;
constexpr std::size_t blockBytes = 8;
constexpr std::size_t sizeBytes = 4;
/// Messengers split long unbroken runs.
constexpr std::size_t runLength = 60;
/// How many of them are passed over in looking for a whole one.
constexpr int mostBrokenLinks = 16;

constexpr const char* incomplete = "the link is incomplete; ask for it again, and copy all of it";
constexpr const char* damaged = "the link is damaged; ask for it again";

void appendDigits(std::string& text, std::uint64_t value, std::size_t count) {
  for (std::size_t i = 0; i < count; ++i, value /= alphabet.size()) text += alphabet[value % alphabet.size()];
}

std::uint64_t valueOfDigits(std::string_view digits) {
  std::uint64_t value = 0;
  for (std::size_t i = digits.size(); i-- > 0;) value = (value * alphabet.size()) + alphabet.find(digits[i]);
  return value;
}

void appendBytes(std::string& bytes, std::uint64_t value, std::size_t count) {
  for (std::size_t i = 0; i < count; ++i, value >>= 8U) bytes += static_cast<char>(value);
}

std::uint64_t valueOfBytes(std::string_view bytes) {
  std::uint64_t value = 0;
  for (std::size_t i = bytes.size(); i-- > 0;) value = (value << 8U) | static_cast<std::uint8_t>(bytes[i]);
  return value;
}

/// Undoes percent-escapes, however many times over they were applied.
std::string unescaped(std::string_view text) {
  std::string plain;
  for (const char letter : text) {
    plain += letter;
    unsigned code = 0;
    const char* end = plain.data() + plain.size();
    if (plain.size() >= 3 && end[-3] == '%' && std::from_chars(end - 2, end, code, 16).ptr == end) {
      plain.replace(plain.size() - 3, 3, 1, static_cast<char>(code));
    }
  }
  return plain;
}

/// Only the letters and digits, since whatever else is round a link or inside it was put there on the way.
std::string digitsIn(std::string_view text) {
  std::string digits = unescaped(text);
  std::erase_if(digits, [](char letter) { return !alphabet.contains(letter); });
  return digits;
}

/// The place of the next payload, or `npos`. Mail filters rewrite the "#" before it, so it is known by itself: its
/// first block holds zlib's header.
std::size_t findPayload(std::string_view digits, std::size_t from = 0) {
  constexpr std::uint64_t zlibHeader = 0x9C78;
  constexpr std::size_t leadDigits = magic.size() + countDigits;

  for (std::size_t at = digits.find(magic, from); at != std::string_view::npos; at = digits.find(magic, at + 1)) {
    if (digits.size() - at < leadDigits + blockDigits) break;

    const std::uint64_t firstBlock = valueOfDigits(digits.substr(at + leadDigits, blockDigits));
    if (static_cast<std::uint16_t>(firstBlock >> (8 * sizeBytes)) == zlibHeader) return at;
  }
  return std::string_view::npos;
}

/// `digits` begin with a payload.
std::string bytesOfPayload(std::string_view digits) {
  const std::uint64_t blocks = valueOfDigits(digits.substr(magic.size(), countDigits));
  digits.remove_prefix(magic.size() + countDigits);
  require(blocks > 0, damaged);
  require(blocks <= digits.size() / blockDigits, incomplete);

  std::string bytes;
  for (std::size_t block = 0; block < blocks; ++block)
    appendBytes(bytes, valueOfDigits(digits.substr(block * blockDigits, blockDigits)), blockBytes);

  return unzipped(bytes);
}

/// How long a move's payload must be for its length to say nothing of the bids that it hides.
std::size_t lengthFor(LinkMove turn) {
  std::size_t hidden = 0;
  for (Answer& answer : turn.answers) {
    if (answer.kind != AnswerKind::commit) continue;
    const Digest instead = digestOf(concat(++hidden));
    for (Pledge& pledge : turn.position.link->pledges) {
      if (pledge.commitment == answer.digest) pledge.commitment = instead;
    }
    answer.digest = instead;
  }
  return hidden == 0 ? 0 : packed(toCompact(std::move(turn))).size() + ((1 + hidden) * blockDigits);
}

std::string addressOf(std::string_view bytes, std::string_view site, std::size_t least = 0) {
  const std::string payload = packed(bytes, least);
  std::string address = concat(site.substr(0, site.find('#')), '#');
  for (std::size_t at = 0; at < payload.size(); at += runLength)
    address += concat(at > 0 ? "-" : "", payload.substr(at, runLength));
  return address;
}

}  // namespace

std::string zipped(std::string_view bytes) {
  std::string stream;
  appendBytes(stream, bytes.size(), sizeBytes);

  uLongf room = compressBound(bytes.size());
  stream.resize(sizeBytes + room);
  const int status = compress(reinterpret_cast<Bytef*>(stream.data() + sizeBytes), &room,
                              reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
  if (status != Z_OK) throw std::bad_alloc();

  stream.resize(sizeBytes + room);
  return stream;
}

std::string unzipped(std::string_view bytes) {
  require(bytes.size() > sizeBytes, damaged);
  const std::uint64_t size = valueOfBytes(bytes.substr(0, sizeBytes));
  // Nothing deflates to less than a 1,032nd of itself.
  require(size <= maxDocumentBytes && size <= bytes.size() * std::uint64_t{1032}, damaged);

  std::string plain(static_cast<std::size_t>(size), '\0');
  auto written = static_cast<uLongf>(size);
  const int status = uncompress(reinterpret_cast<Bytef*>(plain.data()), &written,
                                reinterpret_cast<const Bytef*>(bytes.data() + sizeBytes), bytes.size() - sizeBytes);
  require(status == Z_OK && written == size, damaged);
  return plain;
}

std::string packed(std::string_view bytes, std::size_t least) {
  std::string stream = zipped(bytes);
  stream.resize(std::max(stream.size(), least / blockDigits * blockBytes));

  std::string text(magic);
  appendDigits(text, (stream.size() + blockBytes - 1) / blockBytes, countDigits);
  for (std::size_t at = 0; at < stream.size(); at += blockBytes)
    appendDigits(text, valueOfBytes(std::string_view(stream).substr(at, blockBytes)), blockDigits);
  return text;
}

std::string unpacked(std::string_view text) {
  checkSize(text.size());
  const std::string digits = digitsIn(text);

  std::optional<std::string> firstFailure;
  std::size_t at = findPayload(digits);
  for (int tries = 0; at != std::string_view::npos && tries < mostBrokenLinks; ++tries) {
    std::string bytes;
    const auto failure = failureOf([&] { bytes = bytesOfPayload(std::string_view(digits).substr(at)); });
    if (!failure) return bytes;

    if (!firstFailure) firstFailure = failure;
    at = findPayload(digits, at + 1);
  }
  throw BadInput(firstFailure.value_or(
      "there is no Mettle link here, or it is incomplete; a whole one has a long code after \"#Mt\""));
}

Document fromLink(std::string_view text) { return fromCompact(unpacked(text)); }

Document withoutSealedBids(Document document) {
  auto* company = std::get_if<campaign::Company>(&document);
  Record* record = company != nullptr && company->battle ? &*company->battle : std::get_if<Record>(&document);
  if (record != nullptr && !record->ownEnd) record->secrets.bids = {};
  return document;
}

Link linkTo(Document document, std::string_view site) {
  // A link to a table lets a friend in, and never holds this device's key.
  if (const auto* table = std::get_if<remote::SavedTable>(&document)) return linkTo(table->invitation, site);

  document = withoutSealedBids(std::move(document));
  if (const auto* turn = std::get_if<LinkMove>(&document))
    return {addressOf(toCompact(document), site, lengthFor(*turn))};
  if (const auto* company = std::get_if<campaign::Company>(&document)) {
    Link link{addressOf(toCompact(document), site)};
    for (int cut = 1; cut <= campaign::deepestCut && link.address.size() >= longestLink; ++cut)
      link = {addressOf(toCompact(Document(abridged(*company, cut))), site), true};
    return link;
  }
  const auto* record = std::get_if<Record>(&document);
  if (record == nullptr) return {addressOf(toCompact(document), site)};
  // No link has room for more events than this.
  const Record recent = abridged(*record, longestLink);
  const auto keeping = [&](std::size_t events) {
    const Record shorter = abridged(recent, events);
    return Link{addressOf(toCompact(shorter), site), shorter.abridged};
  };
  // A series would be too long even with no history, so each of its battles brings room.
  const std::size_t room = longestLink * (1 + record->setup.later.size());

  Link best = keeping(recent.events.size());
  if (best.address.size() < room) return best;
  best = keeping(0);
  for (std::size_t fits = 0, tooMany = recent.events.size(); tooMany - fits > 8;) {
    const std::size_t middle = (fits + tooMany) / 2;
    Link link = keeping(middle);
    if (link.address.size() < room) {
      fits = middle;
      best = std::move(link);
    } else {
      tooMany = middle;
    }
  }
  return best;
}

Document fromText(std::string_view text) {
  require(!trimmed(text).empty(), "it is empty");
  checkSize(text.size());

  const std::size_t brace = text.find('{');
  if (brace == std::string_view::npos) return fromLink(text);

  // A file may have a link in one of its texts, and the message round a link may hold anything.
  const bool beginsAsJson = text.find_first_of(alphabet) > brace && text.find('"', brace) != std::string_view::npos;
  const bool hasLink = !beginsAsJson && findPayload(digitsIn(text)) != std::string_view::npos;
  return hasLink ? fromLink(text) : fromJson(text);
}

}  // namespace mettle::store
